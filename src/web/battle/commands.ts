import { gap } from '../../geometry/space.ts';
import { playerName } from '../../language/names.ts';
import { isAid } from '../../rules/creature.ts';
import type { DeployOrder } from '../../rules/orders.ts';
import { findUnit, isEnemy, type Unit, unitOf } from '../../rules/position.ts';
import { type HeldPower, powersOf } from '../../rules/power.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { rankLength } from '../../rules/tray.ts';
import { asDeployed, placeNear } from '../../tactics/placing.ts';
import { activationsLostByEnding } from '../../tactics/tempo.ts';
import { confirmAction } from '../ui/dialog.tsx';
import { language, t } from '../ui/settings.ts';
import type { Desk } from './desk.ts';
import { type Draft, isBlank, isStrike, judge, moveOf, stepsOf, targetOf } from './drafts.ts';
import type { HintText } from './hint-texts.ts';
import { aimedAt, choicesAgainst, targetsOf, worstWounds } from './targets.ts';
import { BATTLE } from './texts.ts';

// What the buttons and the keys both do.

/** The item some places on from the current one, going round. With no current one, the first or the last. */
export function following<T>(items: readonly T[], isCurrent: (item: T) => boolean, step: 1 | -1): T | undefined {
  const index = items.findIndex(isCurrent);
  return items.at(index < 0 ? Math.min(0, step) : (index + step) % items.length);
}

export function nextUnit(desk: Desk, step: 1 | -1): void {
  const next = following(desk.ready.peek(), (unit) => unit === desk.unit.peek(), step);
  if (next) desk.select(next.id);
}

function enemiesOf(desk: Desk, unit: Unit): Unit[] {
  const enemies = desk.position.units.filter((other) => isEnemy(unit, other));
  return enemies.sort((a, b) => gap(a.space, unit.space) - gap(b.space, unit.space));
}

/** With no legal target it goes through the enemies all the same, so that each says why not. */
export function nextTarget(desk: Desk, step: 1 | -1): void {
  const [ghost, targets] = [desk.ghost.peek(), desk.targets.peek()];
  if (!ghost || !desk.draft.peek() || ghost.morale === 'routed') return;
  const units = targets.length > 0 ? targets.map(({ unit }) => unit) : enemiesOf(desk, ghost);
  const next = following(units, ({ id }) => id === targetOf(desk.draft.peek()), step);
  const aimed = targets.find(({ unit }) => unit === next)?.draft;
  if (aimed) desk.propose(aimed);
  else if (next) desk.pick(next);
}

export function nextManner(desk: Desk): void {
  const draft = desk.draft.peek();
  if (!draft || !isStrike(draft)) return;
  const choices = choicesAgainst(desk.position, draft, unitOf(desk.position, draft.target));
  const next = following(choices, (choice) => choice.draft.type === draft.type, 1);
  if (next) desk.propose(next.draft);
}

export function approach(desk: Desk): void {
  const [draft, unit] = [desk.draft.peek(), desk.unit.peek()];
  if (!draft || unit?.status !== 'active' || unit.morale === 'routed') return;
  const goal = findUnit(desk.position, targetOf(draft) ?? '') ?? enemiesOf(desk, unit)[0];
  if (goal) desk.march(goal.space.centre, moveOf(draft, []));
}

/** A unit that was pointed at an enemy, or turned, regroups facing that way. */
export function regroup(desk: Desk): void {
  const [draft, ghost, { position }] = [desk.draft.peek(), desk.ghost.peek(), desk];
  if (!draft || !ghost || draft.type === 'deploy') return;
  const plain: Draft = { type: 'regroup', unit: draft.unit };
  const target = findUnit(position, targetOf(draft) ?? '');
  const turned = ghost.space.facing === desk.unit.peek()?.space.facing ? undefined : ghost.space.facing;
  const faced = target ? aimedAt(position, plain, target) : { ...plain, facing: turned };
  desk.propose(faced?.type === 'regroup' && !isRefusal(judge(position, faced)) ? faced : plain);
}

