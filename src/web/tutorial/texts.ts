import type { Text } from '../../language/language.ts';

export const TUTORIAL = {
  lesson: { en: 'Lesson {number} of {count}', es: 'Lección {number} de {count}' },
  next: { en: 'Next lesson', es: 'Siguiente lección' },
  again: { en: 'Start again', es: 'Repetir' },
  skip: { en: 'Skip', es: 'Saltar' },
  you: { en: 'Blue', es: 'Azul' },
  enemy: { en: 'Red', es: 'Rojo' },
  astray: {
    en: 'That was a legal order, but not quite what this lesson asks. Press Start again.',
    es: 'Esa orden es válida, pero no es lo que pide esta lección. Pulsa Repetir.',
  },
  lost: {
    en: 'The dice can be cruel. You know all that you need, though: try again, or go on to a real battle.',
    es: 'Los dados pueden ser crueles. Aun así, ya sabes todo lo necesario: repite o pasa a una batalla de verdad.',
  },
} satisfies Record<string, Text>;

/** What the coach says before the lesson's unit is chosen, while it acts, and once the lesson is learnt. */
export type LessonTexts = Record<'title' | 'first' | 'second' | 'learnt', Text>;

export const LESSON_TEXTS = {
  march: {
    title: { en: 'March', es: 'Marchar' },
    first: {
      en: 'The blue spearmen are yours. Drag them to the ring, and let go.',
      es: 'Los lanceros azules son tuyos. Arrástralos hasta el aro y suelta.',
    },
    second: {
      en: 'The lit ground is how far they can go. Drag them to the ring; or pick the ring, or use the arrow keys, and press Move.',
      es: 'El terreno iluminado es hasta donde llegan. Arrástralos al aro; o elige el aro, o usa las flechas, y pulsa Mover.',
    },
    learnt: {
      en: 'Well marched. Ranks must wheel to turn, and that costs distance; the table works out the steps. A move can be undone, so only orders that roll dice ask you to confirm.',
      es: 'Buena marcha. Las filas pivotan para girar, y eso gasta distancia; la mesa calcula los pasos. Un movimiento se puede deshacer, así que solo se confirman las órdenes que tiran dados.',
    },
  },
  shoot: {
    title: { en: 'Shoot', es: 'Disparar' },
    first: {
      en: 'Goblins and wolves are closing in. Choose your archers.',
      es: 'Se acercan trasgos y lobos. Elige a tus arqueros.',
    },
    second: {
      en: 'Choose the wolves behind the house to see why they are safe. Then choose the ringed goblins, read the odds, and confirm.',
      es: 'Elige a los lobos de detrás de la casa para ver por qué están a salvo. Luego elige a los trasgos señalados, mira las probabilidades y confirma.',
    },
    learnt: {
      en: 'Each figure in the first row rolled a d20 against the target’s armour, and a figure falls whenever the wounds add up to its hit points. The log shows every roll.',
      es: 'Cada miniatura de la primera fila ha tirado un d20 contra la armadura del blanco, y cae una miniatura cada vez que las heridas suman sus puntos de golpe. El diario muestra cada tirada.',
    },
  },
  charge: {
    title: { en: 'Charge a flank', es: 'Cargar por el flanco' },
    first: {
      en: 'Your spearmen hold the orcs from the front. Choose your knights.',
      es: 'Tus lanceros frenan a los orcos de frente. Elige a tus caballeros.',
    },
    second: {
      en: 'Choose the orcs. You see the lane, who will strike, each modifier and the chance of a rout. Confirm the charge.',
      es: 'Elige a los orcos. Verás el recorrido, quién golpea, cada modificador y la probabilidad de desbandada. Confirma la carga.',
    },
    learnt: {
      en: 'That is how battles are won: hold the front, strike the flank. Such losses force a morale save. Failing it disorders a unit; failing again, or badly, routs it.',
      es: 'Así se ganan las batallas: sujeta el frente y golpea el flanco. Esas bajas obligan a una salvación de moral. Fallarla desorganiza a la unidad; fallarla otra vez, o por mucho, la pone en desbandada.',
    },
  },
  regroup: {
    title: { en: 'Regroup', es: 'Reorganizarse' },
    first: {
      en: 'These pikemen are disordered: they fight badly and cannot charge. Choose them.',
      es: 'Estos piqueros están desorganizados: luchan mal y no pueden cargar. Elígelos.',
    },
    second: {
      en: 'Press Regroup, then choose the orcs: a unit that regroups may turn for nothing. Confirm.',
      es: 'Pulsa Reorganizarse y elige a los orcos: al reorganizarse, la unidad gira gratis. Confirma.',
    },
    learnt: {
      en: 'Steady again. A routed unit rallies the same way, but only with a commander near or in sight.',
      es: 'Firmes de nuevo. Una unidad en desbandada se rehace igual, pero solo con un comandante cerca o a la vista.',
    },
  },
  line: {
    title: { en: 'Advance in line', es: 'Avanzar en línea' },
    first: {
      en: 'An army moves together. Press Select all, or draw a box around your three units with the mouse.',
      es: 'Un ejército se mueve junto. Pulsa Elegir todas, o traza con el ratón un recuadro alrededor de tus tres unidades.',
    },
    second: {
      en: 'Drag any of them forward until the middle one reaches the ring, and let go.',
      es: 'Arrastra cualquiera hacia delante hasta que la del centro llegue al aro, y suelta.',
    },
    learnt: {
      en: 'Side by side, they guard each other’s flanks. A longer line goes three units to a turn, by itself. For many rounds at one press, give it a standing order and press Carry out.',
      es: 'Hombro con hombro, se cubren los flancos. Una línea más larga avanza sola, a tres unidades por turno. Para varios asaltos de una vez, dale una orden permanente y pulsa Cumplir.',
    },
  },
  ranks: {
    title: { en: 'Ranks and pikes', es: 'Filas y picas' },
    first: {
      en: 'Your men-at-arms stand five ranks deep, before goblin pikemen and orcs. Choose your men-at-arms.',
      es: 'Tus hombres de armas forman en cinco filas, ante piqueros trasgos y orcos. Elige a tus hombres de armas.',
    },
    second: {
      en: 'Choose the pikemen, and read who would strike first. Then choose the ringed orcs instead, and charge them.',
      es: 'Elige a los piqueros y mira quién golpearía primero. Luego elige a los orcos señalados, y carga contra ellos.',
    },
    learnt: {
      en: 'The full ranks behind added their attacks, so depth is strength. Steady pikes strike first at whoever charges their front, and harder: shoot them, or take their flank.',
      es: 'Las filas completas de detrás han sumado sus ataques: el fondo es fuerza. Las picas firmes golpean antes, y más fuerte, a quien las carga de frente: dispáralas o búscales el flanco.',
    },
  },
  weapons: {
    title: { en: 'The right weapon', es: 'El arma adecuada' },
    first: {
      en: 'The dead are walking, and not every weapon stops them. Choose your slingers.',
      es: 'Los muertos caminan, y no cualquier arma los detiene. Elige a tus honderos.',
    },
    second: {
      en: 'Choose the zombies: only blades cut them well. Then choose the ringed skeletons, compare the odds, and shoot.',
      es: 'Elige a los zombis: solo los filos los dañan bien. Luego elige a los esqueletos señalados, compara las probabilidades y dispara.',
    },
    learnt: {
      en: 'Stones smash bones. All damage has a type, and a creature may resist it, be immune or be vulnerable. Its card says which, and the odds warn you when an attack cannot hurt.',
      es: 'Las piedras parten huesos. Todo daño tiene un tipo, y una criatura puede resistirlo, ser inmune o ser vulnerable. Su ficha lo dice, y las probabilidades avisan si un ataque no puede herir.',
    },
  },
  magic: {
    title: { en: 'Magic', es: 'Magia' },
    first: {
      en: 'One mage stands against a mob of orcs and three hell hounds. Choose your mage.',
      es: 'Un solo mago se enfrenta a una turba de orcos y tres canes del infierno. Elige a tu mago.',
    },
    second: {
      en: 'Press Fireball. The hounds are immune to fire, so aim at the middle of the ringed orcs, and confirm.',
      es: 'Pulsa Bola de fuego. Los canes son inmunes al fuego, así que apunta al centro de los orcos señalados y confirma.',
    },
    learnt: {
      en: 'Each figure under it saved or burned, and friends would have too. Great spells run out, but lesser ones can be cast every round, and some, such as Web, leave a mark on the unit while they last.',
      es: 'Cada miniatura alcanzada ha tenido que salvar, y a un amigo le pasaría igual. Los grandes conjuros se agotan; los menores sirven cada asalto, y algunos, como Telaraña, marcan a la unidad mientras duran.',
    },
  },
  battle: {
    title: { en: 'Win a battle', es: 'Ganar una batalla' },
    first: {
      en: 'This time the enemy fights back. Drag each of your three units into the lit zone and press Ready, or press Deploy the rest.',
      es: 'Esta vez el enemigo responde. Arrastra tus tres unidades a la zona iluminada y pulsa Listo, o pulsa Desplegar el resto.',
    },
    second: {
      en: 'Each unit acts once a round, up to three in a turn, and nobody charges in the first round. Bring the enemy down to half strength to win. If in doubt, ask for a hint.',
      es: 'Cada unidad actúa una vez por asalto, hasta tres por turno, y en el primero nadie carga. Deja al enemigo a la mitad de su fuerza para ganar. Si dudas, pide un consejo.',
    },
    learnt: {
      en: 'The field is yours, and you know enough for any battle. Whenever something cannot be done, the table says why and links to the rule.',
      es: 'El campo es tuyo, y ya sabes lo bastante para cualquier batalla. Cuando algo no se pueda hacer, la mesa te dirá por qué y enlazará la regla.',
    },
  },
} satisfies Record<string, LessonTexts>;
