import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pluralOf } from '../../language/language.ts';
import { capitalised, troopsName } from '../../language/names.ts';
import { refusalText } from '../../language/refusals.ts';
import { FORMATION_NAMES, RULE_TITLES, SIZE_NAMES } from '../../language/terms.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import { placesOf } from '../../rules/tray.ts';
import { FigurePicture, LIVERIES, UnitPicture } from '../table/index.ts';
import { Button, Card, href, language, lengthText, Notice, Page, Segmented, Select, t } from '../ui/index.ts';
import { SHELL } from '../ui/texts.ts';
import {
  type Arrangement,
  arranged,
  closedUp,
  creatureAt,
  EXAMPLES,
  judge,
  type Kind,
  type Mark,
  STRANGERS,
  toggled,
} from './arrangement.ts';
import { TRAY_PAGE } from './texts.ts';
import './tray.css';

function Tray(props: { arrangement: Arrangement; onPlace(row: number, file: number): void }): JSX.Element {
  const { kind, formation, rows } = props.arrangement;
  const places = rows.flatMap((text, row) => [...text].map((mark, file) => ({ row, file, mark: mark as Mark })));
  return (
    <div class="tray-mat">
      <p class={`tray-edge ${formation}`}>{t(TRAY_PAGE[formation])}</p>
      <div class="tray-places" style={{ gridTemplateColumns: `repeat(${rows.length}, 1fr)` }}>
        {places.map(({ row, file, mark }) => (
          <button
            key={`${row} ${file}`}
            type="button"
            aria-label={t(TRAY_PAGE.place, { row: row + 1, file: file + 1, what: t(TRAY_PAGE[mark]) })}
            onClick={() => props.onPlace(row, file)}
          >
            {mark !== '.' && (
              <FigurePicture
                creature={creatureAt(kind, mark)}
                commander={mark === 'C'}
                round={formation === 'unformed'}
                livery={LIVERIES[mark === 'Y' ? 1 : 0]}
                size={420 / rows.length}
              />
            )}
          </button>
        ))}
      </div>
    </div>
  );
}

function Verdict({ arrangement }: { arrangement: Arrangement }): JSX.Element {
  const judged = judge(arrangement);
  if (!judged) return <Notice>{t(TRAY_PAGE.empty)}</Notice>;
  const { unit, refusals } = judged;
  const { width, depth } = unit.space;
  return (
    <Notice tone={refusals.length === 0 ? 'good' : 'warning'}>
      <strong>{t(refusals.length === 0 ? TRAY_PAGE.legal : TRAY_PAGE.illegal)}</strong>
      {refusals.map((refusal) => (
        <p key={refusal.reason}>
          {refusalText(language.value, { ...refusal, unit: troopsName(language.value, unit) })}{' '}
          <a href={href('rules', refusal.rule)}>{t(RULE_TITLES[refusal.rule])}</a>
        </p>
      ))}
      {refusals.length === 0 && (
        <div class="tray-legal">
          <p>
            {t(TRAY_PAGE.space, { places: placesOf(unit), width: lengthText(width), depth: lengthText(depth) })}{' '}
            <a href={href('rules', 'space')}>{t(RULE_TITLES.space)}</a>
          </p>
          <UnitPicture unit={unit} rules={STANDARD_NUMBERS} size={96} />
        </div>
      )}
    </Notice>
  );
}

function kindLabel(kind: Kind): string {
  const creature = creatureAt(kind, 'X');
  return `${capitalised(pluralOf(language.value, creature) ?? kind)} (${t(SIZE_NAMES[creature.size])})`;
}

export default function TrayPage(): JSX.Element {
  const [arrangement, arrange] = useState(EXAMPLES.shortLast);
  const [brush, setBrush] = useState<Mark>('X');
  const { kind, formation } = arrangement;
  return (
    <Page title={t(SHELL.tray)} lead={t(TRAY_PAGE.lead)}>
      <div class="tray">
        <Tray arrangement={arrangement} onPlace={(row, file) => arrange(toggled(arrangement, row, file, brush))} />
        <div class="stack">
          <div class="tray-verdict">
            <Verdict arrangement={arrangement} />
          </div>
          <Card>
            <div class="row fields">
              <Select
                label={t(TRAY_PAGE.troops)}
                value={kind}
                options={(Object.keys(STRANGERS) as Kind[]).map((value) => ({ value, label: kindLabel(value) }))}
                onChange={(chosen) => arrange(closedUp(arrangement, chosen))}
              />
              <Segmented
                label={t(TRAY_PAGE.formation)}
                value={formation}
                options={(['formed', 'unformed'] as const).map((value) => ({
                  value,
                  label: capitalised(t(FORMATION_NAMES[value])),
                }))}
                onChange={(chosen) => arrange({ ...arrangement, formation: chosen })}
              />
              <Segmented
                label={t(TRAY_PAGE.brush)}
                value={brush}
                options={(['X', 'C', 'Y'] as const).map((value) => ({ value, label: t(TRAY_PAGE[value]) }))}
                onChange={setBrush}
              />
            </div>
            <div class="row">
              <Button onClick={() => arrange(closedUp(arrangement, kind))}>{t(TRAY_PAGE.tidy)}</Button>
              <Button onClick={() => arrange(arranged(kind, formation, []))}>{t(TRAY_PAGE.clear)}</Button>
            </div>
          </Card>
          <Card title={t(TRAY_PAGE.examples)}>
            <div class="row">
              {Object.entries(EXAMPLES).map(([name, example]) => (
                <Button key={name} size="small" aria-pressed={example === arrangement} onClick={() => arrange(example)}>
                  {t(TRAY_PAGE[name as keyof typeof EXAMPLES])}
                </Button>
              ))}
            </div>
          </Card>
        </div>
      </div>
    </Page>
  );
}
