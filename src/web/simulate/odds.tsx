import type { JSX } from 'preact';
import { percent, sideName } from '../../language/names.ts';
import { type Scenario, sideOf } from '../../rules/scenario.ts';
import type { Trial } from '../../simulation/report.ts';
import { SIMULATION } from '../../simulation/texts.ts';
import { countText, intervalText, shareText } from '../../simulation/wording.ts';
import { Button, language, Meter, Notice, t } from '../ui/index.ts';
import type { Progress, Settings } from './run.ts';
import { SIMULATE } from './texts.ts';
import { useSimulation } from './use-simulation.ts';
import './simulate.css';

export function colourOfSide({ players }: Scenario, side: string): string {
  return `var(--side-${players.findIndex((player) => sideOf(player) === side) + 1})`;
}

/** Each side's share of wins as a bar, with its interval. */
export function WinShares({ scenario, summary }: Trial): JSX.Element {
  const across = (share: number): string => `${share * 100}%`;
  const tongue = language.value;
  return (
    <ul class="plain-list simulate-shares">
      {summary.sides.map((side) => (
        <li key={side.id} style={{ color: colourOfSide(scenario, side.id) }}>
          <strong>{sideName(tongue, { scenario }, side.id)}</strong>
          <strong class="simulate-share">{shareText(tongue, side.share, summary.battles)}</strong>
          <span class="simulate-bar">
            <i style={{ width: across(side.share) }} />
            <b style={{ left: across(side.low), width: across(side.high - side.low) }} />
          </span>
          <small class="muted">
            {t(SIMULATE.detail, {
              interval: intervalText(tongue, side, summary.battles),
              strength: percent(tongue, side.meanStrength),
            })}
          </small>
        </li>
      ))}
      {summary.draws > 0 && (
        <li class="muted">
          <span>{t(SIMULATION.draws)}</span>
          <span>{shareText(tongue, summary.draws / summary.battles, summary.battles)}</span>
        </li>
      )}
    </ul>
  );
}

/** How far a run has come, or how it ended. */
export function RunState({ summary, running, seconds, error }: Progress): JSX.Element {
  if (error !== undefined) return <Notice tone="danger">{t(SIMULATE.failed, { detail: error })}</Notice>;
  const { battles = 0, requested = 1 } = summary ?? {};
  const ended = summary ? countText(language.value, summary, seconds) : t(SIMULATE.noneEnded);
  return (
    <div class="simulate-state">
      {running && (
        <small class="muted">{t(summary ? SIMULATE.soFar : SIMULATE.starting, { battles, requested })}</small>
      )}
      <small class="muted" role="status">
        {!running && ended}
      </small>
      {running && <Meter label={t(SIMULATE.progress)} value={battles} max={requested} />}
    </div>
  );
}

/** A scenario's odds, found as soon as it is shown. Memoise the scenario. */
export function QuickOdds({ scenario, battles = 300, ...settings }: Settings & { scenario: Scenario }): JSX.Element {
  const simulation = useSimulation(scenario, { battles, ...settings });
  return (
    <div class="stack">
      {simulation.summary && <WinShares scenario={scenario} summary={simulation.summary} />}
      <div class="row">
        <RunState {...simulation} />
        {simulation.running && (
          <Button size="small" onClick={simulation.stop}>
            {t(SIMULATE.stop)}
          </Button>
        )}
      </div>
    </div>
  );
}
