import type { Order } from '../rules/orders.ts';
import { type Position, unitOf } from '../rules/position.ts';
import { powersOf } from '../rules/power.ts';
import { type Language, nameOf, say, type Text } from './language.ts';
import { unitName } from './names.ts';
import { workName } from './siege/names.ts';

// A unit's name may be singular or plural, so it is never the subject of a verb here.

const ORDERS: Readonly<Record<Order['type'], Text>> = {
  deploy: { en: '{unit}: deploy here.', es: '{unit}: despliega aquí.' },
  move: { en: '{unit}: move.', es: '{unit}: mueve.' },
  attack: { en: '{unit}: attack {target}.', es: '{unit}: ataca a {target}.' },
  charge: { en: '{unit}: charge {target}.', es: '{unit}: carga contra {target}.' },
  shoot: {
    en: '{unit}: {steps, select, true {move and } other {}}shoot at {target}.',
    es: '{unit}: {steps, select, true {mueve y } other {}}dispara a {target}.',
  },
  regroup: { en: '{unit}: regroup.', es: '{unit}: reorganízate.' },
  power: { en: '{unit}: use {power}.', es: '{unit}: usa {power}.' },
  join: { en: '{unit}: join {target}.', es: '{unit}: únete a {target}.' },
  leave: { en: '{unit}: let the commander leave.', es: '{unit}: separa al comandante.' },
  climb: { en: '{unit}: make for {target}.', es: '{unit}: ve a {target}.' },
  batter: { en: '{unit}: batter {target}.', es: '{unit}: bate {target}.' },
  endTurn: { en: 'End the turn.', es: 'Termina el turno.' },
  takeUp: { en: 'Take up your units and deploy again.', es: 'Recoge tus unidades y vuelve a desplegar.' },
  concede: { en: 'Concede.', es: 'Ríndete.' },
};

function powerName(language: Language, position: Position, order: Order): string {
  if (order.type !== 'power') return '';
  const held = powersOf(unitOf(position, order.unit)).find(({ index }) => index === order.power);
  return (held && nameOf(language, held.power)) ?? String(order.power);
}

/** An order as one would advise it, in the position in which it would be given. */
export function orderText(language: Language, position: Position, order: Order): string {
  return say(language, ORDERS[order.type], {
    unit: 'unit' in order ? unitName(language, position, order.unit) : '',
    target:
      'target' in order && order.target
        ? (order.type === 'climb' || order.type === 'batter' ? workName : unitName)(language, position, order.target)
        : '',
    steps: String('steps' in order && !!order.steps?.length),
    power: powerName(language, position, order),
  });
}
