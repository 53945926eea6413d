import { between, clamp, distance, type Point, type Pose } from '../../geometry/point.ts';
import { centredOn, cornersOf, movedTo, nearestPointOf, type Space } from '../../geometry/space.ts';
import { turnBetween } from '../../geometry/trigonometry.ts';
import { CONDITION_WORDS } from '../../language/conditions.ts';
import { capitalised } from '../../language/names.ts';
import { MORALE_NAMES, STATUS_NAMES } from '../../language/terms.ts';
import { coversGround } from '../../rules/creature.ts';
import type { BattleEvent, EventOf } from '../../rules/events.ts';
import { totalOf } from '../../rules/modifiers.ts';
import { findUnit, type Unit, unitOf } from '../../rules/position.ts';
import { powerUsed } from '../../rules/power.ts';
import { figuresOf, placeSize } from '../../rules/tray.ts';
import { noise } from '../table/brush.ts';
import { GOLD, IVORY, paintFigure } from '../table/figures.ts';
import { liveryOf } from '../table/livery.ts';
import { INK, type Pen } from '../table/pen.ts';
import { drawTemplate } from '../table/templates.ts';
import { t } from '../ui/settings.ts';
import type { Beat } from './director.ts';
import { BAD, GOOD, WARNING } from './inks.ts';
import { drawSiegeBeat, drawStone, throwsStones } from './siege/beats.ts';
import { BATTLE } from './texts.ts';

/** A space part of the way along a path. It swings about its centre, so an about-face turns on the spot. */
function along(start: Space, path: readonly Pose[], share: number): Space {
  const stops = [start, ...path.map((pose) => movedTo(start, pose))];
  const lengths = path.map((pose, i) => distance(stops[i] ?? start, pose) + 0.01);
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  for (const [i, length] of lengths.entries()) {
    const [from = start, to = start] = stops.slice(i);
    if (left <= length) {
      const facing = Math.round(from.facing + (turnBetween(from.facing, to.facing) * left) / length);
      const centre = between(from.centre, to.centre, left / length);
      return centredOn(start, centre, facing);
    }
    left -= length;
  }
  return stops.at(-1) ?? start;
}

function drawMove(pen: Pen, unit: Unit, { gait, path }: EventOf<'moved'>, share: number): void {
  const eased = gait === 'charge' ? share ** 2.2 : share * share * (3 - 2 * share);
  pen.unit({ ...unit, space: along(unit.space, path, eased) });
}

function drawVolley(pen: Pen, unit: Unit, target: Unit, arrows: number, share: number): void {
  const [shooters, marks] = [unit, target].map((each) => figuresOf(each, pen.position.rules));
  for (let i = 0; i < Math.min(24, arrows * 2); i++) {
    const from = shooters?.[i % Math.min(arrows, shooters.length)];
    const to = marks?.[Math.floor(noise(i) * marks.length)];
    const flown = (share - noise(i + 50) * 0.12) / 0.33;
    if (!from || !to || flown <= 0 || flown >= 1) continue;
    const height = distance(from, to) * pen.camera.scale * 0.5;
    const aloft = (part: number): Point => {
      const { x, y } = pen.at(between(from, to, part));
      return { x: x + height * part * (1 - part) * 0.3, y: y - height * part * (1 - part) };
    };
    const tail = flown - 1 / Math.max(2, distance(from, to));
    pen.line([between(from, to, tail), between(from, to, flown)], { stroke: '#00000044', width: 2 });
    pen.line(
      [aloft(tail), aloft(flown)].map((pixel) => pen.under(pixel)),
      { stroke: IVORY, width: 2 },
    );
  }
}

/** A streak of light, straight to its mark. */
function drawBolt(pen: Pen, unit: Unit, target: Unit, share: number): void {
  const flown = share / 0.35;
  if (flown >= 1) return;
  const streak = [Math.max(0, flown - 0.25), flown].map((part) =>
    between(unit.space.centre, target.space.centre, part),
  );
  pen.line(streak, { stroke: '#a46be099', width: 7 });
  pen.line(streak, { stroke: IVORY, width: 2 });
}

function drawClash(pen: Pen, unit: Unit, target: Unit, share: number): void {
  const touching = figuresOf(unit, pen.position.rules).flatMap((figure) => {
    const point = nearestPointOf(target.space, figure);
    return distance(point, figure) <= placeSize(unit.creature.size, pen.position.rules) ? [point] : [];
  });
  touching.forEach((point, i) => {
    const grown = (share - noise(i) * 0.12) / 0.22;
    if (grown <= 0 || grown >= 1) return;
    const star = Array.from({ length: 10 }, (_, ray) => {
      const reach = Math.sin(grown * Math.PI) * (ray % 2 ? 0.25 : 0.85);
      return { x: point.x + Math.cos(ray * 0.628 + i) * reach, y: point.y + Math.sin(ray * 0.628 + i) * reach };
    });
    pen.shape(star, { fill: IVORY, stroke: GOLD });
  });
}

