import { createReadStream, existsSync } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { decodeText, MEGABYTE, MOST_DATA_MB } from '../formats/data.ts';
import { problem } from '../formats/problem.ts';
import { PROBLEMS } from '../language/problems.ts';
import { BadInput } from './failure.ts';
import { CLI } from './texts.ts';

let inputWasRead = false;

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

export function isFile(path: string): boolean {
  return path === '-' || existsSync(path);
}

/** A file, or standard input for `-`. It stops reading as soon as the limit is passed. */
export async function readBytes(path: string, mostMegabytes: number = MOST_DATA_MB): Promise<Uint8Array> {
  if (path === '-' && inputWasRead) throw new BadInput(path, [problem(CLI.inputTwice)]);
  inputWasRead ||= path === '-';
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostMegabytes * MEGABYTE) break;
    }
  } catch (error) {
    throw new BadInput(path, [problem(CLI.cannotRead, { code: codeOf(error) })]);
  }
  if (size > mostMegabytes * MEGABYTE) throw new BadInput(path, [problem(PROBLEMS.tooLarge, { limit: mostMegabytes })]);
  return Buffer.concat(chunks);
}

export async function readText(path: string, mostMegabytes?: number): Promise<string> {
  return decodeText(await readBytes(path, mostMegabytes));
}

/** Writes a file whole or not at all; `-` is standard output. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  if (path === '-') {
    process.stdout.write(content);
    return;
  }
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    // A device or a pipe must be written to, not replaced by a rename.
    const isSpecial = existsSync(path) && !(await stat(path)).isFile();
    await (isSpecial ? writeFile(path, content) : writeAtomically(path, Buffer.from(content)));
  } catch (error) {
    throw new BadInput(path, [problem(CLI.cannotWrite, { code: codeOf(error) })]);
  }
}
