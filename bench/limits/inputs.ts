/**
 * What is tried, the file, the command, and for one that must be refused, what the message must say. The file's name goes
 * after the command's first word, or where `FILE` stands. With no content, it is the record of the trial before.
 */
export type Trial = [name: string, content: object | string, command: string[], refusal?: RegExp];

export const many = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
export const BEAST = { size: 'medium', level: 1, ac: 15, hp: 6, speed: 6, melee: [{ bonus: 2, damage: '1d8' }] };
export const ring = (points: number, x = 5, y = 24, radius = 3): number[][] =>
  many(points, (index) => [
    x + radius * Math.cos((index / points) * 2 * Math.PI),
    y + radius * Math.sin((index / points) * 2 * Math.PI),
  ]);

export function scenario(more: object = {}, beast: object = {}): object {
  const side = (id: string, facing: number): object => ({
    id,
    units: [{ id, creature: 'beast', count: 25, at: { x: 36, y: 24, facing } }],
  });
  return {
    format: 'hueste/scenario@1',
    deployment: 'free',
    creatures: { beast: { ...BEAST, ...beast } },
    players: [side('a', 0), side('b', 180)],
    ...more,
  };
}

export function horde(units: number, more: object = {}): object {
  const side = (id: string, count: number, south: boolean): object => ({
    id,
    units: many(count, (index) => {
      const back = 6 * Math.floor(index / 23);
      return {
        id: id + index,
        creature: index % 4 ? 'orc' : 'archer',
        count: 15,
        at: { x: 6 + 6 * (index % 23), y: south ? 36 - back : 60 + back, facing: south ? 0 : 180 },
      };
    }),
  });
  return scenario({
    table: { width: 144, depth: 96 },
    players: [side('a', 100, true), side('b', units - 100, false)],
    ...more,
  });
}
