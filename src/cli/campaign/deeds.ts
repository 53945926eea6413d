import { choicesOf, deedText } from '../../campaign/deed-choices.ts';
import { DEED_NAMES } from '../../campaign/deed-texts.ts';
import { type Deed, withDeeds } from '../../campaign/deeds.ts';
import { LANGUAGES } from '../../language/language.ts';
import { sideName } from '../../language/names.ts';
import { DEED_TYPES, type DeedType, type Scenario } from '../../rules/scenario.ts';
import { changesBetween } from '../../simulation/compare.ts';
import type { Summary } from '../../simulation/summary.ts';
import { shareText } from '../../simulation/wording.ts';
import { botsNamed, loadBots } from '../bots.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../columns.ts';
import { accepted, WrongUsage } from '../failure.ts';
import { loadScenario } from '../inputs.ts';
import { playTrials } from '../simulate/command.ts';
import { withThreads } from '../simulate/threads.ts';
import { plainly } from './find.ts';
import { DEEDS_COMMAND } from './texts.ts';

export interface DeedsOptions {
  readonly battles: number;
  readonly out?: string;
  readonly bots: string;
  readonly seed: string;
}

/** The ids that a target means: its own, or those of the one choice with that name. */
function targetsNamed(scenario: Scenario, type: DeedType, typed: string): readonly string[] {
  const choices = DEED_TYPES.includes(type) ? LANGUAGES.flatMap((language) => choicesOf(language, scenario, type)) : [];
  if (choices.some(({ targets }) => targets.includes(typed))) return [typed];
  const wanted = plainly(typed);
  const bare = (label: string): string => plainly(label.replace(/ \(.*\)$/, ''));
  const only = (fits: (label: string) => boolean): readonly string[] | undefined => {
    const found = new Map(choices.filter(({ label }) => fits(label)).map(({ targets }) => [String(targets), targets]));
    return found.size === 1 ? [...found.values()][0] : undefined;
  };
  return (
    only((label) => plainly(label) === wanted || bare(label) === wanted) ??
    only((label) => bare(label).split(' ').includes(wanted)) ?? [typed]
  );
}

/** `TYPE:TARGET,TARGET`, and for those won over `:PLAYER`. Where there is one target only, as one gate, it may be left out. */
function deedIn(scenario: Scenario, typed: string): Deed {
  const [word = '', names, to] = typed.split(':').map((part) => part.trim());
  const type = word.toLowerCase() as DeedType;
  const [only, ...others] = DEED_TYPES.includes(type) ? choicesOf('en', scenario, type) : [];
  const targets = names?.split(',').flatMap((name) => targetsNamed(scenario, type, name.trim()));
  const player = to === undefined ? undefined : targetsNamed(scenario, 'forewarned', to)[0];
  return { type, targets: targets ?? (others.length === 0 ? (only?.targets ?? []) : []), to: player };
}

function listChoices(cli: Cli, scenario: Scenario): void {
  const choices = DEED_TYPES.map((type) => ({ type, choices: choicesOf(cli.language, scenario, type) }));
  cli.print(choices, () =>
    choices.flatMap(({ type, choices: some }) => {
      const rows = some.map(({ label, targets }) => [label, `${type}:${targets.join(',')}`]);
      return rows.length > 0 ? [cli.colours.bold(cli.say(DEED_NAMES[type])), ...columns(rows, '  ')] : [];
    }),
  );
}

export async function deedsCommand(
  cli: Cli,
  source: string,
  typed: readonly string[],
  options: DeedsOptions,
): Promise<void> {
  const { language } = cli;
  if (typed.length === 0 && options.out !== undefined) throw new WrongUsage(cli.say(DEEDS_COMMAND.needsDeeds));
  const scenario = await loadScenario(source);
  if (typed.length === 0) return listChoices(cli, scenario);
  const deeds = typed.map((text) => deedIn(scenario, text));
  const variants = [
    { label: cli.say(DEEDS_COMMAND.none), deeds: [] as Deed[], scenario },
    ...deeds.map((deed, index) => {
      const done = accepted(typed[index] ?? '', withDeeds(scenario, [deed]));
      return { label: deedText(language, scenario, deed), deeds: [deed], scenario: done };
    }),
  ];
  const all = accepted(source, withDeeds(scenario, deeds));
  if (deeds.length > 1) variants.push({ label: cli.say(DEEDS_COMMAND.all), deeds, scenario: all });
  const bots = botsNamed(cli, options.bots, scenario);
  await loadBots(bots);
  if (options.out !== undefined) await cli.save(options.out, `${JSON.stringify(all, null, 2)}\n`);
  const trials =
    options.battles > 0
      ? await withThreads(options, (pool) =>
          playTrials(
            cli,
            variants.map((each) => each.scenario),
            bots,
            options,
            pool,
          ),
        )
      : [];
  const odds = trials.map(({ summary }, index) => ({
    label: variants[index]?.label ?? '',
    deeds: variants[index]?.deeds,
    battles: summary.battles,
    sides: changesBetween(trials[0]?.summary as Summary, summary),
  }));
  const [first] = odds;
  cli.print({ odds, scenario: all }, () => {
    if (!first) return variants.slice(1, deeds.length + 1).map(({ label }) => label);
    const rows = odds.map(({ label, battles, sides }, index) => [
      label,
      ...sides.map(({ after }) => shareText(language, after, battles)),
      index > 0 && !sides.some(({ clear }) => clear) ? cli.say(DEEDS_COMMAND.luck) : '',
    ]);
    const head = ['', ...first.sides.map(({ side }) => sideName(language, { scenario }, side)), ''];
    return [cli.say(DEEDS_COMMAND.heading, { battles: first.battles }), ...columns([head, ...rows], '  ')];
  });
}
