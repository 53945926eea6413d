import type { Text } from '../../language/language.ts';

export const CREDITS = {
  lead: {
    en: 'Hueste is free software under the MIT licence. It has no accounts, no adverts and no tracking, and no publisher endorses it.',
    es: 'Hueste es software libre con licencia MIT. No tiene cuentas, anuncios ni rastreo, y ninguna editorial lo avala.',
  },
  art: { en: 'Art and type', es: 'Ilustración y tipografía' },
  icons: {
    en: 'Silhouettes and icons by Lorc, Delapouite and the other artists of game-icons.net, recoloured, under CC BY 3.0.',
    es: 'Siluetas e iconos de Lorc, Delapouite y los demás artistas de game-icons.net, recoloreados, con licencia CC BY 3.0.',
  },
  type: {
    en: 'Headings are set in Alegreya, by the Alegreya Project Authors, under the SIL Open Font License 1.1.',
    es: 'Los títulos están compuestos en Alegreya, de los autores del proyecto Alegreya, con licencia SIL Open Font License 1.1.',
  },
  rules: { en: 'Rules and creatures', es: 'Reglas y criaturas' },
  origins: {
    en: 'The rulebook marks each rule as core, adapted from the open System Reference Document, or our own. The creatures’ figures come from that document.',
    es: 'El reglamento marca cada regla como básica, adaptada del Documento de Referencia del Sistema (SRD) o de la casa. Las cifras de las criaturas proceden de ese documento.',
  },
  notices: { en: 'Notices and licences in full', es: 'Avisos y licencias completos (en inglés)' },
  libraries: { en: 'Licences of the libraries in this page', es: 'Licencias de las bibliotecas de esta página' },
  software: { en: 'Software', es: 'Software' },
} satisfies Record<string, Text>;
