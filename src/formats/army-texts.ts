import type { Text } from '../language/language.ts';

export const ARMY = {
  untitled: { en: 'Army', es: 'Ejército' },
  overBudget: {
    en: 'The army costs {actual, number} points, {over, number} over its budget of {limit, number}.',
    es: 'El ejército cuesta {actual, number} puntos, {over, number} más que su presupuesto de {limit, number}.',
  },
  over: { en: '{over, number} over', es: '{over, number} de más' },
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
  quality: {
    en: '{quality}',
    es: '{quality, select, green {unidad bisoña} veteran {unidad veterana} other {unidad de élite}}',
  },
  exhausted: { en: 'exhausted', es: 'unidad exhausta' },
  unformed: { en: 'unformed', es: 'unidad dispersa' },
  wounds: {
    en: '{wounds, plural, one {# wound} other {# wounds}}',
    es: '{wounds, plural, one {# herida} other {# heridas}}',
  },
} satisfies Record<string, Text>;
