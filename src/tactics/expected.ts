import { expectation } from '../dice/distribution.ts';
import { sideLength } from '../geometry/space.ts';
import { type Attackers, type Hitting, lowestHit, meanOverFaces } from '../rules/attack-roll.ts';
import type { Attack, Creature } from '../rules/creature.ts';
import type { Face, Who } from '../rules/events.ts';
import { type MeleeFacts, meleeAttackers, strikesFirst } from '../rules/melee.ts';
import { totalOf } from '../rules/modifiers.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import type { Troops, Unit } from '../rules/position.ts';
import { rangeBand, type ShotFacts, shotAttackers } from '../rules/shoot.ts';
import { placesInRow } from '../rules/tray.ts';
import { hitPointsLeft } from '../rules/wounds.ts';
import { hitDistribution } from './damage-odds.ts';
import { answer, answerIn, isAnswered, slotOf } from './matchups.ts';

// Mean damage with no convolution, for bots that compare hundreds of attacks an order.

/** A hit is on troops, on a single figure, or fells one figure at most. */
const KINDS = 3;
const UNKNOWN = -1;

/** The mean of a hit, by its multiplier and then its kind. */
interface Hits {
  readonly rules: RuleNumbers;
  readonly saveBonus: number;
  readonly means: number[];
}

const hits = new WeakMap<Creature, WeakMap<Attack, Hits>>();

function meansOf(attack: Attack, hitting: Hitting, rules: RuleNumbers): number[] {
  const victim = hitting.victim.creature;
  const saveBonus = attack.inflicts ? hitting.saveBonus : 0;
  let byAttack = hits.get(victim);
  if (!byAttack) {
    byAttack = new WeakMap();
    hits.set(victim, byAttack);
  }
  let known = byAttack.get(attack);
  if (known?.rules !== rules || known.saveBonus !== saveBonus) {
    known = { rules, saveBonus, means: [] };
    byAttack.set(attack, known);
  }
  return known.means;
}

function meanHit(means: number[], attack: Attack, multiplier: number, hitting: Hitting, rules: RuleNumbers): number {
  const { manner, single } = hitting;
  const slot = multiplier * KINDS + (manner === 'cleave' || manner === 'trample' ? 2 : single ? 1 : 0);
  while (means.length <= slot) means.push(UNKNOWN);
  if (means[slot] === UNKNOWN) means[slot] = expectation(hitDistribution(attack, multiplier, hitting, rules));
  return means[slot] as number;
}

/** The mean damage of one attack roll. `ac` has had the roll's modifiers taken off it. */
export function meanStrike(
  attack: Attack,
  ac: number,
  multiplier: number,
  hitting: Hitting,
  rules: RuleNumbers,
): number {
  const means = meansOf(attack, hitting, rules);
  const lowest = lowestHit(ac - attack.bonus, rules);
  return meanOverFaces(lowest, multiplier, rules, (times) => meanHit(means, attack, times, hitting, rules));
}

/** The mean damage that a judged attack does to troops or to a commander. */
export function meanHarm(all: readonly Attackers[], against: Who, rules: RuleNumbers): number {
  let harm = 0;
  for (const each of all) {
    if (each.against !== against) continue;
    const ac = each.ac - totalOf(each.modifiers);
    for (const attack of each.attacks) harm += each.figures * meanStrike(attack, ac, each.multiplier, each, rules);
  }
  return harm;
}

/** Whether any roll of these attacks could do damage. */
export function canHurt(all: readonly Attackers[], rules: RuleNumbers): boolean {
  return meanHarm(all, 'troops', rules) + meanHarm(all, 'commander', rules) > 0;
}

/** Damage to a unit's troops, in army points. */
export function inPoints(damage: number, target: Troops): number {
  return (Math.min(damage, hitPointsLeft(target)) * target.creature.points) / target.creature.hp;
}

/** How a melee would begin or go on. `first` is a braced unit's strike at its charger. */
export type Onset = 'charge' | 'close' | 'engaged' | 'first';

function likelyTouching(unit: Unit, target: Unit, against: Face): number {
  const row = placesInRow(unit, 0);
  const edge = sideLength(target.space, against === 'flank' ? 'left' : 'front');
  return Math.min(row, Math.floor((edge * row) / unit.space.width + 2.01));
}

/** The likely facts of a unit's front set against a face of its target, on open ground. */
function likelyMelee(touching: number, against: Face, onset: Onset): MeleeFacts {
  return {
    through: 'front',
    against,
    touching,
    commanderTouches: true,
    charging: onset === 'charge',
    beganEngaged: onset === 'engaged',
    inDifficult: false,
    acrossWall: false,
    higherGround: false,
    duel: false,
    first: onset === 'first',
  };
}

/** About the damage of a unit's front against a face of its target, wherever the two now stand. */
export function meleeDamage(unit: Unit, target: Unit, against: Face, onset: Onset, rules: RuleNumbers): number {
  const touching = likelyTouching(unit, target, against);
  const face = against === 'front' ? 0 : against === 'flank' ? 1 : 2;
  const start = onset === 'charge' ? 0 : onset === 'close' ? 1 : onset === 'engaged' ? 2 : 3;
  const slot = slotOf(unit, target, -1 - ((touching * 3 + face) * 4 + start), rules);
  if (!isAnswered(slot)) {
    const attackers = meleeAttackers(unit, target, likelyMelee(touching, against, onset), rules);
    answer(slot, meanHarm(attackers, 'troops', rules));
  }
  return answerIn(slot);
}

/** About the damage that a unit would take from its target's first strike, if it charged that face. */
export function firstStrikeDamage(unit: Unit, target: Unit, against: Face, rules: RuleNumbers): number {
  const braced = strikesFirst(target, likelyMelee(1, against, 'charge'), rules);
  return braced ? meleeDamage(target, unit, 'front', 'first', rules) : 0;
}

/** More than the range increments that any rules allow. */
const BANDS = 128;

/** About the damage of a volley. Unless `known` says otherwise, it is a standing one from level ground at an open target. */
export function shotDamage(
  unit: Troops,
  target: Troops,
  range: number,
  known: Partial<ShotFacts>,
  rules: RuleNumbers,
): number {
  const { cover = false, targetEngaged = false, onHill = false, stepped = false } = known;
  const leader = unit.commander ? rangeBand(unit.commander, range, stepped, rules) : 0;
  const bands = rangeBand(unit, range, stepped, rules) * BANDS + leader;
  const question = bands * 16 + (cover ? 8 : 0) + (targetEngaged ? 4 : 0) + (onHill ? 2 : 0) + (stepped ? 1 : 0);
  const slot = slotOf(unit, target, question, rules);
  if (!isAnswered(slot)) {
    const attackers = shotAttackers(unit, target, { range, cover, targetEngaged, onHill, stepped }, rules);
    answer(slot, meanHarm(attackers, 'troops', rules));
  }
  return answerIn(slot);
}
