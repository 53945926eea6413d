import { seededStream } from '../../dice/seeded.ts';
import { unitOf } from '../../rules/position.ts';
import { END } from '../../rules/testing/battle.ts';
import { BOTS } from '../index.ts';

/** The order that a bot gives in a battle from `rules/testing`. */
export const orderOf = (name, { battle }, leaveAlone?) =>
  BOTS[name].choose(battle.position, seededStream('test'), leaveAlone);

export const unitIn = ({ battle }, id) => unitOf(battle.position, id);

/** The bot plays the south, and the north does nothing, until `done` or the end of a round. Returns the bot's orders. */
export function playSouth(name, game, lastRound, done = () => false) {
  const orders = [];
  while (game.battle.position.toAct !== null && game.battle.position.round <= lastRound && !done()) {
    const ours = game.battle.position.toAct === 'south';
    const order = ours ? orderOf(name, game) : END;
    if (ours) orders.push(order);
    game.play(order);
  }
  return orders;
}
