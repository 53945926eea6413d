import type { Text } from '../../language/language.ts';

export const INTENT_FIELDS = {
  intent: { en: 'Standing order', es: 'Orden permanente' },
  hint: { en: 'The computer obeys it when it runs this unit.', es: 'El ordenador la cumple cuando lleva esta unidad.' },
  defends: { en: 'Keeps its ground, and lets the enemy come', es: 'Mantiene el terreno y deja venir al enemigo' },
  none: { en: 'None', es: 'Ninguna' },
  until: { en: 'Until round', es: 'Hasta el asalto' },
  next: { en: 'Then', es: 'Después' },
  target: { en: 'Whom', es: 'A quién' },
  ground: { en: 'A place', es: 'Un lugar' },
  east: { en: 'Inches from the west edge', es: 'Pulgadas desde el borde oeste' },
  north: { en: 'Inches from the south edge', es: 'Pulgadas desde el borde sur' },
  add: { en: 'Go on to another point', es: 'Seguir hasta otro punto' },
  remove: { en: 'Drop the last point', es: 'Quitar el último punto' },
} satisfies Record<string, Text>;
