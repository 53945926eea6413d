import type { Text } from '../../language/language.ts';

export const SETTINGS = {
  lead: { en: 'They are remembered in this browser.', es: 'Se recuerdan en este navegador.' },
  display: { en: 'Display', es: 'Presentación' },
  language: { en: 'Language', es: 'Idioma' },
  theme: { en: 'Theme', es: 'Tema' },
  auto: { en: 'Automatic', es: 'Auto' },
  light: { en: 'Light', es: 'Claro' },
  dark: { en: 'Dark', es: 'Oscuro' },
  animation: { en: 'Animation', es: 'Animación' },
  animationHint: {
    en: 'Automatic turns it off if your system asks for reduced motion.',
    es: 'En automático se desactiva si tu sistema pide reducir el movimiento.',
  },
  normal: { en: 'Normal', es: 'Normal' },
  fast: { en: 'Fast', es: 'Rápida' },
  off: { en: 'Off', es: 'Ninguna' },
  lengths: { en: 'Lengths', es: 'Distancias' },
  in: { en: 'Inches', es: 'Pulgadas' },
  cm: { en: 'Centimetres', es: 'Centímetros' },
  data: { en: 'Your battles and armies', es: 'Tus batallas y ejércitos' },
  dataWhy: {
    en: 'They live in this browser alone. A backup is one file with all of them, to keep safe or take elsewhere. Restoring adds to what is here, and never replaces anything with an older copy. The file also holds the keys to your online seats, so keep it to yourself.',
    es: 'Solo existen en este navegador. Una copia de seguridad es un único archivo con todo, para guardarlo o llevarlo a otro sitio. Al restaurarla se añade a lo que hay, y nunca se sustituye nada por una versión más antigua. El archivo lleva también las claves de tus asientos en línea: no lo compartas.',
  },
  restore: { en: 'Restore a backup', es: 'Restaurar una copia' },
  restored: { en: 'Restored: {added}. Already here: {kept}.', es: 'Restaurados: {added}. Ya estaban: {kept}.' },
  leftOut: { en: 'These battles were left out', es: 'Estas batallas se han quedado fuera' },
  notRestored: { en: 'Nothing was restored', es: 'No se ha restaurado nada' },
  install: { en: 'Install Hueste', es: 'Instalar Hueste' },
  offline: { en: 'Offline', es: 'Sin conexión' },
  offlineWhy: {
    en: 'After one visit, everything but online play works without a connection. Your browser’s menu can also install Hueste as an app.',
    es: 'Tras una visita, todo salvo el juego en línea funciona sin conexión. Desde el menú del navegador también puedes instalar Hueste como aplicación.',
  },
  offlineNeedsHttps: {
    en: 'Browsers keep a page for offline use only over HTTPS or from localhost, so at this address Hueste needs its server.',
    es: 'Los navegadores solo guardan una página para usarla sin conexión si llega por HTTPS o desde localhost, así que en esta dirección Hueste necesita su servidor.',
  },
} satisfies Record<string, Text>;
