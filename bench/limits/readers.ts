import { many, type Trial } from './inputs.ts';

const muster = ['muster', '--battles', '0'];
const entries = (count: number): string => `A:\n${'2 orcs\n'.repeat(count - 1)}B:\n2 orcs\n`;
const SIDES = ['Ash', 'Birch', 'Cedar', 'Dunwich', 'Elmet', 'Fenn', 'Garth'];

export const LISTS: Trial[] = [
  ['a list of 401 entries', entries(401), muster, /400 entries/],
  ['a list of 7 sides', SIDES.map((side) => `${side}:\n20 orcs\n`).join(''), muster, /6 sides/],
  ['an arrival in round 51', 'Ash:\n20 orcs\n10 ogres arrive in round 51\nBirch:\n20 archers', muster, /50/],
  ['100,001 battles for its odds', '20 orcs against 20 archers', ['muster', '--battles', '100001'], /100,?000/],
  ['a million orcs', '1000000 orcs against 1000000 archers', muster, /at most 200 units/],
  ['a word of 20,000 letters', 'a'.repeat(20_000), muster, /./],
  ['muster: 200 entries', entries(200), muster],
];

const CLAW = 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage.';

const monster = (name: string, more = ''): string =>
  `<monster><name>${name}</name><size>M</size><ac>13</ac><hp>11 (2d8+2)</hp><speed>30 ft.</speed><action><name>Claw</name><text>${CLAW}</text></action>${more}</monster>`;
const xml = (body: string, head = ''): string => `<?xml version="1.0"?>${head}<compendium>${body}</compendium>`;
const ENTITIES = `<!DOCTYPE compendium [<!ENTITY a0 "x">${many(25, (index) => `<!ENTITY a${index + 1} "${`&a${index};`.repeat(3)}">`).join('')}]>`;

const record = (name: string, traits = 0, text = 'It is odd.'): object => ({
  name,
  size: 'Medium',
  armor_class: 13,
  hit_points: 11,
  hit_dice: '2d8',
  speed: { walk: '30 ft.' },
  special_abilities: many(traits, (index) => ({ name: `Oddity ${index}`, desc: text })),
  actions: [{ name: 'Claw', desc: CLAW }],
});

const actor = (items: number): object => ({
  name: 'Hoarder',
  type: 'npc',
  system: {
    abilities: { str: { value: 14 } },
    attributes: { ac: { calc: 'natural', flat: 13 }, hp: { max: 11, formula: '2d8 + 2' }, movement: { walk: 30 } },
    traits: { size: 'med' },
  },
  items: [
    ...many(items - 1, (index) => ({ name: `Trinket ${index}`, type: 'loot', system: {} })),
    { name: 'Claw', type: 'weapon', system: { actionType: 'mwak', damage: { parts: [['1d6', 'slashing']] } } },
  ],
});

export const TOOLS: Trial[] = [
  ['XML, 33 levels', xml(monster('Deep', `${'<a>'.repeat(31)}${'</a>'.repeat(31)}`)), ['import'], /32 levels/],
  ['XML, a million open tags', xml(`<monster>${'<a>'.repeat(1_000_000)}`), ['import'], /32 levels/],
  ['XML, 10,001 creatures', xml(many(10_001, (index) => monster(`M${index}`)).join('')), ['import'], /10,000/],
  ['JSON, 10,001 creatures', many(10_001, (index) => record(`M${index}`)), ['import'], /10,000/],
  ['JSON, 33 levels', `{"name":"Deep","actions":${'['.repeat(32)}${']'.repeat(32)}}`, ['import'], /32 levels/],
  ['JSON, 101 actions and traits', record('Odd', 100), ['import'], /100 actions/],
  ['Foundry, 501 items', actor(501), ['import'], /500 items/],
  [
    'import: XML with an entity bomb, left unexpanded',
    xml(monster('Bomb', '<senses>&a25;</senses>'), ENTITIES),
    ['import'],
  ],
  ['import: XML, 10,000 creatures', xml(many(10_000, (index) => monster(`M${index}`)).join('')), ['import']],
  ['import: JSON, 99 traits of 20,001 characters', record('Odd', 99, 'It bites, '.repeat(2001)), ['import']],
  ['import: Foundry, 500 items', actor(500), ['import']],
];
