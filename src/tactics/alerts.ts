import { mayBeWithin } from '../geometry/space.ts';
import { arcOf, eyeOf } from '../rules/arcs.ts';
import { engagedSide, engagedWith } from '../rules/engaged.ts';
import { chargeReach } from '../rules/fight.ts';
import { isEnemy, type Position, type Unit } from '../rules/position.ts';
import { contactOption } from './options.ts';
import { chargersOf } from './survey.ts';

/** Something about a unit that its player would want to decide in person. */
export interface Alert {
  readonly kind: 'routed' | 'flanked' | 'threatened' | 'charge';
  readonly unit: Unit;
  readonly enemy?: Unit;
}

/** A charge onto weapons that strike first is legal, but is nothing to offer. */
function hasOpening(position: Position, unit: Unit, enemy: Unit): boolean {
  if (!isEnemy(unit, enemy) || !mayBeWithin(unit.space, enemy.space, chargeReach(position, unit))) return false;
  const { plan } = contactOption(position, { type: 'charge', unit: unit.id, target: enemy.id });
  return plan?.type === 'fight' && !plan.bracing;
}

/** The most pressing first. */
export function alertsOf(position: Position, unit: Unit): Alert[] {
  if (unit.morale === 'routed') return [{ kind: 'routed', unit }];
  const hasFlanks = unit.formation === 'formed';
  const enemies = {
    flanked: hasFlanks && engagedWith(position, unit).find((enemy) => engagedSide(position, unit, enemy) !== 'front'),
    threatened: hasFlanks && chargersOf(position, unit).find((enemy) => arcOf(unit.space, eyeOf(enemy)) !== 'front'),
    charge: position.units.find((enemy) => hasOpening(position, unit, enemy)),
  };
  return (['flanked', 'threatened', 'charge'] as const).flatMap((kind) => {
    const enemy = enemies[kind];
    return enemy ? [{ kind, unit, enemy }] : [];
  });
}
