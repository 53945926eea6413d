import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { BotName } from '../../bots/bot.ts';
import { csvOf } from '../../formats/csv.ts';
import { nameOf } from '../../language/language.ts';
import { capitalised, decimal, percent, playerName, sideName, unitName } from '../../language/names.ts';
import { sideOf } from '../../rules/scenario.ts';
import { startingPosition } from '../../rules/start.ts';
import { SAMPLE_KINDS, type SampleKind } from '../../simulation/choices.ts';
import { reportOf, type Trial, tableOf } from '../../simulation/report.ts';
import { SIMULATION } from '../../simulation/texts.ts';
import { changeTexts, hindranceTexts, lengthText, meanText, sampleText } from '../../simulation/wording.ts';
import { keepRecord } from '../game/start.ts';
import {
  BarChart,
  Button,
  Card,
  classes,
  download,
  fileName,
  href,
  language,
  Notice,
  navigate,
  Select,
  t,
  toast,
} from '../ui/index.ts';
import { colourOfSide, RunState, WinShares } from './odds.tsx';
import type { Run } from './run.ts';
import { BOT_TITLES, SIMULATE } from './texts.ts';
import { recordOfSample } from './workers.ts';

const MOST_BARS = 30;

function Lengths({ summary }: Trial): JSX.Element {
  const { rounds, battles } = summary;
  const first = Math.max(1, rounds.findIndex((count) => count > 0) - 1);
  const ended = rounds.slice(first, rounds.findLastIndex((count) => count > 0) + 2);
  const width = Math.ceil(ended.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(ended.length / width) }, (_, bar) => ({
    label: String(first + bar * width),
    value: ended.slice(bar * width, (bar + 1) * width).reduce((sum, count) => sum + count, 0) / battles,
    color: 'var(--brass)',
  }));
  return (
    <section class="stack">
      <h3>{t(SIMULATE.howLong)}</h3>
      <BarChart
        label={t(SIMULATE.howLong)}
        bars={bars}
        height={110}
        format={(share) => percent(language.value, share)}
      />
      <small class="muted">{lengthText(language.value, summary)}</small>
    </section>
  );
}

function Gauge({ share, text }: { share: number; text?: string }): JSX.Element {
  return (
    <td>
      {text ?? percent(language.value, share)}
      <span class="simulate-bar thin">
        <i style={{ width: `${share * 100}%` }} />
      </span>
    </td>
  );
}