/** A heal starts on the worst wounded in reach, or else like a boon on the user's own unit; a blast waits to be aimed. */
export function readyPower(desk: Desk, { index, power }: HeldPower): void {
  const draft = desk.draft.peek();
  if (!draft || draft.type === 'deploy') return;
  const ready: Draft = { type: 'power', unit: draft.unit, steps: stepsOf(draft), power: index };
  const patients = power.kind === 'heal' ? targetsOf(desk.position, ready) : undefined;
  // A bolt can only be aimed at a unit, so it starts on the nearest.
  const [nearest] = power.kind === 'bolt' ? targetsOf(desk.position, ready) : [];
  const [worst] = patients?.sort((a, b) => worstWounds(b.unit) - worstWounds(a.unit)) ?? [];
  desk.propose((worst ?? nearest)?.draft ?? { ...ready, target: isAid(power) ? draft.unit : undefined });
}

export function nextPower(desk: Desk): void {
  const [draft, unit] = [desk.draft.peek(), desk.unit.peek()];
  const held = unit && following(powersOf(unit), ({ index }) => draft?.type === 'power' && draft.power === index, 1);
  if (held) readyPower(desk, held);
}

/** Changes the formation or files of the unit being placed, and keeps it about where it was. */
export function reform(desk: Desk, change: Pick<DeployOrder, 'formation' | 'files'>): void {
  const [draft, unit, { position }] = [desk.draft.peek(), desk.unit.peek(), desk];
  if (draft?.type !== 'deploy' || !unit) return;
  const files = change.formation === 'formed' ? rankLength(unit.creature.size, position.rules) : draft.files;
  desk.propose(
    placeNear(position, unit, { ...draft, files, ...change }, asDeployed(position, unit, draft).space.centre),
  );
}

export async function endTurn(desk: Desk): Promise<void> {
  if (!desk.myTurn.peek()) return;
  const { position } = desk;
  if (desk.book.placings.peek().length > 0) return desk.staff.begin('placings');
  const count = activationsLostByEnding(position);
  const draft = desk.draft.peek();
  const warnings = [
    count > 0 && t(BATTLE.endTurnLoses, { count }),
    draft && draft.type !== 'deploy' && !isBlank(draft) && t(BATTLE.endTurnDrops),
  ].filter(Boolean);
  const question = { title: t(BATTLE.endTurnTitle), message: warnings.join(' '), action: t(BATTLE.endTurn) };
  if (warnings.length > 0 && !(await confirmAction(question))) return;
  if (desk.position === position) await desk.give({ type: 'endTurn' });
}

/** Sets going whatever is planned: the rest of a deployment, or a line and the standing orders. */
export function carryOut({ position, staff, book, myTurn }: Desk): void {
  if (position.stage !== 'activation') {
    if (myTurn.peek()) staff.begin('deployment');
  } else if (book.standing.peek().length > 0) staff.begin('intents');
  else if (book.marches.peek().length > 0) staff.begin('line');
}

export async function undo(desk: Desk): Promise<void> {
  const { game, book, staff } = desk;
  const placing = book.placings.peek().at(-1);
  staff.stop();
  if (placing) return book.unplace(placing.unit);
  const question = { title: t(BATTLE.undoTitle), message: t(BATTLE.undoPastDice), action: t(BATTLE.undo) };
  const kind = game.undoable.peek();
  if (kind === 'free' || (kind === 'past-dice' && (await confirmAction(question)))) await game.undo();
  staff.rewind();
}

export async function concede(desk: Desk, player: string): Promise<void> {
  const shared = desk.game.seats.peek().filter(({ driver }) => driver === 'here').length > 1;
  const name = playerName(language.peek(), desk.position, player);
  const title = shared ? t(BATTLE.concedeFor, { player: name }) : t(BATTLE.concedeOwn);
  if (await confirmAction({ title, action: t(BATTLE.concede), danger: true }))
    await desk.give({ type: 'concede', player });
}

/** Draws up what the computer would do, for the player to confirm or not. */
export async function hint(desk: Desk): Promise<void> {
  const { position } = desk;
  const draft = desk.draft.peek();
  const advice = desk.myTurn.peek() ? await desk.game.hint?.() : undefined;
  if (!advice) return;
  const { hintText } = await import('./hint-texts.ts');
  const words = (): HintText => hintText(language.value, position, advice);
  // It may have been slow in coming, and must not replace what the player has drawn up meanwhile.
  if (desk.position !== position || (desk.isDrawnUp && desk.draft.peek() !== draft)) return;
  desk.advise({ order: advice.order, what: () => words().advice, why: () => words().reasons });
}
