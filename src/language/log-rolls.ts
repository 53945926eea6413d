import type { Roll } from '../dice/dice.ts';
import type { EventOf, Manner, Strike, Strikes } from '../rules/events.ts';
import { type Modifier, totalOf } from '../rules/modifiers.ts';
import type { Troops } from '../rules/position.ts';
import { AFFLICTION_NAMES, DAMAGE_NAMES, MANNER_NAMES, shareName } from './damage.ts';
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

function workingOf(language: Language, roll: Roll, strike: Strike, manner: Manner | undefined): string {
  const { multiplier, share = 1, plus = [], save, damage } = strike;
  const rolled = rollText(roll);
  const extra = plus.reduce((sum, each) => sum + each.damage, 0);
  const short = damage < Math.floor(roll.total * multiplier * share) + extra;
  const limit = manner === 'cleave' || manner === 'trample' ? LOG.oneFigure : LOG.reduced;
  return [
    multiplier > 1 ? `[${rolled}] ×${multiplier}` : rolled,
    share !== 1 && shareName(language, share),
    ...plus.map((each) => `+${each.damage} ${DAMAGE_NAMES[each.type][language]} [${rollText(each.roll)}]`),
    short && limit[language],
    save &&
      say(language, LOG.affliction, {
        effect: AFFLICTION_NAMES[save.effect][language],
        face: save.die.face,
        dc: save.dc,
        saved: save.saved,
      }),
  ]
    .filter(Boolean)
    .join(', ');
}

function strikeText(language: Language, strike: Strike, manner: Manner | undefined): string {
  const { die, total, roll, damage } = strike;
  const values = { face: die.face, bonus: signed(total - die.face), total };
  if (!roll) return say(language, LOG.miss, values);
  const working = workingOf(language, roll, strike, manner);
  return say(language, LOG.hit, { ...values, damage, working: working === String(damage) ? '' : ` (${working})` });
}

export function strikesResult(language: Language, groups: readonly Strikes[]): string {
  const strikes = groups.flatMap((group) => group.strikes);
  const damage = strikes.reduce((sum, strike) => sum + strike.damage, 0);
  if (damage === 0 && strikes.some(({ share }) => share === 0)) return LOG.unharmed[language];
  return say(language, LOG.result, {
    attacks: strikes.length,
    hits: strikes.filter(({ roll }) => roll).length,
    damage,
  });
}

export function strikesDetails(language: Language, unit: Troops, target: Troops, groups: readonly Strikes[]): string[] {
  return groups.flatMap(({ by, against, manner, ac, modifiers, strikes }) => {
    const bonuses = [...new Set(strikes.map(({ die, total }) => signed(total - die.face - totalOf(modifiers))))];
    const heading = say(language, LOG.group, {
      who: by === 'commander' && unit.commander ? fighterName(language, unit.commander) : troopsName(language, unit),
      ac,
      manner: manner ? `, ${MANNER_NAMES[manner][language]}` : '',
      duel: against === 'commander' && !manner,
      victim: fighterName(language, target.commander ?? target),
      modifiers: [
        `${bonuses.join('/')} ${LOG.attackBonus[language]}`,
        ...modifiers.map((each) => modifierText(language, each)),
      ].join(', '),
    });
    return [heading, ...strikes.map((strike) => strikeText(language, strike, manner))];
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
