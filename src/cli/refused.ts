import { suggesting } from '../formats/problem.ts';
import { refusalText } from '../language/refusals.ts';
import type { Position } from '../rules/position.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Cli } from './cli.ts';

/** A refusal with its words. A misspelt unit gets a suggestion. */
export function refusedJson(cli: Cli, position: Position, refusal: Refusal): Refusal & { message: string } {
  const message = { en: refusalText('en', refusal, position), es: refusalText('es', refusal, position) };
  const known = refusal.reason === 'no-such-unit' ? position.units.map(({ id }) => id) : [];
  return {
    ...refusal,
    message: suggesting({ rule: refusal.rule, message }, refusal.unit ?? '', known).message[cli.language],
  };
}
