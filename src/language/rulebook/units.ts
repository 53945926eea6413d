import { type Chapter, diagram, house, table, text } from './blocks.ts';

export const UNITS: Chapter = {
  title: { en: 'Units', es: 'Unidades' },
  rules: {
    'one-creature': [
      text(
        'A unit is made of identical creatures, its *troops*. The one figure that may differ is an attached [commander](commander).',
        'Una unidad se compone de criaturas idénticas, sus *tropas*. La única miniatura que puede ser distinta es un [comandante](commander) adscrito.',
      ),
      house(
        'Each figure fills one *place*, and so does the commander.',
        'Cada miniatura ocupa un *puesto*, y el comandante también.',
      ),
      house(
        '{oneScale, select, 0 {Creatures of 5e and of 3.5 fight with their own figures.} other {A battle has one *scale*, that of 5e or that of 3.5. Before it begins, the armour class, attack bonuses and hit points of any creature of the other game are converted.}}',
        '{oneScale, select, 0 {Las criaturas de 5e y de 3.5 luchan con sus propios valores.} other {Una batalla tiene una sola *escala*, la de 5e o la de 3.5. Antes de empezar se convierten la clase de armadura, los bonificadores de ataque y los puntos de golpe de toda criatura del otro juego.}}',
      ),
    ],
    'fits-tray': [
      text(
        'No unit may be larger than a tray, which is 5" square. A Medium figure takes a square inch of it, so a tray holds more Small figures and fewer Large ones.',
        'Ninguna unidad puede ser mayor que una bandeja, que mide 5" de lado. Una miniatura Mediana ocupa una pulgada cuadrada, de modo que en una bandeja caben más miniaturas Pequeñas y menos Grandes.',
      ),
      house(
        'The other sizes measure as follows. Anything below Small counts as Small.',
        'Los demás tamaños miden lo siguiente. Lo que sea menor que Pequeño cuenta como Pequeño.',
      ),
      table(
        ['Size|To a rank|To a tray', 'Tamaño|Por fila|Por bandeja'],
        ['Small|{smallRank}|{smallRank}×{smallRank}', 'Pequeño|{smallRank}|{smallRank}×{smallRank}'],
        ['Medium|5|5×5', 'Mediano|5|5×5'],
        ['Large|{largeRank}|{largeRank}×{largeRank}', 'Grande|{largeRank}|{largeRank}×{largeRank}'],
        [
          'Huge, Gargantuan, Colossal|never formed|one, on a square of {hugePlace}", {gargantuanPlace}" or {colossalPlace}"',
          'Enorme, Gargantuesco, Colosal|nunca forma|una, en un cuadrado de {hugePlace}", {gargantuanPlace}" o {colossalPlace}"',
        ],
      ),
    ],
    'fixed-formation': [
      text(
        'As you deploy a unit, decide whether it is *formed* or *unformed*. You cannot change your mind later. Formed units hit harder from the front and stand firmer; unformed ones are quicker and have no flanks.',
        'Al desplegar una unidad, decide si va *formada* o *dispersa*. Después no podrás cambiar de idea. Las formadas pegan más de frente y aguantan mejor; las dispersas son más rápidas y no tienen flancos.',
      ),
    ],
    'full-rank': [
      text(
        'A *rank* runs from side to side, and a *file* from front to back. To be formed, a unit needs one complete rank along its front, which for Medium figures means five. The moment that it has too few, it is unformed for the rest of the battle.',
        'Una *fila* va de lado a lado, y una *hilera*, del frente al fondo. Para ir formada, una unidad necesita una fila completa en su frente: cinco miniaturas, si son Medianas. En cuanto no le lleguen, queda dispersa para el resto de la batalla.',
      ),
      diagram(
        'ranks',
        'Eighteen figures: three full ranks, five files.',
        'Dieciocho miniaturas: tres filas completas y cinco hileras.',
      ),
    ],
    'leading-edge': [
      text(
        'An unformed unit looks every way at once, so it has no front, flanks or rear. Its figures still gather against one side of the tray, the *leading edge*.',
        'Una unidad dispersa no tiene encaramiento, así que carece de frente, flancos y retaguardia. Aun así, sus miniaturas se agrupan contra un lado de la bandeja, el *borde de vanguardia*.',
      ),
      house(
        'It stands a full rank wide, unless you deploy it in fewer files. It can never be deeper than the tray.',
        'Ocupa el ancho de una fila, salvo que la despliegues con menos hileras. Nunca puede tener más fondo que la bandeja.',
      ),
    ],
    'close-order': [
      text(
        'The figures of a unit leave no room between them.',
        'Las miniaturas de una unidad no dejan sitio entre sí.',
      ),
      house(
        'Whatever the formation, complete one row before you start another. If the last is short, keep it together, in the middle.',
        'Sea cual sea la formación, completa una fila antes de empezar otra. Si la última queda corta, va junta y en el centro.',
      ),
      diagram(
        'layouts',
        'Legal layouts above; below, the same with a fault.',
        'Arriba, disposiciones legales; abajo, las mismas con un fallo.',
      ),
    ],
    space: [
      text(
        'What counts on the table is a unit’s *space*, the ground that its rows cover: 5×4" for twenty Medium figures. The tray is only for carrying them. Units can move, see and attack across its empty part as though it were not there, and trays can overlap.',
        'Lo que cuenta en la mesa es el *espacio* de la unidad, el suelo que cubren sus filas: 5×4" para veinte miniaturas Medianas. La bandeja solo sirve para llevarlas. Se puede mover, ver y atacar a través de su parte vacía como si no existiera, y las bandejas pueden solaparse.',
      ),
      house(
        'A space is always the tightest rectangle that holds every place. Thirteen Medium figures have 5×3", and a pair has 2×1".',
        'Un espacio es siempre el rectángulo más ajustado que contenga todos los puestos. Trece miniaturas Medianas ocupan 5×3", y una pareja, 2×1".',
      ),
      diagram(
        'flank-charge',
        'An empty tray guards no flank: the charger drives over it.',
        'Una bandeja vacía no protege el flanco: la carga pasa por encima.',
      ),
    ],
    lone: [
      text(
        'A single figure is a unit like any other, and is always unformed. To begin the battle as a *lone figure*, it must be a commander, be at least Large, or have reached level {loneLevel}.',
        'Una sola miniatura es una unidad como cualquier otra, y siempre va dispersa. Para empezar la batalla como *miniatura solitaria* debe ser comandante, ser al menos Grande o tener nivel {loneLevel} o más.',
      ),
    ],
    arcs: [
      text(
        'Draw a line outward at 45° from each corner of a space, and each side has an *arc*. To find which of them another unit is in, look at its *eye*: the middle of its front if it is formed, and its centre otherwise. An eye exactly on a line is in the arc nearer the front.',
        'Traza una línea a 45° hacia fuera desde cada esquina de un espacio, y cada lado tendrá su *arco*. Para saber en cuál está otra unidad, mira su *ojo*: el centro de su frente si va formada, y su centro si no. Un ojo que caiga justo en una línea está en el arco más cercano al frente.',
      ),
      diagram(
        'arcs',
        'The enemy’s eye, marked with a dot, is in the flank arc.',
        'El ojo del enemigo, marcado con un punto, está en el arco del flanco.',
      ),
    ],
    'front-arc': [
      text(
        'Whatever a formed unit charges, closes with, shoots or aims a power at must have some part in its front arc.',
        'Todo aquello contra lo que una unidad formada cargue, trabe combate, dispare o apunte un poder debe tener alguna parte en su arco frontal.',
      ),
    ],
    engaged: [
      text(
        'Enemies are *engaged* for as long as their spaces touch along more than {engagedEdge}". Corner to corner is not enough.',
        'Dos unidades enemigas están *trabadas* mientras sus espacios se toquen a lo largo de más de {engagedEdge}". Esquina con esquina no basta.',
      ),
    ],
    'clear-space': [
      text(
        'A unit can stop only where its whole space is on the table, off every other unit, and out of impassable terrain.',
        'Una unidad solo puede detenerse donde todo su espacio quede en la mesa, sin pisar otra unidad ni terreno infranqueable.',
      ),
    ],
    'keep-away': [
      text(
        'Stay {keepAway}" from every enemy when you finish your steps, deploy, arrive or set a commander down. The only way to come nearer is to make [contact](contact). A unit that already stands nearer need not move away.',
        'Quédate a {keepAway}" de todo enemigo al terminar tus pasos, desplegar, llegar a la mesa o colocar a un comandante. La única forma de acercarse más es entrar en [contacto](contact). Una unidad que ya esté más cerca no tiene por qué apartarse.',
      ),
    ],
  },
};
