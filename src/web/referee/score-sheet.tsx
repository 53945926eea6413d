import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Dice, typedDice } from '../../dice/dice.ts';
import { seededDice } from '../../dice/seeded.ts';
import { type ScoreSheet, sheetsOf } from '../../formats/score-sheet.ts';
import { nameOf } from '../../language/language.ts';
import { type LogLine, logLines, resultText } from '../../language/log.ts';
import { playerName, unitName } from '../../language/names.ts';
import { weatherText } from '../../language/weather.ts';
import { countWaiting } from '../../rules/census.ts';
import { ACTIVATIONS_A_TURN } from '../../rules/initiative.ts';
import { findUnit } from '../../rules/position.ts';
import type { Call, Sheet } from '../../rules/real-table/calls.ts';
import { makeCall } from '../../rules/real-table/sheet.ts';
import { LogLines } from '../battle/log.tsx';
import { Onward } from '../editor/onward.tsx';
import DiceDialog, { type DiceQuestion } from '../play/dice-dialog.tsx';
import { PLAY } from '../play/texts.ts';
import { FormPart, KeptForm, useEmptying, useField } from '../storage/index.ts';
import {
  Button,
  href,
  LinkButton,
  language,
  lengthText,
  Notice,
  Segmented,
  setting,
  t,
  useTitle,
} from '../ui/index.ts';
import { ActionForm } from './action-form.tsx';
import { ArmyList } from './army-list.tsx';
import type { Desk } from './desk.ts';
import { DutyForm } from './duty-form.tsx';
import { WorksList } from './siege-forms.tsx';
import { REFEREE } from './texts.ts';

const whoRolls = setting('referee-dice', ['rolled', 'real'], 'rolled');

function Turn({ desk }: { desk: Desk }): JSX.Element {
  const { position } = desk.sheet;
  const player = position.toAct ?? '';
  const weather = weatherText(language.value, position.scenario, lengthText);
  const left = Math.min(ACTIVATIONS_A_TURN - position.used, countWaiting(position, player));
  return (
    <>
      {weather && <p class="muted">{weather}</p>}
      <div class="referee-turn">
        <strong>{t(REFEREE.toAct, { player: playerName(language.value, position, player), left })}</strong>
        <Button onClick={() => desk.call({ type: 'endTurn' })}>{t(REFEREE.endTurn)}</Button>
      </div>
    </>
  );
}

/** The log takes an action with no step for standing still. The referee is told of no steps, so it says what was called. */
function atRealTable(line: LogLine, { position }: Sheet): LogLine {
  const { event } = line;
  if (event.type !== 'activated' || (event.action !== 'move' && event.action !== 'regroup')) return line;
  const unit = unitName(language.value, position, event.unit);
  return { ...line, text: t(event.action === 'move' ? REFEREE.moved : REFEREE.regrouped, { unit }) };
}

function Steps({ kept, sheets, from }: { kept: ScoreSheet; sheets: readonly Sheet[]; from: number }): JSX.Element {
  const told = kept.steps.slice(from).map(({ events }, index) => {
    const [before, after] = sheets.slice(from + index) as [Sheet, Sheet];
    return (
      <LogLines
        key={from + index}
        position={after.position}
        lines={logLines(language.value, before.position, events, lengthText).map((line) => atRealTable(line, before))}
      />
    );
  });
  return <ol class="plain-list battle-lines">{told}</ol>;
}

interface SheetProps {
  readonly kept: ScoreSheet;
  onChange(kept: ScoreSheet): void;
}

