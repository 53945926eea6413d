import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Position, Unit } from '../../rules/position.ts';
import type { Painter } from './pen.ts';
import { listen, type TableHandlers } from './pointers.ts';
import { upFor } from './scene.ts';
import { type Scene, Stage } from './stage.ts';
import './table.css';

export interface TableViewProps extends TableHandlers {
  readonly position: Position;
  /** What a screen reader calls the picture. */
  readonly label: string;
  /** The player whose home edge is at the bottom; south without one. */
  readonly viewer?: string;
  /** Deployment zones; by default they show until the first round, if any unit is deployed in play. */
  readonly zones?: boolean;
  /** Pan, pinch and zoom; by default on if there is a pointer handler. */
  readonly interactive?: boolean;
  /** Fills its parent, instead of taking the table's proportions. */
  readonly fill?: boolean;
  /** Painted under the units, and over them. */
  readonly underlay?: Painter;
  readonly overlay?: Painter;
  /** A unit to leave out, since the overlay draws it. */
  readonly lifted?: string;
  /** Names for the units' plates. */
  readonly nameOf?: (unit: Unit) => string;
  /** Hands over the camera. */
  readonly onStage?: (stage: Stage) => void;
  /** Laid over the table. */
  readonly children?: ComponentChildren;
}

const unnamed = (): string => '';

function sceneOf({ position, viewer, zones, lifted, nameOf = unnamed, underlay, overlay }: TableViewProps): Scene {
  const up = upFor(position, viewer);
  const deploying = position.round === 0 && position.units.some(({ setup }) => !setup.at && !setup.arrives);
  return { position, up, zones: zones ?? deploying, lifted, nameOf, underlay, overlay };
}

/** A position, drawn. It knows no rules. */
export function TableView(props: TableViewProps): JSX.Element {
  const lower = useRef<HTMLCanvasElement>(null);
  const upper = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Stage | null>(null);
  const current = useRef(props);
  current.current = props;
  const interactive = props.interactive ?? Boolean(props.onTap ?? props.onGrab);

  useLayoutEffect(() => {
    if (!lower.current || !upper.current) return undefined;
    const canvas = upper.current;
    const made = new Stage(lower.current, canvas, sceneOf(current.current));
    const observer = new ResizeObserver(() => made.resize(canvas.clientWidth, canvas.clientHeight));
    observer.observe(canvas);
    stage.current = made;
    current.current.onStage?.(made);
    return () => {
      observer.disconnect();
      made.close();
    };
  }, []);

  useLayoutEffect(() => {
    if (!interactive || !upper.current || !stage.current) return undefined;
    return listen(upper.current, stage.current, () => current.current);
  }, [interactive]);

  const scene = sceneOf(props);
  useLayoutEffect(() => stage.current?.show(scene));

  const { width, depth } = props.position.scenario.table;
  const aspectRatio = scene.up % 180 === 0 ? `${width + 2.4} / ${depth + 2.4}` : `${depth + 2.4} / ${width + 2.4}`;
  return (
    <div class="table-view" style={props.fill ? { height: '100%' } : { aspectRatio }}>
      <canvas ref={lower} role="img" aria-label={props.label} />
      <canvas ref={upper} class={interactive ? 'table-view-live' : undefined} />
      {props.children}
    </div>
  );
}
