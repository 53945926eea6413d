import type { Text } from '../../language/language.ts';

export const TUTORIAL = {
  lesson: { en: 'Lesson {number} of {count}', es: 'Lección {number} de {count}' },
  next: { en: 'Next lesson', es: 'Siguiente lección' },
  again: { en: 'Start again', es: 'Repetir' },
  skip: { en: 'Skip', es: 'Saltar' },
  you: { en: 'Blue', es: 'Azul' },
  enemy: { en: 'Red', es: 'Rojo' },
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
      en: 'The blue spearmen are yours. Click or tap them, or choose them in the list of units.',
      es: 'Los lanceros azules son tuyos. Púlsalos, o elígelos en la lista de unidades.',
    },
    second: {
      en: 'The lit ground is how far they can go. Drag them to the ring, or use the arrow keys; then confirm the order.',
      es: 'El terreno iluminado es hasta donde llegan. Arrástralos al aro, o usa las flechas; después, confirma la orden.',
    },
    learnt: {
      en: 'Well marched. Ranks must wheel to turn, and that costs distance. The table works out the steps, and nothing happens until you confirm.',
      es: 'Buena marcha. Las filas tienen que pivotar para girar, y eso gasta distancia. La mesa calcula los pasos, y nada ocurre hasta que confirmas.',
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
      en: 'Press Regroup, and confirm. If you like, point them at the orcs first: regrouping turns a unit for nothing.',
      es: 'Pulsa Reorganizarse y confirma. Si quieres, encáralos antes hacia los orcos: al reorganizarse, la unidad gira gratis.',
    },
    learnt: {
      en: 'Steady again. A routed unit rallies the same way, but only with a commander near or in sight.',
      es: 'Firmes de nuevo. Una unidad en desbandada se rehace igual, pero solo con un comandante cerca o a la vista.',
    },
  },
  battle: {
    title: { en: 'Win a battle', es: 'Ganar una batalla' },
    first: {
      en: 'This time the enemy fights back. Put each of your three units in the lit zone, or let the table deploy them for you.',
      es: 'Esta vez el enemigo responde. Coloca tus tres unidades en la zona iluminada, o deja que la mesa las despliegue por ti.',
    },
    second: {
      en: 'Each unit acts once a round, up to three in a turn. Bring the enemy down to half strength to win. If in doubt, ask for a hint; you can always undo.',
      es: 'Cada unidad actúa una vez por asalto, hasta tres por turno. Deja al enemigo a la mitad de su fuerza para ganar. Si dudas, pide un consejo; siempre puedes deshacer.',
    },
    learnt: {
      en: 'The field is yours, and you know enough for any battle. Whenever something cannot be done, the table says why and links to the rule.',
      es: 'El campo es tuyo, y ya sabes lo bastante para cualquier batalla. Cuando algo no se pueda hacer, la mesa te dirá por qué y enlazará la regla.',
    },
  },
} satisfies Record<string, LessonTexts>;
