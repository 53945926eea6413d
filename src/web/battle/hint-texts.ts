import type { Hint, HintReason } from '../../bots/hint.ts';
import { orderText } from '../../language/advice.ts';
import { type Language, say, type Text } from '../../language/language.ts';
import { decimal, percent, unitName } from '../../language/names.ts';
import type { Position } from '../../rules/position.ts';

// A unit's name may be singular or plural, so it is never the subject of a verb here.

const REASONS: Readonly<Record<HintReason['why'], Text>> = {
  post: {
    en: '{role, select, shooter {Shooters need a clear view, beside the line or on a hill.} horse {Fast troops belong on a wing, where they can reach a flank.} leader {From behind the centre, a commander reaches the most units.} other {Foot troops guard each other’s flanks when they stand together.}}',
    es: '{role, select, shooter {Los tiradores necesitan campo de tiro, junto a la línea o en una colina.} horse {Las tropas rápidas van en un ala, desde donde alcanzan un flanco.} leader {Detrás del centro, un comandante llega a más unidades.} other {La infantería se cubre los flancos cuando forma junta.}}',
  },
  arrives: {
    en: 'This is as near to the fighting as its edge allows.',
    es: 'Es lo más cerca del combate que permite su borde.',
  },
  'no-room': { en: 'The next unit no longer fits in your zone.', es: 'La siguiente unidad ya no cabe en tu zona.' },
  losses: {
    en: 'On average it slays {figures} {figures, select, 1 {figure} other {figures}} of {other}.',
    es: 'Causa una media de {figures} {figures, select, 1 {baja} other {bajas}} a {other}.',
  },
  wounds: {
    en: 'On average it does {damage} damage to {other}.',
    es: 'Causa una media de {damage} de daño a {other}.',
  },
  breaks: {
    en: 'The chance of routing or destroying {other} is {chance}.',
    es: 'Hay un {chance} de probabilidades de poner en fuga o destruir a {other}.',
  },
  flank: {
    en: 'It takes {other} in the {face, select, rear {rear} other {flank}}, where blows land more easily.',
    es: 'Ataca a {other} por {face, select, rear {la retaguardia} other {el flanco}}, donde es más fácil impactar.',
  },
  'gangs-up': { en: 'Another unit already holds {other} in melee.', es: 'Otra unidad ya combate contra {other}.' },
  duel: { en: 'The commander of {other} is worth a duel.', es: 'Merece la pena retar al comandante de {other}.' },
  strengthens: { en: 'It helps {other} in the fight to come.', es: 'Ayuda a {other} en el combate que se avecina.' },
  hinders: { en: 'It is likely to take hold of {other}.', es: 'Tiene buenas opciones de afectar a {other}.' },
  blinds: { en: 'The fog blinds the enemy’s shooters.', es: 'La niebla ciega a los tiradores enemigos.' },
  heals: { en: 'Healing does most good to {other}.', es: 'La curación aprovecha más a {other}.' },
  shelters: {
    en: 'At the rear of {other} the commander is safe, and still commands.',
    es: 'A retaguardia de {other}, el comandante está a salvo y sigue al mando.',
  },
  leaves: {
    en: 'The unit is about to break, and would carry its commander off.',
    es: 'La unidad está a punto de huir y arrastraría a su comandante.',
  },
  rallies: { en: 'The chance of rallying is {chance}.', es: 'Hay un {chance} de probabilidades de que se reagrupe.' },
  steadies: {
    en: '{sure, select, true {It becomes steady again.} other {The chance of becoming steady again is {chance}.}}',
    es: '{sure, select, true {Vuelve a estar firme.} other {Hay un {chance} de probabilidades de que vuelva a estar firme.}}',
  },
  flees: {
    en: 'It cannot rally here, so it can only flee.',
    es: 'Aquí no puede reagruparse, así que solo le queda huir.',
  },
  faces: { en: 'It turns its front to {other}.', es: 'Se encara hacia {other}.' },
  escapes: { en: 'It lessens the threat from {other}.', es: 'Reduce la amenaza de {other}.' },
  screens: { en: 'It stands between the enemy and {other}.', es: 'Se interpone entre el enemigo y {other}.' },
  'sets-up': {
    en: 'From there it threatens {face, select, flank {the flank of } rear {the rear of } other {}}{other}.',
    es: 'Desde ahí amenaza {face, select, flank {el flanco de} rear {la retaguardia de} other {a}} {other}.',
  },
  advances: { en: 'It manoeuvres against {other}.', es: 'Maniobra contra {other}.' },
  marker: {
    en: 'The objective is this unit’s to take and hold.',
    es: 'A esta unidad le toca tomar el objetivo y mantenerlo.',
  },
  commands: { en: 'The commander keeps near the troops.', es: 'El comandante se mantiene cerca de las tropas.' },
  hill: { en: 'It gains the higher ground.', es: 'Gana el terreno elevado.' },
  holds: { en: 'No move is better than staying here.', es: 'Ningún movimiento es mejor que quedarse aquí.' },
  'holds-back': {
    en: 'Nothing is pressing, and your waiting units can still act after the enemy has moved.',
    es: 'Nada urge, y las unidades que te quedan podrán actuar cuando el enemigo haya movido.',
  },
  risks: { en: 'Beware of {other} in reply.', es: 'Cuidado con la respuesta de {other}.' },
};

function reasonText(language: Language, position: Position, reason: HintReason): string {
  return say(language, REASONS[reason.why], {
    ...reason,
    ...('other' in reason && { other: unitName(language, position, reason.other) }),
    ...('chance' in reason && { chance: percent(language, reason.chance), sure: String(reason.chance === 1) }),
    ...('figures' in reason && { figures: decimal(language, reason.figures, 1) }),
    ...('damage' in reason && { damage: decimal(language, reason.damage, 1) }),
  });
}

export interface HintText {
  /** The order, in one sentence. */
  readonly advice: string;
  readonly reasons: readonly string[];
}

/** `position` is the one that the hint was asked in. */
export function hintText(language: Language, position: Position, { order, reasons }: Hint): HintText {
  return {
    advice: orderText(language, position, order),
    reasons: reasons.map((reason) => reasonText(language, position, reason)),
  };
}
