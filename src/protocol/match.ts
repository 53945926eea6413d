import type { BotName } from '../bots/bot.ts';
import { upgraded } from '../formats/upgrade.ts';
import type { Position } from '../rules/position.ts';
import { type BattleRecord, type Entry, positionAfter } from '../rules/record.ts';
import { type Retreat, retreatAfter } from '../rules/retreat.ts';
import type { Scenario } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import type { Fact, FactOf } from './facts.ts';
import { Denied, type SeatState, type Summary } from './messages.ts';

/** The bot that stands in for an absent player. The others do not choose, or they would choose the weakest. */
export const STAND_IN: BotName = 'captain';

/** A player who is connected is waited for this many times longer than one who is not. */
const PATIENCE_IF_PRESENT = 3;

/** What a game's facts add up to. The server and the page fold the same facts with the same code. */
export interface Match {
  readonly created: FactOf<'created'>;
  /** The number of facts. */
  readonly length: number;
  readonly seats: readonly SeatState[];
  /** The first to take a seat, who may give a seat that nobody has taken to a bot. */
  readonly host: string | null;
  readonly scenario: Scenario;
  /** By player. */
  readonly offered: ReadonlyMap<string, string>;
  /** Those that key the dice, in seat order; null until the battle starts. */
  readonly nonces: readonly string[] | null;
  readonly position: Position | null;
  /** The number of entries in the record. */
  readonly entries: number;
  readonly retreat: Retreat | null;
  readonly chatLines: number;
  readonly since: number;
  readonly secret: string | null;
  readonly rematch: FactOf<'rematch'> | null;
}

/** A part of a log as this release plays it. The log itself is never rewritten. */
export function current<T extends { readonly scenario?: Scenario }>(logged: T): T {
  const known = upgraded(logged);
  if (!known) throw new Denied('newer-game');
  return known;
}

function opened(created: FactOf<'created'>): Match {
  return {
    created,
    length: 1,
    seats: created.seats.map(({ player, bot, ownArmy = false }) => ({ player, bot, name: null, ownArmy })),
    host: null,
    scenario: created.scenario,
    offered: new Map(),
    nonces: null,
    position: null,
    entries: 0,
    retreat: null,
    chatLines: 0,
    since: created.at,
    secret: null,
    rematch: null,
  };
}

function withSeat({ seats }: Match, player: string, change: Partial<SeatState>): SeatState[] {
  return seats.map((seat) => (seat.player === player ? { ...seat, ...change } : seat));
}

/** At the table and in the record, a seat goes by the name of the person who had it at the start. */
function withPeople(scenario: Scenario, match: Match): Scenario {
  const players = scenario.players.map((player) => {
    const name = seatOf(match, player.id)?.name;
    const { es: _es, plural: _plural, ...unnamed } = player;
    return name ? { ...unnamed, name } : player;
  });
  return { ...scenario, players };
}

function entered(position: Position, retreat: Retreat | null, entry: Entry): Pick<Match, 'position' | 'retreat'> {
  if (entry.type === 'takeBack') {
    if (!retreat) throw new RangeError('The log takes back an order that cannot be taken back');
    return { position: retreat.position, retreat: retreat.earlier };
  }
  const after = positionAfter(position, entry.events);
  return { position: after, retreat: retreatAfter(retreat, entry, position, after) };
}

function changeOf(match: Match, fact: Exclude<Fact, { type: 'created' }>): Partial<Match> {
  switch (fact.type) {
    case 'joined':
      return {
        seats: withSeat(match, fact.player, {
          name: fact.name,
          bot: null,
          ownArmy: fact.ownArmy || seatOf(match, fact.player)?.ownArmy === true,
        }),
        host: match.host ?? fact.player,
        offered: new Map(match.offered).set(fact.player, fact.nonce),
        since: fact.at,
      };
    case 'driver': {
      // Whoever takes their seat back on their own turn is waited for afresh.
      const returns = fact.bot === null && match.position?.toAct === fact.player;
      return { seats: withSeat(match, fact.player, { bot: fact.bot }), since: returns ? fact.at : match.since };
    }
    case 'started':
    case 'entry': {
      const scenario = (fact.type === 'started' && current(fact).scenario) || match.scenario;
      return {
        ...entered(match.position ?? startingPosition(withPeople(scenario, match)), match.retreat, fact.entry),
        scenario,
        nonces: fact.type === 'started' ? fact.nonces : match.nonces,
        entries: match.entries + 1,
        since: fact.at,
        secret: fact.secret ?? null,
      };
    }
    case 'chat':
      return { chatLines: match.chatLines + 1 };
    case 'rematch':
      return { rematch: fact };
  }
}

export function matchAfter(match: Match | undefined, fact: Fact): Match {
  if (fact.type === 'created') return opened(current(fact));
  if (!match) throw new RangeError('A log begins with its creation');
  return { ...match, ...changeOf(match, fact), length: match.length + 1 };
}

export function seatOf({ seats }: Pick<Match, 'seats'>, player: string | null): SeatState | undefined {
  return seats.find((seat) => seat.player === player);
}

export function isOpen({ name, bot }: SeatState): boolean {
  return name === null && bot === null;
}

/** Whether the player gave the last order, it rolled no die, and nobody else has acted since. */
export function mayTakeBack(match: Match, player: string): boolean {
  return match.retreat?.by === player;
}

/** From when another player may give this seat to a bot; undefined if the game is not waiting for it. */
export function absentFrom(match: Match, player: string, present: boolean): number | undefined {
  const seat = seatOf(match, player);
  const awaited = seat && !seat.bot && (match.position ? match.position.toAct === player : isOpen(seat));
  return awaited ? match.since + match.created.patience * 1000 * (present ? PATIENCE_IF_PRESENT : 1) : undefined;
}

export function summaryOf({ scenario, position, seats, since, rematch }: Match): Summary {
  const winner = position?.result?.winner;
  return {
    scenario: { name: scenario.name, es: { name: scenario.es?.name } },
    stage: position ? (position.result ? 'over' : 'playing') : 'waiting',
    seats,
    round: position?.round ?? 0,
    toAct: position?.toAct ?? null,
    winners: position?.players.filter(({ side }) => side === winner).map(({ id }) => id) ?? [],
    since,
    rematch: rematch?.game,
  };
}

export function entriesOf(facts: readonly Fact[]): Entry[] {
  return facts.flatMap((fact) => ('entry' in fact ? [fact.entry] : []));
}

export function recordOf(
  { created, scenario, position, nonces, secret }: Match,
  entries: readonly Entry[],
): BattleRecord {
  return {
    format: 'hueste/record@1',
    rulesVersion: created.rulesVersion,
    scenario: position?.scenario ?? scenario,
    dice: { kind: 'provable', commitment: created.commitment, nonces: nonces ?? [], ...(secret && { secret }) },
    entries,
  };
}
