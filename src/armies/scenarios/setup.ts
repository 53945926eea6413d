import type { Named } from '../../rules/creature.ts';
import type { Edge, Leads, Scenario, UnitSetup } from '../../rules/scenario.ts';
import type { CreatureId } from '../bestiary.ts';

/** A scenario under the standard rules, which lists only the creatures that the bestiary lacks. */
export type BuiltIn = Omit<Scenario, 'creatures' | 'rules'> & Partial<Pick<Scenario, 'creatures'>>;

export function titled(
  [name, description]: [string, string],
  es: [string, string],
): Named & Pick<Scenario, 'format' | 'name'> {
  return { format: 'hueste/scenario@1', name, description, es: { name: es[0], description: es[1] } };
}

export function named(name: string, spanish: string): Named {
  return { name, es: { name: spanish } };
}

type More = Partial<UnitSetup>;

export function unit(id: string, creature: CreatureId, count: number, ...more: More[]): UnitSetup {
  return Object.assign({ id, creature, count }, ...more);
}

export function ledBy(creature: CreatureId, leads: Leads = 'rear'): More {
  return { commander: { creature, leads } };
}

export function at(x: number, y: number, facing: number): More {
  return { at: { x, y, facing } };
}

export function arriving(round: number, edge: Edge): More {
  return { arrives: { round, edge } };
}

export const UNFORMED: More = { formation: 'unformed' };
