import { listOf } from '../../language/language.ts';
import { kindName, type Noun, powerNoun } from '../../language/nouns.ts';
import { isCharacter } from '../../muster/character.ts';
import type { Named } from '../../rules/creature.ts';
import type { Unit } from '../../rules/position.ts';
import { type Harm, partiesOf, partyOf } from '../follow.ts';
import type { TallyRow } from '../tally.ts';
import { type Cast, groupedBy, isMachine, type Share } from './cast.ts';
import { EXPLOITS } from './exploit-texts.ts';
import { killedIn } from './fights.ts';
import { NAMING } from './framing-texts.ts';
import { hasBarelyLived, roundsHurt } from './judgements.ts';
import type { Moment } from './moments.ts';
import { joined } from './phrase.ts';

/** Fewer deaths than this in one action are no feat. */
const FEAT = 3;
/** Of nameless heroes of one kind, only those who did most are told. */
const NAMELESS_TOLD = 2;
const SPELLS_TOLD = 2;

interface Exploit {
  readonly round: number;
  readonly power?: Named;
  readonly harms: readonly Harm[];
}

function isStanding({ surviving, down }: TallyRow): boolean {
  return surviving > 0 && !down;
}

function momentsOf({ rounds }: Cast): Moment[] {
  return rounds.flatMap(({ moments }) => moments);
}

function blowsOf(cast: Cast): Exploit[] {
  return momentsOf(cast).filter((moment) => moment.type === 'fight' || moment.type === 'singleCombat');
}

function exploitsOf(cast: Cast, hero: TallyRow): Exploit[] {
  return blowsOf(cast).flatMap((blow) => {
    const harms = blow.harms.filter(
      ({ by, victim, damage }) => by.id === hero.id && victim.side !== by.side && damage > 0,
    );
    return harms.length > 0 ? [{ ...blow, harms }] : [];
  });
}

function distinct(nouns: readonly Noun[]): Noun[] {
  return groupedBy(nouns, ({ text }) => text).map(([noun]) => noun);
}

function led(cast: Cast, hero: TallyRow): string | undefined {
  const unit = cast.rounds
    .flatMap(({ start, end }) => [...start.units, ...end.units])
    .find(({ commander }) => commander?.id === hero.id);
  return unit?.commander
    ? cast.voice.words(EXPLOITS[unit.commander.leads], { b: cast.party(partyOf(unit), true) })
    : undefined;
}

/** Whom a hero healed, and the spells that took hold. */
function aid(cast: Cast, hero: TallyRow): string[] {
  const own = momentsOf(cast).filter((moment) => 'by' in moment && moment.by.id === hero.id);
  const patients = distinct(
    own.flatMap((each) =>
      (each.type === 'healed' || each.type === 'revived') && each.patient.id !== hero.id
        ? [cast.party(each.patient)]
        : [],
    ),
  );
  const spells = distinct(
    own.flatMap((each) => (each.type === 'spell' && each.effect ? [powerNoun(cast.language, each.power)] : [])),
  );
  return [
    ...(spells.length > 0 ? [cast.voice.words(EXPLOITS.cast, { power: cast.list(spells.slice(0, SPELLS_TOLD)) })] : []),
    ...(patients.length > 0 ? [cast.voice.words(EXPLOITS.healed, { b: cast.list(patients) })] : []),
  ];
}

/** The short chronicle sums up troops of many kinds. */
function victimsOf(cast: Cast, slain: readonly Share[], inShort: boolean): Noun {
  const troops = slain.filter(({ party }) => !party.hero);
  const named = slain.filter(({ party }) => party.hero);
  if (!inShort || new Set(troops.map(({ party }) => party.kind)).size <= 2)
    return cast.figures(slain, { introduced: true });
  const k = cast.number(
    troops.reduce((sum, { count }) => sum + count, 0),
    false,
    true,
  );
  const foes = { ...k, text: cast.voice.words(NAMING.foes, { k }) };
  return cast.list([foes, ...(named.length > 0 ? [cast.figures(named, { introduced: true })] : [])]);
}

