import type { Condition } from '../../rules/conditions.ts';
import type { PatchKind } from '../../rules/patches.ts';
import type { DeedType, Light, Weather } from '../../rules/scenario.ts';
import type { Phrase } from './phrase.ts';

/** Things that happen with no blow struck, and the sums of those not told one by one. */
export const HAPPENINGS = {
  arrived: {
    en: [
      'horns sounded in the {edge}, and {a} came onto the field for {side}',
      'over the {edge}ern skyline came {a}, to the aid of {side}',
      '{a} arrived for {side}',
    ],
    es: [
      'sonaron cuernos por el {edge}, y [a:entró|entraron] en el campo {a} en auxilio de {side}',
      'por el {edge} [a:llegó|llegaron] {a} en ayuda de {side}',
    ],
  },
  added: {
    en: ['unlooked for, {a} took the field for {side}', '{a} joined {side}'],
    es: ['sin que nadie lo esperase, {a} se [a:sumó|sumaron] a {side}', '{a} se [a:unió|unieron] a {side}'],
  },
  removed: { en: ['{a} quit the field of battle', '{a} withdrew'], es: ['{a} [a:dejó|dejaron] el campo'] },
  struck: { en: ['fate struck down {a}', '{a} fell'], es: ['el destino se llevó a {a}', '[a:cayó|cayeron] {a}'] },
  terrain: { en: ['the very ground changed'], es: ['hasta el terreno cambió'] },
  broke: {
    en: [
      '{a} would stand no longer, and ran',
      '{a} gave way and fled',
      '{a} took to [a:its|their] heels',
      '{a} broke',
      '{a} fled',
    ],
    es: [
      '{a} no [a:aguantó|aguantaron] más y [a:escapó|escaparon]',
      '{a} [a:rompió|rompieron] filas y [a:huyó|huyeron]',
      '{a} [a:echó|echaron] a correr',
      '{a} [a:huyó|huyeron]',
    ],
  },
  wiped: {
    en: ['{a} [a:was|were] cut down to the last', '{a} fought until none remained', '{a} [a:was|were] destroyed'],
    es: [
      '{a} [a:luchó|lucharon] hasta que no quedó nadie',
      '{a} [a:fue|fueron] [a:aniquilado|aniquilada|aniquilados|aniquiladas]',
    ],
  },
  rallied: {
    en: ['{a} turned back to the fight', '{a} found fresh heart and stopped running', '{a} rallied'],
    es: ['{a} [a:recobró|recobraron] el ánimo y [a:dejó|dejaron] de correr', '{a} se [a:rehízo|rehicieron]'],
  },
  scored: {
    en: ['{side} now held the ground that mattered', '{side} drew ahead in the struggle for the objectives'],
    es: [
      '{side} [side:dominaba|dominaban] ya el terreno que importaba',
      '{side} [side:tomó|tomaron] ventaja en la pugna por los objetivos',
    ],
  },
  elsewhere: {
    en: ['elsewhere', 'along the line', 'meanwhile'],
    es: ['en otra parte', 'a lo largo de la línea', 'entretanto'],
  },
  /** The winner had been behind. */
  turned: {
    en: ['here the battle turned: from now on {side} had the upper hand'],
    es: ['aquí cambió la suerte de la batalla: desde entonces {side} [side:llevó|llevaron] las de ganar'],
  },
  decided: {
    en: ['from here on, the advantage never left {side}'],
    es: ['a partir de aquí, {side} ya no [side:perdió|perdieron] la ventaja'],
  },
  bloodiest: {
    en: ['no round would be bloodier: {k} fell in it', 'it was the worst of the slaughter, with {dead} in all'],
    es: ['no habría asalto más sangriento: cayeron {k}', 'fue lo peor de la matanza, con {dead} en total'],
  },
  /** A fight that was played at the game master's table: `a` won it, or neither did. */
  singleCombat: {
    en: ['{a} met {b} in single combat', '{a} and {b} sought each other out, and fought alone', '{a} fought {b}'],
    es: ['{a} se batió con {b} en combate singular', '{a} y {b} se buscaron y lucharon a solas', '{a} retó a {b}'],
  },
  spell: {
    en: ['{a} cast {power}, and {result}', '{a} called on {power}, and {result}'],
    es: ['{a} [a:lanzó|lanzaron] {power}, y {result}', '{a} [a:recurrió|recurrieron] a {power}, y {result}'],
  },
  ownSpell: {
    en: ['{a} drew strength from {power}', '{a} cast {power}'],
    es: ['{a} se fortaleció con {power}', '{a} lanzó {power}'],
  },
  carried: {
    en: ['{a} came to where {b} lay, and lifted the limp body', '{a} dragged {b} out of the press', '{a} took up {b}'],
    es: [
      '{a} [a:alzó|alzaron] del suelo el cuerpo inerte de {b}',
      '{a} [a:sacó|sacaron] a {b} de la refriega',
      '{a} [a:recogió|recogieron] a {b}',
    ],
  },
  revived: {
    en: [
      '{a} called {b} back from the edge of death',
      '{a} healed {b}, who stood up to fight again',
      '{a} revived {b}',
    ],
    es: [
      '{a} arrancó a {b} de las puertas de la muerte',
      '{a} curó a {b}, que volvió a ponerse en pie',
      '{a} reanimó a {b}',
    ],
  },
  rose: { en: ['{b} rose again'], es: ['{b} se levantó'] },
  combatSlain: { en: ['it was {b} who died'], es: ['murió {b}'] },
  combatFled: { en: ['{b} fled'], es: ['{b} huyó'] },
  combatDrawn: {
    en: ['neither could bring the other down', 'neither fell'],
    es: ['el duelo quedó sin decidir', 'nadie cayó'],
  },
} satisfies Record<string, Phrase>;

