import type { Text } from '../../../language/language.ts';

export const FORTIFYING = {
  heading: { en: 'Fortifications', es: 'Fortificaciones' },
  add: { en: 'Add a fortification…', es: 'Añadir una fortificación…' },
  tooMany: {
    en: 'A scenario holds {limit} fortifications at most.',
    es: 'Un escenario admite {limit} fortificaciones como máximo.',
  },
  drawHint: {
    en: '{kind, select, tower {Tap to set a tower down. It snaps to a wall or a corner.} gate {Tap a wall to set a gate in it, or drag along the wall.} bridge {Drag from bank to bank.} other {Drag out each stretch. Its ends snap to other lines and to towers. Choose Select when you are done.}}',
    es: '{kind, select, tower {Toca para poner una torre. Se ajusta a un muro o a una esquina.} gate {Toca un muro para abrirle una puerta, o arrastra a lo largo de él.} bridge {Arrastra de orilla a orilla.} other {Arrastra para trazar cada tramo. Sus extremos se ajustan a otras líneas y a las torres. Elige Seleccionar al terminar.}}',
  },
  name: { en: 'Name', es: 'Nombre' },
  owner: { en: 'Owner', es: 'Dueño' },
  nobody: { en: 'Nobody', es: 'Nadie' },
  hp: { en: 'HP a section', es: 'Pg por tramo' },
  hardness: { en: 'Hardness', es: 'Dureza' },
  damage: { en: 'Damage', es: 'Daño' },
  open: { en: 'It starts open', es: 'Empieza abierta' },
  turnAbout: { en: 'Face the other way', es: 'Mirar al otro lado' },
  ladders: { en: '{player}: troops on foot have ladders', es: '{player}: las tropas a pie llevan escalas' },
  holdFor: { en: 'Rounds to hold the place', es: 'Asaltos que hay que controlar la plaza' },
  place: { en: 'The place to take', es: 'La plaza que hay que tomar' },
} satisfies Record<string, Text>;
