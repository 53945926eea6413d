import { cornersOf } from '../../geometry/space.ts';
import type { Condition } from '../../rules/conditions.ts';
import type { Power } from '../../rules/creature.ts';
import type { Unit } from '../../rules/position.ts';
import type { Quality } from '../../rules/scenario.ts';
import { GLYPHS } from './glyphs.ts';
import type { Pen } from './pen.ts';

/** A filled path in a box of 24, and its colour. The shapes differ, so colour is never the only sign. */
export type Mark = readonly [path: string, colour: string];

const CONDITION_MARKS: Record<Condition, Mark> = {
  blessed: ['M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3z', '#ffe27a'],
  hasted: ['M1 3l11 9-11 9zM12 3l11 9-11 9z', '#7de8ff'],
  slowed: ['M4 1h16v4l-6 7 6 7v4H4v-4l6-7-6-7z', '#a9b8ff'],
  frightened: ['M3 23V10a9 9 0 0 1 18 0v13l-4.5-4-4.5 4-4.5-4zM7 8v5h3V8zM14 8v5h3V8z', '#d9a6ff'],
  entangled: ['M6 1h3v22H6zM15 1h3v22h-3zM1 6h22v3H1zM1 15h22v3H1z', '#8fe07a'],
  turned: ['M10 1h4v5h6v4h-6v13h-4V10H4V6h6z', '#fff6dc'],
  paralysed: ['M4 2h6v20H4zM14 2h6v20h-6z', '#ff9c8a'],
  drained: ['M12 1c4 6 8 10 8 14a8 8 0 0 1-16 0c0-4 4-8 8-14z', '#b9b2c9'],
  seared: ['M12 1c1 6 8 8 8 14a8 8 0 0 1-16 0c0-3 2-5 4-7 0 3 1 4 2 4 0-4 0-7 2-11z', '#ffb066'],
  exhausted: ['M4 3h16v4L10 17h10v4H4v-4L14 7H4z', '#d8c39a'],
};

const QUALITY_MARKS: Record<Quality, Mark> = {
  green: ['M11 23V13C5 13 2 9 2 4c6 0 9 3 10 6 1-5 4-8 10-8 0 6-3 10-9 11v10z', '#b5e08f'],
  veteran: ['M12 5l11 8v6l-11-8-11 8v-6z', '#e8e4d8'],
  elite: ['M12 1l11 7v5L12 6 1 13V8zM12 11l11 7v5l-11-7-11 7v-5z', '#ffd45e'],
};

export function marksOf({ quality, conditions }: Unit): Mark[] {
  return [
    ...(quality ? [QUALITY_MARKS[quality]] : []),
    ...conditions.map(({ condition }) => CONDITION_MARKS[condition]),
  ];
}

/** The glow of the newest condition that will wear off. */
export function drawAura(pen: Pen, { conditions, space }: Unit): void {
  const newest = conditions.findLast(({ until }) => until !== null);
  if (!newest) return;
  const [, colour] = CONDITION_MARKS[newest.condition];
  pen.shape(cornersOf(space), { fill: `${colour}38`, stroke: colour, width: 2.5 });
}

export function glyphOf(power: Power): string {
  if (power.kind === 'boon' || power.kind === 'hex')
    return CONDITION_MARKS[power.kind === 'boon' ? power.grants : power.inflicts][0];
  return power.kind === 'heal' ? GLYPHS.heal : GLYPHS.power;
}
