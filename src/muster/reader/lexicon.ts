import { type Cursor, Phrases, phrases } from './words.ts';

// Both languages are read at once, so a list may mix them.

export const ARTICLES = phrases({
  one: 'a|an|un|una',
  the: 'the|el|la|los|las|al|some|unos|unas|about|around|~|another|otro|otra|otros|otras',
  their: 'their|its|his|her|su|sus',
});

export const JOINS = phrases({
  and: ',|;|.|!|(|)|/|&|+|and|plus|with|also|supported by|backed by|along with|y|e|con|más|además de|junto con|junto a|apoyados por',
  ledBy:
    'led by|under|commanded by|dirigidos por|dirigidas por|dirigida por|liderados por|liderada por|mandados por|guiados por|al mando de|al mando del|a las órdenes de|a las órdenes del',
  leading: 'leading|leads|at the head of|al frente de|que dirige a|que manda a',
  against:
    'against|versus|vs|v|fight|fights|face|faces|meet|meets|contra|frente a|se enfrentan a|se enfrenta a|luchan contra|lucha contra',
  attack:
    'attack|attacks|attacking|are attacking|is attacking|try to cross|try to take|intentan cruzar|intentan tomar|están atacando|están atacando a|assault|assaults|storm|storms|besiege|besieges|raid|raids|ambush|ambushes|charge|charges|atacan|ataca|atacan a|ataca a|asaltan|asalta|asaltan a|asedian|asedia|asedian a|sitian|emboscan a|cargan contra',
  attackedBy:
    'attacked by|are attacked by|is attacked by|besieged by|atacados por|atacada por|son atacados por|asediada por',
  holds:
    'are defending|is defending|are holding|held by|defended by|guarded by|garrisoned by|hold|holds|holding|defend|defends|defending|guard|guarding|defendida por|defendido por|guardada por|guardado por|protegida por|que defienden|defienden|defiende|guardan',
});

/** After "defend a hill", what comes before the enemy. */
export const FOES = phrases({ against: 'from|de' });

/** Words before an entry that add nothing to it. */
export const PADDING = phrases({
  padding:
    'army of|horde of|host of|band of|warband of|force of|party of|party (|grupo (|group of|company of|garrison of|reinforcements of|ejército de|horda de|hueste de|banda de|partida de|grupo de|compañía de|guarnición de|llegan|llega',
});

/** Headings of a part of a side. `heroes` may also be a side's whole name. */
export const SECTIONS = phrases({
  part: 'reinforcements|reserves|reserve|terrain|ground|refuerzos|reservas|reserva|terreno',
  heroes:
    'heroes|pcs|player characters|characters|party|the party|leaders|commanders|allies|héroes|pj|pjs|personajes|personajes jugadores|líderes|comandantes|aliados',
});

/** Words that make an army of a people: "The Orc Horde", "Ejército de los elfos". */
export const HOSTS = phrases({
  host: 'army|horde|host|warband|raiders|forces|force|side|team|clan|tribe|legion|of|ejército|horda|hueste|banda|bando|equipo|fuerzas|tribu|legión|de|del',
});

export const STANCES = phrases({
  attacks: 'attacker|attackers|the attackers|atacante|atacantes|los atacantes',
  defends: 'defender|defenders|the defenders|defensor|defensores|los defensores',
});

export const WEAPONS = phrases({
  weapon:
    'bows|longbows|crossbows|spears|pikes|swords|axes|shields|arcos|ballestas|lanzas|picas|espadas|hachas|escudos',
});

export const GROUNDS = phrases({
  fort: 'walled village|walled town|fortified village|fortified camp|fort|fortress|castle|keep|tower|torre|stockade|aldea amurallada|pueblo amurallado|poblado amurallado|villa amurallada|ciudad amurallada|aldea fortificada|campamento fortificado|fuerte|fortaleza|castillo',
  village: 'village|town|hamlet|farm|camp|aldea|pueblo|poblado|villa|ciudad|granja|campamento',
  wall: 'wall|walls|low wall|stone wall|palisade|barricade|rampart|hedge|muro|muros|muralla|murallas|empalizada|barricada|seto',
  hill: 'hill|hills|ridge|hilltop|high ground|colina|colinas|loma|cerro',
  woods: 'wood|woods|forest|trees|bosque|bosques|arboleda',
  river: 'river|stream|ford|bridge|río|arroyo|vado|puente',
  rough: 'marsh|swamp|bog|ruins|rough ground|broken ground|pantano|ciénaga|ruinas|terreno difícil',
  open: 'open|open field|open ground|field|plain|campo abierto|llanura|llano',
});

export const PREPOSITIONS = phrases({
  at: 'behind|on|upon|atop|in|inside|within|at|by|near|across|beyond|from|tras|detrás de|detrás del|en|sobre|dentro de|dentro del|desde|on top of|en lo alto de|en lo alto del|al otro lado de|al otro lado del',
});

const POSTURES = phrases({
  posture:
    'who are|that are|hidden|hiding|waiting|dug in|entrenched|camped|stationed|sheltering|standing|que están|que esperan|escondidos|ocultos|apostados|atrincherados|parapetados|acampados|situados|refugiados',
});

const LOOKS = phrases({
  look: 'wooden|stone|low|high|steep|small|little|old|dense|dark|narrow|de madera|de piedra|pequeño|pequeña|viejo|vieja|espeso|estrecho',
});

