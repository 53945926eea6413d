import type { JSX } from 'preact';
import * as z from 'zod';
import { BESTIARY } from '../../armies/bestiary.ts';
import { csvOf, type Rows } from '../../formats/csv.ts';
import { creaturesById } from '../../import/army.ts';
import { writeCreatures } from '../../import/creature-file.ts';
import { TEMPLATES, type Template, templateRows } from '../../import/sheet/templates.ts';
import { SHEET } from '../../import/sheet/texts.ts';
import { creatureRows } from '../../import/sheet/write.ts';
import { CREATURE_SHELF } from '../armies/shelf.ts';
import { keep, kept, newId } from '../storage/index.ts';
import { Button, download, fileName, language, t, toast } from '../ui/index.ts';
import { IMPORT_PAGE } from './texts.ts';
import type { ReadCreature } from './use-import.ts';

type Kind = 'CSV' | 'XLSX';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

async function downloadSheet(title: Template, rows: Rows, kind: Kind): Promise<void> {
  const name = fileName(t(SHEET[title]), kind.toLowerCase());
  if (kind === 'CSV') return download(name, csvOf(language.value, rows), 'text/csv');
  const { workbookOf } = await import('../../formats/workbook.ts');
  download(name, await workbookOf({ [t(SHEET[title])]: rows }), XLSX_TYPE);
}

function Download({ kind, label, onClick }: { kind: Kind | 'JSON'; label: string; onClick(): void }): JSX.Element {
  return (
    <Button size="small" variant="quiet" icon="download" label={label} onClick={onClick}>
      {kind}
    </Button>
  );
}

/** For each creature of the paste, where it was saved and as what. */
const SAVED = z.record(z.string(), z.object({ id: z.string(), json: z.string() }));
const SAVED_KEY = 'import.saved';

/**
 * Saving twice makes no twins, and a corrected creature replaces the one that was saved, unless that has been changed
 * since. If the browser refuses one, storage itself says so.
 */
async function save(entries: readonly ReadCreature[]): Promise<void> {
  const stored = new Map((await CREATURE_SHELF.items.list()).map(({ id, value }) => [id, JSON.stringify(value)]));
  const ids = new Map([...stored].map(([id, json]) => [json, id]));
  const before = kept(SAVED_KEY, {}, SAVED);
  const places = entries.map(({ key, creature }) => {
    const value = CREATURE_SHELF.write(creature);
    const [json, earlier] = [JSON.stringify(value), before[key]];
    const id = ids.get(json) ?? (earlier && stored.get(earlier.id) === earlier.json ? earlier.id : newId());
    return { key, id, json, value };
  });
  const fresh = places.filter(({ json }) => !ids.has(json));
  const saved = await Promise.all(fresh.map(({ id, value }) => CREATURE_SHELF.items.put(id, value)));
  keep(SAVED_KEY, Object.fromEntries(places.map(({ key, id, json }) => [key, { id, json }])));
  if (saved.every(Boolean)) toast(t(IMPORT_PAGE.saved, { count: fresh.length }), { tone: 'good' });
}

export function Keeping({ entries }: { entries: readonly ReadCreature[] }): JSX.Element {
  const asJson = (): void => download(fileName(t(SHEET.creatures), 'json'), writeCreatures(creaturesById(entries)));
  const asCsv = (): Promise<void> =>
    downloadSheet(
      'creatures',
      creatureRows(
        language.value,
        entries.map(({ creature }) => creature),
        BESTIARY,
      ),
      'CSV',
    );
  return (
    <div class="row">
      <Button size="small" icon="check" onClick={() => save(entries)}>
        {t(IMPORT_PAGE.save)}
      </Button>
      <Download kind="CSV" label={t(IMPORT_PAGE.download, { kind: 'CSV' })} onClick={asCsv} />
      <Download kind="JSON" label={t(IMPORT_PAGE.download, { kind: 'JSON' })} onClick={asJson} />
    </div>
  );
}

export function Templates(): JSX.Element {
  return (
    <section class="import-templates">
      <h2>{t(IMPORT_PAGE.templates)}</h2>
      {TEMPLATES.map((template) => {
        const name = t(IMPORT_PAGE[`${template}Template`]);
        return (
          <div key={template} class="row">
            <span class="grow">{name}</span>
            {(['XLSX', 'CSV'] as const).map((kind) => (
              <Download
                key={kind}
                kind={kind}
                label={t(IMPORT_PAGE.template, { name, kind })}
                onClick={() => downloadSheet(template, templateRows(language.value, template, BESTIARY), kind)}
              />
            ))}
          </div>
        );
      })}
    </section>
  );
}
