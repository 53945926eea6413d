import type { JSX } from 'preact';
import type { Army } from '../../formats/army-list.ts';
import type { Reading } from '../../formats/problem.ts';
import type { Creature } from '../../rules/creature.ts';
import type { PageProps } from '../ui/index.ts';
import { newArmy, newCreature } from './blanks.ts';
import { Builder } from './builder.tsx';
import { CreaturePage } from './creature-page.tsx';
import { Opener, TO_ARMIES } from './documents.tsx';
import { Library } from './library.tsx';
import { armyOfLink } from './link.ts';
import { ARMY_SHELF, CREATURE_SHELF, type Opened, openFrom } from './shelf.ts';

async function openArmy(id: string, code: string): Promise<Reading<Opened<Army>>> {
  if (id !== 'shared') return openFrom(ARMY_SHELF, id, newArmy);
  const army = await armyOfLink(code);
  return army.ok ? { ok: true, value: { value: army.value } } : army;
}

/** `#/armies`, `#/armies/ID`, `#/armies/shared/CODE` and `#/armies/creature/ID`. An ID may be `new`. */
export default function ArmiesPage({ path }: PageProps): JSX.Element {
  const [first, second = ''] = path;
  if (first === undefined) return <Library />;
  if (first === 'creature') {
    return (
      <Opener<Creature> path={path} back={TO_ARMIES} open={() => openFrom(CREATURE_SHELF, second, newCreature)}>
        {(opened) => <CreaturePage opened={opened} />}
      </Opener>
    );
  }
  return (
    <Opener<Army> path={path} back={TO_ARMIES} open={() => openArmy(first, second)}>
      {(opened) => <Builder opened={opened} />}
    </Opener>
  );
}
