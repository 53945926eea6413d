import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BESTIARY, FACTIONS, MOUNT_IDS } from '../../armies/bestiary.ts';
import { loadCompendium } from '../../armies/compendium.ts';
import { HERO_CLASSES, type HeroClassId, HIGHEST_LEVEL, hero } from '../../armies/heroes.ts';
import { mounted } from '../../armies/mounted.ts';
import { searchCreatures } from '../../armies/search.ts';
import { nameOf } from '../../language/language.ts';
import type { Creature, Named } from '../../rules/creature.ts';
import { FigurePicture } from '../table/index.ts';
import {
  Badge,
  Button,
  type Choice,
  Dialog,
  Empty,
  language,
  NumberField,
  Select,
  Tabs,
  TextField,
  t,
  useAsync,
} from '../ui/index.ts';
import { CREATURE } from './creature-texts.ts';
import { useShelf } from './documents.tsx';
import { Profile } from './profile.tsx';
import { CREATURE_SHELF } from './shelf.ts';
import { BUILDER, PICKER, UNIT } from './texts.ts';
import './builder.css';

interface PickerProps {
  onPick(creature: Creature): void;
  /** Which creatures to offer; without it, all. */
  accepts?(creature: Creature): boolean;
  /** The part of the bestiary to show first. */
  readonly faction?: string;
}

interface Group {
  readonly id: string;
  readonly name: string;
  readonly creatures: readonly Creature[];
}

const OFFERS_AT_A_TIME = 100;
const COMPENDIUM = 'compendium';

const called = (named: Named): string => nameOf(language.value, named) ?? '';

function builtIn(ids: readonly string[]): Creature[] {
  return ids.flatMap((id) => BESTIARY.creatures[id] ?? []);
}

function useGroups(): Group[] {
  const mine = (useShelf(CREATURE_SHELF) ?? []).flatMap(({ reading }) => (reading.ok ? [reading.value] : []));
  const factions = Object.entries(FACTIONS);
  const others = Object.keys(BESTIARY.creatures).filter(
    (id) => !factions.some(([, each]) => each.creatures.includes(id)),
  );
  return [
    { id: 'mine', name: t(BUILDER.myCreatures), creatures: mine },
    ...factions.map(([id, faction]) => ({ id, name: called(faction), creatures: builtIn(faction.creatures) })),
    { id: 'others', name: t(PICKER.others), creatures: builtIn(others) },
  ].filter(({ creatures }) => creatures.length > 0);
}

function Offers({ creatures, accepts, onPick }: PickerProps & { creatures: readonly Creature[] }): JSX.Element {
  const [shown, setShown] = useState(OFFERS_AT_A_TIME);
  const offered = creatures.filter((creature) => accepts?.(creature) ?? true);
  if (offered.length === 0) return <Empty>{t(PICKER.none)}</Empty>;
  return (
    <ul class="plain-list builder-offers">
      {offered.slice(0, shown).map((creature, index) => (
        <li key={`${creature.name}${index}`}>
          <button type="button" onClick={() => onPick(creature)}>
            <FigurePicture creature={creature} size={40} commander={creature.commander !== undefined} />
            <span class="grow">
              <span class="builder-offer-head">
                <strong>
                  {called(creature)} {creature.scale && <Badge>{creature.scale}</Badge>}
                </strong>{' '}
                <span>{t(UNIT.points, { points: creature.points })}</span>
              </span>
              <Profile creature={creature} />
            </span>
          </button>
        </li>
      ))}
      {offered.length > shown && (
        <li class="builder-more">
          <Button onClick={() => setShown(shown + OFFERS_AT_A_TIME)}>
            {t(PICKER.more, { count: offered.length - shown })}
          </Button>
        </li>
      )}
    </ul>
  );
}

