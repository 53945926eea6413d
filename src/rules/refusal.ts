import type { Point } from '../geometry/point.ts';
import type { RuleName } from './names.ts';
import type { Piece } from './terrain.ts';

/** Every reason for which the rules refuse an order or a scenario, and the rule that it cites. */
export const REASONS = {
  'table-size': 'table',
  'table-too-deep': 'table',
  'too-many-seats': 'deployment-zone',
  'zone-off-table': 'deployment-zone',
  'zones-too-near': 'deployment-zone',
  'army-does-not-fit': 'deployment-zone',
  'outside-zone': 'deployment-zone',
  'still-deploying': 'deploy',
  'already-deployed': 'deploy',
  'must-deploy': 'deploy',
  'still-fits': 'deploy',
  'not-due': 'reinforcements',
  'off-edge': 'reinforcements',
  'must-arrive': 'reinforcements',
  'arrives-and-placed': 'reinforcements',
  'polygon-crosses-itself': 'terrain',
  'polygon-has-no-area': 'terrain',
  'mixed-layout': 'one-creature',
  'too-many-places': 'fits-tray',
  'too-many-files': 'fits-tray',
  'too-many-rows': 'fits-tray',
  'too-big-to-form': 'fits-tray',
  'short-rank': 'full-rank',
  'off-leading-edge': 'leading-edge',
  'layout-has-holes': 'close-order',
  'layout-count': 'close-order',
  'layout-off-centre': 'close-order',
  'cannot-start-alone': 'lone',
  'outside-front-arc': 'front-arc',
  'off-table': 'clear-space',
  'on-unit': 'clear-space',
  'on-terrain': 'clear-space',
  'too-near-enemy': 'keep-away',
  'battle-over': 'round-end',
  'not-your-turn': 'turn-order',
  'already-activated': 'once-a-round',
  'no-such-unit': 'actions',
  'no-such-player': 'actions',
  'not-on-table': 'actions',
  'not-an-enemy': 'actions',
  'not-a-friend': 'actions',
  'id-taken': 'actions',
  'too-far': 'allowance',
  'too-far-out-of-command': 'allowance',
  'formed-steps': 'steps',
  'unformed-steps': 'steps',
  'bad-step': 'steps',
  'too-many-steps': 'steps',
  'path-off-table': 'clear-path',
  'path-through-unit': 'clear-path',
  'path-through-terrain': 'clear-path',
  'engaged-cannot': 'break-off',
  'engaged-elsewhere': 'break-off',
  'offset-too-far': 'contact',
  'no-room': 'contact',
  'lane-through-unit': 'contact',
  'lane-through-terrain': 'contact',
  'too-far-to-close': 'close',
  'charge-disordered': 'charge',
  'charge-too-soon': 'charge',
  'charge-too-near': 'charge',
  'charge-too-far': 'charge',
  'charge-difficult': 'charge',
  'no-melee-attack': 'melee',
  'not-in-sight': 'sight',
  'too-far-to-see': 'weather',
  'no-ranged-attack': 'shoot',
  'shoot-engaged': 'shoot',
  'out-of-range': 'shoot',
  'no-volleys': 'shoot',
  'wounds-too-many': 'casualties',
  'no-such-power': 'power',
  'no-uses': 'power',
  'no-aim': 'power',
  'no-target': 'power',
  recharging: 'power',
  aloft: 'aloft',
  helpless: 'conditions',
  'power-out-of-range': 'power',
  'power-no-line': 'power',
  'not-a-commander': 'commander',
  'commander-too-large': 'commander',
  'no-commander': 'commander',
  'no-duel': 'exposed',
  'not-a-lone-commander': 'join',
  'has-commander': 'join',
  'no-free-place': 'join',
  'join-unsettled': 'join',
  'no-room-to-grow': 'join',
  'leave-breaks-rank': 'leave',
  'leave-too-soon': 'leave',
  'leave-too-far': 'leave',
  routed: 'rout',
  'turn-engages': 'regroup',
  'cannot-turn': 'regroup',
  'no-enemy-there': 'regroup',
  reloading: 'reload',
  'flyers-unformed': 'flight',
  'no-such-work': 'fortifications',
  'work-id-taken': 'fortifications',
  'work-off-table': 'fortifications',
  'line-too-short': 'fortifications',
  'too-many-sections': 'fortifications',
  'work-covered': 'fortifications',
  'owner-unknown': 'fortifications',
  'gate-outside-wall': 'fortifications',
  'only-gates-open': 'fortifications',
  'bridge-too-short': 'fortifications',
  'over-the-parapet': 'battlements',
  'cannot-climb': 'battlements',
  'nothing-to-climb': 'battlements',
  'no-room-on-wall': 'battlements',
  'no-ladders': 'ladders',
  'too-high': 'ladders',
  'wall-guarded': 'ladders',
  'not-at-foot': 'ladders',
  'work-fallen': 'batter',
  'work-behind': 'batter',
  'too-hard': 'batter',
  'bridge-in-use': 'batter',
  'inside-least-range': 'war-machines',
  unloaded: 'war-machines',
  'machine-cannot-charge': 'machine',
  'one-side': 'victory',
  'names-nobody': 'victory',
  'marker-off-table': 'victory',
  'already-out': 'victory',
} as const satisfies Record<string, RuleName>;

export type Reason = keyof typeof REASONS;

export interface Facts {
  /** The unit that was ordered, or is at fault. */
  readonly unit?: string;
  /** Its target, or the unit in its way. */
  readonly other?: string;
  readonly player?: string;
  /** The terrain piece at fault, by its place in the scenario's list. */
  readonly piece?: number;
  /** The fortification at fault, or its section. */
  readonly work?: string;
  /** What was measured or counted, and what the rule allows. */
  readonly actual?: number;
  readonly limit?: number;
  /** The space, path or lane that was refused, for a table to draw. */
  readonly shape?: readonly Point[];
}

/** Names a piece of terrain, or the work that it is part of. */
export function pieceFacts({ index, work }: Piece): Facts {
  return work === undefined ? { piece: index } : { work };
}

/** Why not, as a value. The words come from `language/`. */
export interface Refusal extends Facts {
  readonly rule: RuleName;
  readonly reason: Reason;
}

export function refuse(reason: Reason, facts?: Facts): Refusal {
  return Object.assign({ rule: REASONS[reason], reason }, facts);
}

export function isRefusal(value: object): value is Refusal {
  return (value as Partial<Refusal>).reason !== undefined;
}
