/** How the captain and the general trade one thing against another. Worth is in army points; these are shares of it. */
export const WEIGHTS = {
  /** What is left of a unit's worth when it is disordered, and when it is routed. */
  disordered: 0.8,
  routed: 0.2,
  /** A rout is worth this much more, for the panic that it spreads. */
  panic: 1.1,
  /** The further rounds that a melee is expected to last. */
  lasting: 1,
  /** How much an enemy's best reply counts, if it has yet to act this round and if it has acted. */
  replyNow: 0.9,
  replyLater: 0.6,
  /** How much the unit's own next attack counts. */
  promise: 0.4,
  /** Each round nearer to an enemy, as a share of a round's fighting against it. */
  progress: 0.3,
  /** The rounds that each inch costs, of going aside to pass a friend in melee. */
  queueing: 0.7,
  /** Being in command, as a share of the unit's points. */
  command: 0.01,
  /** The benefit of the doubt for the sergeant's order, as a share of the unit's points. */
  drill: 0.01,
  /** The same, when that order is to go round an obstacle. */
  roundabout: 0.08,
  /** What getting out of harm's way adds to a unit's claim to act first. */
  relief: 0.7,
  /** For the general: how much the captain's rating counts beside the lines that it has played. */
  trust: 0.5,
  /** An order that the captain rates this share of the army below its best is not tried. */
  hopeless: 0.05,
  /** Winning, as a share of the army. */
  victory: 0.25,
  /** How much less the next round counts than this one. */
  fading: 0.2,
};
