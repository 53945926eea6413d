import { BESTIARY } from '../../src/armies/bestiary.ts';
import type { Bot } from '../../src/bots/bot.ts';
import { captain } from '../../src/bots/captain.ts';
import { playUnrecorded } from '../../src/bots/play.ts';
import { creaturesOf } from '../../src/formats/army-list.ts';
import { withPrices } from '../../src/formats/prices.ts';
import { STANDARD_NUMBERS } from '../../src/rules/numbers.ts';
import type { Scenario } from '../../src/rules/scenario.ts';
import { startingPosition } from '../../src/rules/start.ts';
import { strengthOf } from '../../src/rules/strength.ts';
import { generateTerrain } from '../../src/tactics/terrain-generator.ts';
import { CREATURES, type Units } from './armies.ts';
import { luckMeter } from './luck.ts';

export interface Outcome {
  /** For the first army: 1, 0, or a half for a draw. */
  readonly won: number;
  /** The share of its strength that the first army has left, less the second's. */
  readonly margin: number;
  /** What the dice gave the first army, as a share of its points. */
  readonly luck: number;
}

/** A standard table with the terrain of its seed. */
export function fieldFor(first: Units, second: Units, seed: string, creatures = CREATURES): Scenario {
  const players = [first, second].map((units, seat) => {
    const id = seat === 0 ? 'south' : 'north';
    return { id, units: units.map((unit) => ({ ...unit, id: `${id}-${unit.id}` })) };
  });
  const seating = { table: { width: 72, depth: 48 }, rules: STANDARD_NUMBERS, players };
  const scenario: Scenario = {
    format: 'hueste/scenario@1',
    name: seed,
    ...seating,
    terrain: generateTerrain(seed, seating),
    creatures: creaturesOf([...first, ...second], creatures),
    deployment: 'zones',
    victory: { kind: 'break' },
  };
  return withPrices(scenario, BESTIARY);
}

export function duel(first: Units, second: Units, seed: string, bot: Bot = captain, creatures = CREATURES): Outcome {
  const meter = luckMeter(bot, 'south', seed);
  const start = startingPosition(fieldFor(first, second, seed, creatures));
  const end = playUnrecorded(start, [meter.bot], seed, meter.onEvents);
  const points = end.sides.reduce((sum, side) => sum + side.startingPoints, 0) / 2;
  const [south = 0, north = 0] = end.sides.map((side) => strengthOf(end, side));
  const winner = end.result?.winner ?? null;
  return {
    won: winner === null ? 0.5 : Number(winner === 'south'),
    margin: south - north,
    luck: meter.luck() / points,
  };
}

/** The first army's share of the wins, with the seats swapped each battle. */
export function winRate(first: Units, second: Units, battles: number, seed: string): number {
  let wins = 0;
  for (let nth = 0; nth < battles; nth++) {
    wins += nth % 2 === 0 ? duel(first, second, `${seed} ${nth}`).won : 1 - duel(second, first, `${seed} ${nth}`).won;
  }
  return wins / battles;
}
