import { distance } from '../../geometry/point.ts';
import { aheadOf } from '../../geometry/space.ts';
import { isInCommand } from '../../rules/command.ts';
import { engagedSide, engagedWith } from '../../rules/engaged.ts';
import { chargeReach } from '../../rules/fight.ts';
import { ACTIVATIONS_A_TURN } from '../../rules/initiative.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { isInBattle, pointsLeft } from '../../rules/strength.ts';
import { speedOf } from '../../rules/troops.ts';
import { isDefender, isGeneral, nearestEnemies } from '../aims.ts';
import type { Memory } from '../memory.ts';
import { type Design, workOutDesign } from '../outlook.ts';
import { roundOfMelee } from '../prospects.ts';
import { roleOf } from '../roles.ts';
import { hasPowers } from '../spells.ts';
import { GENERAL, type Scales } from '../worth.ts';

/** What a side has, in army points. `Now` is of units that have yet to act this round, and `Later` of the others. */
export const NO_ASSETS = {
  /** Its units, less their wounds and their shaken morale. */
  worth: 0,
  /** What its units would destroy in a round against the enemies nearest to them, wherever those stand. */
  power: 0,
  /** The best blow of each unit that is in melee. */
  meleeNow: 0,
  meleeLater: 0,
  /** The best that each other unit could do from where it stands, by the rules. */
  attacksNow: 0,
  attacksLater: 0,
  shotsNow: 0,
  shotsLater: 0,
  /** The next best, of each of those. */
  seconds: 0,
  /** The best of all these that it can carry out in this very turn. */
  first: 0,
  /** Its formed units that are engaged in the flank or rear. */
  flanked: 0,
  /** Its shooters and lone commanders that are caught in melee. */
  caught: 0,
  /** Its foot and horse that have nobody to attack; and the same, by the rounds that they are from anybody. */
  idle: 0,
  away: 0,
  /** Its shooters that have nobody to shoot at. */
  blind: 0,
  /** Those who have powers left, and those who command. */
  casters: 0,
  leaders: 0,
  disordered: 0,
  routed: 0,
  /** The routed that a commander could rally. */
  rallying: 0,
  waiting: 0,
};

export type Assets = typeof NO_ASSETS;

/** What is left of a unit's worth, by its morale. */
const HEART = { steady: 1, disordered: 0.9, routed: 0.2 };
const ENEMIES = 4;
const MOST_ROUNDS_AWAY = 3;

/** What a unit adds to its side's `worth`. */
export function worthOf(position: Position, unit: Unit): number {
  if (!isInBattle(unit)) return 0;
  const army = isGeneral(position, unit) ? (position.sides.find(({ id }) => id === unit.side)?.startingPoints ?? 0) : 0;
  return HEART[unit.morale] * (pointsLeft(unit, position.rules) + army * GENERAL);
}

/** A formed unit must wheel as well as march. */
function roundsAway(position: Position, unit: Unit, enemy: Unit): number {
  const inches = distance(unit.space.centre, enemy.space.centre);
  const facing = aheadOf(unit.space, enemy.space.centre) / (inches + 1e-9);
  const marching = Math.max(0, inches - chargeReach(position, unit)) / (1.5 * speedOf(unit) + 1);
  return Math.min(MOST_ROUNDS_AWAY, marching + (unit.formation === 'formed' ? (1 - facing) / 2 : 0));
}

/** What a unit could do to the enemies nearest to it. */
export interface Fighting {
  readonly design: Design;
  readonly power: number;
}

function fightingOf(scales: Scales, unit: Unit): Fighting {
  const enemies = nearestEnemies(scales.position, unit, ENEMIES);
  const power = enemies.reduce((sum, enemy) => sum + roundOfMelee(scales, unit, enemy) / enemies.length, 0);
  return { design: workOutDesign(scales, unit, ENEMIES), power };
}

/** Returns the worth of its best blow or shot. */
function addFighting(assets: Assets, scales: Scales, unit: Unit, points: number, memory?: Memory<Fighting>): number {
  const { position } = scales;
  const { design, power } = memory?.recall(position, unit, () => fightingOf(scales, unit)) ?? fightingOf(scales, unit);
  const { engaged, best, second } = design;
  const role = roleOf(unit);
  assets.power += power;
  const keepsOff = role === 'shooter' || role === 'leader';
  if (engaged) {
    assets[unit.activated ? 'meleeLater' : 'meleeNow'] += best;
    if (
      unit.formation === 'formed' &&
      engagedWith(position, unit).some((enemy) => engagedSide(position, unit, enemy) !== 'front')
    )
      assets.flanked += points;
    if (keepsOff) assets.caught += points;
    return best;
  }
  assets.seconds += second;
  if (keepsOff) {
    assets[unit.activated ? 'shotsLater' : 'shotsNow'] += best;
    if (best === 0 && role === 'shooter') assets.blind += points;
    return best;
  }
  assets[unit.activated ? 'attacksLater' : 'attacksNow'] += best;
  if (position.scenario.victory.kind === 'objectives' || isDefender(position, unit)) return best;
  if (best === 0) assets.idle += points;
  let away = MOST_ROUNDS_AWAY;
  for (const enemy of nearestEnemies(position, unit, ENEMIES))
    if (enemy.morale !== 'routed') away = Math.min(away, roundsAway(position, unit, enemy));
  assets.away += points * away;
  return best;
}

export function assetsOf(scales: Scales, side: string, memory?: Memory<Fighting>): Assets {
  const { position } = scales;
  const assets = { ...NO_ASSETS };
  const ready: number[] = [];
  for (const unit of position.units) {
    if (unit.side !== side) continue;
    assets.worth += worthOf(position, unit);
    if (unit.status !== 'active') continue;
    const points = pointsLeft(unit, position.rules);
    if (unit.morale !== 'steady') assets[unit.morale] += points;
    if (unit.morale === 'routed') {
      if (isInCommand(position, unit)) assets.rallying += points;
      continue;
    }
    const leader = unit.commander ?? (unit.figures === 1 ? unit : undefined);
    if (leader?.creature.commander) assets.leaders += leader.worth;
    if (hasPowers(unit)) assets.casters += leader?.worth ?? points;
    if (!unit.activated) assets.waiting += points;
    const best = addFighting(assets, scales, unit, points, memory);
    if (!unit.activated && unit.player === position.toAct) ready.push(best);
  }
  for (const best of ready.sort((a, b) => b - a).slice(0, ACTIVATIONS_A_TURN - position.used)) assets.first += best;
  return assets;
}
