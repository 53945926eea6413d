import type { JSX } from 'preact';
import type { TerrainKind } from '../../rules/scenario.ts';
import type { FortificationKind } from '../../rules/siege/fortification.ts';

/** What can be drawn on the table. */
export type Tool = TerrainKind | FortificationKind;

const SWATCHES: Record<Tool, string> = {
  hill: '#a9a457',
  woods: '#2f5a2b',
  rough: '#94805a',
  wall: '#8d8d88',
  water: '#4a86ad',
  building: '#a2523a',
  palisade: '#7a5530',
  rampart: '#b3aea0',
  tower: '#77736a',
  gate: '#4a2f18',
  ditch: '#4f4126',
  bridge: '#b58a52',
};

export function Swatch({ kind }: { kind: Tool }): JSX.Element {
  return <i class="editor-swatch" style={{ background: SWATCHES[kind] }} />;
}
