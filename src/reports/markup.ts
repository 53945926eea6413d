import { plainText } from '../formats/plain-text.ts';

/** Text for HTML or SVG, in an element or an attribute. */
export function escaped(text: string): string {
  return plainText(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
