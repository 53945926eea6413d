import { decodeText } from '../../formats/data.ts';
import type { Problem } from '../../formats/problem.ts';
import { readRecord } from '../../formats/record.ts';
import { keepRecord } from '../game/start.ts';
import { href, navigate } from '../ui/route.ts';

/** Keeps the record in a file and goes to its replay, or says why not. */
export async function openRecord(bytes: Uint8Array): Promise<readonly Problem[]> {
  const reading = await readRecord(decodeText(bytes));
  if (!reading.ok) return reading.problems;
  navigate(href('replay', await keepRecord(reading.value)));
  return [];
}
