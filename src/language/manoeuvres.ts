import { distance, facingToward } from '../geometry/point.ts';
import type { Space } from '../geometry/space.ts';
import { turnBetween } from '../geometry/trigonometry.ts';
import type { Step } from '../rules/orders.ts';
import { type Language, say, type Text } from './language.ts';
import type { Measure } from './names.ts';

// A unit's movements as words of command. Left and right are the unit's own.

const MANOEUVRES = {
  aboutFace: { en: 'about-face', es: 'da media vuelta' },
  turnAbout: { en: 'turn about', es: 'da media vuelta' },
  wheel: { en: 'wheel {hand} {degrees}°', es: 'pivota {degrees}° a la {hand}' },
  turn: { en: 'turn {hand} {degrees}°', es: 'gira {degrees}° a la {hand}' },
  advance: { en: 'advance {length}', es: 'avanza {length}' },
  advanceAslant: { en: 'advance {length} diagonally {hand}', es: 'avanza {length} en diagonal a la {hand}' },
  sidestep: { en: 'sidestep {length} to the {hand}', es: 'desplázate {length} a la {hand}' },
  aside: { en: 'move {length} to the {hand}', es: 'muévete {length} a la {hand}' },
  backAslant: { en: 'fall back {length} diagonally {hand}', es: 'retrocede {length} en diagonal a la {hand}' },
  back: { en: 'fall back {length}', es: 'retrocede {length}' },
} satisfies Record<string, Text>;

const HANDS = { left: { en: 'left', es: 'izquierda' }, right: { en: 'right', es: 'derecha' } };

/** `amount` is in inches or degrees, and negative to the left. */
export interface Manoeuvre {
  readonly kind: keyof typeof MANOEUVRES;
  readonly amount: number;
}

/** By eighths of a circle from straight ahead. */
const BEARINGS = ['advance', 'advanceAslant', 'aside', 'backAslant', 'back'] as const;
/** Anything less would be written as 0. */
const LEAST = 0.05;

function manoeuvreOf(step: Step): Manoeuvre[] {
  if ('to' in step) return [];
  if ('advance' in step) return [{ kind: 'advance', amount: step.advance }];
  if ('back' in step) return [{ kind: 'back', amount: step.back }];
  if ('wheel' in step) return [{ kind: 'wheel', amount: step.wheel }];
  return ['sidestep' in step ? { kind: 'sidestep', amount: step.sidestep } : { kind: 'aboutFace', amount: 180 }];
}

/** A formed unit's steps. A run of like ones, as the keyboard gives them, is told as one. */
export function drillOf(steps: readonly Step[]): Manoeuvre[] {
  const drill: Manoeuvre[] = [];
  for (const { kind, amount } of steps.flatMap(manoeuvreOf)) {
    const last = drill.at(-1);
    const goesOn = last?.kind === kind && kind !== 'aboutFace' && last.amount * amount > 0;
    if (goesOn) drill.pop();
    if (amount !== 0) drill.push({ kind, amount: amount + (goesOn ? last.amount : 0) });
  }
  return drill.filter(({ amount }) => Math.abs(amount) >= LEAST);
}

/** A turn on the spot. */
export function turnOf(from: Space, to: Space): Manoeuvre[] {
  const amount = turnBetween(from.facing, to.facing);
  return amount === 0 ? [] : [{ kind: Math.abs(amount) === 180 ? 'turnAbout' : 'turn', amount }];
}

/** An unformed unit's move: the turn that it ends with, and then where it goes as seen from that facing. */
export function looseMoveOf(from: Space, to: Space): Manoeuvre[] {
  const length = distance(from.centre, to.centre);
  if (length < LEAST) return turnOf(from, to);
  const bearing = turnBetween(to.facing, facingToward(from.centre, to.centre));
  const kind = BEARINGS[Math.round(Math.abs(bearing) / 45)] ?? 'back';
  return [...turnOf(from, to), { kind, amount: bearing < 0 ? -length : length }];
}

export function handText(language: Language, rightward: number): string {
  return HANDS[rightward < 0 ? 'left' : 'right'][language];
}

export function manoeuvreText(language: Language, { kind, amount }: Manoeuvre, measure: Measure): string {
  const size = Math.abs(amount);
  return say(language, MANOEUVRES[kind], { degrees: size, length: measure(size, 1), hand: handText(language, amount) });
}
