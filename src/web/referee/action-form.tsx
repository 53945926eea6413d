import type { JSX } from 'preact';
import { capitalised, fighterName } from '../../language/names.ts';
import { powerText, powerTitle } from '../../language/powers.ts';
import { LEADS_NAMES } from '../../language/terms.ts';
import { ownRating } from '../../rules/command.ts';
import type { Power } from '../../rules/creature.ts';
import { isBlast } from '../../rules/creature.ts';
import { isEnemy, isFriend, type Position, type Unit, unitOf } from '../../rules/position.ts';
import { type HeldPower, powersOf } from '../../rules/power.ts';
import type { Under } from '../../rules/real-table/calls.ts';
import type { Leads } from '../../rules/scenario.ts';
import { readyWeapon, type ShotFacts, shotAttackers } from '../../rules/shoot.ts';
import { walksWalls } from '../../rules/siege/climbers.ts';
import { isLoneCommander } from '../../rules/tray.ts';
import { nameIn } from '../battle/names.ts';
import { Strikers } from '../battle/preview.tsx';
import { FormPart, useField } from '../storage/index.ts';
import { Button, Card, Checkbox, language, lengthText, NumberField, Segmented, Select, t } from '../ui/index.ts';
import { Confirm } from './confirm.tsx';
import { unitChoices } from './desk.ts';
import { type FormProps, MeleeForm, MoveForm } from './melee-form.tsx';
import { BatterForm, ClimbForm, standingWorks, WorksUnder } from './siege-forms.tsx';
import { REFEREE } from './texts.ts';

/** A volley or, with a power `held`, a bolt. */
function ShootForm({ desk, unit, held }: FormProps & { held?: HeldPower }): JSX.Element {
  const { position } = desk.sheet;
  const enemies = position.units.filter((other) => isEnemy(unit, other));
  const [target, setTarget] = useField('target', enemies[0]?.id);
  const [facts, setFacts] = useField<ShotFacts>('facts', {
    range: 10,
    cover: false,
    targetEngaged: false,
    onHill: false,
    stepped: false,
  });
  if (target === undefined) return <p>{t(REFEREE.noTarget)}</p>;
  return (
    <>
      <Select label={t(REFEREE.target)} value={target} options={unitChoices(position, enemies)} onChange={setTarget} />
      <NumberField
        label={t(REFEREE.range)}
        value={facts.range}
        min={0}
        max={200}
        step="any"
        onChange={(range) => setFacts({ ...facts, range })}
      />
      <div>
        {(['cover', 'targetEngaged', 'onHill', 'stepped'] as const).slice(0, held ? 2 : 4).map((name) => (
          <Checkbox
            key={name}
            label={t(REFEREE[name])}
            checked={facts[name]}
            onChange={(on) => setFacts({ ...facts, [name]: on })}
          />
        ))}
      </div>
      <Strikers
        position={position}
        unit={unit}
        attackers={shotAttackers(unit, unitOf(position, target), facts, position.rules, held)}
      />
      <Confirm
        desk={desk}
        call={
          held
            ? { type: 'bolt', power: held.index, unit: unit.id, target, facts }
            : { type: 'shoot', unit: unit.id, target, facts }
        }
      />
    </>
  );
}

function BlastFields({ desk, unit, held }: FormProps & { held: HeldPower }): JSX.Element {
  const { position } = desk.sheet;
  const others = [
    ...position.units.filter((other) => isEnemy(unit, other)),
    ...position.units.filter((other) => held.power.kind !== 'hex' && isFriend(unit, other)),
  ];
  const [counted, setCounted] = useField<readonly Under[]>(
    'counted',
    others.map(({ id }) => ({ unit: id, troops: 0, commander: false })),
  );
  const [works, setWorks] = useField<readonly string[]>('works', []);
  return (
    <>
      <strong>{t(REFEREE.under)}</strong>
      {counted.map((under, index) => {
        const { figures, commander } = unitOf(position, under.unit);
        const set = (change: Partial<Under>): void => setCounted(counted.with(index, { ...under, ...change }));
        return (
          <div key={under.unit} class="referee-under">
            <NumberField
              label={nameIn(position, under.unit)}
              value={under.troops}
              min={0}
              max={figures}
              onChange={(troops) => set({ troops })}
            />
            {commander && held.power.kind !== 'hex' && (
              <Checkbox
                label={fighterName(language.value, commander)}
                checked={under.commander}
                onChange={(on) => set({ commander: on })}
              />
            )}
          </div>
        );
      })}
      {isBlast(held.power) && <WorksUnder position={position} chosen={works} onChange={setWorks} />}
      <Confirm
        desk={desk}
        call={{
          type: 'blast',
          works,
          unit: unit.id,
          power: held.index,
          under: counted.filter(({ troops, commander }) => troops > 0 || commander),
        }}
      />
    </>
  );
}

function FogFields({ desk, unit, held }: FormProps & { held: HeldPower }): JSX.Element {
  return <Confirm desk={desk} call={{ type: 'blast', unit: unit.id, power: held.index, under: [] }} />;
}

function AidFields({ desk, unit, held }: FormProps & { held: HeldPower }): JSX.Element {
  const { position } = desk.sheet;
  const patients = [unit, ...position.units.filter((other) => isFriend(unit, other))].flatMap(({ id, commander }) => [
    { target: id, commander: false, label: nameIn(position, id) },
    ...(commander && held.power.kind === 'heal'
      ? [{ target: id, commander: true, label: fighterName(language.value, commander) }]
      : []),
  ]);
  const [chosen, setChosen] = useField('chosen', 0);
  const { target = unit.id, commander = false } = patients[chosen] ?? {};
  return (
    <>
      <Select
        label={t(REFEREE.target)}
        value={chosen}
        options={patients.map(({ label }, value) => ({ value, label }))}
        onChange={setChosen}
      />
      <Confirm desk={desk} call={{ type: 'heal', unit: unit.id, power: held.index, target, commander }} />
    </>
  );
}

