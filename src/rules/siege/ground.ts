import type { Position } from '../position.ts';
import type { Terrain } from '../terrain.ts';
import { waterAround } from './bridges.ts';
import { pieceOver } from './faces.ts';
import { isBarrier, type Work } from './fortification.ts';

/** The terrain with its works: what stands is impassable, rubble and ditches are difficult, and bridges span water. */
export function fortified(bare: Terrain, works: readonly Work[]): Terrain {
  if (works.length === 0) return bare;
  const unbuilt = works
    .filter(({ kind, fallen }) => kind === 'bridge' && !fallen)
    .reduce((pieces, { space }) => pieces.flatMap((piece) => waterAround(piece, space)), bare.impassable);
  const slows = ({ kind, fallen }: Work): boolean => (kind === 'ditch' ? !fallen : fallen);
  return {
    ...bare,
    difficult: [...bare.difficult, ...works.filter(slows).map(({ space, id }) => pieceOver(space, 'rough', id))],
    impassable: [...unbuilt, ...works.filter(isBarrier).map(({ body }) => body)],
    unbuilt,
    works,
  };
}

export function findWork({ terrain }: Pick<Position, 'terrain'>, id: string): Work | undefined {
  return terrain.works.find((work) => work.id === id);
}

/** A work that is known to exist. */
export function workNamed(position: Pick<Position, 'terrain'>, id: string): Work {
  const work = findWork(position, id);
  if (!work) throw new RangeError(`No such fortification: ${id}`);
  return work;
}

export function damageOf({ worksDamage }: Position, work: Work): number {
  return Math.min(work.hp, worksDamage.get(work.id) ?? work.scars);
}

export function hitPointsLeftIn(position: Position, work: Work): number {
  return work.hp - damageOf(position, work);
}
