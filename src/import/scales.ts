import type { Problem } from '../formats/problem.ts';
import { type Language, listOf, nameOf, say } from '../language/language.ts';
import type { Creature } from '../rules/creature.ts';
import type { Scenario } from '../rules/scenario.ts';
import { SCALES } from './scale-texts.ts';

const MOST_NAMED = 3;

/** A warning if creatures of both 5e and 3.5 are among these. */
export function mixedScales(creatures: readonly Creature[]): Problem | undefined {
  const fifth = creatures.filter((creature) => creature.scale === '5e');
  const third = creatures.filter((creature) => creature.scale !== '5e');
  if (!fifth.length || !third.length) return undefined;
  const sentence = (language: Language): string =>
    say(language, SCALES.mixed, { fifth: namesOf(language, fifth), third: namesOf(language, third) });
  return { rule: 'format', message: { en: sentence('en'), es: sentence('es') } };
}

/** The same warning, for the creatures that take part in a battle. */
export function mixedScalesIn({ players, creatures }: Pick<Scenario, 'players' | 'creatures'>): Problem | undefined {
  const ids = players.flatMap(({ units }) => units.flatMap((unit) => [unit.creature, unit.commander?.creature ?? '']));
  return mixedScales([...new Set(ids)].flatMap((id) => creatures[id] ?? []));
}

function namesOf(language: Language, creatures: readonly Creature[]): string {
  const names = [...new Set(creatures.map((creature) => nameOf(language, creature) ?? creature.name))];
  return names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(', ')}…` : listOf(language, names);
}
