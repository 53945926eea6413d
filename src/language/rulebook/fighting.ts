import { MODIFIERS_OF } from '../../rules/modifiers.ts';
import { TRAIT_WORDS } from '../abilities.ts';
import { type Chapter, diagram, house, modifiers, text } from './blocks.ts';

export const FIGHTING: Chapter = {
  title: { en: 'Fighting', es: 'Combate' },
  rules: {
    'attack-roll': [
      text(
        'Roll a d20 and add the attack’s bonus and any modifiers. A total equal to the target’s AC, or above it, hits. A {alwaysMisses} on the die never does.',
        'Tira un d20 y suma el bonificador del ataque y los modificadores. Impactas si el total iguala o supera la CA del objetivo. Un {alwaysMisses} en el dado falla siempre.',
      ),
      house(
        'A {criticalFrom} on the die always hits, for ×{criticalMultiplier} damage. Multipliers add up rather than multiply: ×2 and ×2 make ×3. For each hit, roll damage, count it as at least {leastDamage}, apply the multiplier, and only then subtract damage reduction. The commander’s dice come first, and then each figure’s, one figure at a time.',
        'Un {criticalFrom} en el dado impacta siempre, con daño ×{criticalMultiplier}. Los multiplicadores se acumulan sin multiplicarse: ×2 y ×2 dan ×3. Por cada impacto, tira el daño, cuéntalo como {leastDamage} al menos, aplica el multiplicador y solo entonces resta la reducción de daño. Tira primero el comandante, y luego las miniaturas, una por una.',
      ),
    ],
    damage: [
      text(
        'Damage may have a *type*. Weapons deal bludgeoning, piercing or slashing; the other types are acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant and thunder. A weapon that is not magical is *mundane*. Some attacks add dice of another type, which nothing multiplies.',
        'El daño puede tener un *tipo*. Las armas hacen daño contundente, perforante o cortante; los demás tipos son ácido, frío, fuego, fuerza, relámpago, necrótico, veneno, psíquico, radiante y trueno. Un arma corriente es un arma *no mágica*. Algunos ataques suman dados de otro tipo, que nada multiplica.',
      ),
      text(
        'Last of all, multiply each type by ×{immuneShare} if the target is *immune* to it, ×{resistedShare} if it *resists* it, and ×{vulnerableMultiplier} if it is *vulnerable*. Round down.',
        'Por último, multiplica cada tipo por ×{immuneShare} si el objetivo es *inmune* a él, ×{resistedShare} si lo *resiste* y ×{vulnerableMultiplier} si es *vulnerable*. Redondea hacia abajo.',
      ),
    ],
    melee: [
      text(
        'Count the files that touch the target, if only at a corner; when the target is on your flank, count ranks. That many figures attack, if you have them. Each makes the first attack of its profile, or every attack in it if your unit was already engaged when you activated it. Unless it is [braced](brace) for a charge, nobody hits back: the enemy has to spend an activation of its own.',
        'Cuenta las hileras que tocan al objetivo, aunque sea por una esquina; si lo tienes en tu flanco, cuenta filas. Atacan otras tantas miniaturas, si las tienes. Cada una hace el primer ataque de su perfil, o todos si tu unidad ya estaba trabada cuando la activaste. Salvo al [recibir una carga](brace), nadie devuelve el golpe: el enemigo tiene que gastar su propia activación.',
      ),
      modifiers(...MODIFIERS_OF.melee),
      text(
        'The bonus for a formed front is lost in difficult terrain or across a wall. The bonus against a routed unit replaces those for flank and rear. You attack *across a wall* when the line between the two centres crosses one that is within {wallReach}" of the target, and the target is not standing on it.',
        'El bonificador por atacar formada de frente se pierde en terreno difícil o por encima de un muro. El de atacar a una unidad en desbandada sustituye a los de flanco y retaguardia. Atacas *por encima de un muro* cuando la línea entre los dos centros cruza uno que está a {wallReach}" o menos del objetivo, y el objetivo no lo pisa.',
      ),
    ],
    ranks: [
      text(
        'Depth tells. When a formed unit attacks through its front, each full rank behind those that strike adds {supportingAttacks} *supporting attack*: the first of its profile, with the same modifiers, but nothing from a [lance](lance). No rank supports across a wall.',
        'El fondo cuenta. Cuando una unidad formada ataca de frente, cada fila completa tras las que golpean añade {supportingAttacks} *ataque de apoyo*: el primero de su perfil, con los mismos modificadores, pero sin el efecto de la [lanza](lance). Ninguna fila apoya por encima de un muro.',
      ),
    ],
    cleave: [
      text(
        'A hero or a monster cuts through a weak rank. A figure that began alone, or a commander who fights in front, repeats its first attack once for every {cleaveLevels} levels that it has over the troops that it attacks, up to {mostCleaves} times, and always fewer times than they have figures. Each such hit fells one figure at most. Nobody cleaves in a [duel](exposed).',
        'Un héroe o un monstruo se abre paso en una fila débil. Una miniatura que empezó sola, o un comandante que luche al frente, repite su primer ataque una vez por cada {cleaveLevels} niveles que saque a las tropas que ataca, hasta {mostCleaves} veces, y siempre menos veces que miniaturas tengan. Cada uno de esos impactos derriba como mucho a una miniatura. En un [duelo](exposed) no hay hendedura.',
      ),
    ],
    sight: [
      text(
        'Draw lines from your eye to the target’s centre and to its four corners. [Terrain](terrain) can block a line, and so can any other unit, friend or foe; but you see over a unit on low ground if you or your target is on a hill. One clear line puts the target *in sight*.',
        'Traza líneas desde tu ojo hasta el centro del objetivo y sus cuatro esquinas. Puede bloquearlas el [terreno](terrain), y también cualquier otra unidad, amiga o enemiga; pero ves por encima de una unidad en el llano si tú o tu objetivo estáis en una colina. Con una línea libre, el objetivo está *a la vista*.',
      ),
      text(
        'The target has *cover* in three cases: you have fewer than {clearLines} clear lines; it is in woods; or your line to its centre goes over a wall that is more than {shootOverWall}" from you.',
        'El objetivo tiene *cobertura* en tres casos: tienes menos de {clearLines} líneas libres; está en un bosque; o tu línea a su centro pasa sobre un muro que queda a más de {shootOverWall}" de ti.',
      ),
      diagram(
        'sight',
        'Two clear lines: the target is in sight, with cover.',
        'Dos líneas libres: el objetivo está a la vista, con cobertura.',
      ),
    ],
    shoot: [
      text(
        'Instead of closing, a unit that is not engaged can finish its steps by shooting at an enemy in sight. Measure the gap. A weapon reaches {mostIncrements} of its range increments, or {mostThrownIncrements} if it is thrown. Cover gives the target {coverSigned} AC.',
        'En vez de trabar combate, una unidad no trabada puede terminar sus pasos disparando a un enemigo a la vista. Mide la distancia. Un arma alcanza {mostIncrements} de sus incrementos de distancia, o {mostThrownIncrements} si es arrojadiza. La cobertura da al objetivo {coverSigned} a la CA.',
      ),
      modifiers(...MODIFIERS_OF.shot),
      text(
        'Some weapons have a number of *volleys*, and are spent after that many. Some have several *shots*, which they get only if the unit stood still.',
        'Algunas armas tienen un número de *descargas*, y se agotan al gastarlas. Otras hacen varios *disparos*, pero solo si la unidad no se ha movido.',
      ),
      house(
        'The number of rows that shoot is {shootingRows}, or {shootingRowsOnHill} from a hill. A commander in front shoots with its own weapon, if it has one.',
        'El número de filas que disparan es {shootingRows}, o {shootingRowsOnHill} desde una colina. Un comandante al frente dispara con su propia arma, si la tiene.',
      ),
    ],
    casualties: [
      text(
        'Add everything that an action does to the target’s *wounds*. Remove one figure from the back for every full set of hit points in them, and keep the remainder. The unit shrinks toward the middle of its front or leading edge, which does not move.',
        'Suma todo el daño de la acción a las *heridas* del objetivo. Retira una miniatura del fondo por cada vez que alcancen los puntos de golpe de la criatura, y conserva el resto. La unidad encoge hacia el centro de su frente o borde de vanguardia, que no se mueve.',
      ),
      text(
        'If that leaves an enemy out of contact, the enemy closes up by the shortest way to touch along {contactEdge}" again (or along all of the shorter edge). It stays where it is if that spot is not clear, or if going would pull it out of another melee.',
        'Si con ello un enemigo pierde el contacto, se arrima por el camino más corto hasta volver a tocar {contactEdge}" (o todo el borde más corto). Se queda donde está si ese lugar no está libre, o si al moverse saldría de otro combate.',
      ),
    ],
  },
};

