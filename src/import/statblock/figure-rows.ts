import { fold } from '../prose/text.ts';
import type { Lines } from './columns.ts';

const MOST_CELLS = 12;
const ARMOUR = /^(?:ac|ca|armou?r class|clase de armadura)$/;
const HIT_POINTS = /^(?:(?:max )?hp|pg|pv|hit points|puntos de golpe)$/;

function cellsOf(line: string): string[] {
  return line
    .trim()
    .split('\t', MOST_CELLS)
    .map((cell) => cell.trim());
}

/** A row of labels above a row of figures, as in a note's table, becomes "AC: 13, HP: 47". */
export function withFiguresLabelled({ texts, numbers }: Lines): Lines {
  const labelled = [...texts];
  for (const [at, text] of texts.entries()) {
    if (!text.includes('\t') || /\d/.test(text)) continue;
    const [labels, figures] = [cellsOf(text), cellsOf(texts[at + 1] ?? '')];
    const has = (label: RegExp): boolean => labels.some((each) => label.test(fold(each)));
    if (has(ARMOUR) && has(HIT_POINTS) && labels.length === figures.length && figures.every((each) => /\d/.test(each)))
      labelled.splice(at, 2, labels.map((label, nth) => `${label}: ${figures[nth]}`).join(', '), '');
  }
  return { texts: labelled, numbers };
}
