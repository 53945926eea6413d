import { effect, type Signal, signal } from '@preact/signals';
import { type Box, between, type Point } from '../../geometry/point.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { contextOf } from './brush.ts';
import { type Camera, confined, fitted, type Pixel, pulled, toScreen } from './camera.ts';
import { Ground } from './ground.ts';
import { type Painter, Pen } from './pen.ts';
import { drawPieces, drawZones } from './scene.ts';

export interface Scene {
  readonly position: Position;
  readonly up: number;
  readonly zones: boolean;
  readonly lifted: string | undefined;
  readonly nameOf: (unit: Unit) => string;
  readonly underlay: Painter | undefined;
  readonly overlay: Painter | undefined;
}

/** Denser screens cost more to fill than they show. */
const MOST_DENSITY = 2;
const GLIDE_MS = 320;
const SETTLE_MS = 160;

/** A canvas that is painted at most once a frame, and again when a signal that it read changes. */
class Layer {
  #frame = 0;
  #unwatch: (() => void) | undefined;

  constructor(readonly paint: () => void) {}

  invalidate(): void {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw(): void {
    this.close();
    let painted = false;
    this.#unwatch = effect(() => {
      if (painted) this.invalidate();
      else this.paint();
      painted = true;
    });
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#unwatch?.();
  }
}

/** The camera and two canvases: the table and its units below, and above them whatever changes as a pointer moves. */
export class Stage {
  readonly camera: Signal<Camera>;
  readonly #moving = signal(false);
  readonly #ground = new Ground();
  readonly #lower: Layer;
  readonly #upper: Layer;
  #scene: Scene;
  #settling: ReturnType<typeof setTimeout> | undefined;
  #glide = 0;

  constructor(lower: HTMLCanvasElement, upper: HTMLCanvasElement, scene: Scene) {
    this.#scene = scene;
    this.camera = signal({ centre: { x: 0, y: 0 }, scale: 0, up: scene.up, width: 0, height: 0 });
    this.#lower = new Layer(() => this.#paint(lower, (pen) => this.#paintTable(pen)));
    this.#upper = new Layer(() => this.#paint(upper, this.#scene.overlay));
  }

  #paint(canvas: HTMLCanvasElement, painter: Painter | undefined): void {
    const camera = this.camera.value;
    if (camera.width === 0 || camera.height === 0) return;
    const density = Math.min(MOST_DENSITY, devicePixelRatio);
    const [width, height] = painter
      ? [Math.round(camera.width * density), Math.round(camera.height * density)]
      : [1, 1];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = contextOf(canvas);
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, camera.width + 1, camera.height + 1);
    Object.assign(context, { lineJoin: 'round', lineCap: 'round', textBaseline: 'middle' });
    painter?.(new Pen(context, camera, this.#scene.position, density));
  }

  #paintTable(pen: Pen): void {
    const { position, zones, underlay, nameOf, lifted } = this.#scene;
    this.#ground.draw(pen.context, pen.camera, pen.density, position, this.#moving.value);
    // Whatever drives the page, such as a test, can then find a point of the table on the screen.
    pen.context.canvas.dataset.camera = JSON.stringify(pen.camera);
    if (zones) drawZones(pen);
    underlay?.(pen);
    drawPieces(pen, nameOf, lifted);
  }

  get #table(): Box {
    return this.#scene.position.table;
  }

  #look(camera: Camera): void {
    if (camera.width > 0 && camera.height > 0) this.camera.value = confined(camera, this.#table);
  }

  #move(camera: Camera): void {
    this.#moving.value = true;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#moving.value = false;
    }, SETTLE_MS);
    this.#look(camera);
  }

  show(scene: Scene): void {
    const old = this.#scene;
    this.#scene = scene;
    if (old.up !== scene.up || old.position.table.join() !== scene.position.table.join()) {
      cancelAnimationFrame(this.#glide);
      this.#look({ ...this.camera.peek(), up: scene.up, scale: 0 });
    }
    const below = ['position', 'zones', 'lifted', 'nameOf', 'underlay'] as const;
    if (below.some((part) => old[part] !== scene[part])) this.#lower.invalidate();
    this.#upper.invalidate();
  }

  /** A view of the whole table stays one. */
  resize(width: number, height: number): void {
    const camera = this.camera.peek();
    const whole = camera.scale <= fitted(camera, this.#table).scale + 1e-6;
    this.#look({ ...camera, up: this.#scene.up, width, height, scale: whole ? 0 : camera.scale });
    this.#lower.draw();
    this.#upper.draw();
  }

  pull(from: Pixel, to: Pixel, factor: number): void {
    cancelAnimationFrame(this.#glide);
    this.#move(pulled(this.camera.peek(), this.#table, from, to, factor));
  }

  zoom(factor: number, about?: Point): void {
    const camera = this.camera.peek();
    const pixel = toScreen(camera, about ?? camera.centre);
    this.pull(pixel, pixel, factor);
  }

  /** Brings a part of the table into view, no closer than `mostScale`. */
  frame(box: Box, glide: boolean, mostScale = Infinity): void {
    cancelAnimationFrame(this.#glide);
    const from = this.camera.peek();
    const close = fitted(from, box);
    const to = confined({ ...close, scale: Math.min(mostScale, close.scale) }, this.#table);
    const start = performance.now();
    const step = (): void => {
      const share = 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 3;
      const scale = from.scale + (to.scale - from.scale) * share;
      this.#move({ ...this.camera.peek(), centre: between(from.centre, to.centre, share), scale });
      if (share < 1) this.#glide = requestAnimationFrame(step);
    };
    if (glide) step();
    else this.#look(to);
  }

  close(): void {
    cancelAnimationFrame(this.#glide);
    clearTimeout(this.#settling);
    this.#lower.close();
    this.#upper.close();
  }
}
