import type { Phrase } from './phrase.ts';

/** A blow by `a` on the troops `b`, which cost them `k` (a bare number) or `dead` ("nine dead"). */
export const BLOWS = {
  charge: {
    en: [
      '{a} charged {b} and struck down {k}',
      '{a} came on at a run and crashed into {b}, killing {k}',
      '{a} fell upon {b}, and {k} died in the shock',
      '{a} drove headlong into {b} and left {dead}',
    ],
    es: [
      '{a} [a:cargó|cargaron] contra {b} y [a:abatió|abatieron] a {k}',
      '{a} se [a:lanzó|lanzaron] a la carrera sobre {b}, que [b:perdió|perdieron] a {k} en el choque',
      '{a} [a:cayó|cayeron] sobre {b} y [b:le|les] [a:causó|causaron] {dead}',
      '{a} [a:embistió|embistieron] a {b} y [a:dejó|dejaron] a {k} en el suelo',
    ],
  },
  flank: {
    en: [
      '{a} took {b} in the flank and killed {k}',
      '{a} found the open flank of {b}, and {k} fell before the line could turn',
      '{a} swung in on the flank of {b} and cut down {k}',
    ],
    es: [
      '{a} [a:sorprendió|sorprendieron] a {b} por el flanco y [a:mató|mataron] a {k}',
      '{a} [a:encontró|encontraron] abierto el flanco de {b}, y {k} [k:cayó|cayeron] antes de que la línea pudiera girar',
      '{a} [a:entró|entraron] por el flanco de {b} y [b:le|les] [a:hizo|hicieron] {dead}',
    ],
  },
  rear: {
    en: ['{a} came round behind {b} and killed {k}', '{a} struck {b} from behind, and {k} fell'],
    es: [
      '{a} [a:rodeó|rodearon] a {b} y [a:mató|mataron] a {k} por la espalda',
      '{a} [a:atacó|atacaron] a {b} por la retaguardia, y [k:cayó|cayeron] {k}',
    ],
  },
  wall: {
    en: [
      '{a} fought across the wall with {b} and killed {k}',
      '{a} reached over the wall at {b}, and {k} fell behind it',
      '{a} stormed the wall held by {b} and left {dead}',
    ],
    es: [
      '{a} [a:luchó|lucharon] por encima del muro con {b} y [a:mató|mataron] a {k}',
      '{a} [a:alcanzó|alcanzaron] a {b} tras el muro, y allí [k:cayó|cayeron] {k}',
      '{a} [a:asaltó|asaltaron] el muro que [b:defendía|defendían] {b} y [a:causó|causaron] {dead}',
    ],
  },
  braced: {
    en: ['{a} charged onto the set spears of {b}, and still killed {k}'],
    es: ['{a} [a:cargó|cargaron] contra las lanzas en ristre de {b}, y aun así [a:mató|mataron] a {k}'],
  },
  melee: {
    en: [
      '{a} cut down {kb}',
      '{a} laid into {b} and killed {k}',
      '{a} pressed {b} hard, and {k} fell',
      '{kb} died under the blows of {a}',
      '{a} hewed into {b} and left {dead}',
    ],
    es: [
      '{a} [a:abatió|abatieron] a {kb}',
      '{a} [a:arremetió|arremetieron] contra {b} y [a:mató|mataron] a {k}',
      '{a} no [a:dio|dieron] respiro a {b}, que [b:perdió|perdieron] a {k}',
      '{kb} [k:murió|murieron] bajo los golpes de {a}',
      '{a} se [a:abrió|abrieron] paso entre {b} y [a:causó|causaron] {dead}',
    ],
  },
  pursuit: {
    en: ['{a} ran down {kb} in flight', '{a} caught up with {b} in flight and killed {k}'],
    es: [
      '{a} [a:dio|dieron] caza a {kb} en plena huida',
      '{a} [a:alcanzó|alcanzaron] a {b} en su huida y [a:mató|mataron] a {k}',
    ],
  },
  parting: {
    en: ['{b} tried to break away, and {a} made it cost {dead}'],
    es: ['{b} [b:quiso|quisieron] destrabarse, y {a} se lo [a:hizo|hicieron] pagar con {dead}'],
  },
  shot: {
    en: [
      '{a} shot down {kb}',
      '{a} let fly at {b}, and {k} fell',
      '{a} found the range of {b} and killed {k}',
      '{kb} fell to the shooting of {a}',
    ],
    es: [
      '{a} [a:derribó|derribaron] desde lejos a {kb}',
      '{a} [a:disparó|dispararon] contra {b}, y [k:cayó|cayeron] {k}',
      '{a} [a:afinó|afinaron] la puntería sobre {b} y [a:mató|mataron] a {k}',
      '{kb} [k:cayó|cayeron] bajo los disparos de {a}',
    ],
  },
} satisfies Record<string, Phrase>;

