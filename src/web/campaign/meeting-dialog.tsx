import type { JSX } from 'preact';
import type { Meeting } from '../../campaign/worthy-foe.ts';
import { fighterName } from '../../language/names.ts';
import type { LocalGame } from '../game/local-game.ts';
import { Button, Dialog, language, t } from '../ui/index.ts';
import { CombatForm } from './combat-form.tsx';
import { COMBAT } from './texts.ts';
import './campaign.css';

export interface Pause {
  readonly meeting: Meeting;
  resume(): void;
}

/** The battle waits while a hero's fight is played at the game master's table. */
export default function MeetingDialog({ game, meeting, resume }: Pause & { readonly game: LocalGame }): JSX.Element {
  const [hero, foe] = meeting.map((party) => fighterName(language.value, party));
  const never = (): void => {
    resume();
    game.configure({ neverPauses: true });
  };
  const actions = (
    <>
      <Button variant="quiet" onClick={never}>
        {t(COMBAT.never)}
      </Button>
      <Button onClick={resume}>{t(COMBAT.leave)}</Button>
    </>
  );
  return (
    <Dialog title={t(COMBAT.title, { hero, foe })} onClose={resume} actions={actions}>
      <p>{t(COMBAT.lead)}</p>
      <CombatForm
        position={game.position.peek()}
        heroes={meeting.map(({ id }) => id)}
        rule={(ruling) => {
          // The ruling first, so that the order that was waiting is dropped.
          void game.rule(ruling);
          resume();
        }}
      />
    </Dialog>
  );
}
