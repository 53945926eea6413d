import { between, type Point } from '../../geometry/point.ts';
import { cornersOf, nearestPointOf, type Space } from '../../geometry/space.ts';
import type { Plan } from '../../rules/actions.ts';
import { eyeOf } from '../../rules/arcs.ts';
import { figuresUnder } from '../../rules/blast.ts';
import { coversGround } from '../../rules/creature.ts';
import type { Melee } from '../../rules/fight.ts';
import { findUnit, type Unit, unitOf } from '../../rules/position.ts';
import type { FogPlan, HexPlan } from '../../rules/power.ts';
import { type BlastPlan, powersOf } from '../../rules/power.ts';
import { isRefusal, type Refusal } from '../../rules/refusal.ts';
import { findWork } from '../../rules/siege/ground.ts';
import { lineBlocker, sightOf, sightPoints } from '../../rules/sight.ts';
import { figuresOf, placeSize } from '../../rules/tray.ts';
import { outlineAhead, outlineAround } from '../../tactics/survey.ts';
import { GOLD, IVORY } from '../table/figures.ts';
import type { Pen } from '../table/pen.ts';
import { drawTemplate } from '../table/templates.ts';
import { lengthText, t } from '../ui/settings.ts';
import { allowanceOf, type Draft, ghostOf, leaverOf, marchOf, stepsOf, targetOf, type Verdict } from './drafts.ts';
import { ALARM, BAD } from './inks.ts';
import { drawArcs } from './lenses.ts';
import { BATTLE } from './texts.ts';

/** A line around a space, a few pixels clear of it. */
export function ring(pen: Pen, space: Space, colour: string, width = 2.5): void {
  const outline = outlineAround(space, 3 / pen.camera.scale);
  pen.shape(outline, { stroke: '#00000066', width: width + 2 });
  pen.shape(outline, { stroke: colour, width });
}

function drawGhost(pen: Pen, unit: Unit, legal: boolean): void {
  pen.unit(unit, 0.85);
  pen.shape(cornersOf(unit.space), legal ? { stroke: IVORY, width: 2 } : { stroke: ALARM, width: 2, fill: `${BAD}55` });
}

function markFigures(pen: Pen, unit: Unit, figures: readonly Point[], colour: string): void {
  const radius = placeSize(unit.creature.size, pen.position.rules) * 0.47;
  for (const figure of figures) pen.circle(figure, radius, { stroke: colour, width: 2, fill: `${colour}44` });
}

/** Lights as many figures as strike, taking those nearest to the target. */
function drawStrikers(
  pen: Pen,
  { unit, target, attackers }: Pick<Melee, 'unit' | 'target' | 'attackers'>,
  rows = false,
): void {
  const apart = (figure: Point): number => {
    const { x, y } = nearestPointOf(target.space, figure);
    return rows ? 0 : Math.hypot(x - figure.x, y - figure.y);
  };
  const figures = figuresOf(unit, pen.position.rules).sort((a, b) => apart(a) - apart(b));
  for (const who of ['troops', 'commander']) {
    const count = attackers.reduce((sum, { by, figures: many }) => sum + (by === who ? many : 0), 0);
    markFigures(pen, unit, figures.filter((figure) => figure.who === who).slice(0, count), GOLD);
  }
}

function drawArea(pen: Pen, plan: BlastPlan | HexPlan | FogPlan): void {
  const { template, unit } = plan;
  drawTemplate(pen, template, { fill: '#ffb3473d', stroke: GOLD, width: 2 });
  pen.line([template.from, template.at], { stroke: GOLD, dash: [5, 5] });
  for (const each of plan.type === 'fog' ? [] : plan.caught) {
    const under = figuresUnder(pen.position, template, each.unit);
    markFigures(pen, each.unit, under, each.unit.side === unit.side ? ALARM : GOLD);
  }
}

function drawPlan(pen: Pen, plan: Plan): void {
  if (plan.type === 'fight') {
    if (plan.contact) {
      pen.shape(plan.contact.lane.points, { fill: `${GOLD}4d`, stroke: GOLD });
      pen.arrow([eyeOf(plan.walk.unit), eyeOf(plan.melee.unit)], GOLD, 2.5);
      drawGhost(pen, plan.melee.unit, true);
    }
    drawStrikers(pen, plan.melee);
  } else if (plan.type === 'volley') {
    const { unit } = plan.walk;
    for (const point of sightPoints(plan.target)) {
      const blocked = lineBlocker(pen.position, unit, point, plan.target);
      pen.line([eyeOf(unit), point], blocked ? { stroke: ALARM, dash: [3, 5] } : { stroke: `${IVORY}cc` });
    }
    drawStrikers(pen, { ...plan, unit }, true);
  } else if (plan.type === 'move') {
    for (const melee of plan.parting) drawStrikers(pen, melee);
  } else if ('work' in plan) {
    const { space } = plan.work;
    ring(pen, space, GOLD);
    const ends =
      plan.type === 'climb'
        ? [plan.unit.space.centre, plan.walk.unit.space.centre]
        : [eyeOf(plan.walk.unit), nearestPointOf(space, plan.walk.unit.space.centre)];
    pen.arrow(ends, GOLD, 2.5);
  } else if ('template' in plan) {
    drawArea(pen, plan);
  } else if (plan.type === 'heal' || plan.type === 'boon' || plan.type === 'join') {
    pen.arrow([plan.walk.unit.space.centre, plan.target.space.centre], GOLD, 2.5);
  }
}

