import type { Position } from '../rules/position.ts';
import { findUnit } from '../rules/position.ts';
import { powersOf } from '../rules/power.ts';
import type { Reason, Refusal } from '../rules/refusal.ts';
import { type Language, listOf, nameOf, say } from './language.ts';
import { decimal, inInches, type Measure, playerName, unitName } from './names.ts';
import { workName } from './siege/names.ts';
import { SIEGE_REFUSALS } from './siege/refusals.ts';
import { TERRAIN_NAMES } from './terms.ts';

// A unit's name may be singular or plural, so no verb agrees with it: it stands before a colon, or as an object.
const REFUSALS: Record<Reason, readonly [en: string, es: string]> = {
  'table-size': ['A table must be from 36×24" to 144×96".', 'La mesa debe medir entre 36×24" y 144×96".'],
  'table-too-deep': [
    'The table is deeper ({actualLength}) than it is wide ({limitLength}).',
    'La mesa tiene más fondo ({actualLength}) que ancho ({limitLength}).',
  ],
  'too-many-seats': [
    'This table cannot seat {actual} players. Use a larger one, or draw the zones.',
    'En esta mesa no caben {actual} jugadores. Usa una más grande o dibuja las zonas.',
  ],
  'zone-off-table': ['The zone of {player} leaves the table.', 'La zona de {player} se sale de la mesa.'],
  'zones-too-near': [
    'The zones of {player} and {other} overlap, or are enemies less than {limitLength} apart.',
    'Las zonas de {player} y {other} se solapan, o son enemigas y están a menos de {limitLength}.',
  ],
  'army-does-not-fit': [
    'The army of {player} does not fit in its zone. Use a larger table or zone, or make some units reinforcements.',
    'El ejército de {player} no cabe en su zona. Usa una mesa o una zona más grande, o deja algunas unidades como refuerzos.',
  ],
  'outside-zone': [
    '{unit}: the unit must stand wholly within its deployment zone.',
    '{unit}: la unidad debe quedar entera dentro de su zona de despliegue.',
  ],
  'still-deploying': [
    'No unit acts until all are deployed.',
    'Ninguna unidad actúa hasta que estén todas desplegadas.',
  ],
  'already-deployed': ['{unit}: the unit has already been deployed.', '{unit}: la unidad ya se ha desplegado.'],
  'must-deploy': ['Place at least one unit before you pass.', 'Coloca al menos una unidad antes de pasar.'],
  'still-fits': [
    'You may take up your units only during deployment, when one no longer fits.',
    'Solo puedes recoger tus unidades durante el despliegue, cuando alguna ya no quepa.',
  ],
  'not-due': [
    '{unit}: the unit cannot arrive before round {limit}.',
    '{unit}: la unidad no puede llegar antes del asalto {limit}.',
  ],
  'off-edge': [
    '{unit}: the unit must touch the edge that it arrives by, and is {actualLength} from it.',
    '{unit}: la unidad debe tocar el borde por el que llega, y está a {actualLength}.',
  ],
  'must-arrive': ['Place your reinforcements first.', 'Coloca primero tus refuerzos.'],
  'arrives-and-placed': [
    '{unit}: a reinforcement is placed when it arrives, so it cannot have “at” too.',
    '{unit}: un refuerzo se coloca al llegar, así que no puede llevar también «at».',
  ],
  'polygon-crosses-itself': [
    'This outline crosses itself: side {actual} meets side {limit}. List its points in order around it.',
    'Este contorno se cruza consigo mismo: el lado {actual} toca el lado {limit}. Indica sus puntos en orden.',
  ],
  'polygon-has-no-area': [
    'This outline encloses nothing. Give it some width.',
    'Este contorno no encierra nada. Dale algo de anchura.',
  ],
  'mixed-layout': [
    '{unit}: all of a unit’s troops must be the same creature.',
    '{unit}: todas las tropas de una unidad deben ser la misma criatura.',
  ],
  'too-many-places': [
    '{unit}: {actual} figures do not fit; a tray holds {limit} of this size.',
    '{unit}: no caben {actual} miniaturas; en una bandeja caben {limit} de este tamaño.',
  ],
  'too-many-files': [
    '{unit}: a row of {actual} is wider than the tray, which takes {limit}.',
    '{unit}: una fila de {actual} es más ancha que la bandeja, que admite {limit}.',
  ],
  'too-many-rows': [
    '{unit}: {actual} rows are deeper than the tray, which takes {limit}.',
    '{unit}: {actual} filas tienen más fondo que la bandeja, que admite {limit}.',
  ],
  'too-big-to-form': [
    '{unit}: a creature this large is always alone and unformed.',
    '{unit}: una criatura tan grande va siempre sola y dispersa.',
  ],
  'short-rank': [
    '{unit}: a formed unit needs a full rank of {limit}, and this has {actual}.',
    '{unit}: una unidad formada necesita una fila completa de {limit}, y esta tiene {actual}.',
  ],
  'off-leading-edge': [
    '{unit}: the figures must line up against the leading edge.',
    '{unit}: las miniaturas deben alinearse contra el borde de vanguardia.',
  ],
  'layout-has-holes': [
    '{unit}: row {actual} is not in close order. Fill each row before the next, and leave no holes.',
    '{unit}: la fila {actual} no está en orden cerrado. Completa cada fila antes de la siguiente y no dejes huecos.',
  ],
  'layout-count': [
    '{unit}: the layout shows {actual} figures, and the unit has {limit}.',
    '{unit}: la disposición muestra {actual} miniaturas y la unidad tiene {limit}.',
  ],
  'layout-off-centre': [
    '{unit}: a short last row must be centred.',
    '{unit}: una última fila incompleta debe ir centrada.',
  ],
  'cannot-start-alone': [
    '{unit}: only a commander, a Large or larger creature, or one of level {limit} or more may start alone.',
    '{unit}: solo puede empezar en solitario un comandante, una criatura Grande o mayor, o una de nivel {limit} o más.',
  ],
  'outside-front-arc': [
    'The target is outside the unit’s front arc.',
    'El objetivo está fuera del arco frontal de la unidad.',
  ],
  'off-table': [
    '{unit}: the unit would be partly off the table.',
    '{unit}: la unidad quedaría en parte fuera de la mesa.',
  ],
  'on-unit': ['{unit}: the unit would overlap {other}.', '{unit}: la unidad se solaparía con {other}.'],
  'on-terrain': [
    '{unit}: the unit would stand on impassable terrain ({piece}).',
    '{unit}: la unidad quedaría sobre terreno infranqueable ({piece}).',
  ],
  'too-near-enemy': [
    '{unit}: the unit must keep {limitLength} from {other}, unless it makes contact.',
    '{unit}: la unidad debe quedarse a {limitLength} de {other}, salvo que entre en contacto.',
  ],
  'battle-over': ['The battle is over.', 'La batalla ha terminado.'],
  'not-your-turn': ['It is the turn of {player}.', 'Es el turno de {player}.'],
  'already-activated': [
    '{unit}: the unit has already been activated this round.',
    '{unit}: la unidad ya se ha activado en este asalto.',
  ],
  'no-such-unit': ['There is no unit “{unit}”.', 'No existe la unidad «{unit}».'],
  'no-such-player': ['There is no player “{player}”.', 'No existe el jugador «{player}».'],
  'not-on-table': ['{unit}: the unit is not on the table.', '{unit}: la unidad no está en la mesa.'],
  'not-an-enemy': ['{other}: that unit is not an enemy.', '{other}: esa unidad no es enemiga.'],
  'not-a-friend': ['{other}: that is not another unit of yours.', '{other}: esa no es otra unidad tuya.'],
  'id-taken': ['The id “{unit}” is already in use.', 'El identificador «{unit}» ya está en uso.'],
  'too-far': [
    'These steps cost {actualLength}, and the unit has {limitLength}.',
    'Estos pasos cuestan {actualLength} y la unidad tiene {limitLength}.',
  ],
  'too-far-out-of-command': [
    'These steps cost {actualLength}, and out of command the unit has only {limitLength}.',
    'Estos pasos cuestan {actualLength} y, sin mando, la unidad solo tiene {limitLength}.',
  ],
  'formed-steps': [
    'A formed unit moves by advancing, wheeling, sidestepping, backing and turning about.',
    'Una unidad formada se mueve avanzando, pivotando, de lado, hacia atrás o dando media vuelta.',
  ],
  'unformed-steps': [
    'An unformed unit has no front: give it “to” steps.',
    'Una unidad dispersa no tiene frente: dale pasos «to».',
  ],
  'bad-step': [
    'Facings and wheels are whole degrees, and an advance or a step back cannot be negative.',
    'Los encaramientos y los pivotes van en grados enteros, y un avance o un retroceso no puede ser negativo.',
  ],
  'too-many-steps': [
    'An order may have {limit} steps, and this has {actual}.',
    'Una orden admite {limit} pasos y esta tiene {actual}.',
  ],
  'path-off-table': ['The path leaves the table.', 'El camino se sale de la mesa.'],
  'path-through-unit': ['The path is blocked by {other}.', 'El camino está cortado por {other}.'],
  'path-through-terrain': [
    'The path crosses impassable terrain ({piece}).',
    'El camino cruza terreno infranqueable ({piece}).',
  ],
  'engaged-cannot': [
    'An engaged unit may only attack where it stands, regroup, break off, or use a breath or a power that does no damage.',
    'Una unidad trabada solo puede atacar donde está, reorganizarse, destrabarse, o usar un aliento o un poder que no haga daño.',
  ],
  'engaged-elsewhere': ['The unit is engaged, and not with {other}.', 'La unidad está trabada, y no con {other}.'],
  'offset-too-far': [
    'An offset of {actualLength} leaves too little edge in contact; the most is {limitLength}.',
    'Un desplazamiento de {actualLength} deja muy poco borde en contacto; el máximo es {limitLength}.',
  ],
  'no-room': ['There is no room on that side of {other}.', 'No hay sitio en ese lado de {other}.'],
  'lane-through-unit': ['The lane is blocked by {other}.', 'El pasillo está cortado por {other}.'],
  'lane-through-terrain': [
    'The lane crosses impassable terrain ({piece}).',
    'El pasillo cruza terreno infranqueable ({piece}).',
  ],
  'too-far-to-close': [
    'Reaching {other} costs {actualLength}, and the unit has {limitLength}.',
    'Llegar hasta {other} cuesta {actualLength} y la unidad tiene {limitLength}.',
  ],
  'charge-disordered': [
    'Only a steady unit can charge. Regroup first.',
    'Solo puede cargar una unidad firme. Reorganízala antes.',
  ],
  'charge-too-soon': [
    'The armies are still dressing their lines. Nobody may charge before round {limit}.',
    'Los ejércitos aún están formando sus líneas. Nadie puede cargar antes del asalto {limit}.',
  ],
  'charge-too-near': [
    'A charge needs a run of {limitLength}, and the gap is {actualLength}.',
    'Una carga necesita {limitLength} de carrera y la distancia es de {actualLength}.',
  ],
  'charge-too-far': [
    'The unit can charge {limitLength}, and the gap is {actualLength}.',
    'La unidad puede cargar a {limitLength} y la distancia es de {actualLength}.',
  ],
  'charge-difficult': [
    'A charge cannot cross difficult terrain ({piece}).',
    'Una carga no puede cruzar terreno difícil ({piece}).',
  ],
  'no-melee-attack': ['{unit}: the unit has no melee attack.', '{unit}: la unidad no tiene ataque cuerpo a cuerpo.'],
  'not-in-sight': [
    'The target is out of sight. In the way: {blocker}.',
    'El objetivo no está a la vista. Se interpone: {blocker}.',
  ],
  'too-far-to-see': [
    'That is {actualLength} away, and in this light and weather the unit sees only {limitLength}.',
    'Eso está a {actualLength}, y con esta luz y este tiempo la unidad solo ve a {limitLength}.',
  ],
  'no-ranged-attack': ['{unit}: the unit has no ranged attack.', '{unit}: la unidad no tiene ataque a distancia.'],
  'shoot-engaged': ['An engaged unit cannot shoot.', 'Una unidad trabada no puede disparar.'],
  'out-of-range': [
    'The weapon reaches {limitLength}, and the range is {actualLength}.',
    'El arma alcanza {limitLength} y la distancia es de {actualLength}.',
  ],
  'no-volleys': ['{unit}: no volleys are left.', '{unit}: no quedan descargas.'],
  'wounds-too-many': [
    '{unit}: {actual} wounds would fell a figure of {limit} hit points. Give fewer, and lower the count instead.',
    '{unit}: {actual} heridas abatirían a una miniatura de {limit} pg. Indica menos, y baja el número de miniaturas.',
  ],
  'no-such-power': [
    '{unit}: the unit has no such power.{powers, select, none {} other { It has {powers}.}}',
    '{unit}: la unidad no tiene ese poder.{powers, select, none {} other { Tiene {powers}.}}',
  ],
  'no-uses': ['That power has no uses left.', 'A ese poder no le quedan usos.'],
  aloft: [
    '{other}: it is on the wing. Only shots, powers and other flyers can reach it.',
    '{other}: está en el aire. Solo lo alcanzan los disparos, los poderes y otros voladores.',
  ],
  recharging: [
    'That power is spent. It comes back on a d6 of {limit} or more as a round begins.',
    'Ese poder está agotado. Se recarga con {limit} o más en un d6 al empezar un asalto.',
  ],
  helpless: ['{unit}: a paralysed unit can do nothing.', '{unit}: una unidad paralizada no puede hacer nada.'],
  'no-target': ['Aim a bolt at an enemy unit.', 'Apunta el proyectil a una unidad enemiga.'],
  'no-aim': [
    'Aim a blast either at a point or at another unit.',
    'Apunta un poder de área o bien a un punto, o bien a otra unidad.',
  ],
  'power-out-of-range': [
    'The power reaches {limitLength}, and the range is {actualLength}.',
    'El poder alcanza {limitLength} y la distancia es de {actualLength}.',
  ],
  'power-no-line': [
    'There is no clear line to that point. In the way: {blocker}.',
    'No hay línea libre hasta ese punto. Se interpone: {blocker}.',
  ],
  'not-a-commander': [
    '{unit}: only a creature with a commander rating can be attached.',
    '{unit}: solo puede adscribirse una criatura con puntuación de mando.',
  ],
  'commander-too-large': [
    '{unit}: a commander cannot lead troops smaller than itself.',
    '{unit}: un comandante no puede ir con tropas de menor tamaño que él.',
  ],
  'no-commander': ['{unit}: the unit has no commander.', '{unit}: la unidad no tiene comandante.'],
  'no-duel': [
    'A duel needs a commander who is exposed to this attack.',
    'Un duelo requiere un comandante expuesto a este ataque.',
  ],
  'not-a-lone-commander': [
    'Only a lone commander can join a unit.',
    'Solo un comandante en solitario puede unirse a una unidad.',
  ],
  'has-commander': ['{other}: that unit already has a commander.', '{other}: esa unidad ya tiene comandante.'],
  'no-free-place': ['{other}: that unit’s tray is full.', '{other}: la bandeja de esa unidad está llena.'],
  'join-unsettled': [
    'Neither the commander nor the unit may be engaged or routed.',
    'Ni el comandante ni la unidad pueden estar trabados o en desbandada.',
  ],
  'no-room-to-grow': [
    '{other}: that unit has no room for one more place.',
    '{other}: esa unidad no tiene sitio para un puesto más.',
  ],
  'leave-breaks-rank': [
    'Without its commander the unit would be short of a full rank.',
    'Sin su comandante, la unidad se quedaría sin una fila completa.',
  ],
  'leave-too-soon': [
    'In this battle, a commander stays with the unit that it began in until its troops are down to {limit}.',
    'En esta batalla, un comandante sigue con la unidad en la que empezó hasta que sus tropas bajan a {limit}.',
  ],
  'leave-too-far': [
    'The commander can go {limitLength}, and that spot is {actualLength} away.',
    'El comandante puede recorrer {limitLength} y ese lugar está a {actualLength}.',
  ],
  routed: ['A routed unit can only try to regroup.', 'Una unidad en desbandada solo puede intentar reorganizarse.'],
  'turn-engages': ['That turn would engage {other}.', 'Ese giro la trabaría con {other}.'],
  'cannot-turn': [
    'An engaged unit can turn only if it is formed and has no enemy on its front.',
    'Una unidad trabada solo puede girar si está formada y no tiene enemigos al frente.',
  ],
  'no-enemy-there': [
    'The unit is engaged with no enemy in that direction.',
    'La unidad no está trabada con ningún enemigo en esa dirección.',
  ],
  reloading: ['This weapon cannot shoot after a step.', 'Esta arma no puede disparar después de dar un paso.'],
  'flyers-unformed': [
    '{unit}: creatures that fly are always unformed.',
    '{unit}: las criaturas voladoras van siempre dispersas.',
  ],
  ...SIEGE_REFUSALS,
  'one-side': [
    'A battle needs two sides, and every player is on one team.',
    'Una batalla necesita dos bandos, y todos los jugadores están en el mismo equipo.',
  ],
  'names-nobody': [
    'The victory condition names “{other}”. A general must be a commander or a lone figure, and a defender a player or a team.',
    'La condición de victoria nombra a «{other}». Un general debe ser un comandante o una miniatura solitaria, y un defensor, un jugador o un equipo.',
  ],
  'marker-off-table': ['Marker {actual} is off the table.', 'El marcador {actual} está fuera de la mesa.'],
  'already-out': ['{player} is already out of the battle.', '{player} ya está fuera de la batalla.'],
};

