import type { Text } from '../../../language/language.ts';
import { decimal, percent } from '../../../language/names.ts';
import { workName } from '../../../language/siege/names.ts';
import type { Position } from '../../../rules/position.ts';
import type { BatterPlan } from '../../../rules/siege/batter.ts';
import type { ClimbPlan } from '../../../rules/siege/climb.ts';
import { hitPointsLeftIn, workNamed } from '../../../rules/siege/ground.ts';
import type { Odds } from '../../../tactics/odds.ts';
import type { WorkOdds } from '../../../tactics/work-odds.ts';
import { language, t } from '../../ui/index.ts';

export const SIEGE = {
  stairs: { en: 'Take post at {work}.', es: 'Tomar posición en {work}.' },
  ladders: {
    en: 'Climb {work} by ladders, and arrive disordered.',
    es: 'Subir a {work} por las escalas; la unidad llega desorganizada.',
  },
  tower: { en: 'Climb {work} through the siege tower.', es: 'Subir a {work} por la torre de asedio.' },
  unbar: { en: 'Throw open {work}.', es: 'Abrir {work} de par en par.' },
  harm: {
    en: '{work}: about {damage} damage, of the {left} that it has left; {falls} to bring it down.',
    es: '{work}: unos {damage} de daño, de los {left} pg que le quedan; {falls} de que ceda.',
  },
} satisfies Record<string, Text>;

export function workOddsText(position: Position, { work, meanDamage, falls }: WorkOdds): string {
  return t(SIEGE.harm, {
    work: workName(language.value, position, work),
    damage: decimal(language.value, meanDamage, 0),
    left: hitPointsLeftIn(position, workNamed(position, work)),
    falls: percent(language.value, falls),
  });
}

export function siegePlanText(position: Position, plan: ClimbPlan | BatterPlan, odds: Odds | null | undefined): string {
  if (plan.manner === 'blows' || plan.manner === 'shots')
    return (odds?.works ?? []).map((each) => workOddsText(position, each)).join(' ');
  return t(SIEGE[plan.manner], { work: workName(language.value, position, plan.work.id) });
}
