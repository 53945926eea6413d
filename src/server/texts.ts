import type { Text } from '../language/language.ts';

/** What `hueste serve` prints, and what a server finds wrong with a scenario. */
export const SERVER = {
  command: {
    en: 'serve the game, and host online battles',
    es: 'sirve el juego y aloja batallas en línea',
  },
  port: { en: 'the port to listen on', es: 'el puerto en el que escuchar' },
  host: {
    en: 'the address to listen on; 0.0.0.0 lets other computers in',
    es: 'la dirección en la que escuchar; 0.0.0.0 deja entrar a otros equipos',
  },
  database: {
    en: 'a SQLite file, or postgres://… (default: a file in your data folder)',
    es: 'un archivo SQLite o postgres://… (por defecto, un archivo en tu carpeta de datos)',
  },
  url: {
    en: 'the public address, if a proxy or a router stands in front',
    es: 'la dirección pública, si hay un proxy o un router delante',
  },
  trustProxy: {
    en: 'the proxies whose forwarded addresses are believed, as addresses or ranges with commas',
    es: 'los proxies cuyas direcciones reenviadas se creen: direcciones o rangos separados por comas',
  },
  logLevel: {
    en: 'how much to log, as JSON on standard error',
    es: 'cuánto anotar, en JSON por la salida de errores',
  },
  notUrl: {
    en: 'Expected an address such as https://example.org/.',
    es: 'Se esperaba una dirección como https://example.org/.',
  },
  notProxies: {
    en: 'Expected addresses or ranges, such as 127.0.0.1,10.0.0.0/8.',
    es: 'Se esperaban direcciones o rangos, como 127.0.0.1,10.0.0.0/8.',
  },
  ready: { en: 'Hueste is ready at {url}', es: 'Hueste está lista en {url}' },
  onNetwork: { en: 'On your network: {url}', es: 'En tu red: {url}' },
  onInternet: { en: 'Invitations lead to {url}', es: 'Las invitaciones llevan a {url}' },
  onlyHere: {
    en: 'Only this computer can reach it; add --host 0.0.0.0 to let your network in.',
    es: 'Solo se llega desde este equipo; añade --host 0.0.0.0 para abrirla a tu red.',
  },
  kept: {
    en: 'Online games are kept in {database}. Press Ctrl+C to stop.',
    es: 'Las partidas en línea se guardan en {database}. Pulsa Ctrl+C para parar.',
  },
  noPage: {
    en: 'The page has not been built, so only the API is served. Run: npm run build',
    es: 'La página no está compilada, así que solo se sirve la API. Ejecuta: npm run build',
  },
  portTaken: {
    en: 'Port {port} is in use. If Hueste is already running, open http://127.0.0.1:{port}/; if not, choose another with --port (battles saved in a browser belong to the port on which they were played).',
    es: 'El puerto {port} está ocupado. Si Hueste ya está en marcha, abre http://127.0.0.1:{port}/; si no, elige otro con --port (las batallas guardadas en un navegador pertenecen al puerto en el que se jugaron).',
  },
  cannotListen: {
    en: 'Cannot listen on {host}, port {port}: {detail}',
    es: 'No se puede escuchar en {host}, puerto {port}: {detail}',
  },
  newerDatabase: {
    en: 'The database {database} was written by a newer release of Hueste, and has not been touched. Upgrade, or name another with --database.',
    es: 'La base de datos {database} es de una versión más reciente de Hueste y no se ha tocado. Actualiza o indica otra con --database.',
  },
  cannotOpen: {
    en: 'Cannot open the database {database}: {detail}',
    es: 'No se puede abrir la base de datos {database}: {detail}',
  },

  noSuchScenario: {
    en: 'No built-in scenario is called "{name}".',
    es: 'Ningún escenario incluido se llama «{name}».',
  },
  tooManyBots: { en: 'The scenario has only {seats} seats.', es: 'El escenario solo tiene {seats} asientos.' },
  tooManyCorners: {
    en: 'The terrain has {actual} corners; an online game may have {limit}.',
    es: 'El terreno tiene {actual} vértices; una partida en línea admite {limit}.',
  },
  tooManyRounds: {
    en: 'The battle lasts up to {actual} rounds; an online game may last {limit}.',
    es: 'La batalla dura hasta {actual} asaltos; una partida en línea admite {limit}.',
  },
  tooManyDice: {
    en: 'One action of this unit could roll {actual} dice; an online game allows {limit}.',
    es: 'Una acción de esta unidad podría tirar {actual} dados; una partida en línea admite {limit}.',
  },
  noGeneral: {
    en: 'This battle is won by slaying a general, so the army needs a commander or a lone figure.',
    es: 'Esta batalla se gana matando a un general, así que el ejército necesita un comandante o una miniatura solitaria.',
  },
} satisfies Record<string, Text>;
