import swords from 'game-icons:crossed-swords';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { decodeText } from '../../formats/data.ts';
import type { Problem } from '../../formats/problem.ts';
import { unitName } from '../../language/names.ts';
import type { Muster, Mustering } from '../../muster/muster.ts';
import { musterSummary } from '../../muster/summary.ts';
import { MUSTER } from '../../muster/texts.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { startingPosition } from '../../rules/start.ts';
import { keepRecord } from '../game/start.ts';
import { colourOfSide, QuickOdds } from '../simulate/odds.tsx';
import { TableView } from '../table/index.ts';
import { Button, Card, Empty, FileButton, href, language, navigate, Page, ProblemList, t } from '../ui/index.ts';
import { FightCard } from './fight-card.tsx';
import { replaceList, useMustering, useOwn } from './list.ts';
import { ListEditor } from './list-editor.tsx';
import { MUSTER_PAGE } from './texts.ts';
import './muster.css';

const ODDS_BATTLES = 100;

function Understood({ scenario, notes }: Muster): JSX.Element {
  return (
    <>
      <h3>{t(MUSTER_PAGE.readAs)}</h3>
      <div class="muster-sides">
        {musterSummary(language.value, scenario).sides.map(({ id, name, size, lines }) => (
          <div key={id}>
            <strong style={{ color: colourOfSide(scenario, id) }}>{name}</strong>
            <small class="muted">{size}</small>
            <ul>
              {lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <ProblemList problems={notes} tone="info" />
    </>
  );
}

function Refused({ problems, fitting }: Extract<Mustering, { ok: false }>): JSX.Element {
  const isUnfinished = problems[0]?.message.en === MUSTER.oneSide.en;
  return (
    <>
      <ProblemList problems={problems} tone={isUnfinished ? 'info' : 'warning'} />
      {fitting !== undefined && (
        <Button variant="primary" onClick={() => replaceList(fitting)}>
          {t(MUSTER_PAGE.useFitting)}
        </Button>
      )}
    </>
  );
}

function Field({ scenario }: { readonly scenario: Scenario }): JSX.Element {
  const position = useMemo(() => startingPosition(scenario), [scenario]);
  return (
    <>
      <TableView
        position={position}
        label={t(MUSTER_PAGE.tableLabel)}
        zones={false}
        nameOf={({ id }) => unitName(language.value, position, id)}
      />
      <small class="muted">{musterSummary(language.value, scenario).table}</small>
      <QuickOdds scenario={scenario} battles={ODDS_BATTLES} />
    </>
  );
}

/** The guided path: a list, its table and odds, and the three ways to fight it. */
export function MusterPage({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const own = useOwn();
  const mustering = useMustering(own);
  const [recordProblems, setRecordProblems] = useState<readonly Problem[]>([]);
  const openRecord = async (bytes: Uint8Array): Promise<void> => {
    const reading = await (await import('../../formats/record.ts')).readRecord(decodeText(bytes));
    if (reading.ok) navigate(href('campaign', 'report', await keepRecord(reading.value)));
    else setRecordProblems(reading.problems);
  };
  const opener = (
    <FileButton variant="quiet" accept=".json" onFile={({ bytes }) => openRecord(bytes)}>
      {t(MUSTER_PAGE.openRecord)}
    </FileButton>
  );
  return (
    <Page title={t(MUSTER_PAGE.title)} lead={t(MUSTER_PAGE.lead)} actions={opener}>
      <ProblemList problems={recordProblems} />
      {children}
      <div class="muster-steps">
        <Card title={t(MUSTER_PAGE.who)}>
          <ListEditor {...own} />
          {mustering && (mustering.ok ? <Understood {...mustering.value} /> : <Refused {...mustering} />)}
        </Card>
        <Card title={t(MUSTER_PAGE.field)}>
          {mustering?.ok ? (
            <Field scenario={mustering.value.scenario} />
          ) : (
            <Empty icon={swords}>{t(MUSTER_PAGE.noField)}</Empty>
          )}
        </Card>
      </div>
      {mustering?.ok && <FightCard {...mustering.value} />}
    </Page>
  );
}
