import { emit, type Run } from '../run.ts';
import { sideNamed, type Victory } from '../scenario.ts';
import { besiegedSide, isShutOut } from './way-in.ts';

/** A side's score counts the rounds running at whose end it alone has held the place. */
export function checkTaken(run: Run, { defender, holdFor }: Extract<Victory, { kind: 'take' }>, holder?: string): void {
  const { position } = run;
  for (const { id, score: before } of position.sides) {
    const holds = id === holder && id !== sideNamed(position.scenario, defender);
    if (!holds && before === 0) continue;
    const score = holds ? before + 1 : 0;
    emit(run, { type: 'scored', side: id, gained: holds ? 1 : 0, score });
    if (score < holdFor) continue;
    emit(run, { type: 'ended', winner: id, ending: 'taken' });
    return;
  }
}

/** Attackers with no way in give up the siege. */
export function checkWayIn(run: Run): void {
  const { position } = run;
  if (position.round < position.rules.shutOutRound || position.scenario.victory.kind === 'objectives') return;
  const besieged = besiegedSide(position);
  if (besieged !== undefined && isShutOut(position, besieged))
    emit(run, { type: 'ended', winner: besieged, ending: 'no-way-in' });
}
