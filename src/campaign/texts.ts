import type { Text } from '../language/language.ts';

export const REFUSED = {
  noCampaign: {
    en: 'This battle was not mustered for a campaign. It can only be the first battle of a new one.',
    es: 'Esta batalla no se preparó para una campaña. Solo puede ser la primera batalla de una nueva.',
  },
  otherCampaign: { en: 'This battle belongs to another campaign.', es: 'Esta batalla pertenece a otra campaña.' },
  twice: {
    en: 'This battle is already in the campaign, as battle {nth}. Undo it to enter another ending.',
    es: 'Esta batalla ya está en la campaña: es la número {nth}. Deshazla para anotar otro desenlace.',
  },
  unfinished: {
    en: 'This battle is not over. Fight it to its end first.',
    es: 'Esta batalla no ha terminado. Líbrala antes hasta el final.',
  },
  undone: {
    en: 'Some who fought in this battle are not in the campaign: the battle or enlistment that brought them was undone.',
    es: 'Algunos de los que lucharon en esta batalla no están en la campaña: se deshizo la batalla o el alistamiento que los trajo.',
  },
  changed: {
    en: 'The roster has changed since this battle was mustered. {name}: {started} fought in it, but the campaign has {ready} ready.',
    es: 'Las fuerzas han cambiado desde que se preparó esta batalla. {name}: combatientes en ella, {started}; disponibles en la campaña, {ready}.',
  },
  noMember: { en: 'The campaign has no unit or hero “{id}”.', es: 'La campaña no tiene la unidad o el héroe «{id}».' },
  noSide: { en: 'The campaign has no side “{id}”.', es: 'La campaña no tiene el bando «{id}».' },
  badName: { en: 'A name has from 1 to {limit} characters.', es: 'Un nombre tiene entre 1 y {limit} caracteres.' },
  notWhole: {
    en: '{found} is not a whole number from {least} to {most}.',
    es: '{found} no es un número entero entre {least} y {most}.',
  },
  notDown: {
    en: '{name} is not down, so there is no fate to settle.',
    es: '{name} no ha caído, así que no hay suerte que decidir.',
  },
  noFate: {
    en: '“{found}” is no fate. Give lives, captive, dead, roll, or the face of a d20.',
    es: '«{found}» no es una suerte. Indica lives, captive, dead, roll o el resultado de un d20.',
  },
  noQuality: {
    en: '“{found}” is no quality. Give green, ordinary, veteran or elite.',
    es: '«{found}» no es una calidad. Indica green, ordinary, veteran o elite.',
  },
  onePlace: { en: 'A hero can be in only one state.', es: 'Un héroe solo puede estar en un estado.' },
  cannotLead: {
    en: 'Only a commander can lead, and only troops of the same side and at least the same size.',
    es: 'Solo un comandante puede dirigir, y solo a tropas de su bando que no sean más pequeñas.',
  },
  cannotMerge: {
    en: 'A unit can merge only into another of its side and its kind that has room for it on one tray.',
    es: 'Una unidad solo puede fundirse con otra de su bando y su tipo que tenga sitio para ella en la bandeja.',
  },
  nothingToUndo: { en: 'There is nothing to undo.', es: 'No hay nada que deshacer.' },
  full: {
    en: 'A campaign holds at most {limit, number} {what, select, sides {sides} members {units and heroes} history {battles, rests and rulings} other {changes to its units}}. Enlist the survivors in a new one.',
    es: 'Una campaña admite como mucho {limit, number} {what, select, sides {bandos} members {unidades y héroes} history {batallas, descansos y decisiones} other {cambios en sus unidades}}. Alista a los supervivientes en una nueva.',
  },
} satisfies Record<string, Text>;

export const DAMAGED = {
  repeated: { en: 'The id “{id}” is used twice.', es: 'El identificador «{id}» se usa dos veces.' },
  unknown: {
    en: 'Nothing in the campaign has the id “{id}”.',
    es: 'Nada en la campaña tiene el identificador «{id}».',
  },
  neverCame: {
    en: 'The history never brings in “{id}”.',
    es: 'El historial no incorpora en ningún momento a «{id}».',
  },
  unaccounted: {
    en: 'The figures of “{id}” do not add up to those that enlisted and were transferred.',
    es: 'Las miniaturas de «{id}» no suman las alistadas más las trasladadas.',
  },
} satisfies Record<string, Text>;
