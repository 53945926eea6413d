import { between, distance, type Point } from '../../../geometry/point.ts';
import { nearestPointOf, pointOf } from '../../../geometry/space.ts';
import type { Text } from '../../../language/language.ts';
import type { Unit } from '../../../rules/position.ts';
import { unitOf } from '../../../rules/position.ts';
import type { FortificationKind } from '../../../rules/siege/fortification.ts';
import { workNamed } from '../../../rules/siege/ground.ts';
import { disc, noise, stroke } from '../../table/brush.ts';
import type { Pen } from '../../table/pen.ts';
import { t } from '../../ui/settings.ts';
import type { Beat } from '../director.ts';
import { BAD } from '../inks.ts';
import { BATTLE } from '../texts.ts';

const BREACH: Text = { en: 'Breached!', es: '¡Brecha!' };

const FALLS: Record<FortificationKind, Text> = {
  palisade: BREACH,
  rampart: BREACH,
  tower: { en: 'It falls!', es: '¡Se derrumba!' },
  gate: { en: 'Broken in!', es: '¡Derribada!' },
  ditch: { en: 'Filled', es: 'Cegado' },
  bridge: { en: 'Broken!', es: '¡Hundido!' },
};

/** The share of a beat that a stone is in the air. */
const FLIGHT = 0.4;

export function throwsStones({ creature: { ranged, size } }: Unit): boolean {
  return (
    ranged?.lobbed === true ||
    (ranged?.thrown === true && size !== 'small' && size !== 'medium' && ranged.increment >= 12)
  );
}

function drawDust(pen: Pen, at: Point, size: number, share: number, seed = 0): void {
  if (share <= 0 || share >= 1) return;
  pen.context.globalAlpha = 0.75 * (1 - share);
  for (let puff = 0; puff < 7; puff++) {
    const [angle, out] = [puff * 0.9 + seed, size * Math.sqrt(share) * (0.4 + noise(puff + seed))];
    const centre = { x: at.x + Math.cos(angle) * out, y: at.y + Math.sin(angle) * out };
    pen.circle(centre, size * (0.25 + share * 0.45), { fill: puff % 2 ? '#d8d0bc' : '#a79d86' });
  }
  pen.context.globalAlpha = 1;
}

/** A stone on its arc, with its shadow on the ground, and then the dust where it lands. */
export function drawStone(pen: Pen, from: Point, to: Point, share: number): void {
  const flown = share / FLIGHT;
  drawDust(pen, to, 1.4, (share - FLIGHT) / (1 - FLIGHT));
  if (flown >= 1) return;
  const rise = 4 * flown * (1 - flown);
  const below = between(from, to, flown);
  const { x, y } = pen.at(below);
  const lift = rise * distance(from, to) * pen.camera.scale * 0.2;
  pen.circle(below, 0.35, { fill: '#00000050' });
  disc(pen.context, x + lift * 0.4, y - lift, Math.max(3, pen.camera.scale * (0.35 + rise * 0.3)), '#b5b0a3');
  stroke(pen.context, '#2f2c26', 1.5);
}

export function drawSiegeBeat(pen: Pen, { event, before }: Beat, share: number): void {
  if (event.type !== 'battered' && event.type !== 'workHurt') return;
  const { space, kind } = workNamed(before, event.work);
  if (event.type === 'battered') {
    const { centre } = unitOf(before, event.unit).space;
    if (event.ranged) drawStone(pen, centre, between(nearestPointOf(space, centre), space, 0.7), share);
    else drawDust(pen, nearestPointOf(space, centre), 1, share * 1.6);
    return;
  }
  if (event.fallen)
    for (const nth of [-1, 0, 1]) drawDust(pen, pointOf(space, (nth * space.width) / 3, 0), 2.6, share, nth + 2);
  if (!event.fallen && event.damage <= 0) return;
  pen.context.globalAlpha = Math.min(1, share * 12, (1 - share) * 5);
  const caption = event.fallen ? t(FALLS[kind]) : t(BATTLE.hurt, { damage: event.damage });
  pen.label(space.centre, caption, { ground: BAD, size: event.fallen ? 17 : 14, lift: share * 22 });
  pen.context.globalAlpha = 1;
}
