import { type Command, InvalidArgumentError, Option } from 'commander';
import colours from 'picocolors';
import { type Problem, pathText, problemText } from '../formats/problem.ts';
import { type Language, say, type Text, type Values } from '../language/language.ts';
import { WrongUsage } from './failure.ts';
import { refuseFilledIn, writeOut, writeWhole } from './files.ts';
import { examplesText } from './help.ts';
import { CLI } from './texts.ts';

/** A record holds longer ones, since a simulation adds each battle's number to its seed. */
const LONGEST_SEED = 200;

export interface ProblemJson {
  readonly rule: string;
  readonly unit: string | null;
  readonly message: string;
  readonly path: string | null;
  readonly line: number | null;
}

/** What every command is handed: the program to add itself to, and the user's language and kind of output. */
export class Cli {
  readonly program: Command;
  readonly language: Language;
  readonly json: boolean;
  /** Plain unless standard output is a terminal. */
  readonly colours = colours.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);
  #outputIsTaken = false;

  constructor(program: Command, language: Language, json: boolean) {
    this.program = program;
    this.language = language;
    this.json = json;
  }

  say(text: Text, values?: Values): string {
    return say(this.language, text, values);
  }

  /** Adds a command. Each example is a command line, without the `hueste`. */
  command(name: string, description: Text, examples: readonly string[]): Command {
    return this.program
      .command(name)
      .description(this.say(description))
      .addHelpText('after', examplesText(this, examples))
      .showHelpAfterError(this.say(CLI.seeHelp, { command: `hueste ${name}` }));
  }

  /** `--seed`, for a command that rolls dice. */
  seedOption(): Option {
    return new Option('--seed <seed>', this.say(CLI.seed)).default('1').argParser((text) => {
      if (text.length > LONGEST_SEED) throw new InvalidArgumentError(this.say(CLI.seedTooLong, { most: LONGEST_SEED }));
      return text;
    });
  }

  /** `--bots`, for a command in which the computer plays. */
  botsOption(): Option {
    return new Option('--bots <list>', this.say(CLI.bots)).default('sergeant');
  }

  /** A parser for an option that takes a whole number. */
  wholeNumber(least: number, most: number): (text: string) => number {
    return (text) => {
      const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
      if (!(value >= least && value <= most))
        throw new InvalidArgumentError(this.say(CLI.notAWholeNumber, { least, most }));
      return value;
    };
  }

  /** The command's result: as JSON with `--json`, and otherwise as lines for people. */
  print(value: unknown, forPeople: () => readonly string[] = () => []): void {
    if (this.json) writeOut(`${JSON.stringify(value)}\n`);
    else if (!this.#outputIsTaken) writeOut(`${this.#printable(forPeople().join('\n'))}\n`, true);
  }

  /** A remark that is no part of the result. */
  note(line: string): void {
    process.stderr.write(`${this.#printable(line)}\n`);
  }

  /** Writes an output file, whole or not at all. With `-`, the file takes the place of the result for people. */
  async save(path: string, content: string | Uint8Array): Promise<void> {
    if (path === '-' && this.json) throw new WrongUsage(this.say(CLI.jsonAndOutput));
    this.#outputIsTaken ||= path === '-';
    await writeWhole(path, content);
    if (path !== '-' && !this.json) this.note(this.say(CLI.saved, { path }));
  }

  /** For a command whose result is a document: to the file or, without one, to standard output, unless that is for JSON. */
  async deliver(out: string | undefined, content: string | Uint8Array, json: unknown): Promise<void> {
    if (out !== undefined || !this.json) await this.save(out ?? '-', content);
    if (this.json) this.print(json);
  }

  /** As `deliver`, for a document that a person will edit. */
  async deliverBlank(out: string | undefined, content: string | Uint8Array, json: unknown): Promise<void> {
    if (out !== undefined) await refuseFilledIn(out, content);
    await this.deliver(out, content, json);
  }

  problemJson({ rule, unit, message, path, line }: Problem): ProblemJson {
    return {
      rule,
      unit: unit ?? null,
      message: message[this.language],
      path: path?.length ? pathText(path) : null,
      line: line ?? null,
    };
  }

  problemLine(source: string, problem: Problem): string {
    const line = `${source}: ${problemText(this.language, problem)}${problem.rule === 'format' ? '' : ` [${problem.rule}]`}`;
    return line.replaceAll('\n', ' ');
  }

  /** Names come from users' files, and must not steer the terminal. Only line ends, and our own styles, pass. */
  #printable(text: string): string {
    const { bold, dim } = this.colours;
    const styles = [bold, dim].flatMap((style) => style('|').split('|'));
    return text.replace(/[^\P{Cc}\n](?:\[\d+m)?/gu, (code) => (styles.includes(code) ? code : ' '));
  }

  warn(source: string, problem: Problem): void {
    this.note(`${this.say(CLI.warning)}: ${this.problemLine(source, problem)}`);
  }
}
