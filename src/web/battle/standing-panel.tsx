import type { JSX } from 'preact';
import { INTENT_NAMES, intentText } from '../../language/intents.ts';
import type { Intent } from '../../rules/intent.ts';
import { Button, language, NumberField, t } from '../ui/index.ts';
import { Glyph } from './bits.tsx';
import type { Desk } from './desk.ts';
import { INTENT_GLYPHS } from './plan-art.ts';
import { PLANS, POINTING } from './plan-texts.ts';
import { chooseIntent, commanded, giveIntent } from './standing-orders.ts';
import type { View } from './view.ts';

const KINDS = Object.keys(INTENT_GLYPHS) as Intent['kind'][];

/** The standing order of the selected unit or group, and a button for each that it could be given. */
export function StandingPanel({ desk, view }: { desk: Desk; view: View }): JSX.Element | null {
  const { book, position } = desk;
  const units = commanded(desk);
  if (units.length === 0 || position.stage === 'deployment') return null;
  const intents = units.map((unit) => book.intentOf(unit));
  const shared = intents.every((intent) => intent?.kind === intents[0]?.kind) ? intents[0] : undefined;
  const none = intents.every((intent) => !intent) && !book.marches.value.some(({ unit }) => units.includes(unit));
  const told = new Set(intents.map((intent) => intent && intentText(language.value, position, intent)));
  const [text] = told;
  const detail = shared
    ? told.size === 1 && text !== t(INTENT_NAMES[shared.kind]) && text
    : told.size > 1 && t(PLANS.mixed);
  return (
    <fieldset class="battle-standing">
      <legend>{t(PLANS.standingOrder)}</legend>
      <div class="battle-chips">
        {KINDS.map((kind) => (
          <Button
            key={kind}
            size="small"
            aria-pressed={shared?.kind === kind}
            onClick={() => chooseIntent(desk, view, kind)}
          >
            <Glyph path={INTENT_GLYPHS[kind]} />
            {`${t(INTENT_NAMES[kind])}${kind in POINTING ? '…' : ''}`}
          </Button>
        ))}
        <Button size="small" aria-pressed={none} onClick={() => giveIntent(desk, () => undefined)}>
          {t(PLANS.none)}
        </Button>
      </div>
      <small class="muted">{detail}</small>
      {shared?.kind === 'go' && (
        <Button size="small" onClick={() => chooseIntent(desk, view, 'go', true)}>
          {t(PLANS.thenTo)}
        </Button>
      )}
      {shared?.kind === 'reserve' && (
        <NumberField
          label={t(PLANS.until)}
          min={2}
          max={99}
          value={shared.until}
          onChange={(until) => giveIntent(desk, () => ({ ...shared, until }))}
        />
      )}
    </fieldset>
  );
}
