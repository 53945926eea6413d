import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RuleNumbers } from '../../rules/numbers.ts';
import type { Unit } from '../../rules/position.ts';
import { type Context, contextOf } from './brush.ts';
import { type FigureLook, paintFigure, paintUnit } from './figures.ts';
import { LIVERIES, type Livery } from './livery.ts';

/** A square canvas, `inches` across in its painter's units. It is decoration: say what it shows beside it. */
function Picture(props: { size: number; inches: number; paint: (context: Context) => void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = props.size * 2;
  useLayoutEffect(() =>
    effect(() => {
      if (!canvas.current) return;
      const context = contextOf(canvas.current);
      context.resetTransform();
      context.clearRect(0, 0, pixels, pixels);
      context.setTransform(pixels / props.inches, 0, 0, pixels / props.inches, pixels / 2, pixels / 2);
      props.paint(context);
    }),
  );
  const style = { width: `${props.size}px`, height: `${props.size}px`, flex: 'none' };
  return <canvas ref={canvas} width={pixels} height={pixels} style={style} />;
}

interface UnitPictureProps {
  readonly unit: Unit;
  readonly rules: RuleNumbers;
  readonly livery?: Livery;
  /** In pixels. */
  readonly size?: number;
}

/** A unit as it stands on its tray. */
export function UnitPicture({ unit, rules, livery = LIVERIES[0], size = 72 }: UnitPictureProps): JSX.Element {
  const { width, depth } = unit.space;
  const paint = (context: Context): void => {
    context.translate(0, -depth / 2);
    paintUnit(context, unit, rules, livery);
  };
  return <Picture size={size} inches={Math.max(width, depth, 1.5) + 1} paint={paint} />;
}

type FigurePictureProps = Omit<FigureLook, 'livery'> & { readonly livery?: Livery; readonly size?: number };

/** One figure on its base. */
export function FigurePicture({ size = 32, livery = LIVERIES[0], ...look }: FigurePictureProps): JSX.Element {
  const paint = (context: Context): void => paintFigure(context, { x: 0, y: 0 }, 1, { ...look, livery });
  return <Picture size={size} inches={1.1} paint={paint} />;
}
