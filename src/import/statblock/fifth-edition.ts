import type { Block } from './blocks.ts';
import { inchesOf, LENGTH, UNIT } from './distance.ts';
import { entriesOf, type Feature, SECTION } from './entries.ts';
import { MULTIATTACK, routinesOf } from './multiattack.ts';
import { capitalised, clipped, DICE, fold, matchesOf, oneLine, rollable, words } from './text.ts';
import type { Armoury, Weapon } from './weapon.ts';
import { isShot } from './weapon-lore.ts';

const KINDS_EN = '(?:melee|ranged)(?: or (?:ranged|melee))?';
const KINDS_ES = '(?:cuerpo a cuerpo|a distancia)(?: o (?:(?:a )?distancia|cuerpo a cuerpo))?';
const HOW_ES = '(?: (?:de|con|un|arma|armas|conjuro|hechizo)){0,3}';
/** The last form is for home-made blocks, which go straight from the name to "+4 to hit". */
const ATTACK = words(
  String.raw`\b(?:(${KINDS_EN})(?: weapon| spell)? attack(?: roll)?|(?:(?:tirada de )?ataque|arma)${HOW_ES} (${KINDS_ES})${HOW_ES})` +
    String.raw` ?(?:: ?([+-]? ?\d{1,2})\b(?!d\d)|[.,;]? ?([+-]\d{1,2}) (?=to hit|al? |para )|:)` +
    String.raw`|(?<=[a-z)][.:] )([+-]\d{1,2}) (?=to hit(?! with)|al ataque|a impactar)`,
  'g',
);
const ATTACK_DETAILS = /\b(?:hit|reach|range|impact|acierto|alcance|al\sataque)/;
const HIT = words(String.raw`\b(?:hit|impacto|acierto|golpe|dano|exito) ?[:.] ?`);
const AMOUNT = String.raw`(?:\d{1,3} ?\( ?(${DICE}) ?\)|\(?(${DICE})\)?|(\d{1,3})\b)`;
const OPENING_DAMAGE = words(`^${AMOUNT}`);
const LATER_DAMAGE = words(String.raw`\( ?(${DICE}) ?\)(?= (?:[a-z]+ ){0,3}(?:damage|dano))`);
const EXTRA = words(String.raw`^[^.]{0,45}?\b(?:plus|mas|and|y) ${AMOUNT}([^.]{0,80})`);
const OTHER = words(String.raw`^[^.]{0,70}?\b(?:or|o|u) ${AMOUNT}([^.]{0,80})`);
const RANGE = words(String.raw`(\d{1,3}(?:[.,]\d)?)(?: ?(${UNIT})\.?)? ?/ ?[\d,.]{1,6} ?(${UNIT})?`);
const SINGLE_RANGE = words(`(?:ranged?|alcance|distancia)(?: de)? (${LENGTH})`, 'g');
const SIGNS = words(
  String.raw`\bchallenge:? \d|\bdesafio:? \d[^\n]{0,12}px|passive perception|percepcion pasiva|\b(?:str|fue) (?:dex|des) con\b|\bmod\.? (?:save|salv)`,
);
const LONGEST_ATTACK = 600;
const MOST_ATTACKS = 20;

export function isFifthEdition({ plain }: Block): boolean {
  const isRoll = (head: RegExpExecArray): boolean =>
    bonusOf(head) !== undefined && ATTACK_DETAILS.test(plain.slice(head.index, head.index + 90));
  return SIGNS.test(plain) || matchesOf(ATTACK, plain).some(isRoll);
}

function bonusOf(head: RegExpExecArray): string | undefined {
  return head[3] ?? head[4] ?? head[5];
}

/** The attacks of a 5e block, and its other traits and actions. */
export function readFifthEdition({ text, plain }: Block): { armoury: Armoury; others: Feature[] } {
  const entries = entriesOf(text);
  const heads = matchesOf(ATTACK, plain, MOST_ATTACKS);
  const weapons: Weapon[] = [];
  const unread: string[] = [];
  for (const [i, head] of heads.entries()) {
    const from = head.index + head[0].length;
    const nextEntry = entries.find(({ start }) => start > from + 40)?.start ?? text.length;
    const body = text.slice(from, Math.min(nextEntry, heads[i + 1]?.index ?? text.length, from + LONGEST_ATTACK));
    const name = nameBefore(text.slice(Math.max(0, head.index - 160), head.index));
    const bonus = bonusOf(head);
    const kind = head[1] ?? head[2] ?? (RANGE.test(body.slice(0, 50)) || isShot(name) ? 'ranged' : 'melee');
    if (bonus === undefined) unread.push(clipped(`${name}: ${body}`));
    else weapons.push(...weaponsOf(name, kind, Number(bonus.replace(/\s/g, '')) || 0, body));
  }
  const isAttack = ({ start, end }: Feature): boolean =>
    heads.some(({ index }) => index >= start && index < Math.min(end, start + 110));
  const others = entries.filter((entry) => !isAttack(entry) && !MULTIATTACK.test(`${fold(entry.name)}.`));
  return { armoury: { ...routinesOf(weapons, multiattackIn(plain, entries, heads), plain), unread }, others };
}

function multiattackIn(plain: string, entries: readonly Feature[], heads: readonly RegExpExecArray[]): string {
  const match = MULTIATTACK.exec(plain);
  if (!match) return '';
  const from = match.index + match[0].length;
  const nextEntry = entries.find(({ start }) => start > from)?.start ?? plain.length;
  const nextAttack = heads.find(({ index }) => index > from)?.index ?? plain.length;
  const text = plain.slice(from, Math.min(nextEntry, nextAttack, from + LONGEST_ATTACK));
  // What stands just before an attack is its name.
  return nextAttack < nextEntry ? text.replace(/[^.]{0,80}\.\s?$/, '') : text;
}

function nameBefore(before: string): string {
  const text = before
    .replace(/\sdesc: "?$/, '. ')
    .replace(SECTION, '. ')
    .replace(/\s?\([^()]{0,70}\)(?=[\s.:]{0,5}$)/, '');
  const pieces = text.replace(/[\s.:-]{1,6}$/, '').split(/[.:)]\s|\n(?=\p{Lu})/u);
  return capitalised(clipped(pieces.at(-1) ?? '', 60));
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
  const rider = oneLine(text.slice(opening[0].length + type.length).split(SECTION, 1)[0] ?? '');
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
