import type { Blast, Power } from '../rules/creature.ts';
import { powerOfSpell, SPELLS, type SpellId } from './spells.ts';

export const FIRE_BREATH: Blast = {
  name: 'Fire breath',
  es: { name: 'Aliento de fuego' },
  kind: 'cone',
  range: 6,
  damage: '6d6',
  type: 'fire',
  dc: 17,
  uses: 1,
  recharge: 5,
};

/** The spells of a caster of the bestiary: a cantrip at will, and any other with the uses that follow it. */
export function spellsOf(level: number, ...known: (SpellId | readonly [SpellId, uses: number])[]): Power[] {
  return known.map((each) =>
    typeof each === 'string' ? powerOfSpell(each, { level }) : powerOfSpell(each[0], { level, uses: each[1] }),
  );
}

const MIDDLING_LEVEL = 5;

/** Ready powers: a breath, and every spell as a caster of middling level, or the least that could learn it, has it. */
export const POWERS = {
  ...(Object.fromEntries(
    Object.entries(SPELLS).map(([id, { level }]) => [
      id,
      powerOfSpell(id as SpellId, { level: Math.max(MIDDLING_LEVEL, 2 * level - 1), slots: false }),
    ]),
  ) as Record<SpellId, Power>),
  'fire-breath': FIRE_BREATH,
};
