import { takeCasualties } from './casualties.ts';
import type { Who } from './events.ts';
import { fighterOf } from './fighter.ts';
import type { SingleCombat } from './orders.ts';
import { type Fighter, type Position, type Unit, unitOf } from './position.ts';
import { mending } from './power.ts';
import type { Resolution } from './referee.ts';
import { type Refusal, refuse } from './refusal.ts';
import { emit, type Run } from './run.ts';
import { unitWithHero } from './victory.ts';

/** Which part of its unit a commander or lone figure is. */
export function whoIs(unit: Unit, hero: string): Who {
  return unit.commander?.id === hero ? 'commander' : 'troops';
}

export function hitPointsOf({ creature, wounds }: Fighter): number {
  return creature.hp - wounds;
}

function settle(run: Run, id: string, { hero, hitPoints, flees }: SingleCombat['fighters'][number]): void {
  const unit = unitOf(run.position, id);
  const who = whoIs(unit, hero);
  const lost = hitPointsOf(fighterOf(unit, who)) - hitPoints;
  if (lost < 0) emit(run, mending(unit, who, -lost, 'ruling'));
  if (lost > 0) takeCasualties(run, unit, { troops: 0, commander: 0, [who]: lost }, true);
  if (flees && hitPoints > 0) emit(run, { type: 'morale', unit: id, morale: 'routed' });
}

export function judgeSingleCombat(position: Position, { fighters }: SingleCombat): Resolution | Refusal {
  const units = fighters.map(({ hero }) => unitWithHero(position, hero));
  const missing = fighters.find((_, index) => units[index]?.status !== 'active');
  if (missing) return refuse('no-such-unit', { unit: missing.hero });
  const [one, other] = units as Unit[];
  if (!one || !other || one.side === other.side) return refuse('not-an-enemy', { unit: one?.id, other: other?.id });
  return (run) => {
    for (const [index, fighter] of fighters.entries()) settle(run, (index === 0 ? one : other).id, fighter);
  };
}
