import { lengthOf } from '../../geometry/point.ts';
import { CONDITION_WORDS } from '../../language/conditions.ts';
import { nameOf } from '../../language/language.ts';
import { fighterName, playerName, sideName } from '../../language/names.ts';
import { conditionRule } from '../../language/number-values.ts';
import { LEADS_NAMES } from '../../language/terms.ts';
import type { Plan } from '../../rules/actions.ts';
import { carriedBy } from '../../rules/down.ts';
import { type Position, unitOf } from '../../rules/position.ts';
import { type HeldPower, powersOf } from '../../rules/power.ts';
import { isRefusal, type Refusal } from '../../rules/refusal.ts';
import { isLone } from '../../rules/tray.ts';
import type { UnitOdds } from '../../tactics/odds.ts';
import { chargersOf } from '../../tactics/survey.ts';
import { language, lengthText, numberText, t } from '../ui/settings.ts';
import { chanceText } from './chance.ts';
import type { Desk } from './desk.ts';
import { allowanceOf, type Draft, isBlank, type Verdict } from './drafts.ts';
import { nameIn, namesIn } from './names.ts';
import { ORDERS } from './order-texts.ts';
import { PLANS } from './plan-texts.ts';
import { POWER } from './power-texts.ts';
import { siegePlanText } from './siege/words.ts';
import { BATTLE } from './texts.ts';

/** "8d6 ×5" */
export function timesCasters(dice: string, { casters }: HeldPower): string {
  return casters > 1 ? `${dice} ×${casters}` : dice;
}

function outlook(position: Position, odds: UnitOdds): string {
  if (isLone(unitOf(position, odds.unit))) {
    return t(ORDERS.expectedAlone, { damage: numberText(odds.meanDamage, 1), slain: chanceText(odds.destroyed) });
  }
  const losses = odds.figuresLost.reduce((sum, chance, lost) => sum + chance * lost, 0);
  const loss = 1 - (odds.figuresLost[0] ?? 0);
  // Against tough creatures, "0 slain" would hide the wounds that it leaves.
  if (loss < 0.5) return t(ORDERS.expectedWounds, { damage: numberText(odds.meanDamage, 1), loss: chanceText(loss) });
  return t(ORDERS.expected, { losses: numberText(losses, 1), rout: chanceText(odds.routed + odds.destroyed) });
}

function nextText({ dragging, targets }: Desk): string | false {
  if (!dragging.value) return targets.value.length > 0 && t(ORDERS.thenTargets);
  return targets.value.some(({ draft }) => draft.type === 'shoot') ? t(ORDERS.aimFirst) : t(ORDERS.letGo);
}

function groupText({ group }: Desk): string {
  const [shift, count] = [group.shift.value, group.movers.value.length];
  if (!shift) return t(count > 0 ? PLANS.dragLine : PLANS.noMovers);
  const [inches, turn] = [lengthOf(shift.by.x, shift.by.y), Math.abs(shift.turn)];
  return t(inches > 0 ? PLANS.lineSummary : PLANS.lineWheels, { count, inches: lengthText(inches), turn });
}

function moveText(desk: Desk, draft: Draft, { walk, parting }: Extract<Plan, { type: 'move' }>): string {
  const { position } = desk;
  const chargers = chargersOf(position, walk.unit);
  const strikers = parting.map(({ unit }) => unit);
  return [
    t(ORDERS.moveSummary, { cost: lengthText(walk.cost), allowance: lengthText(allowanceOf(position, draft)) }),
    strikers.length > 0 && t(ORDERS.breakOffWarning, { names: namesIn(position, strikers) }),
    strikers.length === 0 && nextText(desk),
    chargers.length > 0 && t(ORDERS.exposed, { names: namesIn(position, chargers.slice(0, 3)) }),
  ]
    .filter(Boolean)
    .join(' ');
}

