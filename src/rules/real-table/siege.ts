import { takeBlow } from '../aftermath.ts';
import { type Position, type Unit, unitOf } from '../position.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { batteringOf, rollBattering } from '../siege/batter.ts';
import { fallOf, hurtWork } from '../siege/breach.ts';
import { arrive } from '../siege/climb.ts';
import { hasLadders, isOnFoot, walksWalls } from '../siege/climbers.ts';
import { isWall } from '../siege/fortification.ts';
import { findWork } from '../siege/ground.ts';
import type { ActionCall } from './calls.ts';
import { type Deed, dutiesAfter } from './deed.ts';

export function batterCall(
  position: Position,
  unit: Unit,
  call: Extract<ActionCall, { type: 'batter' }>,
): Deed | Refusal {
  const work = findWork(position, call.work);
  const battering = work ? batteringOf(position, unit, work, call.facts) : refuse('no-such-work', { work: call.work });
  if (isRefusal(battering)) return battering;
  return (run) => {
    const falls = hurtWork(run, battering.work, rollBattering(run, unit, battering), unit.id);
    // No enemy slides after them, since the players move the trays.
    const blows = falls
      ? call.on.map((id) => ({ ...fallOf(unitOf(position, id), position.rules), parting: true }))
      : [];
    return dutiesAfter(
      blows.map((blow) => takeBlow(run, blow)),
      false,
    );
  };
}

export function climbCall(
  position: Position,
  unit: Unit,
  { work: id, manner }: Extract<ActionCall, { type: 'climb' }>,
): Deed | Refusal {
  const work = findWork(position, id);
  const facts = { unit: unit.id, work: id };
  if (!work) return refuse('no-such-work', facts);
  if (!(manner === 'stairs' ? walksWalls : isOnFoot)(position, unit)) return refuse('cannot-climb', facts);
  if (manner !== 'stairs' && !isWall(work)) return refuse('too-high', facts);
  if (manner === 'ladders' && !hasLadders(position, unit)) return refuse('no-ladders', facts);
  return (run) => {
    arrive(run, { unit, work, manner });
    return [];
  };
}
