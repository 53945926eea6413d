import type { Text } from './language.ts';

/** Why a file cannot be read. */
export const PROBLEMS = {
  line: { en: 'line {line}', es: 'línea {line}' },
  didYouMean: { en: 'Did you mean “{meant}”?', es: '¿Querías decir «{meant}»?' },
  empty: { en: 'The file is empty.', es: 'El archivo está vacío.' },
  tooLarge: {
    en: 'The file is larger than the limit of {limit} MB.',
    es: 'El archivo supera el límite de {limit} MB.',
  },
  tooDeep: { en: 'It is nested more than {limit} levels deep.', es: 'Tiene más de {limit} niveles de anidamiento.' },
  syntax: {
    en: 'This is not valid JSON or YAML ({detail}). Look for a missing comma, quotation mark or bracket, or uneven indentation.',
    es: 'Esto no es JSON ni YAML válido ({detail}). Busca una coma, unas comillas o un corchete que falten, o una sangría desigual.',
  },
  aliases: {
    en: 'This YAML repeats too much. It may have {most, number} aliases, and come to {limit} MB with all of them written out.',
    es: 'Este YAML repite demasiado. Puede tener {most, number} alias, y ocupar {limit} MB con todos ellos desarrollados.',
  },
  recordTooLarge: {
    en: 'This battle’s record would be larger than {limit} MB, which Hueste could not open again, so it has not been written.',
    es: 'El registro de esta batalla superaría los {limit} MB y Hueste no podría volver a abrirlo, así que no se ha escrito.',
  },
  tabs: {
    en: 'This YAML is indented with tabs, and they do not line up here. Indent it with spaces.',
    es: 'Este YAML está sangrado con tabuladores, y aquí no cuadran. Sángralo con espacios.',
  },
  repeatedKey: { en: 'This field is given twice.', es: 'Este campo aparece dos veces.' },
  severalDocuments: {
    en: 'The file holds more than one document; give one at a time.',
    es: 'El archivo contiene más de un documento; indica uno cada vez.',
  },
  wrongFormat: {
    en: 'This is not a {expected} file: its “format” is {found, select, none {missing} other {“{found}”}}.',
    es: 'Este no es un archivo {expected}: su «format» {found, select, none {falta} other {es «{found}»}}.',
  },
  newerFormat: {
    en: 'This file ({found}) comes from a newer Hueste; this one reads {expected}. Update Hueste to open it. The file has not been changed.',
    es: 'Este archivo ({found}) procede de un Hueste más reciente; este lee {expected}. Actualiza Hueste para abrirlo. El archivo no se ha modificado.',
  },
  newerRules: {
    en: 'This battle comes from a newer Hueste, with rules that this one does not know. Update Hueste to open it. It has not been changed.',
    es: 'Esta batalla procede de un Hueste más reciente, con reglas que este no conoce. Actualiza Hueste para abrirla. No se ha modificado.',
  },
  release: {
    en: '{found} names no rules. Write “1.0” for those of the first release, or leave it out for today’s.',
    es: '{found} no es el nombre de unas reglas. Escribe «1.0» para las de la primera versión, u omítelo para usar las actuales.',
  },
  missing: { en: 'This is required, and is missing.', es: 'Es obligatorio y falta.' },
  wrongType: {
    en: 'This must be {expected, select, number {a number} int {a whole number} string {text} boolean {true or false} array {a list} tuple {a list} other {a set of fields}}, not {found}.',
    es: 'Debe ser {expected, select, number {un número} int {un número entero} string {un texto} boolean {true o false} array {una lista} tuple {una lista} other {un conjunto de campos}}, no {found}.',
  },
  tooSmall: {
    en: '{origin, select, array {This list needs at least {limit}} string {This text cannot be empty} other {This must be at least {limit}, not {found}}}.',
    es: '{origin, select, array {Esta lista necesita al menos {limit}} string {Este texto no puede estar vacío} other {Debe ser como mínimo {limit}, no {found}}}.',
  },
  tooBig: {
    en: '{origin, select, array {This list may hold at most {limit}} string {This text may have at most {limit} characters} other {This must be at most {limit}, not {found}}}.',
    es: '{origin, select, array {Esta lista admite como máximo {limit}} string {Este texto admite como máximo {limit} caracteres} other {Debe ser como máximo {limit}, no {found}}}.',
  },
  notOneOf: { en: '{found} is not one of: {options}.', es: '{found} no es ninguno de estos: {options}.' },
  unknownField: { en: 'There is no field “{name}” here.', es: 'Aquí no existe el campo «{name}».' },
  unknownRule: { en: 'There is no rule number named “{name}”.', es: 'Ningún valor de las reglas se llama «{name}».' },
  unknownSpell: {
    en: 'The spell book has no “{name}”. Leave it out, or write it under “powers”.',
    es: 'El libro de conjuros no tiene «{name}». Quítalo, o descríbelo en «powers».',
  },
  tooManyPowers: {
    en: 'It has {actual} powers and spells, and the limit is {limit}.',
    es: 'Tiene {actual} poderes y conjuros, y el límite es {limit}.',
  },
  unknownCreature: { en: 'There is no creature “{name}”.', es: 'No existe la criatura «{name}».' },
  invalid: { en: '{found} is not valid here.', es: '{found} no es válido aquí.' },
  dice: {
    en: '{found} is not dice such as 2d6+3, or a number. The limit is 100 dice of up to 100 sides.',
    es: '{found} no es una tirada como 2d6+3 ni un número. El límite es de 100 dados de hasta 100 caras.',
  },
  id: {
    en: '{found} cannot be an id. Use up to 64 ordinary characters.',
    es: '{found} no sirve como identificador. Usa hasta 64 caracteres corrientes.',
  },
  mat: {
    en: 'The mat must be a PNG, JPEG or WebP picture, as a data: URL.',
    es: 'El tapete debe ser una imagen PNG, JPEG o WebP, como URL data:.',
  },
  zone: {
    en: 'A zone is [west, south, east, north], with east beyond west and north beyond south.',
    es: 'Una zona es [oeste, sur, este, norte], con el este mayor que el oeste y el norte mayor que el sur.',
  },
  step: {
    en: 'A step has exactly one of: advance, wheel, sidestep, back, aboutFace, to.',
    es: 'Un paso lleva exactamente uno de estos: advance, wheel, sidestep, back, aboutFace, to.',
  },
  repeatedId: { en: 'The id “{name}” is used more than once.', es: 'El identificador «{name}» se usa más de una vez.' },
  tooManyUnits: {
    en: 'There are {actual} units; the limit is {limit}.',
    es: 'Hay {actual} unidades; el límite es {limit}.',
  },
  tooManyCreatures: {
    en: 'There are {actual} creatures; the limit is {limit}.',
    es: 'Hay {actual} criaturas; el límite es {limit}.',
  },
  damagedRecord: {
    en: 'The record is damaged: this entry does not follow from those before it.',
    es: 'El registro está dañado: esta entrada no se sigue de las anteriores.',
  },
  botFailed: { en: 'The bot “{name}” failed: {why}', es: 'El bot «{name}» ha fallado: {why}' },
  botGaveNothing: {
    en: 'The bot “{name}” gave no order. Its choose() must return one, and cannot be async.',
    es: 'El bot «{name}» no ha dado ninguna orden. Su choose() debe devolver una, y no puede ser async.',
  },
  botBadOrder: {
    en: 'The bot “{name}” gave an illegal order, {order}. {why}',
    es: 'El bot «{name}» ha dado una orden ilegal, {order}. {why}',
  },
  notLoaded: {
    en: 'This is not a loaded scenario. Pass it through “await loadScenario(…)” first.',
    es: 'Esto no es un escenario cargado. Pásalo antes por «await loadScenario(…)».',
  },
  unknownBot: {
    en: 'There is no bot “{name}”. The bots are: {known}.',
    es: 'No existe el bot «{name}». Los bots son: {known}.',
  },
  notBuiltIn: { en: 'Nothing built in is named “{name}”.', es: 'No hay nada incluido que se llame «{name}».' },
  notAnAction: { en: 'Only a unit’s action has odds.', es: 'Solo la acción de una unidad tiene probabilidades.' },
  andMore: { en: 'There are {count} more problems.', es: 'Hay {count} problemas más.' },
} satisfies Record<string, Text>;
