import { listOf } from '../../language/language.ts';
import type { Position } from '../../rules/position.ts';
import { strengthOf } from '../../rules/strength.ts';
import { totalOf } from '../tally.ts';
import type { Cast } from './cast.ts';
import { ENDINGS, OPENING, OUT } from './framing-texts.ts';
import type { Round } from './moments.ts';
import { sharesOf } from './tell-round.ts';

const DEAR = 0.6;
const CHEAP = 0.9;
const KINDS_NAMED = 7;

/** Who came, a paragraph to a side. */
export function tellOpening(cast: Cast, start: Position): string[] {
  const { voice } = cast;
  const next = start.sides.length > 2 ? OPENING.another : OPENING.next;
  return start.sides.map(({ id }, index) => {
    const units = start.units.filter(({ side }) => side === id);
    const late = units.filter(({ setup }) => setup.arrives);
    const present = sharesOf(late.length < units.length ? units.filter((unit) => !late.includes(unit)) : units);
    const named = present.filter(({ party }) => cast.isNamedHero(party));
    const [heroes, troops] =
      named.length < present.length ? [named, present.filter((each) => !named.includes(each))] : [[], named];
    const edge = cast.edge(start.players.find(({ side }) => side === id)?.home ?? 'south');
    return [
      voice.sentence(cast.isCompassed(id) ? OPENING.compassed : index === 0 ? OPENING.first : next, {
        side: cast.side(id),
        edge,
        troops: cast.figures(troops, { most: KINDS_NAMED }),
      }),
      heroes.length > 0 && voice.sentence(OPENING.heroes, { heroes: cast.figures(heroes) }),
      late.length > 0 &&
        late.length < units.length &&
        voice.sentence(OPENING.awaited, { troops: cast.figures(sharesOf(late)) }),
    ]
      .filter(Boolean)
      .join(' ');
  });
}

function tellResult(cast: Cast, { round, moments, end }: Round): string[] {
  const { voice } = cast;
  const { result } = end;
  if (!result) return [voice.sentence(ENDINGS.unfinished)];
  const outs = moments
    .filter((moment) => moment.type === 'out')
    .map(({ side, cause }, index) =>
      voice.sentence(OUT[cause], { side: cast.side(side) }, index === 0 ? cast.when(round) : ''),
    );
  const winner = end.sides.find(({ id }) => id === result.winner);
  if (!winner || result.ending === 'stalemate') return [...outs, voice.sentence(ENDINGS.draw)];
  const strength = strengthOf(end, winner);
  const fought = cast.tally.units.some(({ dead }) => dead > 0);
  const price = strength < DEAR ? [ENDINGS.dear] : strength > CHEAP && fought ? [ENDINGS.cheap] : [];
  return [
    ...outs,
    ...[ENDINGS[result.ending], ...price].map((phrase) => voice.sentence(phrase, { side: cast.side(winner.id) })),
  ];
}

function tellCost(cast: Cast, id: string): string {
  const { voice } = cast;
  const { started, dead, fled } = totalOf(cast.tally.units.filter(({ side }) => side === id));
  const losses = (
    [
      [ENDINGS.died, dead],
      [ENDINGS.fled, fled],
    ] as const
  )
    .filter(([, count]) => count > 0)
    .map(([phrase, count]) => voice.words(phrase, { k: cast.number(count) }));
  const slots = {
    side: cast.side(id),
    started: cast.number(started, false, true),
    losses: listOf(cast.language, losses),
  };
  if (losses.length === 0) return voice.sentence(ENDINGS.unscathed, slots);
  return started > 1 ? voice.sentence(ENDINGS.cost, slots) : '';
}

/** Who won and how, then what it cost. */
export function tellEnding(cast: Cast, last: Round): string[] {
  const costs = last.end.sides.map(({ id }) => tellCost(cast, id)).filter(Boolean);
  return [tellResult(cast, last), costs].map((sentences) => sentences.join(' ')).filter(Boolean);
}
