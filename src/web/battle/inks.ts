// Colours on the mat, which is the same in both themes. Each is dark enough to bear ivory text.

export const GOOD = '#1f7a35';
export const WARNING = '#a85400';
export const BAD = '#b3160f';
export const MISSILE = '#1c5f8f';
export const MAGIC = '#7a36b0';
/** For lines, which must show against the grass. */
export const ALARM = '#ff5a47';
