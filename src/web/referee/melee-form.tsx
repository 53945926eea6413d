import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capitalised, fighterName } from '../../language/names.ts';
import { FACE_NAMES } from '../../language/terms.ts';
import type { Face } from '../../rules/events.ts';
import { isExposed } from '../../rules/exposed.ts';
import { chargeReach, isTooSoonToCharge, meleeOf } from '../../rules/fight.ts';
import { type MeleeFacts, strikesFirst } from '../../rules/melee.ts';
import { isEnemy, type Position, type Unit, unitOf } from '../../rules/position.ts';
import { bracingOf } from '../../rules/real-table/actions.ts';
import { isWall } from '../../rules/siege/fortification.ts';
import { upLadders } from '../../rules/siege/storm.ts';
import { actionAllowance, moveAllowance } from '../../rules/steps.ts';
import { placesInRow, rowsOf } from '../../rules/tray.ts';
import { nameIn } from '../battle/names.ts';
import { Strikers } from '../battle/preview.tsx';
import { useField } from '../storage/index.ts';
import { Checkbox, language, lengthText, Segmented, Select, t } from '../ui/index.ts';
import { Confirm } from './confirm.tsx';
import { type Desk, unitChoices } from './desk.ts';
import { SIEGE_CALLS } from './siege-forms.tsx';
import { REFEREE } from './texts.ts';

export interface FormProps {
  readonly desk: Desk;
  readonly unit: Unit;
}

type Said = Partial<MeleeFacts> & { readonly ladders?: boolean };

const FACES: readonly Face[] = ['front', 'flank', 'rear'];

function linesOf(unit: Unit, through: Face): number {
  return through === 'flank' ? rowsOf(unit) : placesInRow(unit, 0);
}

/** What was said, kept within what these two units allow, and the likeliest answer for the rest. */
function factsOf(position: Position, unit: Unit, target: Unit, { ladders, ...said }: Said): MeleeFacts {
  const through = said.through ?? 'front';
  const against = target.formation === 'formed' ? (said.against ?? 'front') : 'front';
  const facts: MeleeFacts = {
    charging: false,
    beganEngaged: false,
    inDifficult: false,
    acrossWall: false,
    higherGround: false,
    ...said,
    through,
    against,
    touching: Math.min(said.touching ?? Infinity, linesOf(unit, through)),
    commanderTouches: said.commanderTouches ?? through === 'front',
    duel: said.duel === true && isExposed(target, against, position.rules),
  };
  return ladders ? upLadders({ ...facts, charging: false }, position.rules) : facts;
}

function FactsFields(props: {
  position: Position;
  unit: Unit;
  target: Unit;
  said: Said;
  onChange(said: Said): void;
}): JSX.Element {
  const { position, unit, target, said } = props;
  const facts = factsOf(position, unit, target, said);
  const set = (change: Said): void => props.onChange({ ...said, ...change });
  const faces = FACES.map((value) => ({ value, label: capitalised(t(FACE_NAMES[value])) }));
  const counts = Array.from({ length: linesOf(unit, facts.through) }, (_, index) => ({
    value: index + 1,
    label: String(index + 1),
  }));
  const flag = (
    name: 'commanderTouches' | 'duel' | 'inDifficult' | 'acrossWall' | 'higherGround',
    who?: Unit,
  ): JSX.Element => (
    <Checkbox
      label={t(REFEREE[name], { name: who?.commander ? fighterName(language.value, who.commander) : '' })}
      checked={facts[name]}
      onChange={(checked) => set({ [name]: checked })}
    />
  );
  const canTurnAway = !facts.charging && said.beganEngaged !== false && unit.formation === 'formed';
  return (
    <>
      {target.formation === 'formed' && (
        <Segmented
          label={t(REFEREE.against)}
          value={facts.against}
          options={faces}
          onChange={(against) => set({ against })}
        />
      )}
      {canTurnAway && (
        <Segmented
          label={t(REFEREE.through)}
          value={facts.through}
          options={faces}
          onChange={(through) => set({ through })}
        />
      )}
      {counts.length > 1 && (
        <Segmented
          label={t(REFEREE.touching)}
          value={facts.touching}
          options={counts}
          onChange={(touching) => set({ touching })}
        />
      )}
      {unit.commander?.leads === 'front' && flag('commanderTouches', unit)}
      {said.beganEngaged !== undefined && isExposed(target, facts.against, position.rules) && flag('duel', target)}
      {position.terrain.works.some(isWall) && (
        <Checkbox
          label={t(SIEGE_CALLS.upLadders)}
          checked={said.ladders === true}
          onChange={(ladders) => set({ ladders, charging: false })}
        />
      )}
      <details>
        <summary>{t(REFEREE.ground)}</summary>
        {flag('inDifficult')}
        {flag('acrossWall')}
        {flag('higherGround')}
      </details>
      <Strikers position={position} unit={unit} attackers={meleeOf(position, unit, target, facts).attackers} />
    </>
  );
}

