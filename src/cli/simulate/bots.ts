import { Console } from 'node:console';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bot } from '../../bots/bot.ts';
import { problem } from '../../formats/problem.ts';
import { SIMULATE_COMMAND } from '../../language/simulation.ts';
import type { BotChoice } from '../../simulation/pool.ts';
import { BadInput } from '../failure.ts';

export function isModulePath(choice: BotChoice): choice is string {
  return typeof choice === 'string' && /[\\/]|\.[cm]?[jt]s$/.test(choice);
}

async function loadBot(path: string): Promise<Bot> {
  const loaded: { default?: Partial<Bot> } = await import(pathToFileURL(resolve(path)).href).catch((error: unknown) => {
    const detail = (error instanceof Error ? error.message : String(error)).split(' imported from ')[0];
    throw new BadInput(path, [problem(SIMULATE_COMMAND.botUnloadable, { detail })]);
  });
  const bot = loaded.default;
  if (typeof bot?.choose !== 'function' || typeof bot.name !== 'string')
    throw new BadInput(path, [problem(SIMULATE_COMMAND.notABot)]);
  return bot as Bot;
}

/** Each module's path becomes the bot that it exports. */
export function loadBots(choices: readonly BotChoice[]): Promise<BotChoice[]> {
  // What a bot prints must not spoil the results on standard output.
  if (choices.some(isModulePath)) globalThis.console = new Console(process.stderr);
  return Promise.all(choices.map((choice) => (isModulePath(choice) ? loadBot(choice) : choice)));
}
