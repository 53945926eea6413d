import type { JSX } from 'preact';
import { BESTIARY } from '../../armies/bestiary.ts';
import { csvOf, type Rows } from '../../formats/csv.ts';
import { creaturesById } from '../../import/army.ts';
import { writeCreatures } from '../../import/creature-file.ts';
import { TEMPLATES, type Template, templateRows } from '../../import/sheet/templates.ts';
import { SHEET } from '../../import/sheet/texts.ts';
import { creatureRows } from '../../import/sheet/write.ts';
import { CREATURE_SHELF } from '../armies/shelf.ts';
import { newId } from '../storage/index.ts';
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

/** Saving twice makes no twins. If the browser refuses one, storage itself says so. */
async function save(entries: readonly ReadCreature[]): Promise<void> {
  const kept = new Set((await CREATURE_SHELF.items.list()).map(({ value }) => JSON.stringify(value)));
  const fresh = entries
    .map(({ creature }) => CREATURE_SHELF.write(creature))
    .filter((each) => !kept.has(JSON.stringify(each)));
  const saved = await Promise.all(fresh.map((each) => CREATURE_SHELF.items.put(newId(), each)));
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
