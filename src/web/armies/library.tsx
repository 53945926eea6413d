import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BESTIARY, FACTIONS } from '../../armies/bestiary.ts';
import { ARMIES, ARMY_SIZES } from '../../armies/lists.ts';
import { type Army, armyProblems, MOST_ARMY_MB } from '../../formats/army.ts';
import { bestiaryFor } from '../../formats/creatures.ts';
import { decodeText, readWith } from '../../formats/data.ts';
import { failure, problem, type Reading } from '../../formats/problem.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { descriptionOf, nameOf } from '../../language/language.ts';
import type { Creature } from '../../rules/creature.ts';
import { newId } from '../storage/index.ts';
import { FigurePicture, LIVERIES, type Livery } from '../table/index.ts';
import { Button, Card, href, LinkButton, language, navigate, type OpenedFile, Page, t } from '../ui/index.ts';
import { SHELL } from '../ui/texts.ts';
import { pointsText, sizeText } from './builder.tsx';
import { PickerDialog } from './creature-picker.tsx';
import { CREATURE } from './creature-texts.ts';
import { Legality, ShelfList, useFileOpening, useShelf } from './documents.tsx';
import { Profile } from './profile.tsx';
import { ARMY_SHELF, CREATURE_SHELF } from './shelf.ts';
import { BUILDER, UNIT } from './texts.ts';

function Parade({ army, livery }: { army: Army | undefined; livery?: Livery }): JSX.Element {
  return (
    <div class="builder-parade">
      {Object.entries(army?.creatures ?? {})
        .slice(0, 7)
        .map(([key, creature]) => (
          <FigurePicture key={key} {...{ creature, livery }} size={32} commander={creature.commander !== undefined} />
        ))}
    </div>
  );
}

function ArmyDetails({ army }: { army: Army }): JSX.Element {
  return (
    <>
      <small class="muted">
        {pointsText(army)} · {sizeText(army)}
      </small>{' '}
      <Legality problems={armyProblems(army, BESTIARY).length} />
      <Parade army={army} />
    </>
  );
}

function ReadyLists(): JSX.Element {
  return (
    <div class="shelf">
      {Object.entries(FACTIONS).map(([id, faction], index) => (
        <Card key={id}>
          <h3>{nameOf(language.value, faction)}</h3>
          <Parade army={ARMIES[`${id}-army`]} livery={LIVERIES[index]} />
          <p class="muted grow">{descriptionOf(language.value, faction)}</p>
          <div class="builder-sizes">
            {ARMY_SIZES.map((size) => (
              <LinkButton key={size.id} href={href('armies', `${id}-${size.id}`)}>
                <span class="sr-only">{nameOf(language.value, faction)}: </span>
                {nameOf(language.value, size)} <small class="muted">{t(UNIT.points, { points: size.budget })}</small>
              </LinkButton>
            ))}
          </div>
        </Card>
      ))}
    </div>
  );
}

function MyCreatures(): JSX.Element {
  const creatures = useShelf(CREATURE_SHELF);
  const [picking, setPicking] = useState(false);
  const startFrom = async (creature: Creature): Promise<void> => {
    const builtIn = Object.keys(BESTIARY.creatures).find((key) => BESTIARY.creatures[key] === creature);
    const id = builtIn ?? newId();
    if (!builtIn) await CREATURE_SHELF.items.put(id, CREATURE_SHELF.write(creature));
    navigate(href(...CREATURE_SHELF.route, id));
  };
  return (
    <section class="stack">
      <div class="row spread">
        <h2>{t(BUILDER.myCreatures)}</h2>
        <div class="row">
          <LinkButton icon="plus" href={href(...CREATURE_SHELF.route, 'new')}>
            {t(CREATURE.untitled)}
          </LinkButton>
          <Button icon="search" onClick={() => setPicking(true)}>
            {t(BUILDER.fromBestiary)}
          </Button>
          <LinkButton href={href('import')}>{t(BUILDER.pasteBlocks)}</LinkButton>
        </div>
      </div>
      {creatures?.length === 0 && <p class="muted">{t(BUILDER.noCreatures)}</p>}
      <ShelfList
        shelf={CREATURE_SHELF}
        items={creatures ?? []}
        picture={(creature) => <FigurePicture creature={creature} size={44} />}
        details={(creature) => (
          <>
            <small class="builder-points">{t(UNIT.points, { points: creature.points })}</small>
            <Profile creature={creature} />
          </>
        )}
      />
      {picking && <PickerDialog title={t(BUILDER.fromBestiary)} onPick={startFrom} onClose={() => setPicking(false)} />}
    </section>
  );
}

/** A sheet with any doubt in it is for the import page, which shows each row for correction. */
async function armyOfFile({ name, bytes }: OpenedFile): Promise<Reading<Army>> {
  const [, stem] = name.match(/^(.+)\.(csv|tsv|xlsx)$/i) ?? [];
  if (stem === undefined)
    return readWith(
      decodeText(bytes),
      async (data) => ARMY_SHELF.read(data, await bestiaryFor(data, BESTIARY)),
      MOST_ARMY_MB,
    );
  const { readImport } = await import('../../import/read.ts');
  const { armyOf } = await import('../../import/army.ts');
  const sheet = await readImport(bytes, BESTIARY);
  if (sheet.problems.length > 0 || sheet.notes?.length || sheet.units.length === 0)
    return failure(...sheet.problems, ...(sheet.notes ?? []), problem(BUILDER.useImport));
  return ARMY_SHELF.read(ARMY_SHELF.write(armyOf(stem.slice(0, LIMITS.name), sheet, BESTIARY)));
}

export function Library(): JSX.Element {
  const armies = useShelf(ARMY_SHELF);
  const opening = useFileOpening(ARMY_SHELF, '.json,.yaml,.yml,.txt,.csv,.tsv,.xlsx', armyOfFile);
  const actions = (
    <>
      <LinkButton href={href('editor')}>{t(SHELL.editor)}</LinkButton>
      {opening.button}
      <LinkButton variant="primary" icon="plus" href={href('armies', 'new')}>
        {t(BUILDER.newArmy)}
      </LinkButton>
    </>
  );
  return (
    <Page title={t(BUILDER.title)} lead={t(BUILDER.lead)} actions={actions}>
      {opening.problems}
      <section class="stack">
        <h2>{t(BUILDER.mine)}</h2>
        {armies?.length === 0 && <p class="muted">{t(BUILDER.noArmies)}</p>}
        <ShelfList shelf={ARMY_SHELF} items={armies ?? []} details={(army) => <ArmyDetails army={army} />} />
      </section>
      <section class="stack">
        <h2>{t(BUILDER.ready)}</h2>
        <ReadyLists />
      </section>
      <MyCreatures />
      <p class="muted">
        {t(BUILDER.keptHere)} <a href={href('settings')}>{t(BUILDER.backup)}</a>
      </p>
    </Page>
  );
}
