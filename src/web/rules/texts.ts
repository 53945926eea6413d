import type { Text } from '../../language/language.ts';

export const RULES_PAGE = {
  found: {
    en: '{count, plural, one {# rule} other {# rules}} found',
    es: '{count, plural, one {# regla encontrada} other {# reglas encontradas}}',
  },
  centimetres: {
    en: 'Lengths are shown in centimetres, as your settings ask. The rules count in inches of 2.54 cm, and so does the table of numbers at the end.',
    es: 'Las distancias se muestran en centímetros, como piden tus ajustes. Las reglas cuentan en pulgadas de 2,54 cm, igual que la tabla de números del final.',
  },
} satisfies Record<string, Text>;
