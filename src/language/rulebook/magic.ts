import { CONDITION_NAMES, CONDITIONS, type Condition } from '../../rules/conditions.ts';
import { CONDITION_WORDS } from '../conditions.ts';
import { capitalised } from '../names.ts';
import { type Chapter, modifiers, table, text } from './blocks.ts';

function conditionRow(condition: Condition): [en: string, es: string] {
  const { name, rule } = CONDITION_WORDS[condition];
  const { rounds } = CONDITIONS[condition];
  return [
    `${capitalised(name.en)}|${rule.en}|${rounds ? `{${rounds}}` : 'all'}`,
    `${capitalised(name.es)}|${rule.es}|${rounds ? `{${rounds}}` : 'todos'}`,
  ];
}

export const MAGIC: Chapter = {
  title: { en: 'Powers and conditions', es: 'Poderes y estados' },
  rules: {
    power: [
      text(
        'After any steps, a unit can use one power of its commander’s or of its own. What you aim at must be in its range, with a clear line from your eye. An engaged unit takes no step, and can use only a breath or a power that does no damage.',
        'Tras dar los pasos que quiera, una unidad puede usar un poder de su comandante o uno propio. Aquello a lo que apuntes debe estar a su alcance, con una línea libre desde tu ojo. Una unidad trabada no da pasos, y solo puede usar un aliento o un poder que no haga daño.',
      ),
      text(
        'A power *at will* never runs out. The others have so many uses, and spells of one *level* share theirs. A *breath* is a power that recharges: as each round begins, roll a d6 for a spent one, and it regains a use on its number or more.',
        'Un poder *a voluntad* nunca se agota. Los demás tienen cierto número de usos, y los conjuros de un mismo *nivel* comparten los suyos. Un *aliento* es un poder que se recarga: al empezar cada asalto, tira un d6 si está gastado, y recupera un uso si sacas su número o más.',
      ),
      text(
        'A *blast* covers a circle around the point aimed at (a burst), or reaches from your eye to its full range as a {coneAngle}° cone or a line {lineWidth}" wide. It catches every figure whose centre it covers, your friends included, except those of your own unit and those that a building shelters. Roll its damage once. Each figure caught rolls a d20 plus its level; if that meets the DC, its damage is ×{savedBlastShare}, rounded down. No figure takes more than its own hit points.',
        'Un *poder de área* cubre un círculo en torno al punto elegido (explosión), o sale de tu ojo hasta su alcance máximo como un cono de {coneAngle}° o una línea de {lineWidth}" de ancho. Afecta a toda miniatura cuyo centro cubra, amigos incluidos, salvo a las de tu propia unidad y a las que proteja un edificio. Tira su daño una vez. Cada miniatura afectada tira un d20 más su nivel; si llega a la CD, su daño es ×{savedBlastShare}, redondeando hacia abajo. Ninguna miniatura sufre más que sus propios puntos de golpe.',
      ),
      text(
        'A *bolt* is a [shot](shoot) that loses nothing with distance. A commander can cast one from the rear.',
        'Un *proyectil* es un [disparo](shoot) que no pierde nada con la distancia. Un comandante puede lanzarlo desde atrás.',
      ),
      text(
        'A *heal* removes wounds from a friendly unit or from its commander. The dead stay dead, but it can raise a hero who is [down](down).',
        'Una *curación* quita heridas a una unidad amiga o a su comandante. Los muertos no vuelven, pero puede levantar a un héroe [abatido](down).',
      ),
    ],
    hex: [
      text(
        'A *boon* gives a friendly unit a [condition](conditions), with no roll.',
        'Un *don* da a una unidad amiga un [estado](conditions), sin tirada.',
      ),
      text(
        'A *hex* covers a circle as a burst does, but spares your friends. Each enemy troop under it saves as against a blast. If at least {hexSharePercent} of a unit’s troops fail, the whole unit takes the condition.',
        'Un *maleficio* cubre un círculo, como una explosión, pero respeta a tus amigos. Cada tropa enemiga cubierta salva como contra un poder de área. Si falla al menos el {hexSharePercent} de las tropas de una unidad, toda ella sufre el estado.',
      ),
    ],
    patches: [
      text(
        '*Fog* fills a circle. It blocks sight and gives cover as woods do. A *wall of fire* stands across your line of aim, centred on the point aimed at. As it rises, it is a blast on every figure within {wallHeat}" of either side. After that it is impassable, but it leaves a gap wherever a unit still stands. Both last for {patchRounds} rounds, counting this one.',
        'La *niebla* llena un círculo. Tapa la visión y da cobertura igual que un bosque. Un *muro de fuego* se alza de través a tu línea de tiro, centrado en el punto elegido. Al alzarse, es un poder de área contra toda miniatura a {wallHeat}" o menos de sus caras. Después es infranqueable, pero deja un hueco allí donde siga habiendo una unidad. Ambos duran {patchRounds} asaltos, contando este.',
      ),
    ],
    casters: [
      text(
        'When a unit’s troops have powers, its front rows use one together ({castingRows} of them). Each of those figures shoots its own bolt; the roll of a blast or a heal is multiplied by their number. The rows take turns, so the unit has all its uses once for each full set of rows.',
        'Si las tropas de una unidad tienen poderes, sus primeras filas ({castingRows}) usan uno a la vez. Cada una de esas miniaturas lanza su propio proyectil; la tirada de un poder de área o de una curación se multiplica por su número. Las filas se turnan, así que la unidad dispone de todos sus usos una vez por cada relevo completo.',
      ),
    ],
    aloft: [
      text(
        '{breathAloft, select, 0 {This rule is not used in this battle. } other {}}A flyer that has a breath stays on the wing until it chooses to fight. While it is not engaged, only another flyer can make contact with it, though anybody can shoot it. It comes down if it is entangled or paralysed.',
        '{breathAloft, select, 0 {Esta regla no se usa en esta batalla. } other {}}Un volador que tiene aliento se mantiene en el aire hasta que decide luchar. Mientras no esté trabado, solo otro volador puede entrar en contacto con él, aunque cualquiera puede dispararle. Baja a tierra si queda enredado o paralizado.',
      ),
    ],
    conditions: [
      text(
        'A condition holds for a whole unit, its commander too. Count this round as its first only if the unit has yet to be activated. The same condition again starts the count afresh, and does not add up.',
        'Un estado afecta a toda la unidad, comandante incluido. Este asalto cuenta como el primero solo si la unidad aún no se ha activado. Repetir un estado reinicia la cuenta, pero no se acumula.',
      ),
      table(['Condition|Effect|Rounds', 'Estado|Efecto|Asaltos'], ...CONDITION_NAMES.map(conditionRow)),
    ],
    quality: [
      text(
        'Troops are ordinary unless their list says otherwise. A unit’s quality is added to all its attacks and saves, and changes its price. A scenario may also have a unit begin [exhausted](conditions).',
        'Las tropas son corrientes, salvo que su lista diga otra cosa. La calidad de una unidad se suma a todos sus ataques y salvaciones, y cambia su precio. Un escenario también puede hacer que una unidad empiece [exhausta](conditions).',
      ),
      modifiers('green', 'veteran', 'elite'),
    ],
    weather: [
      text(
        'A battle is fought on a clear day unless its scenario says otherwise. At night a unit sees only {nightSight}", in rain or snow {rainSight}", and in a storm or fog {stormSight}". Nothing further off is [in sight](sight), to shoot, to charge, to aim a power at or to command.',
        'Las batallas se libran de día y con buen tiempo, salvo que el escenario diga otra cosa. De noche una unidad solo ve a {nightSight}"; con lluvia o nieve, a {rainSight}"; y con tormenta o niebla, a {stormSight}". Nada que esté más lejos está [a la vista](sight) para disparar, cargar, apuntar un poder o mandar.',
      ),
      modifiers('atNight', 'foulWeather'),
    ],
  },
};
