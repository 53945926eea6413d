import type { Text } from '../../language/language.ts';

/** The frame around every page, and the shared controls. */
export const SHELL = {
  skip: { en: 'Skip to the content', es: 'Saltar al contenido' },
  navigation: { en: 'Main', es: 'Principal' },
  menu: { en: 'Menu', es: 'Menú' },
  play: { en: 'Play', es: 'Jugar' },
  online: { en: 'Online', es: 'En línea' },
  armies: { en: 'Armies', es: 'Ejércitos' },
  campaign: { en: 'Game master', es: 'Director' },
  referee: { en: 'Referee', es: 'Árbitro' },
  simulate: { en: 'Simulate', es: 'Simular' },
  rules: { en: 'Rules', es: 'Reglas' },
  more: { en: 'More', es: 'Más' },
  tutorial: { en: 'Tutorial', es: 'Tutorial' },
  tray: { en: 'The tray', es: 'La bandeja' },
  editor: { en: 'Scenario editor', es: 'Editor de escenarios' },
  import: { en: 'Import creatures', es: 'Importar criaturas' },
  print: { en: 'Print', es: 'Imprimir' },
  settings: { en: 'Settings', es: 'Ajustes' },
  credits: { en: 'Credits', es: 'Créditos' },
  otherLanguage: { en: 'Español', es: 'English' },
  loading: { en: 'Loading…', es: 'Cargando…' },
  close: { en: 'Close', es: 'Cerrar' },
  cancel: { en: 'Cancel', es: 'Cancelar' },
  confirm: { en: 'Yes', es: 'Sí' },
  reload: { en: 'Reload', es: 'Recargar' },
  home: { en: 'Back to the front page', es: 'Volver a la portada' },
  notFound: { en: 'Off the table', es: 'Fuera de la mesa' },
  notFoundWhy: { en: 'There is no page at this address.', es: 'No hay ninguna página en esta dirección.' },
  crashed: { en: 'Something went wrong', es: 'Algo ha fallado' },
  crashedWhy: {
    en: 'This page could not be shown. What you have saved is untouched, and reloading usually mends it.',
    es: 'No se ha podido mostrar esta página. Lo que has guardado sigue intacto, y recargar suele arreglarlo.',
  },
  openFile: { en: 'Choose a file', es: 'Elegir un archivo' },
  dropFile: { en: 'or drop it here', es: 'o suéltalo aquí' },
  fileTooLarge: {
    en: '“{name}” is too large: the most that can be opened is {limit} MB.',
    es: '«{name}» es demasiado grande: como mucho se pueden abrir {limit} MB.',
  },
  fileUnreadable: { en: '“{name}” could not be read.', es: 'No se ha podido leer «{name}».' },
  seeRule: { en: 'See the rule', es: 'Ver la regla' },
  moreProblems: { en: '…and {count} more.', es: '…y {count} más.' },
  range: { en: 'From {min} to {max}.', es: 'De {min} a {max}.' },
  updateReady: { en: 'A new version of Hueste is ready.', es: 'Hay una versión nueva de Hueste.' },
} satisfies Record<string, Text>;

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
