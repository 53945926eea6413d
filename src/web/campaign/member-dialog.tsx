import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CAMPAIGN_LIMITS, type Campaign, WHEREABOUTS, type Whereabouts } from '../../campaign/campaign.ts';
import { historyOf } from '../../campaign/history.ts';
import { hostsOf, merge } from '../../campaign/merge.ts';
import { nameIn } from '../../campaign/names.ts';
import { mayLead } from '../../campaign/next-battle.ts';
import { type Identity, type Overruling, overrule, recast } from '../../campaign/overrule.ts';
import { GRADES, gradeOf, isServing, type RosterRow, rosterOf } from '../../campaign/roster.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { QUALITY_NAMES } from '../../language/conditions.ts';
import { nameOf } from '../../language/language.ts';
import { capitalised } from '../../language/names.ts';
import { LEADS_NAMES } from '../../language/terms.ts';
import { pronounsOf } from '../../rules/person.ts';
import { PickerDialog } from '../armies/creature-picker.tsx';
import { PasteDialog } from '../muster/paste-dialog.tsx';
import { useField } from '../storage/index.ts';
import { Button, Checkbox, Dialog, language, NumberField, Select, TextField, t } from '../ui/index.ts';
import { PronounSelect } from './pronoun-select.tsx';
import { tryChange } from './store.ts';
import { HERO_STATES, MEMBER, WAR_PAGE, WHEREABOUTS_NAMES } from './war-texts.ts';

interface MemberProps {
  readonly campaign: Campaign;
  readonly row: RosterRow;
}

interface FieldsProps extends MemberProps {
  readonly change: Overruling;
  amend(more: Overruling): void;
}

function TroopsFields({ row, change, amend }: FieldsProps): JSX.Element {
  return (
    <>
      {WHEREABOUTS.map((where) => (
        <NumberField
          key={where}
          label={t(WHEREABOUTS_NAMES[where])}
          min={0}
          max={CAMPAIGN_LIMITS.figures}
          value={change[where] ?? row[where]}
          onChange={(count) => amend({ [where]: count })}
        />
      ))}
      <Select
        label={t(MEMBER.quality)}
        options={GRADES.map((value) => ({ value, label: capitalised(t(QUALITY_NAMES[value])) }))}
        value={change.quality ?? gradeOf(row)}
        onChange={(quality) => amend({ quality })}
      />
    </>
  );
}

function HeroFields({ campaign, row, change, amend }: FieldsProps): JSX.Element {
  const { hp } = row.creature;
  const units = rosterOf(campaign).filter((unit) => isServing(unit) && mayLead(row, unit));
  const leads = change.leads === undefined ? row.leads : change.leads;
  const moveTo = (chosen: Whereabouts): void =>
    amend(Object.fromEntries(WHEREABOUTS.map((where) => [where, Number(where === chosen)])));
  return (
    <>
      <Select
        label={t(MEMBER.state)}
        options={WHEREABOUTS.map((value) => ({ value, label: t(HERO_STATES[value]) }))}
        value={WHEREABOUTS.find((where) => (change[where] ?? row[where]) > 0) ?? 'left'}
        onChange={moveTo}
      />
      <NumberField
        label={t(MEMBER.hitPoints, { hp })}
        min={1}
        max={hp}
        value={Math.max(1, hp - (change.wounds ?? row.wounds))}
        onChange={(left) => amend({ wounds: hp - left })}
      />
      {units.length > 0 && (
        <Select
          label={t(MEMBER.leads)}
          options={[
            { value: '', label: t(MEMBER.nobody) },
            ...units.map(({ id }) => ({ value: id, label: nameIn(language.value, campaign, id) })),
          ]}
          value={leads?.unit ?? ''}
          onChange={(unit) => amend({ leads: unit ? { unit, from: leads?.from ?? 'front' } : null })}
        />
      )}
      {leads && (
        <Select
          label={t(MEMBER.from)}
          options={(['front', 'rear'] as const).map((value) => ({ value, label: capitalised(t(LEADS_NAMES[value])) }))}
          value={leads.from}
          onChange={(from) => amend({ leads: { ...leads, from } })}
        />
      )}
    </>
  );
}

