import { mixed } from '../dice/seeded.ts';
import { mayBeWithin } from '../geometry/space.ts';
import { unitsNear } from '../rules/census.ts';
import { engagedWith, isEngaged } from '../rules/engaged.ts';
import { chargeReach } from '../rules/fight.ts';
import { indexOfUnit, type Position, type Unit } from '../rules/position.ts';
import { speedOf } from '../rules/troops.ts';
import { NEIGHBOURS, nearestEnemies } from './aims.ts';
import { canShoot } from './roles.ts';
import { hasPowers } from './spells.ts';

// The lines of one search differ in a few units and agree in the rest. So what was worked out for a unit in one line
// serves in another, if the unit and its surroundings are much the same there.

/** Units within so many times its speed may be in its way. */
const NEAR = 2;
/** Enemies within so many times either's charge bear on what it does. */
const IN_TOUCH = 1.5;
/** With fewer figures than this, each one counts. With more, they count in threes. */
const FEW = 6;

function placeOf({ space, morale }: Unit): number {
  return mixed(
    mixed(0, ((space.x * 4) << 10) + ((space.y * 4) | 0)),
    (space.facing >> 2) * 4 + (morale === 'steady' ? 0 : morale === 'routed' ? 1 : 2),
  );
}

function stateOf(unit: Unit): number {
  const { figures, wounds, creature, commander } = unit;
  const strength = figures < FEW ? 2 * figures + (2 * wounds) / creature.hp : 2 * FEW + figures / 3;
  let hash = mixed(placeOf(unit), (strength | 0) * 4 + (commander ? 2 : 0) + Number(unit.activated));
  for (const used of unit.powersUsed) hash = mixed(hash, used);
  if (commander) for (const used of commander.powersUsed) hash = mixed(hash, used);
  return mixed(hash, unit.conditions.length + 16 * unit.volleysShot);
}

function surroundingsOf(position: Position, unit: Unit, mindsThreats: boolean): number {
  let hash = mixed(mixed(stateOf(unit), indexOfUnit(position, unit.id)), position.round);
  const melee = engagedWith(position, unit);
  for (const enemy of melee) hash = mixed(hash, stateOf(enemy));
  if (melee.length > 0) return hash;
  for (const other of unitsNear(position, unit.space, NEAR * speedOf(unit))) hash = mixed(hash, placeOf(other));
  const reach = canShoot(unit) || hasPowers(unit) ? Infinity : chargeReach(position, unit);
  for (const enemy of nearestEnemies(position, unit, NEIGHBOURS)) {
    const either = mindsThreats ? Math.max(reach, chargeReach(position, enemy)) : reach;
    if (mayBeWithin(unit.space, enemy.space, IN_TOUCH * either))
      hash = mixed(hash, stateOf(enemy) + Number(isEngaged(position, enemy)));
  }
  return hash;
}

/** Answers to one question about units. An order among them may no longer be legal. */
export class Memory<Answer> {
  readonly #answers = new Map<number, Answer>();
  readonly #mindsThreats: boolean;

  /** The question is about what a unit can do to others or, for `threats`, also about what they can do to it. */
  constructor(about: 'prospects' | 'threats') {
    this.#mindsThreats = about === 'threats';
  }

  /** How many answers it has had to work out. */
  get size(): number {
    return this.#answers.size;
  }

  recall(position: Position, unit: Unit, workOut: () => Answer): Answer {
    // Two bits fewer, so that the key is never boxed.
    const key = surroundingsOf(position, unit, this.#mindsThreats) >> 2;
    const answer = this.#answers.get(key) ?? workOut();
    this.#answers.set(key, answer);
    return answer;
  }
}
