import { listOf } from '../../language/language.ts';
import type { Position } from '../../rules/position.ts';
import { totalOf } from '../tally.ts';
import { type Cast, type Share, sharesOf } from './cast.ts';
import { COSTS, ENDINGS, OPENING, OUT, VERDICTS } from './framing-texts.ts';
import { oddsAgainst, verdictsOf } from './judgements.ts';
import type { Round } from './moments.ts';
import { joined } from './phrase.ts';
import { tellDeeds, tellSky } from './tell-before.ts';

const KINDS_NAMED = 7;

/** Those of a side who have names, apart from the rest unless they are all that it has. */
function heroesAndTroops(cast: Cast, shares: readonly Share[]): [Share[], Share[]] {
  const named = shares.filter(({ party }) => cast.isNamedHero(party));
  return named.length < shares.length ? [named, shares.filter((each) => !named.includes(each))] : [[], named];
}

/** Who came, a paragraph to a side, and what had gone before. */
export function tellOpening(cast: Cast, start: Position): string[] {
  const { voice } = cast;
  const sides = start.sides.map(({ id }, index) => {
    const units = start.units.filter(({ side }) => side === id);
    const late = units.filter(({ setup }) => setup.arrives);
    const present = sharesOf(late.length < units.length ? units.filter((unit) => !late.includes(unit)) : units);
    const [heroes, troops] = heroesAndTroops(cast, present);
    const edge = cast.edge(start.players.find(({ side }) => side === id)?.home ?? 'south');
    const later = start.sides.length > 2 ? OPENING.another : OPENING.next;
    const phrase = cast.isCompassed(id) ? OPENING.compassed : index === 0 ? OPENING.first : later;
    const slots = { side: cast.side(id), edge, troops: cast.figures(troops, { most: KINDS_NAMED }) };
    return joined([
      voice.sentence(voice.has(phrase) ? phrase : OPENING.plain, slots),
      heroes.length > 0 && voice.sentence(OPENING.heroes, { heroes: cast.figures(heroes) }),
      late.length > 0 &&
        late.length < units.length &&
        voice.sentence(OPENING.awaited, { troops: cast.figures(sharesOf(late)) }),
    ]);
  });
  return [...sides, joined([...tellDeeds(cast, start), ...tellSky(cast, start)])].filter(Boolean);
}

/** Who won and how, with at most so many verdicts on it. */
export function tellResult(cast: Cast, { round, moments, end }: Round, mostVerdicts: number): string[] {
  const { voice, tally } = cast;
  const { result } = end;
  if (!result) return [voice.sentence(ENDINGS.unfinished)];
  const outs = moments
    .filter((moment) => moment.type === 'out')
    .map(({ side, cause }, index) =>
      voice.sentence(OUT[cause], { side: cast.side(side) }, index === 0 ? cast.when(round) : ''),
    );
  if (result.winner === null)
    return [...outs, voice.sentence(result.ending === 'stalemate' ? ENDINGS.stalemate : ENDINGS.draw)];
  const slots = { side: cast.side(result.winner), k: cast.number(oddsAgainst(tally)) };
  const verdicts = verdictsOf(tally).map((verdict) => VERDICTS[verdict]);
  const phrases = [ENDINGS[result.ending], ...verdicts.filter((each) => voice.has(each)).slice(0, mostVerdicts)];
  return [...outs, ...phrases.map((phrase) => voice.sentence(phrase, slots))];
}

function tellCost(cast: Cast, id: string): string {
  const { voice } = cast;
  const rows = cast.tally.units.filter(({ side }) => side === id);
  const { started, dead, fled } = totalOf(rows);
  const losses = (
    [
      [COSTS.fell, dead + rows.filter(({ down }) => down).length],
      [COSTS.fled, fled],
    ] as const
  )
    .filter(([, count]) => count > 0)
    .map(([phrase, count]) => voice.words(phrase, { k: cast.number(count) }));
  const slots = {
    side: cast.side(id),
    started: cast.number(started, false, true),
    losses: listOf(cast.language, losses),
  };
  if (started === 1) return '';
  return voice.sentence(losses.length === 0 ? COSTS.unscathed : COSTS.cost, slots);
}

/** Who won and how, then what it cost. */
export function tellEnding(cast: Cast, last: Round): string[] {
  const costs = last.end.sides.map(({ id }) => tellCost(cast, id));
  return [tellResult(cast, last, 2), costs].map(joined).filter(Boolean);
}
