import { MODIFIERS_OF } from '../../rules/modifiers.ts';
import { type Chapter, list, modifiers, table, text } from './blocks.ts';

export const COMMAND: Chapter = {
  title: { en: 'Command and morale', es: 'Mando y moral' },
  rules: {
    commander: [
      text(
        'A *commander* is a creature with a rating. It can be attached to troops that are no smaller than itself; for this, Small and Medium are one size. Blows reach it only while it is [exposed](exposed).',
        'Un *comandante* es una criatura con puntuación de mando. Puede adscribirse a tropas que no sean menores que él; a estos efectos, Pequeño y Mediano son un mismo tamaño. Los golpes solo lo alcanzan mientras está [expuesto](exposed).',
      ),
      list(
        [
          'At the *front*, it stands in the middle of the first row (left of centre, if the row is even), and fights there with its own attacks.',
          'Al *frente*, ocupa el centro de la primera fila (el izquierdo, si es par) y lucha allí con sus propios ataques.',
        ],
        [
          'At the *rear*, it stands last and does not fight, but it can [command](command) other units.',
          '*Atrás*, ocupa el último puesto y no lucha, pero puede dar [mando](command) a otras unidades.',
        ],
      ),
      text(
        'A commander whose last troop dies becomes a lone figure, at the nearest clear spot that [keeps away](keep-away) from the enemy. It is still the same unit, with the same morale, and has acted if the unit had. It makes no save for the loss, but its friends may [panic](panic).',
        'Un comandante que pierde a su último soldado pasa a ser una miniatura solitaria, en el lugar libre más cercano que [guarde la distancia](keep-away) con el enemigo. Sigue siendo la misma unidad, con la misma moral, y ya ha actuado si ella lo había hecho. No salva por la pérdida, pero sus amigos pueden sufrir [pánico](panic).',
      ),
    ],
    exposed: [
      text(
        'A commander in front is *exposed* to shots and to attacks on that front, and on every side if its unit is unformed.{exposedRows, select, 0 {} other { Wherever it stands, a commander is also exposed to attacks on the flank or rear, and to everything once its unit is unformed or is down to {exposedRows} {exposedRows, select, 1 {row} other {rows}}.}}',
        'Un comandante al frente está *expuesto* a los disparos y a los ataques contra ese frente, y por cualquier lado si su unidad va dispersa.{exposedRows, select, 0 {} other { Esté donde esté, un comandante también está expuesto a los ataques por el flanco o la retaguardia, y a todo si su unidad va dispersa o se queda con {exposedRows} {exposedRows, select, 1 {fila} other {filas}}.}}',
      ),
      text(
        '{strayEvery, select, 0 {} other {Of every {strayEvery} troops that strike or shoot at its unit, one aims at an exposed commander. }}In melee the attacker may call a *duel* instead: its own front commander, or failing that up to {duellists} of its figures, attack the commander, and the rest fight the troops.',
        '{strayEvery, select, 0 {} other {De cada {strayEvery} soldados que golpean o disparan a su unidad, uno apunta al comandante expuesto. }}Cuerpo a cuerpo, el atacante puede en cambio retarlo a *duelo*: el comandante que lleve al frente, o en su defecto hasta {duellists} de sus miniaturas, lo atacan a él, y el resto lucha con las tropas.',
      ),
    ],
    down: [
      text(
        '{carryRange, select, 0 {In this battle a hero at 0 hit points is dead. Otherwise: } other {}}A commander or lone figure with a name of its own is *down* at 0 hit points, not dead. For morale and victory it counts as fallen. Its unit carries it; if it has none, it lies where it fell until an unrouted friend ends an action within {carryRange}" and takes it up. A carrier that is destroyed drops it.',
        '{carryRange, select, 0 {En esta batalla un héroe a 0 puntos de golpe muere. Si no fuera así: } other {}}Un comandante o una miniatura solitaria con nombre propio queda *abatido* a 0 puntos de golpe, no muerto. Para la moral y la victoria cuenta como caído. Su unidad carga con él; si no tiene, yace donde cayó hasta que un amigo que no esté en desbandada acabe una acción a {carryRange}" o menos y lo recoja. Si quien lo lleva es destruido, lo suelta.',
      ),
      text(
        'A heal on the carrier’s troops goes to the hero, who stands up alone beside them with that many hit points, and acts from the next round. Whether one who is still down lives is settled after the battle. One who is carried, or whose side won, is in friendly hands.',
        'Una curación sobre las tropas que lo llevan va al héroe, que se levanta en solitario junto a ellas con esos puntos de golpe y actúa desde el asalto siguiente. Si quien sigue abatido vive o muere se decide tras la batalla. Está en manos amigas si alguien lo lleva o si su bando ha ganado.',
      ),
    ],
    command: [
      text(
        'A commander always puts its own unit *in command*, itself included. If it is alone or at the rear, and not routed, it does the same for all of its player’s units within {commandNear}", and for those that it can see within {commandInSight}". Units in command move further, add its rating to their saves, and can rally.',
        'Un comandante siempre da *mando* a su propia unidad, él incluido. Si va solo o atrás, y no está en desbandada, se lo da también a todas las unidades de su jugador a {commandNear}" o menos, y a las que vea a {commandInSight}" o menos. Las unidades con mando mueven más, suman su puntuación a las salvaciones y pueden reagruparse.',
      ),
    ],
    join: [
      text(
        'A lone commander can attach itself to one of its player’s units that has none, at the front or the rear. It must be able to reach the unit within its allowance, and the unit needs a spare place on its tray and clear ground for any new row. Neither may be engaged or routed. Afterwards, both count as activated.',
        'Un comandante en solitario puede adscribirse, al frente o atrás, a una unidad de su jugador que no tenga otro. Debe poder llegar hasta ella con su movimiento, y la unidad necesita un puesto libre en la bandeja y suelo despejado si crece una fila. Ninguno de los dos puede estar trabado ni en desbandada. Después, ambos cuentan como activados.',
      ),
    ],
    leave: [
      text(
        'As its action, a unit can release its commander, who is set down alone no further from it than the commander’s speed. A formed unit cannot if it needs the commander to fill its rank.{releaseShare, select, 1 {} other { In this battle, a commander stays with the unit that it began in while more than {releaseSharePercent} of its troops are left.}} Afterwards, both count as activated.',
        'Como acción, una unidad puede dejar marchar a su comandante, que se coloca en solitario a una distancia de ella no mayor que su velocidad. Una unidad formada no puede hacerlo si lo necesita para completar su fila.{releaseShare, select, 1 {} other { En esta batalla, un comandante sigue con la unidad en la que empezó mientras quede más del {releaseSharePercent} de sus tropas.}} Después, ambos cuentan como activados.',
      ),
      text(
        'A commander costs less in a unit than alone. So in an online game to which players bring their own armies, it stays with the unit that it began in until half its troops have fallen.',
        'Un comandante cuesta menos en una unidad que a solas. Por eso, en una partida en línea a la que cada cual trae su ejército, sigue con la unidad en la que empezó hasta que cae la mitad de sus tropas.',
      ),
    ],
    'morale-save': [
      text(
        'Morale has three states: *steady*, *disordered* and *routed*. Unless it is routed already, a unit must save when a single action does any of these to it:',
        'La moral tiene tres estados: *firme*, *desorganizada* y *en desbandada*. Salvo que ya esté en desbandada, una unidad debe salvar cuando una sola acción:',
      ),
      list(
        ['kills its commander;', 'mate a su comandante;'],
        [
          'kills at least {heavyLossSharePercent} of the troops that it had;',
          'mate al menos al {heavyLossSharePercent} de las tropas que tenía;',
        ],
        [
          'kills any, and leaves it with no more than {depletedSharePercent} of those that began the battle;',
          'le cause alguna baja y la deje con el {depletedSharePercent} o menos de las que empezaron la batalla;',
        ],
        [
          'kills any by a melee on its flank or rear, when both units are formed;',
          'le cause alguna baja cuerpo a cuerpo por el flanco o la retaguardia, yendo formadas las dos unidades;',
        ],
        [
          'brings a figure that began alone down to {bloodiedSharePercent} of its hit points, the first time that this happens.',
          'deje por primera vez con el {bloodiedSharePercent} de sus puntos de golpe, o menos, a una miniatura que empezó sola.',
        ],
      ),
      text(
        'Remove the casualties first. Then roll a d20 against DC {moraleDC}, adding the troops’ level, the best rating of any commander that commands them, and these modifiers. At most {mostRanks} extra ranks count. On the die, {saveAlwaysFails} always fails and {saveAlwaysPasses} always passes.',
        'Retira antes las bajas. Luego tira un d20 contra CD {moraleDC} y suma el nivel de las tropas, la mejor puntuación de los comandantes que les den mando y estos modificadores. Cuentan como mucho {mostRanks} filas adicionales. En el dado, un {saveAlwaysFails} falla siempre y un {saveAlwaysPasses} la supera siempre.',
      ),
      modifiers(...MODIFIERS_OF.save),
      text(
        'A failure lowers morale by one state. Fail by {routMargin} or more and the unit routs on the spot; for an unformed unit of several figures, {unformedRoutMargin} is enough. One activation never makes a unit save more than once.',
        'Un fallo baja la moral un estado. Si falla por {routMargin} o más, la unidad entra directamente en desbandada; a una unidad dispersa de varias miniaturas le basta con {unformedRoutMargin}. Una misma activación nunca hace salvar a una unidad más de una vez.',
      ),
    ],
    panic: [
      text(
        'The rout or destruction of a unit shakes its friends, unless it began as a lone figure with no rating. So does a commander’s fall, which is felt {commanderPanic}" further. Once it has fled, each friend within {panicRange}" of the place that it left makes a morale save at DC {panicDC}, in scenario order. One that routs spreads the panic before the next saves.',
        'La desbandada o la destrucción de una unidad sacude a sus amigos, salvo que empezara como miniatura solitaria sin puntuación de mando. También lo hace la caída de un comandante, que se siente {commanderPanic}" más lejos. Cuando haya huido, cada amigo a {panicRange}" o menos del lugar que ocupaba hace una salvación de moral de CD {panicDC}, por orden de escenario. El que entre en desbandada extiende el pánico antes de que salve el siguiente.',
      ),
    ],
    rout: [
      text(
        'On routing, a unit immediately runs its speed ×{firstFlight}, which does not count as its activation. From then on, each flight is its speed ×{laterFlight}. It spins on its centre and heads straight for its home edge, along a band {laneWidth}" wide that passes through friends but not enemies or impassable terrain. If it cannot stop where it lands, it keeps going for up to {flightOverrun}", until it is clear and {keepAway}" from the enemy.',
        'Al entrar en desbandada, la unidad corre de inmediato su velocidad ×{firstFlight}, lo que no cuenta como su activación. A partir de ahí, cada huida es de su velocidad ×{laterFlight}. Gira sobre su centro y va recta hacia su borde propio, por una banda de {laneWidth}" que atraviesa a los amigos, pero no a los enemigos ni el terreno infranqueable. Si no puede detenerse donde cae, sigue hasta {flightOverrun}" más, hasta quedar en un espacio libre y a {keepAway}" del enemigo.',
      ),
      text(
        'Should that fail, it veers {flightSwerve}° right, then as much left, then twice as much, up to {mostFlightSwerve}°. A unit that finds no way is destroyed. One that ends even partly off the table is gone. While routed, it can do nothing but try to [regroup](regroup).',
        'Si no lo logra, se desvía {flightSwerve}° a la derecha, luego otro tanto a la izquierda, luego el doble, y así hasta {mostFlightSwerve}°. La que no encuentre salida es destruida. La que acabe fuera de la mesa, aunque sea en parte, no vuelve. En desbandada, solo puede intentar [reorganizarse](regroup).',
      ),
    ],
    regroup: [
      text(
        'What regrouping does depends on the state of the unit.',
        'El efecto de reorganizarse depende del estado de la unidad.',
      ),
      list(
        [
          '*Free of the enemy*, it is steady again with no roll. It can also spin on its centre to any facing where it is clear and engages nobody.',
          '*Sin trabar*, vuelve a estar firme sin tirar. Además puede girar sobre su centro hasta cualquier encaramiento en el que quede en espacio libre y no se trabe con nadie.',
        ],
        [
          '*Engaged*, a formed unit with a free front can swing round to face one of its attackers, and is centred on the side of it that it was touching. If disordered, it then makes a morale save to become steady, at no risk.',
          '*Trabada*, una unidad formada con el frente libre puede volverse hacia uno de sus atacantes, y se centra en el lado de este que ya tocaba. Si está desorganizada, hace después una salvación de moral para quedar firme, sin riesgo si la falla.',
        ],
        [
          '*Routed*, it can *rally* with a morale save, but only if it is in command and not engaged. Success leaves it disordered, and free to turn. In every other case it flees again.',
          '*En desbandada*, puede *reagruparse* con una salvación de moral, pero solo si tiene mando y no está trabada. Si la supera, queda desorganizada y puede girar. En cualquier otro caso, vuelve a huir.',
        ],
      ),
    ],
  },
};

