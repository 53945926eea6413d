import type { Noun } from '../../language/nouns.ts';
import type { Position } from '../../rules/position.ts';
import { type TallyRow, totalOf } from '../tally.ts';
import { Cast, groupedBy, type Share, sharesOf } from './cast.ts';
import { type Fight, felledHeroes, killedIn } from './fights.ts';
import { IN_SHORT, NAMING, OPENING, ORDINALS, WHEN } from './framing-texts.ts';
import { fightsOf, type Moment, type Round } from './moments.ts';
import { joined, Voice } from './phrase.ts';
import { tellDeeds, tellSky } from './tell-before.ts';
import { tellResult } from './tell-ends.ts';
import { tellFight } from './tell-fight.ts';
import { heroesOf, tellHeroInShort } from './tell-heroes.ts';
import { tellMoment } from './tell-moment.ts';
import { type Highlights, lossIn, weightOf } from './turning.ts';

/** Nothing more is added once it is this long, nor anything that would make it longer than `MOST_WORDS`. */
const ENOUGH_WORDS = 185;
const MOST_WORDS = 230;
const KINDS_NAMED = 2;
/** A side whose two largest kinds are less than this share of it is told by its number alone. */
const MAINLY = 0.7;
const HEROES_NAMED = 6;
/** These come before any lesser fight. */
const CHIEF_HEROES = 4;
const MOST_FIGHTS = 10;

/** What the short chronicle may tell, beside the armies, the turning point and the end. */
type Topic = Moment | TallyRow | 'deeds' | 'sky' | 'toll';

function hostOf(cast: Cast, shares: readonly Share[]): Noun {
  const sum = (some: readonly Share[]): number => some.reduce((total, { count }) => total + count, 0);
  const people = shares.filter(({ party }) => cast.isPerson(party));
  const troops = shares.filter((share) => !people.includes(share));
  const kinds = groupedBy(troops, ({ party }) => party.kind)
    .map(sum)
    .sort((a, b) => b - a);
  const main = kinds.slice(0, KINDS_NAMED).reduce((total, count) => total + count, 0);
  const counted = (phrase: typeof NAMING.force, k: Noun): Noun => ({ ...k, text: cast.voice.words(phrase, { k }) });
  if (kinds.length > KINDS_NAMED + 1 && main < sum(troops) * MAINLY)
    return counted(NAMING.force, cast.number(sum(shares), false, true));
  if (people.length < 2) return cast.figures(shares, { most: KINDS_NAMED });
  const heroes = counted(NAMING.heroes, cast.number(people.length, cast.figures(people).feminine, true));
  const { members = [] } = troops.length > 0 ? cast.figures(troops, { most: KINDS_NAMED }) : {};
  return cast.list([heroes, ...members.map((text) => ({ ...heroes, text }))]);
}

function tellArmies(cast: Cast, start: Position): string[] {
  const { voice } = cast;
  const [first, second, ...more] = start.sides.map(({ id }) => ({
    side: cast.side(id),
    troops: hostOf(cast, sharesOf(start.units.filter(({ side }) => side === id))),
  }));
  if (!first || !second) return [];
  if (more.length > 0) return [first, second, ...more].map((slots) => voice.sentence(OPENING.plain, slots));
  return [voice.sentence(IN_SHORT.two, { ...first, other: second.side, foes: second.troops })];
}

function tellToll(cast: Cast): string[] {
  const { voice, tally } = cast;
  const [most, least, ...more] = tally.position.sides
    .map(({ id }) => ({ id, dead: totalOf(tally.units.filter(({ side }) => side === id)).dead }))
    .sort((a, b) => b.dead - a.dead);
  if (!most || !least || most.dead === 0) return [];
  if (more.length > 0) return [voice.sentence(IN_SHORT.tollOfAll, { dead: cast.dead(totalOf(tally.units).dead) })];
  const k = least.dead > 0 ? cast.number(least.dead, true) : voice.words(NAMING.none);
  return [
    voice.sentence(IN_SHORT.toll, {
      side: cast.side(most.id),
      dead: cast.dead(most.dead),
      other: cast.side(least.id),
      k,
    }),
  ];
}

/** The winner's heaviest blow in the round that decided the battle, if it was a real one; or else the heaviest of all. */
function turnOf(cast: Cast, { turning }: Highlights): { fight: Fight; decided: boolean } | undefined {
  const { position } = cast.tally;
  const loss = (fight: Fight): number => lossIn(fight, position);
  const fights = cast.rounds
    .flatMap(fightsOf)
    .filter(loss)
    .sort((a, b) => loss(b) - loss(a));
  const [heaviest] = fights;
  const decisive = fights.find(
    ({ round, unit, harms }) =>
      round === turning?.round && unit.side === position.result?.winner && killedIn(harms) > 0,
  );
  if (!heaviest) return undefined;
  return decisive && loss(decisive) >= loss(heaviest) / 3
    ? { fight: decisive, decided: true }
    : { fight: heaviest, decided: false };
}

