import type { Position } from '../../rules/position.ts';

/** A player's colours and emblem. The emblem tells sides apart for those who cannot by colour. */
export interface Livery {
  readonly colour: string;
  readonly dark: string;
  readonly light: string;
  /** SVG path data, in a box of 24. */
  readonly emblem: string;
}

const TOWER = 'M5 3h3.2v2.6h2.2V3h3.2v2.6h2.2V3H19v6l-2 1.8V21h-3.2v-4a1.8 1.8 0 0 0-3.6 0v4H7V10.8L5 9z';
const CRESCENT = 'M15.5 2.6a10 10 0 1 0 6 13.4 8.2 8.2 0 0 1-6-13.4z';
const STAR = 'M12 1.5l3 7.2 7.8.6-6 5.1 1.9 7.6L12 17.9 5.3 22l1.9-7.6-6-5.1L9 8.7z';
const SALTIRE = 'M6 2.5l6 6 6-6L21.5 6l-6 6 6 6-3.5 3.5-6-6-6 6L2.5 18l6-6-6-6z';
const LOZENGE = 'M12 1l8.5 11L12 23 3.5 12z';
const CHEVRONS = 'M12 2l10 8v5L12 7 2 15v-5zM12 11l10 8v4l-10-7-10 7v-4z';

export const LIVERIES: readonly [Livery, ...Livery[]] = [
  { colour: '#2b62b8', dark: '#132b54', light: '#b9d3ff', emblem: TOWER },
  { colour: '#b9322b', dark: '#511310', light: '#ffc4b8', emblem: CRESCENT },
  { colour: '#a06c00', dark: '#462f00', light: '#ffe29a', emblem: STAR },
  { colour: '#7c43ad', dark: '#331a4b', light: '#e2c6ff', emblem: SALTIRE },
  { colour: '#0b7c80', dark: '#043436', light: '#a9f0ee', emblem: LOZENGE },
  { colour: '#4a4a52', dark: '#18181c', light: '#dcdce2', emblem: CHEVRONS },
];

/** Each player has a colour; the players of a team share the emblem of its first. */
export function liveryOf({ players }: Pick<Position, 'players'>, player: string): Livery {
  const seat = players.findIndex(({ id }) => id === player);
  const first = players.findIndex(({ side }) => side === players[seat]?.side);
  const own = LIVERIES[seat] ?? LIVERIES[0];
  return first === seat ? own : { ...own, emblem: (LIVERIES[first] ?? own).emblem };
}

export function liveryOfSide(position: Pick<Position, 'players'>, side: string): Livery {
  return liveryOf(position, position.players.find((player) => player.side === side)?.id ?? side);
}
