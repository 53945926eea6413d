import type { Line } from '../typed.ts';
import type { Span, Word } from '../words.ts';

// A list with its orders taken out. Every character that is left keeps its place.

const STOP = /^[.!?;…]$/;

/** Without the brackets and stops that now hold or end nothing. */
function tidied(words: readonly Word[]): Word[] {
  const kept: Word[] = [];
  for (const word of words) {
    const before = kept.at(-1)?.key ?? '.';
    if (/^[)\]]$/.test(word.key) && /^[([]$/.test(before)) kept.pop();
    else if (!/^[.!?;…,]$/.test(word.key) || !(STOP.test(before) || before === '(')) kept.push(word);
  }
  return kept;
}

function blanked(text: string, offset: number, spans: readonly Span[]): string {
  let [kept, end] = ['', 0];
  for (const { from, to } of [...spans].sort((a, b) => a.from - b.from)) {
    const start = Math.max(end, from - offset);
    kept += text.slice(end, start);
    end = Math.max(start, to - offset);
    kept += ' '.repeat(end - start);
  }
  return kept + text.slice(end);
}

export function without(
  source: string,
  lines: readonly Line[],
  cuts: readonly Span[],
): { source: string; lines: readonly Line[] } {
  if (cuts.length === 0) return { source, lines };
  const isCut = new Uint8Array(source.length);
  for (const { from, to } of cuts) isCut.fill(1, from, to);
  let isAfterGap = false;
  const left = lines.flatMap((line): Line[] => {
    const uncut = line.words.filter(({ from }) => !isCut[from]);
    const words = uncut.length < line.words.length ? tidied(uncut) : uncut;
    const kept = new Set(words);
    const gone = line.words.filter((word) => !kept.has(word));
    const shorter = {
      ...line,
      words,
      text: blanked(line.text, line.from, gone),
      isAfterGap: isAfterGap || line.isAfterGap,
    };
    const isEmpty = !/[\p{L}\d]/u.test(shorter.text);
    isAfterGap = isEmpty && shorter.isAfterGap;
    return isEmpty ? [] : [shorter];
  });
  return { source: blanked(source, 0, cuts), lines: left };
}