export const FIGHTING = {
  firstClash: {
    en: ['battle was joined when {a} closed with {b}', 'the first to come to blows were {a} and {b}'],
    es: ['la batalla se trabó cuando {a} [a:alcanzó|alcanzaron] a {b}', 'los primeros golpes los cruzaron {a} y {b}'],
  },
  firstBlood: {
    en: ['first blood went to {a}, who shot down {kb}', '{a} drew first blood from afar, killing {kb}'],
    es: [
      'la primera sangre fue para {a}, que [a:derribó|derribaron] desde lejos a {kb}',
      '{a} [a:derramó|derramaron] la primera sangre al abatir desde lejos a {kb}',
    ],
  },
  toll: { en: ['{kb} fell in that first shock'], es: ['en aquel primer choque [k:cayó|cayeron] {kb}'] },
  finished: {
    en: ['{a} killed the last of {b}', '{a} made an end of {b}'],
    es: ['{a} [a:acabó|acabaron] con lo que quedaba de {b}', '{a} [a:remató|remataron] a {b}'],
  },
  harried: {
    en: ['{a} fell upon {b}', '{a} set upon {b}'],
    es: ['{a} se [a:echó|echaron] sobre {b}', '{a} [a:acometió|acometieron] a {b}'],
  },
  blast: {
    en: [
      '{a} unleashed {power}, and {victims} died in it',
      '{a} loosed {power}; when it had passed, {victims} lay dead',
      '{power} from {a} swept away {victims}',
    ],
    es: [
      '{a} desató {power}, y [victims:murió|murieron] {victims}',
      '{a} lanzó {power}; cuando todo pasó, [victims:yacía|yacían] sin vida {victims}',
      '{a} se llevó por delante a {victims} con {power}',
    ],
  },
  blastAt: { en: ['{a} unleashed {power} on {b}'], es: ['{a} desató {power} sobre {b}'] },
  ownDead: { en: ['not all of the dead were enemies'], es: ['no todos los muertos eran enemigos'] },
  wounded: {
    en: ['{a} wounded {b} sorely', '{b} reeled, badly hurt by {a}'],
    es: ['{a} [a:hirió|hirieron] de gravedad a {b}', '{b} se tambaleó ante el ataque de {a}'],
  },
  slain: {
    en: ['{a} brought down {b}', '{b} fell at last to {a}', '{a} closed on {b} and struck the killing blow'],
    es: [
      '{a} [a:dio|dieron] muerte a {b}',
      '{b} cayó por fin a manos de {a}',
      '{a} [a:acorraló|acorralaron] a {b} y le [a:asestó|asestaron] el golpe mortal',
    ],
  },
  shotDead: {
    en: ['{a} struck {b} dead from afar', '{b} fell to the shooting of {a}'],
    es: ['{a} [a:mató|mataron] a {b} de un tiro certero', '{b} cayó bajo los disparos de {a}'],
  },
  duel: {
    en: ['{a} and {b} met face to face in the front rank, and it was {b} who fell'],
    es: ['{a} [a:buscó|buscaron] a {b} en la primera fila y le [a:dio|dieron] muerte cara a cara'],
  },
  alsoSlain: {
    en: ['{b} died with them', 'among the dead was {b}'],
    es: ['con ellos murió {b}', 'entre los muertos estaba {b}'],
  },
} satisfies Record<string, Phrase>;

/** What became of `b`, just after the blow. */
export const OUTCOMES = {
  routed: {
    en: [
      'the rest broke and ran',
      'that was too much for the others, who turned and fled',
      'the survivors scattered in flight',
      'those who were left did not stay for more',
    ],
    es: [
      'el resto se dio a la fuga',
      'fue demasiado para [g:los|las|los|las] demás, que volvieron la espalda',
      '[g:los|las|los|las] supervivientes huyeron en desbandada',
      '[g:los|las|los|las] que quedaban no esperaron a más y echaron a correr',
    ],
  },
  scared: {
    en: ['{b} broke and ran', '{b} lost heart and fled'],
    es: ['{b} se [b:dio|dieron] a la fuga', '{b} [b:perdió|perdieron] el valor y [b:huyó|huyeron]'],
  },
  destroyed: {
    en: ['none was left standing', 'that was the last of that company', 'not one of that company lived'],
    es: ['no quedó nadie en pie', 'así acabó aquella compañía', 'de aquella compañía no se salvó nadie'],
  },
  consumed: {
    en: ['a whole company was gone', 'it was the end of an entire company'],
    es: ['desapareció una compañía entera', 'fue el fin de toda una compañía'],
  },
  trapped: {
    en: ['there was nowhere to run, and no quarter was given'],
    es: ['no había por dónde huir, y no hubo cuartel'],
  },
  alone: {
    en: ['{hero} was left alone among the dead, and fought on', 'only {hero} still stood'],
    es: ['{hero} siguió luchando sin más compañía que los muertos', 'solo {hero} seguía en pie'],
  },
  held: {
    en: ['yet the rest closed up and held', 'the others stood their ground', 'still the line did not give way'],
    es: [
      'aun así, el resto cerró filas y aguantó',
      '[g:los|las|los|las] demás no cedieron un palmo',
      'ni por esas cedió la línea',
    ],
  },
  panic: {
    en: ['the panic spread to {b}', 'at the sight, {b} fled too', '{b} caught the fear and ran'],
    es: ['el pánico se contagió a {b}', 'al verlo, [b:huyó|huyeron] también {b}', 'el miedo arrastró consigo a {b}'],
  },
} satisfies Record<string, Phrase>;

