import type { Text } from '../../language/language.ts';

export const TRAY_PAGE = {
  lead: {
    en: 'Every unit stands on a tray five inches square. Put figures on it, or take them off, and see whether they make a legal unit, and why.',
    es: 'Cada unidad va en una bandeja de cinco pulgadas de lado. Pon y quita miniaturas para ver si forman una unidad legal, y por qué.',
  },
  troops: { en: 'Troops', es: 'Tropas' },
  formation: { en: 'Formation', es: 'Formación' },
  brush: { en: 'Place', es: 'Colocar' },
  X: { en: 'Troop', es: 'Tropa' },
  C: { en: 'Commander', es: 'Comandante' },
  Y: { en: 'Another creature', es: 'Otra criatura' },
  '.': { en: 'empty', es: 'vacío' },
  place: { en: 'Row {row}, file {file}: {what}', es: 'Fila {row}, hilera {file}: {what}' },
  formed: { en: 'Front', es: 'Frente' },
  unformed: { en: 'Leading edge', es: 'Borde de vanguardia' },
  tidy: { en: 'Close ranks', es: 'Cerrar filas' },
  clear: { en: 'Clear the tray', es: 'Vaciar la bandeja' },
  empty: {
    en: 'The tray is empty. Choose a place to put a figure on it.',
    es: 'La bandeja está vacía. Elige un hueco para poner una miniatura.',
  },
  legal: { en: 'A legal unit.', es: 'Una unidad legal.' },
  illegal: { en: 'Not a legal unit.', es: 'No es una unidad legal.' },
  space: {
    en: '{places, plural, one {Its one figure takes} other {Its # figures take}} a space {width} wide and {depth} deep. The rest of the tray blocks nothing.',
    es: '{places, plural, one {Su única miniatura ocupa} other {Sus # miniaturas ocupan}} un espacio de {width} de ancho por {depth} de fondo. El resto de la bandeja no estorba a nada.',
  },
  examples: { en: 'Examples', es: 'Ejemplos' },
  block: { en: 'Four ranks with a commander', es: 'Cuatro filas con comandante' },
  shortLast: { en: 'A short last row', es: 'Última fila incompleta' },
  column: { en: 'An unformed column', es: 'Una columna dispersa' },
  ogres: { en: 'A rank of ogres', es: 'Una fila de ogros' },
  shortRank: { en: 'Four in front', es: 'Cuatro al frente' },
  holes: { en: 'A hole in the ranks', es: 'Un hueco en las filas' },
  offEdge: { en: 'Back from the edge', es: 'Lejos del borde' },
  mixed: { en: 'Two kinds of creature', es: 'Dos clases de criatura' },
} satisfies Record<string, Text>;
