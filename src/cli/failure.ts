import { InputError, type Problem, type Reading } from '../formats/problem.ts';

/** Input that breaks a rule or cannot be read. The program lists the problems, and exits with status 1. */
export class BadInput extends InputError {
  /** The file or option at fault. */
  readonly source: string;
  /** The fields that the command's JSON has even when it fails. */
  readonly fields: object;

  constructor(source: string, problems: readonly Problem[], fields: object = {}) {
    super(problems);
    this.source = source;
    this.fields = fields;
  }
}

/** A command line that makes no sense. The program prints the message, and exits with status 2. */
export class WrongUsage extends Error {}

export function accepted<T>(source: string, reading: Reading<T>): T {
  if (!reading.ok) throw new BadInput(source, reading.problems);
  return reading.value;
}
