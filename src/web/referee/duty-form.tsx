import type { JSX } from 'preact';
import { signed } from '../../language/language.ts';
import { modifierText } from '../../language/log-rolls.ts';
import { fighterName, sideName } from '../../language/names.ts';
import { EDGE_NAMES, FORMATION_NAMES, SAVE_CAUSES } from '../../language/terms.ts';
import { commandsOthers, ownRating } from '../../rules/command.ts';
import { totalOf } from '../../rules/modifiers.ts';
import { passes, saveDC, saveModifiers } from '../../rules/morale.ts';
import { isFriend, playerOf, unitOf } from '../../rules/position.ts';
import type { Duty } from '../../rules/real-table/calls.ts';
import { couldPanic, newcomers } from '../../rules/real-table/sheet.ts';
import { hasFullRank } from '../../rules/tray.ts';
import { speedOf } from '../../rules/troops.ts';
import { markersOf, sidesIn } from '../../rules/victory.ts';
import { nameIn } from '../battle/names.ts';
import { useField } from '../storage/index.ts';
import { Emblem, liveryOf } from '../table/index.ts';
import { Button, Card, Checkbox, language, lengthText, Segmented, Select, t } from '../ui/index.ts';
import { Confirm } from './confirm.tsx';
import { type Desk, toggled } from './desk.ts';
import { REFEREE } from './texts.ts';

interface Asked<T extends Duty['type']> {
  readonly desk: Desk;
  readonly duty: Extract<Duty, { type: T }>;
}

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

function RoundForm({ desk }: { desk: Desk }): JSX.Element {
  const { position } = desk.sheet;
  const units = newcomers(position);
  return (
    <Card class="stack" title={t(REFEREE.beforeRound, { round: position.round + 1 })}>
      {units.length > 0 && <p>{t(position.round === 0 ? REFEREE.deploy : REFEREE.arrive)}</p>}
      <div>
        {units.map((unit) => (
          <div key={unit.id} class="row spread">
            <span>
              <Emblem livery={liveryOf(position, unit.player)} /> {nameIn(position, unit.id)}
              {unit.setup.arrives && ` (${t(EDGE_NAMES[unit.setup.arrives.edge])})`}
            </span>
            <Checkbox
              label={t(FORMATION_NAMES.formed)}
              checked={unit.formation === 'formed'}
              disabled={!hasFullRank(unit, position.rules) || unit.effects.flies}
              onChange={(formed) =>
                desk.call({ type: 'form', unit: unit.id, formation: formed ? 'formed' : 'unformed' })
              }
            />
          </div>
        ))}
      </div>
      <Confirm desk={desk} call={{ type: 'round' }} label={t(REFEREE.initiative)} />
    </Card>
  );
}

function SaveForm({ desk, duty }: Asked<'save'>): JSX.Element {
  const { position } = desk.sheet;
  const { rules } = position;
  const unit = unitOf(position, duty.unit);
  const own = ownRating(unit) ?? 0;
  const leaders = position.units.filter(
    (other) =>
      isFriend(unit, other) && other.player === unit.player && commandsOthers(other) && (ownRating(other) ?? 0) > own,
  );
  const [leader, setLeader] = useField('leader', '');
  const [flanked, setFlanked] = useField('flanked', duty.flanked);
  const facts = { flanked, rating: leader === '' ? own : (ownRating(unitOf(position, leader)) ?? 0) };
  const modifiers = saveModifiers(unit, facts, rules);
  const face = FACES.find((each) => passes(each, totalOf(modifiers), saveDC(duty.cause, rules), rules)) ?? 21;
  const options = [
    { value: '', label: unit.commander ? fighterName(language.value, unit.commander) : t(REFEREE.nobody) },
    ...leaders.map((each) => ({
      value: each.id,
      label: `${fighterName(language.value, each.commander ?? each)} (${signed(ownRating(each) ?? 0)})`,
    })),
  ];
  return (
    <Card class="stack" title={t(REFEREE.save, { unit: nameIn(position, unit.id), cause: t(SAVE_CAUSES[duty.cause]) })}>
      {leaders.length > 0 && (
        <Select label={t(REFEREE.commandedBy)} value={leader} options={options} onChange={setLeader} />
      )}
      {unit.formation === 'formed' && <Checkbox label={t(REFEREE.flanked)} checked={flanked} onChange={setFlanked} />}
      <p>
        <strong>{t(REFEREE.needs, { face })}</strong>{' '}
        <span class="muted">{modifiers.map((each) => modifierText(language.value, each)).join(', ')}</span>
      </p>
      <Confirm desk={desk} call={{ type: 'save', facts }} />
    </Card>
  );
}

