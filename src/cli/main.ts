import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { problem } from '../formats/problem.ts';
import { CLI, SPANISH_HELP } from '../language/cli.ts';
import { LANGUAGES, type Language, languageOf } from '../language/language.ts';
import { Cli } from './cli.ts';
import { BadInput, WrongUsage } from './failure.ts';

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
  const translated = (text: string): string =>
    cli.language === 'es'
      ? SPANISH_HELP.reduce((result, [english, spanish]) => result.replace(english, spanish), text)
      : text;
  const examples = ['', ' battle first-blood', ' simulate pitched-battle --battles 1000', ' help odds'];
  program
    .description(cli.say(CLI.about))
    .option('--json', cli.say(CLI.json))
    .option('--lang <language>', cli.say(CLI.lang), (text) => {
      if (!LANGUAGES.some((language) => text.toLowerCase().split(/[-_.]/)[0] === language))
        throw new InvalidArgumentError(cli.say(CLI.notALanguage));
      return text;
    })
    .version(version, '-V, --version', cli.say(CLI.version))
    .helpOption('-h, --help', cli.say(CLI.help))
    .helpCommand('help [command]', cli.say(CLI.help))
    .addHelpText('after', `\n${cli.say(CLI.examples)}\n${examples.map((example) => `  hueste${example}`).join('\n')}`)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => process.stdout.write(translated(text)),
      writeErr: (text) => process.stderr.write(translated(text)),
    })
    .showHelpAfterError(cli.say(CLI.seeHelp, { command: 'hueste' }))
    .exitOverride();
  for (const addCommand of Object.values(COMMANDS)) addCommand(cli);
  return cli;
}

/** With no command, `serve` runs; but a misspelt command must be named as one, not passed to `serve`. */
function withoutDefaultIfNamed({ program }: Cli, args: readonly string[]): Command {
  const first = args.find(
    (arg, index) => arg !== '--json' && !arg.startsWith('--lang') && args[index - 1] !== '--lang',
  );
  if (first !== undefined && !first.startsWith('-')) Object.assign(program, { _defaultCommandName: null });
  return program;
}

function statusAfter(cli: Cli, error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof WrongUsage) {
    cli.note(error.message);
    return 2;
  }
  const detail = error instanceof Error ? error.message : String(error);
  const { source, problems } =
    error instanceof BadInput ? error : new BadInput('hueste', [problem(CLI.unexpected, { detail })]);
  if (cli.json) cli.print({ ok: false, problems: problems.map((each) => cli.problemJson(each)) }, () => []);
  else for (const each of problems) cli.note(cli.problemLine(source, each));
  return 1;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

const args = process.argv.slice(2);
const cli = buildCli(args);
withoutDefaultIfNamed(cli, args)
  .parseAsync(args, { from: 'user' })
  .catch((error: unknown) => {
    process.exitCode = statusAfter(cli, error);
  });
