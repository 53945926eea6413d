import { judgeAction, type Plan } from '../rules/actions.ts';
import { type Action, isAction, type Order } from '../rules/orders.ts';
import type { Position, Unit } from '../rules/position.ts';
import { isRefusal } from '../rules/refusal.ts';
import type { RegroupPlan } from '../rules/regroup.ts';
import { orderText } from './advice.ts';
import { placeText } from './intents.ts';
import { type Language, listOf, nameOf, say, type Text, type Values } from './language.ts';
import { drillOf, handText, looseMoveOf, type Manoeuvre, manoeuvreText, turnOf } from './manoeuvres.ts';
import { type Measure, unitName } from './names.ts';
import { workName } from './siege/names.ts';
import { LEADS_NAMES } from './terms.ts';

const DEEDS = {
  stand: { en: 'stand fast', es: 'mantén la posición' },
  regroup: { en: 'regroup', es: 'reorganízate' },
  rally: { en: 'try to rally', es: 'intenta reagruparte' },
  flee: { en: 'flee', es: 'huye' },
  breakOff: { en: 'break off', es: 'destrábate' },
  fight: {
    en: '{order, select, charge {charge} other {attack}} {target}{face, select, flank { in the flank} rear { in the rear} other {}}{aside, select, true { ({length} {hand} of centre)} other {}}{duel, select, true {, with a duel} other {}}',
    es: '{order, select, charge {carga contra} other {ataca a}} {target}{face, select, flank { por el flanco} rear { por la retaguardia} other {}}{aside, select, true { ({length} a la {hand} del centro)} other {}}{duel, select, true {, con duelo} other {}}',
  },
  shoot: { en: 'shoot at {target}', es: 'dispara a {target}' },
  powerOn: { en: 'use {power} on {target}', es: 'usa {power} sobre {target}' },
  powerOnCommander: {
    en: 'use {power} on the commander of {target}',
    es: 'usa {power} sobre el comandante de {target}',
  },
  powerAt: { en: 'use {power} at {place}', es: 'usa {power} en {place}' },
  join: { en: 'join {target}, to lead {leads}', es: 'únete a {target} para mandar {leads}' },
  leave: { en: 'set the commander down at {place}', es: 'separa al comandante en {place}' },
  climb: {
    en: '{manner, select, ladders {go up the ladders onto} tower {go through the siege tower onto} other {take post at}} {target}',
    es: '{manner, select, ladders {sube por las escalas a} tower {pasa por la torre de asedio a} other {toma posición en}} {target}',
  },
  batter: {
    en: '{manner, select, unbar {throw open} shots {shoot at} other {batter}} {target}',
    es: '{manner, select, unbar {abre} shots {dispara contra} other {bate}} {target}',
  },
} satisfies Record<string, Text>;

/** A smaller offset from the middle of the target is not worth the words. */
const LEAST_OFFSET = 0.25;

function movementOf(order: Action, plan: Plan): Manoeuvre[] {
  const { space, formation } = plan.unit;
  if (plan.type === 'regroup') return turnOf(space, plan.turned ?? space);
  if (!('steps' in order && order.steps)) return [];
  return formation === 'formed' ? drillOf(order.steps) : looseMoveOf(space, plan.walk.unit.space);
}

/** A steady unit regroups only to stand still or to turn. */
function recoveryOf({ manner, unit }: RegroupPlan): Text | undefined {
  if (manner === 'rally' || manner === 'flee') return DEEDS[manner];
  return unit.morale === 'steady' ? undefined : DEEDS.regroup;
}

/** What the unit does besides moving. */
function deedText(
  language: Language,
  position: Position,
  order: Action,
  plan: Plan,
  measure: Measure,
): string | undefined {
  const words = (text: Text, values: Values): string => say(language, text, values);
  const named = ({ id }: Unit): string => unitName(language, position, id);
  switch (plan.type) {
    case 'move':
      return plan.parting.length > 0 ? DEEDS.breakOff[language] : undefined;
    case 'regroup':
      return recoveryOf(plan)?.[language];
    case 'fight': {
      const offset = (plan.contact && 'offset' in order && order.offset) || 0;
      return words(DEEDS.fight, {
        order: order.type,
        target: named(plan.melee.target),
        face: plan.melee.facts.against,
        aside: Math.abs(offset) >= LEAST_OFFSET,
        length: measure(Math.abs(offset), 1),
        hand: handText(language, offset),
        duel: 'duel' in order && order.duel,
      });
    }
    case 'join':
      return words(DEEDS.join, { target: named(plan.target), leads: LEADS_NAMES[plan.leads][language] });
    case 'leave':
      return words(DEEDS.leave, { place: placeText(plan.spot.centre) });
    case 'climb':
    case 'batter':
      return words(DEEDS[plan.type], { manner: plan.manner, target: workName(language, position, plan.work.id) });
    default: {
      const target = plan.target && named(plan.target);
      if (!plan.held) return words(DEEDS.shoot, { target });
      const power = nameOf(language, plan.held.power);
      if ('template' in plan && !target) return words(DEEDS.powerAt, { power, place: placeText(plan.template.at) });
      const onCommander = plan.type === 'heal' && plan.patient === 'commander';
      return words(onCommander ? DEEDS.powerOnCommander : DEEDS.powerOn, { power, target });
    }
  }
}

/** An order with every step that it takes, so that two orders to one unit can be told apart. */
export function fullOrderText(language: Language, position: Position, order: Order, measure: Measure): string {
  if (!isAction(order)) return orderText(language, position, order);
  const plan = judgeAction(position, order);
  if (isRefusal(plan)) return orderText(language, position, order);
  const movement = movementOf(order, plan).map((each) => manoeuvreText(language, each, measure));
  const deed = deedText(language, position, order, plan, measure) ?? [];
  const clauses = (plan.type === 'move' || plan.type === 'regroup' ? [deed, movement] : [movement, deed]).flat();
  return `${unitName(language, position, order.unit)}: ${listOf(language, clauses) || DEEDS.stand[language]}.`;
}
