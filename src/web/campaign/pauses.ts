import { meetingIn } from '../../campaign/worthy-foe.ts';
import { standingPlays } from '../../rules/record.ts';
import type { Surroundings } from '../game/local-game.ts';
import type { Pause } from './meeting-dialog.tsx';

function keyOf(heroes: readonly string[]): string {
  return JSON.stringify([...heroes].sort());
}

/** Holds up the order that first brings a hero and a worthy foe to blows. Each pair is asked about once. */
export function pausing(show: (pause: Pause | undefined) => void): NonNullable<Surroundings['pauseFor']> {
  const asked = new Set<string>();
  return (game, order) => {
    const meeting = game.setup.peek().neverPauses ? undefined : meetingIn(game.position.peek(), order);
    if (!meeting) return undefined;
    const key = keyOf(meeting.map(({ id }) => id));
    const isSettled = standingPlays(game.entries.peek()).some(
      (play) =>
        play.type === 'ruling' &&
        play.ruling.type === 'singleCombat' &&
        keyOf(play.ruling.fighters.map(({ hero }) => hero)) === key,
    );
    if (isSettled || asked.has(key)) return undefined;
    asked.add(key);
    return new Promise((resolve) => {
      const resume = (): void => {
        show(undefined);
        resolve();
      };
      show({ meeting, resume });
    });
  };
}
