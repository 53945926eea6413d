/** Text for HTML or SVG, in an element or an attribute. Control characters, which XML forbids, become spaces. */
export function escaped(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
