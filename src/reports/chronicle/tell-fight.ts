import { counted, type Noun, powerNoun } from '../../language/nouns.ts';
import { type Party, partyOf } from '../follow.ts';
import type { Cast } from './cast.ts';
import { BLOWS, FIGHTING, OUTCOMES } from './fighting-texts.ts';
import type { Fight } from './moments.ts';
import type { Phrase, Slots } from './phrase.ts';
import { type Highlights, killedIn, slainHeroes } from './turning.ts';

type Saying = readonly [Phrase, Slots];

/** No more than this many are a remnant, whose end is told without a count. */
const REMNANT = 2;

/** A commander takes the credit when the troops did less, and killed nobody. */
function strikerOf(cast: Cast, { unit, harms }: Fight): Noun {
  const commander = partyOf(unit, 'commander');
  const dealt = (mine: boolean): number =>
    harms.reduce((sum, { by, damage }) => sum + ((by.id === commander.id) === mine ? damage : 0), 0);
  const killedAll = harms.every(({ by, killed }) => killed === 0 || by.id === commander.id);
  return unit.commander && killedAll && dealt(true) > dealt(false) ? cast.party(commander) : cast.unit(unit);
}

function endsRemnant(fight: Fight, { firstBlood, firstClash }: Highlights): boolean {
  const { outcome, manner, target } = fight;
  const isPlain = manner !== 'blast' && fight !== firstBlood && fight !== firstClash && slainHeroes(fight).length === 0;
  return isPlain && outcome === 'destroyed' && target.figures <= REMNANT;
}

function blastSayings(cast: Cast, fight: Fight, a: Noun): Saying[] {
  const power = powerNoun(cast.language, fight.power ?? {});
  const dead = fight.harms.filter(({ killed }) => killed > 0);
  if (dead.length === 0) return [[FIGHTING.blastAt, { a, power, b: cast.unit(fight.target) }]];
  const victims = cast.figures(
    dead.map(({ victim, killed }) => ({ party: victim, count: killed })),
    { introduced: true },
  );
  const own = dead.some(({ victim }) => victim.side === fight.unit.side);
  return [[FIGHTING.blast, { a, power, victims }], ...(own ? [[FIGHTING.ownDead, {}] as const] : [])];
}

function blowSayings(cast: Cast, fight: Fight, { firstBlood, firstClash }: Highlights): Saying[] {
  const { manner, target } = fight;
  const a = strikerOf(cast, fight);
  if (manner === 'blast') return blastSayings(cast, fight, a);
  const [slain] = slainHeroes(fight);
  const killed = killedIn(fight.harms.filter(({ victim }) => !victim.hero));
  if (slain && killed === 0) {
    const phrase =
      manner === 'shot' ? FIGHTING.shotDead : target.commander && slain.by.hero ? FIGHTING.duel : FIGHTING.slain;
    return [[phrase, { a: cast.party(slain.by), b: cast.party(slain.victim) }]];
  }
  const kb = counted(cast.language, target.creature, killed);
  const slots = { a, b: cast.unit(target), k: cast.number(killed, kb.feminine), kb, dead: cast.dead(killed) };
  const also: Saying[] = slain ? [[FIGHTING.alsoSlain, { b: cast.party(slain.victim) }]] : [];
  if (fight === firstBlood) return [[FIGHTING.firstBlood, slots]];
  if (fight === firstClash) {
    return [[FIGHTING.firstClash, slots], ...(killed > 0 ? [[FIGHTING.toll, slots] as const] : []), ...also];
  }
  if (killed === 0) return [[fight.bloodied ? FIGHTING.wounded : FIGHTING.harried, slots]];
  return [[BLOWS[manner], slots], ...also];
}

function outcomeSayings(cast: Cast, fight: Fight): Saying[] {
  const { outcome, target } = fight;
  const troops: Party = partyOf(target);
  const killed = killedIn(fight.harms.filter(({ victim }) => victim.id === troops.id));
  const g = counted(cast.language, target.creature, 2);
  if (!outcome || (troops.hero && (outcome === 'destroyed' || outcome === 'held'))) return [];
  if (outcome === 'alone') return [[OUTCOMES.alone, { hero: cast.party(partyOf(target, 'commander')) }]];
  if (outcome === 'destroyed' && fight.manner === 'blast') return [[OUTCOMES.consumed, {}]];
  // "The rest" needs several to have died, of that unit alone, and more than one to be left.
  const hasRest =
    killed > 1 &&
    target.figures - killed > 1 &&
    fight.harms.every(({ victim, killed }) => killed === 0 || victim.kind === troops.kind);
  if (outcome === 'routed' && !hasRest) {
    return [[OUTCOMES.scared, { b: troops.hero ? cast.party(troops, true) : cast.units([target]) }]];
  }
  return outcome === 'held' && !hasRest ? [] : [[OUTCOMES[outcome], { g }]];
}

/** A fight's sentences. `opening` says where it was. */
export function tellFight(cast: Cast, fight: Fight, highlights: Highlights, opening: string): string[] {
  const panic: Saying[] = fight.panicked.length > 0 ? [[OUTCOMES.panic, { b: cast.units(fight.panicked) }]] : [];
  const blow: Saying[] = endsRemnant(fight, highlights)
    ? [[FIGHTING.finished, { a: strikerOf(cast, fight), b: cast.units([fight.target]) }]]
    : [...blowSayings(cast, fight, highlights), ...outcomeSayings(cast, fight)];
  return [...blow, ...panic].map(([phrase, slots], index) =>
    cast.voice.sentence(phrase, slots, index === 0 ? opening : ''),
  );
}
