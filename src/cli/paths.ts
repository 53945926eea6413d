import { fstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { problem } from '../formats/problem.ts';
import { BadInput } from './failure.ts';
import { CLI } from './texts.ts';

// No command writes over one of its inputs, or twice to one file, by whatever names they are reached.

const STANDARD_INPUT = 0;
const STANDARD_OUTPUT = 1;

const read = new Set<string>();
const planned = new Set<string>();
const written = new Set<string>();

/** The same for every name of one file. Undefined for a device or a pipe, which has no content to lose. */
function identityOf(path: string, standard: number): string | undefined {
  try {
    const stats = path === '-' ? fstatSync(standard, { bigint: true }) : statSync(path, { bigint: true });
    if (stats.isFile()) return `${stats.dev}:${stats.ino}`;
    return path === '-' ? `stream ${standard}` : undefined;
  } catch {
    try {
      return join(realpathSync(dirname(path)), basename(path));
    } catch {
      return resolve(path);
    }
  }
}

function claim(path: string, taken: Set<string>): string | undefined {
  const identity = identityOf(path, STANDARD_OUTPUT);
  if (identity === undefined) return undefined;
  if (read.has(identity)) throw new BadInput(path, [problem(CLI.overInput)]);
  if (taken.has(identity)) throw new BadInput(path, [problem(CLI.outputTwice)]);
  return identity;
}

export function noteInput(path: string): void {
  const identity = identityOf(path, STANDARD_INPUT);
  if (identity === undefined) return;
  if (planned.has(identity)) throw new BadInput(path, [problem(CLI.overInput)]);
  read.add(identity);
}

/** Names outputs ahead, so that a clash is found before any work is done or any of them is written. */
export function planOutputs(...paths: readonly (string | undefined)[]): void {
  for (const path of paths) {
    const identity = path === undefined ? undefined : claim(path, planned);
    if (identity !== undefined) planned.add(identity);
  }
}

/** Every output is written through here, planned or not. */
export async function writeOnce<T>(path: string, write: () => Promise<T>): Promise<T> {
  claim(path, written);
  const result = await write();
  const identity = identityOf(path, STANDARD_OUTPUT);
  if (identity !== undefined) written.add(identity);
  return result;
}
