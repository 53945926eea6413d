import type { Victory } from '../../rules/scenario.ts';
import type { Text } from '../language.ts';

export const HOME = {
  tagline: { en: 'Mass battles of fantasy miniatures', es: 'Batallas de miniaturas de fantasía' },
  lead: {
    en: 'Ranks, flanks and routs on an open table, with the rules kept for you and the odds in plain sight. Free, with no account.',
    es: 'Filas, flancos y desbandadas en una mesa sin casillas, con las reglas a cargo del programa y las probabilidades a la vista. Gratis y sin cuenta.',
  },
  fight: { en: 'Fight a battle now', es: 'Librar una batalla ya' },
  fightWhat: {
    en: 'Your spearmen against the computer’s orcs and ogres.',
    es: 'Tus lanceros contra los orcos y ogros del ordenador.',
  },
  setUp: { en: 'Choose a battle', es: 'Elegir batalla' },
  learn: { en: 'Learn in five minutes', es: 'Aprende en cinco minutos' },
  picture: { en: 'Two armies drawn up on the table', es: 'Dos ejércitos desplegados en la mesa' },
  battles: { en: 'Your battles', es: 'Tus batallas' },
  noBattles: {
    en: 'Battles that you start are saved here, order by order.',
    es: 'Las batallas que empieces se guardan aquí, orden a orden.',
  },
  deploying: { en: 'Deploying', es: 'Desplegando' },
  round: { en: 'Round {round}', es: 'Asalto {round}' },
  showAll: { en: 'Show all {count}', es: 'Ver las {count}' },
  replayOf: { en: 'Replay {name}', es: 'Ver la repetición de {name}' },
  deleteIt: { en: 'Delete {name}', es: 'Borrar {name}' },
  deleteAsk: { en: 'Delete this battle?', es: '¿Borrar esta batalla?' },
  deleteWhy: {
    en: '“{name}” and its record will be gone from this browser.',
    es: '«{name}» y su registro desaparecerán de este navegador.',
  },
  delete: { en: 'Delete', es: 'Borrar' },
  wargamer: { en: 'A game tonight', es: 'Una partida esta noche' },
  wargamerWhat: {
    en: 'Two to six seats: the computer, friends at this screen, or friends far away.',
    es: 'De dos a seis asientos: el ordenador, amigos en esta pantalla o amigos a distancia.',
  },
  online: { en: 'Play online', es: 'Jugar en línea' },
  build: { en: 'Build an army', es: 'Crear un ejército' },
  gameMaster: { en: 'For your campaign', es: 'Para tu campaña' },
  gameMasterWhat: {
    en: 'Paste two armies of stat blocks, settle the battle, and get its chronicle.',
    es: 'Pega dos ejércitos con sus bloques de estadísticas, resuelve la batalla y llévate la crónica.',
  },
  campaign: { en: 'Campaign battle', es: 'Batalla de campaña' },
  realTable: { en: 'At a real table', es: 'En una mesa de verdad' },
  realTableWhat: {
    en: 'Keep your miniatures and dice, and leave the arithmetic to the referee.',
    es: 'Sigue con tus miniaturas y tus dados, y deja las cuentas al árbitro.',
  },
  referee: { en: 'Referee a game', es: 'Arbitrar una partida' },
  print: { en: 'Print trays and counters', es: 'Imprimir bandejas y fichas' },
  programmer: { en: 'Under the bonnet', es: 'Bajo el capó' },
  programmerWhat: {
    en: 'Fight a thousand battles to test an idea. The same engine is a command line and a library.',
    es: 'Libra mil batallas para probar una idea. El mismo motor es una línea de órdenes y una biblioteca.',
  },
  simulate: { en: 'Simulate battles', es: 'Simular batallas' },
} satisfies Record<string, Text>;

