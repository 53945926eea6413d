import lightBulb from 'game-icons:light-bulb';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { aimText } from '../../language/aims.ts';
import { descriptionOf, listOf, nameOf } from '../../language/language.ts';
import { fighterName } from '../../language/names.ts';
import { VICTORY_NAMES } from '../../language/terms.ts';
import { findUnit, type Position } from '../../rules/position.ts';
import { unitWithHero } from '../../rules/victory.ts';
import { generalsOf } from '../table/generals.ts';
import { Button, classes, Icon, language, lengthText, t } from '../ui/index.ts';
import { Actions, Options, StepPad } from './actions.tsx';
import { RuleLink } from './bits.tsx';
import { concede } from './commands.ts';
import type { Desk } from './desk.ts';
import { isStrike, targetOf } from './drafts.ts';
import { ORDERS } from './order-texts.ts';
import { PLANS } from './plan-texts.ts';
import { Preview } from './preview.tsx';
import { FilesChoice, FormationChoice, Roster } from './roster.tsx';
import { StandingPanel } from './standing-panel.tsx';
import { BATTLE } from './texts.ts';
import { UnitHeading, UnitProfile } from './unit-card.tsx';
import { UnitRows } from './unit-list.tsx';
import type { View } from './view.ts';

interface Props {
  readonly desk: Desk;
  readonly view: View;
  /** A coach sets the aim, so the scenario's own is left out. */
  readonly coached?: boolean;
}

function generalsText(position: Position): string {
  const generals = generalsOf(position).flatMap((hero) => {
    const unit = unitWithHero(position, hero);
    return unit ? fighterName(language.value, unit.commander ?? unit) : [];
  });
  return generals.length > 0 ? t(BATTLE.generals, { names: listOf(language.value, generals) }) : '';
}

/** With no unit selected: who has yet to act, and what the battle is for. */
function Briefing({ desk, view, coached }: Props): JSX.Element {
  const { position, game } = desk;
  const { scenario, toAct } = position;
  const here = position.players.filter(
    ({ id, out }) => !out && game.seats.value.some((seat) => seat.player === id && seat.driver === 'here'),
  );
  const yielder = desk.readOnly.value || toAct === null ? undefined : (here.find(({ id }) => id === toAct) ?? here[0]);
  return (
    <>
      {position.stage === 'activation' && desk.ready.value.length > 0 && (
        <div>
          <div class="row spread">
            <h2 class="battle-heading">{t(ORDERS.yetToAct)}</h2>
            {desk.book.own.value.length > 1 && (
              <Button size="small" onClick={() => desk.selectAll(desk.book.own.value)}>
                {t(PLANS.selectAll)}
              </Button>
            )}
          </div>
          <UnitRows desk={desk} view={view} units={desk.ready.value} />
        </div>
      )}
      {!coached && (
        <>
          <h2 class="battle-heading">{nameOf(language.value, scenario)}</h2>
          <p>
            <RuleLink rule="victory">{t(VICTORY_NAMES[scenario.victory.kind])}</RuleLink>.{' '}
            {aimText(language.value, scenario, lengthText)} {generalsText(position)}
          </p>
          <p class="muted">{descriptionOf(language.value, scenario)}</p>
        </>
      )}
      {yielder && !coached && (
        <Button class="battle-concede" size="small" onClick={() => concede(desk, yielder.id)}>
          {t(BATTLE.concede)}
        </Button>
      )}
    </>
  );
}

/** A component of its own, so that a drag draws only this again. */
function Drafting({ desk, view }: Props): JSX.Element | null {
  const [draft, unit] = [desk.draft.value, desk.unit.value];
  if (!draft || !unit) return null;
  const props = { desk, draft, unit };
  return (
    <>
      {/* First, since each step changes what follows, and the next press must find the pad where it was. */}
      {unit.morale !== 'routed' && <StepPad {...props} view={view} />}
      {draft.type === 'deploy' ? <FilesChoice {...props} /> : <Actions {...props} />}
      <Options {...props} />
      <Preview desk={desk} />
    </>
  );
}

/** Why a hint is good, which is too long for the prompt. A screen reader hears it there. */
function Reasons({ desk }: { desk: Desk }): JSX.Element | null {
  const reasons = desk.advice.value?.why() ?? [];
  if (reasons.length === 0) return null;
  return (
    <p class="battle-reasons">
      <Icon icon={lightBulb} /> {reasons.join(' ')}
    </p>
  );
}

/** The enemy that is aimed at, which cannot be selected without giving up the order. */
function Opponent({ desk }: { desk: Desk }): JSX.Element | null {
  const { position } = desk;
  const id = useComputed(() => desk.preview.value && isStrike(desk.preview.value) && desk.preview.value.target).value;
  const unit = id && findUnit(position, id);
  if (!unit) return null;
  return (
    <div class="battle-orders battle-opponent">
      <UnitHeading position={position} unit={unit} />
      <UnitProfile position={position} unit={unit} />
    </div>
  );
}

export function OrdersPanel({ desk, view, coached }: Props): JSX.Element {
  const { position } = desk;
  const [unit, group] = [desk.unit.value, desk.group.units.value];
  const target = useComputed(() => targetOf(desk.draft.value)).value;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current?.parentElement?.scrollTo(0, 0);
  }, [unit?.id, group.length > 0, target, desk.advice.value]);
  return (
    <div class={classes('battle-orders', !unit && group.length === 0 && 'idle')} ref={panel}>
      <Reasons desk={desk} />
      <FormationChoice desk={desk} />
      <Roster desk={desk} view={view} />
      {group.length > 0 ? (
        <>
          <h2 class="battle-heading">{t(PLANS.group, { count: group.length })}</h2>
          <StandingPanel desk={desk} view={view} />
          {desk.group.space.value && <StepPad desk={desk} view={view} />}
          <UnitRows desk={desk} view={view} units={group} />
        </>
      ) : unit ? (
        <>
          <UnitHeading position={position} unit={unit} />
          <Drafting desk={desk} view={view} />
          <StandingPanel desk={desk} view={view} />
          <UnitProfile position={position} unit={unit} />
          <Opponent desk={desk} />
        </>
      ) : (
        <Briefing desk={desk} view={view} coached={coached} />
      )}
    </div>
  );
}
