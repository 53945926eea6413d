import type { TallyRow } from '../tally.ts';
import { Cast, groupedBy } from './cast.ts';
import { type Fight, felledHeroes, killedIn } from './fights.ts';
import { IN_SHORT, ORDINALS, WHEN } from './framing-texts.ts';
import { fightsOf, type Moment, type Round } from './moments.ts';
import { joined, Voice } from './phrase.ts';
import { tellDeeds, tellSky } from './tell-before.ts';
import { tellResult } from './tell-ends.ts';
import { tellFight } from './tell-fight.ts';
import { heroesOf, tellHeroInShort } from './tell-heroes.ts';
import { tellMoment } from './tell-moment.ts';
import { tellArmies, tellBloodiest, tellRouts, tellToll } from './tell-sums.ts';
import { type Highlights, lossIn, weightOf } from './turning.ts';

/** Nothing more is added once it is this long, nor anything that would make it longer than `MOST_WORDS`. */
const ENOUGH_WORDS = 185;
const MOST_WORDS = 230;
const HEROES_NAMED = 6;
/** These come before any lesser fight. */
const CHIEF_HEROES = 4;
const MOST_FIGHTS = 6;
const FIGHTS_A_ROUND = 2;

/** What the short chronicle may tell, beside the armies, the turning point and the end. */
type Topic = Moment | TallyRow | 'deeds' | 'sky' | 'toll' | 'bloodiest' | 'routs';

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
    [
      ...tellFighting(cast, moments, highlights),
      topics.includes('bloodiest') && highlights.bloodiest && tellBloodiest(cast, highlights.bloodiest),
      topics.includes('routs') && tellRouts(cast),
    ],
    heroes.map((hero) => tellHeroInShort(cast, hero, moments)),
    [...tellResult(cast, last, 1), ...(topics.includes('toll') ? tellToll(cast) : [])],
  ]
    .map(joined)
    .filter(Boolean);
}

function isHostile(moment: Moment): boolean {
  return moment.type === 'spell' && moment.targets.every(({ side }) => side !== moment.by.side);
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
  const spread = groupedBy(varied, ({ round }) => String(round)).flatMap((some) => some.slice(0, FIGHTS_A_ROUND));
  const best = varied.filter((fight) => spread.includes(fight));
  const answer = best.find(({ unit }) => unit.side !== turn?.unit.side);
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
    ...best.slice(0, MOST_FIGHTS / 2),
    'routs',
    ...notable('spell').filter(isHostile).slice(0, 1),
    'bloodiest',
    ...best.slice(0, MOST_FIGHTS),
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
