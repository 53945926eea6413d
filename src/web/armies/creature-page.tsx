import type { JSX } from 'preact';
import { nameOf } from '../../language/language.ts';
import type { Creature } from '../../rules/creature.ts';
import { newId } from '../storage/index.ts';
import { Button, Card, href, language, navigate, Page, t } from '../ui/index.ts';
import { newArmy } from './blanks.ts';
import { CreatureEditor } from './creature-editor.tsx';
import { DocumentControls, TO_ARMIES } from './documents.tsx';
import { enlist } from './roster.ts';
import { ARMY_SHELF, CREATURE_SHELF, type Opened } from './shelf.ts';
import { BUILDER } from './texts.ts';
import { useEditedDocument } from './use-edited-document.ts';

export function CreaturePage({ opened }: { opened: Opened<Creature> }): JSX.Element {
  const edited = useEditedDocument(CREATURE_SHELF, opened);
  const startArmy = async (): Promise<void> => {
    const { unit, creatures } = enlist([], {}, edited.value);
    const id = newId();
    await ARMY_SHELF.items.put(id, ARMY_SHELF.write({ ...newArmy(), units: [unit], creatures }));
    navigate(href('armies', id));
  };
  return (
    <Page
      title={nameOf(language.value, edited.value) ?? ''}
      width="narrow"
      actions={<DocumentControls edited={edited} back={TO_ARMIES} />}
    >
      <Card>
        <CreatureEditor creature={edited.value} onChange={edited.change} />
      </Card>
      <div class="row">
        <Button variant="primary" onClick={startArmy}>
          {t(BUILDER.putInArmy)}
        </Button>
      </div>
    </Page>
  );
}
