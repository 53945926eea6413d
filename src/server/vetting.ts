import { BESTIARY, builtInScenario, SCENARIOS } from '../armies/index.ts';
import { expressionOf } from '../dice/expression.ts';
import { armyDraftFrom, armyProblems, seatArmy } from '../formats/army.ts';
import { bestiaryFor } from '../formats/creatures.ts';
import { failure, type Problem, problem, type Reading, suggesting } from '../formats/problem.ts';
import { scenarioFrom } from '../formats/scenario.ts';
import type { Limits } from '../protocol/limits.ts';
import { budgetOf, fairlyPriced, inventedIn } from '../protocol/own-army.ts';
import type { Attack, Creature } from '../rules/creature.ts';
import type { Scenario, UnitSetup } from '../rules/scenario.ts';
import { roundLimitOf } from '../rules/scenario.ts';
import { SERVER } from './texts.ts';

function diceOfAttack({ damage, plus = [] }: Attack): number {
  return [{ damage }, ...plus].reduce((sum, part) => sum + expressionOf(part.damage).dice.length, 1);
}

function mostDiceOf(creature: Creature | undefined): number {
  if (!creature) return 0;
  const { melee, ranged, powers = [] } = creature;
  const fighting = melee.reduce((sum, attack) => sum + diceOfAttack(attack), 0);
  const missiles = [...(ranged ? [ranged] : []), ...powers.filter((power) => power.kind === 'bolt')];
  return Math.max(fighting, ...missiles.map((each) => diceOfAttack(each) * (each.shots ?? 1)));
}

/** Orders are resolved on the thread that serves every game, so what makes them dear is bounded. */
function workProblems({ terrain, victory, rules, players, creatures }: Scenario, limits: Limits): Problem[] {
  const corners = terrain.reduce((sum, { polygon }) => sum + polygon.length, 0);
  const diceOf = ({ creature, count, commander }: UnitSetup): number =>
    count * mostDiceOf(creatures[creature]) + mostDiceOf(commander && creatures[commander.creature]);
  const measures = [
    { text: SERVER.tooManyCorners, actual: corners, limit: limits.terrainCorners, path: ['terrain'] },
    {
      text: SERVER.tooManyRounds,
      actual: roundLimitOf({ victory, rules }) ?? 0,
      limit: limits.rounds,
      path: ['victory', 'rounds'],
    },
    ...players.flatMap(({ units }, seat) =>
      units.map((unit, index) => ({
        text: SERVER.tooManyDice,
        actual: diceOf(unit),
        limit: limits.diceInOneAction,
        path: ['players', seat, 'units', index],
      })),
    ),
  ];
  return measures
    .filter(({ actual, limit }) => actual > limit)
    .map(({ text, actual, limit, path }) => problem(text, { actual, limit }, { path }));
}

async function playable(data: unknown, limits: Limits): Promise<Reading<Scenario>> {
  const read = scenarioFrom(data, await bestiaryFor(data, BESTIARY));
  const problems = read.ok ? workProblems(read.value, limits) : [];
  return problems.length > 0 ? failure(...problems) : read;
}

function builtIn(name: string): Reading<Scenario> {
  const value = builtInScenario(name);
  if (value) return { ok: true, value };
  return failure(suggesting(problem(SERVER.noSuchScenario, { name: name.slice(0, 60) }), name, Object.keys(SCENARIOS)));
}

interface ScenarioJob {
  readonly data: unknown;
  readonly limits: Limits;
}

export async function vetScenario({
  data,
  limits,
}: ScenarioJob): Promise<Reading<{ scenario: Scenario; budget: number }>> {
  const read = typeof data === 'string' ? builtIn(data) : await playable(data, limits);
  return read.ok ? { ok: true, value: { scenario: read.value, budget: budgetOf(read.value) } } : read;
}

interface ArmyJob extends ScenarioJob {
  /** As it was created; `mustered` has the armies that others have brought. */
  readonly scenario: Scenario;
  readonly mustered: Scenario;
  readonly player: string;
  readonly budget: number;
}

function generalsOf({ victory }: Scenario): number {
  return victory.kind === 'slay' ? victory.generals.length : 0;
}

/** The scenario with a player's own army in their seat. */
export async function vetArmy({
  data,
  limits,
  scenario,
  mustered,
  player,
  budget,
}: ArmyJob): Promise<Reading<Scenario>> {
  const draft = armyDraftFrom(data, await bestiaryFor(data, BESTIARY));
  if (!draft.ok) return draft;
  const invented = await inventedIn(draft.value, scenario);
  if (invented.length > 0) return failure(...invented.map(({ name }) => problem(SERVER.invented, { name })));
  const army = { ...fairlyPriced(draft.value, scenario), budget };
  const problems = armyProblems(army, BESTIARY, scenario.rules);
  if (problems.length > 0) return failure(...problems);
  const seated = seatArmy(mustered, player, army);
  const withNoArmy = seatArmy(mustered, player, { units: [], creatures: {} });
  const hadGeneral = generalsOf(withNoArmy) < generalsOf(mustered);
  if (hadGeneral && generalsOf(seated) === generalsOf(withNoArmy)) return failure(problem(SERVER.noGeneral));
  return playable(seated, limits);
}
