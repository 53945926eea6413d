import type { Text } from '../language/language.ts';

export const REVIEW_COMMAND = {
  about: {
    en: 'show a player’s chance of victory through a battle, and their three costliest orders',
    es: 'muestra la probabilidad de victoria de un jugador a lo largo de una batalla y sus tres órdenes más caras',
  },
  player: {
    en: 'whose orders to review; the first seat by default',
    es: 'de quién son las órdenes que se analizan; por defecto, del primer jugador',
  },
  noSuchPlayer: {
    en: 'This battle has no player “{player}”. Its players are {known}.',
    es: 'En esta batalla no hay ningún jugador «{player}». Sus jugadores son {known}.',
  },
  round: { en: 'Round {round}', es: 'Asalto {round}' },
} satisfies Record<string, Text>;