/** What a spell, or a creature's touch, did to `b`. */
export const EFFECTS = {
  blessed: {
    en: ['{b} fought with a steadier hand', '{b} took heart'],
    es: ['{b} [b:luchó|lucharon] con mano más firme', '{b} [b:cobró|cobraron] ánimo'],
  },
  hasted: {
    en: ['{b} moved faster than the eye could follow', '{b} quickened'],
    es: ['{b} se [b:movió|movieron] con una rapidez sobrenatural', '{b} [b:ganó|ganaron] velocidad'],
  },
  slowed: {
    en: ['{b} moved as if through deep water', '{b} slowed'],
    es: ['{b} [b:empezó|empezaron] a moverse como bajo el agua', '{b} [b:perdió|perdieron] velocidad'],
  },
  frightened: {
    en: ['a cold dread came over {b}', '{b} quailed'],
    es: ['un terror helado se apoderó de {b}', '{b} [b:tembló|temblaron]'],
  },
  entangled: {
    en: ['{b} [b:was|were] caught fast by the feet', '{b} [b:was|were] entangled'],
    es: ['el suelo mismo sujetó a {b}', '{b} se [b:enredó|enredaron]'],
  },
  turned: {
    en: ['{b} shrank back from the holy light', '{b} recoiled'],
    es: ['{b} [b:retrocedió|retrocedieron] ante la luz sagrada', '{b} [b:reculó|recularon]'],
  },
  paralysed: {
    en: ['{b} stood frozen, unable to lift a hand', '{b} could not stir', '{b} [b:was|were] paralysed'],
    es: [
      '{b} [b:quedó|quedaron] sin poder mover un dedo',
      'la parálisis atenazó a {b}',
      '{b} [b:quedó|quedaron] [b:inmóvil|inmóviles]',
    ],
  },
  drained: {
    en: ['the life ebbed out of {b}', '{b} weakened'],
    es: ['a {b} se [b:le|les] escapaba la vida', '{b} [b:flaqueó|flaquearon]'],
  },
  seared: {
    en: ['the wounds of {b} would no longer close', '{b} stopped healing'],
    es: ['las heridas de {b} dejaron de cerrarse', '{b} ya no [b:sanaba|sanaban]'],
  },
  exhausted: {
    en: ['a great weariness fell on {b}', '{b} flagged'],
    es: ['un gran cansancio cayó sobre {b}', '{b} se [b:agotó|agotaron]'],
  },
  fog: {
    en: ['a bank of fog hid that part of the field', 'fog rose'],
    es: ['la niebla ocultó aquella parte del campo', 'surgió niebla'],
  },
  fire: {
    en: ['flames leapt up across the field', 'flames rose'],
    es: ['las llamas cortaron el campo', 'brotaron llamas'],
  },
} satisfies Record<Condition | PatchKind, Phrase>;