function planText(desk: Desk, draft: Draft, plan: Plan): string {
  const { position } = desk;
  const odds = desk.odds.value;
  switch (plan.type) {
    case 'move':
      return moveText(desk, draft, plan);
    case 'fight':
    case 'volley': {
      const target = nameIn(position, (plan.type === 'fight' ? plan.melee : plan).target.id);
      const bolt = plan.type === 'volley' && plan.held?.power;
      const deed = bolt
        ? t(POWER.bolt, { power: nameOf(language.value, bolt), target })
        : t(ORDERS.strike, { type: draft.type, target });
      const own = plan.type === 'fight' && plan.bracing && odds?.others.find(({ unit }) => unit === draft.unit);
      const warning = own ? ` ${t(ORDERS.struckFirst, { outlook: outlook(position, own) })}` : '';
      return `${deed}: ${odds ? outlook(position, odds) : ''}.${warning}`;
    }
    case 'regroup':
      return t(ORDERS.regroupSummary, { manner: plan.manner });
    case 'blast': {
      const under = (friends: boolean): number =>
        plan.caught
          .filter(({ unit }) => (unit.side === plan.unit.side) === friends)
          .reduce((sum, { troops, commander }) => sum + troops + Number(commander), 0);
      const power = nameOf(language.value, plan.template.power);
      return t(ORDERS.blastSummary, { power, foes: under(false), friends: under(true) });
    }
    case 'hex': {
      const { power } = plan.template;
      const condition = t(CONDITION_WORDS[power.inflicts].name);
      const chances = (odds ? [odds, ...odds.others] : []).flatMap(({ unit, hexed }) =>
        hexed === undefined
          ? []
          : t(POWER.chance, { chance: chanceText(hexed), target: nameIn(position, unit), condition }),
      );
      return t(POWER.hex, { power: nameOf(language.value, power), chances: chances.join('; ') || t(POWER.wasted) });
    }
    case 'fog':
      return t(POWER.fog, { power: nameOf(language.value, plan.template.power), rounds: position.rules.patchRounds });
    case 'boon':
      return t(POWER.boon, {
        power: nameOf(language.value, plan.power),
        target: nameIn(position, plan.target.id),
        condition: t(CONDITION_WORDS[plan.power.grants].name),
        rule: conditionRule(language.value, plan.power.grants, position.rules),
      });
    case 'heal': {
      const { wounds } = (plan.patient === 'commander' && plan.target.commander) || plan.target;
      const values = {
        power: nameOf(language.value, plan.power),
        dice: timesCasters(plan.power.heals, plan.held),
        wounds,
      };
      const [down] = plan.patient === 'troops' ? carriedBy(position, plan.target.id) : [];
      if (down) return t(ORDERS.raiseSummary, { ...values, hero: fighterName(language.value, down.unit) });
      return t(ORDERS.healSummary, { ...values, target: nameIn(position, plan.target.id) });
    }
    case 'join':
      return t(ORDERS.joinSummary, { target: nameIn(position, plan.target.id), leads: t(LEADS_NAMES[plan.leads]) });
    case 'climb':
    case 'batter':
      return siegePlanText(position, plan, odds);
    case 'leave':
      return t(ORDERS.leaveSummary, { name: fighterName(language.value, plan.commander) });
  }
}

function draftPrompt(desk: Desk, draft: Draft, verdict: Verdict): string | Refusal {
  const unit = unitOf(desk.position, draft.unit);
  if (isBlank(draft)) return t(BATTLE.dragUnit, { targets: desk.targets.value.length });
  if (isRefusal(verdict)) {
    const held = verdict.reason === 'no-aim' && draft.type === 'power' && powersOf(unit)[Number(draft.power)];
    return held ? t(ORDERS.aimBlast, { power: nameOf(language.value, held.power) }) : verdict;
  }
  if (verdict.type !== 'deployed') return planText(desk, draft, verdict);
  return t(unit.setup.arrives ? BATTLE.dragToEdge : BATTLE.dragToZone, { unit: nameIn(desk.position, unit.id) });
}

/** What to do next, what the drafted order would do, or why it cannot be done. */
export function promptOf(desk: Desk): string | Refusal {
  const { position } = desk;
  const { result, toAct } = position;
  const [unit, draft, verdict] = [desk.unit.value, desk.preview.value, desk.verdict.value];
  if (result || toAct === null) {
    return result?.winner
      ? t(BATTLE.wins, { side: sideName(language.value, position, result.winner) })
      : t(BATTLE.draw);
  }
  const player = playerName(language.value, position, toAct);
  if (desk.working.value && !desk.dragging.value) return t(PLANS.working);
  if (desk.group.units.value.length > 0 && (desk.myTurn.value || desk.group.shift.value)) return groupText(desk);
  if (!desk.myTurn.value) return t(BATTLE.turnOf, { player });
  if (draft && verdict) return draftPrompt(desk, draft, verdict);
  if (position.stage === 'deployment') return t(PLANS.laidOut);
  if (unit?.player === toAct && unit.activated) return t(BATTLE.hasActed, { unit: nameIn(position, unit.id) });
  return t(BATTLE.pickUnit, { player });
}
