import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { InputError, problem } from '../formats/problem.ts';
import { LANGUAGES, type Language, languageOf } from '../language/language.ts';
import { Cli } from './cli.ts';
import { BadInput, WrongUsage } from './failure.ts';
import { configureHelp, examplesText, translated } from './help.ts';
import { planOutputs } from './paths.ts';
import { CLI } from './texts.ts';

const EXAMPLES = ['', 'battle first-blood', 'simulate pitched-battle --battles 1000', 'help odds'];

/** In any command, these name files that it writes. */
const OUTPUT_OPTIONS = ['out', 'record', 'csv'];

const COMMANDS = import.meta.glob<(cli: Cli) => void>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'default',
});

/** Read before the rest, since the help and the usage errors are worded as the commands are added. */
function chosenLanguage(args: readonly string[]): Language {
  const asked = args.flatMap(
    (arg, index) => (arg === '--lang' ? args[index + 1] : arg.match(/^--lang=(.*)/)?.[1]) ?? [],
  );
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return languageOf([asked.at(-1), LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}

function buildCli(args: readonly string[]): Cli {
  const program = new Command('hueste');
  const cli = new Cli(program, chosenLanguage(args), args.includes('--json'));
  program
    .description(cli.say(CLI.about))
    .option('--json', cli.say(CLI.json))
    .option('--lang <language>', cli.say(CLI.lang), (text) => {
      if (!LANGUAGES.some((language) => text.toLowerCase().split(/[-_.]/)[0] === language))
        throw new InvalidArgumentError(cli.say(CLI.notALanguage));
      return text;
    })
    .version(version, '-V, --version', cli.say(CLI.version))
    .addHelpText('after', examplesText(cli, EXAMPLES))
    .hook('preAction', (_, command) => planOutputs(...OUTPUT_OPTIONS.map((name) => command.opts()[name])))
    .exitOverride();
  configureHelp(cli);
  for (const addCommand of Object.values(COMMANDS)) addCommand(cli);
  return cli;
}

/** With no command, `serve` runs. A misspelt command is named as one, after `help` too. */
function withCommand({ program }: Cli, args: readonly string[]): string[] {
  const [first, second] = args.filter(
    (arg, index) => arg !== '--json' && !arg.startsWith('--lang') && args[index - 1] !== '--lang',
  );
  if (first === undefined || /^-(?!h$|-help$)/.test(first)) return ['serve', ...args];
  if (first !== 'help' || second === undefined) return [...args];
  const isKnown = program.commands.some((command) => command.name() === second);
  return isKnown ? [...args] : args.toSpliced(args.indexOf(first), 1);
}

function wrongUsage(cli: Cli, message: string): number {
  if (cli.json) cli.print({ ok: false, problems: [{ rule: 'usage', unit: null, message, path: null, line: null }] });
  return 2;
}

function statusAfter(cli: Cli, error: unknown): number {
  if (error instanceof CommanderError)
    return error.exitCode === 0 ? 0 : wrongUsage(cli, translated(cli, error.message).replace(/^error: /, ''));
  if (error instanceof WrongUsage) {
    cli.note(error.message);
    return wrongUsage(cli, error.message);
  }
  const detail = error instanceof Error ? error.message : String(error);
  const problems = error instanceof InputError ? error.problems : [problem(CLI.unexpected, { detail })];
  const { source, fields } = error instanceof BadInput ? error : { source: 'hueste', fields: {} };
  if (cli.json) cli.print({ ok: false, problems: problems.map((each) => cli.problemJson(each)), ...fields });
  else for (const each of problems) cli.note(cli.problemLine(source, each));
  return 1;
}

const args = process.argv.slice(2);
const cli = buildCli(args);

// A reader such as `head` may close the pipe early. That is no fault, and the output files are still written.
process.stderr.on('error', () => {});
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  cli.note(cli.problemLine('-', problem(CLI.cutShort, { code })));
  process.exit(1);
});

cli.program.parseAsync(withCommand(cli, args), { from: 'user' }).catch((error: unknown) => {
  process.exitCode = statusAfter(cli, error);
});
