import type { Position, Unit } from '../../rules/position.ts';
import { generalNamed } from '../../rules/victory.ts';

/** The heroes whose death loses the battle. */
export function generalsOf({ scenario }: Position): string[] {
  const names = scenario.victory.kind === 'slay' ? scenario.victory.generals : [];
  return names.flatMap((name) => generalNamed(scenario, name)?.hero ?? []);
}

export function hasGeneral(position: Position, unit: Unit): boolean {
  return generalsOf(position).some((hero) => hero === unit.hero || hero === unit.commander?.id);
}
