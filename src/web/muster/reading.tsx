import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../formats/schemas.ts';
import { nameOf } from '../../language/language.ts';
import { MOST_OF_A_KIND } from '../../muster/enlist.ts';
import type { Correction } from '../../muster/reader/corrections.ts';
import { quoteOf } from '../../muster/reader/entry.ts';
import { rowSummary, type SideSummary } from '../../muster/summary.ts';
import type { Row, Understanding } from '../../muster/understand.ts';
import { PickerDialog } from '../armies/creature-picker.tsx';
import { classes } from '../ui/button.tsx';
import { Button, type Choice, language, NumberField, Select, t } from '../ui/index.ts';
import { ProblemList } from '../ui/problems.tsx';
import type { KeptList } from './list.ts';
import { isLit, type Lit, sideStyle } from './marked-text.tsx';
import { MUSTER_PAGE } from './texts.ts';

const ROUNDS_OFFERED = 12;
/** While a question waits for a number. */
const SUGGESTED = 20;

interface RowProps extends Lit {
  readonly row: Row;
  readonly source: string;
  readonly seat: number;
  readonly sides: readonly Choice<number>[];
  correct(change: Correction): void;
}

function EntryRow({ row, source, seat, sides, correct, lit, light }: RowProps): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  const { entry, levies, army, question, asks, notes } = row;
  const quote = quoteOf(source, entry);
  if (entry.isIgnored)
    return (
      <li class="muster-row">
        <p class="muted">
          {t(MUSTER_PAGE.leftOut, { quote })}{' '}
          <Button size="small" variant="quiet" onClick={() => correct({ ignore: false })}>
            {t(MUSTER_PAGE.bringBack)}
          </Button>
        </p>
      </li>
    );
  const { kind, facts } = rowSummary(language.value, source, row);
  const count = levies.reduce((sum, levy) => sum + levy.count, 0) || (entry.count ?? (army ? 1 : SUGGESTED));
  const round = entry.arrives?.round ?? 1;
  const rounds = [...new Set([...Array.from({ length: ROUNDS_OFFERED }, (_, index) => index + 1), round])];
  const isSideAsked = question?.topic === 'side';
  const point = (): void => light(entry.from);
  return (
    <li
      class={classes('muster-row', question && 'asked', isLit(entry, lit) && 'lit')}
      onMouseEnter={point}
      onFocusIn={point}
      onMouseLeave={() => light(undefined)}
    >
      <NumberField
        hideLabel
        label={t(MUSTER_PAGE.numberOf, { quote })}
        min={1}
        max={MOST_OF_A_KIND}
        disabled={!!army}
        value={count}
        onChange={(number) => correct({ number })}
      />
      <Button
        class="muster-kind"
        size="small"
        title={t(MUSTER_PAGE.creatureOf, { quote })}
        onClick={() => setPicking(true)}
      >
        {kind || (question?.topic === 'creature' ? t(MUSTER_PAGE.chooseCreature) : (entry.called ?? quote))}
      </Button>
      <Select<number>
        hideLabel
        class="muster-side"
        label={t(MUSTER_PAGE.sideOf, { quote })}
        options={isSideAsked ? [{ value: 0, label: t(MUSTER_PAGE.chooseSide), disabled: true }, ...sides] : sides}
        value={isSideAsked ? 0 : seat + 1}
        onChange={(side) => correct({ side })}
      />
      <Select<number>
        hideLabel
        class="muster-arrival"
        label={t(MUSTER_PAGE.arrivalOf, { quote })}
        options={rounds.map((value) => ({
          value,
          label: value === 1 ? t(MUSTER_PAGE.atStart) : t(MUSTER_PAGE.onRound, { round: value }),
        }))}
        value={round}
        onChange={(value) => correct({ round: value })}
      />
      <Button
        size="small"
        variant="quiet"
        icon="close"
        label={t(MUSTER_PAGE.leaveOut, { quote })}
        onClick={() => correct({ ignore: true })}
      />
      {facts.length > 0 && <p>{facts.join(' · ')}</p>}
      {asks && (
        <p class="muster-question">
          {asks.message[language.value]}{' '}
          {question?.topic === 'number' && entry.question && (
            <Button size="small" onClick={() => correct({ number: count })}>
              {t(MUSTER_PAGE.confirmNumber, { count })}
            </Button>
          )}
        </p>
      )}
      {notes.length > 0 && <p class="muted">{notes.map(({ message }) => message[language.value]).join(' ')}</p>}
      {isPicking && (
        <PickerDialog
          title={t(MUSTER_PAGE.creatureOf, { quote })}
          onClose={() => setPicking(false)}
          onPick={(creature) => correct({ as: nameOf(language.value, creature) })}
        />
      )}
    </li>
  );
}

interface ReadingProps extends Lit {
  readonly list: KeptList;
  readonly understanding: Understanding;
  /** Each side's size, once the list is mustered. */
  readonly sizes: readonly SideSummary[];
}

/** The list as it was read, an entry a row, with the means to correct each. */
export function Reading({ list, understanding, sizes, ...lighting }: ReadingProps): JSX.Element {
  const { hosts, notes, list: read } = understanding;
  const names = hosts.map(({ name }) => nameOf(language.value, name) ?? '');
  const sides = [...names, t(MUSTER_PAGE.newSide)]
    .slice(0, LIMITS.players)
    .map((label, seat) => ({ value: seat + 1, label }));
  return (
    <div class="stack muster-sides">
      {hosts.map(({ rows, standing }, seat) => (
        <section key={seat} class="muster-host" style={sideStyle(seat)}>
          <h4>
            {names[seat]}
            <small class="muted">{sizes.length === hosts.length && sizes[seat]?.size}</small>
          </h4>
          {standing && <small class="muted">{t(MUSTER_PAGE.standing, { units: standing.army.units.length })}</small>}
          <ul class="plain-list">
            {rows.map((row, index) => (
              <EntryRow
                key={index}
                {...{ row, seat, sides }}
                {...lighting}
                source={read.source}
                correct={(change) => list.correct(read.source, row.entry, change)}
              />
            ))}
          </ul>
        </section>
      ))}
      <ProblemList problems={read.problems} tone="warning" />
      <ProblemList problems={notes} tone="info" />
    </div>
  );
}
