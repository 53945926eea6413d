/** Filled marks in a box of 24, for the canvas and the panels alike. */
export const GLYPHS = {
  charge: 'M12 1l9 9v5l-9-8-9 8v-5zM12 10l9 8v5l-9-7-9 7v-5z',
  attack: 'M22 2l-1 5-10 10 2 2-2 2-3-3-4 4-2-2 4-4-3-3 2-2 2 2L17 3z',
  shoot: 'M22 2l-2 9-2.6-2.6L9 16.8V20l-3 3-1-4-4-1 3-3h3.2l8.4-8.4L13 4z',
  power: 'M14 1L4 14h6l-1 9L20 9h-7z',
  heal: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
  down: 'M1 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0zM9 10h8l6 3v3.5H9zM1 18h22v2H1z',
  crown: 'M2 6l5.5 5L12 3l4.5 8L22 6l-2 14H4z',
  done: 'M2 13l3-3 4.5 4.5L19 4l3 3L9.5 20.5z',
  disordered: 'M9.5 2h5l-1 13h-3zM9.5 17.5h5V22h-5z',
  routed: 'M4 2h2.5v20H4zM7.5 3c5-2 8 3 14 1v10c-6 2-9-3-14-1z',
  objective: 'M12 1l11 11-11 11L1 12zM12 5.5L5.5 12l6.5 6.5 6.5-6.5zM12 8.5l3.5 3.5-3.5 3.5L8.5 12z',
  barred: 'M5 2l7 7 7-7 3 3-7 7 7 7-3 3-7-7-7 7-3-3 7-7-7-7z',
  wheelRight: 'M3 22C3 12 7 7 14 7V2l9 7.5-9 7.5v-5c-4 0-6 3-6 10z',
  wheelLeft: 'M21 22c0-10-4-15-11-15V2L1 9.5 10 17v-5c4 0 6 3 6 10z',
  slide: 'M0 12l7-7v5h10V5l7 7-7 7v-5H7v5z',
} as const;
