import type { Text } from './language.ts';

export const ARMY = {
  untitled: { en: 'Army', es: 'Ejército' },
  overBudget: {
    en: 'The army costs {actual, number} points, {over, number} over its budget of {limit, number}.',
    es: 'El ejército cuesta {actual, number} puntos, {over, number} más que su presupuesto de {limit, number}.',
  },
  noUnits: { en: 'The army has no units.', es: 'El ejército no tiene unidades.' },
  points: {
    en: '{points, plural, one {# point} other {# points}}',
    es: '{points, plural, one {# punto} other {# puntos}}',
  },
  pointsOfBudget: {
    en: '{points, number} of {budget, number} points',
    es: '{points, number} de {budget, number} puntos',
  },
  size: {
    en: '{units, plural, one {# unit} other {# units}}, {figures, plural, one {# figure} other {# figures}}',
    es: '{units, plural, one {# unidad} other {# unidades}}, {figures, plural, one {# miniatura} other {# miniaturas}}',
  },
  ledBy: {
    en: 'with {commander} {leads, select, front {in front} other {at the rear}}',
    es: 'con {commander} {leads, select, front {al frente} other {en retaguardia}}',
  },
  unformed: { en: 'unformed', es: 'unidad dispersa' },
  wounds: {
    en: '{wounds, plural, one {# wound} other {# wounds}}',
    es: '{wounds, plural, one {# herida} other {# heridas}}',
  },
  command: {
    en: 'list the ready armies, or show one with its prices',
    es: 'lista los ejércitos ya preparados, o muestra uno con sus costes',
  },
  argument: { en: 'a ready army’s id', es: 'identificador de un ejército ya preparado' },
  out: {
    en: 'save it as an army file to edit (- for standard output)',
    es: 'lo guarda como archivo de ejército para editarlo (- para la salida estándar)',
  },
  outNeedsId: {
    en: '--out needs the id of the army to save.',
    es: '--out necesita el identificador del ejército que se va a guardar.',
  },
  columns: { en: 'id|name|units|points', es: 'id|nombre|unidades|puntos' },
} satisfies Record<string, Text>;
