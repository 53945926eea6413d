import { Console } from 'node:console';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BOT_NAMES, type Bot } from '../bots/bot.ts';
import { BOTS } from '../bots/index.ts';
import { problem, suggesting } from '../formats/problem.ts';
import { PROBLEMS } from '../language/problems.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { BotChoice } from '../simulation/pool.ts';
import { SIMULATE_COMMAND } from '../simulation/texts.ts';
import type { Cli } from './cli.ts';
import { BadInput, WrongUsage } from './failure.ts';
import { noteInput } from './paths.ts';
import { CLI } from './texts.ts';

function isModulePath(choice: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/.test(choice);
}

/** What `--bots` names: for each, a built-in bot's name or a module's path. */
export function botsNamed(cli: Cli, list: string, { players }: Scenario): string[] {
  const names = list.split(',').map((typed) => {
    if (isModulePath(typed.trim())) return typed.trim();
    const name = BOT_NAMES.find((each) => each === typed.trim().toLowerCase());
    if (name) return name;
    const unknown = problem(PROBLEMS.unknownBot, { name: typed, known: BOT_NAMES.join(', ') });
    throw new WrongUsage(suggesting(unknown, typed, BOT_NAMES).message[cli.language]);
  });
  if (names.length > players.length)
    throw new WrongUsage(cli.say(CLI.tooManyBots, { bots: names.length, seats: players.length }));
  return names;
}

async function loadBot(choice: BotChoice): Promise<Bot> {
  if (typeof choice !== 'string') return choice;
  const builtIn = BOT_NAMES.find((name) => name === choice);
  if (builtIn) return BOTS[builtIn];
  noteInput(choice);
  // What a bot prints must not spoil the results on standard output.
  globalThis.console = new Console(process.stderr);
  const address = pathToFileURL(resolve(choice)).href;
  const { default: bot }: { default?: Partial<Bot> } = await import(address).catch((error: unknown) => {
    const detail = (error instanceof Error ? error.message : String(error)).split(' imported from ')[0];
    throw new BadInput(choice, [problem(SIMULATE_COMMAND.botUnloadable, { detail })]);
  });
  if (typeof bot?.choose !== 'function' || typeof bot.name !== 'string')
    throw new BadInput(choice, [problem(SIMULATE_COMMAND.notABot)]);
  return (await import('../formats/guest-bot.ts')).guestBot(bot as Bot);
}

export function loadBots(choices: readonly BotChoice[]): Promise<Bot[]> {
  return Promise.all(choices.map(loadBot));
}
