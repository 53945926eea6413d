import type { Text } from '../../language/language.ts';

/** Groups, lines and standing orders. */
export const PLANS = {
  several: { en: 'Select several', es: 'Elegir varias' },
  selectAll: { en: 'Select all', es: 'Elegir todas' },
  boxing: {
    en: 'Draw a box around your units, or pick them one by one.',
    es: 'Traza un recuadro alrededor de tus unidades, o elígelas una a una.',
  },
  emptyBox: {
    en: 'No unit of yours is in the box. To pan, drag with the right button.',
    es: 'No hay unidades tuyas en el recuadro. Para desplazarte, arrastra con el botón derecho.',
  },
  group: {
    en: '{count, plural, one {# unit} other {# units}}',
    es: '{count, plural, one {# unidad} other {# unidades}}',
  },
  dragLine: {
    en: 'Drag any of them to move them as a line, or a handle to wheel it.',
    es: 'Arrastra cualquiera para moverlas en línea, o un tirador para hacerla girar.',
  },
  noMovers: {
    en: 'None of them is free to move this round. They can still be given a standing order.',
    es: 'Ninguna puede ya moverse libremente en este asalto. Aún puedes darles una orden permanente.',
  },
  lineSummary: {
    en: '{count, plural, one {# unit moves} other {# units move}} {inches}{turn, plural, =0 {} other {, turning #°}}, at the pace of the slowest.',
    es: '{count, plural, one {# unidad se mueve} other {# unidades se mueven}} {inches}{turn, plural, =0 {} other {, girando #°}}, al paso de la más lenta.',
  },
  lineWheels: { en: 'The line wheels {turn}°.', es: 'La línea gira {turn}°.' },
  working: {
    en: 'Your orders are being carried out. Cancel stops them.',
    es: 'Se están cumpliendo tus órdenes. Cancelar las detiene.',
  },
  carryOut: { en: 'Carry out', es: 'Cumplir' },
  carryOutWhat: {
    en: 'Carry out the standing orders, until you are needed',
    es: 'Cumplir las órdenes permanentes, hasta que hagas falta',
  },
  ready: { en: 'Ready', es: 'Listo' },
  laidOut: {
    en: 'All are placed. Drag any of them again, or press Ready.',
    es: 'Están todas colocadas. Vuelve a arrastrar la que quieras, o pulsa Listo.',
  },
  standingOrder: { en: 'Standing order', es: 'Orden permanente' },
  mixed: { en: 'They have different ones.', es: 'Tienen órdenes distintas.' },
  none: { en: 'None', es: 'Ninguna' },
  thenTo: { en: 'Then to…', es: 'Y luego a…' },
  until: { en: 'Until round', es: 'Hasta el asalto' },
  given: {
    en: 'Standing order given. Press Carry out to begin.',
    es: 'Orden permanente dada. Pulsa Cumplir para empezar.',
  },
  stuck: { en: 'No way forward for {names}.', es: 'No hay paso para {names}.' },
  idle: { en: 'Awaiting your orders: {names}.', es: 'Esperan tus órdenes: {names}.' },
  leaveStanding: {
    en: 'Decide, or press Carry out to go on regardless.',
    es: 'Decide, o pulsa Cumplir para seguir igualmente.',
  },
  andMore: { en: '{name} and {more} more', es: '{name} y {more} más' },
  routed: {
    en: '{unit}: routed. Decide, or press Carry out again.',
    es: '{unit}: en desbandada. Decide, o vuelve a pulsar Cumplir.',
  },
  flanked: {
    en: '{unit}: caught in the flank or rear by {enemy}. Decide, or press Carry out again.',
    es: '{unit}: combate de flanco o de espaldas contra {enemy}. Decide, o vuelve a pulsar Cumplir.',
  },
  threatened: {
    en: '{unit}: {enemy} could charge its flank or rear. Decide, or press Carry out again.',
    es: '{unit}: flanco o retaguardia a tiro de carga de {enemy}. Decide, o vuelve a pulsar Cumplir.',
  },
  charge: {
    en: '{unit}: a charge on {enemy} is on offer. Take it, or press Carry out again.',
    es: '{unit}: puedes cargar contra {enemy}. Carga, o vuelve a pulsar Cumplir.',
  },
} satisfies Record<string, Text>;

/** What to point at, for the standing orders that need it. */
export const POINTING = {
  go: { en: 'Point at where to go.', es: 'Señala adónde ir.' },
  attack: { en: 'Point at the enemy to attack.', es: 'Señala al enemigo que hay que atacar.' },
  guard: { en: 'Point at the friend or the place to guard.', es: 'Señala al amigo o el lugar que hay que proteger.' },
} satisfies Record<string, Text>;