function FleeForm({ desk, duty }: Asked<'flee'>): JSX.Element {
  const { position } = desk.sheet;
  const unit = unitOf(position, duty.unit);
  const distance = lengthText(speedOf(unit) * (duty.first ? position.rules.firstFlight : position.rules.laterFlight));
  return (
    <Card class="stack" title={t(REFEREE.flee, { unit: nameIn(position, unit.id), distance })}>
      <p>{t(REFEREE.fleeHow, { edge: t(EDGE_NAMES[playerOf(position, unit.player).home]) })}</p>
      {(['on-table', 'off-table', 'trapped'] as const).map((end) => (
        <Button
          key={end}
          variant={end === 'on-table' ? 'primary' : undefined}
          onClick={() => desk.call({ type: 'flee', end })}
        >
          {t(REFEREE[end])}
        </Button>
      ))}
    </Card>
  );
}

function PanicForm({ desk, duty }: Asked<'panic'>): JSX.Element {
  const { position } = desk.sheet;
  const friends = couldPanic(desk.sheet, duty.unit).map(({ id }) => id);
  const [near, setNear] = useField<readonly string[]>('near', []);
  return (
    <Card class="stack" title={t(REFEREE.panic)}>
      <p>{t(REFEREE.panicWho, { range: lengthText(position.rules.panicRange), unit: nameIn(position, duty.unit) })}</p>
      <div>
        {friends.map((id) => (
          <Checkbox
            key={id}
            label={nameIn(position, id)}
            checked={near.includes(id)}
            onChange={(on) => setNear(toggled(near, id, on))}
          />
        ))}
      </div>
      <Confirm desk={desk} call={{ type: 'panic', friends: friends.filter((id) => near.includes(id)) }} />
    </Card>
  );
}

function MarkersForm({ desk }: { desk: Desk }): JSX.Element {
  const { position } = desk.sheet;
  const { victory } = position.scenario;
  const [holders, setHolders] = useField<readonly string[]>(
    'holders',
    markersOf(victory).map(() => ''),
  );
  const options = [
    { value: '', label: t(REFEREE.nobody) },
    ...sidesIn(position).map(({ id }) => ({ value: id, label: sideName(language.value, position, id) })),
  ];
  return (
    <Card class="stack" title={t(REFEREE.markers)}>
      {holders.map((holder, index) => (
        <Segmented
          key={index}
          label={t(REFEREE.marker, { number: index + 1 })}
          value={holder}
          options={options}
          onChange={(side) => setHolders(holders.with(index, side))}
        />
      ))}
      <Confirm desk={desk} call={{ type: 'round-end', holders }} />
    </Card>
  );
}

export function DutyForm({ desk, duty }: { desk: Desk; duty: Duty }): JSX.Element {
  if (duty.type === 'save') return <SaveForm desk={desk} duty={duty} />;
  if (duty.type === 'flee') return <FleeForm desk={desk} duty={duty} />;
  if (duty.type === 'panic') return <PanicForm desk={desk} duty={duty} />;
  return duty.type === 'round' ? <RoundForm desk={desk} /> : <MarkersForm desk={desk} />;
}
