import { expect, test } from 'vitest';
import { seededStream } from '../dice/seeded.ts';
import { boundsOf, gap, overlaps, spaceAt } from '../geometry/space.ts';
import {
  countWaiting,
  enemiesNear,
  enemiesOf,
  leadersOf,
  setUnit,
  unitsNear,
  unitsOver,
  waitingUnits,
} from './census.ts';
import { copyPosition, unitWith } from './position.ts';
import { fight, ledBy, unit } from './testing/battle.ts';

const { position: small } = fight(
  [unit('a', 19, 'soldier', [30, 10, 0], ledBy('captain'))],
  [unit('b', 20, 'soldier', [30, 30, 180])],
).battle;

/** Anywhere on the largest table, or a little off it. */
function anySpace(chance) {
  const at = { x: chance.fraction() * 154 - 5, y: chance.fraction() * 106 - 5, facing: chance.integer(0, 359) };
  return spaceAt(at, chance.integer(1, 5), chance.integer(1, 5));
}

function anyUnit(chance, index) {
  const status = chance.pick(['active', 'active', 'active', 'fled', 'reserve']);
  const changes = { id: `u${index}`, space: anySpace(chance), status, activated: chance.fraction() < 0.5 };
  return unitWith(chance.pick(small.units), changes);
}

function check(position, chance) {
  const onTable = position.units.filter(({ status }) => status === 'active');
  const [own, enemies] = ['south', 'north'].map((player) => onTable.filter((each) => each.player === player));
  const waiting = (units) => units.filter(({ activated }) => !activated);
  const ids = (units) => units.map(({ id }) => id).join();
  const [space, reach] = [anySpace(chance), chance.integer(0, 30)];
  const within = (units) => ids(units.filter((each) => gap(space, each.space) <= reach));
  const under = (units) => ids(units.filter((each) => overlaps(space, each.space)));
  expect({
    near: within(unitsNear(position, space, reach)),
    enemiesNear: within(enemiesNear(position, 'south', space, reach)),
    over: under(unitsOver(position, boundsOf(space))),
    enemies: ids(enemiesOf(position, 'south')),
    leaders: ids(leadersOf(position, 'south')),
    waiting: ids(waitingUnits(position, 'south')),
    counts: [countWaiting(position, 'south'), countWaiting(position, 'south', 'enemies')],
  }).toEqual({
    near: within(onTable),
    enemiesNear: within(enemies),
    over: under(onTable),
    enemies: ids(enemies),
    leaders: ids(own.filter(({ commander }) => commander)),
    waiting: ids(waiting(own)),
    counts: [waiting(own).length, waiting(enemies).length],
  });
}

test.each([1, 31, 64, 200])(
  'the census of %i units agrees with asking each, as positions are copied, changed and returned to',
  (count) => {
    const chance = seededStream(`census ${count}`);
    const positions = [
      copyPosition(
        small,
        Array.from({ length: count }, (_, index) => anyUnit(chance, index)),
      ),
    ];
    for (let step = 0; step < 300; step++) {
      if (step % 20 === 0) positions.push(copyPosition(chance.pick(positions)));
      const position = chance.pick(positions.slice(-3));
      // Now and then a unit is added.
      const index = step % 25 === 0 ? position.units.length : chance.integer(0, position.units.length - 1);
      setUnit(position, index, anyUnit(chance, index));
      check(chance.pick([position, chance.pick(positions)]), chance);
    }
  },
);

test('the census passes over units that are far away', () => {
  expect(unitsNear(small, small.units[0].space, 10).map(({ id }) => id)).toEqual(['a']);
});

test('a program that sorts the list of units still gets the right ones', () => {
  const position = copyPosition(small);
  const enemies = () => enemiesOf(position, 'south').map(({ id }) => id);
  const before = enemies();
  position.units.reverse();
  expect([before, enemies()]).toEqual([['b'], ['b']]);
});
