import type { Pose } from '../geometry/point.ts';
import { poseOf } from '../geometry/space.ts';
import type { Condition } from '../rules/conditions.ts';
import { engagedWith } from '../rules/engaged.ts';
import type { Footprint } from '../rules/events.ts';
import type { Ending, Position, Stage, Status, Unit } from '../rules/position.ts';
import type { Formation, Leads, Morale } from '../rules/scenario.ts';
import type { FortificationKind, Work } from '../rules/siege/fortification.ts';
import { hitPointsLeftIn } from '../rules/siege/ground.ts';
import { strengthOf } from '../rules/strength.ts';

export interface UnitState {
  readonly player: string;
  readonly creature: string;
  readonly status: Exclude<Status, 'attached'>;
  readonly figures: number;
  readonly wounds: number;
  readonly formation: Formation;
  readonly morale: Morale;
  /** Absent if it has none. */
  readonly conditions?: readonly Condition[];
  readonly activated: boolean;
  /** Null until it is deployed; once it is gone, where it last stood. */
  readonly at: Pose | null;
  readonly space: Footprint;
  readonly engaged: readonly string[];
  readonly commander: {
    readonly id: string;
    readonly creature: string;
    readonly leads: Leads;
    readonly wounds: number;
  } | null;
}

export interface WorkState {
  readonly kind: FortificationKind;
  readonly side: string | null;
  readonly hp: number;
  readonly open: boolean;
  readonly at: Pose;
  readonly space: Footprint;
}

/** A position as outside programs read it: plain JSON. */
export interface PositionSummary {
  readonly stage: Stage;
  readonly round: number;
  readonly phase: number;
  readonly phases: number;
  readonly order: readonly string[];
  readonly toAct: string | null;
  readonly over: boolean;
  /** A player, or a team. */
  readonly winner: string | null;
  readonly ending: Ending | null;
  readonly sides: Readonly<Record<string, { readonly strength: number; readonly score: number }>>;
  readonly units: Readonly<Record<string, UnitState>>;
  /** Each section of the fortifications, if there are any. `at` is the middle of its outer face, looking out. */
  readonly works?: Readonly<Record<string, WorkState>>;
}

function unitState(position: Position, unit: Unit, status: UnitState['status']): UnitState {
  const { player, figures, wounds, formation, morale, activated, space, commander } = unit;
  return {
    player,
    creature: unit.kind,
    status,
    figures,
    wounds,
    formation,
    morale,
    ...(unit.conditions.length > 0 && { conditions: unit.conditions.map(({ condition }) => condition) }),
    activated,
    at: status === 'reserve' ? null : poseOf(space),
    space: { width: space.width, depth: space.depth },
    engaged: status === 'active' ? engagedWith(position, unit).map(({ id }) => id) : [],
    commander: commander && {
      id: commander.id,
      creature: commander.kind,
      leads: commander.leads,
      wounds: commander.wounds,
    },
  };
}

function workState(position: Position, work: Work): WorkState {
  const { kind, side = null, open, space } = work;
  const hp = hitPointsLeftIn(position, work);
  return { kind, side, hp, open, at: poseOf(space), space: { width: space.width, depth: space.depth } };
}

export function summaryOf(position: Position): PositionSummary {
  const { stage, round, phase, phases, order, toAct, result } = position;
  const units = position.units.flatMap((unit) =>
    unit.status === 'attached' ? [] : [[unit.id, unitState(position, unit, unit.status)] as const],
  );
  const works = position.terrain.works.map((work) => [work.id, workState(position, work)] as const);
  return {
    stage,
    round,
    phase,
    phases,
    order,
    toAct,
    over: result !== null,
    winner: result?.winner ?? null,
    ending: result?.ending ?? null,
    sides: Object.fromEntries(
      position.sides.map((side) => [side.id, { strength: strengthOf(position, side), score: side.score }]),
    ),
    units: Object.fromEntries(units),
    ...(works.length > 0 && { works: Object.fromEntries(works) }),
  };
}
