import type { Point } from '../../geometry/point.ts';
import { spaceAt } from '../../geometry/space.ts';
import type { Creature } from '../../rules/creature.ts';
import type { RuleNumbers } from '../../rules/numbers.ts';
import type { Unit } from '../../rules/position.ts';
import { figuresOf, isLone, isLoneCommander, placeSize } from '../../rules/tray.ts';
import { type Context, disc, fill, noise, stamp, stroke, TURN, trace } from './brush.ts';
import type { Livery } from './livery.ts';
import { SILHOUETTE_BOX, silhouetteOf } from './silhouettes.ts';

export const GOLD = '#ffd35c';
export const IVORY = '#fff8e6';

export interface FigureLook {
  readonly creature: Pick<Creature, 'icon' | 'size'>;
  readonly livery: Livery;
  readonly round?: boolean;
  readonly commander?: boolean;
  /** Radians by which the silhouette is turned on its base. */
  readonly tilt?: number;
  readonly mirrored?: boolean;
  readonly pale?: boolean;
}

/** One base with its silhouette, centred on a point and `size` across, in the context's own units (y down). */
export function paintFigure(context: Context, at: Point, size: number, look: FigureLook): void {
  const { livery, round, commander, pale } = look;
  const half = size * 0.47;
  context.save();
  context.translate(at.x, at.y);
  if (round) disc(context, size * 0.03, size * 0.05, half * 1.05, '#0b120688');
  context.beginPath();
  context.roundRect(-half, -half, half * 2, half * 2, round ? half : size * 0.1);
  fill(context, commander ? GOLD : pale ? livery.light : livery.colour);
  const sheen = context.createLinearGradient(0, -half, 0, half);
  sheen.addColorStop(0, '#ffffff2b');
  sheen.addColorStop(1, '#0000002b');
  fill(context, sheen);
  stroke(context, livery.dark, Math.min(size * 0.06, 0.06 + size * 0.02));
  context.rotate(look.tilt ?? 0);
  if (look.mirrored) context.scale(-1, 1);
  const shape = silhouetteOf(look.creature);
  const across = size * (round ? 0.72 : 0.8);
  const inked = commander || pale;
  if (!inked) stamp(context, shape, SILHOUETTE_BOX, { x: size * 0.02, y: size * 0.03 }, across, livery.dark);
  stamp(context, shape, SILHOUETTE_BOX, { x: 0, y: 0 }, across, inked ? livery.dark : IVORY);
  context.restore();
}

function paintTray(context: Context, { space: { width, depth }, formation }: Unit, livery: Livery): void {
  const formed = formation === 'formed';
  if (formed) {
    context.beginPath();
    context.roundRect(-width / 2 - 0.08, -0.04, width + 0.16, depth + 0.16, 0.16);
    fill(context, '#0b120666');
  }
  context.beginPath();
  context.roundRect(-width / 2, 0, width, depth, formed ? 0.06 : 0.3);
  fill(context, formed ? livery.dark : `${livery.dark}40`);
  if (formed) return;
  context.setLineDash([0.16, 0.14]);
  stroke(context, `${livery.light}aa`, 0.05);
  context.setLineDash([]);
}

function paintFront(context: Context, width: number, livery: Livery): void {
  const half = width / 2;
  const outline = [
    [-half, 0.1],
    [-half, -0.1],
    [-0.45, -0.1],
    [0, -0.5],
    [0.45, -0.1],
    [half, -0.1],
    [half, 0.1],
  ] as const;
  trace(
    context,
    outline.map(([x, y]) => ({ x, y })),
  );
  fill(context, IVORY);
  stroke(context, livery.dark, 0.04);
}

/**
 * A whole unit, in inches, with the middle of its front at the origin and its rows running down.
 * `upright` turns the silhouettes, in radians, so that they need not stand on their heads.
 */
export function paintUnit(context: Context, unit: Unit, rules: RuleNumbers, livery: Livery, upright = 0): void {
  const formed = unit.formation === 'formed';
  const place = placeSize(unit.creature.size, rules);
  const lone = isLone(unit);
  const shaken = unit.morale === 'steady' || lone ? 0 : 1;
  const space = spaceAt({ x: 0, y: 0, facing: 0 }, unit.space.width, unit.space.depth);
  if (!lone) paintTray(context, unit, livery);
  figuresOf({ ...unit, space }, rules).forEach(({ x, y, who }, index) => {
    const wobble = (salt: number): number => noise(index * 8 + salt) - 0.5;
    const loose = !formed && !lone && who === 'troops';
    context.save();
    context.translate(x + wobble(0) * shaken * place * 0.16, -y + wobble(1) * shaken * place * 0.16);
    context.rotate(wobble(2) * shaken * 0.7);
    paintFigure(context, { x: 0, y: 0 }, place, {
      creature: (who === 'commander' ? unit.commander?.creature : undefined) ?? unit.creature,
      livery,
      round: !formed,
      commander: who === 'commander' || isLoneCommander(unit),
      tilt: upright + (loose ? (wobble(3) * TURN) / 3.5 : 0),
      mirrored: loose && wobble(4) > 0,
      pale: unit.morale === 'routed',
    });
    context.restore();
  });
  if (!formed) return;
  // Without a rim, friends in contact would merge into one block.
  context.beginPath();
  context.rect(0.03 - space.width / 2, 0, space.width - 0.06, space.depth - 0.03);
  stroke(context, `${livery.light}cc`, 0.06);
  paintFront(context, space.width, livery);
}
