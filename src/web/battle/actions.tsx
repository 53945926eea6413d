import type { ComponentChildren, JSX } from 'preact';
import { sidePose } from '../../geometry/space.ts';
import type { Text } from '../../language/language.ts';
import { capitalised, fighterName } from '../../language/names.ts';
import { powerText, powerTitle } from '../../language/powers.ts';
import { LEADS_NAMES } from '../../language/terms.ts';
import { engagedSide, engagedWith } from '../../rules/engaged.ts';
import { isExposed } from '../../rules/exposed.ts';
import { findUnit, type Unit, unitOf } from '../../rules/position.ts';
import { powersOf } from '../../rules/power.ts';
import { glyphOf } from '../table/conditions.ts';
import { Button, Checkbox, language, lengthText, Segmented, t } from '../ui/index.ts';
import { Glyph } from './bits.tsx';
import { readyPower, regroup } from './commands.ts';
import type { Desk } from './desk.ts';
import { type Draft, isStrike, leaveOf, stepsOf, targetOf } from './drafts.ts';
import { fightOf, slideOf, slideTo } from './hands.ts';
import { MAGIC } from './inks.ts';
import { nameIn } from './names.ts';
import type { Nudge } from './nudges.ts';
import { ORDERS } from './order-texts.ts';
import { markOf } from './overlays.ts';
import { SiegeActions } from './siege/panel.tsx';
import { choicesAgainst, hostsOf, isHealing } from './targets.ts';
import type { View } from './view.ts';

export interface DraftProps {
  readonly desk: Desk;
  readonly draft: Draft;
  readonly unit: Unit;
}

/** The rest are marked on the table, and listed under Units. */
const MOST_TARGETS = 6;

function Chip(props: {
  pressed: boolean;
  label?: string;
  title?: string;
  onClick(): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Button
      size="small"
      aria-pressed={props.pressed}
      aria-label={props.label}
      title={props.title}
      onClick={props.onClick}
    >
      {props.children}
    </Button>
  );
}

/** All that the unit can do, other than move. */
export function Actions({ desk, draft, unit }: DraftProps): JSX.Element {
  const { position } = desk;
  const routed = unit.morale === 'routed';
  return (
    <fieldset class="battle-chips" aria-label={t(ORDERS.actions)}>
      {desk.targets.value.slice(0, MOST_TARGETS).map(({ unit: other, draft: aimed }) => {
        const [path, colour] = markOf(position, aimed);
        const target = nameIn(position, other.id);
        const label = isStrike(aimed) ? t(ORDERS.strike, { type: aimed.type, target }) : undefined;
        return (
          <Chip
            key={other.id}
            label={label}
            pressed={targetOf(draft) === other.id}
            onClick={() => targetOf(draft) === other.id || desk.propose(aimed)}
          >
            <Glyph path={path} colour={colour} />
            {target}
          </Chip>
        );
      })}
      <SiegeActions desk={desk} draft={draft} />
      {!routed &&
        powersOf(unit)
          .filter(({ usesLeft }) => usesLeft > 0)
          .map((held) => (
            <Chip
              key={held.index}
              pressed={draft.type === 'power' && draft.power === held.index}
              title={powerText(language.value, held.power, lengthText)}
              onClick={() => readyPower(desk, held)}
            >
              <Glyph path={glyphOf(held.power)} colour={MAGIC} />
              {powerTitle(language.value, held.power, held.usesLeft)}
            </Chip>
          ))}
      {hostsOf(position, draft).map(({ unit: host, draft: join }) => (
        <Chip
          key={host.id}
          pressed={draft.type === 'join' && draft.target === host.id}
          onClick={() => desk.propose(join)}
        >
          {t(ORDERS.joinUnit, { target: nameIn(position, host.id) })}
        </Chip>
      ))}
      <Chip pressed={draft.type === 'regroup'} onClick={() => regroup(desk)}>
        {t(ORDERS.regroup)}
      </Chip>
      {unit.commander && !routed && (
        <Chip pressed={draft.type === 'leave'} onClick={() => desk.propose(leaveOf(position, draft))}>
          {t(ORDERS.leaveUnit)}
        </Chip>
      )}
    </fieldset>
  );
}

