function wrapped(width: number): (text: string) => string {
  const line = new RegExp(`(.{1,${width}})(?: +|$)`, 'gm');
  return (text) => text.replaceAll('\t', ' ').replace(line, '$1\n').replace(/\n+/g, '\n');
}

/** What copying does to a block. None of these may change its figures. */
export const RESHAPINGS: Record<string, (text: string) => string> = {
  'one line': (text) => text.replace(/\s+/g, ' '),
  'wrapped at 31': wrapped(31),
  'wrapped at 44': wrapped(44),
  'wrapped at 58': wrapped(58),
  'double spaced, from Windows': (text) => text.replaceAll('\n', ' \r\n\r\n'),
  'no-break spaces and true minus signs': (text) => text.replaceAll(' ', '\u00a0').replace(/-(?=\d)/g, '−'),
  'quoted in Markdown': (text) => text.replace(/^([^:\n]{1,20}:)/gm, '**$1**').replace(/^/gm, '> '),
  'as HTML': (text) => text.replace(/^.+$/gm, '<p class="line">$&</p>').replaceAll('+', '&#43;'),
};
