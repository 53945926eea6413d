import { listOf } from '../../language/language.ts';
import { playerName } from '../../language/names.ts';
import { type Match, seatOf } from '../../protocol/match.ts';
import type { Denial } from '../../protocol/messages.ts';
import { sideOf } from '../../rules/scenario.ts';
import { language, t, toast } from '../ui/index.ts';
import type { Answer } from './link.ts';
import { DENIALS, SITTING } from './texts.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
  ['second', 1],
] as const;

function inUnits(seconds: number): [number, (typeof UNITS)[number][0]] {
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? UNITS[3];
  return [Math.round(seconds / length), unit];
}

/** "3 days" */
export function durationText(seconds: number): string {
  const [count, unit] = inUnits(seconds);
  return new Intl.NumberFormat(language.value, { style: 'unit', unit, unitDisplay: 'long' }).format(count);
}

/** "in 3 days", or for a negative time "3 days ago". */
export function whenText(milliseconds: number): string {
  return new Intl.RelativeTimeFormat(language.value).format(...inUnits(milliseconds / 1000));
}

/** The person in a seat or, failing that, its army. */
export function personName(match: Pick<Match, 'seats' | 'scenario'>, player: string): string {
  return seatOf(match, player)?.name ?? playerName(language.value, match, player);
}

/** "Allies: Ann and Bea", for a seat that has allies. */
export function alliesText(match: Pick<Match, 'seats' | 'scenario'>, player: string): string | undefined {
  const { players } = match.scenario;
  const side = players.filter(({ id }) => id === player).map(sideOf)[0];
  const names = players.flatMap((each) =>
    each.id !== player && sideOf(each) === side ? personName(match, each.id) : [],
  );
  return names.length > 0 ? t(SITTING.allies, { names: listOf(language.value, names) }) : undefined;
}

export function denialText({ error }: Denial): string {
  return t(DENIALS[error] ?? DENIALS.unavailable);
}

/** Says why, if a request was denied. */
export function wasGranted(answer: Answer): boolean {
  if (typeof answer !== 'number') toast(denialText(answer), { tone: 'danger' });
  return typeof answer === 'number';
}
