import type { Problem, Reading } from '../formats/problem.ts';

/** Input that breaks a rule or cannot be read. The program lists the problems, and exits with status 1. */
export class BadInput extends Error {
  /** The file or option at fault. */
  readonly source: string;
  readonly problems: readonly Problem[];

  constructor(source: string, problems: readonly Problem[]) {
    super(problems[0]?.message.en);
    this.source = source;
    this.problems = problems;
  }
}

/** A command line that makes no sense. The program prints the message, and exits with status 2. */
export class WrongUsage extends Error {}

export function accepted<T>(source: string, reading: Reading<T>): T {
  if (!reading.ok) throw new BadInput(source, reading.problems);
  return reading.value;
}