function Story({ campaign, row }: MemberProps): JSX.Element {
  const lines = useMemo(
    () =>
      historyOf(language.value, campaign)
        .filter(({ entry }) => Object.hasOwn(entry.changes, row.id))
        .flatMap(({ title, details }) => details(row.id).map(({ text }) => ({ title, text }))),
    [campaign, row.id, language.value],
  );
  return (
    <>
      <h3>{t(WAR_PAGE.history)}</h3>
      <ol class="plain-list campaign-story">
        {lines.map(({ title, text }, index) => (
          <li key={index}>
            <div class="muted">{title}</div>
            {capitalised(text)}
          </li>
        ))}
      </ol>
    </>
  );
}

/** The game master's word on one unit or hero, above its history. */
export function MemberDialog({ campaign, row, onClose }: MemberProps & { onClose(): void }): JSX.Element {
  const tongue = language.value;
  const [change, setChange] = useField<Overruling>('change', {});
  const [identity, setIdentity] = useField<Identity>('identity', {});
  const [host, setHost] = useField('host', '');
  const [open, setOpen] = useState<'picker' | 'paste'>();
  const { id, member } = row;
  const creature = identity.creature ?? row.creature;
  const fields = {
    campaign,
    row: { ...row, creature },
    change,
    amend: (more: Overruling) => setChange({ ...change, ...more }),
  };
  const hosts = row.ready > 0 ? hostsOf(campaign, id) : [];
  const save = async (): Promise<void> => {
    const changed = (now: Campaign): Campaign => {
      const overruled = overrule(recast(now, id, identity), id, change);
      return host ? merge(overruled, id, host) : overruled;
    };
    if (await tryChange(campaign, changed)) onClose();
  };
  const named = ({ id: value }: { id: string }): { value: string; label: string } => ({
    value,
    label: nameIn(tongue, campaign, value),
  });
  const actions = (
    <Button variant="primary" onClick={save}>
      {t(WAR_PAGE.save)}
    </Button>
  );
  return (
    <Dialog title={nameIn(tongue, campaign, id)} onClose={onClose} actions={actions}>
      <div class="campaign-fields">
        <TextField
          label={t(WAR_PAGE.name)}
          placeholder={nameOf(tongue, row.creature)}
          maxLength={LIMITS.name}
          value={identity.name ?? nameOf(tongue, member) ?? ''}
          onChange={(name) => setIdentity({ ...identity, name })}
        />
        {member.hero && (
          <PronounSelect
            value={
              identity.pronouns === undefined
                ? pronounsOf({ label: member, creature })
                : (identity.pronouns ?? undefined)
            }
            onChange={(pronouns) => setIdentity({ ...identity, pronouns: pronouns ?? null })}
          />
        )}
        <Select
          label={t(MEMBER.side)}
          options={campaign.sides.map(named)}
          value={change.side ?? row.side}
          onChange={(side) => fields.amend({ side })}
        />
        {member.hero ? <HeroFields {...fields} /> : <TroopsFields {...fields} />}
        {hosts.length > 0 && (
          <Select
            label={t(MEMBER.mergeInto)}
            options={[{ value: '', label: t(MEMBER.noUnit) }, ...hosts.map(named)]}
            value={host}
            onChange={setHost}
          />
        )}
      </div>
      <Checkbox
        label={t(MEMBER.exhausted)}
        checked={change.exhausted ?? row.exhausted}
        onChange={(exhausted) => fields.amend({ exhausted })}
      />
      {row.spent.length > 0 && (
        <Checkbox
          label={t(MEMBER.refreshed)}
          checked={change.refreshed ?? false}
          onChange={(refreshed) => fields.amend({ refreshed })}
        />
      )}
      <div class="row">
        <span>{t(MEMBER.profile, { kind: nameOf(tongue, creature) })}</span>
        <Button size="small" icon="search" onClick={() => setOpen('picker')}>
          {t(MEMBER.chooseProfile)}
        </Button>
        <Button size="small" icon="copy" onClick={() => setOpen('paste')}>
          {t(MEMBER.pasteProfile)}
        </Button>
      </div>
      <Story campaign={campaign} row={row} />
      {open === 'picker' && (
        <PickerDialog
          title={t(MEMBER.chooseProfile)}
          onPick={(picked) => setIdentity({ ...identity, creature: picked })}
          onClose={() => setOpen(undefined)}
        />
      )}
      {open === 'paste' && (
        <PasteDialog
          onSaved={([first]) => setIdentity({ ...identity, creature: first })}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Dialog>
  );
}
