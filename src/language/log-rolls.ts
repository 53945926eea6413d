import type { Roll } from '../dice/dice.ts';
import type { EventOf, Strike, Strikes } from '../rules/events.ts';
import { type Modifier, totalOf } from '../rules/modifiers.ts';
import type { Troops } from '../rules/position.ts';
import { type Language, say, signed } from './language.ts';
import { LOG } from './log-texts.ts';
import { fighterName, troopsName } from './names.ts';
import { MODIFIER_LABELS } from './terms.ts';

// The working of each roll, for a reader who wants to check it.

export function modifierText(language: Language, { name, value }: Modifier): string {
  return `${signed(value)} ${MODIFIER_LABELS[name][language]}`;
}

/** `3+4+2`: each die, then the flat part. */
export function rollText({ dice, total }: Roll): string {
  const flat = total - dice.reduce((sum, { face }) => sum + face, 0);
  if (dice.length === 0) return String(total);
  return dice.map(({ face }) => face).join('+') + (flat === 0 ? '' : signed(flat));
}

function strikeText(language: Language, { die, total, roll, multiplier, damage }: Strike): string {
  const values = { face: die.face, bonus: signed(total - die.face), total };
  if (!roll) return say(language, LOG.miss, values);
  const rolled = rollText(roll);
  const multiplied = multiplier > 1 ? `[${rolled}] ×${multiplier}` : rolled;
  const working = damage < roll.total * multiplier ? `${multiplied}, ${LOG.reduced[language]}` : multiplied;
  return say(language, LOG.hit, { ...values, damage, working: working === String(damage) ? '' : ` (${working})` });
}

export function strikesResult(language: Language, groups: readonly Strikes[]): string {
  const strikes = groups.flatMap((group) => group.strikes);
  const damage = strikes.reduce((sum, strike) => sum + strike.damage, 0);
  return say(language, LOG.result, {
    attacks: strikes.length,
    hits: strikes.filter(({ roll }) => roll).length,
    damage,
  });
}

export function strikesDetails(language: Language, unit: Troops, target: Troops, groups: readonly Strikes[]): string[] {
  return groups.flatMap(({ by, against, ac, modifiers, strikes }) => {
    const bonuses = [...new Set(strikes.map(({ die, total }) => signed(total - die.face - totalOf(modifiers))))];
    const heading = say(language, LOG.group, {
      who: by === 'commander' && unit.commander ? fighterName(language, unit.commander) : troopsName(language, unit),
      ac,
      duel: against === 'commander',
      victim: fighterName(language, target.commander ?? target),
      modifiers: [
        `${bonuses.join('/')} ${LOG.attackBonus[language]}`,
        ...modifiers.map((each) => modifierText(language, each)),
      ].join(', '),
    });
    return [heading, ...strikes.map((strike) => strikeText(language, strike))];
  });
}

export function saveDetails(
  language: Language,
  before: Troops,
  { die, modifiers, dc, passed, morale }: EventOf<'save'>,
): string[] {
  const total = die.face + totalOf(modifiers);
  return [
    [`d20 ${die.face}`, ...modifiers.map((each) => modifierText(language, each))].join(', '),
    passed !== total >= dc && say(language, LOG.natural, { face: die.face, passed }),
    before.morale === 'steady' && morale === 'routed' && say(language, LOG.outright, { margin: dc - total }),
  ].filter((line) => line !== false);
}