/** "hidden in the woods", "tras una empalizada de madera". */
export function takeGround(cursor: Cursor): (typeof GROUNDS.entries)[number][1] | undefined {
  return cursor.attempt(() => {
    while (cursor.take(POSTURES));
    cursor.take(PREPOSITIONS);
    cursor.take(ARTICLES);
    while (cursor.take(LOOKS));
    const ground = cursor.take(GROUNDS);
    cursor.take(LOOKS);
    return ground;
  });
}

/** Peoples that the bestiary lacks, to which a hero may belong. */
export const RACES = phrases({
  race: 'halfling|half-elf|half-orc|gnome|tiefling|dragonborn|mediano|mediana|semielfo|semielfa|semiorco|semiorca|gnomo|gnoma|dracónido|dracónida',
});

export const DETAILS = phrases({
  afoot: 'on foot|a pie',
  on: 'on|riding|mounted on|astride|sobre|en|montado en|montados en|montada en|montadas en|montados sobre|a lomos de',
  in: 'in|split into|divided into|divididos en|divididas en|repartidos en|repartidas en',
  horsed: 'on horseback|a caballo',
  with: 'with|casting|who casts|and|con|que lanza|y|,',
  named: 'named|called|llamado|llamada|llamados|llamadas',
  unformed: 'unformed|skirmishing|in loose order|dispersos|dispersas|en orden disperso',
  formed: 'formed|in formation|formados|formadas|en formación',
});

export const SMALL_WORDS = phrases({
  level: 'level|lvl|lv|de nivel|nivel|niv',
  ordinal: 'st|nd|rd|th|º|°',
  times: 'x|×',
  more: 'more',
  wounds: 'wounds|wound|heridas|herida',
  round: 'round|turn|asalto|ronda|turno',
  arriving:
    'arriving|arrive|arrives|who arrive|who arrives|which arrives|that arrives|that arrive|coming|who come|reinforce|reinforcing|show up|who show up|showing up|entering|que llega|que llegan|que llegará|que llegarán|llega|llegan|llegando|que entra|que entran|entra|entran|que aparecen|aparecen',
  units: 'unit|units|company|companies|unidad|unidades|compañía|compañías',
  unitsOf: 'units of|companies of|unidades de|compañías de',
});

export const FROM = phrases({ from: 'from|by|on|in|at|por|desde|del|en' });

export const SIDES_OF_TABLE = phrases({
  north: 'north|norte',
  south: 'south|sur',
  east: 'east|este',
  west: 'west|oeste',
});

/** What may stand between a hero's name and kind, and between the words of a name. */
export const APPOSITION = phrases({ mark: ',|:|(|-|–|—' });
export const PARTICLES = phrases({ particle: 'the|of|de|del|el|la|los|las|von|van' });

function numbered(...series: string[]): Phrases<number> {
  return new Phrases(series.flatMap((names) => names.split(' ').map((name, index) => [name, index + 1] as const)));
}

const TENS =
  'ten twenty thirty forty fifty sixty seventy eighty ninety/diez veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa';
const HUNDREDS =
  'ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos';

const NUMBERS = new Phrases<number>([
  ...numbered(
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
    'uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiún veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve',
  ).entries,
  ...numbered(...TENS.split('/')).entries.map(([name, value]) => [name, value * 10] as const),
  ...numbered(HUNDREDS, HUNDREDS.replaceAll('os ', 'as ').replace(/os$/, 'as'), 'cien').entries.map(
    ([name, value]) => [name, value * 100] as const,
  ),
]);

const MULTIPLES = new Phrases<number>([
  ...['pair of', 'couple of', 'par de'].map((name) => [name, 2] as const),
  ...['half a dozen', 'media docena de'].map((name) => [name, 6] as const),
  ...['score of', 'veintena de'].map((name) => [name, 20] as const),
  ...['dozen', 'docena de', 'docenas de'].map((name) => [name, 12] as const),
  ...['hundred', 'centenar de'].map((name) => [name, 100] as const),
  ...['thousand', 'mil', 'millar de'].map((name) => [name, 1000] as const),
]);

const AND = phrases({ and: 'and|y' });

export const ORDINALS = numbered(
  'first second third fourth fifth sixth seventh eighth ninth tenth',
  'primer segundo tercer cuarto quinto sexto séptimo octavo noveno décimo',
  'primera segunda tercera cuarta quinta sexta séptima octava novena décima',
);

/** A number in digits. It may be a fraction or below one, which is for the caller to refuse. */
export function takeDigits(cursor: Cursor): number | undefined {
  const text = cursor.word?.quoted ? '' : (cursor.word?.text ?? '');
  if (!/^[-−]?\d/.test(text)) return undefined;
  cursor.index++;
  return Number(/^\d{1,3}(\D\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text.replace(',', '.').replace('−', '-'));
}

/** "120", "a dozen", "two hundred and fifty", "treinta y cinco". Each part must be of a smaller order than the last. */
export function takeNumber(cursor: Cursor, below = Infinity): number | undefined {
  return cursor.attempt(() => {
    const digits = below === Infinity ? takeDigits(cursor) : undefined;
    const lead =
      digits ??
      cursor.take(NUMBERS) ??
      cursor.attempt(() => cursor.take(ARTICLES) === 'one' && !!cursor.sees(MULTIPLES) && 1);
    const multiple = cursor.take(MULTIPLES);
    if (lead === undefined && multiple === undefined) return undefined;
    const value = (lead ?? 1) * (multiple ?? 1);
    if (digits === undefined && value >= below) return undefined;
    const order = [1000, 100, 10].find((each) => value % each === 0 && value > 10);
    if (digits !== undefined || !order) return value;
    const rest = cursor.attempt(() => {
      cursor.take(AND);
      return takeNumber(cursor, order);
    });
    return value + (rest ?? 0);
  });
}
