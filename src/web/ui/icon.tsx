import type { JSX } from 'preact';

/** Plain marks for controls, as strokes in a 24 by 24 box. */
const GLYPHS = {
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  check: 'M5 13l4.5 4.5L19 7',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  trash: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  search: 'M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20',
  info: 'M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 11v5.5M12 7.5v.01',
  warning: 'M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.01',
  sliders: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
} as const;

/** A glyph's name, or the path that `import icon from 'game-icons:NAME'` gives. */
export type IconSource = keyof typeof GLYPHS | (string & {});

/** Decoration, sized by the font: the words beside it carry the meaning. */
export function Icon({ icon, size }: { icon: IconSource | undefined; size?: number }): JSX.Element {
  const glyph = icon !== undefined && icon in GLYPHS ? GLYPHS[icon as keyof typeof GLYPHS] : undefined;
  return (
    <svg
      class={glyph ? 'icon glyph' : 'icon'}
      viewBox={glyph ? '0 0 24 24' : '0 0 512 512'}
      style={size ? { fontSize: `${size / 1.25}px` } : undefined}
      aria-hidden="true"
    >
      <path d={glyph ?? icon} />
    </svg>
  );
}
