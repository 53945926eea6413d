import { clamp, poseAt, shifted } from '../geometry/point.ts';
import {
  extentAlong,
  movedTo,
  poseOf,
  type Side,
  type Space,
  sideLength,
  sidePose,
  spaceAt,
} from '../geometry/space.ts';
import { cos, sin } from '../geometry/trigonometry.ts';
import type { Harm } from './attack-roll.ts';
import { isClear, nearestClearSpot } from './clear-space.ts';
import { mostOffset } from './contact.ts';
import { markIfDown } from './down.ts';
import { areEngaged, engagedSide, engagedWith } from './engaged.ts';
import { type Commander, type Position, type Unit, unitAt, unitOf } from './position.ts';
import { emit, emitMove, type Run } from './run.ts';
import { centreOfPlace, commanderPlace, footprintOf, placeSize, rankLength } from './tray.ts';
import { afterHarm } from './wounds.ts';

/** Gives a unit the space of the places that it now has. Its front stays where it is. */
export function reform(run: Run, unit: Unit): void {
  const { width, depth } = footprintOf(unit, run.position.rules);
  const { space, formation } = unitOf(run.position, unit.id);
  if (width !== space.width || depth !== space.depth || formation !== unit.formation) {
    emit(run, { type: 'reformed', unit: unit.id, formation: unit.formation, width, depth });
  }
}

/** The shortest slide that sets an enemy back against the same side of a space that shrank. */
function slidBack(position: Position, enemy: Space, shrunk: Space, side: Side): Space {
  const edge = sidePose(shrunk, side);
  const outX = sin(edge.facing);
  const outY = cos(edge.facing);
  const along = (enemy.centre.x - edge.x) * outY - (enemy.centre.y - edge.y) * outX;
  const most = mostOffset(position, 2 * extentAlong(enemy, outY, -outX), sideLength(shrunk, side));
  const centre = shifted(edge, clamp(along, -most, most), extentAlong(enemy, outX, outY));
  return movedTo(
    enemy,
    poseAt({ x: enemy.x + centre.x - enemy.centre.x, y: enemy.y + centre.y - enemy.centre.y }, enemy.facing),
  );
}

function closeUp(run: Run, before: Unit): void {
  const { position } = run;
  const after = unitOf(position, before.id);
  if (after.space === before.space) return;
  for (const enemy of engagedWith(position, before)) {
    const side = engagedSide(position, before, enemy);
    if (!side || areEngaged(position, after, enemy)) continue;
    const slid = unitAt(enemy, slidBack(position, enemy.space, after.space, side));
    const keepsItsMelees = engagedWith(position, enemy).every((other) => areEngaged(position, slid, other));
    if (keepsItsMelees && isClear(position, slid, slid.space)) emitMove(run, enemy.id, 'slide', slid.space);
  }
}

function goOnAlone(run: Run, before: Unit, commander: Commander): void {
  const { position } = run;
  const { size } = commander.creature;
  const place = placeSize(size, position.rules);
  const stood = centreOfPlace(before, commanderPlace(before), position.rules);
  const spot = nearestClearSpot(position, before, spaceAt(before.space, place, place), stood);
  if (spot) {
    const files = rankLength(size, position.rules);
    emit(run, {
      type: 'wentOnAlone',
      unit: before.id,
      commander: commander.id,
      at: poseOf(spot),
      files,
      width: place,
      depth: place,
    });
  } else {
    emit(run, {
      type: 'gone',
      unit: before.id,
      status: 'destroyed',
      cause: 'trapped',
      ...markIfDown(before, position.rules),
    });
  }
}

/** Takes an action's damage off a unit, and returns it as `afterHarm` does. */
export function takeCasualties(run: Run, before: Unit, harm: Harm, enemiesSlide: boolean): Unit {
  const after = afterHarm(before, harm, run.position.rules);
  const unit = before.id;
  if (before.commander && harm.commander > 0) {
    const wounds = after.commander?.wounds ?? before.commander.creature.hp;
    emit(run, {
      type: 'commanderHurt',
      unit,
      commander: before.commander.id,
      damage: harm.commander,
      wounds,
      slain: !after.commander,
      ...(!after.commander && markIfDown(before, run.position.rules)),
    });
  }
  if (harm.troops > 0) {
    const { figures, wounds, unbloodied } = after;
    emit(run, {
      type: 'casualties',
      unit,
      damage: harm.troops,
      lost: before.figures - figures,
      figures,
      wounds,
      unbloodied,
    });
  }
  if (after.figures > 0) {
    reform(run, after);
    if (enemiesSlide) closeUp(run, before);
  } else if (after.commander) goOnAlone(run, before, after.commander);
  else
    emit(run, {
      type: 'gone',
      unit,
      status: 'destroyed',
      cause: 'slain',
      ...markIfDown(unitOf(run.position, unit), run.position.rules),
    });
  return after;
}
