import { facingToward } from '../geometry/point.ts';
import { poseOf } from '../geometry/space.ts';
import { turnBetween } from '../geometry/trigonometry.ts';
import { judgeAction, type Plan } from '../rules/actions.ts';
import { firstSpot, packArmy, unitsToPlace } from '../rules/deployment.ts';
import type { Action, AttackOrder, ChargeOrder, Order, Step } from '../rules/orders.ts';
import { isEnemy, type Position, type Unit } from '../rules/position.ts';
import { isRefusal, type Reason, type Refusal } from '../rules/refusal.ts';

/** An action with its plan if it is legal, or else its refusal. */
export type Option =
  | { readonly order: Action; readonly plan: Plan; readonly refusal?: undefined }
  | { readonly order: Action; readonly plan?: undefined; readonly refusal: Refusal };

/** What a unit can do to one enemy. */
export interface TargetOptions {
  readonly target: string;
  readonly charge: Option;
  readonly attack: Option;
  readonly shoot: Option;
}

export function optionFor(position: Position, order: Action): Option {
  const judged = judgeAction(position, order);
  return isRefusal(judged) ? { order, refusal: judged } : { order, plan: judged };
}

/** The order as given or, if its refusal is of a kind that a variant may get around, the first legal variant. */
function orVariant(position: Position, order: Action, reasons: readonly Reason[], variants: () => Action[]): Option {
  const plain = optionFor(position, order);
  if (!plain.refusal || !reasons.includes(plain.refusal.reason)) return plain;
  for (const variant of variants()) {
    const option = optionFor(position, variant);
    if (option.plan) return option;
  }
  return plain;
}

const LANE_REASONS: readonly Reason[] = ['lane-through-unit', 'lane-through-terrain', 'charge-difficult'];
const OFFSETS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4].flatMap((inches) => [inches, -inches]);

/** A charge or an attack, moved along the target's side if that clears its lane. */
export function contactOption(position: Position, order: ChargeOrder | AttackOrder): Option {
  return orVariant(position, order, LANE_REASONS, () => OFFSETS.map((offset) => ({ ...order, offset })));
}

/** Ever larger wheels toward a target that is outside the front arc. */
function wheelsToward(unit: Unit, target: Unit): Step[][] {
  const sign = Math.sign(turnBetween(unit.space.facing, facingToward(unit.space, target.space.centre)));
  return [5, 10, 20, 30, 45, 60].map((degrees) => [{ wheel: sign * degrees }]);
}

/** For each enemy on the table, whoever's turn it is. Without `steps`, a small wheel is added where that is all that is missing. */
export function optionsOf(position: Position, unit: Unit, steps: readonly Step[] = []): TargetOptions[] {
  return position.units
    .filter((other) => isEnemy(unit, other))
    .map((other): TargetOptions => {
      const pair = { unit: unit.id, target: other.id };
      const stepping = steps.length > 0 ? { ...pair, steps } : pair;
      const turning = (type: 'attack' | 'shoot'): Option =>
        orVariant(position, { type, ...stepping }, steps.length > 0 ? [] : ['outside-front-arc'], () =>
          wheelsToward(unit, other).map((wheel) => ({ type, ...pair, steps: wheel })),
        );
      const attack = contactOption(position, { type: 'attack', ...stepping });
      return {
        target: other.id,
        charge: contactOption(position, { type: 'charge', ...pair }),
        attack: attack.refusal?.reason === 'outside-front-arc' ? turning('attack') : attack,
        shoot: turning('shoot'),
      };
    });
}

/** An order that is always legal for the player to act. Given again and again, it always finishes a deployment. */
export function fallbackOrder(position: Position): Order {
  const { stage, toAct } = position;
  if (stage === 'activation' || toAct === null) return { type: 'endTurn' };
  const [packed] = (stage === 'deployment' && packArmy(position, toAct)) || [];
  if (packed) return packed;
  const spots = unitsToPlace(position, toAct).map((unit) => ({ unit: unit.id, spot: firstSpot(position, unit) }));
  const [first] = spots;
  return first?.spot && spots.every(({ spot }) => spot)
    ? { type: 'deploy', unit: first.unit, at: poseOf(first.spot) }
    : { type: 'takeUp' };
}
