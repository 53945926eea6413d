import { BUILDS, type FortificationKind, SECTION } from '../../rules/siege/fortification.ts';
import { capitalised } from '../names.ts';
import { type Chapter, list, table, text } from '../rulebook/blocks.ts';
import { WORK_NAMES } from './names.ts';

function row(kind: FortificationKind, en: string, es: string): readonly [string, string] {
  const { hp, hardness } = BUILDS[kind];
  const name = WORK_NAMES[kind];
  return [`${capitalised(name.en)}|${hp}|${hardness}|${en}`, `${capitalised(name.es)}|${hp}|${hardness}|${es}`];
}

const DEEP = BUILDS.rampart.depth;
const TOWER = BUILDS.tower.depth;

export const SIEGES: Chapter = {
  title: { en: 'Sieges', es: 'Asedios' },
  rules: {
    fortifications: [
      text(
        `Fortifications stand in *sections* of ${SECTION}" or a little more, each with its own hit points and *hardness*. Palisades and ramparts are *walls*, ${DEEP}" deep. Walls, towers and shut gates block movement, and block sight unless one of the two units stands as high as they do. A section at 0 hit points is rubble, which is difficult ground.`,
        `Las fortificaciones se dividen en *tramos* de ${SECTION}" o algo más, cada uno con sus puntos de golpe y su *dureza*. Las empalizadas y las murallas son *muros*, de ${DEEP}" de fondo. Los muros, las torres y las puertas cerradas impiden el paso, y tapan la visión salvo que una de las dos unidades esté a su altura. Un tramo con 0 pg queda en escombros, que son terreno difícil.`,
      ),
      table(
        ['Fortification|Hit points|Hardness|Notes', 'Fortificación|Pg|Dureza|Notas'],
        row('palisade', 'a wall of timber', 'un muro de troncos'),
        row('rampart', 'a wall of stone', 'un muro de piedra'),
        row('tower', `${TOWER}" square, and higher than a wall`, `de ${TOWER}" de lado, más alta que un muro`),
        row('gate', 'its owners pass through freely', 'sus dueños la cruzan libremente'),
        row(
          'ditch',
          'difficult, and bars war machines until it is filled',
          'difícil; las máquinas no lo cruzan hasta cegarlo',
        ),
        row('bridge', 'open ground over water or a ditch', 'terreno despejado sobre agua o un foso'),
      ),
    ],
    battlements: [
      text(
        'Troops are *on foot* if they are Small or Medium and their speed is {footSpeed}" or less. They, flyers and Large war machines can stand on walls and towers, and go up and down the inner side as they move. A unit is on a wall if any of its space is. It may not hang over the outer face.',
        'Son tropas *a pie* las Pequeñas o Medianas con una velocidad de {footSpeed}" o menos. Ellas, las voladoras y las máquinas de guerra Grandes pueden estar sobre muros y torres, y suben y bajan por el lado interior al mover. Una unidad está en el muro si lo pisa con parte de su espacio. No puede sobresalir por la cara exterior.',
      ),
      text(
        'Up there it sees and shoots as from a hill. Against whoever stands lower, it has cover and the higher ground. From a wall it may also attack an enemy that is outside and within {wallFoot}", without touching it.',
        'Allí arriba ve y dispara como desde una colina. Frente a quien esté más abajo, tiene cobertura y terreno elevado. Desde un muro puede atacar además a un enemigo que esté fuera a {wallFoot}" o menos, sin tocarlo.',
      ),
      text(
        'As its action, such a unit that is inside may *take post* at any section within its [move](allowance), if a straight line to it is clear. Set it down facing outward: at the parapet, on top of a tower, or just behind a gate or a breach. It need not [keep away](keep-away).',
        'Como acción, una de esas unidades que esté dentro puede *tomar posición* en cualquier tramo al alcance de su [movimiento](allowance), si la línea recta hasta él está libre. Colócala mirando hacia fuera: en el parapeto, en lo alto de una torre o justo detrás de una puerta o una brecha. No necesita [guardar la distancia](keep-away).',
      ),
    ],
    ladders: [
      text(
        'Troops on foot carry ladders, unless the scenario says that they have none. Ladders reach walls, but not towers or gates.',
        'Las tropas a pie llevan escalas, salvo que el escenario diga lo contrario. Las escalas sirven contra muros, pero no contra torres ni puertas.',
      ),
      list(
        [
          'To *storm* a unit on a wall, attack it from outside. You cannot charge. Only {ladders} files strike, with no [supporting attacks](ranks), and they fight across a wall ({acrossWallSigned}). A Huge or larger creature strikes in the same way, with no ladder.',
          'Para *asaltar* a una unidad que esté en un muro, atácala desde fuera. No puedes cargar. Solo golpean {ladders} hileras, sin [ataques de apoyo](ranks), y luchan por encima de un muro ({acrossWallSigned}). Una criatura Enorme o mayor golpea del mismo modo, sin escalas.',
        ],
        [
          'To *climb* an empty wall, begin within {wallFoot}" of it, and spend your action. Set the unit on the wall, facing inward and disordered. It may not end within {ladderGuard}" of an unrouted enemy that is on a wall.',
          'Para *escalar* un muro vacío, empieza a {wallFoot}" o menos de él y gasta tu acción. Coloca la unidad sobre el muro, mirando hacia dentro y desorganizada. No puede quedar a menos de {ladderGuard}" de un enemigo sin desbandar que esté sobre un muro.',
        ],
      ),
    ],
    batter: [
      text(
        'As its action, a unit that is not engaged may take its steps and *batter* a section in its front arc. Within {wallFoot}", its front row strikes. From further off, it shoots. The section has AC {workAC}, and its hardness comes off each hit. An attack whose average damage does not beat the hardness does nothing. A [blast](power) does its damage, less hardness, to each section that it touches.',
        'Como acción, una unidad no trabada puede dar sus pasos y *batir* un tramo que tenga en su arco frontal. A {wallFoot}" o menos, golpea su primera fila. Desde más lejos, dispara. El tramo tiene CA {workAC}, y su dureza se resta de cada impacto. Un ataque cuyo daño medio no supere la dureza no hace nada. Un [poder de área](power) hace su daño, menos la dureza, a cada tramo que toque.',
      ),
      text(
        'A unit on a section that is battered down takes {fallSharePercent} of its figures’ hit points as damage. Nothing harms a bridge while a unit is on it. Troops on foot that reach an enemy’s gate from inside throw it open, with no roll.',
        'Una unidad que esté sobre un tramo al ser batido y caer sufre como daño el {fallSharePercent} de los pg de sus miniaturas. Nada daña un puente mientras haya una unidad encima. Las tropas a pie que llegan desde dentro a una puerta enemiga la abren sin tirar.',
      ),
    ],
    'war-machines': [
      text(
        'A [war machine](machine) and its crew are one figure. Its weapon may have a *least range*, inside which it cannot shoot, and may take some rounds to *reload*. A *lobbed* shot needs no line of sight, so it passes over walls and friends; a target that it cannot see has cover. In melee, a machine that shoots has no damage reduction, since its crew stands in the open.',
        'Una [máquina de guerra](machine) y su dotación son una sola miniatura. Su arma puede tener un *alcance mínimo*, por debajo del cual no dispara, y puede tardar algunos asaltos en *recargar*. Un tiro *parabólico* no necesita línea de visión, así que pasa sobre muros y aliados; un objetivo al que no ve tiene cobertura. Cuerpo a cuerpo, una máquina que dispara no tiene reducción de daño, pues su dotación está al descubierto.',
      ),
    ],
    'no-way-in': [
      text(
        'From the end of round {shutOutRound}, the besieged side wins if its walls shut out every enemy and none of them can climb, fly over or breach those walls.',
        'A partir del final del asalto {shutOutRound}, el bando sitiado gana si sus muros dejan fuera a todos los enemigos y ninguno puede escalarlos, sobrevolarlos ni abrir brecha.',
      ),
    ],
  },
};
