/** Text without what would steer a terminal or break XML: control characters, lone surrogates, U+FFFE and U+FFFF. */
export function plainText(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu, ' ');
}
