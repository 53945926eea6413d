import { describe, expect, it } from 'vitest';
import { seededStream } from '../dice/seeded.ts';
import { unitOf } from '../rules/position.ts';
import { file, patch, table, unit } from '../rules/testing/battle.ts';
import { fallbackOrder } from '../tactics/options.ts';
import { BOTS } from './index.ts';
import { crossing, riverWithBridge } from './testing/crossings.ts';

/** The south's units that have struck a blow, once `enough` have or the rounds have run out. The north only passes. */
function strikers(name, game, enough = 1, rounds = 40) {
  const struck = new Set();
  const chance = seededStream('crossing');
  const { battle } = game;
  while (battle.position.toAct !== null && battle.position.round <= rounds && struck.size < enough) {
    const { position } = battle;
    const events = game.play(
      position.toAct === 'south' ? BOTS[name].choose(position, chance) : fallbackOrder(position),
    );
    for (const event of events) if (event.type === 'melee' && event.unit.startsWith('a')) struck.add(event.unit);
  }
  return struck.size;
}

const victory = { kind: 'annihilation', rounds: 60 };
const foe = unit('foe', 25, 'golem', [36, 42, 180]);
const river = (west, east) => [patch('water', 0, 22, west, 26), patch('water', east, 22, 72, 26)];
const ground = (south, terrain, north = [foe]) => table(file(south, north, { terrain, victory, deployment: 'zones' }));

describe.each(['sergeant', 'captain', 'general'])('the %s', (name) => {
  it('deploys loose where only a loose unit can cross', () => {
    const game = ground([unit('a', 20, 'soldier')], river(34.5, 37.5));
    expect(strikers(name, game)).toBe(1);
    expect(unitOf(game.battle.position, 'a').formation).toBe('unformed');
  });

  it('lines a block up with a distant bridge that is exactly as wide', () => {
    expect(strikers(name, ground([unit('a', 20, 'soldier', [40, 8, 0])], river(12, 17)))).toBe(1);
  });

  it('does not deploy inside a moat', () => {
    const moat = [patch('water', 24, 0, 27, 16), patch('water', 45, 0, 48, 16), patch('water', 27, 13, 45, 16)];
    expect(strikers(name, ground([unit('a', 20, 'soldier')], moat))).toBe(1);
  });

  it('goes round to the side of an enemy whose front is against a lake', () => {
    const lake = [patch('water', 30, 26, 42, 30)];
    expect(
      strikers(
        name,
        table(
          file([unit('a', 20, 'soldier', [36, 10, 0])], [unit('foe', 25, 'golem', [36, 30.5, 180])], {
            terrain: lake,
            victory,
          }),
        ),
      ),
    ).toBe(1);
  });

  it('leaves an enemy that it cannot reach for one that it can', () => {
    const island = [
      patch('water', 28, 20, 44, 22),
      patch('water', 28, 30, 44, 32),
      patch('water', 28, 22, 30, 30),
      patch('water', 42, 22, 44, 30),
    ];
    const north = [unit('safe', 25, 'golem', [36, 23.5, 180]), unit('foe', 25, 'golem', [66, 42, 180])];
    expect(
      strikers(name, table(file([unit('a', 20, 'soldier', [36, 10, 0])], north, { terrain: island, victory }))),
    ).toBe(1);
  });
});

describe.each(['sergeant', 'captain'])('the %s', (name) => {
  it.each([0, 1, 2, 3])('files an army over one bridge without a jam (river %i)', (nth) => {
    const south = [0, 1, 2, 3].map((each) => unit(`a${each}`, 20, 'soldier'));
    const north = [16, 26, 46, 56].map((x) => unit(`foe${x}`, 25, 'golem', [x, 42, 180]));
    const terrain = riverWithBridge(seededStream(`jam${nth}`), 5.5, 10);
    const game = ground(south, terrain, north);
    const waiting = () =>
      game.battle.position.units.filter(({ side, space }) => side === 'south' && space.centre.y < 28);
    for (let round = 1; round <= 25 && waiting().length > 0; round++) strikers(name, game, 4, round);
    expect(waiting().map(({ id }) => id)).toEqual([]);
  });
});

it.each([
  ['sergeant', 150],
  ['captain', 21],
])(
  'the %s reaches a passive enemy on random ground, whenever a way exists',
  (name, grounds) => {
    const stuck = Array.from({ length: grounds }, (_, nth) => nth).filter(
      (nth) => strikers(name, table(crossing(nth))) === 0,
    );
    expect(stuck).toEqual([]);
  },
  120_000,
);
