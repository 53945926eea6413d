/** What a server allows. A *client* is one IPv4 address, or one IPv6 /64. */
export const LIMITS = {
  /** The body of an HTTP request, which may hold a scenario. */
  requestBytes: 2_000_000,
  /** One WebSocket message from a client. */
  messageBytes: 16_384,
  /** The depth of lists and objects in either. */
  nesting: 16,
  /** For each client. */
  requestsAMinute: 300,
  vettingsAMinute: 30,
  gamesADay: 100,
  socketsPerClient: 64,
  /** The milliseconds of the main thread that its orders and records may take: a steady rate, and a burst. */
  busyMsASecond: 200,
  busyMsBurst: 3_000,
  /** For each socket: a steady rate, and a burst on top of it. */
  messagesASecond: 20,
  messageBurst: 60,
  /** For each server. */
  sockets: 10_000,
  idleGamesInMemory: 100,
  /** Past this, those that nobody is watching take turns. */
  botGamesAtOnce: 200,
  waitingScenarios: 50,
  /** For each game. Past these, a player can only concede. */
  facts: 30_000,
  gameBytes: 24_000_000,
  chatLines: 2_000,
  /** For each scenario. */
  terrainCorners: 1_500,
  rounds: 100,
  diceInOneAction: 2_000,
  /** The time that a thread may take to judge a scenario, or to choose a bot's order. */
  workSeconds: 20,
  nameLength: 40,
  chatLength: 500,
  summariesAtOnce: 200,
} as const;

export type Limits = { readonly [Name in keyof typeof LIMITS]: number };
