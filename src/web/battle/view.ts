import { signal } from '@preact/signals';
import { type Box, boxAround, type Point } from '../../geometry/point.ts';
import { cornersOf, type Space } from '../../geometry/space.ts';
import { shows } from '../table/camera.ts';
import type { Touch } from '../table/pointers.ts';
import type { Stage } from '../table/stage.ts';
import { animationScale } from '../ui/settings.ts';

export const LENSES = ['arcs', 'sight', 'range', 'command', 'threats'] as const;

export type Lens = (typeof LENSES)[number];

/** Below this many pixels to the inch, a figure is too small to read or a handle to hold. */
const LEAST_TO_PLAY = 10;
const CLOSE = 13;

/** A point of the table, and the unit that is there. */
export type Spot = Pick<Touch, 'point' | 'unit'>;

interface Picking {
  readonly prompt: string;
  answer(spot: Spot | undefined): void;
}

/** How the table is being looked at, which is no part of any order. */
export class View {
  readonly stage = signal<Stage | undefined>(undefined);
  readonly element = { current: null as HTMLDivElement | null };
  /** The player whose seat it is seen from, once the viewer has chosen one. */
  readonly seat = signal<string | undefined>(undefined);
  readonly lenses = signal<readonly Lens[]>([]);
  readonly measuring = signal(false);
  readonly tape = signal<readonly [Point, Point] | undefined>(undefined);
  /** Taps and drags select several units, as they do with Shift. A finger has no other way. */
  readonly boxing = signal(false);
  readonly box = signal<readonly [Point, Point] | undefined>(undefined);
  readonly picking = signal<Picking | undefined>(undefined);
  readonly helping = signal(false);

  /** The facing that points up the screen. */
  get up(): number {
    return this.stage.peek()?.camera.peek().up ?? 0;
  }

  /** Pixels to the inch. */
  get scale(): number {
    return this.stage.peek()?.camera.peek().scale ?? 1;
  }

  isFar(): boolean {
    return (this.stage.peek()?.camera.peek().scale ?? Infinity) < LEAST_TO_PLAY;
  }

  toggle(lens: Lens): void {
    const lenses = this.lenses.peek();
    this.lenses.value = lenses.includes(lens) ? lenses.filter((each) => each !== lens) : [...lenses, lens];
  }

  toggleTape(): void {
    this.measuring.value = !this.measuring.peek();
    this.tape.value = undefined;
    this.boxing.value = false;
  }

  toggleBoxing(): void {
    if (this.measuring.peek()) this.toggleTape();
    this.boxing.value = !this.boxing.peek();
  }

  focus(): void {
    this.element.current?.focus({ preventScroll: true });
  }

  frame(box: Box, mostScale?: number): void {
    this.stage.peek()?.frame(box, animationScale.peek() > 0, mostScale);
  }

  /** Brings spaces and some inches around them into view, if they are not. With `close`, near enough to play on. */
  reveal(spaces: readonly Space[], around: number, close = false): void {
    const camera = this.stage.peek()?.camera.peek();
    if (!camera || camera.width === 0 || spaces.length === 0) return;
    const [west, south, east, north] = boxAround(spaces.flatMap(cornersOf));
    const far = close && this.isFar();
    if (!far && shows(camera, [west, south, east, north])) return;
    this.frame([west - around, south - around, east + around, north + around], far ? CLOSE : camera.scale);
  }

  /** The next tap on the table; undefined if it is cancelled. */
  pickSpot(prompt: string): Promise<Spot | undefined> {
    this.picking.peek()?.answer(undefined);
    return new Promise((resolve) => {
      const answer = (spot: Spot | undefined): void => {
        this.picking.value = undefined;
        resolve(spot);
      };
      this.picking.value = { prompt, answer };
    });
  }
}