function LatestStep({ kept, onChange }: SheetProps): JSX.Element {
  const sheets = useMemo(() => sheetsOf(kept), [kept]);
  const sheet = sheets.at(-1) as Sheet;
  const { position } = sheet;
  const [picked, setPicked] = useField<string | undefined>('picked', undefined);
  const [awaitingDice, setAwaitingDice] = useField<Call | undefined>('awaitingDice', undefined);
  const empty = useEmptying();
  const [showsLog, setShowsLog] = useState(false);
  const count = kept.steps.length;
  const name = nameOf(language.value, kept.scenario) ?? '';
  useTitle(name);
  useEffect(() => scrollTo({ top: 0 }), [picked, position.used, sheet.duties.length]);

  const change = (steps: ScoreSheet['steps']): void => {
    empty();
    onChange({ ...kept, steps });
  };
  const finish = (made: Call, dice: Dice): void => {
    const outcome = makeCall(sheet, made, dice);
    if (outcome.kind === 'done')
      change([...kept.steps, { events: outcome.events, duties: outcome.duties, saved: outcome.saved }]);
  };
  const questionOf = (made: Call): DiceQuestion => ({
    position,
    attempt: (dice) => makeCall(sheet, made, dice),
    answer: (faces) => (faces ? finish(made, typedDice(faces)) : setAwaitingDice(undefined)),
  });
  const call = (made: Call): void => {
    if (whoRolls.value === 'real' && makeCall(sheet, made, typedDice([])).kind === 'needs-roll') setAwaitingDice(made);
    // Seeded by the step, so that undoing a roll and making it again gives the same dice.
    else finish(made, seededDice(`${kept.seed}:${count}`));
  };

  const desk: Desk = { sheet, call };
  const [duty] = sheet.duties;
  const unit = picked === undefined ? undefined : findUnit(position, picked);
  const players = position.players.toSorted(
    (a, b) => Number(b.id === position.toAct) - Number(a.id === position.toAct),
  );
  const lastAction = kept.steps.findLastIndex(({ events }) =>
    events.some(({ type }) => type === 'activated' || type === 'round'),
  );
  const { round, phase, phases } = position;
  return (
    <div class="page narrow referee stack">
      <header class="row spread">
        <div>
          <h1>{name}</h1>
          {round > 0 && <p class="muted">{t(REFEREE.phase, { round, phase, phases })}</p>}
        </div>
        <Button icon="undo" disabled={count === 0} onClick={() => change(kept.steps.slice(0, -1))}>
          {t(REFEREE.undo)}
        </Button>
      </header>
      <div class="referee-last" role="log" hidden={!!unit || lastAction < 0}>
        {lastAction >= 0 && <Steps kept={kept} sheets={sheets} from={lastAction} />}
      </div>
      {position.result && <Notice tone="good">{resultText(language.value, position, position.result)}</Notice>}
      {position.result && (
        <LinkButton icon="plus" href={href('referee')}>
          {t(PLAY.newBattle)}
        </LinkButton>
      )}
      {duty && <DutyForm key={duty.type === 'round' ? round : `${count} step`} desk={desk} duty={duty} />}
      {unit && (
        <FormPart about={unit.id}>
          <ActionForm desk={desk} unit={unit} onBack={() => setPicked(undefined)} />
        </FormPart>
      )}
      {!duty && !unit && !position.result && <Turn desk={desk} />}
      {!unit &&
        round > 0 &&
        players.map((player) => <ArmyList key={player.id} desk={desk} player={player} onPick={setPicked} />)}
      {!unit && round > 0 && <WorksList position={position} />}
      {round === 0 && (
        <div class="row">
          <small class="muted">{t(REFEREE.toPrint)}</small>
          <Onward scenario={kept.scenario} ways={['print']} size="small" />
        </div>
      )}
      <Segmented
        label={t(REFEREE.dice)}
        value={whoRolls.value}
        options={(['rolled', 'real'] as const).map((value) => ({ value, label: t(REFEREE[value]) }))}
        onChange={(value) => {
          whoRolls.value = value;
        }}
      />
      <details onToggle={(event) => setShowsLog(event.currentTarget.open)}>
        <summary>{t(REFEREE.log)}</summary>
        {showsLog && <Steps kept={kept} sheets={sheets} from={0} />}
      </details>
      {awaitingDice && <DiceDialog question={questionOf(awaitingDice)} />}
    </div>
  );
}

export function ScoreSheetView(props: SheetProps): JSX.Element {
  const { seed, steps } = props.kept;
  // Another tab may undo a step and make another, so their number alone does not say which question is being answered.
  return (
    <KeptForm name="referee" about={JSON.stringify([seed, steps.length, steps.at(-1)])}>
      <LatestStep {...props} />
    </KeptForm>
  );
}
