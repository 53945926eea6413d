import type { Text } from '../../language/language.ts';

/** The list of games, and making and joining one. */
export const ONLINE = {
  title: { en: 'Play online', es: 'Jugar en línea' },
  lead: {
    en: 'Send a friend a link, and they are at the table. No account is needed. Play in one sitting, or a move a day.',
    es: 'Envía un enlace y tu rival ya está en la mesa, sin crear ninguna cuenta. Jugad de una sentada o a jugada por día.',
  },
  newGame: { en: 'New online game', es: 'Nueva partida en línea' },
  myGames: { en: 'My games', es: 'Mis partidas' },
  noGames: {
    en: 'You have no online games in this browser. Start one, or open an invitation.',
    es: 'No tienes partidas en línea en este navegador. Crea una o abre una invitación.',
  },
  yourTurn: { en: 'Your turn', es: 'Te toca' },
  yourTurnIn: { en: 'Your turn in {name}', es: 'Te toca en {name}' },
  turnOf: { en: '{name} to play', es: 'Le toca a {name}' },
  waiting: { en: 'Waiting for players', es: 'Esperando jugadores' },
  rematchOffered: { en: 'Rematch offered', es: 'Revancha propuesta' },
  rematchElsewhere: { en: 'Rematch accepted: open it', es: 'Revancha aceptada: ábrela' },
  botHasSeat: { en: 'The computer has your seat', es: 'El ordenador ocupa tu asiento' },
  gone: { en: 'Not on this server', es: 'No está en este servidor' },
  unknownGame: { en: 'A game', es: 'Una partida' },
  forget: { en: 'Remove {name} from this browser', es: 'Quitar {name} de este navegador' },
  forgetAsk: { en: 'Remove this game from the list?', es: '¿Quitar esta partida de la lista?' },
  forgetWhy: {
    en: 'The game stays on the server, but this browser forgets your seat and any invitations. Without a seat link you cannot return.',
    es: 'La partida sigue en el servidor, pero este navegador olvida tu asiento y las invitaciones. Sin un enlace de asiento no podrás volver.',
  },
  remove: { en: 'Remove', es: 'Quitar' },

  staticHost: { en: 'This site has no game server', es: 'Este sitio no tiene servidor de partidas' },
  staticWhy: {
    en: 'An online game needs a Hueste server to referee it and roll the dice, and this site serves only the page. Everything else works here. To play online, open a link from a friend who has a server, or start your own:',
    es: 'Una partida en línea necesita un servidor de Hueste que arbitre y tire los dados, y este sitio solo sirve la página. Todo lo demás funciona aquí. Para jugar en línea, abre el enlace de alguien que tenga servidor o arranca el tuyo:',
  },
  playHere: { en: 'Play at this screen', es: 'Jugar en esta pantalla' },
  unreachable: { en: 'The server cannot be reached', es: 'No se llega al servidor' },
  unreachableWhy: {
    en: 'Your games are kept on it. This page tries again by itself.',
    es: 'Tus partidas siguen guardadas en él. Esta página lo reintenta sola.',
  },
  noSocket: { en: 'The live connection does not open', es: 'La conexión en directo no se abre' },
  noSocketWhy: {
    en: 'This page keeps trying. If it lasts, your network or a proxy in front of the server is not passing WebSockets: try another network, or tell whoever runs the server.',
    es: 'Esta página sigue intentándolo. Si no se arregla, tu red o un proxy delante del servidor no deja pasar WebSockets: prueba con otra red o avisa a quien lleva el servidor.',
  },
  outdated: { en: 'This page is out of date', es: 'Esta página está desactualizada' },
  cannotOpen: { en: 'This game cannot be opened', es: 'No se puede abrir esta partida' },
  cannotJoin: { en: 'You cannot join with this link', es: 'No puedes unirte con este enlace' },
  noSeatHere: { en: 'This browser does not hold that seat', es: 'Este navegador no tiene ese asiento' },
  noSeatWhy: {
    en: 'To join, ask for an invitation link. If the seat is yours, open the game where you joined it, and choose “Play on another device”.',
    es: 'Para unirte, pide un enlace de invitación. Si el asiento es tuyo, abre la partida donde te uniste y elige «Jugar en otro dispositivo».',
  },
  backToSeat: { en: 'Go to my seat', es: 'Ir a mi asiento' },
  watchInstead: { en: 'Watch the game', es: 'Ver la partida' },

  me: { en: 'Me', es: 'Yo' },
  friend: { en: 'A friend, by invitation', es: 'Alguien invitado' },
  oneSeat: {
    en: 'Take one seat at most. Each of the others gets a link.',
    es: 'Ocupa como mucho un asiento. Cada uno de los demás tendrá su enlace.',
  },
  name: { en: 'Your name', es: 'Tu nombre' },
  nameHint: { en: 'Players and watchers see it.', es: 'Lo verán jugadores y espectadores.' },
  needName: { en: 'Type a name for the others to see.', es: 'Escribe un nombre para que te vean los demás.' },
  patience: { en: 'Wait for an absent player', es: 'Esperar a quien no está' },
  patienceHint: {
    en: 'After that, the others may let the computer stand in.',
    es: 'Después, los demás pueden hacer que lo sustituya el ordenador.',
  },
  ownArmies: { en: 'Friends may bring their own armies', es: 'Los invitados pueden traer su ejército' },
  ownArmiesHint: { en: 'Up to {budget, number} points each.', es: 'Hasta {budget, number} puntos cada uno.' },
  inventions: { en: 'Allow invented creatures', es: 'Admitir criaturas inventadas' },
  inventionsHint: {
    en: 'They are priced by formula, but a strange enough one has no fair price.',
    es: 'Se tasan con la fórmula, pero una lo bastante rara no tiene precio justo.',
  },
  builtInOnly: { en: 'Only built-in creatures are admitted.', es: 'Solo se admiten criaturas incluidas.' },
  create: { en: 'Create the game', es: 'Crear la partida' },

  invited: { en: 'You are invited: {name}', es: 'Tienes una invitación: {name}' },
  rematch: { en: 'Rematch: {name}', es: 'Revancha: {name}' },
  atTable: { en: 'Already at the table: {names}.', es: 'Ya en la mesa: {names}.' },
  youPlay: {
    en: 'Your side: {name}. If you keep the game waiting for {time}, the computer may stand in until you return.',
    es: 'Tu bando: {name}. Si haces esperar la partida {time}, el ordenador puede sustituirte hasta que vuelvas.',
  },
  underWay: {
    en: 'The battle has begun, and the computer is keeping your seat warm.',
    es: 'La batalla ya ha empezado, y el ordenador te guarda el sitio.',
  },
  yourOwnLink: {
    en: 'You are already in this game. This link works once: if you use it, your friend cannot.',
    es: 'Ya estás en esta partida. Este enlace sirve una sola vez: si lo usas tú, tu rival no podrá.',
  },
  backToGame: { en: 'Back to the game', es: 'Volver a la partida' },
  join: { en: 'Take my seat', es: 'Ocupar mi asiento' },
  armyHint: {
    en: 'Up to {budget, number} points{ready, plural, =0 {, which no ready army fits} other {}}. Nobody sees it until the battle starts.',
    es: 'Hasta {budget, number} puntos{ready, plural, =0 {; ningún ejército listo es tan pequeño} other {}}. Nadie lo ve hasta que empieza la batalla.',
  },
  armyPoints: { en: '{name} · {points, number} points', es: '{name} · {points, number} puntos' },
  lastArmy: { en: 'The army that you brought last time', es: 'El ejército que trajiste la última vez' },
  noArmy: { en: 'Choose an army', es: 'Elige un ejército' },
  readyArmies: { en: 'Ready armies', es: 'Ejércitos listos' },
  openArmy: { en: 'Open an army file', es: 'Abrir un ejército' },
  buildArmy: { en: 'Change a copy in a new tab', es: 'Modificar una copia en otra pestaña' },
} satisfies Record<string, Text>;

