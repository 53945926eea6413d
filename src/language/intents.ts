import type { Hindered, Hindrance } from '../bots/intents/obey.ts';
import type { Point } from '../geometry/point.ts';
import type { Intent } from '../rules/intent.ts';
import type { Position } from '../rules/position.ts';
import { type Language, say, type Text, type Values } from './language.ts';
import { unitName } from './names.ts';

export const INTENT_NAMES: Readonly<Record<Intent['kind'], Text>> = {
  advance: { en: 'Advance in line', es: 'Avanzar en línea' },
  hold: { en: 'Hold here', es: 'Mantener la posición' },
  go: { en: 'Go there', es: 'Ir allí' },
  attack: { en: 'Attack', es: 'Atacar' },
  guard: { en: 'Guard', es: 'Proteger' },
  skirmish: { en: 'Skirmish', es: 'Hostigar' },
  reserve: { en: 'Stay in reserve', es: 'Esperar en reserva' },
  withdraw: { en: 'Withdraw', es: 'Replegarse' },
};

const DETAILS = {
  go: {
    en: 'Go to {place}{points, plural, =0 {} one {, by one point} other {, by # points}}',
    es: 'Ir a {place}{points, plural, =0 {} one {, pasando por un punto} other {, pasando por # puntos}}',
  },
  attack: { en: 'Attack {target}', es: 'Atacar a {target}' },
  guardUnit: { en: 'Guard {target}', es: 'Proteger a {target}' },
  guardPlace: { en: 'Guard the ground at {place}', es: 'Proteger el terreno en {place}' },
  reserve: { en: 'Stay in reserve until round {until}', es: 'Esperar en reserva hasta el asalto {until}' },
  next: { en: '{first}. Then: {next}', es: '{first}. Después: {next}' },
} satisfies Record<string, Text>;

// A unit's name may be singular or plural, so no pronoun or verb here has to agree with it.
const HINDRANCES: Readonly<Record<Hindrance, Text>> = {
  routed: { en: '{unit} cannot obey while routed.', es: '{unit}: imposible obedecer en plena desbandada.' },
  engaged: { en: '{unit} cannot obey while in melee.', es: '{unit}: imposible obedecer en pleno cuerpo a cuerpo.' },
  'no-way': {
    en: '{unit} cannot obey: there is no way through, or none wide enough.',
    es: '{unit}: imposible obedecer, porque no hay paso, o ninguno lo bastante ancho.',
  },
  blocked: {
    en: '{unit} cannot obey for now: the way is blocked.',
    es: '{unit}: imposible obedecer por ahora, porque el paso está cerrado.',
  },
  'target-gone': {
    en: '{unit} cannot obey: the unit named in the order has left the battle.',
    es: '{unit}: imposible obedecer, porque la unidad que nombra la orden ya no está en la batalla.',
  },
  'cannot-hurt': {
    en: '{unit} cannot obey, having no attack that can hurt the target.',
    es: '{unit}: imposible obedecer sin un ataque que pueda herir al objetivo.',
  },
  'nothing-to-shoot': {
    en: '{unit} cannot skirmish without a missile weapon and ammunition.',
    es: '{unit}: imposible hostigar sin un arma a distancia y munición.',
  },
};

export const INTENT_PROBLEMS = {
  attack: {
    en: 'The order is to attack “{name}”, but no enemy unit has that id.',
    es: 'La orden es atacar a «{name}», pero ninguna unidad enemiga tiene ese identificador.',
  },
  guard: {
    en: 'The order is to guard “{name}”, but no other friendly unit has that id.',
    es: 'La orden es proteger a «{name}», pero ninguna otra unidad amiga tiene ese identificador.',
  },
  offTable: {
    en: 'The order names the point {x}, {y}, which is off the table of {width} by {depth} inches.',
    es: 'La orden nombra el punto {x}; {y}, que queda fuera de la mesa de {width} por {depth} pulgadas.',
  },
} satisfies Record<string, Text>;

export function placeText({ x, y }: Point): string {
  return `(${Math.round(x)}, ${Math.round(y)})`;
}

/** A standing order in a few words, with no full stop. */
export function intentText(language: Language, position: Position, intent: Intent): string {
  const words = (text: Text, values: Values): string => say(language, text, values);
  switch (intent.kind) {
    case 'go':
      return words(DETAILS.go, { place: placeText(intent.to), points: intent.by?.length ?? 0 });
    case 'attack':
      return words(DETAILS.attack, { target: unitName(language, position, intent.target) });
    case 'guard':
      return typeof intent.target === 'string'
        ? words(DETAILS.guardUnit, { target: unitName(language, position, intent.target) })
        : words(DETAILS.guardPlace, { place: placeText(intent.target) });
    case 'reserve': {
      const first = words(DETAILS.reserve, { until: intent.until });
      return intent.next ? words(DETAILS.next, { first, next: intentText(language, position, intent.next) }) : first;
    }
    default:
      return INTENT_NAMES[intent.kind][language];
  }
}

/** What a unit says when it cannot obey. */
export function hindranceText(language: Language, position: Position, { unit, why }: Hindered): string {
  return say(language, HINDRANCES[why], { unit: unitName(language, position, unit) });
}
