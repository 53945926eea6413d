import type { Text } from '../language/language.ts';

export const IMPORT_COMMAND = {
  about: {
    en: 'read stat blocks, spreadsheets and creature files',
    es: 'lee bloques de estadísticas, hojas de cálculo y archivos de criaturas',
  },
  files: {
    en: 'text, Markdown, CSV, XLSX, JSON, YAML or XML; - is standard input',
    es: 'texto, Markdown, CSV, XLSX, JSON, YAML o XML; - es la entrada estándar',
  },
  out: {
    en: 'write the creatures, or the army, to a .json, .csv or .xlsx file',
    es: 'escribe las criaturas, o el ejército, en un archivo .json, .csv o .xlsx',
  },
  as: { en: 'what to write, whatever the file is called', es: 'qué escribir, se llame como se llame el archivo' },
  template: {
    en: 'write a sheet to start from, instead of reading',
    es: 'escribe una hoja de partida, en lugar de leer',
  },
  partial: {
    en: 'accept the rest, if some blocks or rows are refused',
    es: 'acepta el resto si se rechazan algunos bloques o filas',
  },
  nothingWritten: {
    en: 'Nothing was written. Mend what was refused, or add --partial to write the rest.',
    es: 'No se ha escrito nada. Corrige lo rechazado, o añade --partial para escribir el resto.',
  },
  tooLargeToOpen: {
    en: 'Nothing was written: the file would pass {limit} MB, and Hueste could not open it again. Import fewer creatures at a time, or write CSV.',
    es: 'No se ha escrito nada: el archivo pasaría de {limit} MB y Hueste no podría volver a abrirlo. Importa menos criaturas de una vez, o escribe un CSV.',
  },
  fileOrTemplate: {
    en: 'Give either a file to read or --template. See “hueste help import”.',
    es: 'Indica un archivo que leer o bien --template. Consulta «hueste help import».',
  },
  templateIsSheet: { en: 'A template is a .csv or .xlsx file.', es: 'Una plantilla es un archivo .csv o .xlsx.' },
  figures: {
    en: '{size}, level {level}, AC {ac}, {hp} hp, speed {speed, number}″, {points, plural, one {# point} other {# points}}',
    es: '{size}, nivel {level}, CA {ac}, {hp} pg, velocidad {speed, number}″, {points, plural, one {# punto} other {# puntos}}',
  },
} satisfies Record<string, Text>;