const POWER_FIELDS: Record<Power['kind'], (props: FormProps & { held: HeldPower }) => JSX.Element> = {
  burst: BlastFields,
  cone: BlastFields,
  line: BlastFields,
  wall: BlastFields,
  hex: BlastFields,
  fog: FogFields,
  bolt: ShootForm,
  heal: AidFields,
  boon: AidFields,
};

function PowerForm(props: FormProps): JSX.Element {
  const powers = powersOf(props.unit);
  const [index, setIndex] = useField('index', powers.find(({ usesLeft }) => usesLeft > 0)?.index ?? 0);
  const options = powers.map((held) => ({
    value: held.index,
    label: powerTitle(language.value, held.power, held.usesLeft),
  }));
  const held = powers[index] as HeldPower;
  const Fields = POWER_FIELDS[held.power.kind];
  return (
    <>
      <Select label={t(REFEREE.power)} value={index} options={options} onChange={setIndex} />
      <p class="muted">{capitalised(powerText(language.value, held.power, lengthText))}.</p>
      <FormPart about={`power ${index}`}>
        <Fields {...props} held={held} />
      </FormPart>
    </>
  );
}

function RegroupForm({ desk, unit }: FormProps): JSX.Element {
  const [engaged, setEngaged] = useField('engaged', false);
  const [inCommand, setInCommand] = useField('inCommand', true);
  const needsOthers = unit.morale === 'routed' && !unit.effects.alwaysInCommand && ownRating(unit) === undefined;
  return (
    <>
      <Checkbox label={t(REFEREE.isEngaged)} checked={engaged} onChange={setEngaged} />
      {needsOthers && <Checkbox label={t(REFEREE.inCommand)} checked={inCommand} onChange={setInCommand} />}
      <Confirm desk={desk} call={{ type: 'regroup', unit: unit.id, engaged, inCommand }} />
    </>
  );
}

function JoinForm({ desk, unit }: FormProps): JSX.Element {
  const { position } = desk.sheet;
  const friends = position.units.filter(
    (other) => isFriend(unit, other) && other.player === unit.player && !other.commander,
  );
  const [target, setTarget] = useField('target', friends[0]?.id);
  const [leads, setLeads] = useField<Leads>('leads', 'rear');
  if (target === undefined) return <p>{t(REFEREE.noTarget)}</p>;
  const options = (['front', 'rear'] as const).map((value) => ({ value, label: t(LEADS_NAMES[value]) }));
  return (
    <>
      <Select label={t(REFEREE.target)} value={target} options={unitChoices(position, friends)} onChange={setTarget} />
      <Segmented label={t(REFEREE.leads)} value={leads} options={options} onChange={setLeads} />
      <Confirm desk={desk} call={{ type: 'join', unit: unit.id, target, leads }} />
    </>
  );
}

function LeaveForm({ desk, unit }: FormProps): JSX.Element {
  const commander = unit.commander ?? unit;
  return (
    <>
      <p>
        {t(REFEREE.leaving, {
          name: fighterName(language.value, commander),
          speed: lengthText(commander.creature.speed),
        })}
      </p>
      <Confirm desk={desk} call={{ type: 'leave', unit: unit.id }} />
    </>
  );
}

const FORMS = {
  move: MoveForm,
  melee: MeleeForm,
  shoot: ShootForm,
  power: PowerForm,
  regroup: RegroupForm,
  join: JoinForm,
  leave: LeaveForm,
  climb: ClimbForm,
  batter: BatterForm,
};

type Kind = keyof typeof FORMS;

function kindsFor(position: Position, unit: Unit): Kind[] {
  if (unit.morale === 'routed') return ['regroup'];
  const lacks: Partial<Record<Kind, boolean>> = {
    shoot: !readyWeapon(unit) && !(unit.commander?.leads === 'front' && readyWeapon(unit.commander)),
    power: powersOf(unit).length === 0,
    join: !isLoneCommander(unit),
    leave: !unit.commander,
    climb: !walksWalls(position, unit) || position.terrain.works.every(({ height }) => height === 0),
    batter: standingWorks(position).length === 0,
  };
  return (Object.keys(FORMS) as Kind[]).filter((kind) => !lacks[kind]);
}

/** Asks what a unit does, and for the facts that only the players can measure. */
export function ActionForm({ desk, unit, onBack }: FormProps & { onBack(): void }): JSX.Element {
  const kinds = kindsFor(desk.sheet.position, unit);
  const [kind, setKind] = useField('kind', kinds[0] ?? 'move');
  const Form = FORMS[kind];
  return (
    <Card
      class="stack"
      title={nameIn(desk.sheet.position, unit.id)}
      actions={<Button onClick={onBack}>{t(REFEREE.back)}</Button>}
    >
      <Segmented
        label={t(REFEREE.action)}
        hideLabel
        value={kind}
        options={kinds.map((value) => ({ value, label: t(REFEREE[value]) }))}
        onChange={setKind}
      />
      <FormPart about={kind}>
        <Form desk={desk} unit={unit} />
      </FormPart>
    </Card>
  );
}
