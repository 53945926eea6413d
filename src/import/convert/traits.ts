import type { Ability } from '../../rules/abilities.ts';
import type { Creature } from '../../rules/creature.ts';
import type { NeutralCreature } from '../neutral.ts';
import type { Notebook } from '../notebook.ts';
import { BREATH } from '../prose/areas.ts';
import { MAPPED_QUALITY } from '../prose/qualities.ts';
import { CASTING } from '../prose/spell-list.ts';
import { clipped, fold, words } from '../prose/text.ts';
import { NOTES } from '../texts.ts';

const MOST_LISTED = 30;
const UNDEAD = words(String.raw`\bundead|muerto viviente|no[-\s]?muert`);
const UNFEELING = /\b(?:construct|constructo|automata|ooze|cieno|vermin|sabandija|plant|planta)\b/;

export function qualitiesOf(
  { game, kind, qualities }: NeutralCreature,
  notebook: Notebook,
): Pick<Creature, 'abilities' | 'damageReduction' | 'regeneration'> {
  const { reduction, regeneration } = qualities;
  const abilities: Ability[] = [];
  if (UNDEAD.test(kind) || qualities.fearless || (game !== '5e' && (UNFEELING.test(kind) || qualities.mindless)))
    abilities.push('fearless');
  if (qualities.frightening) {
    abilities.push('fear');
    notebook.guessed(NOTES.fear);
  }
  if (/[a-z]|\+\d/.test(reduction?.unless ?? '')) notebook.leftOut(NOTES.overcome, { amount: reduction?.amount });
  if (game === '5e' && qualities.resistsWeapons) notebook.leftOut(NOTES.resistance);
  return {
    abilities,
    ...(reduction && { damageReduction: reduction.amount }),
    ...(regeneration > 0 && { regeneration }),
  };
}

/** Lists the traits that the rules have no place for. */
export function noteTraits({ game, traits, areas }: NeutralCreature, notebook: Notebook): void {
  const isBreath = (name: string): boolean => game === '3.5' && fold(name).search(BREATH) >= 0;
  if (!areas.length && traits.some(({ name }) => isBreath(name))) notebook.leftOut(NOTES.breathWithoutFigures);
  const unmapped = traits.slice(0, MOST_LISTED).filter(({ name }) => {
    const plain = fold(name);
    return (
      /[a-z]/.test(plain) &&
      !/^(?:none|ningun[oa]s?)\b/.test(plain) &&
      !isBreath(name) &&
      !MAPPED_QUALITY.test(plain) &&
      !CASTING.test(plain)
    );
  });
  const names = new Set(unmapped.map(({ name }) => clipped(name, 60)));
  if (names.size) notebook.leftOut(NOTES.specials, { list: [...names].join(', ').replace(/\.$/, '') });
}