/** The last figures topple and fade. */
function drawFallen(pen: Pen, unit: Unit, lost: number, share: number): void {
  const { rules } = pen.position;
  const size = placeSize(unit.creature.size, rules) * pen.camera.scale;
  const troops = figuresOf(unit, rules).filter(({ who }) => who === 'troops');
  const look = { creature: unit.creature, livery: liveryOf(pen.position, unit.player), round: true };
  pen.context.globalAlpha = clamp(1.6 - share * 2, 0, 1);
  for (const figure of lost > 0 ? troops.slice(-lost) : []) {
    paintFigure(pen.context, pen.at(figure), size * (1 - share * 0.3), { ...look, tilt: Math.min(1.6, share * 6) });
    pen.circle(figure, size / pen.camera.scale / 2, { fill: `${BAD}77` });
  }
  pen.context.globalAlpha = 1;
}

function drawAction(pen: Pen, { event, before }: Beat, share: number): void {
  const unit = 'unit' in event ? findUnit(before, event.unit) : undefined;
  if (!unit) return;
  if (event.type === 'moved') drawMove(pen, unit, event, share);
  if (event.type === 'melee') drawClash(pen, unit, unitOf(before, event.target), share);
  if (event.type === 'shot' && throwsStones(unit) && event.power === undefined)
    drawStone(pen, unit.space.centre, unitOf(before, event.target).space.centre, share);
  else if (event.type === 'shot' && event.power !== undefined) drawBolt(pen, unit, unitOf(before, event.target), share);
  else if (event.type === 'shot') drawVolley(pen, unit, unitOf(before, event.target), strikesOf(event).attacks, share);
  if (event.type === 'casualties') drawFallen(pen, unit, event.lost, share);
  if (event.type === 'gone' && unit.figures > 0) pen.unit(unit, Math.max(0, 1 - share * 2));
  pen.context.globalAlpha = 1 - share * share;
  if (event.type === 'deployed') pen.shape(cornersOf(unitOf(pen.position, unit.id).space), { fill: `${IVORY}88` });
  if (event.type === 'heal' || event.type === 'boon') {
    const { centre, radius } = unitOf(before, event.target).space;
    pen.circle(centre, radius * (0.5 + share), { fill: '#b8ffb055', stroke: '#e3ffd9', width: 3 });
  }
  if (event.type === 'blast' || event.type === 'hex') {
    const power = powerUsed(unit, event);
    const ink = { fill: event.type === 'hex' ? '#a46be0a0' : '#ff8a1fb0', stroke: '#fff1a8', width: 4 };
    if (power && coversGround(power))
      drawTemplate(pen, { power, from: event.from, at: event.at }, ink, Math.min(1, share * 3));
  }
  pen.context.globalAlpha = 1;
}

function strikesOf({ groups }: EventOf<'melee' | 'shot'>): { hits: number; attacks: number } {
  const strikes = groups.flatMap((group) => group.strikes);
  return { hits: strikes.filter(({ roll }) => roll).length, attacks: strikes.length };
}

/** The words that rise from a unit, and their ground. */
function captionOf(event: BattleEvent): readonly [string, string] | undefined {
  switch (event.type) {
    case 'melee':
    case 'shot':
      return [t(BATTLE.hits, strikesOf(event)), INK];
    case 'casualties':
      if (event.lost > 0) return [t(BATTLE.fallen, { count: event.lost }), BAD];
      return event.damage > 0 ? [t(BATTLE.hurt, { damage: event.damage }), BAD] : undefined;
    case 'commanderHurt':
      return [t(event.slain ? BATTLE.commanderSlain : BATTLE.hurt, { damage: event.damage }), BAD];
    case 'mended':
      return [t(BATTLE.mended, { amount: event.amount }), GOOD];
    case 'save': {
      const values = { total: event.die.face + totalOf(event.modifiers), dc: event.dc };
      return [t(BATTLE.saveRoll, { ...values, morale: t(MORALE_NAMES[event.morale]) }), event.passed ? GOOD : WARNING];
    }
    case 'morale':
      return [capitalised(t(MORALE_NAMES[event.morale])), GOOD];
    case 'affected':
      return [capitalised(t(CONDITION_WORDS[event.condition].name)), INK];
    case 'gone':
      return [capitalised(t(STATUS_NAMES[event.status])), INK];
    default:
      return undefined;
  }
}

/** Moves glide, volleys fly, figures fall, and each roll says how it went. */
export function drawBeats(pen: Pen, beats: readonly Beat[], now: number): void {
  const shareOf = ({ start, life }: Beat): number => clamp((now - start) / life, 0, 1);
  for (const beat of beats) drawAction(pen, beat, shareOf(beat));
  for (const beat of beats) drawSiegeBeat(pen, beat, shareOf(beat));
  const stacked = new Map<string, number>();
  for (const beat of beats.toReversed()) {
    const { event, before } = beat;
    const caption = captionOf(event);
    const unit = 'unit' in event ? findUnit(before, event.unit) : undefined;
    if (!caption || !unit) continue;
    // A volley's result waits for its arrows to land.
    const share = event.type === 'shot' ? Math.max(0, shareOf(beat) - 0.35) / 0.65 : shareOf(beat);
    const lift = Math.max(share * 22, (stacked.get(unit.id) ?? -Infinity) + 24);
    stacked.set(unit.id, lift);
    pen.context.globalAlpha = Math.min(1, share * 12, (1 - share) * 5);
    pen.label(unit.space.centre, caption[0], { ground: caption[1], size: 14, lift });
    pen.context.globalAlpha = 1;
  }
}
