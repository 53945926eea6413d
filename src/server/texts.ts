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
  inUse: {
    en: 'Another Hueste server is using {database}. Open that one (usually http://127.0.0.1:7420/), stop it, or name another file with --database. Several servers can share only PostgreSQL.',
    es: 'Otro servidor de Hueste está usando {database}. Abre ese (normalmente http://127.0.0.1:7420/), páralo o indica otro archivo con --database. Varios servidores solo pueden compartir PostgreSQL.',
  },
  cannotOpen: {
    en: 'Cannot open the database {database}: {detail}',
    es: 'No se puede abrir la base de datos {database}: {detail}',
  },

  backup: {
    en: 'copy the server’s online games to a file, even while it runs',
    es: 'copia las partidas en línea del servidor a un archivo, aunque esté en marcha',
  },
  backupOut: {
    en: 'the file to write (default: hueste-games-DATE-TIME.sqlite)',
    es: 'el archivo que escribir (por defecto, hueste-games-FECHA-HORA.sqlite)',
  },
  backupIsFile: {
    en: 'A backup is a SQLite file, so --out needs a file’s name.',
    es: 'Una copia es un archivo SQLite, así que --out necesita un nombre de archivo.',
  },
  backedUp: {
    en: 'Copied {games, plural, one {# game} other {# games}} from {database} to {out}. It holds the secrets of their dice, so keep it private.',
    es: '{games, plural, one {Copiada # partida} other {Copiadas # partidas}} de {database} a {out}. El archivo contiene los secretos de los dados, así que no lo compartas.',
  },
  restore: {
    en: 'add the games of a backup to the server’s database',
    es: 'añade las partidas de una copia a la base de datos del servidor',
  },
  restoreFrom: { en: 'a file that “hueste backup” wrote', es: 'un archivo escrito por «hueste backup»' },
  restored: {
    en: 'Added {games, plural, one {# game} other {# games}} to {database}.{kept, plural, =0 {} one { One was there already, and was left as it is.} other { # were there already, and were left as they are.}}',
    es: '{games, plural, one {Añadida # partida} other {Añadidas # partidas}} a {database}.{kept, plural, =0 {} one { Una ya estaba y no se ha tocado.} other { # ya estaban y no se han tocado.}}',
  },
  noGames: {
    en: 'There is no Hueste database at {source}. Nothing was copied.',
    es: 'No hay ninguna base de datos de Hueste en {source}. No se ha copiado nada.',
  },
  newerCopy: {
    en: '{source} or {target} was written by a newer release of Hueste, so nothing was copied. Use that release.',
    es: '{source} o {target} es de una versión más reciente de Hueste, así que no se ha copiado nada. Usa esa versión.',
  },
  overDatabase: {
    en: '{target} is a database that a server is using, or did not close. Give the backup another name.',
    es: '{target} es una base de datos que un servidor está usando o no llegó a cerrar. Da otro nombre a la copia.',
  },
  cannotCopy: {
    en: 'Nothing was copied from {source} to {target}: {detail}',
    es: 'No se ha copiado nada de {source} a {target}: {detail}',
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
  invented: {
    en: 'This game admits only built-in creatures, and “{name}” is not one, or has been changed.',
    es: 'Esta partida solo admite criaturas incluidas, y «{name}» no lo es, o se ha modificado.',
  },
  noGeneral: {
    en: 'This battle is won by slaying a general, so the army needs a commander or a lone figure.',
    es: 'Esta batalla se gana matando a un general, así que el ejército necesita un comandante o una miniatura solitaria.',
  },
} satisfies Record<string, Text>;
