// One made-up creature, the Rime Warden, as each tool would keep it.

const CLAW =
  'Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage plus 3 (1d6) cold damage.';
const TWICE = 'The warden makes two claw attacks.';
const BREATH = 'It exhales in a 30-foot cone: DC 14 Constitution saving throw, or 21 (6d6) cold damage.';
const MUNDANE = "bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered";
const CASTS = 'Its spells (spell save DC 13) are innate.';

const API = {
  name: 'Rime Warden',
  size: 'Large',
  type: 'undead',
  armor_class: [{ type: 'natural', value: 16 }],
  hit_points: 85,
  hit_dice: '10d10',
  speed: { walk: '40 ft.', swim: '20 ft.' },
  damage_vulnerabilities: ['fire'],
  damage_resistances: [MUNDANE],
  damage_immunities: ['cold'],
  condition_immunities: [{ index: 'charmed', name: 'Charmed' }],
  senses: { darkvision: '60 ft.' },
  special_abilities: [
    { name: 'Ice Walk', desc: 'It does not slip.' },
    { name: 'Innate Spellcasting', desc: `${CASTS}\n\n2/day each: ice storm, misty step` },
  ],
  actions: [
    { name: 'Multiattack', desc: TWICE },
    { name: 'Claw', desc: CLAW },
    { name: 'Rime Breath', desc: BREATH, usage: { type: 'recharge on roll', min_value: 6 } },
  ],
};

const FIVE_TOOLS = {
  name: 'Rime Warden',
  size: ['L'],
  type: { type: 'undead', tags: ['giant'] },
  ac: [{ ac: 16, from: ['natural armor'] }],
  hp: { average: 85, formula: '10d10 + 30' },
  speed: { walk: 40, swim: { number: 20, condition: 'under ice' } },
  vulnerable: ['fire'],
  resist: [{ resist: ['bludgeoning', 'piercing', 'slashing'], note: "from nonmagical attacks that aren't silvered" }],
  immune: ['cold'],
  conditionImmune: ['charmed'],
  senses: ['{@sense darkvision} 60 ft.'],
  spellcasting: [
    {
      headerEntries: ['Innate (spell save {@dc 13}).'],
      daily: { '2e': ['{@spell ice storm|phb}', '{@spell misty step}'] },
    },
  ],
  trait: [{ name: 'Ice Walk', entries: ['It does not slip.'] }],
  action: [
    { name: 'Multiattack', entries: [TWICE] },
    {
      name: 'Claw',
      entries: [
        '{@atkr m} {@hit 7}, reach 5 ft. {@h}11 ({@damage 2d6 + 4}) Slashing damage plus 3 ({@damage 1d6}) Cold damage.',
      ],
    },
    {
      name: 'Rime Breath {@recharge}',
      entries: [
        '{@actSave con} {@dc 14}, in a 30-foot {@variantrule Cone [Area]|XPHB|Cone}. {@actSaveFail} 21 ({@damage 6d6}) Cold damage.',
      ],
    },
  ],
};

const INITIATIVE = {
  Name: 'Rime Warden',
  Type: 'Large undead, lawful evil',
  HP: { Value: 85, Notes: '(10d10+30)' },
  AC: { Value: 16, Notes: 'natural armor' },
  Speed: ['walk 40 ft.', 'swim 20 ft.'],
  DamageVulnerabilities: ['fire'],
  DamageResistances: MUNDANE.split(', '),
  DamageImmunities: ['cold'],
  ConditionImmunities: ['charmed'],
  Senses: ['darkvision 60 ft.'],
  Traits: API.special_abilities.map(({ name, desc }) => ({ Name: name, Content: desc })),
  Actions: API.actions.map(({ name, desc, usage }) => ({ Name: name, Content: desc, Usage: usage && 'Recharge 6' })),
};

const part = (number: number, denomination: number, type: string) => ({ number, denomination, types: [type] });
const feat = (name: string, more: object = {}) => ({ name, type: 'feat', system: more });

