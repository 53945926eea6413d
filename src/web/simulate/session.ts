import { computed, effect, signal } from '@preact/signals';
import { version } from '../../../package.json';
import type { BotName } from '../../bots/bot.ts';
import type { Reading } from '../../formats/problem.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { DEFAULT_BATTLES } from '../../simulation/choices.ts';
import { keep, kept } from '../storage/index.ts';
import type { Choice } from '../ui/index.ts';
import type { Progress, Run } from './run.ts';

// The simulator's form and results outlive its page, so that Back from a replay, or a reload, finds them still there.

export interface Source extends Choice<string> {
  readonly reading: Reading<Scenario>;
}

export interface Form {
  readonly scenario: string;
  /** Another scenario's id, `without:` and a part's name, or nothing. */
  readonly variant: string;
  readonly battles: number;
  readonly bots: readonly BotName[];
  readonly seed: string;
}

interface Session {
  readonly version: string;
  readonly form: Form;
  readonly files: readonly Source[];
  readonly addressed?: string;
  readonly runs: readonly { readonly scenario: Scenario; readonly progress: Progress }[];
}

const KEY = 'simulation';

const FRESH: Session = {
  version,
  form: { scenario: 'pitched-battle', variant: '', battles: DEFAULT_BATTLES, bots: [], seed: '1' },
  files: [],
  runs: [],
};

const stored = kept(KEY, FRESH);
// Another release's bots would not play a result's sample battles again.
const last = stored.version === version ? stored : FRESH;

export const form = signal(last.form);
export const files = signal(last.files);
/** The scenario that the address last named. */
export const addressed = signal(last.addressed);
export const runs = signal<readonly Run[]>(
  last.runs.map(({ scenario, progress }) => ({
    scenario,
    progress: signal({ ...progress, running: false }),
    stop: () => undefined,
  })),
);

function save(): void {
  const ended = runs.value.map(({ scenario, progress }) => ({ scenario, progress: progress.peek() }));
  keep(KEY, {
    version,
    form: form.value,
    files: files.value,
    addressed: addressed.value,
    runs: ended,
  } satisfies Session);
}

const isRunning = computed(() => runs.value.some(({ progress }) => progress.value.running));

effect(() => {
  if (!isRunning.value) save();
});
// A run that is cut short keeps the battles that have ended.
addEventListener('pagehide', () => isRunning.peek() && save());
