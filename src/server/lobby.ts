import type * as z from 'zod';
import { commitmentOf } from '../dice/provable.ts';
import { problem } from '../formats/problem.ts';
import type { FactOf } from '../protocol/facts.ts';
import { LIMITS } from '../protocol/limits.ts';
import { matchAfter, seatOf, summaryOf } from '../protocol/match.ts';
import { type Created, Denied, type Invited, type Joined } from '../protocol/messages.ts';
import { forOwnArmies } from '../protocol/own-army.ts';
import type { createSchema, joinSchema } from '../protocol/schemas.ts';
import { RULES_VERSION } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Ledger, Sealed } from './ledger.ts';
import { indexOf, type Room, secondsOf } from './room.ts';
import { hashOf, newGameId, newInvitation, newSecret, tokenFor } from './secrets.ts';
import type { Services } from './services.ts';
import { SERVER } from './texts.ts';

// Making games, and seating people at them.

const DAY_MS = 86_400_000;

type Terms = Pick<FactOf<'created'>, 'scenario' | 'seats' | 'budget' | 'patience' | 'isRematch'>;

async function checkQuota({ store, limits }: Services, client: string): Promise<void> {
  const made = await store.gamesCreatedBy(hashOf(client), secondsOf(Date.now() - DAY_MS));
  if (made >= limits.gamesADay) throw new Denied('too-many-games');
}

async function openGame(
  services: Services,
  client: string,
  terms: Terms,
  invitations: Sealed['invitations'],
): Promise<Omit<Created, 'invitations'>> {
  await checkQuota(services, client);
  const [id, secret, at] = [newGameId(), newSecret(), Date.now()];
  const commitment = commitmentOf(secret);
  const fact: FactOf<'created'> = { type: 'created', rulesVersion: RULES_VERSION, commitment, ...terms, at };
  const sealed: Sealed = { secret, invitations };
  await services.store.create(
    { id, client: hashOf(client), created: secondsOf(at), ...indexOf(matchAfter(undefined, fact)) },
    { fact: JSON.stringify(fact), sealed: JSON.stringify(sealed) },
  );
  services.log.info({ game: id, seats: terms.seats.length }, 'Game created');
  return { game: id, commitment };
}

/** The creator gets no seat by this: they join with an invitation like anyone, and so send their nonce after the hash. */
export async function createGame(
  services: Services,
  client: string,
  { scenario: data, bots, ownArmies, patience }: z.output<typeof createSchema>,
): Promise<Created> {
  await checkQuota(services, client);
  const vetted = await services.threads.vet(client, 'vetScenario', { data, limits: services.limits });
  if (!vetted.ok) throw new Denied('bad-scenario', { problems: vetted.problems });
  const { scenario, budget } = vetted.value;
  if (bots.length > scenario.players.length) {
    const tooMany = problem(SERVER.tooManyBots, { seats: scenario.players.length }, { path: ['bots'] });
    throw new Denied('malformed', { problems: [tooMany] });
  }
  const seats = scenario.players.map(({ id }, seat) => ({ player: id, bot: bots[seat] ?? null }));
  const invitations = seats.filter(({ bot }) => !bot).map(({ player }) => [player, newInvitation()] as const);
  const terms = ownArmies
    ? { scenario: forOwnArmies(scenario), seats, budget, patience }
    : { scenario, seats, budget: null, patience };
  const hashes = invitations.map(([player, invitation]) => [hashOf(invitation), player] as const);
  return { ...(await openGame(services, client, terms, hashes)), invitations: Object.fromEntries(invitations) };
}

/** The same table and armies with new dice. Each player's token to this game is their invitation to the next. */
export async function createRematch(services: Services, client: string, { match, tokens }: Ledger): Promise<string> {
  const seats = match.seats.map(({ player, name, bot, ownArmy }) => ({
    player,
    bot: name === null ? bot : null,
    ...(ownArmy && { ownArmy }),
  }));
  const { budget, patience } = match.created;
  const terms: Terms = { scenario: match.scenario, seats, budget, patience, isRematch: true };
  return (await openGame(services, client, terms, [...tokens])).game;
}

function invitedPlayer({ invitations }: Ledger, invitation: string): string {
  const player = invitations.get(hashOf(invitation));
  if (player === undefined) throw new Denied('bad-invitation');
  return player;
}

function checkUnused({ match }: Ledger, player: string): void {
  if (seatOf(match, player)?.name !== null) throw new Denied('invitation-used');
  if (match.position?.result) throw new Denied('over-already');
}

export function readInvitation(ledger: Ledger, invitation: string): Invited {
  const player = invitedPlayer(ledger, invitation);
  checkUnused(ledger, player);
  const { created, scenario, position } = ledger.match;
  const { commitment, patience, budget } = created;
  return { player, commitment, patience, budget: position ? null : budget, scenario, summary: summaryOf(ledger.match) };
}

async function musterWith(
  services: Services,
  client: string,
  ledger: Ledger,
  player: string,
  data: unknown,
): Promise<Scenario> {
  const { created, position, scenario } = ledger.match;
  if (created.budget === null || position) throw new Denied('no-own-armies');
  const job = { data, scenario, mustered: ledger.mustered ?? scenario, player, budget: created.budget };
  const vetted = await services.threads.vet(client, 'vetArmy', { ...job, limits: services.limits });
  if (!vetted.ok) throw new Denied('bad-army', { problems: vetted.problems });
  return vetted.value;
}

/** The table, the log and the chat tell players apart by name, so a second Ann is "Ann 2". */
function distinctName({ match }: Ledger, wanted: string): string {
  const taken = new Set(match.seats.map(({ name }) => name?.toLowerCase()));
  let name = wanted;
  for (let count = 2; taken.has(name.toLowerCase()); count++)
    name = `${wanted.slice(0, LIMITS.nameLength - 2)} ${count}`;
  return name;
}

export async function joinGame(
  services: Services,
  client: string,
  room: Room,
  { invitation, claim, name, nonce, army }: z.output<typeof joinSchema>,
): Promise<Joined> {
  const token = tokenFor(invitation, claim);
  const player = invitedPlayer(room.ledger, invitation);
  await room.change(async (ledger) => {
    if (ledger.tokens.has(hashOf(token))) return undefined;
    checkUnused(ledger, player);
    const scenario = army === undefined ? undefined : await musterWith(services, client, ledger, player, army);
    return {
      draft: { type: 'joined', player, name: distinctName(ledger, name), nonce, ownArmy: scenario !== undefined },
      sealed: { tokens: [[hashOf(token), player]], scenario },
    };
  });
  return { player, token };
}
