import { powerNoun } from '../../language/nouns.ts';
import { type Cast, sharesOf } from './cast.ts';
import { felledHeroes } from './fights.ts';
import { EFFECTS, HAPPENINGS } from './happening-texts.ts';
import type { Moment, SingleCombat, Spell } from './moments.ts';
import { FALLS } from './outcome-texts.ts';
import { tellInroad } from './siege.ts';

function tellSpell(cast: Cast, { by, power, effect, targets }: Spell, opening: string): string[] {
  const { voice } = cast;
  if (!effect) return [];
  if (targets.length === 1 && targets[0]?.hero === by.id)
    return [
      voice.sentence(HAPPENINGS.ownSpell, { a: cast.party(by), power: powerNoun(cast.language, power) }, opening),
    ];
  const result = voice.words(EFFECTS[effect], { b: cast.units(targets) });
  return [
    voice.sentence(HAPPENINGS.spell, { a: cast.party(by), power: powerNoun(cast.language, power), result }, opening),
  ];
}

function tellCombat(cast: Cast, combat: SingleCombat, opening: string): string[] {
  const { voice } = cast;
  const [a, b] = combat.fighters.map((fighter) => cast.party(fighter));
  const ends = [
    ...felledHeroes(combat).map(({ victim }) =>
      voice.sentence(cast.isDead(victim) ? HAPPENINGS.combatSlain : FALLS.wentDown, { b: cast.party(victim, true) }),
    ),
    ...combat.fled.map((fighter) => voice.sentence(HAPPENINGS.combatFled, { b: cast.party(fighter, true) })),
  ];
  const meeting = voice.sentence(HAPPENINGS.singleCombat, { a, b }, opening);
  return [meeting, ...(ends.length > 0 ? ends : [voice.sentence(HAPPENINGS.combatDrawn)])];
}

/** The sentences of a moment that is no fight. What the game master did is told as fate. */
export function tellMoment(cast: Cast, moment: Moment, opening = ''): string[] {
  const { voice } = cast;
  switch (moment.type) {
    case 'spell':
      return tellSpell(cast, moment, opening);
    case 'inroad':
      return tellInroad(cast, moment, opening);
    case 'singleCombat':
      return tellCombat(cast, moment, opening);
    case 'carried':
      return [
        voice.sentence(HAPPENINGS.carried, { a: cast.units([moment.unit]), b: cast.party(moment.hero) }, opening),
      ];
    case 'revived': {
      const phrase = moment.by.id === moment.patient.id ? HAPPENINGS.rose : HAPPENINGS.revived;
      return [voice.sentence(phrase, { a: cast.party(moment.by), b: cast.party(moment.patient) }, opening)];
    }
    case 'added':
      return [
        voice.sentence(HAPPENINGS.added, {
          a: cast.figures(sharesOf([moment.unit])),
          side: cast.side(moment.unit.side),
        }),
      ];
    case 'removed':
      return [voice.sentence(HAPPENINGS.removed, { a: cast.units([moment.unit]) })];
    case 'struck': {
      const a = cast.figures([{ party: moment.victim, count: moment.killed }], { introduced: true });
      return [voice.sentence(HAPPENINGS.struck, { a })];
    }
    case 'terrain':
      return [voice.sentence(HAPPENINGS.terrain)];
    default:
      return [];
  }
}
