import type { JSX } from 'preact';
import type { Text } from '../../language/language.ts';
import { workName } from '../../language/siege/names.ts';
import type { EventOf } from '../../rules/events.ts';
import { isOnTable, type Position } from '../../rules/position.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { type BatterFacts, batteringOf } from '../../rules/siege/batter.ts';
import { walksWalls } from '../../rules/siege/climbers.ts';
import { hasWalk, type Work } from '../../rules/siege/fortification.ts';
import { damageOf, workNamed } from '../../rules/siege/ground.ts';
import { nameIn } from '../battle/names.ts';
import { Strikers } from '../battle/preview.tsx';
import { workText } from '../battle/siege/words.ts';
import { useField } from '../storage/index.ts';
import { Checkbox, type Choice, language, lengthText, NumberField, Segmented, Select, t } from '../ui/index.ts';
import { Confirm } from './confirm.tsx';
import { toggled } from './desk.ts';
import type { FormProps } from './melee-form.tsx';
import { REFEREE } from './texts.ts';

export const SIEGE_CALLS = {
  section: { en: 'Section', es: 'Tramo' },
  way: { en: 'How it gets there', es: 'Cómo llega' },
  stairs: { en: 'From inside', es: 'Desde dentro' },
  ladders: { en: 'By ladders', es: 'Con escalas' },
  tower: { en: 'By a siege tower', es: 'Por una torre de asedio' },
  climbHint: {
    en: 'Ladders start within {foot} of the wall, and may not end within {guard} of an enemy on it.',
    es: 'Con escalas hay que empezar a {foot} o menos del muro, y no se puede acabar a menos de {guard} de un enemigo que esté en él.',
  },
  inside: { en: 'It is on the inner side', es: 'Está en el lado interior' },
  standingOn: { en: 'Units that stand on it', es: 'Unidades que están encima' },
  upLadders: { en: 'Up ladders, at a unit on a wall', es: 'Desde las escalas, contra una unidad en un muro' },
  worksUnder: { en: 'Fortifications that it touches', es: 'Fortificaciones que toca' },
  works: { en: 'Fortifications', es: 'Fortificaciones' },
  whole: { en: 'All stand unharmed.', es: 'Todas siguen intactas.' },
} satisfies Record<string, Text>;

export function standingWorks({ terrain }: Position): Work[] {
  return terrain.works.filter(({ fallen, open }) => !fallen && !open);
}

function workChoices(position: Position, works: readonly Work[]): Choice<string>[] {
  return works.map(({ id }) => ({ value: id, label: workName(language.value, position, id) }));
}

export function ClimbForm({ desk, unit }: FormProps): JSX.Element {
  const { position } = desk.sheet;
  const works = position.terrain.works.filter(({ height }) => height > 0);
  const [work, setWork] = useField('work', works[0]?.id ?? '');
  const [manner, setManner] = useField<EventOf<'climbed'>['manner']>(
    'manner',
    works[0]?.side === unit.side ? 'stairs' : 'ladders',
  );
  const { wallFoot, ladderGuard } = position.rules;
  return (
    <>
      <Select label={t(SIEGE_CALLS.section)} value={work} options={workChoices(position, works)} onChange={setWork} />
      <Segmented
        label={t(SIEGE_CALLS.way)}
        hint={t(SIEGE_CALLS.climbHint, { foot: lengthText(wallFoot), guard: lengthText(ladderGuard) })}
        value={manner}
        options={(['stairs', 'ladders', 'tower'] as const).map((value) => ({ value, label: t(SIEGE_CALLS[value]) }))}
        onChange={setManner}
      />
      <Confirm desk={desk} call={{ type: 'climb', unit: unit.id, work, manner }} />
    </>
  );
}

export function BatterForm({ desk, unit }: FormProps): JSX.Element {
  const { position } = desk.sheet;
  const works = standingWorks(position);
  const [id, setWork] = useField('id', (works.find(({ kind }) => kind === 'gate') ?? works[0])?.id ?? '');
  const [facts, setFacts] = useField<BatterFacts>('facts', {
    range: unit.creature.ranged?.lobbed ? 24 : 1,
    stepped: false,
    inside: false,
  });
  const [on, setOn] = useField<readonly string[]>('on', []);
  const work = workNamed(position, id);
  const battering = batteringOf(position, unit, work, facts);
  const able = hasWalk(work) ? position.units.filter((each) => isOnTable(each) && walksWalls(position, each)) : [];
  return (
    <>
      <Select
        label={t(SIEGE_CALLS.section)}
        hint={workText(position, work)}
        value={id}
        options={workChoices(position, works)}
        onChange={setWork}
      />
      <NumberField
        label={t(REFEREE.range)}
        value={facts.range}
        min={0}
        max={200}
        step="any"
        onChange={(range) => setFacts({ ...facts, range })}
      />
      <div>
        <Checkbox
          label={t(REFEREE.stepped)}
          checked={facts.stepped}
          onChange={(stepped) => setFacts({ ...facts, stepped })}
        />
        {work.kind === 'gate' && (
          <Checkbox
            label={t(SIEGE_CALLS.inside)}
            checked={facts.inside}
            onChange={(inside) => setFacts({ ...facts, inside })}
          />
        )}
      </div>
      {able.length > 0 && (
        <details>
          <summary>{t(SIEGE_CALLS.standingOn)}</summary>
          {able.map((each) => (
            <Checkbox
              key={each.id}
              label={nameIn(position, each.id)}
              checked={on.includes(each.id)}
              onChange={(is) => setOn(toggled(on, each.id, is))}
            />
          ))}
        </details>
      )}
      {!isRefusal(battering) && <Strikers position={position} unit={unit} attackers={battering.attackers} />}
      <Confirm desk={desk} call={{ type: 'batter', unit: unit.id, work: id, facts, on: able.length > 0 ? on : [] }} />
    </>
  );
}

/** For a blast: which sections it touches. */
export function WorksUnder(props: {
  position: Position;
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}): JSX.Element | null {
  const { position, chosen } = props;
  const works = standingWorks(position).filter(({ kind }) => kind !== 'ditch');
  if (works.length === 0) return null;
  return (
    <details>
      <summary>{t(SIEGE_CALLS.worksUnder)}</summary>
      {workChoices(position, works).map(({ value, label }) => (
        <Checkbox
          key={value}
          label={label}
          checked={chosen.includes(value)}
          onChange={(on) => props.onChange(toggled(chosen, value, on))}
        />
      ))}
    </details>
  );
}

/** The sections that are damaged, fallen or open. */
export function WorksList({ position }: { position: Position }): JSX.Element | null {
  const { works } = position.terrain;
  const changed = works.filter((work) => work.open || damageOf(position, work) > 0);
  if (works.length === 0) return null;
  return (
    <section class="referee-army">
      <h2>{t(SIEGE_CALLS.works)}</h2>
      {changed.map((work) => (
        <p key={work.id}>{workText(position, work)}</p>
      ))}
      {changed.length === 0 && <p class="muted">{t(SIEGE_CALLS.whole)}</p>}
    </section>
  );
}
