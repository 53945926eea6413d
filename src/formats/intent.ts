import * as z from 'zod';
import { boxHolds, type Point } from '../geometry/point.ts';
import { INTENT_PROBLEMS } from '../language/intents.ts';
import { type Task, taskOf } from '../rules/intent.ts';
import { type PlayerSetup, type Scenario, sideOf } from '../rules/scenario.ts';
import { type Place, type Problem, problem, suggesting } from './problem.ts';
import { idSchema, intentSchema } from './schemas.ts';

export { intentSchema };

export const intentsSchema = z.record(idSchema, intentSchema);

function placesOf(task: Task): readonly Point[] {
  if (task.kind === 'go') return [...(task.by ?? []), task.to];
  return task.kind === 'guard' && typeof task.target !== 'string' ? [task.target] : [];
}

function targetProblems(scenario: Scenario, player: PlayerSetup, task: Task, place: Place): Problem[] {
  if (!('target' in task) || typeof task.target !== 'string') return [];
  const known = scenario.players
    .filter((other) => (sideOf(other) === sideOf(player)) === (task.kind === 'guard'))
    .flatMap(({ units }) => units.map(({ id }) => id))
    .filter((id) => id !== place.unit);
  if (known.includes(task.target)) return [];
  return [suggesting(problem(INTENT_PROBLEMS[task.kind], { name: task.target }, place), task.target, known)];
}

/** The standing orders that name no unit which they could mean, or a place off the table. */
export function intentProblems(scenario: Scenario): Problem[] {
  const { width, depth } = scenario.table;
  return scenario.players.flatMap((player, seat) =>
    player.units.flatMap(({ id, intent }, index) => {
      const task = taskOf(intent);
      if (!task) return [];
      const place = { unit: id, path: ['players', seat, 'units', index, 'intent'] };
      const astray = placesOf(task).filter((point) => !boxHolds([0, 0, width, depth], point));
      return [
        ...targetProblems(scenario, player, task, place),
        ...astray.map(({ x, y }) => problem(INTENT_PROBLEMS.offTable, { x, y, width, depth }, place)),
      ];
    }),
  );
}
