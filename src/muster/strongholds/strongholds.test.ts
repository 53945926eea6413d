import { expect, test } from 'vitest';
import { footingOf } from '../../rules/siege/footing.ts';
import { enclosureAt } from '../../rules/siege/way-in.ts';
import { startingPosition } from '../../rules/start.ts';
import { STRONGHOLDS } from './index.ts';
import { siegeOf } from './testing/sieges.ts';

const HOSTS = [
  [{ goblin: 40 }, { militia: 12 }],
  [
    { orc: 300, ogre: 6, catapult: 2, 'battering-ram': 1 },
    { spearman: 100, archer: 40, knight: 6, ballista: 1, captain: 1 },
  ],
  [
    { orc: 1000, trebuchet: 2, 'siege-tower': 2 },
    { spearman: 700, archer: 300 },
  ],
];

test.each(STRONGHOLDS)('a %s is laid out legally for any garrison, and grows with it', (kind) => {
  const areas = HOSTS.map(([attackers, garrison]) => {
    const { table } = siegeOf(kind, attackers, garrison);
    return table.width * table.depth;
  });
  expect(areas).toEqual(areas.toSorted((a, b) => a - b));
  expect(areas[2]).toBeGreaterThan(areas[0]);
});

test.each(['stockade', 'town', 'keep', 'castle'])('a %s shuts the attackers out, and its walls are manned', (kind) => {
  const position = startingPosition(siegeOf(kind, ...HOSTS[1]));
  const [x, y] = position.scenario.victory.place;
  const sideOf = (side) => position.units.filter((unit) => unit.side === side);
  expect(sideOf('south').map(({ space }) => enclosureAt(position, space.centre))).not.toContain(
    enclosureAt(position, { x, y }),
  );
  const aloft = sideOf('north').filter((unit) => footingOf(position, unit).height > 0);
  expect(aloft.length).toBeGreaterThan(sideOf('north').length / 2);
  expect(aloft.map(({ kind: creature }) => creature)).not.toContain('knight');
});