function slew(cast: Cast, exploits: readonly Exploit[], inShort = false): string | undefined {
  const felled = exploits.flatMap(({ harms }) => harms).filter(({ killed }) => killed > 0);
  const shares = groupedBy(felled, ({ victim }) => victim.id).map((harms) => ({
    party: harms[0].victim,
    count: killedIn(harms),
  }));
  const slain = shares.filter(({ party }) => !isMachine(party));
  const machines = shares.filter(({ party }) => isMachine(party));
  const deeds = [
    slain.length > 0 && cast.voice.words(EXPLOITS.slew, { victims: victimsOf(cast, slain, inShort) }),
    machines.length > 0 && cast.voice.words(EXPLOITS.wrecked, { b: cast.figures(machines, { introduced: true }) }),
  ].filter((deed) => deed !== false);
  return deeds.length > 0 ? listed(cast, deeds) : undefined;
}

/** The action in which a hero killed most, if that is worth saying apart from the sum. */
function featOf(hero: TallyRow, exploits: readonly Exploit[]): (Exploit & { killed: number }) | undefined {
  const deathsIn = ({ harms }: Exploit): number => killedIn(harms.filter(({ victim }) => !isMachine(victim)));
  const [best] = [...exploits].sort((a, b) => deathsIn(b) - deathsIn(a));
  const killed = best ? deathsIn(best) : 0;
  return !best || killed < FEAT || (killed === hero.kills && !best.power) ? undefined : { ...best, killed };
}

function isEndOf(hero: TallyRow, moment: Moment): boolean {
  const holds = (unit: Unit): boolean => partiesOf(unit).some(({ id }) => id === hero.id);
  if (moment.type === 'fight') return moment.outcome === 'trapped' && holds(moment.target);
  if (moment.type === 'struck') return moment.victim.id === hero.id;
  return (moment.type === 'fled' || moment.type === 'removed' || moment.type === 'wiped') && holds(moment.unit);
}

function endOf(cast: Cast, hero: TallyRow): string | undefined {
  const { voice } = cast;
  const isFall = ({ victim, killed }: Harm): boolean => victim.id === hero.id && killed > 0;
  const blow = hero.fled > 0 ? undefined : blowsOf(cast).findLast(({ harms }) => harms.some(isFall));
  const by = blow?.harms.find(isFall)?.by;
  if (blow && by)
    return voice.words(hero.dead > 0 ? EXPLOITS.killed : EXPLOITS.downed, {
      when: cast.when(blow.round),
      b: cast.party(by),
    });
  const round = cast.rounds.findLast(({ moments }) => moments.some((moment) => isEndOf(hero, moment)));
  const phrase =
    hero.dead > 0 ? EXPLOITS.died : hero.fled === 0 ? EXPLOITS.wentDown : hero.removed ? EXPLOITS.left : EXPLOITS.fled;
  return round && voice.words(phrase, { when: cast.when(round.round) });
}

function fateOf(cast: Cast, hero: TallyRow): string {
  const { voice } = cast;
  const end = isStanding(hero) ? undefined : endOf(cast, hero);
  if (end) return hero.down ? voice.words(EXPLOITS[hero.down], { deed: end }) : end;
  const rose = momentsOf(cast).some((moment) => moment.type === 'revived' && moment.patient.id === hero.id);
  if (rose) return voice.words(EXPLOITS.rose);
  const waiting = cast.tally.position.units.filter(({ status }) => status === 'reserve').flatMap(partiesOf);
  if (waiting.some(({ id }) => id === hero.id)) return voice.words(EXPLOITS.absent);
  if (hero.routed) return voice.words(EXPLOITS.running);
  if (hero.wounds > 0) return voice.words(hasBarelyLived(hero) ? EXPLOITS.barely : EXPLOITS.wounded);
  return voice.words(roundsHurt(cast.rounds, hero).length > 0 ? EXPLOITS.mended : EXPLOITS.untouched);
}

/** A comma parts the last deed from one that has an "and" of its own. */
function listed({ language }: Cast, deeds: readonly string[]): string {
  const parted = (deed: string, index: number): string =>
    index === deeds.length - 2 && / (and|y) /.test(deed) ? `${deed},` : deed;
  return listOf(language, deeds.map(parted));
}

function withFate(cast: Cast, hero: TallyRow, a: Noun, deeds: readonly string[]): string {
  const fate = fateOf(cast, hero);
  return deeds.length === 0
    ? cast.voice.sentence(EXPLOITS.does, { a, deeds: fate })
    : cast.voice.sentence(hero.down ? EXPLOITS.andLater : EXPLOITS.andThen, { a, deeds: deeds.join(', '), fate });
}

