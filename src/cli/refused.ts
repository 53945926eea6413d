import { type Problem, suggesting } from '../formats/problem.ts';
import { refusalText } from '../language/refusals.ts';
import type { Position } from '../rules/position.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Cli } from './cli.ts';

/** A refusal with its words. A misspelt unit or player gets a suggestion. */
export function refusalProblem(position: Position, refusal: Refusal): Problem {
  const { rule, reason, unit, player } = refusal;
  const message = { en: refusalText('en', refusal, position), es: refusalText('es', refusal, position) };
  const known = reason === 'no-such-unit' ? position.units : reason === 'no-such-player' ? position.players : [];
  return suggesting(
    { rule, unit, message },
    unit ?? player ?? '',
    known.map(({ id }) => id),
  );
}

/** `index` is the order's place in its list. */
export function refusedJson(
  cli: Cli,
  position: Position,
  refusal: Refusal,
  index: number,
): Refusal & { index: number; message: string } {
  return { index, ...refusal, message: refusalProblem(position, refusal).message[cli.language] };
}
