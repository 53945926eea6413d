import { type Problem, problem } from '../formats/problem.ts';
import { distance } from '../geometry/point.ts';
import type { Text, Values } from '../language/language.ts';
import type { Intent, Task } from '../rules/intent.ts';
import type { PlayerSetup, UnitSetup } from '../rules/scenario.ts';
import { type Entry, hasSameOrders, quoteOf } from './reader/entry.ts';
import { ORDERS } from './reader/orders/texts.ts';
import type { Splitter } from './split.ts';

// A list gives orders to entries, and about entries. A scenario gives them to units, and each names one unit.

/** The nearest of those that fewest have taken. */
function chosen(unit: UnitSetup, targets: readonly UnitSetup[], taken: readonly UnitSetup[]): UnitSetup | undefined {
  const takers = (target: UnitSetup): number => taken.filter((each) => each === target).length;
  const away = ({ at }: UnitSetup): number => (at ? (unit.at ? distance(unit.at, at) : 0) : Number.MAX_SAFE_INTEGER);
  return [...targets].sort((a, b) => takers(a) - takers(b) || away(a) - away(b))[0];
}

/** The armies, with the standing orders that their entries were given. */
export function withOrders(
  seats: readonly PlayerSetup[],
  { source, creatures, origins }: Splitter,
): { seats: PlayerSetup[]; notes: Problem[] } {
  const units = seats.flatMap((seat) => seat.units);
  const intents = new Map<UnitSetup, Intent>();
  const notes: Problem[] = [];
  const note = (text: Text, entry: Entry, values?: Values): number =>
    notes.push(problem(text, { quote: quoteOf(source, entry), ...values }));
  const originOf = (id: string | undefined): Entry | undefined => origins.get(id ?? '');
  for (const entry of new Set(origins.values())) {
    const { waits, duty } = entry;
    if (!waits && !duty) continue;
    const own = units.filter(({ id }) => originOf(id) === entry);
    const led = originOf(units.find(({ commander }) => originOf(commander?.id) === entry)?.id);
    if (led && !hasSameOrders(entry, led)) note(ORDERS.withTroops, entry);
    const isNamed = (id: string | undefined): boolean => !!duty?.targets.some((target) => target === originOf(id));
    const targets = units.filter((unit) => (isNamed(unit.id) || isNamed(unit.commander?.id)) && !own.includes(unit));
    const taken: UnitSetup[] = [];
    const taskFor = (unit: UnitSetup): Task | undefined => {
      if (!duty) return undefined;
      const { kind } = duty;
      if (kind !== 'attack' && kind !== 'guard') return { kind };
      const target = chosen(unit, targets, taken);
      if (target) taken.push(target);
      return target && { kind, target: target.id };
    };
    for (const unit of own) {
      const next = taskFor(unit);
      const intent = waits ? { kind: 'reserve' as const, until: waits, ...(next && { next }) } : next;
      if (intent) intents.set(unit, intent);
    }
    if (!duty || own.length === 0) continue;
    if (targets.length > 1) note(ORDERS.manyUnits, entry, { units: targets.length, kind: duty.kind });
    if (duty.targets.length > 0 && targets.length === 0) note(ORDERS.noUnit, entry);
    if (duty.kind === 'skirmish' && own.some(({ creature }) => !creatures.get(creature)?.ranged))
      note(ORDERS.nothingToShoot, entry);
  }
  const ordered = (unit: UnitSetup): UnitSetup => (intents.has(unit) ? { ...unit, intent: intents.get(unit) } : unit);
  return { seats: seats.map((seat) => ({ ...seat, units: seat.units.map(ordered) })), notes };
}
