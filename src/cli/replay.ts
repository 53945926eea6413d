import { summaryOf } from '../formats/summary.ts';
import { Battle } from '../rules/battle.ts';
import type { BattleRecord } from '../rules/record.ts';
import { type Verification, verifyRecord } from '../rules/verify.ts';
import type { Cli } from './cli.ts';
import { loadRecord } from './inputs.ts';
import { positionLines, recordLines } from './position-text.ts';
import { CLI } from './texts.ts';

export interface ReplayOptions {
  readonly verify?: boolean;
  readonly log?: boolean;
}

function verdictLines(cli: Cli, { dice }: BattleRecord, { fault, diceChecked, typedDice }: Verification): string[] {
  if (fault) return [cli.say(CLI.notVerified, fault)];
  return [
    cli.say(CLI.verified),
    dice.kind === 'provable' && cli.say(diceChecked ? CLI.provenDice : CLI.secretDice, { hash: dice.commitment }),
    typedDice > 0 && cli.say(CLI.typedDice, { count: typedDice }),
  ].filter((line) => line !== false);
}

export async function replay(cli: Cli, source: string, options: ReplayOptions): Promise<void> {
  const record = await loadRecord(source);
  const { position } = new Battle(record);
  const verdict = options.verify ? verifyRecord(record) : undefined;
  const remarks = verdict ? verdictLines(cli, record, verdict) : [];
  cli.print({ ...summaryOf(position), verified: verdict && { ...verdict, message: remarks.join(' ') } }, () => [
    ...(options.log ? recordLines(cli, record) : []),
    ...positionLines(cli, position),
    ...remarks,
  ]);
  if (verdict && !verdict.ok) process.exitCode = 1;
}