/** At the table. */
export const SITTING = {
  connecting: { en: 'Connecting…', es: 'Conectando…' },
  reconnecting: { en: 'Connection lost. Reconnecting…', es: 'Sin conexión. Reconectando…' },
  holding: {
    en: 'Connection lost. Your order will be sent when it is back, or when you next open this game.',
    es: 'Sin conexión. Tu orden se enviará en cuanto vuelva, o cuando abras otra vez esta partida.',
  },
  unsent: { en: '(waiting to be sent)', es: '(pendiente de envío)' },
  turnedDown: {
    en: 'What you gave while offline was not accepted. {why}',
    es: 'Lo que enviaste sin conexión no se ha aceptado. {why}',
  },
  lobbyLead: {
    en: 'The battle starts when every seat is taken. You may close this page and come back from My games.',
    es: 'La batalla empieza cuando se ocupen todos los asientos. Puedes cerrar esta página y volver desde Mis partidas.',
  },
  rematchLead: {
    en: 'The rematch starts when everyone has accepted it. They need no link: it is offered to them in My games.',
    es: 'La revancha empieza cuando todos la acepten. No necesitan enlace: la verán en Mis partidas.',
  },
  players: { en: 'Players', es: 'Jugadores' },
  tab: { en: '{unread, plural, =0 {Chat} other {Chat (#)}}', es: '{unread, plural, =0 {Chat} other {Chat (#)}}' },
  you: { en: '{name} (you)', es: '{name} (tú)' },
  open: { en: 'Not here yet', es: 'Aún no ha llegado' },
  present: { en: 'Online', es: 'En línea' },
  away: { en: 'Away', es: 'Ausente' },
  isAway: { en: '{name} is away.', es: '{name} no está en la mesa.' },
  allies: { en: 'Allies: {names}', es: 'Aliados: {names}' },
  ownArmy: { en: 'Own army', es: 'Ejército propio' },
  watchers: {
    en: '{count, plural, =0 {Nobody is watching} one {# person is watching} other {# people are watching}}',
    es: '{count, plural, =0 {Nadie está mirando} one {# persona está mirando} other {# personas están mirando}}',
  },
  invitation: { en: 'Invitation: {name}', es: 'Invitación: {name}' },
  invitationHint: { en: 'Send it to one person. It works once.', es: 'Envíasela a una sola persona. Sirve una vez.' },
  onlyHere: {
    en: 'These links open only on this computer. To let your network in, start the server with:',
    es: 'Estos enlaces solo se abren en este equipo. Para abrirlos a tu red, arranca el servidor con:',
  },
  watchLink: { en: 'Link to watch', es: 'Enlace para mirar' },
  watchHint: {
    en: 'Anyone who has it sees the battle and the chat.',
    es: 'Quien lo tenga verá la batalla y el chat.',
  },
  share: { en: 'Links', es: 'Enlaces' },
  seatLink: { en: 'My seat, for another device', es: 'Mi asiento, para otro dispositivo' },
  seatHint: {
    en: 'Keep it to yourself: whoever opens it plays as you.',
    es: 'No lo compartas: quien lo abra jugará en tu lugar.',
  },
  showSeatLink: { en: 'Play on another device', es: 'Jugar en otro dispositivo' },
  copy: { en: 'Copy', es: 'Copiar' },
  copied: { en: 'Link copied.', es: 'Enlace copiado.' },
  copyByHand: { en: 'The link is selected: copy it.', es: 'El enlace está seleccionado: cópialo.' },
  giveToBot: { en: 'Let the computer play this seat', es: 'Que el ordenador juegue este asiento' },
  giveMine: { en: 'Let the computer play for me', es: 'Que el ordenador juegue por mí' },
  giveLater: {
    en: 'The computer may stand in {when}.',
    es: 'El ordenador podrá sustituirle {when}.',
  },
  takeBackSeat: { en: 'Take my seat back', es: 'Recuperar mi asiento' },
  botForYou: { en: 'The computer is playing for you.', es: 'El ordenador está jugando por ti.' },
  notifyMe: { en: 'Notify me of my turn', es: 'Avisarme cuando me toque' },
  notifyRefused: {
    en: 'The browser does not allow notifications here. The tab’s title still shows your turn.',
    es: 'El navegador no permite avisos aquí. El título de la pestaña sigue indicando tu turno.',
  },
  point: { en: 'Point at a spot', es: 'Señalar un punto' },
  pointing: { en: 'Tap the spot that you want everyone to see.', es: 'Toca el punto que quieres que todos vean.' },
  chat: { en: 'Chat', es: 'Chat' },
  message: { en: 'Message', es: 'Mensaje' },
  send: { en: 'Send', es: 'Enviar' },
  said: { en: '{name}: {text}', es: '{name}: {text}' },
  youWatch: { en: 'You are watching this game.', es: 'Estás mirando esta partida.' },
  watchersRead: { en: 'Only players can write.', es: 'Solo escriben los jugadores.' },
  joined: { en: '{name} takes a seat.', es: '{name} ocupa su asiento.' },
  botTakes: { en: 'The computer plays for {name}.', es: 'El ordenador juega por {name}.' },
  returns: { en: '{name} is back in command.', es: '{name} retoma el mando.' },
  tookBack: { en: '{name} takes an order back.', es: '{name} retira una orden.' },
  offersRematch: { en: '{name} offers a rematch.', es: '{name} propone la revancha.' },
  acceptRematch: { en: 'Accept the rematch', es: 'Aceptar la revancha' },
  watchRematch: { en: 'Watch the rematch', es: 'Ver la revancha' },

  dice: { en: 'The dice', es: 'Los dados' },
  sealed: {
    en: 'The dice come from a secret of the server’s, mixed with a random number from each player. This is the secret’s hash; the secret is shown at the end, and every roll is checked.',
    es: 'Los dados salen de un secreto del servidor mezclado con un número al azar de cada jugador. Este es el hash del secreto; al final se revela y se comprueban todas las tiradas.',
  },
  witnessed: {
    en: 'The dice were fair: {count, plural, =0 {none was rolled, and the secret matches} other {all # rolls follow from}} the hash that you were given before you sent your own random number.',
    es: 'Los dados fueron limpios: {count, plural, =0 {no se tiró ninguno, y el secreto coincide con el} other {las # tiradas se deducen del}} hash que recibiste antes de enviar tu propio número al azar.',
  },
  consistent: {
    en: 'The dice check out: {count, plural, =0 {none was rolled, and the secret matches} other {all # rolls follow from}} the hash published at the start.',
    es: 'Los dados cuadran: {count, plural, =0 {no se tiró ninguno, y el secreto coincide con el} other {las # tiradas se deducen del}} hash publicado al principio.',
  },
  false: {
    en: 'The proof fails: this battle does not follow from the hash given at the start. Export the record, and do not trust this server.',
    es: 'La prueba falla: esta batalla no se deduce del hash dado al principio. Exporta el registro y no te fíes de este servidor.',
  },
  showProof: { en: 'Show the proof', es: 'Ver la prueba' },
  commitment: { en: 'Hash given at the start (SHA-256)', es: 'Hash dado al principio (SHA-256)' },
  secret: { en: 'The server’s secret', es: 'Secreto del servidor' },
  nonce: { en: 'Random number from {name}', es: 'Número al azar de {name}' },
  checkYourself: {
    en: 'To check it without this page, export the record and run:',
    es: 'Para comprobarlo sin esta página, exporta el registro y ejecuta:',
  },
} satisfies Record<string, Text>;

