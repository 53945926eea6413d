import { effect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../geometry/point.ts';
import { findUnit } from '../../rules/position.ts';
import { outlineAround } from '../../tactics/survey.ts';
import type { Game } from '../game/game.ts';
import type { Painter, Pen } from '../table/index.ts';
import { drawPlates } from '../table/standards.ts';
import { animationScale } from '../ui/index.ts';
import { RulesAtHand } from './bits.tsx';
import { Board } from './board.tsx';
import { Desk } from './desk.ts';
import { Director } from './director.ts';
import { follow } from './follow.ts';
import { type History, historyOf } from './history.ts';
import { onClick, onKey } from './keys.ts';
import { isUpright } from './layout.ts';
import { Announcer } from './log.tsx';
import { nameIn } from './names.ts';
import { OrderBar } from './order-bar.tsx';
import { type Panel, Side } from './side.tsx';
import { StatusBar } from './status-bar.tsx';
import { Tools } from './tools.tsx';
import { View } from './view.ts';
import './battle.css';
import './panels.css';
import './phones.css';

export interface Coach {
  /** A card that stays in view. */
  readonly content: ComponentChildren;
  /** Units and a spot to ring on the mat. */
  readonly units?: readonly string[];
  readonly point?: Point;
  /** The whole table stays in view, so that all that the coach speaks of can be seen. */
  readonly steady?: boolean;
  /** Called when the selection changes. */
  selected?(ids: readonly string[]): void;
}

export interface BattleScreenProps {
  readonly game: Game;
  /** More tabs beside the table. */
  readonly panels?: readonly Panel[];
  readonly initialPanel?: string;
  /** The player whose edge is at the bottom; by default the first at this screen. */
  readonly viewer?: string;
  /** Units can be inspected, but given no orders. */
  readonly readOnly?: boolean;
  /** In place of the order bar. */
  readonly footer?: ComponentChildren;
  /** Painted over everything, and again whenever the screen is given props. */
  readonly overlay?: Painter;
  /** While it is set, taps on the table go to it. */
  readonly onPick?: (at: Point) => void;
  readonly coach?: Coach;
  /** Laid over the top of the table. */
  readonly children?: ComponentChildren;
}

function drawCoaching(pen: Pen, { units = [], point }: Coach): void {
  const ink = { stroke: '#7ff3ff', width: 3, dash: [9, 6] };
  for (const unit of units.map((id) => findUnit(pen.position, id))) {
    if (unit?.status !== 'active') continue;
    pen.shape(outlineAround(unit.space, 9 / pen.camera.scale), ink);
    drawPlates(pen, [unit], ({ id }) => nameIn(pen.position, id));
  }
  if (point) pen.circle(point, 1.4, { ...ink, fill: '#7ff3ff33' });
}

function partsFor(game: Game): { desk: Desk; view: View; history: History } {
  const director = new Director(game, () => animationScale.peek());
  const desk = new Desk(game, director);
  const history = historyOf(game.record().scenario, game.entries, director.told);
  return { desk, view: new View(), history };
}

function Status({ desk }: { desk: Desk }): JSX.Element {
  return <StatusBar position={desk.position} />;
}

/** A battle, to play or to watch. It fills its parent. */
export function BattleScreen(props: BattleScreenProps): JSX.Element {
  const { game, coach, readOnly = false } = props;
  const { desk, view, history } = useMemo(() => partsFor(game), [game]);
  const current = useRef(props);
  current.current = props;

  useLayoutEffect(() => {
    desk.readOnly.value = readOnly;
  }, [desk, readOnly]);

  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(desk, view, event);
    window.addEventListener('keydown', listener);
    const stops = [
      desk.director.start(),
      desk.staff.start(),
      coach?.steady ? () => undefined : follow(desk, view),
      // Someone who has only a hero in the computer's army should not have to look for it.
      desk.ready.subscribe(([first]) => first && game.delegable?.peek() && !desk.draft.peek() && desk.select(first.id)),
      effect(() => {
        const [id, group] = [desk.selected.value, desk.group.units.value];
        current.current.coach?.selected?.(id === null ? group.map((unit) => unit.id) : [id]);
      }),
      () => window.removeEventListener('keydown', listener),
      () => view.picking.peek()?.answer(undefined),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [desk]);

  const marks: Painter = (pen) => {
    if (coach) drawCoaching(pen, coach);
    props.overlay?.(pen);
  };
  const me = props.viewer ?? game.seats.value.find(({ driver }) => driver === 'here')?.player;
  const viewer = view.seat.value ?? me;
  const card = coach && <div class="battle-coach">{coach.content}</div>;
  return (
    <RulesAtHand numbers={game.position.peek().rules}>
      <div class="battle" onClickCapture={(event) => onClick(view, event)}>
        <Status desk={desk} />
        {isUpright.value && card}
        <Board key={desk} {...{ desk, view, history, me, viewer, marks }} onPick={props.onPick}>
          {props.children && <div class="battle-over">{props.children}</div>}
        </Board>
        <Tools desk={desk} view={view} viewer={viewer} />
        {props.footer ? <div class="battle-bar">{props.footer}</div> : <OrderBar desk={desk} view={view} />}
        <Side
          {...{ desk, view, history }}
          panels={props.panels ?? []}
          initialPanel={props.initialPanel}
          coached={coach !== undefined}
          watched={readOnly}
        >
          {!isUpright.value && card}
        </Side>
        <Announcer history={history} />
      </div>
    </RulesAtHand>
  );
}
