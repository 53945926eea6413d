import { findUnit, type Position, type Unit } from '../../rules/position.ts';
import { type Cast, groupedBy, sharesOf } from './cast.ts';
import { PLACES } from './fighting-texts.ts';
import type { Fight } from './fights.ts';
import { OUT } from './framing-texts.ts';
import { HAPPENINGS } from './happening-texts.ts';
import { fightsOf, type Moment, type Round } from './moments.ts';
import { tellFight } from './tell-fight.ts';
import { tellMoment } from './tell-moment.ts';
import { deadIn, type Highlights } from './turning.ts';

const ROUTINE_LOSSES = 3;
/** Moments that no fight is moved past. */
const FIXED: readonly Moment['type'][] = [
  'added',
  'removed',
  'struck',
  'terrain',
  'singleCombat',
  'spell',
  'inroad',
  'carried',
  'revived',
];

function tellArrivals(cast: Cast, { moments }: Round): string[] {
  const arrivals = moments.filter((moment) => moment.type === 'arrived');
  return groupedBy(arrivals, ({ unit, edge }) => `${edge} ${unit.side}`).map((group) =>
    cast.voice.sentence(HAPPENINGS.arrived, {
      a: cast.figures(sharesOf(group.map(({ unit }) => unit))),
      side: cast.side(group[0].unit.side),
      edge: cast.edge(group[0].edge),
    }),
  );
}

/** The routs and ends that had no fight of their own in the telling or, if there were none, the rallies. */
function tellTheRest(cast: Cast, round: Round, { told }: Highlights, afterOthers: boolean): string[] {
  const untold = fightsOf(round).filter((fight) => !told.has(fight));
  const ended = (...outcomes: string[]): Unit[] =>
    untold.filter(({ outcome }) => outcome && outcomes.includes(outcome)).map(({ target }) => target);
  const noted = (type: 'broke' | 'wiped' | 'rallied'): Unit[] =>
    round.moments.flatMap((moment) => (moment.type === type ? [moment.unit] : []));
  const sums = [
    [HAPPENINGS.broke, [...ended('routed'), ...untold.flatMap(({ panicked }) => panicked), ...noted('broke')]],
    [
      HAPPENINGS.wiped,
      [...ended('destroyed', 'trapped', 'alone'), ...noted('wiped')].filter(({ hero }) => hero === null),
    ],
    [HAPPENINGS.rallied, noted('rallied').filter(({ id }) => findUnit(round.start, id)?.morale === 'routed')],
  ] as const;
  // A round in which only a remnant or two gave way is routine, unless the game master willed it.
  if (!afterOthers && noted('broke').length === 0 && sums.flatMap(([, units]) => units).length < ROUTINE_LOSSES)
    return [];
  return sums
    .filter(([, units]) => units.length > 0)
    .filter(([phrase], index) => phrase !== HAPPENINGS.rallied || index === 0)
    .map(([phrase, units], index) => {
      const opening = index === 0 && afterOthers ? cast.voice.words(HAPPENINGS.elsewhere) : '';
      const distinct = groupedBy(units, ({ id }) => id).map(([unit]) => unit);
      return cast.voice.sentence(phrase, { a: cast.units(distinct) }, opening);
    });
}

function leaderInScore({ sides }: Position): string | undefined {
  const [first, second] = [...sides].sort((a, b) => b.score - a.score);
  return first && first.score > (second?.score ?? 0) ? first.id : undefined;
}

function tellStanding(cast: Cast, round: Round, { bloodiest, turning, isComeback }: Highlights): string[] {
  const { voice, tally } = cast;
  const leader = leaderInScore(round.end);
  const winner = tally.position.result?.winner;
  const dead = deadIn(round);
  const goesOn = round.end.result === null;
  const outs = round.moments.filter((moment) => moment.type === 'out').filter(() => goesOn);
  return [
    round === bloodiest && voice.sentence(HAPPENINGS.bloodiest, { k: cast.number(dead), dead: cast.dead(dead) }),
    leader !== undefined &&
      leader !== leaderInScore(round.start) &&
      voice.sentence(HAPPENINGS.scored, { side: cast.side(leader) }),
    round === turning &&
      goesOn &&
      !!winner &&
      voice.sentence(isComeback ? HAPPENINGS.turned : HAPPENINGS.decided, { side: cast.side(winner) }),
    ...outs.map(({ side, cause }) => voice.sentence(OUT[cause], { side: cast.side(side) })),
  ].filter((sentence) => sentence !== false);
}

function shareAUnit(one: Fight, other: Fight): boolean {
  const unitsOf = ({ unit, target, panicked }: Fight): string[] => [unit, target, ...panicked].map(({ id }) => id);
  return unitsOf(one).some((id) => unitsOf(other).includes(id));
}

/** Fights in one place are told together, where that puts no effect before its cause. */
function byPlace(moments: readonly Moment[], { told, firstBlood, firstClash }: Highlights): Moment[] {
  const ordered: Moment[] = [];
  for (const moment of moments) {
    if ((moment.type === 'spell' || moment.type === 'inroad') && !told.has(moment)) continue;
    if (moment.type !== 'fight') ordered.push(moment);
    else if (told.has(moment)) {
      const mayPass = (other: Moment): boolean =>
        other.type === 'fight'
          ? other !== firstBlood && other !== firstClash && !shareAUnit(moment, other)
          : !FIXED.includes(other.type);
      const beside = ordered.findLastIndex((other) => other.type === 'fight' && other.place === moment.place);
      const moves = beside >= 0 && moment !== firstClash && ordered.slice(beside + 1).every(mayPass);
      ordered.splice(moves ? beside + 1 : ordered.length, 0, moment);
    }
  }
  return ordered;
}

/** A round's paragraphs; none if it was all routine. */
export function tellRound(cast: Cast, round: Round, highlights: Highlights): string[] {
  const passages = byPlace(round.moments, highlights).map((moment) => {
    if (moment.type !== 'fight') return tellMoment(cast, moment);
    const isFirst = moment === highlights.firstBlood;
    const saysWhere = moment.place !== cast.place && moment.manner !== 'wall' && moment.manner !== 'shot' && !isFirst;
    if (saysWhere || moment.manner === 'wall') cast.place = moment.place;
    return tellFight(
      cast,
      moment,
      highlights,
      saysWhere && cast.voice.has(PLACES[moment.place]) ? cast.voice.words(PLACES[moment.place]) : '',
    );
  });
  const action = [tellArrivals(cast, round), ...passages].filter((passage) => passage.length > 0);
  const closing = [
    ...tellTheRest(cast, round, highlights, action.length > 0),
    ...tellStanding(cast, round, highlights),
  ];
  return inParagraphs([...action, closing]);
}

const SENTENCES_A_PARAGRAPH = 5;

function inParagraphs(passages: readonly (readonly string[])[]): string[] {
  const paragraphs: string[][] = [];
  for (const passage of passages.map((each) => each.filter(Boolean)).filter(({ length }) => length > 0)) {
    const open = paragraphs.at(-1);
    if (open && (open.length + passage.length <= SENTENCES_A_PARAGRAPH || passage.length === 1)) open.push(...passage);
    else paragraphs.push([...passage]);
  }
  return paragraphs.map((sentences) => sentences.join(' '));
}