const TOO_FAR = [
  'charge-too-far',
  'charge-too-near',
  'inside-least-range',
  'out-of-range',
  'power-out-of-range',
  'leave-too-far',
  'too-far-to-see',
];

/** What is in the way: the refused ground, and the unit or terrain that refuses it. */
export function drawRefusal(
  pen: Pen,
  { reason, shape, other, piece, work, limit }: Refusal,
  ghost: Unit | undefined,
): void {
  const ink = { stroke: ALARM, width: 2, fill: `${BAD}4d` };
  const blocker = findUnit(pen.position, other ?? '');
  const terrain = pen.position.terrain.pieces[piece ?? -1] ?? findWork(pen.position, work ?? '')?.body;
  if (shape) pen.shape(shape, { ...ink, fill: `${BAD}2e`, dash: [6, 4] });
  if (terrain) pen.shape(terrain.points, ink);
  if (blocker?.status === 'active') pen.shape(cornersOf(blocker.space), ink);
  if (blocker && reason === 'too-near-enemy') {
    pen.shape(outlineAround(blocker.space, pen.position.rules.keepAway), { stroke: ALARM, dash: [4, 4] });
  }
  if (ghost && reason === 'outside-front-arc') drawArcs(pen, ghost);
  if (ghost && limit && TOO_FAR.includes(reason)) {
    const outline = reason === 'leave-too-far' ? outlineAround(ghost.space, limit) : outlineAhead(ghost, limit);
    pen.shape(outline, { stroke: ALARM, width: 2, dash: [6, 4] });
  }
}

/** A power's range, and its template even where it may not go. */
function drawAim(pen: Pen, draft: Extract<Draft, { type: 'power' }>, ghost: Unit, legal: boolean): void {
  const power = powersOf(ghost).find((held) => held.index === draft.power || held.power.name === draft.power)?.power;
  if (!power) return;
  pen.shape(outlineAhead(ghost, Math.min(power.range, sightOf(ghost))), { stroke: '#e9d2ff', dash: [6, 5] });
  if (legal || !draft.at || !coversGround(power)) return;
  drawTemplate(pen, { power, from: eyeOf(ghost), at: draft.at }, { stroke: ALARM, dash: [4, 4] });
}

/** An order before it is given: the way, the ghost, the inches, and what it would strike or what bars it. */
export function drawDraft(pen: Pen, draft: Draft, verdict: Verdict): void {
  const { position } = pen;
  const unit = unitOf(position, draft.unit);
  const ghost = ghostOf(position, draft);
  const { spaces, cost } = marchOf(position, unit, stepsOf(draft));
  const legal = !isRefusal(verdict);
  const target = findUnit(position, targetOf(draft) ?? '');
  const closing = legal && verdict.type === 'fight' && verdict.contact ? verdict.closing : 0;
  if (unit.status === 'active' && (ghost !== unit || closing > 0))
    pen.shape(cornersOf(unit.space), { fill: '#56703ca6' });
  const way = spaces.map((space) => eyeOf({ ...unit, space }));
  pen.line(way, { stroke: IVORY, width: 2, dash: [2, 5] });
  if (ghost !== unit && closing > 0) pen.shape(cornersOf(ghost.space), { stroke: IVORY, dash: [4, 4] });
  else if (ghost !== unit) drawGhost(pen, ghost, legal || draft.type === 'power' || target !== undefined);
  const leaver = draft.type === 'leave' && leaverOf(position, draft);
  if (leaver) drawGhost(pen, leaver, legal);
  if (draft.type === 'power') drawAim(pen, draft, ghost, legal);
  if (target) ring(pen, target.space, legal ? GOLD : ALARM);
  if (!legal) drawRefusal(pen, verdict, ghost);
  else if (verdict.type !== 'deployed') drawPlan(pen, verdict);
  if (draft.type === 'charge' && closing > 0 && target) {
    pen.label(between(eyeOf(unit), nearestPointOf(target.space, unit.space), 0.15), lengthText(closing));
  } else if (cost + closing > 0) {
    const values = { cost: lengthText(cost + closing), allowance: lengthText(allowanceOf(position, draft)) };
    pen.label(ghost.space.centre, t(BATTLE.used, values), {
      lift: -27,
      size: 13,
    });
  }
}
