import type { Dice } from '../dice/dice.ts';
import { poseAt } from '../geometry/point.ts';
import { movedTo } from '../geometry/space.ts';
import { normalFacing } from '../geometry/trigonometry.ts';
import { takeCasualties } from './casualties.ts';
import { terrainRefusals } from './check.ts';
import { clearSpaceRefusal } from './clear-space.ts';
import type { BattleEvent } from './events.ts';
import type { Ruling } from './orders.ts';
import { findUnit, type Position, type Unit } from './position.ts';
import { mending } from './power.ts';
import { type Outcome, type Resolution, resolve } from './referee.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { goOn } from './round.ts';
import { emit } from './run.ts';
import { commanderIdOf } from './scenario.ts';
import { standingRefusal } from './siege/check.ts';
import { fortified } from './siege/ground.ts';
import { judgeWorkRuling } from './siege/ruling.ts';
import { judgeSingleCombat } from './single-combat.ts';
import { pointsLeft } from './strength.ts';
import { unitOnTable } from './target.ts';
import { terrainOf } from './terrain.ts';
import { unitFrom, unitRefusals } from './troops.ts';

type RulingOf<T extends Ruling['type']> = Extract<Ruling, { type: T }>;

function emitting(event: BattleEvent): Resolution {
  return (run) => emit(run, event);
}

function judgeAdd(
  position: Position,
  { player: id, unit: setup, creatures = {} }: RulingOf<'add'>,
): Resolution | Refusal {
  const player = position.players.find((each) => each.id === id);
  const side = position.sides.find((each) => each.id === player?.side);
  if (!player || !side) return refuse('no-such-player', { player: id });
  if (player.out) return refuse('already-out', { player: id });
  const ids = setup.commander ? [setup.id, commanderIdOf(setup)] : [setup.id];
  const taken = position.units.some((unit) =>
    ids.some((each) => [unit.id, unit.hero, unit.commander?.id].includes(each)),
  );
  if (taken) return refuse('id-taken', { unit: setup.id });
  const known = position.scenario.creatures;
  const fresh = Object.fromEntries(Object.entries(creatures).filter(([key]) => !Object.hasOwn(known, key)));
  const unit = unitFrom({ rules: position.rules, creatures: { ...known, ...fresh } }, { id, team: side.id }, setup);
  const refusal =
    unitRefusals(unit, position.rules)[0] ??
    standingRefusal(position, unit) ??
    clearSpaceRefusal(position, unit, unit.space);
  return (
    refusal ??
    emitting({
      type: 'added',
      player: id,
      setup,
      creatures: fresh,
      startingPoints: side.startingPoints + pointsLeft(unit, position.rules),
    })
  );
}

function judgeTerrain(position: Position, { terrain }: RulingOf<'terrain'>): Resolution | Refusal {
  const changed = { ...position, terrain: fortified(terrainOf(terrain), position.terrain.works) };
  const [refusal] = [
    ...terrainRefusals(terrain),
    ...position.units.flatMap(
      (unit) => (unit.status === 'active' && clearSpaceRefusal(changed, unit, unit.space)) || [],
    ),
  ];
  return refusal ?? emitting({ type: 'terrain', terrain });
}

function judgeRuling(position: Position, ruling: Ruling): Resolution | Refusal {
  if (ruling.type === 'add') return judgeAdd(position, ruling);
  if (ruling.type === 'singleCombat') return judgeSingleCombat(position, ruling);
  if (ruling.type === 'terrain') return judgeTerrain(position, ruling);
  if (ruling.type === 'work') return judgeWorkRuling(position, ruling);
  const waiting = ruling.type === 'remove' ? findUnit(position, ruling.unit) : undefined;
  const unit = waiting?.status === 'reserve' ? waiting : unitOnTable(position, ruling.unit);
  if (isRefusal(unit)) return unit;
  switch (ruling.type) {
    case 'remove':
      return emitting({ type: 'gone', unit: unit.id, status: 'fled', cause: 'ruling' });
    case 'morale':
      return emitting({ type: 'morale', unit: unit.id, morale: ruling.morale });
    case 'place': {
      const at = poseAt(ruling.at, normalFacing(Math.round(ruling.at.facing)));
      const placed: Unit = { ...unit, status: 'reserve', space: movedTo(unit.space, at) };
      const refusal = standingRefusal(position, placed) ?? clearSpaceRefusal(position, placed, placed.space);
      return refusal ?? emitting({ type: 'moved', unit: unit.id, gait: 'ruling', path: [at], cost: 0 });
    }
    default: {
      if (ruling.commander && !unit.commander) return refuse('no-commander', { unit: unit.id });
      const who = ruling.commander ? 'commander' : 'troops';
      if (ruling.type === 'heal') return emitting(mending(unit, who, ruling.amount, 'ruling'));
      return (run) => takeCasualties(run, unit, { troops: 0, commander: 0, [who]: ruling.amount }, true);
    }
  }
}

/** A ruling causes no save and no flight. The dice are for what follows if it ends the turn. */
export function giveRuling(position: Position, ruling: Ruling, dice: Dice): Outcome {
  const judged = position.stage === 'over' ? refuse('battle-over') : judgeRuling(position, ruling);
  if (typeof judged !== 'function') return { kind: 'refused', refusal: judged };
  const carryOut: Resolution = (run) => {
    emit(run, { type: 'ruling', ruling });
    judged(run);
    goOn(run, false);
  };
  return resolve(position, carryOut, dice);
}
