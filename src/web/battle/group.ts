import { batch, computed, signal } from '@preact/signals';
import { distance, poseAt, shifted } from '../../geometry/point.ts';
import { movedTo, type Space } from '../../geometry/space.ts';
import type { Unit } from '../../rules/position.ts';
import { isFreeToMarch, type March, pacedShift, type Shift, shiftedBy, spaceAround } from '../../tactics/line.ts';
import type { Nudge } from './nudges.ts';
import type { OrderBook } from './order-book.ts';

/** A line that is let go this near to where it began was put back. */
const LEAST_SHIFT = 0.24;

/** Several of a player's units, selected together, and the move that is being drawn up for them as a line. */
export class Group {
  readonly #ids = signal<readonly string[]>([]);
  readonly #wanted = signal<Shift | undefined>(undefined);

  constructor(readonly book: OrderBook) {}

  readonly units = computed((): Unit[] => this.book.own.value.filter(({ id }) => this.#ids.value.includes(id)));

  /** Those that can still move this round. */
  readonly movers = computed((): Unit[] => {
    const position = this.book.position.value;
    return position.stage === 'activation' ? this.units.value.filter((unit) => isFreeToMarch(position, unit)) : [];
  });

  /** The ground that the movers stand on. */
  readonly space = computed((): Space | undefined =>
    this.movers.value.length > 0 ? spaceAround(this.movers.value) : undefined,
  );

  /** As much of what is wanted as they can all manage. */
  readonly shift = computed((): Shift | undefined => {
    const wanted = this.#wanted.value;
    const shift = wanted && pacedShift(this.book.position.value, this.movers.value, wanted);
    return shift && (shift.turn !== 0 || distance(shift.by, { x: 0, y: 0 }) >= LEAST_SHIFT) ? shift : undefined;
  });

  readonly marches = computed((): March[] => {
    const shift = this.shift.value;
    return shift ? this.movers.value.map((unit) => ({ unit, goal: shiftedBy(unit.space, shift) })) : [];
  });

  /** Where the line would stand. */
  readonly ghost = computed((): Space | undefined => {
    const [space, shift] = [this.space.value, this.shift.value];
    return space && shift ? movedTo(space, shiftedBy(space, shift)) : space;
  });

  has({ id }: Unit): boolean {
    return this.units.value.some((unit) => unit.id === id);
  }

  select(ids: readonly string[]): void {
    if (ids.length === 0 && this.#ids.peek().length === 0) return;
    batch(() => {
      this.#ids.value = ids;
      this.#wanted.value = undefined;
    });
  }

  want(shift: Shift | undefined): void {
    this.#wanted.value = shift;
  }

  /** Steps are to the line's own front and right, and it turns about its middle. */
  nudge(nudge: Nudge): void {
    const [space, ghost] = [this.space.peek(), this.ghost.peek()];
    if (!space || !ghost || 'aboutFace' in nudge) return;
    const now = this.shift.peek() ?? { by: { x: 0, y: 0 }, turn: 0, about: space.centre };
    if ('turn' in nudge) this.want({ ...now, turn: now.turn + nudge.turn });
    else this.want({ ...now, by: shifted(poseAt(now.by, ghost.facing), nudge.right, nudge.up) });
  }
}