const FOUNDRY_BODY = {
  abilities: { str: { value: 18 }, dex: { value: 10 }, con: { value: 16 }, cha: { value: 14 } },
  attributes: {
    ac: { calc: 'natural', flat: 16 },
    hp: { value: 12, max: 85, formula: '10d10 + 30' },
    movement: { walk: '40', swim: 20, fly: 0, units: null },
    senses: { darkvision: 60 },
    spellcasting: 'cha',
  },
  details: { cr: 5, type: { value: 'undead' } },
  traits: {
    size: 'lg',
    dv: { value: ['fire'] },
    dr: { value: ['bludgeoning', 'piercing', 'slashing'], bypasses: ['mgc', 'sil'] },
    di: { value: ['cold'] },
    ci: { value: ['charmed'] },
  },
};

const FOUNDRY = {
  name: 'Rime Warden',
  type: 'npc',
  system: FOUNDRY_BODY,
  items: [
    feat('Ice Walk'),
    feat('Multiattack', {
      description: { value: '<p>The [[lookup @name]]{monster} makes two [[/item .c1]] attacks.</p>' },
    }),
    {
      _id: 'c1',
      name: 'Claw',
      type: 'weapon',
      system: {
        type: { value: 'natural' },
        damage: { base: part(2, 6, 'slashing') },
        activities: { a: { type: 'attack', damage: { includeBase: true, parts: [part(1, 6, 'cold')] } } },
      },
    },
    feat('Rime Breath', {
      uses: { max: '1', recovery: [{ period: 'recharge', formula: '6' }] },
      activities: {
        a: {
          type: 'save',
          target: { template: { type: 'cone', size: '30' } },
          damage: { parts: [part(6, 6, 'cold')] },
          save: { dc: { calculation: 'con' } },
        },
      },
    }),
    { _id: 's', ...feat('Spellcasting', { activities: { a: { type: 'cast', uses: { max: '2' } } } }) },
    ...['Ice Storm', 'Misty Step'].map((name) => ({
      name,
      type: 'spell',
      system: {},
      flags: { dnd5e: { cachedFor: '.Item.s.Activity.a' } },
    })),
  ],
};

const OLD_FOUNDRY = {
  name: 'Rime Warden',
  type: 'npc',
  data: FOUNDRY_BODY,
  items: [
    { name: 'Ice Walk', type: 'feat', data: {} },
    { name: 'Multiattack', type: 'feat', data: { description: { value: TWICE } } },
    {
      name: 'Claw',
      type: 'weapon',
      data: {
        actionType: 'mwak',
        damage: {
          parts: [
            ['2d6 + @mod', 'slashing'],
            ['1d6', 'cold'],
          ],
        },
      },
    },
    {
      name: 'Rime Breath',
      type: 'feat',
      data: {
        actionType: 'save',
        target: { type: 'cone', value: 30, units: 'ft' },
        damage: { parts: [['6d6', 'cold']] },
        save: { ability: 'con', dc: 14, scaling: 'flat' },
        recharge: { value: 6 },
      },
    },
    ...['Ice Storm', 'Misty Step'].map((name) => ({
      name,
      type: 'spell',
      data: { preparation: { mode: 'innate' }, uses: { max: 2 } },
    })),
  ],
};

const ENTRIES = [...API.special_abilities, ...API.actions].map(({ name, desc }) => [
  name.replace('Breath', 'Breath (Recharge 6)'),
  desc,
]);

export const MONSTER_XML = `<monster><name>Rime Warden</name><size>L</size><type>undead</type><ac>16 (natural armor)</ac><hp>85 (10d10+30)</hp>
<speed>40 ft., swim 20 ft.</speed><vulnerable>fire</vulnerable><resist>${MUNDANE.replace("'", '&apos;')}</resist><immune>cold</immune>
<conditionImmune>charmed</conditionImmune><senses>darkvision 60 ft.</senses>
${ENTRIES.map(([name, text]) => `<action><name>${name}</name><text><![CDATA[${text}]]></text></action>`).join('\n')}</monster>`;

