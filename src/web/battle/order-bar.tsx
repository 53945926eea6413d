import lightBulb from 'game-icons:light-bulb';
import type { JSX } from 'preact';
import type { Text } from '../../language/language.ts';
import { refusalText } from '../../language/refusals.ts';
import { refusalOf } from '../../rules/referee.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { Button, classes, isNarrow, language, lengthText, t } from '../ui/index.ts';
import type { AutoDeploy } from './auto-deploy.ts';
import { RuleLink } from './bits.tsx';
import { endTurn, hint, nextUnit, undo } from './commands.ts';
import type { Desk } from './desk.ts';
import { type Draft, isBlank, judge } from './drafts.ts';
import { cancel } from './keys.ts';
import { ORDERS } from './order-texts.ts';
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
  const prompt = tool ?? (said && desk.preview.value === desk.draft.value ? said : promptOf(desk));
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
  if (plan.type === 'regroup' && (plan.manner === 'rally' || plan.manner === 'flee')) return ORDERS[plan.manner];
  return ORDERS[draft.type];
}

function Confirm({ desk, view }: Props): JSX.Element | null {
  const draft = desk.draft.value;
  const confirm = (): void => {
    view.focus();
    void desk.confirm();
  };
  const tool = view.picking.value || view.measuring.value;
  const drafted = draft && !isBlank(draft);
  return (
    <>
      {(tool || (drafted && draft.type !== 'deploy')) && (
        <Button icon="close" label={t(BATTLE.cancel)} onClick={() => cancel(desk, view)} />
      )}
      {drafted && !tool && (
        <Button
          class="battle-confirm"
          variant="primary"
          icon="check"
          disabled={!desk.confirmable.value}
          onClick={confirm}
        >
          {t(verbOf(desk, draft))}
        </Button>
      )}
    </>
  );
}

function TurnButtons({ desk, view, auto }: Props & { auto: AutoDeploy }): JSX.Element | null {
  const { position, game } = desk;
  const mine = desk.myTurn.value;
  if (position.stage === 'over') return null;
  if (position.stage !== 'activation') {
    const stuck = mine && position.stage === 'deployment' && !refusalOf(position, { type: 'takeUp' });
    return (
      <>
        {mine && !isNarrow.value && !refusalOf(position, { type: 'endTurn' }) && (
          <Button onClick={() => endTurn(desk)}>{t(BATTLE.endTurn)}</Button>
        )}
        {stuck && <Button onClick={() => desk.give({ type: 'takeUp' })}>{t(BATTLE.takeUp)}</Button>}
        <Button disabled={!mine || auto.players.value.includes(position.toAct ?? '')} onClick={() => auto.begin()}>
          {t(BATTLE.deployRest)}
        </Button>
      </>
    );
  }
  // On a phone the order being drawn up needs the room.
  if (isNarrow.value && desk.drafting.value) return null;
  const next = (): void => {
    nextUnit(desk, 1);
    view.focus();
  };
  return (
    <>
      <Button disabled={!mine} onClick={next}>
        {t(BATTLE.nextUnit)}
      </Button>
      {game.delegable?.value ? (
        <Button onClick={() => game.delegate?.()}>{t(BATTLE.delegate)}</Button>
      ) : (
        <Button
          variant={desk.advice.value?.order.type === 'endTurn' ? 'primary' : undefined}
          disabled={!mine}
          onClick={() => endTurn(desk)}
        >
          {t(BATTLE.endTurn)}
        </Button>
      )}
    </>
  );
}

/** Under the table: what to do next, and the buttons that do it. */
export function OrderBar(props: Props & { auto: AutoDeploy }): JSX.Element {
  const { desk, view } = props;
  const { game } = desk;
  const advise = (): void => {
    view.focus();
    void hint(desk);
  };
  return (
    <section class={classes('battle-bar', desk.myTurn.value && 'mine')} aria-label={t(BATTLE.orderBar)}>
      <Prompt desk={desk} view={view} />
      <div class="battle-buttons">
        <div class="battle-aids">
          <Button
            variant="quiet"
            icon="undo"
            label={t(BATTLE.undo)}
            disabled={game.undoable.value === 'none'}
            onClick={() => undo(desk)}
          />
          {game.redoable.value && (
            <Button variant="quiet" icon="redo" label={t(BATTLE.redo)} onClick={() => game.redo()} />
          )}
          {game.hint && (
            <Button
              variant="quiet"
              icon={lightBulb}
              label={t(BATTLE.hint)}
              disabled={!desk.myTurn.value}
              onClick={advise}
            />
          )}
        </div>
        <Confirm desk={desk} view={view} />
        <TurnButtons {...props} />
      </div>
    </section>
  );
}
