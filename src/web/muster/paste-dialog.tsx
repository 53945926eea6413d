import type { JSX } from 'preact';
import type { Creature } from '../../rules/creature.ts';
import { CREATURE_SHELF } from '../armies/shelf.ts';
import { newId } from '../storage/index.ts';
import { Dialog, Loading, t, useAsync } from '../ui/index.ts';
import { MUSTER_PAGE } from './texts.ts';

interface PasteProps {
  onSaved(creatures: readonly Creature[]): void;
  onClose(): void;
}

/** What is pasted is saved among the user's creatures, where any list can name it. */
export function PasteDialog({ onSaved, onClose }: PasteProps): JSX.Element {
  const importer = useAsync(() => import('../import/importer.tsx'), []);
  const add = async (byId: Readonly<Record<string, Creature>>): Promise<void> => {
    const creatures = Object.values(byId);
    await Promise.all(creatures.map((creature) => CREATURE_SHELF.items.put(newId(), CREATURE_SHELF.write(creature))));
    onSaved(creatures);
    onClose();
  };
  return (
    <Dialog title={t(MUSTER_PAGE.paste)} onClose={onClose} wide>
      {importer ? <importer.CreaturePaste onAdd={add} /> : <Loading />}
    </Dialog>
  );
}
