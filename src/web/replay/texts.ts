import type { Text } from '../../language/language.ts';

export const REPLAY = {
  controls: { en: 'Replay controls', es: 'Controles de la repetición' },
  first: { en: 'To the start', es: 'Al principio' },
  previous: { en: 'One order back', es: 'Una orden atrás' },
  next: { en: 'One order on', es: 'Una orden adelante' },
  last: { en: 'To the end', es: 'Al final' },
  play: { en: 'Play', es: 'Reproducir' },
  pause: { en: 'Pause', es: 'Pausa' },
  place: { en: 'Order {step} of {steps}', es: 'Orden {step} de {steps}' },
  slider: { en: 'Place in the battle', es: 'Momento de la batalla' },
  playOn: { en: 'Play on from here', es: 'Jugar desde aquí' },
} satisfies Record<string, Text>;
