import { nameOf } from '../../language/language.ts';
import { decimal, percent, playerName, sideName, unitName } from '../../language/names.ts';
import { startingPosition } from '../../rules/start.ts';
import { SAMPLE_KINDS } from '../../simulation/choices.ts';
import type { Trial } from '../../simulation/report.ts';
import { SIMULATE_COMMAND, SIMULATION } from '../../simulation/texts.ts';
import {
  changeTexts,
  countText,
  hindranceTexts,
  intervalText,
  lengthText,
  meanText,
  sampleText,
  shareText,
} from '../../simulation/wording.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../columns.ts';

const BAR = 24;

function bar(share: number): string {
  return '█'.repeat(Math.round(share * BAR)).padEnd(BAR, '·');
}

function table(cli: Cli, rows: readonly string[][]): string[] {
  const [header = '', ...body] = columns(rows, '  ');
  return [cli.colours.dim(header), ...body, ''];
}

function sideLines(cli: Cli, trial: Trial): string[] {
  const { language } = cli;
  const { sides, draws, battles } = trial.summary;
  const { side, wins, interval, strengthLeft } = SIMULATION;
  return table(cli, [
    [cli.say(side), '', cli.say(wins), cli.say(interval), cli.say(strengthLeft)],
    ...sides.map((each) => [
      sideName(language, trial, each.id),
      bar(each.share),
      shareText(language, each.share, battles),
      intervalText(language, each, battles),
      percent(language, each.meanStrength),
    ]),
    ...(draws > 0
      ? [[cli.say(SIMULATION.draws), bar(draws / battles), shareText(language, draws / battles, battles)]]
      : []),
  ]);
}

function unitLines(cli: Cli, { scenario, summary }: Trial): string[] {
  const { language } = cli;
  const start = startingPosition(scenario);
  const headings = (['side', 'unit', 'lost', 'routed', 'destroyed', 'commanderSlain', 'damageDealt'] as const).map(
    (key) => cli.say(SIMULATION[key]),
  );
  return table(cli, [
    headings,
    ...summary.units.map((unit, index) => [
      unit.player === summary.units[index - 1]?.player ? '' : playerName(language, start, unit.player),
      unitName(language, start, unit.id),
      cli.say(SIMULATION.lostOf, { lost: meanText(language, unit.meanLost, summary.battles), figures: unit.figures }),
      percent(language, unit.routed),
      percent(language, unit.destroyed),
      unit.commanderSlain === null ? '' : percent(language, unit.commanderSlain),
      decimal(language, unit.meanDamageDealt, 0),
    ]),
  ]);
}

function sampleLines(cli: Cli, trial: Trial): string[] {
  const [side] = trial.summary.sides;
  const samples = side?.samples;
  if (!samples) return [];
  return table(cli, [
    [cli.say(SIMULATION.samplesFor, { side: sideName(cli.language, trial, side.id) })],
    ...SAMPLE_KINDS.map((kind) => [
      `${cli.say(SIMULATION[kind])}: ${sampleText(cli.language, samples[kind])} (${cli.say(SIMULATE_COMMAND.seed, { seed: samples[kind].seed })})`,
    ]),
  ]);
}

function trialLines(cli: Cli, trial: Trial, seconds: number): string[] {
  const { scenario, summary } = trial;
  const name = cli.colours.bold(nameOf(cli.language, scenario));
  const heading = [`${name} · ${summary.bots.join(', ')} · ${countText(cli.language, summary, seconds)}`, ''];
  if (summary.battles === 0) return heading;
  const remarks = [lengthText(cli.language, summary), ...hindranceTexts(cli.language, scenario, summary)];
  const length = [...remarks.map((line) => `  ${line}`), ''];
  return [...heading, ...sideLines(cli, trial), ...length, ...unitLines(cli, trial), ...sampleLines(cli, trial)];
}

/** The results, for people. */
export function resultLines(cli: Cli, seconds: number, first: Trial, variant?: Trial): string[] {
  if (!variant) return trialLines(cli, first, seconds).slice(0, -1);
  const changes = changeTexts(cli.language, first.scenario, first.summary, variant.summary);
  return [...trialLines(cli, first, seconds), ...trialLines(cli, variant, seconds), ...changes];
}
