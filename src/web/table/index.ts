export { Emblem } from './emblem.tsx';
export { type FigureLook, paintFigure, paintUnit } from './figures.ts';
export type { Drag } from './gestures.ts';
export { LIVERIES, type Livery, liveryOf, liveryOfSide } from './livery.ts';
export type { Ink, Painter, Pen } from './pen.ts';
export type { Touch } from './pointers.ts';
export { TableView, type TableViewProps } from './table-view.tsx';
export { FigurePicture, UnitPicture } from './unit-picture.tsx';
