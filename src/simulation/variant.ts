import { failure, type Problem, problem, type Reading, suggesting } from '../formats/problem.ts';
import { scenarioProblems } from '../formats/scenario.ts';
import { LIMITS } from '../formats/schemas.ts';
import { type Language, say } from '../language/language.ts';
import { forgetting } from '../rules/intent.ts';
import { commanderIdOf, type Scenario, type UnitSetup } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import { SIMULATE_COMMAND, SIMULATION } from './texts.ts';
import { partText } from './wording.ts';

/** Something whose worth is found by fighting without it. A terrain piece goes by its place in the list, and a plan by its player. */
export type Part =
  { readonly unit: string } | { readonly commander: string } | { readonly terrain: number } | { readonly plan: string };

/** Every player's standing orders, and every unit, attached commander and terrain piece. */
export function partsOf({ players, terrain }: Scenario): Part[] {
  const units = players.flatMap((player) => player.units);
  return [
    ...players.filter((player) => player.units.some(({ intent }) => intent)).map(({ id }) => ({ plan: id })),
    ...units.filter((unit) => unit.commander).map((unit) => ({ commander: commanderIdOf(unit) })),
    ...units.map((unit) => ({ unit: unit.id })),
    ...terrain.map((_, index) => ({ terrain: index })),
  ];
}

/** `fyrd`, `fyrd-commander`, `terrain-3`, `south-plan`. */
export function partName(part: Part): string {
  if ('plan' in part) return `${part.plan}-plan`;
  return 'terrain' in part ? `terrain-${part.terrain + 1}` : 'unit' in part ? part.unit : part.commander;
}

/** Why none of the scenario's parts has this name. */
export function missingPart(scenario: Scenario, name: string): Problem {
  const { players } = scenario;
  const player = players.find(({ id }) => partName({ plan: id }) === name);
  if (player) return problem(SIMULATE_COMMAND.noPlan, { name: player.id });
  const unit = players.flatMap(({ units }) => units).find((each) => commanderIdOf(each) === name);
  if (unit) return problem(SIMULATE_COMMAND.noCommander, { name: unit.id });
  return suggesting(problem(SIMULATE_COMMAND.noSuchPart, { name }), name, partsOf(scenario).map(partName));
}

/** The troops close up, and stay formed only if they still fill a rank. */
export function withoutCommander({ commander: _, layout: __, formation, ...troops }: UnitSetup): UnitSetup {
  return formation === 'unformed' ? { ...troops, formation } : troops;
}

function without(scenario: Scenario, part: Part): Scenario {
  if ('terrain' in part) return { ...scenario, terrain: scenario.terrain.filter((_, index) => index !== part.terrain) };
  const changed = (unit: UnitSetup, player: string): UnitSetup[] => {
    const { intent: _, ...free } = unit;
    if ('plan' in part) return [player === part.plan ? free : unit];
    if ('unit' in part) return unit.id === part.unit ? [] : [forgetting(unit, [part.unit])];
    return [unit.commander && commanderIdOf(unit) === part.commander ? withoutCommander(unit) : unit];
  };
  return {
    ...scenario,
    players: scenario.players.map((player) => ({
      ...player,
      units: player.units.flatMap((unit) => changed(unit, player.id)),
    })),
  };
}

/** The scenario less one part, named for what it lacks, or the rules that it would break. */
export function variantWithout(scenario: Scenario, part: Part): Reading<Scenario> {
  const start = startingPosition(scenario);
  const name = (language: Language): string =>
    say(language, SIMULATION.without, { part: partText(language, start, part) });
  const value = {
    ...without(scenario, part),
    name: name('en').slice(0, LIMITS.name),
    es: { name: name('es').slice(0, LIMITS.name) },
  };
  if (value.players.some(({ units }) => units.length === 0)) return failure(problem(SIMULATION.lastUnit));
  const problems = scenarioProblems(value);
  return problems.length > 0 ? failure(...problems) : { ok: true, value };
}