/** By the protocol's error codes. */
export const DENIALS = {
  malformed: {
    en: 'The link is incomplete, or the server did not understand the request.',
    es: 'El enlace está incompleto o el servidor no ha entendido la petición.',
  },
  'bad-token': {
    en: 'This seat link does not belong to the game. Was it copied whole?',
    es: 'Este enlace de asiento no es de esta partida. ¿Se copió entero?',
  },
  'bad-invitation': {
    en: 'This invitation does not belong to the game. Was it copied whole?',
    es: 'Esta invitación no es de esta partida. ¿Se copió entera?',
  },
  'bad-origin': { en: 'The server does not accept this page.', es: 'El servidor no acepta esta página.' },
  watching: { en: 'Only players can do that.', es: 'Eso solo pueden hacerlo los jugadores.' },
  'newer-game': {
    en: 'A newer version of Hueste began this game, so this server leaves it untouched. Ask its host to update.',
    es: 'Esta partida se empezó con una versión más reciente de Hueste, así que este servidor no la toca. Pide a quien lo aloja que lo actualice.',
  },
  'no-such-game': {
    en: 'This server has no such game. Was the link copied whole?',
    es: 'Este servidor no tiene esa partida. ¿Se copió entero el enlace?',
  },
  'not-found': { en: 'The server has no such address.', es: 'El servidor no tiene esa dirección.' },
  'invitation-used': {
    en: 'This invitation has been used. If that was you, open the game on the device that you used, and choose “Play on another device”.',
    es: 'Esta invitación ya se ha usado. Si fuiste tú, abre la partida en el dispositivo que usaste y elige «Jugar en otro dispositivo».',
  },
  stale: {
    en: 'The game is no longer as this page showed it. Look again.',
    es: 'La partida ya no está como la mostraba esta página. Vuelve a mirar.',
  },
  'not-started': { en: 'The battle has not started.', es: 'La batalla no ha empezado.' },
  'not-over': { en: 'The battle is not over.', es: 'La batalla no ha terminado.' },
  'over-already': { en: 'The battle is over.', es: 'La batalla ha terminado.' },
  'bot-has-seat': {
    en: 'The computer has your seat. Take it back first.',
    es: 'El ordenador ocupa tu asiento. Recupéralo antes.',
  },
  'cannot-take-back': {
    en: 'An order can be taken back only if it rolled no die and nobody else has acted.',
    es: 'Solo se puede retirar una orden si no tiró dados y nadie más ha actuado.',
  },
  'not-absent': {
    en: 'That player has not been away for long enough.',
    es: 'Ese jugador no lleva ausente el tiempo suficiente.',
  },
  'game-full': {
    en: 'This game is as long as the server allows. You can still export the record, or concede.',
    es: 'Esta partida ha llegado al límite del servidor. Aún puedes exportar el registro o rendirte.',
  },
  'chat-full': { en: 'This game’s chat is full.', es: 'El chat de esta partida está lleno.' },
  'no-own-armies': {
    en: 'This game can only be played with the scenario’s army.',
    es: 'Esta partida solo puede jugarse con el ejército del escenario.',
  },
  'too-large': {
    en: 'That is too large to send. If the table has a picture, use a smaller one.',
    es: 'Es demasiado grande para enviarlo. Si la mesa tiene una imagen, usa otra más pequeña.',
  },
  'against-rules': { en: 'The rules do not allow that.', es: 'Las reglas no lo permiten.' },
  'bad-scenario': { en: 'The server cannot host this scenario.', es: 'El servidor no puede alojar este escenario.' },
  'bad-army': { en: 'This army cannot take the field.', es: 'Este ejército no puede jugar.' },
  'too-much-work': {
    en: 'The server gave up on judging this. Try fewer units or simpler terrain.',
    es: 'El servidor ha desistido de comprobarlo. Prueba con menos unidades o un terreno más sencillo.',
  },
  outdated: {
    en: 'The server runs another version of Hueste. Reload to get it; your games are safe.',
    es: 'El servidor usa otra versión de Hueste. Recarga para obtenerla; tus partidas están a salvo.',
  },
  'too-fast': { en: 'Too many requests. Wait a minute.', es: 'Demasiadas peticiones. Espera un minuto.' },
  'too-many-games': {
    en: 'Too many games have been made from your address today. Try again tomorrow.',
    es: 'Hoy ya se han creado demasiadas partidas desde tu dirección. Inténtalo mañana.',
  },
  'too-many-connections': {
    en: 'Too many games are open from your address. Close some tabs.',
    es: 'Hay demasiadas partidas abiertas desde tu dirección. Cierra alguna pestaña.',
  },
  unavailable: {
    en: 'The server did not answer. Try again in a moment.',
    es: 'El servidor no ha respondido. Inténtalo dentro de un momento.',
  },
} satisfies Record<string, Text>;
