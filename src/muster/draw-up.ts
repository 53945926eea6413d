import type { Unit } from '../rules/position.ts';
import { armOf } from './split.ts';

/** A unit's place in its army: the middle of its front, to the right of the centre and behind the first line. */
export interface Post {
  readonly unit: Unit;
  readonly right: number;
  readonly back: number;
}

/** Room to wheel, and for a lone figure to pass. */
const INTERVAL = 1;
const BETWEEN_LINES = 1.5;

type Station = 'hero' | 'led' | 'foot' | 'shot' | 'horse';

function stationOf(unit: Unit): Station {
  const arm = armOf(unit.creature);
  if (unit.hero !== null && arm !== 'horse') return 'hero';
  return arm === 'foot' && (unit.commander || unit.creature.size === 'large') ? 'led' : arm;
}

function widthOf(units: readonly Unit[]): number {
  return units.reduce((sum, { space }) => sum + space.width + INTERVAL, 0);
}

/** Takes from the head of a queue as many as fit. */
function takeUpTo(queue: Unit[], width: number): Unit[] {
  let count = 0;
  while (count < queue.length && widthOf(queue.slice(0, count + 1)) <= width) count++;
  return queue.splice(0, count);
}

/** From the centre outward: foot with heroes between them, then those who shoot, and horse on the wings. */
function nextLine(queues: Record<Station, Unit[]>, width: number): Unit[] {
  const heroes = takeUpTo(queues.hero, width / 3);
  const led = takeUpTo(queues.led, (width - widthOf(heroes)) / 2);
  let left = width - widthOf([...heroes, ...led]);
  const take = (station: Station, share: number): Unit[] => {
    const taken = takeUpTo(queues[station], left * share);
    left -= widthOf(taken);
    return taken;
  };
  // Shot needs the first line to see, and horse to move; foot is kept at least half of it.
  const [horse, shot] = [take('horse', 0.35), take('shot', 0.45)];
  const foot = [...led, ...take('led', 1), ...take('foot', 1)];
  const centre = Array.from({ length: Math.max(foot.length, heroes.length) }, (_, index) => index)
    .filter((index) => index % 2 === 0)
    .flatMap((index) => [...foot.slice(index, index + 2), ...heroes.slice(index, index + 2)]);
  return [...centre, ...shot, ...take('shot', 1), ...take('hero', 1), ...horse, ...take('horse', 1)];
}

/** An army in lines of battle; undefined if it does not fit that ground. */
export function drawUp(units: readonly Unit[], width: number, depth: number): Post[] | undefined {
  const queues: Record<Station, Unit[]> = { hero: [], led: [], foot: [], shot: [], horse: [] };
  for (const unit of units) queues[stationOf(unit)].push(unit);
  const posts: Post[] = [];
  for (let back = 0; posts.length < units.length; ) {
    const line = nextLine(queues, width + INTERVAL);
    const deep = Math.max(...line.map(({ space }) => space.depth));
    if (line.length === 0 || back + deep > depth) return undefined;
    const wing = (side: number): Unit[] => line.filter((_, index) => index % 2 === side);
    const row = [...wing(1).reverse(), ...wing(0)];
    let edge = (INTERVAL - widthOf(row)) / 2;
    for (const unit of row) {
      posts.push({ unit, right: edge + unit.space.width / 2, back });
      edge += unit.space.width + INTERVAL;
    }
    back += deep + BETWEEN_LINES;
  }
  return posts;
}