export const SKIES = {
  night: {
    en: ['it was a battle in the dark', 'they fought by night'],
    es: ['fue una batalla a oscuras', 'se luchó de noche'],
  },
  rain: { en: ['the rain never stopped', 'it rained'], es: ['no paró de llover', 'llovía'] },
  snow: { en: ['snow lay on the field', 'it snowed'], es: ['la nieve cubría el campo', 'nevaba'] },
  storm: { en: ['a storm raged overhead', 'a gale blew'], es: ['rugía la tormenta', 'tronaba'] },
  fog: {
    en: ['fog lay thick over everything', 'it was foggy'],
    es: ['una niebla espesa lo cubría todo', 'había niebla'],
  },
} satisfies Record<Exclude<Light | Weather, 'day' | 'clear'>, Phrase>;

/** The party's deeds. `side` is the one that they befell. */
export const BEFOREHAND = {
  slain: {
    en: ['{a} did not live to see the battle', 'before a blow was struck, {side} had lost {a}', '{a} lay dead'],
    es: [
      '{a} no vivió para ver la batalla',
      'antes del primer golpe, {side} ya [side:había|habían] perdido a {a}',
      '{a} había muerto',
    ],
  },
  /** What `slain` is for a war machine. */
  wrecked: {
    en: ['saboteurs had got to {a} first', '{a} lay wrecked'],
    es: ['alguien había saboteado {a}', 'sabotearon {a}'],
  },
  gate: {
    en: ['unseen hands had unbarred the gate', 'the gate had been opened from within', 'a gate gaped'],
    es: [
      'una mano oculta había desatrancado la puerta',
      'alguien había abierto la puerta desde dentro',
      'abrieron puertas',
    ],
  },
  delayed: {
    en: ['{a} had been held up on the march', '{side} waited in vain for {a}', '{a} [a:was|were] late'],
    es: [
      'algo había entretenido por el camino a {a}',
      '{side} [side:esperaba|esperaban] en vano a {a}',
      '{a} se [a:retrasaba|retrasaban]',
    ],
  },
  poisoned: {
    en: ['poison was already at work in {a}', '{a} came to the field sick with poison', '{a} [a:was|were] poisoned'],
    es: ['el veneno ya corría por las venas de {a}', 'alguien había envenenado a {a}', 'envenenaron a {a}'],
  },
  'won-over': {
    en: ['{a} had secretly turned against {side}', '{side} had been betrayed by {a}', '{a} changed sides'],
    es: [
      '{a} se [a:había|habían] vuelto en secreto contra {side}',
      '{a} [a:había|habían] traicionado a {side}',
      '{a} [a:desertó|desertaron]',
    ],
  },
  forewarned: {
    en: [
      '{side} had been warned, and stood ready',
      'word had reached {side} in time',
      '{side} [side:was|were] forewarned',
    ],
    es: [
      '{side} [side:estaba|estaban] sobre aviso',
      'el aviso había llegado a tiempo a {side}',
      '{side} lo [side:sabía|sabían]',
    ],
  },
} satisfies Record<DeedType | 'wrecked', Phrase>;
