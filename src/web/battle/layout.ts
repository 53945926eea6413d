import { media } from '../ui/settings.ts';

// The same widths and heights as in the style sheets.

/** A phone held upright: the panels go under the table. */
export const isUpright = media('(max-width: 760px) and (min-height: 481px)');

/** A phone held either way: there is room for one panel at a time. */
export const isCompact = media('(max-width: 760px), (max-height: 480px)');
