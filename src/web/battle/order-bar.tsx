import lightBulb from 'game-icons:light-bulb';
import type { JSX } from 'preact';
import type { Text } from '../../language/language.ts';
import { refusalText } from '../../language/refusals.ts';
import { refusalOf } from '../../rules/referee.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { Button, classes, language, lengthText, t } from '../ui/index.ts';
import { RuleLink } from './bits.tsx';
import { carryOut, endTurn, hint, nextUnit, undo } from './commands.ts';
import type { Desk } from './desk.ts';
import { type Draft, isBlank, judge } from './drafts.ts';
import { cancel } from './keys.ts';
import { ORDERS } from './order-texts.ts';
import { PLANS } from './plan-texts.ts';
import { SIEGE } from './siege/words.ts';
import { BATTLE } from './texts.ts';
import type { View } from './view.ts';
import { promptOf } from './words.ts';

interface Props {
  readonly desk: Desk;
  readonly view: View;
}

function Prompt({ desk, view }: Props): JSX.Element {
  const remark = desk.remark.value;
  const tool = view.picking.value?.prompt ?? (view.measuring.value ? t(BATTLE.measuring) : undefined);
  const said = typeof remark === 'function' ? remark() : remark;
  const boxing = view.boxing.value ? t(PLANS.boxing) : undefined;
  const prompt = tool ?? boxing ?? (said && desk.preview.value === desk.draft.value ? said : promptOf(desk));
  const refused = typeof prompt !== 'string';
  // A move that fell short of where it was dragged is still a good order.
  const short = refused && desk.draft.value?.type === 'move' && prompt === remark && desk.confirmable.value;
  return (
    <p class={classes('battle-prompt', refused && !short && 'refused')} role="status" aria-busy={desk.dragging.value}>
      <span>
        {short && <b>{t(BATTLE.stopped)} </b>}
        {refused ? `${refusalText(language.value, prompt, desk.position, lengthText)} ` : prompt}
        {refused && <RuleLink rule={prompt.rule} />}
        {desk.advice.value && <span class="sr-only"> {desk.advice.value.why().join(' ')}</span>}
      </span>
    </p>
  );
}

/** The word on the button that gives the order. */
function verbOf(desk: Desk, draft: Draft): Text {
  const plan = judge(desk.position, draft);
  if (draft.type === 'deploy') return BATTLE.place;
  if (isRefusal(plan)) return ORDERS[draft.type];
  if (plan.type === 'move' && plan.parting.length > 0) return ORDERS.breakOff;
  if (plan.type === 'climb' && plan.manner === 'stairs') return SIEGE.takePost;
  if (plan.type === 'batter' && plan.manner === 'unbar') return SIEGE.open;
  if (plan.type === 'regroup' && (plan.manner === 'rally' || plan.manner === 'flee')) return ORDERS[plan.manner];
  return ORDERS[draft.type];
}

/** Drops a tool, stops the staff, or backs out of an order. */
function Cancel({ desk, view }: Props): JSX.Element {
  const tool = view.picking.value || view.measuring.value || view.boxing.value;
  const held = desk.selected.value !== null || desk.group.units.value.length > 0;
  const disabled = !tool && !held && !desk.working.value;
  return <Button icon="close" label={t(BATTLE.cancel)} disabled={disabled} onClick={() => cancel(desk, view)} />;
}

function Confirm({ desk, view }: Props): JSX.Element {
  const draft = desk.draft.value;
  const confirm = (): void => {
    view.focus();
    void desk.confirm();
  };
  const drafted = desk.group.shift.value ? ORDERS.move : draft && !isBlank(draft) && verbOf(desk, draft);
  const verb = !view.picking.value && !view.measuring.value && drafted;
  return (
    <Button
      class={classes('battle-slot', verb && 'battle-confirm')}
      variant={verb ? 'primary' : undefined}
      disabled={!verb || !desk.confirmable.value}
      onClick={confirm}
    >
      {t(verb || BATTLE.confirm)}
    </Button>
  );
}

function EndTurn({ desk }: Props): JSX.Element {
  const { position, game, book } = desk;
  const may = desk.myTurn.value && (book.placings.value.length > 0 || !refusalOf(position, { type: 'endTurn' }));
  const delegates = game.delegable?.value;
  return (
    <Button
      class="battle-slot"
      variant={desk.advice.value?.order.type === 'endTurn' ? 'primary' : undefined}
      disabled={!may && !delegates}
      onClick={() => (delegates ? game.delegate?.() : endTurn(desk))}
    >
      {t(delegates ? BATTLE.delegate : BATTLE.endTurn)}
    </Button>
  );
}

/** Sets going what is planned. It takes its room from the prompt, so no other button moves as it comes and goes. */
function CarryOut({ desk, view }: Props): JSX.Element | null {
  const { book } = desk;
  const position = desk.director.position.value;
  const mine = desk.myTurn.value;
  const go = (): void => {
    view.focus();
    carryOut(desk);
  };
  if (position.stage === 'activation') {
    if (book.standing.value.length === 0 && book.marches.value.length === 0) return null;
    return (
      <Button class="battle-go" icon="play" title={t(PLANS.carryOutWhat)} disabled={desk.working.value} onClick={go}>
        {t(PLANS.carryOut)}
      </Button>
    );
  }
  if (position.stage === 'over') return null;
  const stuck = mine && position.stage === 'deployment' && !refusalOf(position, { type: 'takeUp' });
  const laidOut = mine && desk.ready.value.every(({ id }) => desk.placingOf(id));
  return (
    <>
      {stuck && (
        <Button class="battle-go" onClick={() => desk.give({ type: 'takeUp' })}>
          {t(BATTLE.takeUp)}
        </Button>
      )}
      <Button class="battle-go" variant={laidOut ? 'primary' : undefined} disabled={!mine} onClick={go}>
        {t(laidOut ? PLANS.ready : BATTLE.deployRest)}
      </Button>
    </>
  );
}

/** Under the table: what to do next, and the buttons that do it. Each has a place of its own, which it never leaves. */
export function OrderBar(props: Props): JSX.Element {
  const { desk, view } = props;
  const { game } = desk;
  const mine = desk.myTurn.value;
  const atTable = (act: () => unknown) => (): void => {
    view.focus();
    void act();
  };
  const undoable = game.undoable.value !== 'none' || desk.book.placings.value.length > 0;
  return (
    <section class={classes('battle-bar', mine && 'mine')} aria-label={t(BATTLE.orderBar)}>
      <div class="battle-telling">
        <Prompt {...props} />
        <CarryOut {...props} />
      </div>
      <div class="battle-buttons">
        <div class="battle-aids">
          <Button variant="quiet" icon="undo" label={t(BATTLE.undo)} disabled={!undoable} onClick={() => undo(desk)} />
          <Button
            variant="quiet"
            icon="redo"
            label={t(BATTLE.redo)}
            disabled={!game.redoable.value}
            onClick={() => game.redo()}
          />
          {game.hint && (
            <Button
              variant="quiet"
              icon={lightBulb}
              label={t(BATTLE.hint)}
              disabled={!mine}
              onClick={atTable(() => hint(desk))}
            />
          )}
          <Button
            variant="quiet"
            icon="last"
            repeats
            label={t(BATTLE.nextUnit)}
            disabled={!mine}
            onClick={atTable(() => nextUnit(desk, 1))}
          />
        </div>
        <Cancel {...props} />
        <Confirm {...props} />
        <EndTurn {...props} />
      </div>
    </section>
  );
}
