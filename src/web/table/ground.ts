import { signal } from '@preact/signals';
import { shifted } from '../../geometry/point.ts';
import { RADIANS_PER_DEGREE } from '../../geometry/trigonometry.ts';
import { isPatch } from '../../rules/patches.ts';
import type { Position } from '../../rules/position.ts';
import type { Table } from '../../rules/scenario.ts';
import { blankBitmap, type Context, resolutionFor, scatterFrom, stroke } from './brush.ts';
import { type Camera, toScreen } from './camera.ts';
import { paintWorks } from './siege/works-art.ts';
import { paintTerrain } from './terrain-art.ts';
import { paintWeather } from './weather-art.ts';

/** Inches of wood around the mat. */
const FRAME = 0.7;
/** Phones refuse larger canvases. */
const MOST_PIXELS = 9_000_000;
const TILE = 256;

let flock: HTMLCanvasElement | undefined;

/** A tile of short light and dark blades. */
function flockTile(): HTMLCanvasElement {
  const context = blankBitmap(TILE, TILE);
  const chance = scatterFrom(3);
  for (const colour of ['#1d330f2e', '#e6f0a024', '#3c541c38', '#c9c27a22']) {
    context.beginPath();
    for (let blade = 0; blade < 900; blade++) {
      const [x, y] = [chance() * TILE, chance() * TILE];
      context.moveTo(x, y);
      context.lineTo(x + (chance() - 0.5) * 6, y + (chance() - 0.5) * 6);
    }
    stroke(context, colour, 1.3);
  }
  return context.canvas;
}

function paintGrass(context: Context, { width, depth }: Table): void {
  const chance = scatterFrom(1);
  // Patches of dry and lush grass are painted small and stretched, which blurs them for nothing.
  const patches = blankBitmap(width * 2, depth * 2);
  patches.fillStyle = '#6b8745';
  patches.fillRect(0, 0, width * 2, depth * 2);
  for (let patch = (width * depth) / 14; patch > 0; patch--) {
    const [x, y, radius] = [chance() * width * 2, chance() * depth * 2, 4 + chance() * 13];
    const colour = ['#8f9c52', '#527339', '#7f9850', '#8d8a52'][Math.floor(chance() * 4)];
    const gradient = patches.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, `${colour}66`);
    gradient.addColorStop(1, `${colour}00`);
    patches.fillStyle = gradient;
    patches.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  }
  context.drawImage(patches.canvas, 0, 0, width, depth);
  flock ??= flockTile();
  const pattern = context.createPattern(flock, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(9 / TILE));
  context.fillStyle = pattern ?? 'transparent';
  context.fillRect(0, 0, width, depth);
}

function paintFrame(context: Context, { width, depth }: Table): void {
  for (const [out, thickness, colour] of [
    [FRAME / 2, FRAME, '#4b3320'],
    [FRAME * 0.62, FRAME * 0.3, '#62452c'],
    [0.05, 0.1, '#241709'],
  ] as const) {
    context.beginPath();
    context.rect(-out, -out, width + out * 2, depth + out * 2);
    stroke(context, colour, thickness);
  }
}

/** The mat, its frame and the terrain, kept as one bitmap. */
export class Ground {
  readonly #picture = signal<HTMLImageElement | undefined>(undefined);
  #mat: string | undefined;
  #key: readonly unknown[] = [];
  #bitmap: HTMLCanvasElement | undefined;
  #resolution = 0;

  /** A picture that does not load leaves the grass. */
  #load(mat: string | undefined): void {
    if (mat === this.#mat) return;
    this.#mat = mat;
    if (!mat?.startsWith('data:image/')) return;
    const picture = new Image();
    picture.onload = (): void => {
      this.#picture.value = picture;
    };
    picture.src = mat;
  }

  #paint(position: Position, up: number, picture: HTMLImageElement | undefined): HTMLCanvasElement {
    const { table } = position.scenario;
    const resolution = this.#resolution;
    const context = blankBitmap((table.width + FRAME * 2) * resolution, (table.depth + FRAME * 2) * resolution);
    context.setTransform(resolution, 0, 0, resolution, FRAME * resolution, FRAME * resolution);
    context.lineJoin = 'round';
    context.lineCap = 'round';
    if (picture) context.drawImage(picture, 0, 0, table.width, table.depth);
    else paintGrass(context, table);
    context.transform(1, 0, 0, -1, 0, table.depth);
    const shade = shifted({ x: 0, y: 0, facing: up }, 0.6, -0.8);
    const { pieces, works } = position.terrain;
    paintTerrain(
      context,
      pieces.filter((piece) => !isPatch(piece)),
      shade,
    );
    paintWorks(context, works, shade);
    paintTerrain(
      context,
      pieces.filter(({ kind }) => kind === 'fog'),
      shade,
    );
    paintWeather(context, position.scenario);
    // Fire shines as brightly at night.
    paintTerrain(
      context,
      pieces.filter(({ kind }) => kind === 'fire'),
      shade,
    );
    paintFrame(context, table);
    return context.canvas;
  }

  /** While the camera is `moving`, the bitmap is stretched rather than painted again. */
  draw(context: Context, camera: Camera, density: number, position: Position, moving: boolean): void {
    const { width, depth, mat } = position.scenario.table;
    this.#load(mat);
    const picture = this.#picture.value?.src === mat ? this.#picture.value : undefined;
    const most = Math.sqrt(MOST_PIXELS / ((width + FRAME * 2) * (depth + FRAME * 2)));
    const wanted = Math.min(most, resolutionFor(camera.scale * density));
    const key = [
      position.terrain,
      width,
      depth,
      camera.up,
      picture,
      position.scenario.light,
      position.scenario.weather,
    ];
    const blurred = !moving && (wanted > this.#resolution || wanted < this.#resolution / 2.1);
    if (!this.#bitmap || blurred || key.some((part, i) => part !== this.#key[i])) {
      this.#key = key;
      this.#resolution = wanted;
      this.#bitmap = this.#paint(position, camera.up, picture);
    }
    const corner = toScreen(camera, { x: -FRAME, y: depth + FRAME });
    const scale = camera.scale / this.#resolution;
    context.save();
    context.translate(corner.x, corner.y);
    context.rotate(-camera.up * RADIANS_PER_DEGREE);
    context.scale(scale, scale);
    context.drawImage(this.#bitmap, 0, 0);
    context.restore();
  }
}
