import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Moment, Review } from '../../bots/review.ts';
import { nameOf } from '../../language/language.ts';
import { playerName } from '../../language/names.ts';
import { REVIEW } from '../../language/review.ts';
import type { Position } from '../../rules/position.ts';
import { positionsOf } from '../../rules/record.ts';
import { Saved } from '../play/saved.tsx';
import { PLAY } from '../play/texts.ts';
import type { SavedBattle } from '../storage/index.ts';
import { TableView } from '../table/index.ts';
import {
  Card,
  href,
  LinkButton,
  language,
  Meter,
  Notice,
  Page,
  type PageProps,
  percentText,
  Select,
  t,
} from '../ui/index.ts';
import { ChanceChart } from './chance-chart.tsx';
import { MistakeCard } from './mistake-card.tsx';
import { REVIEW_PAGE } from './texts.ts';
import { useReview } from './use-review.ts';
import './review.css';

/** The chart, and the table at whichever order is chosen on it. */
function Course({ review, positions }: { review: Review; positions: readonly Position[] }): JSX.Element {
  const { player, moments, mistakes } = review;
  const [wanted, choose] = useState(Infinity);
  const off = ({ step }: Moment): number => Math.abs(step - Math.min(wanted, positions.length));
  const chosen = moments.reduce((best, moment) => (off(moment) < off(best) ? moment : best));
  const { step, round, chance } = chosen;
  const position = positions[step] as Position;
  const label = t(REVIEW.chance, { player: playerName(language.value, position, player) });
  const place = t(REVIEW_PAGE.moment, { round, step, chance: percentText(chance) });
  return (
    <Card title={label}>
      <div class="review-course">
        <div class="stack">
          <ChanceChart {...{ label, moments, mistakes, chosen }} last={positions.length - 1} onChoose={choose} />
          <input
            type="range"
            aria-label={t(REVIEW_PAGE.slider)}
            aria-valuetext={place}
            min={0}
            max={moments.length - 1}
            value={moments.indexOf(chosen)}
            onInput={(event) => choose(moments[event.currentTarget.valueAsNumber]?.step ?? 0)}
          />
          <strong>{place}</strong>
          <small class="muted">{t(REVIEW.estimate)}</small>
        </div>
        <TableView position={position} viewer={player} label={t(REVIEW_PAGE.table, { step })} />
      </div>
    </Card>
  );
}

function BattleReview({ saved, seat }: { saved: SavedBattle; seat: string | undefined }): JSX.Element {
  const { record, summary } = saved;
  const players = record.scenario.players.map(({ id }) => ({
    value: id,
    label: playerName(language.value, record, id),
  }));
  const own = [seat, summary.setup.seats.find(({ driver }) => driver === 'here')?.player, players[0]?.value];
  const [player, setPlayer] = useState(own.find((id) => players.some(({ value }) => value === id)) as string);
  const positions = useMemo(() => positionsOf(record), [record]);
  const { review, done, failed } = useReview(record, player);
  const actions = (
    <>
      <Select label={t(REVIEW_PAGE.player)} value={player} options={players} onChange={setPlayer} />
      <LinkButton icon="play" href={href('replay', summary.id)}>
        {t(PLAY.replay)}
      </LinkButton>
    </>
  );
  const isEmpty = done === 1 && review?.mistakes.length === 0;
  return (
    <Page class="review" title={t(REVIEW.title)} lead={nameOf(language.value, record.scenario)} actions={actions}>
      {review && review.moments.length > 0 && <Course review={review} positions={positions} />}
      {done < 1 && (
        <div class="stack" role="status">
          {t(REVIEW_PAGE.working)}
          <Meter label={t(REVIEW_PAGE.working)} value={done} />
        </div>
      )}
      {failed && <Notice tone="danger">{t(REVIEW_PAGE.failed)}</Notice>}
      {isEmpty && <Notice>{t(review.moments.length > 0 ? REVIEW.none : REVIEW.notBegun)}</Notice>}
      {!!review?.mistakes.length && (
        <section class="stack" aria-label={t(REVIEW.costliest)}>
          <h2>{t(REVIEW.costliest)}</h2>
          <div class="grid">
            {review.mistakes.map((mistake, nth) => (
              <MistakeCard
                key={mistake.step}
                saved={saved}
                mistake={mistake}
                place={nth + 1}
                position={positions[mistake.step - 1] as Position}
              />
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}

/** `#/review/ID`, or `#/review/ID/PLAYER`. */
export default function ReviewPage({ path: [id = '', seat] }: PageProps): JSX.Element {
  return <Saved id={id}>{(saved) => <BattleReview key={id} saved={saved} seat={seat} />}</Saved>;
}
