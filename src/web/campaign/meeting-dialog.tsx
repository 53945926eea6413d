import type { JSX } from 'preact';
import type { Meeting } from '../../campaign/worthy-foe.ts';
import { fighterName } from '../../language/names.ts';
import type { LocalGame } from '../game/local-game.ts';
import { KeptForm } from '../storage/index.ts';
import { Button, Dialog, language, route, t } from '../ui/index.ts';
import { CombatForm, combatOf } from './combat-form.tsx';
import { COMBAT } from './texts.ts';
import './campaign.css';

export interface Pause {
  readonly meeting: Meeting;
  resume(): void;
}

/** The battle waits while a hero's fight is played at the game master's table. */
export default function MeetingDialog({ game, meeting, resume }: Pause & { readonly game: LocalGame }): JSX.Element {
  const [hero, foe] = meeting.map((party) => fighterName(language.value, party));
  const position = game.position.peek();
  const heroes = meeting.map(({ id }) => id);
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
      <KeptForm name="meeting" about={`${route.value.path[0]} ${position.round} ${combatOf(position, heroes)}`}>
        <CombatForm
          position={position}
          heroes={heroes}
          rule={(ruling) => {
            // The ruling first, so that the order that was waiting is dropped.
            void game.rule(ruling);
            resume();
          }}
        />
      </KeptForm>
    </Dialog>
  );
}
