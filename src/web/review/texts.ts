import type { Text } from '../../language/language.ts';

export const REVIEW_PAGE = {
  player: { en: 'Whose orders', es: 'De quién son las órdenes' },
  working: { en: 'Playing the battle over…', es: 'Repasando la batalla…' },
  failed: {
    en: 'The review could not be worked out. Reload the page to try again.',
    es: 'No se ha podido hacer el análisis. Recarga la página para intentarlo de nuevo.',
  },
  slider: { en: 'Order', es: 'Orden' },
  moment: { en: 'Round {round}, order {step}: {chance}', es: 'Asalto {round}, orden {step}: {chance}' },
  rounds: { en: 'Round', es: 'Asalto' },
  table: { en: 'The table after order {step}', es: 'La mesa tras la orden {step}' },
  choices: {
    en: 'The order that was given, in red, and the better one, in green',
    es: 'La orden que se dio, en rojo, y la mejor, en verde',
  },
  tryBetter: { en: 'Try the better order', es: 'Probar la orden mejor' },
  tryOwn: { en: 'Try another', es: 'Probar otra' },
} satisfies Record<string, Text>;
