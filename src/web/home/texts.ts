import type { Text } from '../../language/language.ts';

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
  learn: { en: 'Learn in ten minutes', es: 'Aprende en diez minutos' },
  picture: { en: 'Two armies drawn up on the table', es: 'Dos ejércitos desplegados en la mesa' },
  battles: { en: 'Your battles', es: 'Tus batallas' },
  noBattles: {
    en: 'Battles that you start are saved here, order by order.',
    es: 'Las batallas que empieces se guardan aquí, orden a orden.',
  },
  onlineGame: { en: 'Online', es: 'En línea' },
  onlineUnknown: {
    en: 'The server cannot be reached, so your online games are not listed.',
    es: 'No hay conexión con el servidor, así que no aparecen tus partidas en línea.',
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
    en: 'Say who fights, settle the battle or the siege, and carry the survivors on to the next.',
    es: 'Di quién lucha, resuelve la batalla o el asedio y sigue la guerra con los supervivientes.',
  },
  campaign: { en: 'Battles and campaigns', es: 'Batallas y campañas' },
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