function powerNames(language: Language, { unit = '' }: Refusal, position: Position | undefined): string {
  const user = position && findUnit(position, unit);
  const names = user ? powersOf(user).map(({ power }) => nameOf(language, power) ?? power.name) : [];
  return listOf(language, names) || 'none';
}

/** Why not, in a sentence. Without a position, units go by their ids, as in the file that names them. */
export function refusalText(
  language: Language,
  refusal: Refusal,
  position?: Position,
  measure: Measure = inInches(language),
): string {
  const [en, es] = REFUSALS[refusal.reason];
  const named = (id: string | undefined): string =>
    position && id !== undefined ? unitName(language, position, id) : (id ?? '');
  const kind = position?.terrain.pieces[refusal.piece ?? -1]?.kind;
  const work = position && refusal.work !== undefined ? workName(language, position, refusal.work) : refusal.work;
  const piece = work ?? (kind ? TERRAIN_NAMES[kind][language] : `terrain[${refusal.piece}]`);
  return say(
    language,
    { en, es },
    {
      unit: named(refusal.unit),
      other: named(refusal.other),
      player:
        position && refusal.player !== undefined
          ? playerName(language, position, refusal.player)
          : (refusal.player ?? ''),
      powers: refusal.reason === 'no-such-power' && powerNames(language, refusal, position),
      piece,
      work,
      blocker: refusal.other === undefined ? piece : named(refusal.other),
      actual: decimal(language, refusal.actual ?? 0),
      limit: decimal(language, refusal.limit ?? 0),
      actualLength: measure(refusal.actual ?? 0, 2),
      limitLength: measure(refusal.limit ?? 0, 2),
    },
  );
}
