import type { ScenarioFile } from '../../formats/scenario.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';

const levy = { name: 'Levy', size: 'medium', level: 1, ac: 13, hp: 6, speed: 6, points: 4 } as const;

function army(id: string, y: number, facing: number, places = [20, 30, 40, 50]) {
  const units = places.map((x, n) => ({
    id: `${id}-${n}`,
    creature: 'levy',
    count: 10,
    at: { x, y, facing },
  }));
  return { id, units };
}

/** Four units a side, face to face and within a charge. */
export const SKIRMISH = {
  format: 'hueste/scenario@1',
  name: 'Skirmish',
  deployment: 'free',
  creatures: { levy: { ...levy, melee: [{ bonus: 4, damage: '1d8+1' }] } },
  players: [army('south', 21, 0), army('north', 27, 180)],
} satisfies ScenarioFile;

/** An order that rolls no die unless it ends the round, and is legal for a long time: a unit shuffles on the spot. */
export function shuffle({ units, toAct }: Position): Order {
  const unit = units.find(({ player, activated }) => player === toAct && !activated);
  return unit ? { type: 'move', unit: unit.id, steps: [{ back: 0.1 }, { advance: 0.1 }] } : { type: 'endTurn' };
}

const TEN_PLACES = Array.from({ length: 10 }, (_, n) => 9 + 6 * n);

/** If nobody fights, it takes 2,000 orders. */
export const LONG_SKIRMISH = {
  ...SKIRMISH,
  players: [army('south', 21, 0, TEN_PLACES), army('north', 27, 180, TEN_PLACES)],
  victory: { kind: 'annihilation', rounds: 100 },
} satisfies ScenarioFile;
