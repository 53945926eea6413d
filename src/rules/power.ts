import type { Caught, Template } from './blast.ts';
import type { AreaPower, Blast, Boon, Fog, Heal, Hex, Power } from './creature.ts';
import type { EventOf, Who } from './events.ts';
import { fighterOf } from './fighter.ts';
import { type Fighter, type Troops, type Unit, unitOf } from './position.ts';
import { type Refusal, refuse } from './refusal.ts';
import { emit, type Run } from './run.ts';
import type { Walk } from './steps.ts';
import { isLone, troopsInRow } from './tray.ts';

// Which powers a unit has, and how often. `aim.ts` judges their use, and `casting.ts` carries it out.

/** A power that a unit can call on. */
export interface HeldPower {
  readonly who: Who;
  readonly user: Fighter;
  /** Its place among the unit's powers, by which an order names it. */
  readonly index: number;
  /** Its place in its creature's list, by which an event names it. */
  readonly own: number;
  readonly power: Power;
  /** Infinity for a power used at will. */
  readonly usesLeft: number;
  /** How many figures use it together. */
  readonly casters: number;
}

export interface PowerPlanBase {
  readonly unit: Unit;
  readonly walk: Walk;
  readonly held: HeldPower;
}

interface AreaPlan<P extends AreaPower> extends PowerPlanBase {
  readonly template: Template<P>;
  /** The unit that it is aimed at, unless it is aimed at a point. */
  readonly target: Unit | undefined;
}

export interface BlastPlan extends AreaPlan<Blast> {
  readonly type: 'blast';
  readonly caught: readonly Caught[];
}

export interface HexPlan extends AreaPlan<Hex> {
  readonly type: 'hex';
  /** Only the enemies that it could take hold of. */
  readonly caught: readonly Caught[];
}

export interface FogPlan extends AreaPlan<Fog> {
  readonly type: 'fog';
}

export interface HealPlan extends PowerPlanBase {
  readonly type: 'heal';
  readonly power: Heal;
  readonly target: Unit;
  readonly patient: Who;
}

export interface BoonPlan extends PowerPlanBase {
  readonly type: 'boon';
  readonly power: Boon;
  readonly target: Unit;
}

export type PowerPlan = BlastPlan | HexPlan | FogPlan | HealPlan | BoonPlan;

const RECHARGE_DIE = 6;

/** The uses left of one of a creature's powers, when it has each use `rows` times over. */
function usesLeftOf(powers: readonly Power[], own: number, used: readonly number[], rows = 1): number {
  const { uses, level } = powers[own] as Power;
  if (uses === undefined) return Infinity;
  let spent = 0;
  for (let other = 0; other < powers.length; other++)
    if (other === own || (level !== undefined && powers[other]?.level === level)) spent += used[other] ?? 0;
  return Math.max(0, uses * rows - spent);
}

/** How many of its troops use their powers at once. */
function castersIn(troops: Troops): number {
  if (isLone(troops)) return 1;
  let casters = 0;
  for (let row = 0; row < troops.effects.rowsThatCast; row++) casters += troopsInRow(troops, row);
  return casters;
}

/** The rows take turns, so a unit has each use once for each time that its casters go into its troops. */
function turnsAtCasting(troops: Troops): number {
  return Math.max(1, Math.floor(troops.figures / Math.max(1, troops.files * troops.effects.rowsThatCast)));
}

/** Its commander's powers, and then its troops'. */
export function powersOf(troops: Troops): HeldPower[] {
  const all: HeldPower[] = [];
  const add = (who: Who, user: Fighter, powers: readonly Power[], casters: number, turns: number): void => {
    for (const [own, power] of (casters > 0 ? powers : []).entries()) {
      const usesLeft = usesLeftOf(powers, own, user.powersUsed, turns);
      all.push({ who, user, index: all.length, own, power, usesLeft, casters });
    }
  };
  const { commander, creature } = troops;
  if (commander?.creature.powers) add('commander', commander, commander.creature.powers, 1, 1);
  if (creature.powers) add('troops', troops, creature.powers, castersIn(troops), turnsAtCasting(troops));
  return all;
}

/** The power that an event names. */
export function powerUsed(troops: Troops, event: { readonly who: Who; readonly power: number }): Power | undefined {
  return fighterOf(troops, event.who).creature.powers?.[event.power];
}

export function usesRefusal(unit: Troops, { power, usesLeft }: HeldPower): Refusal | undefined {
  if (usesLeft > 0) return undefined;
  return power.recharge
    ? refuse('recharging', { unit: unit.id, limit: power.recharge })
    : refuse('no-uses', { unit: unit.id, limit: power.uses });
}

/** An engaged unit has no room for a bolt or a blast, unless it is a breath. */
export function worksInMelee(power: Power): boolean {
  return !('damage' in power) || power.recharge !== undefined;
}

function countUse(run: Run, unit: string, { who, own }: HeldPower, user: Fighter, change: number): void {
  const powersUsed = user.powersUsed.map((used, each) => (each === own ? used + change : used));
  emit(run, { type: 'spent', unit, who, volleysShot: user.volleysShot, powersUsed });
}

export function spend(run: Run, unit: string, held: HeldPower): void {
  if (held.power.uses !== undefined) countUse(run, unit, held, held.user, 1);
}

/** As a round begins, rolls for each of a unit's spent powers that can recharge. */
export function recharge(run: Run, unit: Unit): void {
  if (!unit.creature.powers && !unit.commander?.creature.powers) return;
  for (const held of powersOf(unit)) {
    const { who, own, power, user } = held;
    if (!power.recharge || !user.powersUsed[own]) continue;
    const die = run.dice.roll(RECHARGE_DIE, 'recharge', unit.id);
    const ready = die.face >= power.recharge;
    emit(run, { type: 'recharge', unit: unit.id, who, power: own, die, ready });
    // An earlier power of the same creature may just have recharged.
    if (ready) countUse(run, unit.id, held, fighterOf(unitOf(run.position, unit.id), who), -1);
  }
}

/** Takes wounds off a unit or its commander. It brings no figure back. */
export function mending(target: Troops, who: Who, most: number, cause: EventOf<'mended'>['cause']): EventOf<'mended'> {
  const { wounds } = fighterOf(target, who);
  const amount = Math.max(0, Math.min(wounds, most));
  return { type: 'mended', unit: target.id, who, cause, amount, wounds: wounds - amount };
}