export const ABILITIES: Chapter = {
  title: { en: 'Abilities', es: 'Aptitudes' },
  rules: {
    ...Object.fromEntries(Object.entries(TRAIT_WORDS).map(([name, { rule }]) => [name, [text(rule.en, rule.es)]])),
    banes: [
      text(
        '{banes, select, 0 {In this battle banes count for nothing. } other {}}A creature’s *banes* are the types of damage, or the magical or silvered weapons, that find it out. They ignore its damage reduction and its defences against the mundane, and one that hurts it stops its regeneration for {searedRounds} round.',
        '{banes, select, 0 {En esta batalla los puntos débiles no cuentan. } other {}}Los *puntos débiles* de una criatura son los tipos de daño, o las armas mágicas o de plata, que hacen mella en ella. Ignoran su reducción de daño y sus defensas contra armas no mágicas, y si la hieren impiden su regeneración durante {searedRounds} asalto.',
      ),
    ],
    paralysis: [
      text(
        'Whoever such a hit hurts rolls a d20 plus its level against the attack’s DC. A lone figure that fails is [paralysed](conditions) once the action is over. One in a unit is dragged down instead: the hit does ×{helplessMultiplier} damage, though that alone fells no more than the one figure.',
        'Quien sufre daño por un impacto así tira un d20 más su nivel contra la CD del ataque. Una miniatura solitaria que falle queda [paralizada](conditions) al acabar la acción. Si va en una unidad, la arrastran al suelo: el impacto hace daño ×{helplessMultiplier}, aunque eso por sí solo no derriba más que a esa miniatura.',
      ),
    ],
    drain: [
      text(
        'Whoever such a hit hurts rolls a d20 plus its level against the attack’s DC. On a failure it also loses {drainedLevels} level’s share of its hit points, rounded up, and a lone figure is [drained](conditions).',
        'Quien sufre daño por un impacto así tira un d20 más su nivel contra la CD del ataque. Si falla, pierde además la parte de sus puntos de golpe que corresponde a {drainedLevels} nivel, redondeando hacia arriba, y una miniatura solitaria queda [consumida](conditions).',
      ),
    ],
  },
};
