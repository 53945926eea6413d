import { type Chapter, diagram, house, table, text } from './blocks.ts';

export const TABLE: Chapter = {
  title: { en: 'Setting up', es: 'Preparación' },
  rules: {
    table: [
      text(
        'Everything is measured in inches, and an inch stands for five feet. Battles are usually fought on a 72×48" table. You may use any size between 36×24" and 144×96", so long as its depth does not exceed its width. One narrower than {smallTableWidth}" or shallower than {smallTableDepth}" counts as *small*.',
        'Todo se mide en pulgadas, y una pulgada representa cinco pies. Lo habitual es jugar en una mesa de 72×48". Sirve cualquier tamaño entre 36×24" y 144×96", siempre que el fondo no supere el ancho. Si tiene menos de {smallTableWidth}" de ancho o de {smallTableDepth}" de fondo, es una mesa *pequeña*.',
      ),
    ],
    measure: [
      text(
        'Measure whatever you like, whenever you like. The *gap* between two things runs between their nearest points. A difference of 0.01" or less is no difference, and things that merely touch neither overlap nor cross.',
        'Puedes medir lo que quieras y cuando quieras. La *distancia* entre dos cosas se toma entre sus puntos más cercanos. Una diferencia de 0,01" o menos no cuenta, y dos cosas que solo se tocan ni se solapan ni se cruzan.',
      ),
    ],
    'deployment-zone': [
      text(
        'In a game for two, each player has a long edge. Their units begin entirely inside a strip 12" deep along it (6" on a small table), which stops 12" short of each end. In a free-for-all, the players are spaced evenly around the table.',
        'En una partida de dos, cada jugador tiene un borde largo. Sus unidades empiezan enteras dentro de una franja de 12" de fondo junto a él (6" en una mesa pequeña), que acaba a 12" de cada extremo. En un todos contra todos, los jugadores se reparten a distancias iguales en torno a la mesa.',
      ),
      diagram('zones', 'The two zones of a standard table.', 'Las dos zonas de una mesa estándar.'),
      house(
        'Up to six can play. In a free-for-all the first seat is the middle of the south edge, and the rest follow anticlockwise. Each gets the same rectangle against the edge by its seat: the largest, up to {seatZoneLength}×{seatZoneDepth}" ({smallSeatZoneDepth}" deep on a small table), that leaves {seatZoneGap}" between zones. If that is under 10×6", the table is too small for so many. The members of two teams divide their team’s long-edge zone equally. A scenario can draw other zones, provided that none overlap. Your *home edge* is the edge closest to your zone, or the one that the scenario gives you.',
        'Pueden jugar hasta seis. En un todos contra todos, el primer puesto está en el centro del borde sur y los demás siguen en sentido antihorario. Todos reciben el mismo rectángulo, pegado al borde junto a su puesto: el mayor que deje {seatZoneGap}" entre zonas, hasta {seatZoneLength}×{seatZoneDepth}" ({smallSeatZoneDepth}" de fondo en una mesa pequeña). Si no llega a 10×6", la mesa es pequeña para tantos. Si hay dos equipos, sus miembros se reparten a partes iguales la zona de su borde largo. Un escenario puede dibujar otras zonas, siempre que no se solapen. Tu *borde propio* es el más cercano a tu zona, o el que te asigne el escenario.',
      ),
      diagram('seats', 'Five players, each for themselves.', 'Cinco jugadores, todos contra todos.'),
    ],
    deploy: [
      text(
        'Going round the seats, each player sets down at least one unit and at most {deployAtOnce}, until none is left. If one of yours can no longer be fitted in, take up all that you have placed and begin again.',
        'Por orden de puesto, cada jugador coloca entre una y {deployAtOnce} unidades, hasta que no quede ninguna. Si alguna de las tuyas ya no cabe, recoge todas las que hayas colocado y vuelve a empezar.',
      ),
    ],
    reinforcements: [
      text(
        'A scenario can hold a unit back until a given round, and name the edge that it comes by. Before initiative in that round, set it down touching that edge, on a [clear space](clear-space). If the edge has no room, it waits for the next round. While it waits, it adds to your [strength](victory) and keeps you in the battle.',
        'Un escenario puede retener una unidad hasta cierto asalto e indicar por qué borde entra. Antes de la iniciativa de ese asalto, colócala tocando ese borde, en un [espacio libre](clear-space). Si no hay sitio, espera al asalto siguiente. Mientras espera, suma a tu [fuerza](victory) y te mantiene en la batalla.',
      ),
    ],
    terrain: [
      text(
        'A piece of terrain can have any outline that does not cross itself. A unit is *in* or *on* a piece if the centre of its space is inside it.',
        'Un elemento de terreno puede tener cualquier contorno que no se cruce consigo mismo. Una unidad está *en* un elemento si el centro de su espacio queda dentro.',
      ),
      table(
        ['Terrain|Moving|Seeing|Fighting', 'Terreno|Movimiento|Visión|Combate'],
        [
          'Hill|free|blocked, except to or from a unit on it|higher ground',
          'Colina|libre|la bloquea, salvo desde o hacia una unidad que esté en ella|terreno elevado',
        ],
        [
          'Woods|difficult|blocked by more than {woodsSight}" in all|cover for a unit inside',
          'Bosque|difícil|la bloquean más de {woodsSight}" en total|cobertura para quien esté dentro',
        ],
        ['Rough ground|difficult|free|', 'Terreno abrupto|difícil|libre|'],
        ['Wall|difficult|free|cover for a unit behind', 'Muro|difícil|libre|cobertura para quien esté detrás'],
        ['Water|impassable|free|', 'Agua|infranqueable|libre|'],
        ['Building|impassable|blocked|', 'Edificio|infranqueable|la bloquea|'],
      ),
    ],
  },
};
