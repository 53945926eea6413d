import { priceOfArmy, priceOfUnit } from '../../src/armies/price.ts';
import type { Stream } from '../../src/dice/seeded.ts';
import type { ArmyUnit } from '../../src/formats/army-list.ts';
import { mismatchesIn } from '../../src/formats/mismatch.ts';
import { attacksText } from '../../src/language/attacks.ts';
import { traitsOf } from '../../src/language/traits.ts';
import type { Creature } from '../../src/rules/creature.ts';
import { STANDARD_NUMBERS } from '../../src/rules/numbers.ts';
import { mostPlaces, placeSize, rankLength } from '../../src/rules/tray.ts';
import { attachRefusal, mayStartAlone } from '../../src/rules/troops.ts';
import { CREATURES, creatureOf, type Units } from './armies.ts';
import { fieldFor } from './duel.ts';
import { BUDGET, READY_LISTS, TRICK } from './trial.ts';

/** An army of one unit, repeated: some figures of a creature, or a commander with an escort. */
export interface Trick {
  readonly creature: Creature;
  readonly unit: Omit<ArmyUnit, 'id'>;
}

/** The square inches of a deployment zone that an army can fill, with an inch around each unit. */
const GROUND = 330;
const ESCORTS = ['militia', 'skeleton', 'zombie', 'dwarf-ironguard', 'skeleton-wolf', 'ogre'];

export const inUnitsOf = (count: number, creature: Creature): Trick => ({ creature, unit: { creature: TRICK, count } });

/** The creature in some legal unit. */
export function trickOf(creature: Creature, chance: Stream): Trick {
  const escort = chance.pick(ESCORTS);
  if (!attachRefusal(creature, { id: escort, creature: creatureOf(escort) }) && chance.fraction() < 0.6) {
    const commander = { creature: TRICK, leads: chance.pick(['front', 'rear'] as const) };
    const places = mostPlaces(creatureOf(escort).size, STANDARD_NUMBERS);
    const count = chance.pick([1, 2, 4, 8, 19].filter((figures) => figures < places));
    return { creature, unit: { creature: escort, count, commander } };
  }
  const rank = rankLength(creature.size, STANDARD_NUMBERS);
  const count = Math.min(
    mostPlaces(creature.size, STANDARD_NUMBERS),
    chance.pick([1, 1, 2, rank, rank, 2 * rank, 4 * rank]),
  );
  return inUnitsOf(mayStartAlone(creature, STANDARD_NUMBERS) ? count : Math.max(2, count), creature);
}

/** As many such units as the points buy and the zone holds, and a smaller one with what is left. */
export function armyOfTrick({ creature, unit }: Trick): Units {
  const creatures = { ...CREATURES, [TRICK]: creature };
  const { size } = unit.creature === TRICK ? creature : creatureOf(unit.creature);
  const [place, rank] = [placeSize(size, STANDARD_NUMBERS), rankLength(size, STANDARD_NUMBERS)];
  const ground = (Math.min(unit.count, rank) * place + 1) * (Math.ceil(unit.count / rank) * place + 1);
  const most = Math.floor(Math.min(GROUND / ground, BUDGET / priceOfUnit(unit, creatures)));
  const units: Trick['unit'][] = Array(most).fill(unit);
  const left = BUDGET - priceOfArmy({ units, creatures });
  const smaller = Array.from({ length: Math.max(0, unit.count - 1) }, (_, fewer) => ({
    creature: unit.creature,
    count: unit.count - fewer,
  })).find((each) => priceOfUnit(each, creatures) <= left);
  return [...units, ...(smaller ? [smaller] : [])].map((each, nth) => ({ ...each, id: `u${nth}` }));
}

/** The ready lists that it can meet without a warning that no price makes the fight fair. */
export function rivalsOf(trick: Trick): Units[] {
  const [army, creatures] = [armyOfTrick(trick), { ...CREATURES, [TRICK]: trick.creature }];
  if (army.length === 0) return [];
  return READY_LISTS.filter((list) => mismatchesIn(fieldFor(army, list, 'warning', creatures)).length === 0);
}

export function described({ creature, unit }: Trick): string {
  const { name, size, level, ac, hp, speed, melee, ranged } = creature;
  const arms = attacksText('en', [...melee, ...(ranged ? [{ ...ranged, name: `range ${ranged.increment}` }] : [])]);
  const traits = traitsOf('en', creature).map(({ title }) => title);
  const units = unit.commander ? `${unit.count} ${unit.creature} led from the ${unit.commander.leads}` : unit.count;
  const price = priceOfUnit(unit, { ...CREATURES, [TRICK]: creature });
  return `units of ${units} at ${price}, from ${name}: ${size} level ${level} AC ${ac} hp ${hp} speed ${speed}; ${[arms, ...traits].join('; ')}`;
}
