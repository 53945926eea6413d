import { describe, expect, it } from 'vitest';
import { readingOf, SHELF } from '../../testing/reading.ts';
import { understand } from '../../understand.ts';

const LISTS = {
  en: '40 spearmen, 20 archers and 6 knights against 60 orcs and 3 ogres. ',
  es: '40 lanceros, 20 arqueros y 6 caballeros contra 60 orcos y 3 ogros. ',
};
const BOTH_SHOOT = 'Defenders: 40 spearmen, 20 archers\nAttackers: 60 orcs, 20 archers\n';

/** The orders of a list, which must have left its troops, its ground and its length as they were. */
function ordersOf(list, text) {
  const bare = (reading) => reading.replace(/ (until \d+|hold|advance|attack|guard|skirmish|withdraw|>[^,| ]+)/g, '');
  const reading = readingOf(list + text);
  expect(bare(reading)).toBe(readingOf(list));
  return reading
    .split(/, | \| /)
    .filter((entry) => entry !== bare(entry))
    .map((entry) => entry.replace(/^\*?\d+ /, ''))
    .join(', ');
}

function notesOf(text) {
  const { notes, hosts } = understand(text, SHELF);
  return [...notes, ...hosts.flatMap(({ rows }) => rows.flatMap((row) => row.notes))]
    .map(({ message }) => message.en)
    .join('\n');
}

describe('an order in a sentence of its own', () => {
  it.each([
    ['The knights and the archers wait in reserve until round 3.', 'archer until 3, knight until 3'],
    ['Keep the knights back until round 4.', 'knight until 4'],
    ['keep the knights back for two rounds', 'knight until 3'],
    ['The archers withdraw on round 3.', 'archer until 3 withdraw'],
    ['The spearmen advance on round 2.', 'spearman until 2 advance'],
    ['The knights support the spearmen.', 'knight guard >spearmen'],
    ['The knights guard the archers.', 'knight guard >archers'],
    ['The spearmen hold their ground. The archers skirmish.', 'spearman hold, archer skirmish'],
    ['The knights wait in reserve until round 3, then attack the orcs.', 'knight until 3 attack >orcs'],
    ['Hold the knights in reserve until turn 3. Then they charge the ogres.', 'knight until 3 attack >ogres'],
    ['The knights are in reserve. The reserve attacks the ogres on round 4.', 'knight until 4 attack >ogres'],
    ["The cavalry doesn't attack the ogres until round 2.", 'knight until 2 attack >ogres'],
    ['Have the archers skirmish and send the knights after the ogres.', 'archer skirmish, knight attack >ogres'],
    ['Knights, attack the ogres! Pull the archers back.', 'archer withdraw, knight attack >ogres'],
    ['Everyone else advances; the archers stay put.', 'spearman advance, archer hold, knight advance'],
    ['The archers hold. Everyone but the knights advances.', 'spearman advance, archer hold'],
    [
      'The knights attack the ogres, the spearmen and the archers hold.',
      'spearman hold, archer hold, knight attack >ogres',
    ],
    ['The knights attack the orcs and the ogres.', 'knight attack >orcs>ogres'],
    ['The orcs advance and the ogres attack the archers.', 'orc advance, ogre attack >archers'],
    ["Don't commit the knights before round 4.", 'knight until 4'],
    ['The knights sit out the first three rounds.', 'knight until 4'],
    ['The archers focus fire on the ogres; spearmen keep them safe.', 'spearman guard >archers, archer attack >ogres'],
    ['I want the spearmen to stand firm while the archers hit and run.', 'spearman hold, archer skirmish'],
    [
      'On round 3 the archers withdraw and the knights charge the ogres.',
      'archer until 3 withdraw, knight until 3 attack >ogres',
    ],
    [
      'The archers withdraw on round 3 and the knights charge the ogres.',
      'archer until 3 withdraw, knight attack >ogres',
    ],
    ['The archers do not advance.', 'archer hold'],
    ['Neither the spearmen nor the knights advance.', 'spearman hold, knight hold'],
    ['The archers hang back and shoot.', 'archer hold'],
    ['The spearmen stand firm. archers too', 'spearman hold, archer hold'],
    ['Everyone except the archers advances.', 'spearman advance, knight advance'],
    ['The knights must keep the archers alive.', 'knight guard >archers'],
    ['The archers run away on round 2.', 'archer until 2 withdraw'],
    ['The archers hold. The knights are restless. They charge the ogres.', 'archer hold, knight attack >ogres'],
    ['The spearmen hold. The archers look scared. The knights protect them.', 'spearman hold, knight guard >archers'],
    ['Plan: spearmen hold, archers skirmish', 'spearman hold, archer skirmish'],
    [
      '\n\nPlan:\n- Spearmen: hold until round 3, then withdraw\n- Archers - skirmish',
      'spearman until 3 withdraw, archer skirmish',
    ],
  ])('%j', (text, orders) => expect(ordersOf(LISTS.en, text)).toBe(orders));

  it.each([
    ['Los caballeros y los arqueros esperan en reserva hasta el asalto 3.', 'archer until 3, knight until 3'],
    [
      'Mantén a los caballeros en reserva hasta el asalto 3 y luego que ataquen a los ogros.',
      'knight until 3 attack >ogros',
    ],
    ['deja atrás a los caballeros durante dos asaltos', 'knight until 3'],
    ['La caballería se queda en reserva los dos primeros asaltos.', 'knight until 3'],
    ['En el turno 3 se retiran los arqueros.', 'archer until 3 withdraw'],
    ['Los lanceros aguantan hasta el asalto 3 y después se repliegan.', 'spearman until 3 withdraw'],
    ['Los lanceros no se mueven. Los arqueros guardan las distancias.', 'spearman hold, archer skirmish'],
    ['Los arqueros disparan primero a los ogros.', 'archer attack >ogros'],
    ['Ni los lanceros ni los arqueros avanzan.', 'spearman hold, archer hold'],
    ['Los lanceros aguantan. En el asalto 2 se repliegan los arqueros.', 'spearman hold, archer until 2 withdraw'],
    ['Los lanceros aguantan. En el asalto 3 cargan los caballeros.', 'spearman hold, knight until 3'],
    [
      'En el asalto 2, los lanceros avanzan y los arqueros hostigan.',
      'spearman until 2 advance, archer until 2 skirmish',
    ],
    ['Guarda los caballeros para el asalto 4.', 'knight until 4'],
    ['Los caballeros no entran en combate hasta el asalto 3.', 'knight until 3'],
    ['Tanto los lanceros como los arqueros mantienen sus posiciones.', 'spearman hold, archer hold'],
    ['Los caballeros protegen a los arqueros.', 'knight guard >arqueros'],
    [
      'Envía a los caballeros contra los ogros. Los demás, quietos.',
      'spearman hold, archer hold, knight attack >ogros',
    ],
    [
      'Órdenes: lanceros aguantan, arqueros hostigan, el resto avanza.',
      'spearman hold, archer skirmish, knight advance',
    ],
  ])('%j', (text, orders) => expect(ordersOf(LISTS.es, text)).toBe(orders));

  it.each([
    ["The defenders' archers skirmish. The attacking archers hold.", 'archer skirmish, orc-archer hold'],
    ["Defenders' plan: archers skirmish, the rest hold", 'spearman hold, archer skirmish'],
    ['The archers guard the orcs.', 'orc-archer guard >orcs'],
  ])('finds its side in %j', (text, orders) => expect(ordersOf(BOTH_SHOOT, text)).toBe(orders));
});

