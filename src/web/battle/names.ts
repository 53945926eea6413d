import { listOf } from '../../language/language.ts';
import { unitName } from '../../language/names.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { language } from '../ui/settings.ts';

const known = new WeakMap<Position, Map<string, string>>();

/** A unit's name in the page's language. Finding one means reading all, so they are kept for the position. */
export function nameIn(position: Position, id: string): string {
  const names = known.get(position) ?? new Map<string, string>();
  const key = language.value + id;
  const name = names.get(key) ?? unitName(language.value, position, id);
  known.set(position, names.set(key, name));
  return name;
}

export function namesIn(position: Position, units: readonly Unit[]): string {
  return listOf(
    language.value,
    units.map(({ id }) => nameIn(position, id)),
  );
}
