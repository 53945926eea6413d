import { distance } from '../geometry/point.ts';
import { isNoFurtherThan } from '../geometry/space.ts';
import { moraleFacts } from '../rules/aftermath.ts';
import { isEngaged } from '../rules/engaged.ts';
import { chargeReach } from '../rules/fight.ts';
import type { Position, Unit } from '../rules/position.ts';
import { moveAllowance } from '../rules/steps.ts';
import { isLoneCommander } from '../rules/tray.ts';
import { pointsOf } from '../rules/troops.ts';
import { saveChances } from '../tactics/odds.ts';
import { routeOf } from '../tactics/routes.ts';
import { isGeneral, NEIGHBOURS, nearestEnemies } from './aims.ts';
import { candidatesFor } from './candidates.ts';
import { drill } from './drill.ts';
import { hasTroops } from './errands.ts';
import { obeying } from './intents/standing.ts';
import { type Choice, unitAfter } from './march.ts';
import type { Outlook } from './outlook.ts';
import { type Place, placeOf, type Survey, surveyFor } from './places.ts';
import { lastingWorth } from './prospects.ts';
import { canShoot } from './roles.ts';
import { siegeDuty } from './siege/index.ts';
import { hasPowers, type Spell } from './spells.ts';
import { exactWorth, fullWorth, heartOf, quickWorth, type Scales } from './worth.ts';

/** A candidate order, and what it comes to in army points. */
export interface Weighed {
  readonly choice: Choice;
  /** What its own dice are expected to gain. */
  readonly gain: number;
  /** What the enemy's best replies are then expected to take. */
  readonly danger: number;
  /** The enemy that most threatens the unit where it ends, if any does. */
  readonly threat: Unit | undefined;
  /** The enemy that it could best attack next. */
  readonly quarry: Unit | undefined;
  /** The friend that it shields. */
  readonly screened: Unit | undefined;
  readonly score: number;
}

/** Of the best few attacks by quick estimate, the odds are worked out exactly. */
const EXACT = 2;
/** The benefit of the doubt for a sergeant's order to go round an obstacle, as a share of the unit's points. */
const ROUNDABOUT = 0.08;

function gainOf(scales: Scales, position: Position, choice: Choice | Spell): number {
  const { plan } = choice;
  if ('points' in choice && plan.type !== 'blast' && plan.type !== 'volley') return choice.points;
  if (plan.type !== 'regroup') return quickWorth(scales, plan);
  const { unit, manner } = plan;
  if (unit.morale !== 'disordered') return 0;
  const steadies =
    manner === 'steady' ? 1 : saveChances(unit, 'regroup', moraleFacts(position, unit), position.rules).steady;
  return steadies * (1 - heartOf(unit)) * fullWorth(scales, unit);
}

/** What the enemy's best replies would take, when one of them has first been dealt a blow. */
function dangerOf(
  { outlook, unit }: Survey,
  { replies }: Place,
  struck: Unit | undefined,
  blow: number,
): Pick<Weighed, 'danger' | 'threat'> {
  const { position, scales } = outlook;
  const { weights } = scales;
  let [danger, worst, atUnit] = [0, 0, 0];
  let threat: Unit | undefined;
  for (const { enemy, elsewhere, here } of replies) {
    const left = enemy === struck ? Math.max(0, 1 - blow / (heartOf(enemy) * fullWorth(scales, enemy))) : 1;
    const weight = left * (enemy.activated ? weights.replyLater : weights.replyNow);
    danger += weight * elsewhere;
    const extra = weight * Math.max(0, here - elsewhere);
    atUnit += extra;
    if (extra > worst) [worst, threat] = [extra, enemy];
  }
  // They cannot all have it: there is only so much room around a unit, and only so much of it to lose.
  const caution =
    (isGeneral(position, unit) || isLoneCommander(unit)) && hasTroops(position, unit) ? 1 : outlook.caution;
  danger += caution * Math.min(worst + (atUnit - worst) * weights.ganging, fullWorth(scales, unit));
  return { danger, threat };
}

