import type { Size } from '../../rules/creature.ts';
import type { NeutralCreature } from '../neutral.ts';
import { Notebook } from '../notebook.ts';
import { areasAmong, breathIn } from '../prose/areas.ts';
import { DARKVISION, defencesIn } from '../prose/defences.ts';
import { sizeIn } from '../prose/kind.ts';
import { speedsIn } from '../prose/speed.ts';
import { castingIn } from '../prose/spell-list.ts';
import { words } from '../prose/text.ts';
import { vitalsIn } from '../prose/vitals.ts';
import { NOTES } from '../texts.ts';
import { timesOver } from '../weapon.ts';
import type { Block } from './blocks.ts';
import { sheetOf } from './character.ts';
import { isFifthEdition, readFifthEdition } from './fifth-edition.ts';
import { jottedAttacks, jottedTraits } from './jotted.ts';
import { isOldSchool, readOldSchool } from './old-school.ts';
import { readPathfinder2 } from './pathfinder-2.ts';
import { readThirdEdition } from './third-edition.ts';

type Arms = Pick<NeutralCreature, 'game' | 'armoury' | 'areas' | 'traits'>;

const MINDLESS = words(String.raw`\bint:? ?-(?!\d)`);
/** Typed from memory, with no "speed" before it. */
const BARE_FLIGHT = words(String.raw`(?<=[\d\n,;] ?|\d(?: hp| pg) )(?:fly|vuelo):? \d{1,3}(?: ?(?:ft|pies|m)\b)?`);
const SIZE_AFTER_NAME = /\((tiny|small|medium|large|huge|gargantuan|grande|enorme)\)$/;
const THIRD_EDITION = words(
  String.raw`\b(?:touch|toque) \d|flat-footed|desprevenid|\bbase (?:atk|attack)|ataque base|\bfort:? [+-]|\bbab\b|\bcmb\b|\d (?:melee|ranged|c/c)|\b3\.5\b|pathfinder|\b(?:hit dice|hd|dg|dados de golpe)\b|\b(?:cr|vd) \d`,
);

/** Too common to tell, unless nothing speaks for 3.5. */
const FIFTH_EDITION_WORDS = words(
  String.raw`\d (?:to hit|al ataque|a impactar)|\btrucos\b|spell save dc|multiattack|multiataque`,
);

const PUBLISHED_ATTACK = words(String.raw`\b(?:melee|ranged|cuerpo a cuerpo|a distancia|multiattack\.)`);

function soundsFifth(block: Block, isThird: boolean): boolean {
  return isFifthEdition(block) || (!isThird && FIFTH_EDITION_WORDS.test(block.plain));
}

/** A party plays one game. It is 5e if some character's sheet shows that, and none shows 3.5. */
export function isFifthEditionParty(blocks: readonly Block[]): boolean {
  const games = blocks.filter(sheetOf).map((block) => {
    const isThird = THIRD_EDITION.test(block.plain);
    return soundsFifth(block, isThird) ? '5e' : isThird && '3.5';
  });
  return games.includes('5e') && !games.includes('3.5');
}

/** `isPartyFifth` is asked only of a character whose own sheet does not say. */
export function creatureOfBlock(block: Block, isPartyFifth = (): boolean => false): NeutralCreature {
  const { name, text, plain, values } = block;
  const defences = defencesIn(text, plain);
  const common = {
    name,
    size: sizeOf(block),
    kind: kindOf(block),
    speeds: speedsIn(values.speed ?? BARE_FLIGHT.exec(plain)?.[0] ?? ''),
    casting: castingIn(text, plain),
    defences,
    darkvision: DARKVISION.test(plain),
  };
  const vitals = vitalsIn(values);
  if (values.rank) return Object.assign(common, vitals, readPathfinder2(block));
  if (isOldSchool(block)) return Object.assign(common, vitals, readOldSchool(block, defences));
  const notebook = new Notebook();
  const isThird = THIRD_EDITION.test(plain);
  const character = sheetOf(block);
  const isFifth = soundsFifth(block, isThird);
  const followsParty = !isFifth && !isThird && character !== undefined && isPartyFifth();
  const arms = armsOf(block, isFifth || followsParty ? '5e' : '3.5', isThird);
  const creature = Object.assign(common, vitals, arms, { notes: notebook.notes });
  if (!isFifth && !isThird) notebook.guessed(followsParty ? NOTES.partyGame : NOTES.unclearGame);
  if (!character) return creature;
  if (character.isGuessed) notebook.guessed(NOTES.person);
  const armoury = timesOver(creature.armoury, character.attacks);
  return { ...creature, character, name: character.name, level: character.level ?? vitals.level, armoury };
}

/** Its type and subtypes, but no more. */
function kindOf({ values, plain }: Block): string {
  const line = /^[^\n(]{0,45}(?:\s?\([^()]{0,80}\))?/.exec(values.kind ?? '')?.[0] ?? '';
  return line.replace(/\b(?:init|senses|hit d).*/s, '') + (MINDLESS.test(plain) ? ' mindless' : '');
}

function armsOf(block: Block, game: '5e' | '3.5', isThird: boolean): Arms {
  const { armoury, traits } = game === '5e' ? readFifthEdition(block) : readThirdEdition(block);
  const isArmed = [...armoury.melee, ...armoury.ranged].some(([weapon]) => weapon?.damage && weapon.name);
  const isPublished =
    game === '3.5'
      ? isArmed && (isThird || armoury.unread.length === 0)
      : (isArmed || armoury.unread.length > 0) && PUBLISHED_ATTACK.test(block.plain);
  const jotted = isPublished ? undefined : jottedAttacks(block);
  if (jotted) return { game, armoury: jotted, ...areasAmong(jottedTraits(block)) };
  if (game === '5e') return { game, armoury, ...areasAmong(traits) };
  const isLoose = traits.length === 0 && !isThird;
  return { game, armoury, areas: breathIn(block.text, block.plain), traits: isLoose ? jottedTraits(block) : traits };
}

function sizeOf({ values, plain, name = '' }: Block): Size | undefined {
  const labelled = /\b(?:size|tamano)(?:\/type|\/tipo)?\s?:\s?([^\n]{1,40})/.exec(plain)?.[1];
  const head = plain.slice(name.length, 200).split(/\d/, 1)[0] ?? '';
  return sizeIn(values.kind ?? labelled ?? SIZE_AFTER_NAME.exec(name.toLowerCase())?.[1] ?? head);
}
