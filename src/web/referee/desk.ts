import type { Position, Unit } from '../../rules/position.ts';
import type { Call, Sheet } from '../../rules/real-table/calls.ts';
import { nameIn } from '../battle/names.ts';
import type { Choice } from '../ui/index.ts';

/** What every form of the referee is given. */
export interface Desk {
  readonly sheet: Sheet;
  call(call: Call): void;
}

export function unitChoices(position: Position, units: readonly Unit[]): Choice<string>[] {
  return units.map(({ id }) => ({ value: id, label: nameIn(position, id) }));
}

export function toggled<T>(items: readonly T[], item: T, on: boolean): T[] {
  return on ? [...items, item] : items.filter((each) => each !== item);
}
