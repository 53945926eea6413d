import { rollExpression } from '../dice/dice.ts';
import { sear } from './afflictions.ts';
import { type Blow, rout, suffer } from './aftermath.ts';
import { type Caught, harmOfBlast, rollBlastSaves, type Template } from './blast.ts';
import { CONDITIONS, type Condition } from './conditions.ts';
import type { Blast, Boon, Heal, Hex } from './creature.ts';
import { revive } from './down.ts';
import type { Who } from './events.ts';
import { fighterOf } from './fighter.ts';
import { rollHexSaves, takesHold } from './hex.ts';
import { affect } from './lasting.ts';
import { NO_SHOCK } from './melee.ts';
import { fogAround, type Patch, wallAcross } from './patches.ts';
import { type Unit, unitOf } from './position.ts';
import { type HeldPower, mending, type PowerPlan, spend } from './power.ts';
import { emit, type Run } from './run.ts';
import { blastWorks, worksUnder } from './siege/blasted.ts';
import type { Work } from './siege/fortification.ts';
import { takeSteps } from './steps.ts';

// What a power does once it is aimed. All but `cast` serve a real table too, where the players say what it covers.

/** Who uses which power. */
interface Use {
  readonly unit: Unit;
  readonly held: HeldPower;
}

function named({ unit, held }: Use): { unit: string; who: Who; power: number } {
  return { unit: unit.id, who: held.who, power: held.own };
}

function together({ held: { casters } }: Use): { casters?: number } {
  return casters > 1 ? { casters } : {};
}

/** Returns the blows that it deals. */
export function rollBlast(
  run: Run,
  use: Use,
  { power, from, at }: Template<Blast>,
  caught: readonly Caught[],
  works: readonly Work[],
): Blow[] {
  const roll = rollExpression(power.damage, run.dice, 'damage', use.unit.id);
  const rolled = roll.total * use.held.casters;
  const hits = caught.flatMap((each) => rollBlastSaves(power, rolled, each, run.dice, run.position.rules));
  emit(run, { type: 'blast', ...named(use), from, at, roll, hits, ...together(use) });
  for (const { unit, who, damage } of hits)
    if (damage > 0) sear(run, unit, { type: power.type, magical: true }, fighterOf(unitOf(run.position, unit), who));
  spend(run, use.unit.id, use.held);
  blastWorks(run, works, roll.total, use.held.casters, use.unit.id);
  return caught.map(({ unit: { id } }) => ({
    target: id,
    harm: harmOfBlast(hits, id),
    shock: NO_SHOCK,
    parting: false,
  }));
}

/** Returns the ids of the units that it takes hold of. */
export function rollHex(run: Run, use: Use, { power, from, at }: Template<Hex>, caught: readonly Caught[]): string[] {
  const { rules } = run.position;
  const saves = caught.flatMap((each) => rollHexSaves(power, each, run.dice, rules));
  emit(run, { type: 'hex', ...named(use), from, at, saves });
  spend(run, use.unit.id, use.held);
  return caught.flatMap(({ unit }) =>
    takesHold(saves, unit, rules) && affect(run, unit.id, power.inflicts) ? unit.id : [],
  );
}

/** The blow of a condition that has just taken hold: no harm, but it may call for a morale save. */
export function onsetOf(condition: Condition, target: string): Blow {
  const shock = { ...NO_SHOCK, fear: CONDITIONS[condition].onset === 'save' };
  return { target, harm: { troops: 0, commander: 0 }, shock, parting: false };
}

export function heal(run: Run, use: Use, power: Heal, target: string, patient: Who): void {
  const roll = rollExpression(power.heals, run.dice, 'heal', use.unit.id);
  emit(run, { type: 'heal', ...named(use), target, roll, ...together(use) });
  spend(run, use.unit.id, use.held);
  const healed = roll.total * use.held.casters;
  if (patient === 'troops' && revive(run, target, healed)) return;
  emit(run, mending(unitOf(run.position, target), patient, healed, 'heal'));
}

export function grant(run: Run, use: Use, power: Boon, target: string): void {
  emit(run, { type: 'boon', ...named(use), target });
  spend(run, use.unit.id, use.held);
  affect(run, target, power.grants);
}

/** Leaves fog or fire on the ground, for this round and some more. */
export function conjure(run: Run, use: Use, kind: Patch['kind'], polygons: Patch['polygons']): void {
  const { round, rules } = run.position;
  if (rules.patchRounds === 0) return;
  emit(run, { type: 'conjured', ...named(use), patch: { kind, until: round + rules.patchRounds - 1, polygons } });
}

export function cast(run: Run, plan: PowerPlan): void {
  takeSteps(run, plan.walk);
  switch (plan.type) {
    case 'blast':
      suffer(run, rollBlast(run, plan, plan.template, plan.caught, worksUnder(run.position, plan.template)));
      // The wall rises once the burnt have fallen or fled.
      if (plan.template.power.kind === 'wall') conjure(run, plan, 'fire', wallAcross(run.position, plan.template));
      return;
    case 'hex': {
      const { inflicts } = plan.template.power;
      const victims = rollHex(run, plan, plan.template, plan.caught);
      if (CONDITIONS[inflicts].onset === 'rout') for (const id of victims) rout(run, unitOf(run.position, id));
      else
        suffer(
          run,
          victims.map((id) => onsetOf(inflicts, id)),
        );
      return;
    }
    case 'fog':
      conjure(run, plan, 'fog', fogAround(plan.template));
      spend(run, plan.unit.id, plan.held);
      return;
    case 'heal':
      heal(run, plan, plan.power, plan.target.id, plan.patient);
      return;
    case 'boon':
      grant(run, plan, plan.power, plan.target.id);
  }
}
