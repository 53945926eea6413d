import type { Text } from '../language/language.ts';

/** The words of the `report` and `muster` commands. */
export const CAMPAIGN_CLI = {
  report: {
    en: 'tell a battle as a chronicle to read aloud',
    es: 'cuenta una batalla como crónica para leer en voz alta',
  },
  format: {
    en: 'markdown, html (a page to print) or csv (the losses); without it, what the --out file’s name says, or else markdown',
    es: 'markdown, html (una página para imprimir) o csv (las bajas); si falta, lo que indique el nombre de --out, o markdown',
  },
  outReport: {
    en: 'write it to a file; Markdown’s maps go beside it, as SVG',
    es: 'la escribe en un archivo; los mapas del Markdown van a su lado, en SVG',
  },
  survivors: {
    en: 'in its place, write that side’s survivors as an army',
    es: 'en su lugar, escribe los supervivientes de ese bando como ejército',
  },
  fled: { en: 'with --survivors: those who fled come back', es: 'con --survivors: vuelven los que huyeron' },
  healed: { en: 'with --survivors: their wounds have healed', es: 'con --survivors: sus heridas han sanado' },
  needsSurvivors: { en: '--fled and --healed go with --survivors.', es: '--fled y --healed acompañan a --survivors.' },
  noSuchSide: {
    en: 'This battle has no side “{side}”. Its sides are {known}.',
    es: 'En esta batalla no hay un bando «{side}». Sus bandos son {known}.',
  },
  nobodyLeft: {
    en: 'Nobody is left of that side to make an army.',
    es: 'De ese bando no queda nadie con quien formar un ejército.',
  },

  muster: {
    en: 'turn a plain list of armies into a battle, and show its odds',
    es: 'convierte una simple lista de ejércitos en una batalla, y muestra sus probabilidades',
  },
  listArgument: {
    en: 'a text file, - for standard input, or the list itself in quotation marks',
    es: 'un archivo de texto, - para la entrada estándar, o la propia lista entre comillas',
  },
  list: { en: 'list', es: 'lista' },
  creatures: {
    en: 'stat blocks or creature files, whose names the list may use; may be repeated',
    es: 'bloques de estadísticas o archivos de criaturas, cuyos nombres puede usar la lista; puede repetirse',
  },
  army: {
    en: 'an army, such as a battle’s survivors, which the list may name; may be repeated',
    es: 'un ejército, como los supervivientes de una batalla, que la lista puede nombrar; puede repetirse',
  },
  game: {
    en: 'the game whose scale every creature fights in; without it, that of your own creatures, or else 3.5',
    es: 'el juego en cuya escala luchan todas las criaturas; si falta, el de tus criaturas, o 3.5',
  },
  outScenario: { en: 'write the scenario to a file', es: 'escribe el escenario en un archivo' },
  battles: {
    en: 'the battles to play for the odds; 0 for none',
    es: 'las batallas que se juegan para las probabilidades; 0 para ninguna',
  },
  fight: { en: 'fight it, and print its chronicle', es: 'la libra y escribe su crónica' },
  record: { en: 'fight it, and write its record to a file', es: 'la libra y escribe su registro en un archivo' },
  odds: {
    en: 'The odds, from {battles, plural, one {# battle} other {# battles}} of {rounds} rounds on average:',
    es: 'Probabilidades, según {battles, plural, one {# batalla} other {# batallas}} de {rounds} asaltos de media:',
  },
  range: { en: '(between {low} and {high})', es: '(entre {low} y {high})' },
  draws: { en: 'Undecided', es: 'Sin decidir' },
} satisfies Record<string, Text>;

/** How to answer a question about an entry of a list, by what the answer must give. */
export const ANSWERS = {
  creature: {
    en: "Write '{as ogre}' after it, with a name from “hueste creatures”; or bring its stat block with --creatures; or write '{ignore}' to leave it out.",
    es: "Escribe detrás '{como ogro}', con un nombre de «hueste creatures»; o aporta su bloque de estadísticas con --creatures; o escribe '{omitir}' para dejarlo fuera.",
  },
  number: {
    en: "Write '{'number {count}'}' after it, or '{ignore}' to leave it out.",
    es: "Escribe detrás '{'número {count}'}', u '{omitir}' para dejarlo fuera.",
  },
  side: {
    en: "Write '{side 1}' after it, with its side’s number: {sides}.",
    es: "Escribe detrás '{bando 1}', con el número de su bando: {sides}.",
  },
  round: {
    en: "Change the round, or write '{round 3}' after it.",
    es: "Cambia el asalto, o escribe detrás '{asalto 3}'.",
  },
} satisfies Record<string, Text>;
