import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { LIMITS } from '../../formats/schemas.ts';
import { boxCorners, clamp, distance, type Point } from '../../geometry/point.ts';
import { cornersOf } from '../../geometry/space.ts';
import { strip } from '../../geometry/sweep.ts';
import { capitalised, unitName } from '../../language/names.ts';
import { WORK_NAMES } from '../../language/siege/names.ts';
import { TERRAIN_NAMES } from '../../language/terms.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { type Scenario, TERRAIN_KINDS, type TerrainPiece } from '../../rules/scenario.ts';
import {
  BUILDS,
  FORTIFICATION_KINDS,
  type Fortification,
  type FortificationKind,
} from '../../rules/siege/fortification.ts';
import { endsOf } from '../../rules/siege/sections.ts';
import { type Drag, type Pen, TableView, type Touch } from '../table/index.ts';
import { Button, classes, language, t, toast } from '../ui/index.ts';
import { drawnFortification, fortificationsOf } from './fortifications/edits.ts';
import { addFortification } from './fortifications/panel.tsx';
import { FORTIFYING } from './fortifications/texts.ts';
import { drawnPiece, handleAt, handlesOf, onTable, postedAt, readyPiece, thingAt } from './handles.ts';
import type { Fault } from './judge.ts';
import { pointsOf } from './outline.ts';
import {
  type Desk,
  markersOf,
  moved,
  placeOf,
  removed,
  type Selection,
  turned,
  unitIn,
  withPiece,
  zoneOf,
} from './selection.ts';
import { Swatch, type Tool } from './swatch.tsx';
import { EDITOR } from './texts.ts';

const CHOSEN = { stroke: '#ffd35c', fill: '#ffd35c22', width: 2.5 };
const AT_FAULT = { stroke: '#ff4a3a', fill: '#ff4a3a55', width: 2.5 };
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** Adds a piece and selects it. */
export function addPiece({ scenario, change, select }: Desk, piece: TerrainPiece): void {
  const added = withPiece(scenario, piece);
  if (scenario.terrain.length >= LIMITS.terrainPieces) toast(t(EDITOR.tooManyPieces, { limit: LIMITS.terrainPieces }));
  if (added === scenario) return;
  change(added);
  select({ kind: 'terrain', index: scenario.terrain.length });
}

function isFortification(tool: Tool): tool is FortificationKind {
  return tool in BUILDS;
}

function outlineOf(drawn: Fortification): readonly Point[] {
  const { depth } = BUILDS[drawn.kind];
  const [{ x, y }, to] = endsOf(drawn) as [Point, Point?];
  return (to ? strip({ x, y }, to, depth) : strip({ x, y: y - depth / 2 }, { x, y: y + depth / 2 }, depth)).points;
}

function shapeOf(scenario: Scenario, selection: Selection): readonly Point[] {
  const drawn = selection.kind === 'fortification' && fortificationsOf(scenario)[selection.index];
  if (drawn) return outlineOf(drawn);
  if (selection.kind === 'terrain') return pointsOf(scenario.terrain[selection.index]?.polygon ?? []);
  const unit = selection.kind === 'unit' && unitIn(scenario, selection.id);
  if (unit) return unit.setup.at ? cornersOf(unit.space) : [];
  const zone = selection.kind === 'zone' && zoneOf(scenario, selection.index);
  return zone ? boxCorners(zone) : [];
}

function paintSelection(pen: Pen, scenario: Scenario, selection: Selection, held: boolean): void {
  const unit = selection.kind === 'unit' ? unitIn(scenario, selection.id) : undefined;
  const [marker] = selection.kind === 'marker' ? pointsOf(markersOf(scenario).slice(selection.index)) : [];
  if (held && unit) pen.unit(unit, 0.85);
  if (marker) pen.circle(marker, scenario.rules.objectiveRange, CHOSEN);
  pen.shape(shapeOf(scenario, selection), CHOSEN);
  const handles = handlesOf(scenario, selection);
  const corners = handles.filter(({ small }) => !small).map(({ at }) => at);
  // Where corners crowd together on the screen they are drawn smaller, so as not to hide the piece.
  const gaps = corners.slice(1).map((at, index) => distance(at, corners[index] ?? at) * pen.camera.scale);
  const radius = gaps.length > 0 ? clamp(Math.max(...gaps) * 0.3, 2.5, 6) : 6;
  for (const { at, small } of handles) {
    if (unit) pen.line([unit.space, at], CHOSEN);
    pen.circle(at, (small ? radius * 0.6 : radius) / pen.camera.scale, { fill: '#fff8e6', stroke: '#1b1710' });
  }
}

function paintFaults(pen: Pen, faults: readonly Fault[]): void {
  for (const { refusal } of faults) {
    const { unit, piece, work } = refusal ?? {};
    const drawn = unit === undefined && fortificationsOf(pen.position.scenario).find(({ id }) => id === work);
    if (drawn) pen.shape(outlineOf(drawn), AT_FAULT);
    const culprit: Selection | undefined =
      unit !== undefined
        ? { kind: 'unit', id: unit }
        : piece !== undefined
          ? { kind: 'terrain', index: piece }
          : undefined;
    if (culprit) pen.shape(shapeOf(pen.position.scenario, culprit), AT_FAULT);
  }
}

