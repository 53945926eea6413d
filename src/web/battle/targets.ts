import { facingToward } from '../../geometry/point.ts';
import { gap } from '../../geometry/space.ts';
import type { Plan } from '../../rules/actions.ts';
import type { Power } from '../../rules/creature.ts';
import { carriedBy } from '../../rules/down.ts';
import { areEngaged, isEngaged } from '../../rules/engaged.ts';
import { chargeReach } from '../../rules/fight.ts';
import { isEnemy, type Position, type Unit, unitOf } from '../../rules/position.ts';
import { powersOf } from '../../rules/power.ts';
import { isRefusal, type Refusal } from '../../rules/refusal.ts';
import { longestRange, readyWeapon } from '../../rules/shoot.ts';
import { sightOf } from '../../rules/sight.ts';
import { actionAllowance } from '../../rules/steps.ts';
import { isLoneCommander } from '../../rules/tray.ts';
import { contactOption, optionFor } from '../../tactics/options.ts';
import { type Draft, ghostOf, judge, type Strike, stepsOf } from './drafts.ts';

export interface Choice {
  readonly draft: Strike;
  readonly verdict: Plan | Refusal;
}

/** The furthest that a unit or its commander can still shoot; 0 if neither can. */
export function shootingRange({ rules }: Position, unit: Unit): number {
  const weapons = [unit, unit.commander?.leads === 'front' ? unit.commander : null].map(
    (each) => each && readyWeapon(each),
  );
  return Math.min(sightOf(unit), Math.max(...weapons.map((weapon) => (weapon ? longestRange(weapon, rules) : 0))));
}

/** The ways of striking an enemy after a draft's steps, the likeliest first. */
function strikesAt(position: Position, draft: Draft, enemy: Unit): Strike[] {
  const unit = unitOf(position, draft.unit);
  const base = { unit: unit.id, target: enemy.id };
  if (isEngaged(position, unit)) return [{ type: 'attack', ...base }];
  const steps = stepsOf(draft);
  const melee: Strike[] = [
    { type: 'charge', ...base },
    { type: 'attack', ...base, steps },
  ];
  // A charge takes no steps, so after some it is only what is left if they lead to no attack.
  if (steps.length > 0) melee.reverse();
  const shot: Strike = { type: 'shoot', ...base, steps };
  const { ranged } = unit.creature;
  if (ranged && !ranged.thrown) return [shot, ...melee];
  return ranged || shootingRange(position, unit) > 0 ? [...melee, shot] : melee;
}

function choiceOf(position: Position, strike: Strike): Choice {
  const { order, plan, refusal } =
    strike.type === 'shoot' ? optionFor(position, strike) : contactOption(position, strike);
  return { draft: order as Strike, verdict: plan ?? refusal };
}

/** Each of those ways, legal or not. */
export function choicesAgainst(position: Position, draft: Draft, enemy: Unit): Choice[] {
  return strikesAt(position, draft, enemy).map((strike) => choiceOf(position, strike));
}

function isLegal({ verdict }: Choice): boolean {
  return !isRefusal(verdict);
}

/** The best legal strike or, if there is none, the one whose refusal says most. */
export function strikeAt(position: Position, draft: Draft, enemy: Unit): Draft {
  const choices = choicesAgainst(position, draft, enemy);
  const telling = ({ verdict }: Choice): boolean =>
    isRefusal(verdict) && !['charge-too-near', 'charge-disordered'].includes(verdict.reason);
  return (choices.find(isLegal) ?? choices.find(telling))?.draft ?? draft;
}

/** The power that a draft would use. */
export function powerIn(position: Position, draft: Draft): Power | undefined {
  return draft.type === 'power' ? powersOf(unitOf(position, draft.unit))[Number(draft.power)]?.power : undefined;
}

export function isHealing(position: Position, draft: Draft): boolean {
  return powerIn(position, draft)?.kind === 'heal';
}

