import { readFileSync } from 'node:fs';
import type { Bestiary } from '../../../formats/bestiary.ts';
import { attacksText } from '../../../language/attacks.ts';
import type { Creature } from '../../../rules/creature.ts';
import type { Imported } from '../../imported.ts';
import { readStatBlocks } from '../read.ts';

/** No creatures, and a price that tests can work out. */
export const BARE: Bestiary = { creatures: {}, price: ({ hp, melee }) => hp + melee.length };

export function fixture(name: string): string {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

export function read(text: string): Imported {
  return readStatBlocks(text, BARE);
}

/** All of a creature's figures in a line, for a test to compare at a glance. */
export function figuresOf(creature: Creature): string {
  const { size, level, ac, hp, speed, melee, ranged, abilities, damageReduction, regeneration, powers = [] } = creature;
  const missile = ranged && [
    attacksText('en', [ranged]),
    `${ranged.increment}"`,
    ranged.thrown && 'thrown',
    ranged.volleys && `×${ranged.volleys}`,
  ];
  const parts = [
    `${size} L${level} AC${ac} hp${hp} ${speed}"`,
    attacksText('en', melee),
    missile?.filter(Boolean).join(' '),
    [...abilities, damageReduction && `DR${damageReduction}`, regeneration && `regen${regeneration}`]
      .filter(Boolean)
      .join(' '),
    ...powers.map(
      (power) =>
        `${power.name}: ${power.kind} ${power.range}" ${power.kind === 'heal' ? power.heals : `${power.damage} DC${power.dc}`} ×${power.uses}`,
    ),
  ];
  return parts.filter(Boolean).join(' | ');
}

export function summaries({ creatures }: Imported): string[] {
  return creatures.map(({ creature }) => `${creature.name} | ${figuresOf(creature)}`);
}

export function messages({ problems }: Imported): string[] {
  return problems.map(({ line, message }) => (line ? `${line}: ${message.en}` : message.en));
}
