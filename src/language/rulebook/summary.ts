import { MODIFIERS_OF } from '../../rules/modifiers.ts';
import type { NumberName } from '../../rules/numbers.ts';
import type { Text } from '../language.ts';

export interface SummarySection {
  readonly title: Text;
  /** With rule numbers, as in the rulebook. */
  readonly lines: readonly Text[];
  readonly modifiers?: readonly NumberName[];
}

/** The rules on one page, for a player who has read them once. */
export const SUMMARY: readonly SummarySection[] = [
  {
    title: { en: 'The round', es: 'El asalto' },
    lines: [
      {
        en: '1. Place reinforcements. Roll d20 for initiative.',
        es: '1. Coloca los refuerzos. Tira d20 de iniciativa.',
      },
      {
        en: '2. Phases: the largest army’s units ÷ 3, rounded up.',
        es: '2. Fases: unidades del mayor ejército ÷ 3, hacia arriba.',
      },
      {
        en: '3. Each phase, each player activates up to 3 units: move, move and attack, charge, regroup, power, join or leave. Once a round each.',
        es: '3. En cada fase, cada jugador activa hasta 3 unidades: mover, mover y atacar, cargar, reorganizarse, poder, unirse o separarse. Una vez por asalto cada una.',
      },
      {
        en: '4. Routed units that did not act flee. Check victory.',
        es: '4. Huyen las desbandadas que no actuaron. Comprueba la victoria.',
      },
    ],
  },
  {
    title: { en: 'Moving', es: 'Movimiento' },
    lines: [
      {
        en: 'Speed ×{formedMove} formed, ×{unformedMove} unformed. Out of command, ×{formedMoveOutOfCommand} and ×{unformedMoveOutOfCommand}. Before any other action, ×{actionMove}.',
        es: 'Velocidad ×{formedMove} formada, ×{unformedMove} dispersa. Sin mando, ×{formedMoveOutOfCommand} y ×{unformedMoveOutOfCommand}. Antes de otra acción, ×{actionMove}.',
      },
      {
        en: 'Formed: advance ×{advanceCost}; wheel, the outer corner’s arc ×{wheelCost}; sidestep ×{sidestepCost}; back ×{backCost}; about-face, speed ×{aboutFaceCost}. Woods, rough and walls cost ×{difficultCost}. End {keepAway}" from enemies.',
        es: 'Formada: avance ×{advanceCost}; pivote, el arco exterior ×{wheelCost}; lateral ×{sidestepCost}; atrás ×{backCost}; media vuelta, velocidad ×{aboutFaceCost}. Bosque, abrupto y muros cuestan ×{difficultCost}. Acaba a {keepAway}" del enemigo.',
      },
      {
        en: 'Charge: steady, target in sight and front arc, {chargeLeast}" to speed ×{chargeReach}, no difficult ground. Meet the side whose arc you are in. From zones, not before round {firstChargeRound}.',
        es: 'Carga: firme, objetivo a la vista y en el arco frontal, de {chargeLeast}" a velocidad ×{chargeReach}, sin terreno difícil. Trábate con el lado en cuyo arco estés. Desde zonas, no antes del asalto {firstChargeRound}.',
      },
      {
        en: 'Leaving a melee draws an attack from each enemy in it.',
        es: 'Salir de un combate provoca un ataque de cada enemigo trabado.',
      },
    ],
  },
  {
    title: { en: 'Melee', es: 'Cuerpo a cuerpo' },
    lines: [
      {
        en: 'One figure for each file (on a flank, rank) that touches. First attack only, or all if it began engaged. d20 + bonus against AC; {alwaysMisses} misses, {criticalFrom} hits for ×{criticalMultiplier}. Pool the damage: a figure falls for each set of hit points.',
        es: 'Una miniatura por hilera (en el flanco, fila) en contacto. Solo el primer ataque, o todos si empezó trabada. d20 + bonificador contra CA; {alwaysMisses} falla, {criticalFrom} impacta con ×{criticalMultiplier}. Suma el daño: cae una miniatura cada vez que llega a sus pg.',
      },
      {
        en: 'Formed front: +{supportingAttacks} attack for each full rank behind. A hero or lone monster: +1 attack for each {cleaveLevels} levels above the enemy, up to {mostCleaves}, each felling one figure at most.',
        es: 'Frente formado: +{supportingAttacks} ataque por fila completa posterior. Héroe o monstruo solitario: +1 ataque por cada {cleaveLevels} niveles de ventaja, hasta {mostCleaves}; cada uno derriba como mucho una miniatura.',
      },
      {
        en: '{strayEvery, select, 0 {} other {One attacker in {strayEvery} aims at an exposed commander. }}Immune ×{immuneShare}, resists ×{resistedShare}, vulnerable ×{vulnerableMultiplier}.{carryRange, select, 0 {} other { A named hero at 0 hp is down: carry them from {carryRange}", or heal them.}}',
        es: '{strayEvery, select, 0 {} other {Uno de cada {strayEvery} atacantes apunta al comandante expuesto. }}Inmune ×{immuneShare}, resiste ×{resistedShare}, vulnerable ×{vulnerableMultiplier}.{carryRange, select, 0 {} other { Un héroe con nombre a 0 pg queda abatido: recógelo desde {carryRange}" o cúralo.}}',
      },
    ],
    modifiers: MODIFIERS_OF.melee,
  },
  {
    title: { en: 'Shooting and powers', es: 'Disparos y poderes' },
    lines: [
      {
        en: 'Rows that shoot: {shootingRows} ({shootingRowsOnHill} on a hill). Up to {mostIncrements} increments, {mostThrownIncrements} if thrown. Cover (woods, a wall, under {clearLines} of 5 lines clear): {coverSigned} AC.',
        es: 'Filas que disparan: {shootingRows} ({shootingRowsOnHill} en colina). Hasta {mostIncrements} incrementos, {mostThrownIncrements} si es arrojadiza. Cobertura (bosque, muro, menos de {clearLines} de 5 líneas libres): {coverSigned} CA.',
      },
      {
        en: 'Blast: roll damage once; each figure under it rolls d20 + level against the DC to take ×{savedBlastShare}.',
        es: 'Poder de área: tira el daño una vez; cada miniatura afectada tira d20 + nivel contra la CD para sufrir ×{savedBlastShare}.',
      },
    ],
    modifiers: MODIFIERS_OF.shot,
  },
  {
    title: { en: 'Morale', es: 'Moral' },
    lines: [
      {
        en: 'Save on losing: the commander; {heavyLossSharePercent} of the troops at once; any troop when down to {depletedSharePercent}; any troop to a formed flank or rear attack; or, for a lone figure, on first falling to {bloodiedSharePercent} of its hp.',
        es: 'Salva al perder: al comandante; el {heavyLossSharePercent} de las tropas de golpe; cualquier miniatura si queda el {depletedSharePercent}; cualquier miniatura por un ataque formado de flanco o retaguardia; o, si es solitaria, al bajar por primera vez al {bloodiedSharePercent} de sus pg.',
      },
      {
        en: 'd20 + level + best rating against DC {moraleDC}. Fail: steady to disordered, disordered to routed. Fail by {routMargin} ({unformedRoutMargin} if unformed): routed.',
        es: 'd20 + nivel + mejor mando contra CD {moraleDC}. Fallo: de firme a desorganizada, de desorganizada a desbandada. Por {routMargin} ({unformedRoutMargin} si va dispersa): desbandada.',
      },
    ],
    modifiers: MODIFIERS_OF.save,
  },
  {
    title: { en: 'Rout and regrouping', es: 'Desbandada y reorganización' },
    lines: [
      {
        en: 'A routed unit flees home at once, speed ×{firstFlight}; later, ×{laterFlight}. Friends within {panicRange}" of a routed or destroyed unit or commander save at DC {panicDC}.',
        es: 'Una unidad en desbandada huye en el acto hacia su borde, velocidad ×{firstFlight}; después, ×{laterFlight}. Los amigos a {panicRange}" de una unidad o comandante desbandados o destruidos salvan a CD {panicDC}.',
      },
      {
        en: 'Regroup: if free, steady and turn. If engaged, face an attacker and save to be steady. If routed and in command, save to rally.',
        es: 'Reorganizarse: sin trabar, queda firme y gira. Trabada, encara a un atacante y salva para quedar firme. En desbandada y con mando, salva para reagruparse.',
      },
      {
        en: 'A lone or rear commander commands within {commandNear}", or {commandInSight}" in sight.',
        es: 'Un comandante solo o atrás da mando a {commandNear}", o a {commandInSight}" con visión.',
      },
    ],
  },
];
