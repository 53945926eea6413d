import { describe, expect, it } from 'vitest';
import { gap } from '../geometry/space.ts';
import { CREATURES, fight, file, table, unit } from '../rules/testing/battle.ts';
import { BOTS } from './index.ts';
import { playOut } from './play.ts';
import { playSouth, unitIn } from './testing/play.ts';

function defended(south, north, victory = { kind: 'break' }) {
  const data = file(south, north, { victory });
  data.players[0].defends = true;
  return table(data);
}

describe.each(['sergeant', 'captain', 'general'])('the %s', (name) => {
  it.each(['break', 'annihilation'])('keeps the ground that it defends, when the aim is %s', (kind) => {
    const game = defended([unit('a', 25, 'soldier', [36, 10, 0])], [unit('b', 10, 'soldier', [36, 40, 180])], { kind });
    playSouth(name, game, 3);
    expect(unitIn(game, 'a').space.y).toBeLessThanOrEqual(12);
  });

  it('leaves its ground when the enemy would only stand off and shoot', () => {
    const game = defended([unit('a', 25, 'soldier', [36, 10, 0])], [unit('b', 10, 'ranger', [36, 40, 180])]);
    playSouth(name, game, 2);
    expect(unitIn(game, 'a').space.y).toBeGreaterThan(16);
  });

  it('attacks a stronger defender rather than let the battle end undecided', () => {
    const game = defended([unit('a', 25, 'pikeman', [36, 10, 0])], [unit('b', 10, 'soldier', [36, 40, 180])]);
    expect(playOut(game.battle, [BOTS.sergeant, BOTS[name]]).result.winner).not.toBeNull();
  });

  it('passes an enemy that it cannot hurt for one that it can', () => {
    const creatures = { ...CREATURES, ghost: { ...CREATURES.zealot, damageReduction: 100 } };
    const north = [unit('ghosts', 5, 'ghost', [36, 20, 180]), unit('b', 10, 'soldier', [56, 30, 180])];
    const game = fight([unit('a', 20, 'swordsman', [36, 14, 0]), unit('bows', 10, 'bowman', [28, 12, 0])], north, [], {
      creatures,
    });
    const targets = playSouth(name, game, 6).flatMap(({ target }) => target ?? []);
    expect(new Set(targets)).toEqual(new Set(['b']));
  });

  it('does not charge set pikes head-on', () => {
    const game = fight([unit('horse', 3, 'lancer', [36, 14, 0])], [unit('pikes', 25, 'pikeman', [36, 26, 180])]);
    playSouth(name, game, 8);
    const events = game.battle.plays.flatMap((play) => play.events);
    expect(events.filter(({ type, first }) => type === 'melee' && first)).toEqual([]);
    expect(events.some((event) => event.type === 'melee' && event.unit === 'horse')).toBe(true);
  });

  it('keeps its horse level with its foot on the approach', () => {
    const south = [unit('foot', 25, 'soldier', [30, 6, 0]), unit('horse', 6, 'lancer', [37, 6, 0])];
    const game = fight(south, [unit('b', 25, 'soldier', [34, 66, 180])], [], { table: { width: 72, depth: 72 } });
    playSouth(name, game, 2);
    expect(unitIn(game, 'foot').space.y).toBeGreaterThan(20);
    expect(gap(unitIn(game, 'foot').space, unitIn(game, 'horse').space)).toBeLessThan(3);
  });
});