/** Those of its troops or of its commander, whichever has more. */
export function worstWounds({ wounds, commander }: Unit): number {
  return Math.max(wounds, commander?.wounds ?? 0);
}

/** The draft as it would be if a unit were picked: a strike, a power's aim or a joining. Undefined if it has no use for it. */
export function aimedAt(position: Position, draft: Draft, other: Unit): Draft | undefined {
  if (draft.type === 'deploy' || other.status !== 'active') return undefined;
  const unit = unitOf(position, draft.unit);
  const base = { unit: unit.id, steps: stepsOf(draft), target: other.id };
  if (draft.type === 'power') {
    const commander = isHealing(position, draft) && (other.commander?.wounds ?? 0) > other.wounds;
    return { type: 'power', power: draft.power, ...base, ...(commander && { commander }) };
  }
  if (draft.type === 'regroup' && isEnemy(unit, other) && !isEngaged(position, unit)) {
    return { ...draft, facing: facingToward(unit.space.centre, other.space.centre) };
  }
  if (draft.type === 'join' && other.side === unit.side && other.id !== unit.id) return { ...draft, ...base };
  return isEnemy(unit, other) && unit.morale !== 'routed' ? strikeAt(position, draft, other) : undefined;
}

export interface Target {
  readonly unit: Unit;
  readonly gap: number;
  /** Legal. */
  readonly draft: Draft;
}

function nearestFirst(
  position: Position,
  draft: Draft,
  aim: (other: Unit, gap: number) => Draft | undefined,
): Target[] {
  const { space } = ghostOf(position, draft);
  const targets = position.units.flatMap((unit) => {
    const apart = unit.status === 'active' ? gap(space, unit.space) : Infinity;
    const aimed = apart < Infinity && aim(unit, apart);
    return aimed ? [{ unit, gap: apart, draft: aimed }] : [];
  });
  return targets.sort((a, b) => a.gap - b.gap);
}

/** All that a draft could legally be aimed at. */
export function targetsOf(position: Position, draft: Draft): Target[] {
  if (draft.type === 'deploy') return [];
  const unit = unitOf(position, draft.unit);
  const closing = Math.max(chargeReach(position, unit), actionAllowance(position, unit));
  const reach = Math.max(closing, shootingRange(position, unit));
  const engaged = isEngaged(position, unit);
  return nearestFirst(position, draft, (other, fromGhost) => {
    const apart = stepsOf(draft).length > 0 ? Math.min(fromGhost, gap(unit.space, other.space)) : fromGhost;
    if (draft.type === 'power') {
      const aimed = aimedAt(position, draft, other);
      const verdict = aimed && judge(position, aimed);
      if (!verdict || isRefusal(verdict)) return undefined;
      if (verdict.type === 'boon') return aimed;
      if (verdict.type === 'hex' && !verdict.caught.some((each) => each.unit === other)) return undefined;
      return (
        verdict.type === 'heal'
          ? worstWounds(other) > 0 || carriedBy(position, other.id).length > 0
          : isEnemy(unit, other)
      )
        ? aimed
        : undefined;
    }
    if (!isEnemy(unit, other) || (engaged ? !areEngaged(position, unit, other) : apart > reach + 1)) return undefined;
    // This runs for every enemy at each move of a drag, so it judges no more than it must.
    for (const strike of strikesAt(position, draft, other)) {
      if (strike.type !== 'shoot' && apart > closing + 1) continue;
      const choice = choiceOf(position, strike);
      if (isLegal(choice)) return choice.draft;
    }
    return undefined;
  });
}

/** The units that a lone commander could join. */
export function hostsOf(position: Position, draft: Draft): Target[] {
  if (draft.type === 'deploy' || !isLoneCommander(unitOf(position, draft.unit))) return [];
  const order = { type: 'join', unit: draft.unit, steps: stepsOf(draft) } as const;
  return nearestFirst(position, draft, (other) => {
    const join = { ...order, target: other.id };
    return isRefusal(judge(position, join)) ? undefined : join;
  });
}
