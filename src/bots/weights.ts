/** How a bot trades one thing against another. Worth is in army points, and these are shares of it. */
export interface Weights {
  /** What disorder and rout count for, beside casualties. */
  readonly morale: number;
  /** What a volley counts for, beside a blow that does as much. */
  readonly shooting: number;
  /** The further rounds that a melee is expected to last. */
  readonly lasting: number;
  /** How much an enemy's best reply counts, if it has yet to act this round. */
  readonly replyNow: number;
  /** The same, if it has acted. */
  readonly replyLater: number;
  /** How much the other enemies' replies count, beside the worst. */
  readonly ganging: number;
  /** How much the unit's own next attack counts. */
  readonly promise: number;
  /** Each round nearer to an enemy, as a share of a round's fighting against it. */
  readonly progress: number;
  /** The rounds that each inch costs, of going aside to pass a friend in melee. */
  readonly queueing: number;
  /** How much the friends' shots and charges that it blocks count. */
  readonly hindrance: number;
  /** Being in command, as a share of the unit's points. */
  readonly command: number;
  /** Having a friend on each hand, as a share of the unit's points. */
  readonly support: number;
  /** The benefit of the doubt for the sergeant's order, as a share of the unit's points. */
  readonly drill: number;
  /** What getting out of harm's way adds to a unit's claim to act first. */
  readonly relief: number;
  /** How much of a blow in a melee that is already joined would be lost by waiting. */
  readonly haste: number;
  /** Within how many times its own move and charge of the enemy a unit's marches are weighed at all. */
  readonly touch: number;
}

export const CAPTAINS_WEIGHTS: Weights = {
  morale: 1,
  shooting: 1,
  lasting: 1,
  replyNow: 0.9,
  replyLater: 0.6,
  ganging: 0.6,
  promise: 0.4,
  progress: 0.3,
  queueing: 0.7,
  hindrance: 1,
  command: 0.01,
  support: 0.01,
  drill: 0.01,
  relief: 0.7,
  haste: 0.6,
  touch: 1,
};
