import { boxCentre, facingToward } from '../../geometry/point.ts';
import type { Position } from '../../rules/position.ts';
import type { FortificationKind, Work } from '../../rules/siege/fortification.ts';
import { findWork } from '../../rules/siege/ground.ts';
import { type Language, nameOf, type Text } from '../language.ts';
import { capitalised } from '../names.ts';

export const WORK_NAMES: Record<FortificationKind, Text> = {
  palisade: { en: 'palisade', es: 'empalizada' },
  rampart: { en: 'rampart', es: 'muralla' },
  tower: { en: 'tower', es: 'torre' },
  gate: { en: 'gate', es: 'puerta' },
  ditch: { en: 'ditch', es: 'foso' },
  bridge: { en: 'bridge', es: 'puente' },
};

/** Clockwise from north. */
const POINTS: readonly Text[] = [
  { en: 'north', es: 'norte' },
  { en: 'east', es: 'este' },
  { en: 'south', es: 'sur' },
  { en: 'west', es: 'oeste' },
];

/** What the scenario calls it; or its kind, with the way that it looks if others of its kind look other ways. */
export function plainWorkName(language: Language, { terrain, table }: Position, work: Work): string {
  const pointOf = ({ kind, space }: Work): Text | undefined =>
    POINTS[Math.round((kind === 'bridge' ? facingToward(boxCentre(table), space.centre) : space.facing) / 90) % 4];
  const noun = WORK_NAMES[work.kind][language];
  const point = pointOf(work)?.[language];
  const isAlone =
    work.kind === 'tower' || terrain.works.every((each) => each.kind !== work.kind || pointOf(each) === pointOf(work));
  return nameOf(language, work.drawn) ?? (isAlone ? noun : language === 'es' ? `${noun} ${point}` : `${point} ${noun}`);
}

/** Works that would share a name are numbered, in scenario order. */
export function workName(language: Language, position: Position, id: string): string {
  const work = findWork(position, id);
  if (!work) return id;
  const name = plainWorkName(language, position, work);
  const namesakes = position.terrain.works.filter(
    (each) => each.kind === work.kind && plainWorkName(language, position, each) === name,
  );
  return capitalised(namesakes.length > 1 ? `${name} ${namesakes.indexOf(work) + 1}` : name);
}