function weigh(survey: Survey, choice: Choice, favour: number): Weighed {
  const { position, scales } = survey.outlook;
  const { plan } = choice;
  const gain = gainOf(scales, position, choice);
  const place = placeOf(survey, unitAfter(plan));
  const struck = plan.type === 'fight' ? plan.melee.target : plan.type === 'volley' ? plan.target : undefined;
  const { danger, threat } = dangerOf(survey, place, struck, gain);
  const lasting = plan.type === 'fight' && plan.contact ? lastingWorth(scales, position, plan.melee, gain) : 0;
  // A commander who joins a unit is out of every enemy's reach.
  const escaped = plan.type === 'join' ? (place.replies.find(({ enemy }) => enemy === threat)?.here ?? 0) : 0;
  const exposed = danger - escaped * scales.weights.replyLater;
  const score =
    gain * (plan.type === 'volley' ? scales.weights.shooting : 1) + lasting - exposed + place.worth + favour;
  return { choice, gain, danger: exposed, threat, quarry: place.quarry, screened: place.screened, score };
}

/** Whether an order is a mere march, which ends where the unit can neither charge nor be charged. */
function isOutOfTouch({ position, weights }: Scales, { plan }: Choice, enemies: readonly Unit[]): boolean {
  if ((plan.type !== 'move' && plan.type !== 'regroup') || canShoot(plan.unit) || hasPowers(plan.unit)) return false;
  const after = unitAfter(plan);
  const reach =
    chargeReach(position, after) + moveAllowance(position, after, true) - distance(plan.unit.space, after.space);
  return !enemies.some((enemy) =>
    isNoFurtherThan(after.space, enemy.space, weights.touch * Math.max(reach, chargeReach(position, enemy))),
  );
}

/** The orders to weigh for a unit, with standing still first. */
export type Candidates = typeof candidatesFor;

export interface Verdict {
  /** Best first. */
  readonly options: readonly Weighed[];
  /** What comes of standing still. */
  readonly still: Weighed;
}

/** Weighs each of a unit's candidate orders by its odds, by the enemy's best replies and by where it leaves the unit. */
export function weighUnit(outlook: Outlook, unit: Unit, candidates: Candidates = candidatesFor): Verdict {
  const { position, scales } = outlook;
  const enemies = nearestEnemies(position, unit, NEIGHBOURS);
  const obeyed = obeying(position, unit) ?? siegeDuty(position, unit);
  const drilled = obeyed ?? (drill(position, unit, false) as Choice);
  const settled = obeyed || (outlook.goaded && !isEngaged(position, unit)) || isOutOfTouch(scales, drilled, enemies);
  const choices = settled ? [drilled] : [...candidates(position, unit, enemies), drilled];
  // A way round is long and its first steps look poor, but nothing else gets there.
  const roundabout = enemies[0] !== undefined && !routeOf(position, unit, enemies[0]).straight;
  const favour = pointsOf(unit) * (roundabout && drilled.plan.type !== 'fight' ? ROUNDABOUT : scales.weights.drill);
  const survey = surveyFor(outlook, unit, enemies, choices.length > 1);
  const all = choices.map((choice) => weigh(survey, choice, choice === drilled ? favour : 0));
  const still = all[0] as Weighed;
  return { options: all.sort((a, b) => b.score - a.score), still };
}

/** The same options, with the leading attacks weighed again by exact odds. */
export function withExactOdds({ position, scales }: Outlook, options: readonly Weighed[]): Weighed[] {
  return options
    .map((option, nth): Weighed => {
      const { plan } = option.choice;
      if (nth >= EXACT || (plan.type !== 'fight' && plan.type !== 'volley' && plan.type !== 'blast')) return option;
      const gain = exactWorth(scales, position, plan);
      return { ...option, gain, score: option.score - option.gain + gain };
    })
    .sort((a, b) => b.score - a.score);
}
