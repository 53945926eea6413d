import type { Creature } from '../../rules/creature.ts';
import { silhouette } from '../ui/silhouettes.ts';

export const SILHOUETTE_BOX = 512;

const SOLDIER =
  'M226 40a62 62 0 1 0 .1 0zM140 180h172l62 70V30l20-28 20 28v470h-40V320l-70-56v236h-64V370h-28v130h-64V340L60 300V190z';
const BRUTE =
  'M256 30a70 70 0 1 0 .1 0zM120 170h272l100 160-70 44-50-70 10 196h-96l-30-110-30 110h-96l10-196-50 70-70-44z';

/** A creature's own silhouette. Until that has arrived, or without one, a plain one that suits its size. */
export function silhouetteOf({ icon, size }: Pick<Creature, 'icon' | 'size'>): string {
  return (icon && silhouette(icon)) || (size === 'small' || size === 'medium' ? SOLDIER : BRUTE);
}
