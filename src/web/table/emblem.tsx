import type { JSX } from 'preact';
import type { Livery } from './livery.ts';

/** A small shield, as tall as the text around it. It is decoration: name the side beside it. */
export function Emblem({ livery }: { readonly livery: Livery }): JSX.Element {
  return (
    <svg class="emblem" viewBox="0 0 32 36" width="1.1em" height="1.25em" aria-hidden="true">
      <path d="M1 1h30v18c0 8-8 13-15 16C9 32 1 27 1 19z" fill={livery.colour} stroke={livery.light} />
      <path d={livery.emblem} transform="translate(6.4 6) scale(.8)" fill="#fff" />
    </svg>
  );
}
