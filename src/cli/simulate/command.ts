import type { Scenario } from '../../rules/scenario.ts';
import type { SampleKind } from '../../simulation/choices.ts';
import type { Pool } from '../../simulation/pool.ts';
import { reportOf, type Trial, tableOf } from '../../simulation/report.ts';
import { simulate } from '../../simulation/simulate.ts';
import type { Summary } from '../../simulation/summary.ts';
import { SIMULATE_COMMAND } from '../../simulation/texts.ts';
import { missingPart, partName, partsOf, variantWithout } from '../../simulation/variant.ts';
import { botsNamed, loadBots } from '../bots.ts';
import type { Cli } from '../cli.ts';
import { accepted, WrongUsage } from '../failure.ts';
import { loadScenario } from '../inputs.ts';
import { progressBar } from '../progress.ts';
import { CLI } from '../texts.ts';
import { resultLines } from './lines.ts';

export interface SimulateOptions {
  readonly battles: number;
  readonly bots: string;
  readonly seed: string;
  readonly jobs?: number;
  readonly compare?: string;
  readonly without?: string;
  readonly csv?: string;
  readonly out?: string;
  readonly sample: SampleKind;
}

/** What a shell expects of a program that Ctrl-C ended. */
const INTERRUPTED = 130;

async function variantOf(cli: Cli, scenario: Scenario, { compare, without }: SimulateOptions): Promise<Scenario[]> {
  if (compare !== undefined) return [await loadScenario(compare)];
  if (without === undefined) return [];
  const part = partsOf(scenario).find((each) => partName(each) === without);
  if (!part) throw new WrongUsage(missingPart(scenario, without).message[cli.language]);
  return [accepted('--without', variantWithout(scenario, part))];
}

/** Variants are played together, so that Ctrl-C leaves as much of one as of the other. */
export async function playTrials(
  cli: Cli,
  scenarios: readonly Scenario[],
  bots: readonly string[],
  options: Pick<SimulateOptions, 'battles' | 'seed'>,
  pool: Pool,
): Promise<Trial[]> {
  const { battles, seed } = options;
  const stopper = new AbortController();
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    stopper.abort();
  };
  const bar = await progressBar(battles * scenarios.length, cli.say(SIMULATE_COMMAND.progress));
  const ended = scenarios.map(() => 0);
  const progress = (index: number) => (soFar: Summary) => {
    ended[index] = soFar.battles;
    bar.show(ended.reduce((sum, each) => sum + each));
  };
  process.on('SIGINT', interrupt);
  try {
    return await Promise.all(
      scenarios.map(async (scenario, index) => ({
        scenario,
        summary: await simulate(scenario, {
          battles,
          bots,
          seed,
          pool,
          signal: stopper.signal,
          onProgress: progress(index),
        }),
      })),
    );
  } finally {
    stopper.abort();
    bar.end();
    process.off('SIGINT', interrupt);
  }
}

async function saveSample(cli: Cli, path: string, { scenario, summary }: Trial, kind: SampleKind): Promise<void> {
  const sample = summary.sides[0]?.samples?.[kind];
  if (!sample) return;
  const { playSample } = await import('../../simulation/batch.ts');
  const { writeRecord } = await import('../../formats/record.ts');
  await cli.save(path, writeRecord(playSample(scenario, await loadBots(summary.bots), sample.seed).record));
}

export async function simulateCommand(cli: Cli, source: string, options: SimulateOptions, pool: Pool): Promise<void> {
  const { csv, out } = options;
  const printsFile = csv === '-' || out === '-';
  if (printsFile && cli.json) throw new WrongUsage(cli.say(CLI.jsonAndOutput));
  const scenario = await loadScenario(source);
  const bots = botsNamed(cli, options.bots, scenario);
  const scenarios = [scenario, ...(await variantOf(cli, scenario, options))];
  await loadBots(bots);

  const started = performance.now();
  const [first, variant] = (await playTrials(cli, scenarios, bots, options, pool)) as [Trial, Trial?];
  const seconds = Math.round(performance.now() - started) / 1000;

  const save = async (): Promise<void> => {
    if (csv !== undefined) {
      const { csvOf } = await import('../../formats/csv.ts');
      await cli.save(csv, csvOf(cli.language, tableOf(cli.language, first, variant)));
    }
    if (out !== undefined) await saveSample(cli, out, first, options.sample);
  };
  // A file that cannot be written must not cost a long run its results; but JSON is one value, the result or the fault.
  if (!cli.json && !printsFile) cli.print(undefined, () => resultLines(cli, seconds, first, variant));
  await save();
  if (cli.json) cli.print(reportOf(seconds, first.summary, variant?.summary));
}
