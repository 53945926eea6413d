import { lesser } from '../geometry/point.ts';
import { enemiesOf } from './census.ts';
import type { EventOf } from './events.ts';
import type { Lull, Position, Unit } from './position.ts';
import { hitPointsLeftIn } from './siege/ground.ts';
import { isInBattle } from './strength.ts';
import { hitPointsLeft } from './wounds.ts';

/** Nearing by less than this is shuffling. */
const NEARER = 1;

/** The hit points of everything that is still in the battle. */
function lifeOf(position: Position): number {
  const { units, terrain } = position;
  let life = terrain.works.reduce((sum, work) => sum + hitPointsLeftIn(position, work), 0);
  for (const unit of units) if (isInBattle(unit)) life += hitPointsLeft(unit) + hitPointsLeft(unit, 'commander');
  return life;
}

/** The sum of the distances from each unit to its nearest enemy, in whole inches. */
function apartOf(position: Position): number {
  const enemies = new Map(position.players.map(({ id }) => [id, enemiesOf(position, id)]));
  let sum = 0;
  for (const unit of position.units) {
    if (unit.status !== 'active') continue;
    const { x, y } = unit.space.centre;
    let square = Number.MAX_VALUE;
    for (const other of enemies.get(unit.player) ?? []) {
      const { centre } = other.space;
      square = lesser(square, (centre.x - x) * (centre.x - x) + (centre.y - y) * (centre.y - y));
    }
    if (square < Number.MAX_VALUE) sum += Math.sqrt(square);
  }
  return Math.round(sum);
}

/** Somebody has yet to come or waits in reserve, or a side is drawing ahead on objectives. */
function isPending({ units, round }: Position, drawsAhead: boolean): boolean {
  const isAwaited = ({ status, setup: { arrives, intent } }: Unit): boolean =>
    status !== 'destroyed' && Math.max(arrives?.round ?? 0, intent?.kind === 'reserve' ? intent.until : 0) >= round;
  return drawsAhead || units.some(isAwaited);
}

/**
 * How long the battle has gone nowhere, as a round ends. Only a new low in hit points or in distance is progress, so
 * neither a chase nor wounds that always heal can keep it going for ever.
 */
export function lullAfter(position: Position, stirred: boolean, drawsAhead: boolean): EventOf<'lull'> {
  const { lull } = position;
  const life = lifeOf(position);
  const apart = apartOf(position);
  const afresh = !lull || life < lull.life || isPending(position, drawsAhead);
  if (afresh) return { type: 'lull', still: 0, fruitless: 0, life, apart };
  const nearer = apart <= lull.apart - NEARER;
  return {
    type: 'lull',
    still: stirred ? 0 : lull.still + 1,
    fruitless: nearer ? 0 : lull.fruitless + 1,
    life: lull.life,
    apart: nearer ? apart : lull.apart,
  };
}

/** The rounds that may yet pass like this before the battle ends undecided. */
export function roundsToStalemate({ still, fruitless }: Lull, { rules }: Position): number {
  return Math.min(rules.stillRounds - still, rules.fruitlessRounds - fruitless);
}
