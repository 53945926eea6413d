import type { Text } from '../../language/language.ts';

export const CAMPAIGN_COMMAND = {
  about: { en: 'keep a war of several battles', es: 'lleva una guerra de varias batallas' },
  file: { en: 'a campaign file', es: 'un archivo de campaña' },
  out: { en: 'write the campaign to this file', es: 'escribe la campaña en este archivo' },
  inPlace: { en: 'update the campaign’s own file', es: 'actualiza el propio archivo de la campaña' },
  whereTo: {
    en: 'Say where the changed campaign goes: --in-place, or --out with another file.',
    es: 'Indica adónde va la campaña modificada: --in-place, o --out con otro archivo.',
  },
  new: { en: 'begin a campaign', es: 'empieza una campaña' },
  name: { en: 'its name', es: 'su nombre' },
  from: { en: 'a finished battle, to be its first', es: 'una batalla terminada, que será la primera' },
  show: { en: 'list each side’s units and heroes', es: 'muestra las unidades y los héroes de cada bando' },
  history: { en: 'list what has happened instead', es: 'muestra en su lugar lo que ha ocurrido' },
  chronicle: { en: 'tell the whole war', es: 'cuenta toda la guerra' },
  short: { en: 'only the short version, to read aloud', es: 'solo la versión breve, para leer en voz alta' },
  outChronicle: { en: 'write it to a file', es: 'la escribe en un archivo' },
  advance: { en: 'enter a finished battle', es: 'anota una batalla terminada' },
  enlist: { en: 'add an army to a side', es: 'añade un ejército a un bando' },
  newSide: {
    en: 'a side’s name or id, or a new side’s name',
    es: 'el nombre o id de un bando, o el nombre de uno nuevo',
  },
  side: { en: 'a side’s name or id', es: 'el nombre o id de un bando' },
  army: {
    en: 'an army file, or a ready list’s name',
    es: 'un archivo de ejército, o el nombre de una lista preparada',
  },
  recruit: { en: 'add recruits or a hero to a side', es: 'añade reclutas o un héroe a un bando' },
  creature: {
    en: 'a creature’s name, or a file with a stat block or the party’s characters',
    es: 'el nombre de una criatura, o un archivo con un perfil o con los personajes del grupo',
  },
  count: { en: 'how many', es: 'cuántos' },
  rest: { en: 'let days pass', es: 'deja pasar unos días' },
  days: { en: 'the days of rest', es: 'los días de descanso' },
  noMerge: { en: 'leave remnants as they are', es: 'deja los restos de unidades como están' },
  recruits: { en: 'recruits trickle in to fill the gaps', es: 'van llegando reclutas que cubren las bajas' },
  merge: {
    en: 'merge one unit into another, or else every remnant',
    es: 'funde una unidad con otra o, si no, todos los restos',
  },
  unit: { en: 'the unit that is given up', es: 'la unidad que desaparece' },
  host: { en: 'the unit that takes it in', es: 'la unidad que la acoge' },
  needsHost: { en: 'Name the unit that takes it in, too.', es: 'Indica también la unidad que la acoge.' },
  fate: { en: 'settle what became of a hero who went down', es: 'decide la suerte de un héroe caído' },
  member: { en: 'a name or an id', es: 'un nombre o un id' },
  memberOrSide: {
    en: 'the name or id of a unit or hero, or of a side to rename',
    es: 'el nombre o id de una unidad o un héroe, o de un bando que renombrar',
  },
  whichFate: {
    en: 'lives, captive, dead, roll, or the d20 that you rolled',
    es: 'lives, captive, dead, roll o el d20 que hayas tirado',
  },
  undo: { en: 'undo the last battle, and all that followed it', es: 'deshace la última batalla y todo lo posterior' },
  step: { en: 'undo only the last change, whatever it was', es: 'deshace solo el último cambio, sea cual sea' },
  set: { en: 'overrule anything about a unit or a hero', es: 'cambia cualquier dato de una unidad o un héroe' },
  ready: { en: 'figures ready to fight', es: 'miniaturas disponibles' },
  wounded: { en: 'wounded figures', es: 'miniaturas heridas' },
  fled: { en: 'figures that have fled', es: 'miniaturas huidas' },
  captive: { en: 'captive figures', es: 'miniaturas cautivas' },
  dead: { en: 'dead figures', es: 'miniaturas muertas' },
  left: { en: 'figures gone for good', es: 'miniaturas que no volverán' },
  wounds: { en: 'hit points lost', es: 'puntos de golpe perdidos' },
  quality: { en: 'its quality', es: 'su calidad' },
  rested: { en: 'it is fresh, and has all its spells', es: 'está descansada y tiene todos sus conjuros' },
  toSide: { en: 'the side that it is on', es: 'el bando en que está' },
  leads: { en: 'the unit that this hero leads', es: 'la unidad que dirige este héroe' },
  front: { en: 'with --leads: from the front rank', es: 'con --leads: desde la primera fila' },
  alone: { en: 'this hero leads no unit', es: 'este héroe no dirige ninguna unidad' },
  rename: { en: 'its name', es: 'su nombre' },
  pronouns: { en: 'how the chronicle speaks of this hero', es: 'cómo habla la crónica de este héroe' },
  newProfile: {
    en: 'its new profile: a creature’s name, or a file',
    es: 'su nuevo perfil: el nombre de una criatura o un archivo',
  },
  nothingSet: { en: 'Give at least one thing to change.', es: 'Indica al menos algo que cambiar.' },
  unchanged: { en: 'Nothing changed.', es: 'No ha cambiado nada.' },
  unknown: {
    en: 'The campaign has no {kind, select, side {side} other {unit or hero}} “{name}”.',
    es: 'La campaña no tiene {kind, select, side {el bando} other {la unidad o el héroe}} «{name}».',
  },
  ambiguous: {
    en: '“{name}” could be {names}. Give one of those, or an id.',
    es: '«{name}» puede ser {names}. Indica uno de ellos, o un id.',
  },
  noCreature: { en: 'There is no file or creature “{name}”.', es: 'No hay ningún archivo ni criatura «{name}».' },
  notOne: {
    en: 'It must hold one creature, and holds {count}.',
    es: 'Debe contener una sola criatura, y contiene {count}.',
  },
  notArmy: { en: 'This is a scenario, and an army is wanted.', es: 'Esto es un escenario, y se necesita un ejército.' },
  awaiting: {
    en: 'Down, and waiting for “hueste campaign fate”: {names}.',
    es: 'Sin sentido, a la espera de «hueste campaign fate»: {names}.',
  },
  campaign: {
    en: 'the next battle of this campaign: all who are ready fight, and the list adds to them',
    es: 'la siguiente batalla de esta campaña: luchan todos los disponibles, y la lista se les suma',
  },
  absent: {
    en: 'with --campaign: a side, unit or hero that is not there; may be repeated',
    es: 'con --campaign: un bando, una unidad o un héroe que no acude; se puede repetir',
  },
  sameWalls: {
    en: 'with --campaign: the walls are as the last siege left them',
    es: 'con --campaign: los muros están como los dejó el último asedio',
  },
  noWalls: {
    en: '--same-walls needs an earlier siege in the campaign, and a list that names the same kind of place.',
    es: '--same-walls necesita un asedio anterior en la campaña y una lista que nombre el mismo tipo de plaza.',
  },
  needsCampaign: {
    en: '--absent and --same-walls go with --campaign.',
    es: '--absent y --same-walls acompañan a --campaign.',
  },
  whole: {
    en: '{name}: a sound campaign, in which every figure is accounted for.',
    es: '{name}: campaña en regla, en la que cuadran todas las miniaturas.',
  },
} satisfies Record<string, Text>;

export const DEEDS_COMMAND = {
  about: {
    en: 'give the odds with and without each of the party’s deeds',
    es: 'da las probabilidades con y sin cada hazaña del grupo',
  },
  deeds: {
    en: 'each as TYPE:TARGET; with none, it lists those that can be done',
    es: 'cada una como TIPO:OBJETIVO; si no hay ninguna, muestra las posibles',
  },
  battles: {
    en: 'the battles played for each line; 0 for none',
    es: 'las batallas que se juegan por línea; 0 para ninguna',
  },
  out: { en: 'write the scenario with every deed done', es: 'escribe el escenario con todas las hazañas cumplidas' },
  heading: {
    en: 'Wins in {battles} battles each, on the same dice:',
    es: 'Victorias en {battles} batallas por línea, con los mismos dados:',
  },
  needsDeeds: {
    en: '--out needs at least one deed. Without --out, the command lists those that can be done.',
    es: '--out necesita al menos una hazaña. Sin --out, el comando muestra las posibles.',
  },
  none: { en: 'With no deed', es: 'Sin hazañas' },
  all: { en: 'With all of them', es: 'Con todas' },
  luck: { en: 'within luck', es: 'puede ser azar' },
} satisfies Record<string, Text>;
