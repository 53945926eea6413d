import type { Trait } from '../neutral.ts';
import type { Armoury, Weapon } from '../weapon.ts';
import { inchesOf, LENGTH, UNIT } from './distance.ts';
import { MULTIATTACK, routinesOf } from './multiattack.ts';
import { clipped, DICE, fold, matchesOf, oneLine, rollable, words } from './text.ts';
import { isShot } from './weapon-lore.ts';

// The attacks of 5e: "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage."

const KINDS_EN = '(?:melee|ranged)(?: or (?:ranged|melee))?';
const KINDS_ES = '(?:cuerpo a cuerpo|a distancia)(?: o (?:(?:a )?distancia|cuerpo a cuerpo))?';
const HOW_ES = '(?: (?:de|con|un|arma|armas|conjuro|hechizo)){0,3}';
/** The last form is for home-made blocks, which go straight from the name to "+4 to hit". */
export const ATTACK = words(
  String.raw`\b(?:(${KINDS_EN})(?: weapon| spell)? attack(?: roll)?|(?:(?:tirada de )?ataque|arma)${HOW_ES} (${KINDS_ES})${HOW_ES})` +
    String.raw` ?(?:: ?([+-]? ?\d{1,2})\b(?!d\d)|[.,;]? ?([+-]\d{1,2}) (?=to hit|al? |para )|:)` +
    String.raw`|(?<=[a-z)][.:] )([+-]\d{1,2}) (?=to hit(?! with)|al ataque|a impactar)`,
  'g',
);
const HIT = words(String.raw`\b(?:hit|impacto|acierto|golpe|dano|exito) ?[:.] ?`);
const AMOUNT = String.raw`(?:\d{1,3} ?\( ?(${DICE}) ?\)|\(?(${DICE})\)?|(\d{1,3})\b)`;
const OPENING_DAMAGE = words(`^${AMOUNT}`);
const LATER_DAMAGE = words(String.raw`\( ?(${DICE}) ?\)(?= (?:[a-z]+ ){0,3}(?:damage|dano))`);
const EXTRA = words(String.raw`^[^.]{0,45}?\b(?:plus|mas|and|y) ${AMOUNT}([^.]{0,80})`);
const OTHER = words(String.raw`^[^.]{0,70}?\b(?:or|o|u) ${AMOUNT}([^.]{0,80})`);
const RANGE = words(String.raw`(\d{1,3}(?:[.,]\d)?)(?: ?(${UNIT})\.?)? ?/ ?[\d,.]{1,6} ?(${UNIT})?`);
const SINGLE_RANGE = words(`(?:ranged?|alcance|distancia)(?: de)? (${LENGTH})`, 'g');
export const LONGEST_ATTACK = 600;

export function bonusOf(head: RegExpExecArray): string | undefined {
  return head[3] ?? head[4] ?? head[5];
}

/** An action or trait of a format that keeps each apart, as it is written. */
export interface Action {
  readonly name: string;
  readonly text: string;
}

/** The attacks among some actions, and the rest as traits. */
export function readActions(actions: readonly Action[]): { armoury: Armoury; traits: Trait[] } {
  const weapons: Weapon[] = [];
  const unread: string[] = [];
  const traits: Trait[] = [];
  let multiattack = '';
  for (const { name: title, text } of actions) {
    const plain = fold(text);
    const name = clipped(title.replace(/\s?\([^()]*\)|\.$/g, ''), 60);
    const [head] = matchesOf(ATTACK, plain.slice(0, 110), 1);
    const read = head && weaponsAfter(head, name, text.slice(head.index + head[0].length, LONGEST_ATTACK));
    if (read) weapons.push(...read);
    else if (head) unread.push(clipped(`${name}: ${text}`));
    else if (MULTIATTACK.test(`${fold(name)}.`)) multiattack ||= plain.slice(0, LONGEST_ATTACK);
    else traits.push({ name, text: `${fold(title)}. ${plain}` });
  }
  const described = traits.map(({ text }) => text).join('\n');
  return { armoury: { ...routinesOf(weapons, multiattack, described), unread }, traits };
}

