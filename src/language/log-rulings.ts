import type { Ruling } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import type { Play } from '../rules/record.ts';
import { commanderIdOf } from '../rules/scenario.ts';
import { type Language, listOf, say, type Text } from './language.ts';
import { fighterName } from './names.ts';

const RULINGS = {
  place: { en: 'a unit is moved', es: 'se mueve una unidad' },
  wound: { en: '{amount} damage', es: '{amount} de daño' },
  heal: { en: '{amount} healed', es: '{amount} de curación' },
  morale: { en: 'morale is changed', es: 'cambia la moral' },
  remove: { en: 'a unit is removed', es: 'se retira una unidad' },
  add: { en: 'a unit is added', es: 'se añade una unidad' },
  work: { en: 'a fortification is changed', es: 'cambia una fortificación' },
  terrain: { en: 'the terrain is changed', es: 'cambia el terreno' },
  singleCombat: { en: 'single combat between {fighters}', es: 'combate singular entre {fighters}' },
} satisfies Record<Ruling['type'], Text>;

const WORDS = {
  ruling: { en: 'Ruling by the game master: {what}.', es: 'Decisión del director de juego: {what}.' },
  undone: { en: 'A ruling was undone: {what}.', es: 'Se ha deshecho una decisión: {what}.' },
  takenBack: {
    en: '{count, plural, one {# order was} other {# orders were}} taken back.',
    es: '{count, plural, one {Se ha deshecho # orden} other {Se han deshecho # órdenes}}.',
  },
} satisfies Record<string, Text>;

/** A commander who has fallen is in no unit now, but its setup still names it. */
export function heroName(language: Language, { units, scenario }: Position, hero: string): string {
  const fighter = units.flatMap((unit) =>
    unit.commander?.id === hero ? unit.commander : unit.hero === hero ? unit : [],
  )[0];
  const label = units.find(({ setup }) => commanderIdOf(setup) === hero)?.setup.commander;
  const creature = label && scenario.creatures[label.creature];
  const known = fighter ?? (label && creature && { label, creature });
  return known ? fighterName(language, known) : hero;
}

function whatOf(language: Language, position: Position, ruling: Ruling): string {
  const heroes = ruling.type === 'singleCombat' ? ruling.fighters : [];
  const fighters = listOf(
    language,
    heroes.map(({ hero }) => heroName(language, position, hero)),
  );
  return say(language, RULINGS[ruling.type], { amount: 'amount' in ruling ? ruling.amount : 0, fighters });
}

export function rulingText(language: Language, position: Position, ruling: Ruling): string {
  return say(language, WORDS.ruling, { what: whatOf(language, position, ruling) });
}

/** What a take-back cancelled: its orders by their number, and each ruling by what it was. */
export function takeBackLines(language: Language, position: Position, cancelled: readonly Play[]): string[] {
  const count = cancelled.filter(({ type }) => type === 'order').length;
  const rulings = cancelled.filter((play) => play.type === 'ruling').reverse();
  return [
    ...(count > 0 ? [say(language, WORDS.takenBack, { count })] : []),
    ...rulings.map(({ ruling }) => say(language, WORDS.undone, { what: whatOf(language, position, ruling) })),
  ];
}