export const SET_UP = {
  title: { en: 'New battle', es: 'Nueva batalla' },
  scenario: { en: 'Scenario', es: 'Escenario' },
  openField: { en: 'Open field', es: 'Campo abierto' },
  openFieldWhat: {
    en: 'Any armies, two to six seats, alone or in teams, on terrain made for the occasion.',
    es: 'Los ejércitos que quieras, de dos a seis asientos, por libre o por equipos, en un terreno creado para la ocasión.',
  },
  anySeats: { en: '2 to 6 seats · any armies', es: 'De 2 a 6 asientos · cualquier ejército' },
  facts: { en: '{seats} seats · {figures} figures', es: '{seats} asientos · {figures} miniaturas' },
  yours: { en: 'Yours', es: 'Tuyo' },
  needsMending: { en: 'Needs mending', es: 'Hay que corregirlo' },
  openFile: { en: 'Open a scenario file', es: 'Abrir un escenario' },
  preview: { en: 'The table for {name}', es: 'La mesa de {name}' },
  table: { en: 'Table', es: 'Mesa' },
  victory: { en: 'Victory', es: 'Victoria' },
  newTerrain: { en: 'Other terrain', es: 'Otro terreno' },
  seats: { en: 'Seats', es: 'Asientos' },
  seat: { en: 'Seat {number}', es: 'Asiento {number}' },
  army: { en: 'Army', es: 'Ejército' },
  ownArmy: { en: '{name} (the scenario’s)', es: '{name} (del escenario)' },
  yourArmies: { en: 'Your armies', es: 'Tus ejércitos' },
  readyArmies: { en: 'Ready armies of {points} points', es: 'Ejércitos listos de {points} puntos' },
  driver: { en: 'Played by', es: 'Lo lleva' },
  team: { en: 'Team', es: 'Equipo' },
  noTeam: { en: 'Alone', es: 'Por libre' },
  teamNamed: { en: 'Team {name}', es: 'Equipo {name}' },
  size: {
    en: '{units, plural, one {# unit} other {# units}} · {points, number} points',
    es: '{units, plural, one {# unidad} other {# unidades}} · {points, number} puntos',
  },
  addSeat: { en: 'Add a seat', es: 'Añadir un asiento' },
  addSeatHint: {
    en: 'More seats, and teams, are played on an open field.',
    es: 'Con más asientos, o por equipos, se juega en campo abierto.',
  },
  removeSeat: { en: 'Remove seat {number}', es: 'Quitar el asiento {number}' },
  overBudget: {
    en: '{name} costs {points, number} points, and this scenario allows {budget, number}.',
    es: '{name} cuesta {points, number} puntos, y este escenario permite {budget, number}.',
  },
  uneven: {
    en: 'The sides are uneven: {most, number} points against {least, number}.',
    es: 'Los bandos están desequilibrados: {most, number} puntos contra {least, number}.',
  },
  cannotStart: { en: 'This battle cannot start yet', es: 'Esta batalla aún no puede empezar' },
  deployed: { en: 'Deploy the armies for me', es: 'Desplegar los ejércitos por mí' },
  start: { en: 'Start the battle', es: 'Empezar la batalla' },
} satisfies Record<string, Text>;

/** Each victory condition in a line. */
export const AIMS: Record<Victory['kind'], Text> = {
  break: {
    en: 'A side that ends a round at {share} of its strength or less is beaten. At most {rounds} rounds.',
    es: 'El bando que acaba un asalto con el {share} de su fuerza o menos pierde. Como mucho, {rounds} asaltos.',
  },
  annihilation: {
    en: 'The last side on the table wins. At most {rounds} rounds.',
    es: 'Gana el último bando que quede en la mesa. Como mucho, {rounds} asaltos.',
  },
  objectives: {
    en: 'Hold the markers to score each round; the first to {target} wins. At most {rounds} rounds.',
    es: 'Controla los marcadores para puntuar cada asalto; gana quien llegue antes a {target}. Como mucho, {rounds} asaltos.',
  },
  slay: {
    en: 'A side is beaten when its general falls or flees. At most {rounds} rounds.',
    es: 'Un bando pierde si su general cae o huye. Como mucho, {rounds} asaltos.',
  },
  hold: {
    en: 'The defender wins by lasting {rounds} rounds unbroken.',
    es: 'El defensor gana si aguanta {rounds} asaltos sin quebrarse.',
  },
};