function StrikeOptions({ desk, draft }: DraftProps): JSX.Element | null {
  if (!isStrike(draft)) return null;
  const { position } = desk;
  const target = unitOf(position, draft.target);
  const choices = choicesAgainst(position, draft, target);
  const fight = fightOf(desk);
  const slide = fight && slideOf(position, fight);
  const champion = fight && isExposed(target, fight.melee.facts.against, desk.position.rules) && target.commander;
  return (
    <>
      {choices.length > 1 && (
        <Segmented
          label={t(ORDERS.manner)}
          hideLabel
          value={draft.type}
          options={choices.map(({ draft: { type } }) => ({ value: type, label: t(ORDERS[type]) }))}
          onChange={(type) => desk.propose(choices.find((choice) => choice.draft.type === type)?.draft ?? draft)}
        />
      )}
      {slide && slide.most >= 0.25 && (
        <label class="battle-slide">
          {t(ORDERS.slide)}
          <input
            type="range"
            min={-Math.ceil(slide.most * 4) / 4}
            max={Math.ceil(slide.most * 4) / 4}
            step={0.25}
            value={slide.offset}
            aria-valuetext={lengthText(slide.offset)}
            onInput={(event) => slideTo(desk, event.currentTarget.valueAsNumber)}
          />
        </label>
      )}
      {champion && draft.type !== 'shoot' && (
        <Checkbox
          label={t(ORDERS.duel, { name: fighterName(language.value, champion) })}
          checked={draft.duel === true}
          onChange={(duel) => desk.propose({ ...draft, duel })}
        />
      )}
    </>
  );
}

/** An engaged unit may turn only to face an enemy on its flank or rear. */
function FacingOptions({ desk, draft, unit }: DraftProps): JSX.Element | null {
  const { position } = desk;
  const enemies = engagedWith(position, unit).map((enemy) => ({
    enemy,
    side: engagedSide(position, unit, enemy) ?? 'front',
  }));
  if (unit.formation !== 'formed' || unit.morale === 'routed') return null;
  if (enemies.length === 0 || enemies.some(({ side }) => side === 'front')) return null;
  return (
    <div class="battle-chips">
      {enemies.map(({ enemy, side }) => {
        const { facing } = sidePose(unit.space, side);
        const chosen = draft.type === 'regroup' && draft.facing === facing;
        return (
          <Chip
            key={enemy.id}
            pressed={chosen}
            onClick={() => desk.propose({ type: 'regroup', unit: unit.id, facing: chosen ? undefined : facing })}
          >
            {t(ORDERS.faceEnemy, { target: nameIn(position, enemy.id) })}
          </Chip>
        );
      })}
    </div>
  );
}

/** The choices within the order that has been drawn up. */
export function Options(props: DraftProps): JSX.Element {
  const { desk, draft } = props;
  const heals = draft.type === 'power' && isHealing(desk.position, draft);
  const patient = heals && findUnit(desk.position, draft.target ?? '')?.commander;
  return (
    <>
      <StrikeOptions {...props} />
      <FacingOptions {...props} />
      {patient && (
        <Checkbox
          label={t(ORDERS.healCommander, { name: fighterName(language.value, patient) })}
          checked={draft.commander === true}
          onChange={(commander) => desk.propose({ ...draft, commander })}
        />
      )}
      {draft.type === 'join' && (
        <Segmented
          label={t(ORDERS.leads)}
          value={draft.leads ?? 'rear'}
          options={(['front', 'rear'] as const).map((value) => ({ value, label: capitalised(t(LEADS_NAMES[value])) }))}
          onChange={(leads) => desk.propose({ ...draft, leads })}
        />
      )}
    </>
  );
}

/** The keyboard's fine steps, for a finger or a mouse. Without a unit, they are the group's. */
export function StepPad({ desk, draft, unit, view }: Partial<DraftProps> & { desk: Desk; view: View }): JSX.Element {
  const marches = !unit || (unit.formation === 'formed' && draft?.type !== 'deploy');
  const button = (label: Text, icon: string, nudge: Nudge): JSX.Element => (
    <Button size="small" icon={icon} label={t(label)} onClick={() => desk.nudge(nudge, view.up)} />
  );
  return (
    <fieldset class="battle-chips battle-pad" aria-label={t(ORDERS.steps)}>
      {button(ORDERS.turnLeft, 'undo', { turn: -15 })}
      {button(ORDERS.left, 'left', { right: -1, up: 0 })}
      {button(marches ? ORDERS.advance : ORDERS.up, 'up', { right: 0, up: 1 })}
      {button(marches ? ORDERS.back : ORDERS.down, 'down', { right: 0, up: -1 })}
      {button(ORDERS.right, 'right', { right: 1, up: 0 })}
      {button(ORDERS.turnRight, 'redo', { turn: 15 })}
      {marches && unit && (
        <Button
          size="small"
          title={t(ORDERS.aboutFace)}
          aria-label={`180°: ${t(ORDERS.aboutFace)}`}
          onClick={() => desk.nudge({ aboutFace: true }, view.up)}
        >
          180°
        </Button>
      )}
      {draft && draft.type !== 'deploy' && (
        <Button
          size="small"
          repeats
          icon="first"
          label={t(ORDERS.lastStep)}
          disabled={stepsOf(draft).length === 0}
          onClick={() => desk.removeLastStep()}
        />
      )}
    </fieldset>
  );
}