export const VICTORY: Chapter = {
  title: { en: 'Winning', es: 'Cómo se gana' },
  rules: {
    victory: [
      text(
        'A *side* is a player, or a team. It is out the moment that it has nothing on the table and nothing to come, or all its players have conceded, and whichever side remains has won. A player who concedes takes their units away. A side’s *strength* compares the points that it still has with those that it brought. {listPrices, select, 0 {Each figure counts for its own points.} other {A unit counts for its price in an army list, shared among its figures.}} {woundShare, select, 0 {} other {A wounded figure loses points in step with its hit points, ×{woundShare}. }}Routed figures do not count; reinforcements do.',
        'Un *bando* es un jugador o un equipo. Queda fuera en cuanto no tiene nada en la mesa ni por llegar, o se han rendido todos sus jugadores, y gana el bando que quede. Quien se rinde retira sus unidades. La *fuerza* de un bando compara los puntos que conserva con los que trajo. {listPrices, select, 0 {Cada miniatura cuenta por sus propios puntos.} other {Una unidad cuenta por su precio en la lista de ejército, repartido entre sus miniaturas.}} {woundShare, select, 0 {} other {Una miniatura herida pierde puntos en proporción a sus puntos de golpe, ×{woundShare}. }}Las miniaturas en desbandada no cuentan; los refuerzos, sí.',
      ),
      text(
        'Each scenario adds one condition, which is tested as a round ends.',
        'Cada escenario añade una condición, que se comprueba al acabar cada asalto.',
      ),
      table(
        ['Condition|What happens', 'Condición|Qué ocurre'],
        [
          'Break the enemy (`break`, the usual one)|A side down to {breakSharePercent} strength is out, and withdraws. Should every side break together, the strongest wins.',
          'Quebrar al enemigo (`break`, la habitual)|El bando que baje al {breakSharePercent} de fuerza queda fuera y se retira. Si se quiebran todos a la vez, gana el más fuerte.',
        ],
        [
          'Annihilation (`annihilation`)|Nobody breaks: fight to the last unit.',
          'Aniquilación (`annihilation`)|Nadie se quiebra: se lucha hasta la última unidad.',
        ],
        [
          'Objectives (`objectives`)|A marker is worth {objectiveScore} to a side that alone has unrouted units within {objectiveRange}" of it. A side wins by reaching the target score while ahead of all others.',
          'Objetivos (`objectives`)|Cada marcador da {objectiveScore} al bando que sea el único con unidades sin desbandar a {objectiveRange}" o menos. Gana el que alcance la puntuación fijada yendo por delante de todos.',
        ],
        [
          'Slay the general (`slay`)|A side whose general has died or left the table is out. Should all fall together, the strongest wins.',
          'Matar al general (`slay`)|Queda fuera el bando cuyo general haya muerto o salido de la mesa. Si caen todos a la vez, gana el más fuerte.',
        ],
        [
          'Hold out (`hold`)|Sides break as usual, and the defender wins by lasting to the round limit.',
          'Resistir (`hold`)|Los bandos se quiebran como de costumbre, y el defensor gana si aguanta hasta el límite de asaltos.',
        ],
        [
          'Take the place (`take`)|Sides break as usual. An attacker also wins by holding the place, as it would a marker, at the end of the given number of rounds running. The defender wins if the battle ends in any other way.',
          'Tomar la plaza (`take`)|Los bandos se quiebran como de costumbre. Un atacante gana además si controla la plaza, igual que un marcador, al final del número indicado de asaltos seguidos. Si la batalla acaba de otro modo, gana el defensor.',
        ],
      ),
    ],
    stalemate: [
      text(
        '{roundLimit, select, 0 {Play goes on until somebody wins, unless the scenario sets a round limit.} other {A battle lasts {roundLimit} rounds at most, unless its scenario says otherwise.}} At a round limit, compare scores, and then strengths. If both are level, it is a draw.',
        '{roundLimit, select, 0 {Se juega hasta que alguien gana, salvo que el escenario fije un límite de asaltos.} other {Una batalla dura como mucho {roundLimit} asaltos, salvo que el escenario diga otra cosa.}} Al llegar al límite se comparan las puntuaciones y, después, las fuerzas. Si ambas están igualadas, es un empate.',
      ),
      text(
        'With no limit, a battle that goes nowhere is a *stalemate*, and ends undecided. That takes {stillRounds} rounds running in which nobody moves or strikes, or {fruitlessRounds} in which the armies neither suffer lasting harm nor come nearer than they have been. No round counts while reinforcements are due, a reserve is waiting for its round, or a side is drawing ahead on objectives.',
        'Sin límite, una batalla que no avanza acaba en *tablas* y queda sin decidir. Hacen falta {stillRounds} asaltos seguidos sin que nadie mueva ni golpee, o {fruitlessRounds} en los que los ejércitos ni sufran daño duradero ni se acerquen más de lo que ya estuvieron. Ningún asalto cuenta mientras se esperen refuerzos, una reserva aguarde su asalto o un bando se esté distanciando en objetivos.',
      ),
    ],
  },
};
