import swords from 'game-icons:crossed-swords';
import type { JSX } from 'preact';
import { unitAfter } from '../../bots/march.ts';
import type { Mistake } from '../../bots/review.ts';
import { distance, TOLERANCE } from '../../geometry/point.ts';
import { cornersOf } from '../../geometry/space.ts';
import { mistakeText } from '../../language/review.ts';
import { judgeAction } from '../../rules/actions.ts';
import { Battle } from '../../rules/battle.ts';
import { isAction, type Order } from '../../rules/orders.ts';
import { findUnit, type Position } from '../../rules/position.ts';
import { standingPlays } from '../../rules/record.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { branchOf } from '../game/branch.ts';
import { keepRecord } from '../game/start.ts';
import { newId, type SavedBattle } from '../storage/index.ts';
import { type Pen, TableView } from '../table/index.ts';
import { Button, Card, href, language, lengthText, navigate, t } from '../ui/index.ts';
import { REVIEW_PAGE } from './texts.ts';

const GIVEN = '#ff6b57';
const BETTER = '#8dff9b';

/** Where the order leaves its unit, and an arrow there, or to what it aims at. The two differ by dash as well as colour. */
function paintOrder(pen: Pen, order: Order, colour: string, dash?: number[]): void {
  const plan = isAction(order) && judgeAction(pen.position, order);
  if (!plan || isRefusal(plan)) return;
  const { space } = unitAfter(plan);
  const target = plan.type !== 'fight' && 'target' in order ? findUnit(pen.position, order.target ?? '') : undefined;
  const aim = 'at' in order ? order.at : target?.space.centre;
  const from = plan.unit.space.centre;
  const way = [from, ...(distance(from, space.centre) > TOLERANCE ? [space.centre] : []), ...(aim ? [aim] : [])];
  pen.shape(cornersOf(space), { fill: `${colour}44`, stroke: colour, width: 2, dash });
  if (way.length > 1) pen.arrow(way, colour, 3);
}

/** A new battle from just before the order, with this one given in its place if there is one. The old battle is kept. */
async function tryFrom({ record, summary }: SavedBattle, step: number, order?: Order): Promise<void> {
  const battle = new Battle(branchOf(record, standingPlays(record.entries).slice(0, step), newId()));
  if (order) battle.give(order);
  navigate(href('play', await keepRecord(battle.record, summary.setup)));
}

interface MistakeProps {
  readonly saved: SavedBattle;
  readonly mistake: Mistake;
  readonly place: number;
  /** As it stood before the order. */
  readonly position: Position;
}

export function MistakeCard({ saved, mistake, place, position }: MistakeProps): JSX.Element {
  const { when, given, better } = mistakeText(language.value, position, mistake, lengthText);
  const overlay = (pen: Pen): void => {
    paintOrder(pen, mistake.order, GIVEN, [5, 4]);
    paintOrder(pen, mistake.better, BETTER);
  };
  return (
    <Card class="review-mistake" title={`${place}. ${when}`}>
      <div class="stack">
        <TableView
          position={position}
          viewer={position.toAct ?? undefined}
          overlay={overlay}
          label={t(REVIEW_PAGE.choices)}
        />
        <dl>
          <dt class="review-given">{given[0]}</dt>
          <dd>{given[1]}</dd>
          <dt class="review-better">{better[0]}</dt>
          <dd>{better[1]}</dd>
        </dl>
        <div class="row">
          <Button variant="primary" icon={swords} onClick={() => tryFrom(saved, mistake.step, mistake.better)}>
            {t(REVIEW_PAGE.tryBetter)}
          </Button>
          <Button onClick={() => tryFrom(saved, mistake.step)}>{t(REVIEW_PAGE.tryOwn)}</Button>
        </div>
      </div>
    </Card>
  );
}
