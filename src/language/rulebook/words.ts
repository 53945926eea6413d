import type { Text } from '../language.ts';

/** The words around the rules, and on their diagrams. */
export const RULEBOOK = {
  title: { en: 'The rules of Hueste', es: 'Reglamento de Hueste' },
  lead: {
    en: 'You need not read this to play: the table enforces every rule, and links here to explain it.',
    es: 'No hace falta leer esto para jugar: la mesa aplica todas las reglas y enlaza aquí para explicarlas.',
  },
  core: {
    en: 'From the published mass-battle rules. No scenario can change it.',
    es: 'Procede de las reglas publicadas de combates en masa. Ningún escenario puede cambiarla.',
  },
  srd: {
    en: 'Adapted from the open 3.5 System Reference Document.',
    es: 'Adaptada del Documento de Referencia del Sistema 3.5, de licencia abierta.',
  },
  house: {
    en: 'Our own. The published text that we have does not cover movement, combat or morale.',
    es: 'Nuestra. El texto publicado del que disponemos no cubre el movimiento, el combate ni la moral.',
  },
  situation: { en: 'When', es: 'Situación' },
  modifier: { en: 'Modifier', es: 'Modificador' },
  numbers: { en: 'Playing with other numbers', es: 'Jugar con otros valores' },
  numbersLead: {
    en: 'A scenario can set any of these under `rules`, so the owner of a printed book can play by its numbers. Only the 0.01" tolerance, the 45° arcs and the five lines of sight are fixed.',
    es: 'Un escenario puede fijar cualquiera de estos valores en `rules`, de modo que quien tenga un libro impreso pueda jugar con los suyos. Solo son fijos la tolerancia de 0,01", los arcos de 45° y las cinco líneas de visión.',
  },
  numberColumns: { en: 'Name|Meaning|Usual|Range', es: 'Nombre|Significado|Habitual|Límites' },
  contents: { en: 'Contents', es: 'Índice' },
  search: { en: 'Search the rules', es: 'Buscar en las reglas' },
  nothingFound: { en: 'No rule mentions that.', es: 'Ninguna regla menciona eso.' },
  tryTray: { en: 'Try layouts on a tray', es: 'Prueba disposiciones en una bandeja' },
  rank: { en: 'rank', es: 'fila' },
  file: { en: 'file', es: 'hilera' },
  emptyTray: { en: 'empty tray', es: 'bandeja vacía' },
  wheel: { en: '{degrees}° costs {cost}"', es: '{degrees}° cuestan {cost}"' },
} satisfies Record<string, Text>;
