import { createReadStream, existsSync, fstatSync, writeFileSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { decodeText, MOST_DATA_MB } from '../formats/data.ts';
import { problem } from '../formats/problem.ts';
import { MEGABYTE } from '../formats/sizes.ts';
import { PROBLEMS } from '../language/problems.ts';
import { BadInput } from './failure.ts';
import { noteInput, writeOnce } from './paths.ts';
import { CLI } from './texts.ts';

let inputWasRead = false;

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

/** 0 for what is no plain file. */
async function sizeOf(path: string): Promise<number> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? stats.size : 0;
}

export function isFile(path: string): boolean {
  return path === '-' || existsSync(path);
}

/** A file, or standard input for `-`. It stops reading as soon as the limit is passed. */
export async function readBytes(path: string, mostMegabytes: number = MOST_DATA_MB): Promise<Uint8Array> {
  if (path === '-' && inputWasRead) throw new BadInput(path, [problem(CLI.inputTwice)]);
  inputWasRead ||= path === '-';
  noteInput(path);
  const tooLarge = new BadInput(path, [problem(PROBLEMS.tooLarge, { limit: mostMegabytes })]);
  if (path !== '-' && (await sizeOf(path)) > mostMegabytes * MEGABYTE) throw tooLarge;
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
  if (size > mostMegabytes * MEGABYTE) throw tooLarge;
  return Buffer.concat(chunks);
}

export async function readText(path: string, mostMegabytes?: number): Promise<string> {
  return decodeText(await readBytes(path, mostMegabytes));
}

/** Names come from users' files, and must not steer a terminal. Written as JSON writes them, they stay valid JSON. */
function withControlsEscaped(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]|\r(?!\n)/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** To standard output. Node's own stream drops the rest of a write that a file takes only part of, and says nothing. */
export function writeOut(content: string | Uint8Array, isStyled = false): void {
  const safe = typeof content === 'string' && !isStyled ? withControlsEscaped(content) : content;
  try {
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, safe);
    else process.stdout.write(safe);
  } catch (error) {
    process.stdout.emit('error', error);
  }
}

/** A blank for a person to fill in never replaces a file that they may have filled in already. */
export async function refuseFilledIn(path: string, blank: string | Uint8Array): Promise<void> {
  const size = path === '-' ? 0 : await sizeOf(path);
  const bytes = Buffer.from(blank);
  if (size === 0 || (size === bytes.length && bytes.equals(await readFile(path)))) return;
  throw new BadInput(path, [problem(CLI.filledIn)]);
}

/** Writes a file whole or not at all; `-` is standard output. */
export function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  return writeOnce(path, async () => (path === '-' ? writeOut(content) : writeToFile(path, content)));
}

/** Replaces an input with its next version, whole or not at all. Only a user's `--in-place` calls for it. */
export function updateFile(path: string, content: string): Promise<void> {
  return writeToFile(path, content);
}

async function writeToFile(path: string, content: string | Uint8Array): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    // A device or a pipe must be written to, not replaced by a rename.
    const isSpecial = existsSync(path) && !(await stat(path)).isFile();
    await (isSpecial ? writeFile(path, content) : writeAtomically(path, Buffer.from(content)));
  } catch (error) {
    throw new BadInput(path, [problem(CLI.cannotWrite, { code: codeOf(error) })]);
  }
}
