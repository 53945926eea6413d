import scroll from 'game-icons:scroll-unfurled';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BESTIARY } from '../../armies/bestiary.ts';
import type { Army } from '../../formats/army-list.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { apart, armyOf } from '../../import/army.ts';
import { Empty, language, Page, t } from '../ui/index.ts';
import { ArmyCard } from './army-card.tsx';
import { Cards, Refusals } from './importer.tsx';
import { Keeping, Templates } from './keeping.tsx';
import { PasteBox } from './paste-box.tsx';
import { QuickBattle } from './quick-battle.tsx';
import { IMPORT_PAGE } from './texts.ts';
import { type Importing, useImport } from './use-import.ts';

/** Each list is an army of its own, with its creatures as corrected. A unit goes if its creature is left out. */
function armiesOf({ sources, entries }: Importing): Army[] {
  return apart(sources.map(({ imported }) => imported)).flatMap((imported, index) => {
    if (imported.units.length === 0) return [];
    const kept = new Set(entries.map(({ id }) => id));
    const gone = new Set(imported.creatures.map(({ id }) => id).filter((id) => !kept.has(id)));
    const units = imported.units
      .filter(({ creature }) => !gone.has(creature))
      .map(({ commander, ...unit }) => (commander && !gone.has(commander.creature) ? { ...unit, commander } : unit));
    const name = sources[index]?.name?.replace(/\.\w+$/, '').slice(0, LIMITS.name) || t(IMPORT_PAGE.pastedArmy);
    return [armyOf(name, { ...imported, units, creatures: entries }, BESTIARY)];
  });
}

export default function ImportPage(): JSX.Element {
  const importing = useImport('import');
  const { entries, sources } = importing;
  const armies = useMemo(() => armiesOf(importing), [sources, entries, language.value]);
  const isBlank = sources.every(
    ({ imported }) => imported.creatures.length + imported.units.length + imported.problems.length === 0,
  );
  return (
    <Page title={t(IMPORT_PAGE.title)} lead={t(IMPORT_PAGE.lead)} width="wide" class="import-page">
      <div class="import-columns">
        <div class="import-input">
          <PasteBox importing={importing} />
        </div>
        <div class="stack import-result">
          {isBlank && <Empty icon={scroll}>{t(IMPORT_PAGE.nothingYet)}</Empty>}
          <Refusals importing={importing} />
          {armies.map((army, index) => (
            <ArmyCard key={index} army={army} />
          ))}
          {entries.length > 0 && armies.length === 0 && <QuickBattle entries={entries} />}
          {entries.length > 0 && (
            <div class="row spread">
              <h2 aria-live="polite">{t(IMPORT_PAGE.found, { count: entries.length })}</h2>
              <Keeping entries={entries} />
            </div>
          )}
          <Cards importing={importing} />
        </div>
        <Templates />
      </div>
    </Page>
  );
}