/** Things that happen with no blow struck, and the sums of those not told one by one. */
export const HAPPENINGS = {
  arrived: {
    en: [
      'horns sounded in the {edge}, and {a} came onto the field for {side}',
      'out of the {edge} came {a}, to the aid of {side}',
    ],
    es: [
      'sonaron cuernos por el {edge}, y [a:entró|entraron] en el campo {a} en auxilio de {side}',
      'por el {edge} [a:llegó|llegaron] {a} en socorro de {side}',
    ],
  },
  added: {
    en: ['unlooked for, {a} took the field for {side}'],
    es: ['sin que nadie lo esperase, {a} se [a:sumó|sumaron] a {side}'],
  },
  removed: { en: ['{a} left the field'], es: ['{a} [a:abandonó|abandonaron] el campo'] },
  struck: { en: ['fate struck down {a}'], es: ['el destino se llevó a {a}'] },
  terrain: { en: ['the very ground changed'], es: ['hasta el terreno cambió'] },
  broke: {
    en: ['{a} would stand no longer, and ran', '{a} gave way and fled', '{a} took flight'],
    es: [
      '{a} no [a:aguantó|aguantaron] más y [a:escapó|escaparon]',
      '{a} [a:cedió|cedieron] y [a:huyó|huyeron]',
      '{a} [a:echó|echaron] a correr',
    ],
  },
  wiped: {
    en: ['{a} [a:was|were] cut down to the last', '{a} fought until none was left'],
    es: [
      '{a} [a:fue|fueron] [a:aniquilado|aniquilada|aniquilados|aniquiladas]',
      '{a} [a:luchó|lucharon] hasta que no quedó nadie',
    ],
  },
  rallied: {
    en: ['{a} rallied and turned back to the fight', '{a} found fresh heart and stopped running'],
    es: [
      '{a} se [a:rehízo|rehicieron] y [a:volvió|volvieron] a la lucha',
      '{a} [a:recobró|recobraron] el ánimo y [a:dejó|dejaron] de correr',
    ],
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
  turned: {
    en: [
      'here the battle turned: from now on {side} had the upper hand',
      'this was the turning point, and the advantage never again left {side}',
    ],
    es: [
      'aquí cambió la suerte de la batalla: desde entonces {side} [side:llevó|llevaron] la ventaja',
      'ese fue el momento decisivo, y {side} ya no [side:perdió|perdieron] la ventaja',
    ],
  },
  bloodiest: {
    en: ['no round would be bloodier: {k} fell in it', 'it was the worst of the slaughter, with {dead} in all'],
    es: ['no habría asalto más sangriento: cayeron {k}', 'fue lo peor de la matanza, con {dead} en total'],
  },
} satisfies Record<string, Phrase>;

export const PLACES = {
  wall: { en: ['at the wall', 'by the wall'], es: ['junto al muro', 'al pie del muro'] },
  woods: { en: ['among the trees', 'in the woods'], es: ['entre los árboles', 'en el bosque'] },
  hill: { en: ['on the hill', 'on the high ground'], es: ['en la colina', 'en lo alto'] },
  rough: { en: ['on the broken ground'], es: ['en el terreno quebrado'] },
  water: { en: ['by the water'], es: ['junto al agua'] },
  building: { en: ['among the buildings'], es: ['entre las casas'] },
  centre: { en: ['in the centre', 'in the middle of the field'], es: ['en el centro', 'en mitad del campo'] },
  west: { en: ['to the west', 'on the western wing'], es: ['al oeste', 'en el ala oeste'] },
  east: { en: ['to the east', 'on the eastern wing'], es: ['al este', 'en el ala este'] },
} satisfies Record<string, Phrase>;
