import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { chronicleOf } from '../../reports/chronicle.ts';
import { tallyOf } from '../../reports/tally.ts';
import type { BattleRecord } from '../../rules/record.ts';
import { MUSTER_PAGE } from '../muster/texts.ts';
import { loadBattle } from '../storage/index.ts';
import { Button, href, LinkButton, Loading, language, Notice, Page, t, useAsync } from '../ui/index.ts';
import { ChronicleView, Downloads } from './chronicle-view.tsx';
import { CampaignCard } from './enter.tsx';
import { SurvivorsCard } from './survivors-card.tsx';
import { CHRONICLE_PAGE } from './texts.ts';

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
      <ChronicleView chronicle={chronicle}>
        {isOver && <CampaignCard id={id} record={record} />}
        <Downloads chronicle={chronicle} record={record} />
        {!record.scenario.campaign && <SurvivorsCard tally={tally} />}
      </ChronicleView>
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
