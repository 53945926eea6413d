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
  persistent: {
    en: 'This browser has promised to keep your battles and armies until you clear its data.',
    es: 'Este navegador se ha comprometido a conservar tus batallas y ejércitos hasta que borres sus datos.',
  },
  mayClear: {
    en: 'This browser may clear your battles, armies and online seats if it needs space or you stay away.',
    es: 'Este navegador puede borrar tus batallas, ejércitos y asientos en línea si necesita espacio o tardas en volver.',
  },
  lastBackup: { en: 'Last backup: {when}.', es: 'Última copia: {when}.' },
  noBackup: { en: 'You have made no backup yet.', es: 'Aún no has hecho ninguna copia.' },
  backup: { en: 'Download a backup', es: 'Descargar una copia' },
} satisfies Record<string, Text>;
