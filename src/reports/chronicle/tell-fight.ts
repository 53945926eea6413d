import { counted, type Noun, powerNoun } from '../../language/nouns.ts';
import { type Harm, type Party, partyOf } from '../follow.ts';
import { type Cast, isMachine } from './cast.ts';
import { BLOWS, FIGHTING } from './fighting-texts.ts';
import { type Fight, felledHeroes, killedIn } from './fights.ts';
import { EFFECTS } from './happening-texts.ts';
import { mannerOfFall } from './judgements.ts';
import { FALLS, OUTCOMES } from './outcome-texts.ts';
import type { Phrase, Slots } from './phrase.ts';
import type { Highlights } from './turning.ts';

type Saying = readonly [Phrase, Slots];

/** The fights that are told as the first of their kind. */
export type Firsts = Pick<Highlights, 'firstBlood' | 'firstClash'>;

/** No more than this many are a remnant, whose end is told without a count. */
const REMNANT = 2;
/** A hero who kills this many at once does a mighty deed. */
const MIGHTY = 4;
/** Fewer than this are not a company. */
const COMPANY = 5;

/** A commander takes the credit when the troops did less, and killed nobody. */
function strikerOf(cast: Cast, { unit, harms }: Fight): Noun {
  const commander = partyOf(unit, 'commander');
  const dealt = (mine: boolean): number =>
    harms.reduce((sum, { by, damage }) => sum + ((by.id === commander.id) === mine ? damage : 0), 0);
  const killedAll = harms.every(({ by, killed }) => killed === 0 || by.id === commander.id);
  return unit.commander && killedAll && dealt(true) > dealt(false) ? cast.party(commander) : cast.unit(unit);
}

function endsRemnant(fight: Fight, { firstBlood, firstClash }: Firsts): boolean {
  const { outcome, manner, target } = fight;
  const isPlain = manner !== 'blast' && fight !== firstBlood && fight !== firstClash;
  return isPlain && felledHeroes(fight).length === 0 && outcome === 'destroyed' && target.figures <= REMNANT;
}

function alsoFell(cast: Cast, { victim }: Harm): Saying {
  return [cast.isDead(victim) ? FALLS.alsoSlain : FALLS.alsoDowned, { b: cast.party(victim) }];
}

function machineSaying(cast: Cast, fight: Fight): Saying {
  const isWrecked = fight.outcome === 'destroyed' || fight.outcome === 'trapped';
  return [isWrecked ? FIGHTING.wrecked : FIGHTING.damaged, { a: strikerOf(cast, fight), b: cast.unit(fight.target) }];
}

function blastSayings(cast: Cast, fight: Fight, a: Noun): Saying[] {
  const power = powerNoun(cast.language, fight.power ?? {});
  const downed = felledHeroes(fight).filter(({ victim }) => !cast.isDead(victim));
  const felled = fight.harms.filter((harm) => harm.killed > 0 && !downed.includes(harm));
  const dead = felled.filter(({ victim }) => !isMachine(victim));
  const machines = felled.filter((harm) => !dead.includes(harm)).map(({ victim }) => ({ party: victim, count: 1 }));
  const wrecks: Saying[] =
    machines.length > 0 ? [[FIGHTING.blastWrecked, { b: cast.figures(machines, { introduced: true }) }]] : [];
  if (dead.length === 0) {
    const falls = downed.map(({ victim }): Saying => [FALLS.wentDown, { b: cast.party(victim) }]);
    return [[FIGHTING.blastAt, { a, power, b: cast.unit(fight.target) }], ...falls, ...wrecks];
  }
  const victims = cast.figures(
    dead.map(({ victim, killed }) => ({ party: victim, count: killed })),
    { introduced: true },
  );
  const own = dead.some(({ victim }) => victim.side === fight.unit.side);
  return [
    [FIGHTING.blast, { a, power, victims }],
    ...(own ? [[FIGHTING.ownDead, {}] as const] : []),
    ...downed.map((harm) => alsoFell(cast, harm)),
    ...wrecks,
  ];
}

function fallSaying(cast: Cast, fight: Fight, { by, victim }: Harm): Saying {
  const slots = { a: cast.party(by), b: cast.party(victim) };
  const isDead = cast.isDead(victim);
  const how = mannerOfFall(cast.rounds, fight, victim);
  if (fight.manner === 'shot') return [isDead ? FALLS.shotDead : FALLS.shotDown, slots];
  if (fight.target.commander?.leads === 'front' && by.hero) return [FALLS.duel, slots];
  return [how && cast.voice.has(FALLS[how]) ? FALLS[how] : isDead ? FALLS.slain : FALLS.downed, slots];
}

