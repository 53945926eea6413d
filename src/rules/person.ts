import type { Personal, Pronouns } from './creature.ts';
import type { Fighter } from './position.ts';

type Somebody = Pick<Fighter, 'label' | 'creature'>;

/** Undefined for one who is not known to be a person. */
export function pronounsOf({ label, creature }: Somebody): Pronouns | undefined {
  return label.pronouns ?? creature.pronouns;
}

/** Whether a commander or lone figure is somebody: the scenario names it, or its creature is a person. */
export function isNamed(fighter: Somebody): boolean {
  return fighter.label.name !== undefined || pronounsOf(fighter) !== undefined;
}

/** Just the words of something, with none that is absent. */
export function wordsOf({ name, plural, description, es, pronouns }: Personal): Personal {
  return JSON.parse(JSON.stringify({ name, plural, description, es, pronouns }));
}
