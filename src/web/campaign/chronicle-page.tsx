import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeRecord } from '../../formats/record.ts';
import { REPORT } from '../../reports/chronicle/framing-texts.ts';
import { type Chapter, type Chronicle, chronicleOf } from '../../reports/chronicle.ts';
import { htmlOf } from '../../reports/html.ts';
import { COUNT_COLUMNS, type Losses } from '../../reports/losses.ts';
import { dataUrlOf, markdownOf } from '../../reports/markdown.ts';
import { type Count, tallyOf } from '../../reports/tally.ts';
import type { BattleRecord } from '../../rules/record.ts';
import { MUSTER_PAGE } from '../muster/texts.ts';
import { loadBattle } from '../storage/index.ts';
import {
  Button,
  Card,
  download,
  fileName,
  href,
  LinkButton,
  Loading,
  language,
  Notice,
  Page,
  t,
  useAsync,
} from '../ui/index.ts';
import { SurvivorsCard } from './survivors-card.tsx';
import { CHRONICLE_PAGE } from './texts.ts';

function ChapterView({ heading, paragraphs, map, hasKey }: Chapter & { readonly hasKey: boolean }): JSX.Element {
  return (
    <>
      <h2>{heading}</h2>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      {map && (
        <figure>
          <img src={dataUrlOf(map)} alt={map.caption} />
          <figcaption>{`${map.caption}. ${hasKey ? t(REPORT.mapKey) : ''}`}</figcaption>
        </figure>
      )}
    </>
  );
}

function LossTable({ side, rows, total }: Losses): JSX.Element {
  const line = (name: string, count: Count, notes = ''): JSX.Element => (
    <tr key={name}>
      <th scope="row">
        {name} {notes && <small class="muted">{notes}</small>}
      </th>
      {COUNT_COLUMNS.map((column) => (
        <td key={column}>{count[column]}</td>
      ))}
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, and must do so from a keyboard too
    <section class="scroll-x" tabIndex={0} aria-label={side}>
      <table class="campaign-losses tally">
        <caption>{side}</caption>
        <thead>
          <tr>
            {(['unit', ...COUNT_COLUMNS] as const).map((column) => (
              <th key={column} scope="col">
                {t(REPORT[column])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map((row) => line(row.name, row, row.notes))}</tbody>
        <tfoot>{line(t(REPORT.total), total)}</tfoot>
      </table>
    </section>
  );
}

function Downloads({
  chronicle,
  record,
}: {
  readonly chronicle: Chronicle;
  readonly record: BattleRecord;
}): JSX.Element {
  const forms = [
    [CHRONICLE_PAGE.markdown, 'md', 'text/markdown', () => markdownOf(chronicle, dataUrlOf)],
    [CHRONICLE_PAGE.html, 'html', 'text/html', () => htmlOf(chronicle)],
    [CHRONICLE_PAGE.csv, 'csv', 'text/csv', async () => (await import('../../reports/csv.ts')).csvOf(chronicle)],
    [CHRONICLE_PAGE.record, 'json', 'application/json', () => writeRecord(record)],
  ] as const;
  return (
    <Card title={t(CHRONICLE_PAGE.take)}>
      <div class="row">
        {forms.map(([label, extension, type, write]) => (
          <Button
            key={extension}
            size="small"
            icon="download"
            onClick={async () => download(fileName(chronicle.title, extension), await write(), type)}
          >
            {t(label)}
          </Button>
        ))}
      </div>
    </Card>
  );
}

function Told({ id, record }: { readonly id: string; readonly record: BattleRecord }): JSX.Element {
  const chronicle = useMemo(() => chronicleOf(record, language.value), [record, language.value]);
  const tally = useMemo(() => tallyOf(record), [record]);
  const isOver = tally.position.result !== null;
  const actions = (
    <>
      <LinkButton icon="play" href={href(isOver ? 'replay' : 'play', id)}>
        {t(isOver ? CHRONICLE_PAGE.replay : CHRONICLE_PAGE.goOn)}
      </LinkButton>
      <Button variant="primary" onClick={() => print()}>
        {t(CHRONICLE_PAGE.print)}
      </Button>
    </>
  );
  return (
    <Page title={chronicle.title} lead={t(CHRONICLE_PAGE.lead)} actions={actions} class="campaign-report">
      <div class="campaign-report-body">
        <article class="card campaign-chronicle">
          <section class="campaign-short">
            <ChapterView heading={t(REPORT.short)} paragraphs={chronicle.short} hasKey={false} />
          </section>
          {chronicle.chapters.map((chapter, index) => (
            <ChapterView key={chapter.heading} {...chapter} hasKey={index === 0} />
          ))}
          <h2>{t(REPORT.losses)}</h2>
          {chronicle.losses.map((losses, index) => (
            <LossTable key={index} {...losses} />
          ))}
        </article>
        <div class="stack campaign-aside">
          <SurvivorsCard tally={tally} />
          <Downloads chronicle={chronicle} record={record} />
        </div>
      </div>
    </Page>
  );
}

/** A saved battle, told. */
export function ChroniclePage({ id }: { readonly id: string }): JSX.Element {
  const saved = useAsync(async () => (await loadBattle(id)) ?? null, [id]);
  if (saved) return <Told id={id} record={saved.record} />;
  if (saved === undefined) return <Loading />;
  return (
    <Page title={t(CHRONICLE_PAGE.title)} width="narrow">
      <Notice tone="warning">{t(CHRONICLE_PAGE.missing)}</Notice>
      <LinkButton href={href('campaign')}>{t(MUSTER_PAGE.title)}</LinkButton>
    </Page>
  );
}
