import { listOf } from '../../language/language.ts';
import { kindName, type Noun, powerNoun } from '../../language/nouns.ts';
import { isCharacter } from '../../muster/character.ts';
import type { Unit } from '../../rules/position.ts';
import { type Harm, partiesOf, partyOf } from '../follow.ts';
import type { TallyRow } from '../tally.ts';
import { type Cast, groupedBy } from './cast.ts';
import { DEEDS, NAMING } from './framing-texts.ts';
import type { Fight, Moment, Round } from './moments.ts';
import { fightsOf, killedIn } from './turning.ts';

/** Fewer deaths than this in one action are no feat. */
const FEAT = 3;
/** Of nameless heroes of one kind, only those who did most are told. */
const NAMELESS_TOLD = 2;
const BARELY = 0.75;

interface Exploit {
  readonly round: number;
  readonly fight: Fight;
  readonly harms: readonly Harm[];
}

function exploitsOf(hero: TallyRow, rounds: readonly Round[]): Exploit[] {
  return rounds.flatMap((round) =>
    fightsOf(round).flatMap((fight) => {
      const harms = fight.harms.filter(
        ({ by, victim, damage }) => by.id === hero.id && victim.side !== by.side && damage > 0,
      );
      return harms.length > 0 ? [{ round: round.round, fight, harms }] : [];
    }),
  );
}

function deedsOf(cast: Cast, hero: TallyRow, rounds: readonly Round[], exploits: readonly Exploit[]): string[] {
  const { voice } = cast;
  const led = rounds
    .flatMap(({ start, end }) => [...start.units, ...end.units])
    .find(({ commander }) => commander?.id === hero.id);
  const slain = exploits.flatMap(({ harms }) => harms).filter(({ killed }) => killed > 0);
  const patients = rounds
    .flatMap(({ moments }) => moments)
    .flatMap((moment) =>
      moment.type === 'healed' && moment.by.id === hero.id && moment.patient.id !== hero.id
        ? [cast.party(moment.patient)]
        : [],
    );
  const distinct = groupedBy(patients, ({ text }) => text).map(([patient]) => patient);
  const victims = cast.figures(
    slain.map(({ victim, killed }) => ({ party: victim, count: killed })),
    { introduced: true },
  );
  return [
    led?.commander && voice.words(DEEDS[led.commander.leads], { b: cast.party(partyOf(led), true) }),
    distinct.length > 0 && voice.words(DEEDS.healed, { b: cast.list(distinct) }),
    slain.length > 0
      ? voice.words(DEEDS.slew, { victims })
      : (exploits.length > 0 || !led) && voice.words(exploits.length > 0 ? DEEDS.hurt : DEEDS.idle),
  ].filter((deed) => typeof deed === 'string');
}

function featOf(cast: Cast, hero: TallyRow, exploits: readonly Exploit[]): string[] {
  const [best] = [...exploits].sort((a, b) => killedIn(b.harms) - killedIn(a.harms));
  const killed = best ? killedIn(best.harms) : 0;
  if (!best || killed < FEAT || (killed === hero.kills && !best.fight.power)) return [];
  const power = best.fight.power && powerNoun(cast.language, best.fight.power);
  const slots = { k: cast.number(killed), when: cast.when(best.round), power };
  return [cast.voice.sentence(power ? (killed === hero.kills ? DEEDS.onePower : DEEDS.bestPower) : DEEDS.best, slots)];
}

function isEndOf(hero: TallyRow, moment: Moment): boolean {
  const holds = (unit: Unit): boolean => partiesOf(unit).some(({ id }) => id === hero.id);
  if (moment.type === 'fight') return moment.outcome === 'trapped' && holds(moment.target);
  if (moment.type === 'struck') return moment.victim.id === hero.id;
  return (moment.type === 'fled' || moment.type === 'removed' || moment.type === 'wiped') && holds(moment.unit);
}

function fateOf(cast: Cast, hero: TallyRow, rounds: readonly Round[]): string {
  const { voice } = cast;
  for (const round of hero.surviving > 0 ? [] : rounds) {
    const blow = fightsOf(round)
      .flatMap(({ harms }) => harms)
      .find(({ victim, killed }) => victim.id === hero.id && killed > 0);
    const when = cast.when(round.round);
    if (blow) return voice.words(DEEDS.fell, { when, b: cast.party(blow.by) });
    if (round.moments.some((moment) => isEndOf(hero, moment))) {
      return voice.words(hero.dead > 0 ? DEEDS.died : hero.removed ? DEEDS.left : DEEDS.fled, { when });
    }
  }
  const waiting = cast.tally.position.units.filter(({ status }) => status === 'reserve').flatMap(partiesOf);
  if (waiting.some(({ id }) => id === hero.id)) return voice.words(DEEDS.absent);
  if (hero.routed) return voice.words(DEEDS.running);
  return voice.words(
    hero.wounds === 0 ? DEEDS.unhurt : hero.wounds >= hero.creature.hp * BARELY ? DEEDS.barely : DEEDS.wounded,
  );
}

function tellHero(cast: Cast, hero: TallyRow, rounds: readonly Round[], a: Noun): string {
  const { voice } = cast;
  const exploits = exploitsOf(hero, rounds);
  const deeds = deedsOf(cast, hero, rounds, exploits);
  const fate = fateOf(cast, hero, rounds);
  const feat = featOf(cast, hero, exploits);
  if (deeds.length === 0) return voice.sentence(DEEDS.does, { a, deeds: fate });
  if (feat.length === 0) return voice.sentence(DEEDS.andThen, { a, deeds: deeds.join(', '), fate });
  return [
    voice.sentence(DEEDS.does, { a, deeds: listOf(cast.language, deeds) }),
    ...feat,
    voice.sentence(DEEDS.atLast, { a: cast.party(hero, true), deeds: fate }),
  ].join(' ');
}

/** A paragraph for each hero who has a name, and for the nameless who killed or died. */
export function tellHeroes(cast: Cast, rounds: readonly Round[]): string[] {
  const heroes = cast.tally.units.filter(
    (row) => row.hero && (cast.isNamedHero(row) || isCharacter(row.creature) || row.kills + row.dead > 0),
  );
  const keyOf = (row: TallyRow): string => JSON.stringify(cast.isNamedHero(row) ? [row.id] : [row.side, row.kind]);
  return groupedBy(heroes, keyOf).flatMap((alike) =>
    alike
      .sort((a, b) => b.kills - a.kills)
      .slice(0, NAMELESS_TOLD)
      .map((hero, index) => {
        const a = cast.party(hero);
        const kind = kindName(cast.language, hero.creature, false);
        return tellHero(
          cast,
          hero,
          rounds,
          index === 0 ? a : { ...a, text: cast.voice.words(NAMING.another, { a, kind }) },
        );
      }),
  );
}
