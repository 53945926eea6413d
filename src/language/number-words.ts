import type { Language } from './language.ts';

// A chronicle is read aloud, so its numbers are words.

const words = (list: string): string[] => list.split(' ');

const EN_UNITS = words(
  'no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
);
const EN_TENS = words('twenty thirty forty fifty sixty seventy eighty ninety');
const ES_UNITS = words(
  'cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve',
);
const ES_TENS = words('treinta cuarenta cincuenta sesenta setenta ochenta noventa');
const ES_HUNDREDS = words(
  'ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos',
);

function english(count: number): string {
  const [order, name] = count >= 1000 ? [1000, 'thousand'] : [100, 'hundred'];
  if (count < 20) return EN_UNITS[count] ?? '';
  if (count < 100) return `${EN_TENS[Math.floor(count / 10) - 2]}${count % 10 ? `-${EN_UNITS[count % 10]}` : ''}`;
  const rest = count % order;
  return `${english(Math.floor(count / order))} ${name}${rest ? `${rest < 100 ? ' and' : ''} ${english(rest)}` : ''}`;
}

function spanish(count: number): string {
  const then = (order: number, link = ' '): string => (count % order ? `${link}${spanish(count % order)}` : '');
  if (count < 30) return ES_UNITS[count] ?? '';
  if (count < 100) return `${ES_TENS[Math.floor(count / 10) - 3]}${then(10, ' y ')}`;
  if (count < 1000) return count === 100 ? 'cien' : `${ES_HUNDREDS[Math.floor(count / 100) - 1]}${then(100)}`;
  return `${count < 2000 ? '' : `${clipped(spanish(Math.floor(count / 1000)))} `}mil${then(1000)}`;
}

function clipped(number: string): string {
  return number.replace(/veintiuno$/, 'veintiún').replace(/uno$/, 'un');
}

/** In Spanish it agrees with what it counts, and "uno" is clipped before a noun. */
export function numberWord(language: Language, count: number, feminine = false, beforeNoun = false): string {
  if (language === 'en') return english(count);
  const plain = spanish(count);
  if (feminine) return plain.replace(/uno$/, 'una').replaceAll('ientos', 'ientas');
  return beforeNoun ? clipped(plain) : plain;
}