function tellHero(cast: Cast, hero: TallyRow, a: Noun): string {
  const { voice } = cast;
  const exploits = exploitsOf(cast, hero);
  const done = [led(cast, hero), ...aid(cast, hero), slew(cast, exploits)].filter((deed) => deed !== undefined);
  if (hero.kills === 0 && (exploits.length > 0 || done.length === 0))
    done.push(voice.words(exploits.length > 0 ? EXPLOITS.hurt : EXPLOITS.idle));
  const feat = featOf(hero, exploits);
  const phrase = !feat?.power ? EXPLOITS.best : feat.killed === hero.kills ? EXPLOITS.onePower : EXPLOITS.bestPower;
  if (!feat || !voice.has(phrase)) return withFate(cast, hero, a, done);
  const { he, his } = cast.pronouns(hero);
  const power = feat.power && powerNoun(cast.language, feat.power);
  return joined([
    voice.sentence(EXPLOITS.does, {
      a,
      deeds: listed(cast, done),
    }),
    voice.sentence(phrase, { k: cast.number(feat.killed), when: cast.when(feat.round), power, his }),
    voice.sentence(EXPLOITS.atLast, { a: he, deeds: fateOf(cast, hero) }),
  ]);
}

/** One sentence: the most that a hero did and how the day ended for them, less what the `told` moments have said. */
export function tellHeroInShort(cast: Cast, hero: TallyRow, told: readonly Moment[]): string {
  const harms = told.flatMap((moment) => ('harms' in moment ? moment.harms : []));
  const exploits = exploitsOf(cast, hero);
  const hasFallen = !isStanding(hero) && harms.some(({ victim, killed }) => victim.id === hero.id && killed > 0);
  const killsTold = killedIn(harms.filter(({ by, victim }) => by.id === hero.id && victim.side !== by.side));
  if (hero.kills > 0 && killsTold === hero.kills) return hasFallen ? '' : withFate(cast, hero, cast.party(hero), []);
  const feat = featOf(hero, exploits);
  const deed = slew(cast, exploits, true) ?? aid(cast, hero).at(-1) ?? led(cast, hero);
  const power = feat?.power && feat.killed < hero.kills && !harms.some(({ by }) => by.id === hero.id) && feat.power;
  const deeds = power
    ? cast.voice.words(EXPLOITS.withPower, {
        deed,
        k: cast.number(feat.killed),
        power: powerNoun(cast.language, power),
      })
    : (deed ?? cast.voice.words(exploits.length > 0 ? EXPLOITS.hurt : EXPLOITS.idle));
  const a = cast.party(hero);
  if (hasFallen) return deed ? cast.voice.sentence(EXPLOITS.before, { a, deeds }) : '';
  return withFate(cast, hero, a, deed || isStanding(hero) ? [deeds] : []);
}

/** Those whom a listener asks about: people first, then other heroes who killed several or fell. */
export function heroesOf(cast: Cast): TallyRow[] {
  const rank = (row: TallyRow): number => (cast.isPerson(row) || isCharacter(row.creature) ? 0 : 1);
  const isOfNote = (row: TallyRow): boolean =>
    (cast.isNamedHero(row) || cast.alike(row) === 1) &&
    (row.kills >= FEAT || (cast.isNamedHero(row) && !isStanding(row)));
  return cast.tally.units
    .filter((row) => row.hero && !isMachine(row) && (rank(row) === 0 || isOfNote(row)))
    .sort((a, b) => rank(a) - rank(b) || Number(isStanding(a)) - Number(isStanding(b)) || b.kills - a.kills);
}

/** A paragraph for each hero who has a name, and for the nameless who killed or died. */
export function tellHeroes(cast: Cast): string[] {
  const heroes = cast.tally.units.filter(
    (row) =>
      row.hero && !isMachine(row) && (cast.isNamedHero(row) || isCharacter(row.creature) || row.kills + row.dead > 0),
  );
  const keyOf = (row: TallyRow): string => JSON.stringify(cast.isNamedHero(row) ? [row.id] : [row.side, row.kind]);
  return groupedBy(heroes, keyOf).flatMap((alike) =>
    alike
      .sort((a, b) => b.kills - a.kills)
      .slice(0, NAMELESS_TOLD)
      .map((hero, index) => {
        const a = cast.party(hero);
        const kind = kindName(cast.language, hero.creature, false);
        return tellHero(cast, hero, index === 0 ? a : { ...a, text: cast.voice.words(NAMING.another, { a, kind }) });
      }),
  );
}
