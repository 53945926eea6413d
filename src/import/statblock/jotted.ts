import { capitalised, DICE, matchesOf, oneLine, rollable, words } from '../prose/text.ts';
import { isShot } from '../prose/weapon-lore.ts';
import { type Armoury, armouryOf, repeated } from '../weapon.ts';
import type { Block } from './blocks.ts';

const JOTTED = words(
  String.raw`(?<=[\n,;.:)] ?|\d )(?:(?:and|or|y|o) )?(?:(\d) ?x? )?([a-z][a-z'\x20-]{1,30}?)[:.,]? \(?([+-]\d{1,2})(?: (?:to hit|al ataque|a impactar))?` +
    String.raw`[\s,;:(/]{1,3}(?:(?:hit|damage|dmg|for|dano):? )?(?:\d{1,3} ?\()?(${DICE})`,
  'g',
);
const MOST_ATTACKS = 12;

/** Attacks as a game master jots them down, in no published layout: "Spear +3, 1d6+1". */
export function jottedAttacks({ text, plain }: Block): Armoury | undefined {
  const routines = matchesOf(JOTTED, plain, MOST_ATTACKS).map(
    ({ 0: whole, 1: count, 2: key = '', 3: bonus, 4: dice, index }) => {
      const start = index + whole.indexOf(key);
      const name = capitalised(oneLine(text.slice(start, start + key.length)));
      const weapon = { name, ranged: isShot(name), bonus: Number(bonus) || 0, damage: rollable(dice) };
      return repeated(weapon, Math.max(1, Number(count ?? 1)));
    },
  );
  return routines.length === 0 ? undefined : { ...armouryOf(routines, []), jotted: true };
}