/** The table, with the tools that draw on it and the gestures and keys that move what stands there. */
export function Board({
  desk,
  sketch,
  faults,
}: {
  desk: Desk;
  sketch: Position;
  faults: readonly Fault[];
}): JSX.Element {
  const { scenario, selection, change, select } = desk;
  const tool = useSignal<Tool | undefined>(undefined);
  // While something is dragged only the overlay is painted again; the draft changes once, when it is dropped.
  const preview = useSignal<Scenario | undefined>(undefined);
  const stroke = useSignal<readonly Point[] | undefined>(undefined);

  const nameOf = useCallback((unit: Unit) => unitName(language.value, sketch, unit.id), [sketch, language.value]);

  const setDown = (piece: TerrainPiece): void => {
    addPiece(desk, piece);
    tool.value = undefined;
  };
  // Walls are drawn one after another, so their tool stays in hand.
  const build = (kind: FortificationKind, from: Point, to?: Point): void => {
    addFortification(desk, drawnFortification(scenario, kind, from, to));
    if (kind === 'gate' || kind === 'bridge') tool.value = undefined;
  };
  const drawing = (kind: Tool, from: Point): Drag<Point> => {
    const points: [Point, ...Point[]] = [onTable(scenario, from)];
    const cancel = (): void => {
      stroke.value = undefined;
    };
    const move = (to: Point): void => {
      points.push(onTable(scenario, to));
      if (isFortification(kind)) stroke.value = outlineOf(drawnFortification(scenario, kind, from, to));
      else
        stroke.value =
          kind === 'wall' || kind === 'building' ? pointsOf(drawnPiece(kind, points).polygon) : [...points];
    };
    const drop = (at: Point): void => {
      move(at);
      cancel();
      if (isFortification(kind)) build(kind, from, at);
      else setDown(drawnPiece(kind, points));
    };
    return { move, drop, cancel };
  };
  const dragging = (draggedTo: (to: Point) => Scenario): Drag<Point> => {
    const cancel = (): void => {
      preview.value = undefined;
    };
    const move = (to: Point): void => {
      preview.value = draggedTo(to);
    };
    const drop = (at: Point): void => {
      cancel();
      change(draggedTo(at));
    };
    return { move, drop, cancel };
  };

  const onTap = ({ point, slack }: Touch): void => {
    const handle = handleAt(handlesOf(scenario, selection), point, slack * 1.4);
    if (tool.value && isFortification(tool.value)) build(tool.value, point);
    else if (tool.value) setDown(readyPiece(tool.value, onTable(scenario, point)));
    else if (!handle) select(thingAt(sketch, point, slack));
    else if (handle.tapped) change(handle.tapped());
  };
  const onGrab = ({ point, slack }: Touch): Drag<Point> | undefined => {
    if (tool.value) return drawing(tool.value, point);
    const handle = handleAt(handlesOf(scenario, selection), point, slack * 1.6);
    if (handle) return dragging(handle.draggedTo);
    const thing = thingAt(sketch, point, slack);
    // Zones cover much of the table, so one moves only once it is selected; otherwise the drag pans.
    const isChosenZone = selection?.kind === 'zone' && thing?.kind === 'zone' && selection.index === thing.index;
    if (!thing || (thing.kind === 'zone' && !isChosenZone)) return undefined;
    select(thing);
    return dragging(
      (to) => postedAt(scenario, sketch, thing, to) ?? moved(scenario, thing, to.x - point.x, to.y - point.y),
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') {
      tool.value = undefined;
      select(undefined);
    }
    if (!selection || event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, step] = [ARROWS[event.key], event.shiftKey ? 0.1 : 1];
    const turn = { q: -15, e: 15 }[event.key.toLowerCase()];
    if (arrow) change(moved(scenario, selection, arrow[0] * step, arrow[1] * step));
    else if (turn) change(turned(scenario, selection, turn));
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      change(removed(scenario, selection));
      select(undefined);
    } else return;
    event.preventDefault();
  };
  const overlay = (pen: Pen): void => {
    paintFaults(pen, faults);
    if (stroke.value) pen.shape(stroke.value, CHOSEN);
    if (selection && !tool.value)
      paintSelection(pen, preview.value ?? scenario, selection, preview.value !== undefined);
  };

  const hint = tool.value
    ? (isFortification(tool.value) ? FORTIFYING : EDITOR).drawHint
    : EDITOR[`${selection && placeOf(scenario, selection) ? selection.kind : 'select'}Hint`];
  const { width, depth } = sketch.scenario.table;
  return (
    <div class="editor-board">
      <fieldset class="row editor-tools" aria-label={t(EDITOR.tools)}>
        {[undefined, ...TERRAIN_KINDS, ...FORTIFICATION_KINDS].map((kind) => (
          <Button
            key={kind}
            size="small"
            aria-pressed={tool.value === kind}
            onClick={() => {
              tool.value = kind;
            }}
          >
            {kind && <Swatch kind={kind} />}
            {capitalised(t(kind ? { ...TERRAIN_NAMES, ...WORK_NAMES }[kind] : EDITOR.select))}
          </Button>
        ))}
      </fieldset>
      <div
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that move what is selected
        tabIndex={0}
        aria-label={t(EDITOR.board)}
        onKeyDown={onKeyDown}
        class={classes('editor-table', tool.value && 'drawing')}
        style={{ aspectRatio: `${width + 2.4} / ${depth + 2.4}` }}
      >
        <TableView
          fill
          zones
          position={sketch}
          label={t(EDITOR.table)}
          nameOf={nameOf}
          {...{ onTap, onGrab, overlay }}
        />
      </div>
      <small class="muted editor-hint">{t(hint, { kind: tool.value })}</small>
    </div>
  );
}