function Units({ scenario, summary }: Trial): JSX.Element {
  const tongue = language.value;
  const start = useMemo(() => startingPosition(scenario), [scenario]);
  const names = useMemo(() => new Map(start.units.map(({ id }) => [id, unitName(tongue, start, id)])), [start, tongue]);
  const mostDamage = Math.max(1, ...summary.units.map(({ meanDamageDealt }) => meanDamageDealt));
  return (
    <section class="stack simulate-wide">
      <h3>{t(SIMULATE.units)}</h3>
      {scenario.players.map((player) => (
        <table key={player.id} class="simulate-units" style={{ '--bar': colourOfSide(scenario, sideOf(player)) }}>
          <thead>
            <tr>
              <th scope="col">{playerName(tongue, start, player.id)}</th>
              {[SIMULATION.lost, SIMULATION.routed, SIMULATION.destroyed, SIMULATION.damageDealt].map((heading) => (
                <th key={heading.en} scope="col">
                  {t(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {summary.units
              .filter((unit) => unit.player === player.id)
              .map(({ id, figures, meanLost, routed, destroyed, commanderSlain, meanDamageDealt }) => (
                <tr key={id}>
                  <th scope="row">
                    {names.get(id)}
                    {commanderSlain !== null && (
                      <small class="muted">
                        {t(SIMULATION.commanderSlain)}: {percent(tongue, commanderSlain)}
                      </small>
                    )}
                  </th>
                  <Gauge
                    share={meanLost / figures}
                    text={t(SIMULATION.lostOf, { lost: meanText(tongue, meanLost, summary.battles), figures })}
                  />
                  <Gauge share={routed} />
                  <Gauge share={destroyed} />
                  <Gauge share={meanDamageDealt / mostDamage} text={decimal(tongue, meanDamageDealt, 0)} />
                </tr>
              ))}
          </tbody>
        </table>
      ))}
    </section>
  );
}

function Samples({ scenario, summary }: Trial): JSX.Element {
  const [seat, setSeat] = useState(0);
  const [opening, setOpening] = useState<SampleKind>();
  const samples = summary.sides[seat]?.samples;
  const watch = async (kind: SampleKind, seed: string): Promise<void> => {
    setOpening(kind);
    try {
      navigate(href('replay', await keepRecord(await recordOfSample(scenario, summary.bots, seed))));
    } catch (error) {
      toast(t(SIMULATE.failed, { detail: String(error) }), { tone: 'danger' });
      setOpening(undefined);
    }
  };
  return (
    <section class="stack simulate-wide">
      <div class="row spread">
        <h3>{t(SIMULATE.watch)}</h3>
        <Select
          class="simulate-inline"
          label={t(SIMULATE.seenBy)}
          value={seat}
          options={summary.sides.map(({ id }, value) => ({ value, label: sideName(language.value, { scenario }, id) }))}
          onChange={(chosen) => setSeat(chosen)}
        />
      </div>
      <div class="simulate-samples">
        {samples &&
          SAMPLE_KINDS.map((kind) => (
            <Button
              key={kind}
              icon="play"
              disabled={opening !== undefined}
              onClick={() => watch(kind, samples[kind].seed)}
            >
              <span>
                {t(SIMULATION[kind])}{' '}
                <small class="muted">
                  {opening === kind ? t(SIMULATE.starting) : capitalised(sampleText(language.value, samples[kind]))}
                </small>
              </span>
            </Button>
          ))}
      </div>
    </section>
  );
}

/** The form above may have been changed since. */
function termsText({ summary: { bots, seed } }: Trial): string {
  return `${bots.map((bot) => t(BOT_TITLES[bot as BotName])).join(', ')} · ${t(SIMULATE.seed)} ${seed}`;
}

function RunCard({ run }: { run: Run }): JSX.Element {
  const progress = run.progress.value;
  const trial = trialOf(run);
  return (
    <Card
      title={nameOf(language.value, run.scenario)}
      actions={trial && <small class="muted">{termsText(trial)}</small>}
    >
      <RunState {...progress} />
      {trial && (
        <div class="simulate-parts">
          <section class="stack">
            <h3>{t(SIMULATE.whoWins)}</h3>
            <WinShares {...trial} />
            <small class="muted">{t(SIMULATE.intervalHint)}</small>
            {hindranceTexts(language.value, trial.scenario, trial.summary).map((text) => (
              <Notice key={text} tone="warning">
                {text}
              </Notice>
            ))}
          </section>
          <Lengths {...trial} />
          <Samples {...trial} />
          <Units {...trial} />
        </div>
      )}
    </Card>
  );
}

function trialOf(run: Run | undefined): Trial | undefined {
  const summary = run?.progress.value.summary;
  return run && summary && { scenario: run.scenario, summary };
}

/** One run, or two side by side. */
export function Results({ runs }: { runs: readonly Run[] }): JSX.Element {
  const [first, variant] = runs.map(trialOf);
  const seconds = Math.round(Math.max(...runs.map((run) => run.progress.value.seconds)) * 1000) / 1000;
  const save = (trial: Trial, type: 'csv' | 'json'): void => {
    const name = fileName(nameOf(language.value, trial.scenario) ?? '', type);
    if (type === 'csv') download(name, csvOf(language.value, tableOf(language.value, trial, variant)), 'text/csv');
    else download(name, `${JSON.stringify(reportOf(seconds, trial.summary, variant?.summary), null, 2)}\n`);
  };
  return (
    <section class="stack" aria-label={t(SIMULATE.results)}>
      {first && variant && (
        <Card title={t(SIMULATE.difference)}>
          {changeTexts(language.value, first.scenario, first.summary, variant.summary).map((text, index) => (
            <p key={index}>{text}</p>
          ))}
        </Card>
      )}
      <div class={classes('simulate-runs', runs.length > 1 && 'two')}>
        {runs.map((run, index) => (
          <RunCard key={index} run={run} />
        ))}
      </div>
      {first && (
        <div class="row">
          {(['csv', 'json'] as const).map((type) => (
            <Button key={type} icon="download" onClick={() => save(first, type)}>
              {type.toUpperCase()}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
