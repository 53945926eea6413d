import { mixed } from '../dice/seeded.ts';
import type { Creature } from '../rules/creature.ts';
import { totalOf } from '../rules/modifiers.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import type { Troops } from '../rules/position.ts';
import { QUALITIES } from '../rules/scenario.ts';

// Bots ask what the same troops would do to the same troops again and again, in one battle and in the next.
// The table holds only numbers, so that it keeps no unit alive and a look at it touches little memory.

/** All of a unit that is no small number. */
interface Kind {
  readonly creature: Creature;
  readonly gloom: number;
  readonly conditions: Troops['conditions'];
  readonly leader: Creature | undefined;
  readonly leadersGloom: number;
  readonly rules: RuleNumbers;
  /** No two kinds have the same. */
  readonly serial: number;
}

const KIND_BITS = 10;
/** In both tables, a newcomer takes the place of whatever was there. */
const kinds = new Array<Kind | undefined>(1 << KIND_BITS).fill(undefined);
let serials = 0;

function hashOf({ hp, ac, points, name }: Creature): number {
  return (((hp * 31 + ac) * 31 + points) * 31 + name.length) | 0;
}

function kindOf({ creature, effects, conditions, commander }: Troops, rules: RuleNumbers): number {
  const leader = commander?.creature;
  const gloom = totalOf(effects.gloom);
  const leadersGloom = commander ? totalOf(commander.effects.gloom) : 0;
  const place =
    Math.imul(hashOf(creature) ^ (leader ? hashOf(leader) << 3 : 0) ^ conditions.length, 0x9e3779b1) >>>
    (32 - KIND_BITS);
  const known = kinds[place];
  if (
    known?.creature === creature &&
    known.gloom === gloom &&
    known.conditions === conditions &&
    known.leader === leader &&
    known.leadersGloom === leadersGloom &&
    known.rules === rules
  )
    return known.serial;
  kinds[place] = { creature, gloom, conditions, leader, leadersGloom, rules, serial: ++serials };
  return serials;
}

/** The rest of what a unit's blows and a target's defence depend on, packed into one number. */
function stateOf({ figures, files, formation, morale, quality, hero, commander }: Troops): number {
  const nerve = morale === 'steady' ? 0 : morale === 'disordered' ? 1 : 2;
  const skill = quality === null ? 0 : 1 + QUALITIES.indexOf(quality);
  const marks = (formation === 'formed' ? 4 : 0) | (hero === null ? 2 : 0) | (commander?.leads === 'front' ? 1 : 0);
  return (figures << 12) | (files << 7) | (nerve << 5) | (skill << 3) | marks;
}

const SLOT_BITS = 12;
const KEY = 5;
const keys = new Int32Array(KEY << SLOT_BITS);
const answers = new Float64Array(1 << SLOT_BITS);

/** The slot for a number about two units, wherever they stand and however wounded. `question` is all else that it depends on. */
export function slotOf(unit: Troops, target: Troops, question: number, rules: RuleNumbers): number {
  const kind = kindOf(unit, rules);
  const state = stateOf(unit);
  const theirKind = kindOf(target, rules);
  const theirState = stateOf(target);
  const slot = mixed(mixed(kind + (state << 8), question), theirKind + (theirState << 8)) >>> (32 - SLOT_BITS);
  const at = KEY * slot;
  if (
    keys[at] === kind &&
    keys[at + 1] === state &&
    keys[at + 2] === theirKind &&
    keys[at + 3] === theirState &&
    keys[at + 4] === question
  )
    return slot;
  keys[at] = kind;
  keys[at + 1] = state;
  keys[at + 2] = theirKind;
  keys[at + 3] = theirState;
  keys[at + 4] = question;
  answers[slot] = -1;
  return slot;
}

export function isAnswered(slot: number): boolean {
  return (answers[slot] as number) >= 0;
}

export function answer(slot: number, damage: number): void {
  answers[slot] = damage;
}

export function answerIn(slot: number): number {
  return answers[slot] as number;
}
