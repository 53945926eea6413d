import dice from 'game-icons:rolling-dices';
import type { JSX } from 'preact';
import { typedDice } from '../../dice/dice.ts';
import { refusalText } from '../../language/refusals.ts';
import type { Call } from '../../rules/real-table/calls.ts';
import { makeCall } from '../../rules/real-table/sheet.ts';
import { RuleLink } from '../battle/bits.tsx';
import { Button, language, lengthText, Notice, t } from '../ui/index.ts';
import type { Desk } from './desk.ts';
import { REFEREE } from './texts.ts';

/** The button that makes a call, or the reason why it cannot be made. */
export function Confirm({ desk, call, label }: { desk: Desk; call: Call; label?: string }): JSX.Element {
  const outcome = makeCall(desk.sheet, call, typedDice([]));
  if (outcome.kind === 'refused') {
    return (
      <Notice tone="warning">
        {refusalText(language.value, outcome.refusal, desk.sheet.position, lengthText)}{' '}
        <RuleLink rule={outcome.refusal.rule} />
      </Notice>
    );
  }
  const rolls = outcome.kind === 'needs-roll';
  return (
    <Button variant="primary" size="large" icon={rolls ? dice : 'check'} onClick={() => desk.call(call)}>
      {label ?? t(rolls ? REFEREE.roll : REFEREE.done)}
    </Button>
  );
}
