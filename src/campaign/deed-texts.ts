import type { Text } from '../language/language.ts';
import type { DeedType } from '../rules/scenario.ts';

export const DEED_NAMES = {
  slain: { en: 'A chief is slain', es: 'Muere un jefe' },
  gate: { en: 'A gate is opened', es: 'Se abre una puerta' },
  delayed: { en: 'Troops are delayed', es: 'Unas tropas se retrasan' },
  poisoned: { en: 'Troops are poisoned', es: 'Unas tropas son envenenadas' },
  'won-over': { en: 'Troops are won over', es: 'Unas tropas cambian de bando' },
  forewarned: { en: 'A side is forewarned', es: 'Un bando es avisado' },
} satisfies Record<DeedType, Text>;

export const DEED_EFFECTS = {
  slain: {
    en: 'The commander or lone figure is dead before the battle. A war machine is wrecked.',
    es: 'El comandante o la miniatura solitaria muere antes de la batalla. Una máquina de guerra queda destruida.',
  },
  gate: { en: 'The gate stands open when the battle begins.', es: 'La puerta está abierta al empezar la batalla.' },
  delayed: { en: 'They arrive {delay} rounds late.', es: 'Llegan {delay} asaltos tarde.' },
  poisoned: {
    en: 'They begin exhausted and disordered. A lone figure has half its hit points.',
    es: 'Empiezan exhaustas y desorganizadas. Una miniatura solitaria tiene la mitad de sus puntos de golpe.',
  },
  'won-over': {
    en: 'They come on with their commander at their new side’s edge, and stay with that side.',
    es: 'Entran con su comandante por el borde de su nuevo bando, y se quedan en él.',
  },
  forewarned: {
    en: 'Its troops are rested and fight one quality better, and its reinforcements come {warning} rounds sooner.',
    es: 'Sus tropas están descansadas y luchan con un grado más de calidad, y sus refuerzos llegan {warning} asaltos antes.',
  },
} satisfies Record<DeedType, Text>;

export const DEED_WORDS = {
  deed: {
    en: '{type, select, slain {Slain} gate {Opened} delayed {Delayed} poisoned {Poisoned} forewarned {Forewarned} other {Won over}}: {targets}',
    es: '{type, select, slain {Muerte} gate {Se abre} delayed {Retraso} poisoned {Veneno} forewarned {Aviso} other {Cambio de bando}}: {targets}',
  },
  all: { en: '{kind} ({count, plural, =2 {both} other {all #}} units)', es: '{kind} (las {count} unidades)' },
  gate: { en: 'the gate', es: 'la puerta' },
  nthGate: { en: 'gate {nth}', es: 'la puerta {nth}' },
} satisfies Record<string, Text>;

export const DEED_REFUSED = {
  noType: {
    en: '“{found}” is no deed. The deeds are {known}.',
    es: '«{found}» no es una hazaña. Las hazañas son {known}.',
  },
  noTarget: {
    en: 'The battle has no {type, select, slain {commander or lone figure} gate {shut gate} forewarned {player} other {unit}} “{id}”.',
    es: 'La batalla no tiene {type, select, slain {el comandante o la miniatura solitaria} gate {la puerta cerrada} forewarned {el jugador} other {la unidad}} «{id}».',
  },
  noEnemy: {
    en: 'Troops can be won over only by a player of another side, and “{id}” is none.',
    es: 'Solo un jugador de otro bando puede ganarse a unas tropas, y «{id}» no lo es.',
  },
  lastUnit: {
    en: 'That leaves a side with nobody, so there is no battle to fight.',
    es: 'Así un bando se queda sin nadie, y no hay batalla que librar.',
  },
  tooMany: { en: 'A battle has at most {limit} deeds.', es: 'Una batalla admite como mucho {limit} hazañas.' },
} satisfies Record<string, Text>;
