import { muster } from '../muster.ts';
import { SHELF } from './reading.ts';

export const VILLAGE = {
  en: '400 orcs, 30 goblins on worgs, 6 ogres, a hill giant and a shaman with fireball attack a walled village held by 120 militia, 40 archers and four level-7 player characters, with cavalry arriving on round 4.',
  es: '400 orcos, 30 trasgos montados en huargos, 6 ogros, un gigante de las colinas y un chamán con bola de fuego atacan una aldea amurallada defendida por 120 milicianos, 40 arqueros y cuatro personajes jugadores de nivel 7, con caballería que llega en el asalto 4.',
};

export function mustered(text, shelf = SHELF, options = {}) {
  const result = muster(text, shelf, options);
  if (!result.ok) throw new Error(result.problems.map(({ message }) => message.en).join('\n'));
  if (result.value.questions.length > 0) throw new Error(result.value.questions[0].message.en);
  return result.value;
}

/** A side's figures by creature, commanders too. */
export function figuresOf({ units }) {
  const counts = {};
  for (const { creature, count = 1 } of units.flatMap((unit) => (unit.commander ? [unit, unit.commander] : [unit]))) {
    counts[creature] = (counts[creature] ?? 0) + count;
  }
  return counts;
}
