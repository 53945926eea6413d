import { useEffect, useState } from 'preact/hooks';
import type { LocalGame } from '../game/local-game.ts';

/** Becomes true once `happened` is, and the table has finished showing it: so nothing spoils the last roll. */
export function useShown(game: Pick<LocalGame, 'shown'>, happened: boolean): boolean {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    let wanted = happened;
    if (happened) void game.shown().then(() => wanted && setShown(true));
    else setShown(false);
    return () => {
      wanted = false;
    };
  }, [game, happened]);
  return shown && happened;
}