/** The weapons of an attack whose opening words matched `ATTACK`; undefined if it has no bonus. */
export function weaponsAfter(head: RegExpExecArray, name: string, body: string): Weapon[] | undefined {
  const bonus = bonusOf(head);
  const kind = head[1] ?? head[2] ?? (RANGE.test(body.slice(0, 50)) || isShot(name) ? 'ranged' : 'melee');
  return bonus === undefined ? undefined : weaponsOf(name, kind, Number(bonus.replace(/\s/g, '')) || 0, body);
}

/** One weapon, or two if it is both swung and thrown. */
function weaponsOf(name: string, kind: string, bonus: number, body: string): Weapon[] {
  const plain = fold(body);
  const hit = HIT.exec(plain);
  const from = hit ? hit.index + hit[0].length : Math.max(0, plain.search(/\d+\s?\(\d+d|\d+d\d/));
  const { atRange, ...damage } = damageOf(body.slice(from), plain.slice(from));
  const isMelee = /melee|cuerpo/.test(kind);
  const melee: Weapon = {
    name,
    bonus,
    ranged: false,
    ...damage,
    otherDamage: atRange ? undefined : damage.otherDamage,
  };
  if (!/ranged|distancia/.test(kind)) return [melee];
  const increment = incrementOf(plain.slice(0, from || undefined));
  const ranged: Weapon = {
    ...melee,
    ranged: true,
    increment,
    damage: atRange ? damage.otherDamage : damage.damage,
    otherDamage: atRange || isMelee ? undefined : damage.otherDamage,
    thrown: isMelee && RANGE.test(plain) ? true : undefined,
  };
  return isMelee ? [melee, ranged] : [ranged];
}

/** The normal range: past it, 5e gives disadvantage as these rules give −2. */
function incrementOf(text: string): number | undefined {
  const pair = RANGE.exec(text);
  if (pair) return inchesOf(`${pair[1]} ${pair[2] ?? pair[3] ?? ''}`);
  const single = matchesOf(SINGLE_RANGE, text).at(-1)?.[1];
  return single === undefined ? undefined : inchesOf(single);
}

function damageOf(
  text: string,
  plain: string,
): Pick<Weapon, 'damage' | 'otherDamage' | 'rider' | 'doubt'> & { atRange?: boolean } {
  const opening = OPENING_DAMAGE.exec(plain);
  if (!opening) {
    const damage = rollable(LATER_DAMAGE.exec(plain)?.[1]);
    return { damage, doubt: damage === undefined ? undefined : 'effectDamage' };
  }
  const amount = (match: RegExpExecArray | null): string | undefined =>
    rollable(match?.[1] ?? match?.[2] ?? match?.[3]);
  const damage = amount(opening);
  const rest = plain.slice(opening[0].length);
  const [extra, other] = [EXTRA.exec(rest), OTHER.exec(rest)];
  const isSure = extra && !/\b(?:if|si)\b/.test(extra[4] ?? '');
  const type = /^[^.,]{0,40}?(?:damage|dano(?:\s(?:de\s|por\s)?[a-z]+)?)[.,]?/.exec(rest)?.[0] ?? '';
  const rider = oneLine(text.slice(opening[0].length + type.length));
  const atRange = !isSure && /at\srange|a\sdistancia|ranged/.test(other?.[4] ?? '');
  const isEffect =
    extra ||
    (other && !atRange) ||
    /\b(?:target|objetivo|saving|salvacion|creature|criatura)\b/.test(fold(rider.slice(0, 80)));
  return {
    damage,
    otherDamage: isSure ? rollable(`${damage}+${amount(extra)}`) : amount(other),
    rider: isEffect && rider ? clipped(rider, 90) : undefined,
    atRange,
  };
}
