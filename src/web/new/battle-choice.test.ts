import { expect, test } from 'vitest';
import { ARMIES, builtInScenario, SCENARIOS } from '../../armies/index.ts';
import { readRecord, writeRecord } from '../../formats/record.ts';
import { Battle } from '../../rules/battle.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { type BattleChoice, judgeChoice, OPEN_FIELD, reseated } from './battle-choice.ts';

const entry = <T extends object>(value: T) => ({ name: value, saved: false, reading: { ok: true, value } as const });
const library = {
  scenarios: new Map(Object.keys(SCENARIOS).map((id) => [id, entry(builtInScenario(id) as Scenario)])),
  armies: new Map(Object.entries(ARMIES).map(([id, army]) => [id, entry(army)])),
};
const blank: BattleChoice = {
  scenario: '',
  seats: [{ driver: 'here' }],
  table: 'standard',
  victory: 'break',
  terrainSeed: 'a',
};
const field = (count: number) => reseated(blank, library, OPEN_FIELD, 'sergeant', count);
const judged = (choice: BattleChoice) => judgeChoice(choice, library);

test.each([2, 3, 4, 5, 6])(
  'an open field seats %i different armies, and its record can be opened again',
  async (count) => {
    const { scenario, problems } = judged(field(count));
    expect(problems).toEqual([]);
    expect(new Set(scenario?.players.map(({ name }) => name)).size).toBe(count);
    expect((await readRecord(writeRecord(Battle.start(scenario as Scenario).record))).ok).toBe(true);
  },
);

test('every scenario can be played as it stands, with a seat for each player', () => {
  for (const id of library.scenarios.keys()) {
    const choice = reseated(field(3), library, id, 'sergeant');
    expect(judged(choice)).toMatchObject({ scenario: builtInScenario(id), problems: [], warnings: [] });
    expect(choice.seats).toHaveLength(builtInScenario(id)?.players.length ?? 0);
  }
});

test('teams make sides, and one team alone is refused', () => {
  const teamed = (teams: string) =>
    judged({ ...field(4), seats: field(4).seats.map((seat, index) => ({ ...seat, team: teams[index] })) });
  expect(Battle.start(teamed('ABAB').scenario as Scenario).position.sides.map(({ id }) => id)).toEqual(['A', 'B']);
  expect(teamed('AAAA').problems[0]?.rule).toBe('victory');
});

test('the same army twice gets two names, and uneven armies a warning', () => {
  const of = (...armies: string[]) => judged({ ...field(2), seats: armies.map((army) => ({ driver: 'here', army })) });
  expect(of('orcs-army', 'orcs-army')).toMatchObject({ problems: [], warnings: [] });
  expect(of('orcs-army', 'orcs-army').scenario?.players.map(({ name }) => name?.at(-1))).toEqual(['1', '2']);
  expect(of('orcs-army', 'elves-warband').warnings[0]?.message.en).toMatch(/uneven/);
});

test('a ready list plays under its people’s name, and a fifth seat brings a larger table', () => {
  const [, orcs] = judged(field(2)).scenario?.players ?? [];
  expect(orcs).toMatchObject({ name: 'Orcs and ogres', es: { name: 'Orcos y ogros' } });
  expect([field(4).table, field(5).table]).toEqual(['standard', 'large']);
  expect(reseated({ ...field(5), table: 'standard' }, library, OPEN_FIELD, 'sergeant', 6).table).toBe('standard');
});

test('an army that a scenario has placed can be deployed by hand', () => {
  const choice = reseated(blank, library, 'pitched-battle', 'sergeant');
  const { scenario, problems } = judged({ ...choice, seats: choice.seats.with(0, { driver: 'here', byHand: true }) });
  expect(problems).toEqual([]);
  const { stage, units, players } = Battle.start(scenario as Scenario).position;
  expect(stage).toBe('deployment');
  expect(units.filter(({ status }) => status === 'reserve')).toEqual(
    units.filter(({ player }) => player === players[0]?.id),
  );
});