/** That a unit stood its ground is no news here. */
function briefly(fight: Fight): Fight {
  return fight.outcome === 'held' ? { ...fight, outcome: undefined } : fight;
}

function tellFighting(cast: Cast, told: readonly Moment[], highlights: Highlights): string[] {
  const { voice } = cast;
  const turn = turnOf(cast, highlights);
  let before = 0;
  return cast.rounds.flatMap(({ round, moments }) =>
    moments
      .filter((moment) => told.includes(moment))
      .flatMap((moment) => {
        const isNewRound = round !== before;
        const when = (): string => (isNewRound ? cast.when(round) : voice.words(WHEN.same));
        before = round;
        if (moment.type !== 'fight') return tellMoment(cast, moment, when());
        if (moment !== turn?.fight) return tellFight(cast, briefly(moment), {}, when());
        const nth = ORDINALS[cast.language][round - 1];
        const phrase = !turn.decided
          ? IN_SHORT.heaviest
          : highlights.isComeback && nth
            ? IN_SHORT.turned
            : IN_SHORT.decided;
        const slots = {
          nth,
          when: isNewRound ? cast.when(round) : voice.words(WHEN.justThen),
          side: cast.side(moment.unit.side),
        };
        return [voice.sentence(phrase, slots), ...tellFight(cast, briefly(moment), {})];
      }),
  );
}

function tellTopics(cast: Cast, topics: readonly Topic[], highlights: Highlights): string[] {
  const [{ start }, last] = [cast.rounds[0] as Round, cast.rounds.at(-1) as Round];
  const moments = topics.filter((topic) => typeof topic === 'object' && 'type' in topic);
  const heroes = topics.filter((topic) => typeof topic === 'object' && 'started' in topic);
  return [
    [
      ...tellArmies(cast, start),
      ...(topics.includes('deeds') ? tellDeeds(cast, start).slice(0, 3) : []),
      ...(topics.includes('sky') ? tellSky(cast, start) : []),
    ],
    tellFighting(cast, moments, highlights),
    heroes.map((hero) => tellHeroInShort(cast, hero, moments)),
    [...tellResult(cast, last, 1), ...(topics.includes('toll') ? tellToll(cast) : [])],
  ]
    .map(joined)
    .filter(Boolean);
}

/** From the most to the least worth telling. */
function topicsOf(cast: Cast, highlights: Highlights, turn: Fight | undefined): Topic[] {
  const weight = (fight: Fight): number => weightOf(fight, cast.tally.position);
  const all = cast.rounds.flatMap(fightsOf);
  // The turning point opens its round.
  const fights = all
    .filter((fight, index) => weight(fight) > 0 && !(fight.round === turn?.round && index < all.indexOf(turn)))
    .sort((a, b) => weight(b) - weight(a));
  const moments = cast.rounds.flatMap((round) => round.moments);
  const heroes = heroesOf(cast).slice(0, HEROES_NAMED);
  // The same kinds do not meet twice, and a hero's fall is left to the hero's own sentence.
  const varied = groupedBy([...(turn ? [turn] : []), ...fights], ({ unit, target }) => `${unit.kind} ${target.kind}`)
    .map(([first]) => first)
    .filter((fight) => !felledHeroes(fight).some(({ victim }) => heroes.some(({ id }) => id === victim.id)));
  const answer = varied.find(({ unit }) => unit.side !== turn?.unit.side);
  const notable = (...types: Moment['type'][]): Moment[] =>
    moments.filter((moment) => types.includes(moment.type) && highlights.told.has(moment));
  return [
    ...heroes.slice(0, CHIEF_HEROES),
    ...moments.filter(({ type }) => type === 'singleCombat'),
    ...notable('inroad').slice(0, 2),
    'deeds',
    'toll',
    'sky',
    ...(answer ? [answer] : []),
    ...moments.filter(({ type }) => type === 'revived').slice(0, 1),
    ...heroes.slice(CHIEF_HEROES),
    ...varied.slice(0, MOST_FIGHTS),
    ...notable('spell'),
    ...fights.slice(0, MOST_FIGHTS),
  ];
}

/** About two hundred words, built around the turning point and the heroes. */
export function tellShort(cast: Cast, highlights: Highlights): string[] {
  const turn = turnOf(cast, highlights)?.fight;
  // Each trial has a voice of its own, so that it uses up no phrase.
  const lengthOf = (topics: readonly Topic[]): number => {
    const trial = new Cast(new Voice(cast.language, cast.voice.start), cast.tally, cast.rounds);
    return tellTopics(trial, topics, highlights).join(' ').split(' ').length;
  };
  const chosen: Topic[] = turn ? [turn] : [];
  for (const topic of new Set(topicsOf(cast, highlights, turn))) {
    const words = chosen.includes(topic) ? Infinity : lengthOf([...chosen, topic]);
    if (words > MOST_WORDS) continue;
    chosen.push(topic);
    if (words >= ENOUGH_WORDS) break;
  }
  return tellTopics(cast, chosen, highlights);
}
