import type { JSX } from 'preact';
import { advance, beginCampaign } from '../../campaign/advance.ts';
import { battlesOf } from '../../campaign/campaign.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { nameOf } from '../../language/language.ts';
import type { BattleRecord } from '../../rules/record.ts';
import { keptList } from '../muster/list.ts';
import { keep, loadBattle, newId, useKept } from '../storage/index.ts';
import { Button, type ButtonProps, Card, LinkButton, language, navigate, TextField, t } from '../ui/index.ts';
import { CAMPAIGNS, LISTED, warHref } from './shelf.ts';
import { changeCampaign, tried, useCampaign } from './store.ts';
import { deedsKeyOf } from './use-deeds.ts';
import { WAR_PAGE } from './war-texts.ts';

/** Where the list of a campaign's next battle is kept. */
export function listKeyOf(campaign: string): string {
  return `war-${campaign}`;
}

async function enter(campaign: string, battle: string): Promise<void> {
  const saved = await loadBattle(battle);
  if (!saved) return;
  await changeCampaign(campaign, (now) => advance(now, saved.record));
  // Those who were typed are on the roster now, and would otherwise come twice.
  keptList(listKeyOf(campaign)).write('');
  keep(deedsKeyOf(listKeyOf(campaign)), undefined);
  navigate(warHref(campaign));
}

export function EnterButton(props: {
  readonly campaign: string;
  readonly battle: string;
  readonly size?: ButtonProps['size'];
}): JSX.Element {
  return (
    <Button variant="primary" size={props.size} onClick={() => tried(() => enter(props.campaign, props.battle))}>
      {t(WAR_PAGE.enter)}
    </Button>
  );
}

function Begin({ id, record }: { readonly id: string; readonly record: BattleRecord }): JSX.Element {
  const [name, setName] = useKept(`campaign.name.${id}`, '');
  const usual = t(WAR_PAGE.usualName, { title: nameOf(language.value, record.scenario) }).slice(0, LIMITS.name);
  const begin = async (): Promise<void> => {
    const campaign = beginCampaign(record, newId(), name.trim() || usual);
    await CAMPAIGNS.put(campaign.id, campaign);
    setName('');
    navigate(warHref(campaign.id));
  };
  return (
    <>
      <small class="muted">{t(WAR_PAGE.beginWhat)}</small>
      <TextField
        label={t(WAR_PAGE.campaignName)}
        placeholder={usual}
        maxLength={LIMITS.name}
        value={name}
        onChange={setName}
      />
      <Button variant="primary" onClick={() => tried(begin)}>
        {t(WAR_PAGE.fightOn)}
      </Button>
    </>
  );
}

/** Beside a finished battle's chronicle: it is entered in its campaign, or begins one. */
export function CampaignCard({
  id,
  record,
}: {
  readonly id: string;
  readonly record: BattleRecord;
}): JSX.Element | null {
  const mark = record.scenario.campaign;
  const reading = useCampaign(mark?.id ?? '');
  if (!reading) return null;
  if (!mark || !reading.ok) {
    return (
      <Card title={t(WAR_PAGE.next)} class="campaign-next">
        {mark && <small>{t(WAR_PAGE.notHere)}</small>}
        <Begin id={id} record={record} />
      </Card>
    );
  }
  const nth = battlesOf(reading.value).findIndex(({ battle }) => battle === mark.battle) + 1;
  return (
    <Card title={t(LISTED.kind)} class="campaign-next">
      <p>{t(nth > 0 ? WAR_PAGE.entered : WAR_PAGE.belongs, { name: reading.value.name, nth })}</p>
      {nth === 0 && <EnterButton campaign={mark.id} battle={id} />}
      <LinkButton href={warHref(mark.id)}>{t(WAR_PAGE.back)}</LinkButton>
    </Card>
  );
}
