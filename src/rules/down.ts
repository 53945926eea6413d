import { TOLERANCE } from '../geometry/point.ts';
import { gapToPoint, poseOf, spaceAt } from '../geometry/space.ts';
import { nearestClearSpot } from './clear-space.ts';
import type { RuleNumbers } from './numbers.ts';
import { isNamed } from './person.ts';
import { type Fallen, type Fighter, type Position, type Troops, type Unit, unitOf } from './position.ts';
import { emit, type Run } from './run.ts';
import { placeSize, rankLength } from './tray.ts';

/** Whether a commander or lone figure is only down at 0 hit points. */
function goesDown(hero: Fighter | null, rules: RuleNumbers): boolean {
  return rules.carryRange > 0 && hero !== null && isNamed(hero);
}

/** For the event that destroys a unit: its mark, if the unit is a named hero or is led by one. */
export function markIfDown(troops: Troops, rules: RuleNumbers): { down?: true } {
  return goesDown(troops.commander ?? (troops.hero === null ? null : troops), rules) ? { down: true } : {};
}

export function carriedBy({ fallen }: Position, unit: string): Fallen[] {
  return fallen.filter(({ carrier }) => carrier === unit);
}

export function mayCarry(unit: Unit, fallen: Fallen): boolean {
  return (
    unit.status === 'active' && unit.morale !== 'routed' && unit.side === fallen.unit.side && fallen.carrier === null
  );
}

/** As its action ends, a unit takes up the friends who lie near it. */
export function takeUpFallen(run: Run, id: string): void {
  const { position } = run;
  for (const fallen of position.fallen) {
    const unit = unitOf(position, id);
    if (mayCarry(unit, fallen) && gapToPoint(unit.space, fallen.at) <= position.rules.carryRange + TOLERANCE)
      emit(run, { type: 'carried', unit: id, hero: fallen.hero });
  }
}

/** Sets the first hero that a unit carries back on their feet beside it. False if it carries none, or there is no room. */
export function revive(run: Run, id: string, healed: number): boolean {
  const { position } = run;
  const [fallen] = carriedBy(position, id);
  if (!fallen || healed <= 0) return false;
  const { size, hp } = fallen.unit.creature;
  const { space } = unitOf(position, id);
  const place = placeSize(size, position.rules);
  const spot = nearestClearSpot(position, fallen.unit, spaceAt(space, place, place), space.centre);
  if (!spot) return false;
  const placed = { at: poseOf(spot), files: rankLength(size, position.rules), width: place, depth: place };
  emit(run, { type: 'revived', unit: id, hero: fallen.hero, wounds: Math.max(0, hp - healed), ...placed });
  return true;
}

/** Whether a hero who is still down ends the battle among friends: carried, or lying on a field that they won. */
export function isRescued(position: Position, { carrier, unit }: Fallen): boolean {
  return carrier !== null || position.result?.winner === unit.side;
}