const NOTE = `---
tags: [monster]
---
\`\`\`statblock
"name": "Rime Warden"
size: Large
type: undead
ac: !!int "16"
hp: 85
hit_dice: 10d10 + 30
speed: 40 ft., swim 20 ft.
source: Tales: the second
damage_vulnerabilities: fire
damage_resistances: ${MUNDANE}
damage_immunities: cold
condition_immunities: charmed
senses: darkvision 60 ft.
actions:
${ENTRIES.map(([name, text]) => `  - name: ${name}\n    desc: ${JSON.stringify(text).replace(' one ', '\\\n      \\ one ')}`).join('\n')}
\`\`\`
`;

export const RECORDS = { API, FIVE_TOOLS, INITIATIVE, FOUNDRY, OLD_FOUNDRY };

export const FILES: Readonly<Record<string, string>> = {
  'the 5e API': JSON.stringify(API, null, 1),
  Open5e: JSON.stringify({
    results: [
      {
        ...API,
        armor_class: 16,
        speed: { walk: 40, swim: 20 },
        condition_immunities: 'charmed',
        senses: 'darkvision 60 ft.',
      },
    ],
  }),
  '5etools': JSON.stringify({ monster: [FIVE_TOOLS], item: [{ name: 'Shield', ac: 2 }] }, null, 1),
  'Improved Initiative': JSON.stringify({ Creatures: ['a1'], 'Creatures.a1': INITIATIVE }, null, 1),
  Foundry: JSON.stringify(FOUNDRY, null, 1),
  'an old Foundry': JSON.stringify(OLD_FOUNDRY, null, 1),
  'Fight Club': `<?xml version="1.0"?>\n<compendium version="5"><spell><name>Light</name></spell>${MONSTER_XML}</compendium>`,
  Obsidian: NOTE,
};

/** A dwarf fighter, whose every figure Foundry would work out afresh. */
export const CHARACTER = {
  name: 'Hild Stonebrow',
  type: 'character',
  system: {
    abilities: { str: { value: 16 }, dex: { value: 16 }, con: { value: 14 } },
    attributes: {
      ac: { calc: 'default' },
      hp: { value: 3, max: null, bonuses: { level: '1' } },
      movement: { walk: null },
    },
    details: { gender: 'Female' },
    traits: { size: 'med', weaponProf: { value: ['sim', 'mar'] }, dr: { value: ['poison'] } },
  },
  items: [
    { name: 'Dwarf', type: 'race', system: { movement: { walk: 25 }, senses: { darkvision: 60 } } },
    {
      name: 'Fighter',
      type: 'class',
      system: {
        identifier: 'fighter',
        levels: 5,
        hd: { denomination: 'd10' },
        advancement: [{ type: 'HitPoints', value: { 1: 'max', 2: 'avg', 3: 'avg', 4: 3, 5: 'avg' } }],
      },
    },
    feat('Extra Attack'),
    feat('Second Wind'),
    {
      ...feat('Defense'),
      effects: [
        { name: 'Defense', transfer: true, changes: [{ key: 'system.attributes.ac.bonus', mode: 2, value: '+1' }] },
      ],
    },
    {
      name: 'Scale Mail',
      type: 'equipment',
      system: { equipped: true, type: { value: 'medium' }, armor: { value: 14, dex: 2 } },
    },
    { name: 'Shield', type: 'equipment', system: { equipped: true, type: { value: 'shield' }, armor: { value: 2 } } },
    { name: 'Plate', type: 'equipment', system: { equipped: false, type: { value: 'heavy' }, armor: { value: 18 } } },
    ...[
      { name: 'Dagger', equipped: false, damage: { base: part(1, 4, 'piercing') } },
      { name: 'Warhammer', equipped: true, magicalBonus: 1, damage: { base: part(1, 8, 'bludgeoning') } },
    ].map(({ name, ...system }) => ({
      name,
      type: 'weapon',
      system: { ...system, type: { value: 'martialM' }, activities: { a: { type: 'attack' } } },
    })),
  ],
  effects: [
    { name: 'Haste', duration: { seconds: 60 }, changes: [{ key: 'system.attributes.ac.bonus', mode: 2, value: '2' }] },
  ],
};
