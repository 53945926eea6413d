import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BESTIARY } from '../../armies/bestiary.ts';
import { isSameCreature } from '../../formats/army-list.ts';
import type { Note } from '../../import/imported.ts';
import { withMelee, withRanged } from '../../import/rearm.ts';
import { NOTE_KINDS } from '../../import/texts.ts';
import { attacksText } from '../../language/attacks.ts';
import { nameOf } from '../../language/language.ts';
import type { Attack, Creature } from '../../rules/creature.ts';
import { CreatureEditor } from '../armies/creature-editor.tsx';
import { Profile } from '../armies/profile.tsx';
import { FigurePicture } from '../table/index.ts';
import { Badge, Button, Dialog, language, Select, t } from '../ui/index.ts';
import { IMPORT_PAGE } from './texts.ts';
import type { ReadCreature } from './use-import.ts';

interface CardProps {
  readonly entry: ReadCreature;
  onChange(creature: Creature): void;
  onRemove(): void;
}

const [NONE, CORRECTED] = [-1, -2];

interface WeaponProps {
  readonly label: string;
  readonly offered: readonly (readonly Attack[])[];
  readonly held: readonly Attack[];
  readonly optional?: boolean;
  onChoose(index: number): void;
}

function WeaponChoice({ label, offered, held, optional, onChoose }: WeaponProps): JSX.Element | null {
  if (offered.length < (optional ? 1 : 2)) return null;
  const options = offered.map((attacks, value) => ({ value, label: attacksText(language.value, attacks) }));
  const heldText = attacksText(language.value, held);
  const value =
    options.find((option) => option.label === heldText)?.value ?? (optional && !heldText ? NONE : CORRECTED);
  if (optional) options.push({ value: NONE, label: t(IMPORT_PAGE.noWeapon) });
  if (value === CORRECTED) options.push({ value, label: t(IMPORT_PAGE.asCorrected) });
  return <Select {...{ label, value, options }} onChange={onChoose} />;
}

function Notes({ notes }: { notes: readonly Note[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  const kinds = (['guessed', 'left-out'] as const).filter((kind) => notes.some((note) => note.kind === kind));
  return (
    <dl class="import-notes">
      {kinds.map((kind) => (
        <div key={kind} class={kind === 'guessed' ? 'tone-warning' : 'tone-info'}>
          <dt>{t(NOTE_KINDS[kind])}</dt>
          {notes
            .filter((note) => note.kind === kind)
            .map(({ message }) => (
              <dd key={message.en}>{message[language.value]}</dd>
            ))}
        </div>
      ))}
    </dl>
  );
}

/** One creature as it was read, for a game master to check, rearm or correct. */
export function CreatureCard({ entry, onChange, onRemove }: CardProps): JSX.Element {
  const { creature, original, notes, melee, ranged } = entry;
  const [editing, setEditing] = useState(false);
  const name = nameOf(language.value, creature) ?? creature.name;
  const isCorrected = !isSameCreature(creature, original);
  const actions = (
    <>
      <Button icon="undo" disabled={!isCorrected} onClick={() => onChange(original)}>
        {t(IMPORT_PAGE.revert)}
      </Button>
      <Button variant="primary" onClick={() => setEditing(false)}>
        {t(IMPORT_PAGE.done)}
      </Button>
    </>
  );
  return (
    <article class="card import-card" aria-label={name}>
      <header class="import-card-head">
        <FigurePicture creature={creature} size={44} />
        <div class="grow">
          <h3>{name}</h3>
          <span class="muted">{t(IMPORT_PAGE.points, { points: creature.points })}</span>{' '}
          <Badge>{creature.scale ?? '3.5'}</Badge>{' '}
          {isCorrected && <Badge tone="good">{t(IMPORT_PAGE.corrected)}</Badge>}
        </div>
        <Button size="small" icon="edit" label={t(IMPORT_PAGE.correctNamed, { name })} onClick={() => setEditing(true)}>
          {t(IMPORT_PAGE.correct)}
        </Button>
        <Button size="small" variant="quiet" icon="close" label={t(IMPORT_PAGE.remove, { name })} onClick={onRemove} />
      </header>
      <Profile creature={creature} />
      <div class="import-weapons">
        <WeaponChoice
          label={t(IMPORT_PAGE.melee)}
          offered={melee.map(({ attacks }) => attacks)}
          held={creature.melee}
          onChoose={(index) => onChange(withMelee(creature, melee, index, BESTIARY))}
        />
        <WeaponChoice
          optional
          label={t(IMPORT_PAGE.ranged)}
          offered={ranged.map(({ attack }) => [attack])}
          held={creature.ranged ? [creature.ranged] : []}
          onChoose={(index) => onChange(withRanged(creature, ranged, index, BESTIARY))}
        />
      </div>
      <Notes notes={notes} />
      {editing && (
        <Dialog title={name} wide actions={actions} onClose={() => setEditing(false)}>
          <Notes notes={notes} />
          <CreatureEditor creature={creature} onChange={onChange} />
        </Dialog>
      )}
    </article>
  );
}
