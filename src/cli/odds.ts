import { readOrder } from '../formats/order.ts';
import { problem } from '../formats/problem.ts';
import { MANNER_NAMES } from '../language/damage.ts';
import { signed } from '../language/language.ts';
import { modifierText } from '../language/log-rolls.ts';
import { decimal, percent, unitName } from '../language/names.ts';
import { PROBLEMS } from '../language/problems.ts';
import { judgeAction, type Plan } from '../rules/actions.ts';
import { type Attackers, faceNeeded } from '../rules/attack-roll.ts';
import { totalOf } from '../rules/modifiers.ts';
import { isAction } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import { isRefusal } from '../rules/refusal.ts';
import { startingPosition } from '../rules/start.ts';
import { oddsOfPlan, type UnitOdds } from '../tactics/odds.ts';
import type { Cli } from './cli.ts';
import { accepted, BadInput } from './failure.ts';
import { loadScenario } from './inputs.ts';
import { refusalProblem, refusedJson } from './refused.ts';
import { CLI } from './texts.ts';

const BAR = 40;
const TOO_RARE_TO_SHOW = 0.0005;

function attackersOf(plan: Plan): readonly Attackers[] {
  if (plan.type === 'fight') return plan.melee.attackers;
  if (plan.type === 'move') return plan.parting.flatMap(({ attackers }) => attackers);
  return plan.type === 'volley' ? plan.attackers : [];
}

function attackLines(cli: Cli, position: Position, attackers: Attackers): string[] {
  const { figures, manner, ac, modifiers } = attackers;
  const reasons = modifiers.map((each) => modifierText(cli.language, each));
  const listed = [...(manner ? [MANNER_NAMES[manner][cli.language]] : []), ...reasons].join(', ');
  return attackers.attacks.map((attack) =>
    cli.say(CLI.attackLine, {
      attacks: figures,
      bonus: signed(attack.bonus + totalOf(modifiers)),
      ac,
      needed: faceNeeded(attack, attackers, position.rules),
      modifiers: listed && ` (${listed})`,
    }),
  );
}

function unitLines(cli: Cli, position: Position, odds: UnitOdds): string[] {
  const { language } = cli;
  const share = (chance: number): string => percent(language, chance, 1);
  const bars = odds.figuresLost.flatMap((chance, lost) =>
    chance < TOO_RARE_TO_SHOW
      ? []
      : [`${String(lost).padStart(4)} ${share(chance).padStart(7)} ${'█'.repeat(Math.round(chance * BAR))}`],
  );
  return [
    cli.say(CLI.oddsHeading, {
      unit: unitName(language, position, odds.unit),
      damage: decimal(language, odds.meanDamage),
    }),
    ...bars,
    cli.say(CLI.oddsMorale, {
      disordered: share(odds.disordered),
      routed: share(odds.routed),
      destroyed: share(odds.destroyed),
    }),
  ];
}

export async function odds(cli: Cli, source: string, orderText: string): Promise<void> {
  const position = startingPosition(await loadScenario(source));
  const order = accepted('--order', await readOrder(orderText));
  if (!isAction(order)) throw new BadInput('--order', [problem(PROBLEMS.notAnAction)]);
  const plan = judgeAction(position, order);
  if (isRefusal(plan))
    throw new BadInput('--order', [refusalProblem(position, plan)], { refused: refusedJson(cli, position, plan, 0) });
  const result = oddsOfPlan(position, plan);
  cli.print(result, () => [
    ...attackersOf(plan).flatMap((attackers) => attackLines(cli, position, attackers)),
    ...[result, ...result.others].flatMap((each) => unitLines(cli, position, each)),
  ]);
}
