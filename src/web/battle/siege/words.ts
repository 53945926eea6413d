import type { Text } from '../../../language/language.ts';
import { decimal } from '../../../language/names.ts';
import { workName } from '../../../language/siege/names.ts';
import type { Position } from '../../../rules/position.ts';
import type { BatterPlan } from '../../../rules/siege/batter.ts';
import type { ClimbPlan } from '../../../rules/siege/climb.ts';
import type { Work } from '../../../rules/siege/fortification.ts';
import { hitPointsLeftIn, workNamed } from '../../../rules/siege/ground.ts';
import type { Odds } from '../../../tactics/odds.ts';
import type { WorkOdds } from '../../../tactics/work-odds.ts';
import { language, t } from '../../ui/index.ts';
import { chanceText } from '../chance.ts';

export const SIEGE = {
  stairs: { en: 'Take post at {work}.', es: 'Tomar posición en {work}.' },
  ladders: {
    en: 'Climb {work} by ladders, and arrive disordered.',
    es: 'Subir a {work} por las escalas; la unidad llega desorganizada.',
  },
  tower: { en: 'Climb {work} through the siege tower.', es: 'Subir a {work} por la torre de asedio.' },
  unbar: { en: 'Throw open {work}.', es: 'Abrir {work} de par en par.' },
  option: {
    en: '{manner, select, stairs {Take post} ladders {Climb} tower {Climb} unbar {Open} other {Batter}}: {work}',
    es: '{manner, select, stairs {Tomar posición} ladders {Escalar} tower {Escalar} unbar {Abrir} other {Batir}}: {work}',
  },
  takePost: { en: 'Take post', es: 'Tomar posición' },
  open: { en: 'Open', es: 'Abrir' },
  left: { en: 'Hit points', es: 'Puntos de golpe' },
  hardness: { en: 'Hardness', es: 'Dureza' },
  falls: { en: 'Gives way', es: 'Cede' },
  meanDamage: { en: '{damage} damage on average', es: '{damage} de daño de media' },
  state: {
    en: '{work}: {state, select, fallen {in ruins, and difficult ground} open {open} other {{left} of {hp} hit points, hardness {hardness}}}',
    es: '{work}: {state, select, fallen {en ruinas; es terreno difícil} open {abierta} other {{left} de {hp} pg, dureza {hardness}}}',
  },
  harm: {
    en: '{work}: about {damage} damage against its {left} hit points; {falls} to bring it down.',
    es: '{work}: unos {damage} de daño contra sus {left} pg; {falls} de que ceda.',
  },
} satisfies Record<string, Text>;

function workOddsText(position: Position, { work, meanDamage, falls }: WorkOdds): string {
  return t(SIEGE.harm, {
    work: workName(language.value, position, work),
    damage: decimal(language.value, meanDamage, 0),
    left: hitPointsLeftIn(position, workNamed(position, work)),
    falls: chanceText(falls),
  });
}

export function siegePlanText(position: Position, plan: ClimbPlan | BatterPlan, odds: Odds | null | undefined): string {
  if (plan.manner === 'blows' || plan.manner === 'shots')
    return (odds?.works ?? []).map((each) => workOddsText(position, each)).join(' ');
  return t(SIEGE[plan.manner], { work: workName(language.value, position, plan.work.id) });
}

/** A work's name and what it has left. */
export function workText(position: Position, work: Work): string {
  return t(SIEGE.state, {
    work: workName(language.value, position, work.id),
    state: work.fallen ? 'fallen' : work.open ? 'open' : 'standing',
    left: hitPointsLeftIn(position, work),
    hp: work.hp,
    hardness: work.hardness,
  });
}
