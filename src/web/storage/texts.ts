import type { Text } from '../../language/language.ts';

export const STORAGE = {
  blocked: {
    en: 'This browser does not let Hueste save. You can play on, but download a backup before you close this tab.',
    es: 'Este navegador no deja guardar a Hueste. Puedes seguir jugando, pero descarga una copia antes de cerrar la pestaña.',
  },
  full: {
    en: 'This browser’s storage is full. Your latest changes are only in this tab: free some space, or download a backup.',
    es: 'El almacenamiento del navegador está lleno. Los últimos cambios solo están en esta pestaña: libera espacio o descarga una copia.',
  },
  newer: {
    en: 'A newer version of Hueste saved the data in this browser, so this one leaves it untouched. Reload to update.',
    es: 'Una versión más reciente de Hueste guardó los datos de este navegador, así que esta no los toca. Recarga para actualizar.',
  },
  backup: { en: 'Download a backup', es: 'Descargar una copia' },
} satisfies Record<string, Text>;
