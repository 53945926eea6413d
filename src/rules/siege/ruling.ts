import { clearSpaceRefusal } from '../clear-space.ts';
import type { EventOf } from '../events.ts';
import type { Ruling } from '../orders.ts';
import type { Position } from '../position.ts';
import { positionAfter } from '../record.ts';
import type { Resolution } from '../referee.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { emit } from '../run.ts';
import { damageOf, findWork } from './ground.ts';

/** A game master sets a work's damage, or opens or shuts a gate. Nobody falls with it. */
export function judgeWorkRuling(position: Position, ruling: Extract<Ruling, { type: 'work' }>): Resolution | Refusal {
  const work = findWork(position, ruling.work);
  if (!work) return refuse('no-such-work', { work: ruling.work });
  const { open, damage } = ruling;
  if (open !== undefined && work.kind !== 'gate') return refuse('only-gates-open', { work: work.id });
  const events: (EventOf<'gate'> | EventOf<'workHurt'>)[] = [];
  if (open !== undefined) events.push({ type: 'gate', work: work.id, open, by: null });
  if (damage !== undefined) {
    const total = Math.min(work.hp, damage);
    const taken = total - damageOf(position, work);
    events.push({ type: 'workHurt', work: work.id, by: null, damage: taken, total, fallen: total === work.hp });
  }
  const after = positionAfter(position, events);
  const [refusal] = position.units.flatMap((unit) =>
    unit.status === 'active' && work.kind === 'bridge' ? (clearSpaceRefusal(after, unit, unit.space) ?? []) : [],
  );
  const resolution: Resolution = (run) => {
    for (const event of events) emit(run, event);
  };
  return refusal ?? resolution;
}