export function MeleeForm({ desk, unit }: FormProps): JSX.Element {
  const { position } = desk.sheet;
  const enemies = position.units.filter((other) => isEnemy(unit, other));
  const [id, setTarget] = useField('id', enemies[0]?.id);
  const [said, setSaid] = useField<Said>('said', {
    charging: unit.morale === 'steady' && !isTooSoonToCharge(position),
    beganEngaged: false,
  });
  const [braced, setBraced] = useField<number | undefined>('braced', undefined);
  if (id === undefined) return <p>{t(REFEREE.noTarget)}</p>;
  const target = unitOf(position, id);
  const facts = factsOf(position, unit, target, said);
  const bracedFiles = strikesFirst(target, facts, position.rules)
    ? Math.min(braced ?? Infinity, target.files)
    : undefined;
  const bracing = bracingOf(position, meleeOf(position, unit, target, facts), bracedFiles);
  const manners = (['charge', 'close', 'engaged'] as const).map((value) => ({ value, label: t(REFEREE[value]) }));
  return (
    <>
      <Select label={t(REFEREE.target)} value={id} options={unitChoices(position, enemies)} onChange={setTarget} />
      <Segmented
        label={t(REFEREE.manner)}
        hint={t(REFEREE.reach, {
          charge: lengthText(chargeReach(position, unit)),
          close: lengthText(actionAllowance(position, unit)),
        })}
        value={said.charging ? 'charge' : said.beganEngaged ? 'engaged' : 'close'}
        options={manners}
        onChange={(manner) =>
          setSaid({ ...said, through: 'front', charging: manner === 'charge', beganEngaged: manner === 'engaged' })
        }
      />
      <FactsFields {...{ position, unit, target, said }} onChange={setSaid} />
      {bracedFiles !== undefined && (
        <Segmented
          label={t(REFEREE.bracedFiles)}
          hint={t(REFEREE.bracedFilesHint)}
          value={bracedFiles}
          options={Array.from({ length: target.files + 1 }, (_, value) => ({ value, label: String(value) }))}
          onChange={setBraced}
        />
      )}
      {bracing && <Strikers position={position} unit={target} attackers={bracing.attackers} />}
      <Confirm desk={desk} call={{ type: 'melee', unit: unit.id, target: id, facts, bracedFiles }} />
    </>
  );
}

export function MoveForm({ desk, unit }: FormProps): JSX.Element {
  const { position } = desk.sheet;
  const enemies = position.units.filter((other) => isEnemy(unit, other) && other.morale !== 'routed');
  const [told, setTold] = useField<readonly (readonly [string, Said])[]>('told', []);
  const engaged = new Map(told);
  const beganTold = useRef(told.length > 0).current;
  const tell = (id: string, said: Said | undefined): void =>
    setTold(told.filter(([each]) => each !== id).concat(said ? [[id, said]] : []));
  const parting = enemies.flatMap((enemy) => {
    const said = engaged.get(enemy.id);
    return said ? [{ unit: enemy.id, facts: factsOf(position, enemy, unit, said) }] : [];
  });
  const reach = (inCommand: boolean): string => lengthText(moveAllowance(position, unit, inCommand));
  return (
    <>
      <p>{t(REFEREE.allowance, { commanded: reach(true), alone: reach(false) })}</p>
      <details open={beganTold}>
        <summary>{t(REFEREE.breakingOff)}</summary>
        {enemies.map((enemy) => {
          const said = engaged.get(enemy.id);
          return (
            <div key={enemy.id} class="stack">
              <Checkbox
                label={nameIn(position, enemy.id)}
                checked={!!said}
                onChange={(on) => tell(enemy.id, on ? {} : undefined)}
              />
              {said && (
                <FactsFields
                  {...{ position, said }}
                  unit={enemy}
                  target={unit}
                  onChange={(next) => tell(enemy.id, next)}
                />
              )}
            </div>
          );
        })}
      </details>
      <Confirm desk={desk} call={{ type: 'move', unit: unit.id, parting }} />
    </>
  );
}
