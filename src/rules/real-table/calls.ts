import type { EventOf, SaveCause } from '../events.ts';
import type { MeleeFacts } from '../melee.ts';
import type { MoraleFacts } from '../morale.ts';
import type { Position } from '../position.ts';
import type { Formation, Leads } from '../scenario.ts';
import type { ShotFacts } from '../shoot.ts';
import type { BatterFacts } from '../siege/batter.ts';

// At a real table the players measure, and call out the facts that geometry would give.

export interface Blow {
  readonly unit: string;
  readonly facts: MeleeFacts;
}

export interface Under {
  readonly unit: string;
  readonly troops: number;
  readonly commander: boolean;
}

/** `blast` is any power that covers ground, a hex and fog too; `heal` is any that aids a friend. */
export type PowerCall = { readonly power: number } & (
  | { readonly type: 'blast'; readonly under: readonly Under[]; readonly works?: readonly string[] }
  | { readonly type: 'heal'; readonly target: string; readonly commander: boolean }
  | { readonly type: 'bolt'; readonly target: string; readonly facts: ShotFacts }
);

/** A unit's activation. */
export type ActionCall = { readonly unit: string } & (
  | { readonly type: 'move'; readonly parting: readonly Blow[] }
  /** `bracedFiles` are those of a braced target that touch its charger; none if it was already engaged. */
  | { readonly type: 'melee'; readonly target: string; readonly facts: MeleeFacts; readonly bracedFiles?: number }
  | { readonly type: 'shoot'; readonly target: string; readonly facts: ShotFacts }
  | PowerCall
  | { readonly type: 'climb'; readonly work: string; readonly manner: EventOf<'climbed'>['manner'] }
  /** `on` are the units that stand on the section. */
  | { readonly type: 'batter'; readonly work: string; readonly facts: BatterFacts; readonly on: readonly string[] }
  | { readonly type: 'regroup'; readonly engaged: boolean; readonly inCommand: boolean }
  | { readonly type: 'join'; readonly target: string; readonly leads: Leads }
  | { readonly type: 'leave' }
);

/** Something that the players must settle before play goes on. */
export type Duty =
  | { readonly type: 'round' }
  /** `flanked` is a first guess, from the blow that caused it. */
  | { readonly type: 'save'; readonly unit: string; readonly cause: SaveCause; readonly flanked: boolean }
  | { readonly type: 'flee'; readonly unit: string; readonly first: boolean }
  | { readonly type: 'panic'; readonly unit: string }
  | { readonly type: 'round-end' };

/** The answer to the first duty. */
export type DutyCall =
  | { readonly type: 'round' }
  | { readonly type: 'save'; readonly facts: MoraleFacts }
  | { readonly type: 'flee'; readonly end: 'on-table' | 'off-table' | 'trapped' }
  | { readonly type: 'panic'; readonly friends: readonly string[] }
  /** The side that holds each marker. */
  | { readonly type: 'round-end'; readonly holders: readonly (string | undefined)[] };

export type Call =
  | ActionCall
  | DutyCall
  | { readonly type: 'endTurn' }
  | { readonly type: 'concede'; readonly player: string }
  /** A unit has ended its action beside a hero who is down. */
  | { readonly type: 'carry'; readonly unit: string; readonly hero: string }
  /** A unit's formation, chosen before it first takes part in a round. */
  | { readonly type: 'form'; readonly unit: string; readonly formation: Formation };

/** A battle with no positions: every unit's pose is the same, and means nothing. */
export interface Sheet {
  readonly position: Position;
  readonly duties: readonly Duty[];
  /** The units that have saved in this activation. */
  readonly saved: readonly string[];
}
