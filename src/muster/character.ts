import type { Creature } from '../rules/creature.ts';

/** A hero of a class, such as stands in for a player character. */
export function isCharacter({ name, commander }: Creature): boolean {
  return commander !== undefined && /^Level \d+ /.test(name);
}

/** The stem of an id for something that has only a name. */
export function idOfName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]+/gu, '-');
}