it.each([
  [
    '40 spearmen (hold), 6 knights (veteran, in reserve until round 3, then attack the ogres) against 3 ogres',
    '40 spearman hold, 6 knight veteran until 3 attack >ogres | 3 ogre',
  ],
  [
    'Defenders:\n- 20 archers - skirmish\n- 6 knights guarding the archers\nAttackers:\n- 60 orcs\n  - advance',
    '*20 archer skirmish, 6 knight guard >archers | 60 orc advance',
  ],
  [
    'Defenders: 40 spearmen\nOrders: hold until round 3\nAttackers: 60 orcs\nOrders: advance',
    '*40 spearman until 3 | 60 orc advance',
  ],
  ['Side|Unit|Number|Notes\nA|knights|6|reserve until round 3\nB|orcs|60|advance', '6 knight until 3 | 60 orc advance'],
  ['40 spearmen (10 archers) (hold) against 60 orcs', '30 spearman hold, 10 archer hold | 60 orc'],
  [
    'Defenders:\n40 spearmen\nIn reserve until round 3\n6 knights\nAttackers:\n60 orcs',
    '*40 spearman, 6 knight until 3 | 60 orc',
  ],
  [
    'Plan: the knights wait until round 3.\n40 spearmen and 6 knights against 60 orcs',
    '40 spearman, 6 knight until 3 | 60 orc',
  ],
])('reads the orders among the entries of %j', (text, reading) => expect(readingOf(text)).toBe(reading));

it.each([
  ['60 orcs attack the village. 40 militia hold their ground.', '60 orc | *40 militia [village]'],
  ['The militia hold the bridge. 60 orcs attack.', '*50 militia [bridge] | 60 orc'],
  ['Orcs: 60\nGuards: 40\nThe orcs attack the guards.', '60 orc | *40 guard'],
  ['60 orcs attack 40 guards. The guards must hold for 10 rounds.', '60 orc | *40 guard ~ 10 rounds'],
  ['60 orcs vs 40 guards. The game lasts 8 rounds, not more.', '60 orc | 40 guard ~ 8 rounds'],
  ['Skirmish at the ford\n60 orcs vs 40 guards', '60 orc | 40 guard'],
])('takes no order from the story of %j', (text, reading) => expect(readingOf(text)).toBe(reading));

