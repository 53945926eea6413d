import type { Text } from '../language/language.ts';

/** The words of a simulation's results, in the page and in a terminal. */
export const SIMULATION = {
  count: {
    en: '{battles, plural, one {# battle} other {# battles}} in {seconds} s',
    es: '{battles, plural, one {# batalla} other {# batallas}} en {seconds} s',
  },
  stopped: {
    en: 'Stopped after {battles, number} of {requested, number} battles',
    es: 'Detenida tras {battles, number} de {requested, number} batallas',
  },
  side: { en: 'Side', es: 'Bando' },
  wins: { en: 'Wins', es: 'Victorias' },
  interval: { en: '95% interval', es: 'Intervalo del 95\u00a0%' },
  range: { en: '{low} to {high}', es: 'de {low} a {high}' },
  strengthLeft: { en: 'Strength left', es: 'Fuerza restante' },
  draws: { en: 'Undecided', es: 'Sin decidir' },
  length: {
    en: 'A battle lasts {rounds} rounds on average{timedOut, select, 0 {} other {, and {limit} reach the round limit}}.',
    es: 'Una batalla dura {rounds} asaltos de media{timedOut, select, 0 {} other {, y el {limit} llega al límite de asaltos}}.',
  },
  unit: { en: 'Unit', es: 'Unidad' },
  lost: { en: 'Losses', es: 'Bajas' },
  lostOf: { en: '{lost} of {figures}', es: '{lost} de {figures}' },
  routed: { en: 'Routs', es: 'Desbandada' },
  destroyed: { en: 'Destroyed', es: 'Destruida' },
  commanderSlain: { en: 'Commander falls', es: 'Cae el comandante' },
  damageDealt: { en: 'Damage dealt', es: 'Daño causado' },
  typical: { en: 'Typical', es: 'Típica' },
  best: { en: 'Best', es: 'Mejor' },
  worst: { en: 'Worst', es: 'Peor' },
  samplesFor: { en: 'Sample battles for {side}', es: 'Batallas de muestra para {side}' },
  verdict: {
    en: '{verdict, select, win {a win} loss {a defeat} other {a draw}}, {lead} {ahead, select, true {ahead} other {behind}} in strength',
    es: '{verdict, select, win {victoria} loss {derrota} other {empate}}, con un {lead} {ahead, select, true {más} other {menos}} de fuerza',
  },
  without: { en: 'Without {part}', es: 'Sin {part}' },
  commanderOf: { en: '{commander} (in {unit})', es: '{commander} (en {unit})' },
  planOf: { en: 'the standing orders of {player}', es: 'las órdenes permanentes de {player}' },
  hindered: { en: '{words} (In {share} of the battles.)', es: '{words} (En el {share} de las batallas).' },
  lastUnit: { en: 'Without it, its player would have no unit.', es: 'Sin ella, su jugador no tendría ninguna unidad.' },
  piece: { en: '{kind} at {x}, {y}', es: '{kind} en {x}, {y}' },
  change: {
    en: '{side}: from {before} to {after}, {change} percentage points (95% interval: {low} to {high}).',
    es: '{side}: del {before} al {after}, {change} puntos porcentuales (intervalo del 95\u00a0%: de {low} a {high}).',
  },
  clear: { en: 'That is more than luck.', es: 'Es más que suerte.' },
  unclear: {
    en: 'Luck alone could do that; more battles would tell.',
    es: 'Podría ser solo suerte; con más batallas se vería.',
  },
} satisfies Record<string, Text>;

export const SIMULATE_COMMAND = {
  about: {
    en: 'play a scenario many times, on all cores',
    es: 'juega un escenario muchas veces, con todos los núcleos',
  },
  battles: { en: 'how many battles to play', es: 'cuántas batallas se juegan' },
  jobs: { en: 'how many threads; without it, one for each core', es: 'cuántos hilos; si falta, uno por núcleo' },
  compare: { en: 'also play this variant, and compare the two', es: 'juega también esta variante y compara las dos' },
  without: {
    en: 'compare with the scenario less a unit or commander, by id, or less a piece: terrain-1, terrain-2…, or less a player’s standing orders: PLAYER-plan',
    es: 'compara con el escenario sin una unidad o un comandante, por su id, o sin un elemento: terrain-1, terrain-2…, o sin las órdenes permanentes de un jugador: JUGADOR-plan',
  },
  csv: { en: 'save the results as CSV, or - to print them', es: 'guarda los resultados en CSV, o - para escribirlos' },
  out: {
    en: 'save a sample battle’s record, or - to print it',
    es: 'guarda el registro de una batalla de muestra, o - para escribirlo',
  },
  sample: {
    en: 'which battle --out saves, as the first seat sees it',
    es: 'qué batalla guarda --out, vista desde el primer jugador',
  },
  noSuchPart: {
    en: 'The scenario has no unit, commander, terrain piece or plan “{name}”.',
    es: 'El escenario no tiene ninguna unidad, comandante, elemento de terreno ni plan «{name}».',
  },
  noPlan: {
    en: 'The player “{name}” has no standing orders to leave out.',
    es: 'El jugador «{name}» no tiene órdenes permanentes que quitar.',
  },
  noCommander: {
    en: 'The unit “{name}” has no commander to leave out.',
    es: 'La unidad «{name}» no tiene ningún comandante que quitar.',
  },
  botUnloadable: { en: 'The module cannot be loaded: {detail}', es: 'No se puede cargar el módulo: {detail}' },
  notABot: {
    en: 'The module’s default export must be a bot: an object with a name and a choose(position, chance) method.',
    es: 'La exportación por defecto del módulo debe ser un bot: un objeto con name y un método choose(position, chance).',
  },
  progress: { en: 'battles · Ctrl-C stops and reports', es: 'batallas · Ctrl-C detiene e informa' },
  seed: { en: 'seed {seed}', es: 'semilla {seed}' },
} satisfies Record<string, Text>;
