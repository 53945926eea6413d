import { CONDITION_WORDS } from '../../language/conditions.ts';
import { capitalised } from '../../language/names.ts';
import { conditionRule } from '../../language/number-values.ts';
import { type Passage, rulebook } from '../../language/rulebook/index.ts';
import { SIEGES } from '../../language/siege/rulebook.ts';
import { traitsOf } from '../../language/traits.ts';
import type { Condition } from '../../rules/conditions.ts';
import type { Creature } from '../../rules/creature.ts';
import type { RuleName } from '../../rules/names.ts';
import type { Job } from './job.ts';
import { PRINT } from './texts.ts';

const SIZE = 9;

/** The rules behind the words on a creature's card. */
function rulesOf({ language }: Job, creature: Creature): RuleName[] {
  const { melee, ranged, powers = [] } = creature;
  const attacks = ranged ? [...melee, ranged] : melee;
  return [
    ...traitsOf(language, creature).map(({ rule }) => rule),
    ...attacks.flatMap(({ inflicts }) => inflicts?.effect ?? []),
    ...powers.flatMap((power): RuleName[] =>
      'inflicts' in power || 'grants' in power
        ? ['hex']
        : power.kind === 'fog' || power.kind === 'wall'
          ? ['patches']
          : [],
    ),
  ];
}

function conditionsOf({ powers = [] }: Creature): Condition[] {
  return powers.flatMap((power) => ('inflicts' in power ? power.inflicts : 'grants' in power ? power.grants : []));
}

function paragraphsOf(passage: Passage): string[] {
  if (passage.kind === 'text') return [passage.text];
  if (passage.kind === 'list') return passage.items.map((item) => `• ${item}`);
  return passage.kind === 'table'
    ? passage.rows.slice(1).map(([first, ...rest]) => `• ${first}: ${rest.join(' · ')}`)
    : [];
}

function withoutMarkup(text: string): string {
  return text.replace(/\[([^\]]+)\]\([\w-]+\)/g, '$1').replace(/[*`]/g, '');
}

/** The rulebook's own entry for everything that the cards name, so that a table needs no other paper. */
export function glossary(job: Job): void {
  const { pages, say, language, rules } = job;
  const units = job.armies.flatMap((army) => army.units.map(({ unit }) => unit));
  const creatures = units.flatMap(({ creature, commander }) =>
    commander ? [creature, commander.creature] : [creature],
  );
  const named = new Set(creatures.flatMap((creature) => rulesOf(job, creature)));
  if (units.some(({ setup }) => setup.quality || setup.exhausted)) named.add('quality');
  if (units.some(({ effects }) => effects.isMachine)) named.add('war-machines');
  if (job.scenario?.fortifications?.length) for (const name of Object.keys(SIEGES.rules)) named.add(name as RuleName);
  const entries = [
    ...rulebook(language, rules)
      .flatMap((chapter) => chapter.rules)
      .filter(({ name }) => named.has(name))
      .map(({ title, passages }) => ({ title, paragraphs: passages.flatMap(paragraphsOf) })),
    ...[...new Set(creatures.flatMap(conditionsOf))].map((condition) => ({
      title: capitalised(say(CONDITION_WORDS[condition].name)),
      paragraphs: [conditionRule(language, condition, rules)],
    })),
  ];
  if (entries.length === 0) return;
  pages.heading(say(PRINT.glossary), 1);
  for (const { title, paragraphs } of entries.sort((a, b) => a.title.localeCompare(b.title, language))) {
    pages.subheading(title);
    for (const paragraph of paragraphs) pages.paragraph(withoutMarkup(paragraph), SIZE);
  }
}
