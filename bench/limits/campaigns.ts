import { BEAST, many, scenario, type Trial } from './inputs.ts';

/** After the enlistment, each day of rest changes `changed` of the members. */
function campaign({ sides = 2, members = 2, rests = 0, changed = 0 }): object {
  const each = (count: number, change: (index: number) => object): object =>
    Object.fromEntries(many(count, (index) => [`m${index}`, change(index)]));
  return {
    format: 'hueste/campaign@1',
    id: 'war',
    name: 'War',
    sides: many(sides, (index) => ({ id: `s${index}`, name: `Side ${index}` })),
    creatures: { beast: { ...BEAST, name: 'Beast', abilities: [], points: 10 } },
    members: many(members, (index) => ({ id: `m${index}`, creature: 'beast', hero: false, size: 20 })),
    history: [
      { type: 'enlist', changes: each(members, (index) => ({ side: `s${index % sides}`, ready: 20, enlisted: 20 })) },
      ...many(rests, (day) => ({ type: 'rest', days: 1, changes: each(changed, () => ({ wounds: day % 5 })) })),
    ],
  };
}

const changing = (command: string, ...words: string[]): string[] => [
  'campaign',
  command,
  'FILE',
  ...words,
  '--out',
  'next.json',
];
const largest = campaign({ sides: 50, members: 2000, rests: 1960, changed: 50 });
const deeds = many(51, () => ({ type: 'gate', targets: ['gate'] }));

export const CAMPAIGNS: Trial[] = [
  ['a campaign of 64 MB and a byte', ' '.repeat(64_000_001), ['campaign', 'show', 'FILE'], /64 MB/],
  ['51 sides', campaign({ sides: 51 }), ['check'], /at most 50/],
  ['2,001 units', campaign({ members: 2001 }), ['check'], /at most 2,?000/],
  ['2,001 entries', campaign({ rests: 2000 }), ['check'], /at most 2,?000/],
  ['100,001 changes', campaign({ members: 51, rests: 1999, changed: 50 }), ['check'], /100,000/],
  ['a 51st side', campaign({ sides: 50 }), changing('enlist', 'Latecomers', 'dwarves-warband'), /at most 50/],
  ['a 2,001st unit', campaign({ members: 2000 }), changing('recruit', 's0', 'ogre'), /at most 2,000/],
  ['a 2,001st entry', campaign({ rests: 1999 }), changing('rest', '1'), /at most 2,000/],
  ['a 100,001st change', largest, changing('set', 'm0', '--ready', '3'), /at most 100,000/],
  ['3,651 days', campaign({}), changing('rest', '3651'), /3,?650/],
  ['10,001 recruits', campaign({}), changing('recruit', 's0', 'orc', '10001'), /10,?000/],
  ['51 deeds', scenario({ deeds }), ['check'], /at most 50/],
  ['show: 2,000 units, 100,000 changes', largest, ['campaign', 'show', 'FILE']],
  ['its history', largest, ['campaign', 'show', 'FILE', '--history']],
  ['its chronicle', largest, ['campaign', 'chronicle', 'FILE']],
  ['rest: 2,000 units, 3,650 days', campaign({ members: 2000 }), changing('rest', '3650', '--recruits')],
  ['recruit: 10,000 at once', campaign({}), changing('recruit', 's0', 'orc', '10000')],
];
