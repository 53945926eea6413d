import type { Pose } from '../../geometry/point.ts';
import type { Space } from '../../geometry/space.ts';
import type { Named } from '../creature.ts';
import type { Coordinates, Edge } from '../scenario.ts';
import type { Piece } from '../terrain.ts';

export const LINE_KINDS = ['palisade', 'rampart', 'gate', 'ditch', 'bridge'] as const;
export const FORTIFICATION_KINDS = ['palisade', 'rampart', 'tower', 'gate', 'ditch', 'bridge'] as const;

export type FortificationKind = (typeof FORTIFICATION_KINDS)[number];

interface Built extends Named {
  readonly id: string;
  /** A player or a team; if absent, the defender that the victory condition names. */
  readonly owner?: string;
  /** Of each of its sections, in place of its kind's. */
  readonly hp?: number;
  readonly hardness?: number;
  /** What each of its sections has taken before the battle. */
  readonly damage?: number;
  /** What its first section has taken, its second and so on, where that is more than `damage`. */
  readonly sectionDamage?: readonly number[];
}

export interface Line extends Built {
  readonly kind: (typeof LINE_KINDS)[number];
  /** The ends of its centre line. A bridge's runs along its road. */
  readonly from: Coordinates;
  readonly to: Coordinates;
  /** The edge that its outer face looks toward; if absent, it looks away from the middle of the walls that it joins. */
  readonly outside?: Edge;
  /** A gate that starts open to everybody. */
  readonly open?: boolean;
}

export interface Tower extends Built {
  readonly kind: 'tower';
  readonly at: Coordinates;
}

/** A fortification as a scenario draws it. */
export type Fortification = Line | Tower;

export interface Build {
  readonly hp: number;
  readonly hardness: number;
  /** In inches, across its line. */
  readonly depth: number;
  /** It hides what is lower. 0 for what lies on the ground. */
  readonly height: number;
}

export const BUILDS: Readonly<Record<FortificationKind, Build>> = {
  palisade: { hp: 80, hardness: 5, depth: 3, height: 1 },
  rampart: { hp: 120, hardness: 15, depth: 3, height: 1 },
  tower: { hp: 200, hardness: 15, depth: 6, height: 2 },
  gate: { hp: 60, hardness: 12, depth: 3, height: 1 },
  ditch: { hp: 12, hardness: 0, depth: 2, height: 0 },
  bridge: { hp: 80, hardness: 10, depth: 6, height: 0 },
};

/** The least length of a section of a longer line: a breach lets a tray through. */
export const SECTION = 6;
export const MOST_SECTIONS = 200;

/** One section of a fortification: what stands, is battered and falls as one. */
export interface Work {
  /** Its fortification's id, with `-1`, `-2`… if that has several sections. */
  readonly id: string;
  readonly kind: FortificationKind;
  readonly drawn: Fortification;
  /** The side that owns it, if any does. */
  readonly side: string | undefined;
  /** Its front is its outer face. */
  readonly space: Space;
  readonly hp: number;
  readonly hardness: number;
  readonly fallen: boolean;
  /** A gate that stands open to everybody. */
  readonly open: boolean;
  /** What it had taken before the battle. @internal */
  readonly scars: number;
  /** @internal */
  readonly height: number;
  /** All the ground that it covers. @internal */
  readonly body: Piece;
  /** Whoever is behind all of these outer faces is inside it. @internal */
  readonly faces: readonly Pose[];
  /** Strips along its outside, which keep those within from stepping off. @internal */
  readonly parapets: readonly Piece[];
}

/** A palisade or a rampart: what ladders reach the top of. */
export function isWall({ kind }: Pick<Work, 'kind'>): boolean {
  return kind === 'palisade' || kind === 'rampart';
}

/** Whether troops can stand on it. */
export function hasWalk(work: Work): boolean {
  return !work.fallen && (isWall(work) || work.kind === 'tower');
}

/** Whether it blocks movement and sight. */
export function isBarrier(work: Work): boolean {
  return work.height > 0 && !work.fallen && !work.open;
}
