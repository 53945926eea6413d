import { Battle } from '../../rules/battle.ts';
import type { BattleEvent } from '../../rules/events.ts';
import { standingPlays } from '../../rules/record.ts';
import type { Computer } from '../game/computer.ts';
import type { Seat } from '../game/game.ts';
import { LocalGame } from '../game/local-game.ts';
import { savedBattle } from '../storage/battles.ts';
import { ENEMY, type Lesson, PUPIL } from './lessons.ts';

const SEATS: readonly Seat[] = [
  { player: PUPIL, driver: 'here' },
  { player: ENEMY, driver: 'sergeant' },
];

/** A lesson as a game that is never saved. In a drill the pupil has the initiative, and the enemy stands still. */
export function lessonGame(lesson: Lesson, computer: Computer, seed: string): LocalGame {
  const isDrill = lesson.units.length > 0;
  const battle = Battle.start(lesson.scenario, { seed, d20: isDrill ? [17, 6] : undefined });
  const still: Computer = { ...computer, choose: async () => ({ type: 'endTurn' }) };
  const saved = savedBattle(seed, { seats: SEATS }, battle.record, battle.position);
  return new LocalGame(saved, { computer: isDrill ? still : computer }, false);
}

function eventsOf(game: LocalGame): BattleEvent[] {
  return standingPlays(game.entries.value).flatMap((play) => play.events);
}

export function isLearnt(lesson: Lesson, game: LocalGame): boolean {
  return lesson.isLearnt(game.position.value, eventsOf(game));
}

/** The pupil has spent a drill's orders on something else, and may have left no way to do what it asks. */
export function isAstray(lesson: Lesson, game: LocalGame): boolean {
  if (lesson.units.length === 0 || isLearnt(lesson, game)) return false;
  const { round, stage } = game.position.value;
  const orders = eventsOf(game).filter(({ type }) => type === 'activated').length;
  return orders >= lesson.units.length || round > 1 || stage === 'over';
}