/** A search looks through every group and the compendium, in both languages. */
function Bestiary({ groups: own, ...picker }: PickerProps & { groups: readonly Group[] }): JSX.Element {
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState(picker.faction);
  const isWanted = search.trim() !== '' || chosen === COMPENDIUM;
  const compendium = useAsync(async () => (isWanted ? Object.values(await loadCompendium()) : undefined), [isWanted]);
  const inOrder = useMemo(
    () => [...(compendium ?? [])].sort((a, b) => called(a).localeCompare(called(b), language.value)),
    [compendium, language.value],
  );
  const groups = [...own, { id: COMPENDIUM, name: t(PICKER.compendium), creatures: isWanted ? inOrder : [] }];
  const group = search.trim() === '' ? groups.find(({ id }) => id === chosen) : undefined;
  const all = groups.flatMap(({ creatures }) => creatures);
  const matches = searchCreatures(Object.fromEntries(all.entries()), search).flatMap(
    (index) => all[Number(index)] ?? [],
  );
  const options = [{ value: '', label: t(PICKER.all) }, ...groups.map(({ id, name }) => ({ value: id, label: name }))];
  const choose = (id: string): void => {
    setChosen(id);
    setSearch('');
  };
  return (
    <div class="stack">
      <div class="builder-filters">
        <TextField type="search" label={t(PICKER.search)} value={search} onChange={setSearch} />
        <Select label={t(PICKER.group)} value={group?.id ?? ''} options={options} onChange={choose} />
      </div>
      {(!isWanted || compendium) && <Offers {...picker} creatures={group?.creatures ?? matches} />}
    </div>
  );
}

function heroesOf(level: number): Creature[] {
  return (Object.keys(HERO_CLASSES) as HeroClassId[]).map((heroClass) => hero(heroClass, level));
}

function Riders({ groups, ...picker }: PickerProps & { groups: readonly Group[] }): JSX.Element {
  const all = [{ id: 'mounts', name: t(PICKER.mounts), creatures: builtIn(MOUNT_IDS) }, ...groups];
  const entries = all.flatMap(({ id, name, creatures }) =>
    creatures.map((creature, index) => ({ value: `${id}:${index}`, label: called(creature), group: name, creature })),
  );
  const riders = entries.filter(({ value }) => !value.startsWith('mounts:'));
  const [chosen, setChosen] = useState<{ rider?: string; mount?: string }>({});
  const rider =
    riders.find(({ value }) => value === chosen.rider) ??
    riders.find(({ creature }) => creature.size === 'medium' && picker.accepts?.(creature) !== false);
  const mount = entries.find(({ value }) => value === chosen.mount) ?? entries[0];
  const select = (part: 'rider' | 'mount', value: string | undefined, options: Choice<string>[]): JSX.Element => (
    <Select
      label={t(PICKER[part])}
      value={value ?? ''}
      options={options}
      onChange={(picked) => setChosen({ ...chosen, [part]: picked })}
    />
  );
  return (
    <div class="stack">
      <div class="builder-filters">
        {select('rider', rider?.value, riders)}
        {select('mount', mount?.value, entries)}
      </div>
      <small class="muted">{t(PICKER.mountedHint)}</small>
      <Offers {...picker} creatures={rider && mount ? [mounted(rider.creature, mount.creature)] : []} />
    </div>
  );
}

/** The bestiary and the user's own creatures, heroes by class and level, and any rider on any mount. */
export function CreaturePicker(picker: PickerProps): JSX.Element {
  const [tab, setTab] = useState<'bestiary' | 'heroes' | 'mounted'>('bestiary');
  const [level, setLevel] = useState(5);
  const groups = useGroups();
  const heroes = { id: 'heroes', name: t(PICKER.heroes), creatures: tab === 'bestiary' ? [] : heroesOf(level) };
  const tabs = (['bestiary', 'heroes', 'mounted'] as const).map((value) => ({ value, label: t(PICKER[value]) }));
  return (
    <Tabs<typeof tab>
      label={t(PICKER.kinds)}
      class="builder-picker"
      tabs={tabs}
      value={tab}
      onChange={(chosen) => setTab(chosen)}
    >
      {tab === 'bestiary' && <Bestiary {...picker} groups={groups} />}
      {tab === 'heroes' && (
        <div class="stack">
          <NumberField
            label={t(CREATURE.level)}
            hint={t(PICKER.heroesHint)}
            value={level}
            min={1}
            max={HIGHEST_LEVEL}
            onChange={setLevel}
          />
          <Offers {...picker} creatures={heroes.creatures} />
        </div>
      )}
      {tab === 'mounted' && <Riders {...picker} groups={[...groups, heroes]} />}
    </Tabs>
  );
}

/** It closes once a creature is chosen. */
export function PickerDialog({
  title,
  onClose,
  ...picker
}: PickerProps & { title: string; onClose(): void }): JSX.Element {
  const onPick = (creature: Creature): void => {
    picker.onPick(creature);
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose} wide class="builder-dialog">
      <CreaturePicker {...picker} onPick={onPick} />
    </Dialog>
  );
}