it.each([
  ['The knights stay in reserve.', '', 'a reserve needs a round'],
  ['The archers skirmish until round 3, then withdraw.', 'archer skirmish', '“withdraw” changes nothing: only waiting'],
  ['The knights attack the ogres, then the orcs.', 'knight attack >ogres', 'the orcs” changes nothing: only waiting'],
  ['The archers withdraw when the orcs get close.', '', 'not for “when the orcs get close”'],
  [
    'The knights wait until the orcs are engaged, then attack the ogres.',
    '',
    '“attack the ogres” changes nothing: no round',
  ],
  ['The knights never retreat.', '', 'cannot forbid'],
  ['The knights charge on round 3.', 'knight until 3', 'names no enemy'],
  ['The knights attack the trolls.', '', 'no entry of the list is “the trolls”'],
  ['The knights attack the archers.', '', '“the archers” is on their own side'],
  ['The knights guard the ogres.', '', '“the ogres” is an enemy'],
  ['The dragons withdraw on round 3.', '', 'no entry of the list is “The dragons”'],
  ['Half the archers withdraw on round 2.', '', 'an order is for a whole entry'],
  ['The orcs attack.', '', 'is taken as story'],
  ['Plan: archers skirmish, knights dismount on round 2', 'archer skirmish', 'is not understood'],
  ['Guard the archers.', 'spearman guard >archers, knight guard >archers', 'names no troops'],
  ['The archers regroup for 3 rounds.', '', 'These words change nothing: “The archers regroup for 3 rounds”'],
  ['Everyone advances.', '', 'more than one side'],
  ['Plan: the knights dismount on round 2.', '', '“the knights dismount on round 2” is not understood'],
  ['The knights flank the orcs.', '', 'is not understood as an order'],
  ['The knights dismount.', '', 'These words change nothing: “The knights dismount”'],
  ['The archers withdraw to the keep.', 'archer withdraw', '“to the keep” is not understood'],
  ['Los arqueros jamás retroceden.', '', 'cannot forbid'],
  ['The knights refuse to charge the ogres.', '', 'cannot forbid'],
  ['The knights pretend to withdraw.', '', '“The knights pretend”'],
  ['The knights attack anything but the ogres.', '', '“anything but the ogres”'],
  ['The archers withdraw at half strength.', '', 'not for “at half strength”'],
  ['Supposedly the archers skirmish.', 'archer skirmish', '“Supposedly” is not understood'],
  ['The archers are attacked by the ogres.', '', 'change nothing: “The archers are attacked by the ogres”'],
  ['The archers skirmish. No, the archers hold.', 'archer skirmish', 'the archers hold”'],
  ['The archers skirmish and the spearmen cheer.', 'archer skirmish', 'the spearmen cheer”'],
  ['Los lanceros fijan a los orcos para que los caballeros los rodeen en el turno 3.', '', 'en el turno 3”'],
  ['Plan: the knights wait for the orcs to cross.', '', 'not for “the orcs to cross”'],
  [
    'If the orcs break, the archers advance and the knights charge the ogres.',
    '',
    'the ogres” changes nothing: an order can wait',
  ],
  ['The knights wait until the horn sounds and attack the ogres.', '', '“attack the ogres” changes nothing'],
  ['Nobody stirs until round 3.', '', 'change nothing: “Nobody stirs until round 3”'],
  ['The spearmen must keep moving.', '', 'change nothing: “The spearmen must keep moving”'],
  ['The spearmen pin the orcs and the knights circle on round 3.', '', 'circle on round 3”'],
  ['The knights charge the ogres on round 2 and retreat on 4.', 'knight until 2 attack >ogres', '“retreat on 4”'],
])('says why %j is not obeyed as written', (text, orders, note) => {
  expect(ordersOf(LISTS.en, text)).toBe(orders);
  expect(notesOf(LISTS.en + text)).toContain(note);
});

it('tells the sides’ archers apart by their owners', () => {
  const list = '30 guards and 20 archers against 30 bandits and 10 archers. ';
  expect(readingOf(`${list}The bandits' archers skirmish.`)).toBe(
    '30 guard, 20 archer | 30 bandit, 10 archer skirmish',
  );
});

it.each(['The orcs are exhausted.', 'The archers are on a hill.', 'The knights arrive on round 3.'])(
  'does not say that %j changes nothing',
  (text) => expect(notesOf(LISTS.en + text)).not.toContain('nothing'),
);

it('says when it cannot tell whose archers are meant, or takes an unknown verb for an arrival', () => {
  expect(ordersOf(BOTH_SHOOT, 'The archers skirmish.')).toBe('');
  expect(notesOf(`${BOTH_SHOOT}The archers skirmish.`)).toContain('more than one side');
  expect(notesOf(`${BOTH_SHOOT}The spearmen hold. The archers skirmish.`)).toContain('taken as an order for Defenders');
  expect(notesOf(`${LISTS.en}The archers regroup on round 3.`)).toContain('taken to arrive on round 3');
});
