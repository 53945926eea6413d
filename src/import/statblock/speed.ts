import { NOTES } from '../texts.ts';
import { inchesOf, UNIT } from './distance.ts';
import type { Notebook } from './notebook.ts';
import { outsideBrackets, words } from './text.ts';

export const USUAL_SPEED = 6;

const MODES = {
  fly: 'fly|flying|flight|volar|volando|vuelo|vuela|vl',
  swim: 'swim|swimming|nadar|nadando|nado|natacion|nd',
  other:
    'climb|climbing|burrow|burrowing|jet|trepar|trepando|escalar|escalando|escalada|excavar|excavando|cavar|cavando|tr|ex',
  land: 'walk|walking|land|caminando|caminar|andando|andar',
};
const MODE = Object.values(MODES)
  .map((names) => `(${names})`)
  .join('|');
/** One speed, and what may stand between it and the next: a bracket, or "in chainmail". */
const SPEED = words(
  String.raw`[\s,;.]{0,4}(?:(?:and|y|or|o) )?(?:(?:${MODE})\.?:? )?(\d{1,3}(?:[.,]\d{1,2})?(?!\d|d\d) ?(${UNIT})?)\.?` +
    String.raw`(?: (volando|nadando|trepando|escalando|excavando))?(?: ?\(_*\)){0,3}(?: (?:in|con|en) [a-z\s+\d-]{1,30}?(?=[,;(]|\n))?(?: ?\(_*\))?`,
  'y',
);

export interface Movement {
  readonly speed: number;
  readonly flies: boolean;
}

/** A flyer moves at its flying speed; anything else at the first land speed printed. */
export function movementOf(value: string | undefined, notebook: Notebook): Movement {
  const speeds = speedsIn(value ?? '');
  if (speeds.swim || speeds.other) notebook.leftOut(NOTES.otherSpeeds);
  if (speeds.fly) {
    if (speeds.land && speeds.land > speeds.fly)
      notebook.guessed(NOTES.slowFlyer, { fly: speeds.fly, land: speeds.land });
    return { speed: speeds.fly, flies: true };
  }
  if (speeds.land) return { speed: speeds.land, flies: false };
  const other = speeds.swim ?? speeds.other;
  if (other) notebook.guessed(NOTES.noLandSpeed, { speed: other });
  else if (speeds.land === undefined) notebook.guessed(NOTES.speed, { speed: USUAL_SPEED });
  return { speed: other ?? speeds.land ?? USUAL_SPEED, flies: false };
}

function speedsIn(value: string): Partial<Record<keyof typeof MODES, number>> {
  const speeds: Partial<Record<keyof typeof MODES, number>> = {};
  const outer = outsideBrackets(value);
  SPEED.lastIndex = 0;
  for (let match = SPEED.exec(outer); match; match = SPEED.exec(outer)) {
    const [, fly, swim, other, , length = '', unit, after] = match;
    const mode = fly || after === 'volando' ? 'fly' : swim || after ? 'swim' : other ? 'other' : 'land';
    if (!unit && mode === 'land' && match.index > 0) break;
    speeds[mode] ??= inchesOf(length);
  }
  return speeds;
}
