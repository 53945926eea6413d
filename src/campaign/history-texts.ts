import type { Text } from '../language/language.ts';
import type { Whereabouts } from './campaign.ts';

export const STATE = {
  troops: {
    ready: { en: '{count} ready', es: '{count, plural, one {# disponible} other {# disponibles}}' },
    wounded: { en: '{count} wounded', es: '{count, plural, one {# herido} other {# heridos}}' },
    fled: { en: '{count} fled', es: '{count, plural, one {# huido} other {# huidos}}' },
    captive: { en: '{count} captive', es: '{count, plural, one {# cautivo} other {# cautivos}}' },
    dead: { en: '{count} dead', es: '{count, plural, one {# muerto} other {# muertos}}' },
    left: { en: '{count} gone for good', es: '{count, plural, one {# no volverá} other {# no volverán}}' },
  } satisfies Record<Whereabouts, Text>,
  hero: {
    ready: { en: '{left} of {hp} hp', es: '{left} de {hp} pg' },
    wounded: { en: 'down', es: 'sin sentido' },
    fled: { en: 'fled', es: 'ha huido' },
    captive: { en: 'captive', es: 'en cautiverio' },
    dead: { en: 'dead', es: 'ha muerto' },
    left: { en: 'left the war', es: 'ha dejado la guerra' },
  } satisfies Record<Whereabouts, Text>,
  wrecked: { en: 'wrecked', es: 'en pedazos' },
  merged: { en: 'merged into other units', es: 'fundida con otras unidades' },
  exhausted: { en: 'Exhausted', es: 'Sin descansar' },
  spent: {
    en: '{count, plural, one {# power} other {# powers}} spent',
    es: '{count, plural, one {# poder gastado} other {# poderes gastados}}',
  },
  leads: { en: 'Leads {name}', es: 'Dirige: {name}' },
};

export const HISTORY = {
  progress: {
    en: '{battles, plural, =0 {No battle yet} one {# battle} other {# battles}}, day {day}',
    es: '{battles, plural, =0 {Ninguna batalla todavía} one {# batalla} other {# batallas}}, día {day}',
  },
  battle: {
    en: 'Battle {nth}: {title}. {won, plural, =0 {Undecided} other {Won by {winners}}}',
    es: 'Batalla {nth}: {title}. {won, plural, =0 {Sin vencedor} other {Victoria: {winners}}}',
  },
  rest: {
    en: '{days, plural, one {A day} other {# days}} of rest',
    es: '{days, plural, one {Un día} other {# días}} de descanso',
  },
  fate: {
    en: '{name} {fate, select, lives {lives} captive {is a captive} other {is dead}}{die, plural, =0 {} other { (rolled #)}}',
    es: '{name} {fate, select, lives {vive} captive {cae en manos del enemigo} other {ha muerto}}{die, plural, =0 {} other { (tirada: #)}}',
  },
  enlist: { en: 'Recruits', es: 'Reclutas' },
  merge: { en: 'Units merge', es: 'Se funden unidades' },
  overrule: { en: 'Ruling by the game master', es: 'Decisión del director de juego' },
  joined: { en: 'joined', es: 'se incorpora' },
  enlisted: { en: '{count} enlisted', es: '{count, plural, one {# alistado} other {# alistados}}' },
  tookIn: { en: 'took in {count}', es: 'acoge a {count}' },
  gaveUp: { en: '{count} went to other units', es: '{count, plural, one {# pasa} other {# pasan}} a otras unidades' },
  kills: { en: 'felled {count}', es: 'abate a {count}' },
  back: { en: '{count} came back', es: '{count, plural, one {vuelve #} other {vuelven #}}' },
  isBack: { en: 'came back', es: 'vuelve' },
  hurt: { en: 'lost {count} hp', es: 'pierde {count} pg' },
  healed: { en: 'healed {count} hp', es: 'recupera {count} pg' },
  changedSides: { en: 'went over to {name}', es: 'cambia de bando ({name})' },
  became: { en: 'now {name}', es: 'ahora es {name}' },
  leads: { en: 'leads {name}', es: 'toma el mando ({name})' },
} satisfies Record<string, Text>;