function blowSayings(cast: Cast, fight: Fight, { firstBlood, firstClash }: Firsts): Saying[] {
  const { manner, target } = fight;
  const a = strikerOf(cast, fight);
  if (manner === 'blast') return blastSayings(cast, fight, a);
  const [felled] = felledHeroes(fight);
  const killed = killedIn(fight.harms.filter(({ victim }) => !victim.hero));
  if (felled && killed === 0) return [fallSaying(cast, fight, felled)];
  const kb = counted(cast.language, target.creature, killed);
  const slots = { a, b: cast.unit(target), k: cast.number(killed, kb.feminine), kb, dead: cast.dead(killed) };
  const also = felled ? [alsoFell(cast, felled)] : [];
  if (fight === firstBlood) return [[FIGHTING.firstBlood, slots]];
  if (fight === firstClash) {
    return [[FIGHTING.firstClash, slots], ...(killed > 0 ? [[FIGHTING.toll, slots] as const] : []), ...also];
  }
  if (killed === 0)
    return [[fight.bloodied ? FIGHTING.wounded : manner === 'shot' ? FIGHTING.shotAt : FIGHTING.harried, slots]];
  const byHero = fight.harms.every(({ by, killed }) => by.hero || killed === 0) && !a.many;
  const isMighty = byHero && killed >= MIGHTY && (manner === 'melee' || manner === 'charge');
  const usual = killed === 1 && manner !== 'shot' ? FIGHTING.single : BLOWS[manner];
  return [[isMighty && cast.voice.has(FIGHTING.mighty) ? FIGHTING.mighty : usual, slots], ...also];
}

function outcomeSayings(cast: Cast, fight: Fight): Saying[] {
  const { outcome, target } = fight;
  const troops: Party = partyOf(target);
  const killed = killedIn(fight.harms.filter(({ victim }) => victim.id === troops.id));
  const g = counted(cast.language, target.creature, 2);
  if (!outcome || (troops.hero && (outcome === 'destroyed' || outcome === 'held'))) return [];
  if (outcome === 'alone') return [[OUTCOMES.alone, { hero: cast.party(partyOf(target, 'commander')) }]];
  if (outcome === 'destroyed' && fight.manner === 'blast')
    return killed >= COMPANY && killed === target.startingFigures ? [[OUTCOMES.consumed, {}]] : [];
  // "The rest" needs several to have died, of that unit alone, and more than one to be left.
  const hasRest =
    killed > 1 &&
    target.figures - killed > 1 &&
    fight.harms.every(({ victim, killed }) => killed === 0 || victim.id === troops.id);
  if (outcome === 'routed' && !hasRest) {
    return [[OUTCOMES.scared, { b: troops.hero ? cast.party(troops, true) : cast.units([target]) }]];
  }
  return outcome === 'held' && !hasRest ? [] : [[OUTCOMES[outcome], { g }]];
}

function afterSayings(cast: Cast, { affliction, outcome, target, panicked }: Fight): Saying[] {
  const stands = outcome === undefined || outcome === 'held';
  return [
    ...(affliction && stands ? [[EFFECTS[affliction], { b: cast.units([target]) }] as const] : []),
    ...(panicked.length > 0
      ? [[outcome === 'routed' ? OUTCOMES.panic : OUTCOMES.shaken, { b: cast.units(panicked) }] as const]
      : []),
  ];
}

/** A fight's sentences. `opening` says where or when it was. */
export function tellFight(cast: Cast, fight: Fight, firsts: Firsts, opening = ''): string[] {
  const blow: Saying[] =
    isMachine(partyOf(fight.target)) && fight.manner !== 'blast'
      ? [machineSaying(cast, fight)]
      : endsRemnant(fight, firsts)
        ? [[FIGHTING.finished, { a: strikerOf(cast, fight), b: cast.units([fight.target]) }]]
        : [...blowSayings(cast, fight, firsts), ...outcomeSayings(cast, fight)];
  return [...blow, ...afterSayings(cast, fight)]
    .map(([phrase, slots], index) => cast.voice.sentence(phrase, slots, index === 0 ? opening : ''))
    .filter(Boolean);
}
