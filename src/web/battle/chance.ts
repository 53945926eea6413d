import { percentText } from '../ui/settings.ts';

/** A chance that is neither nil nor certain never reads as either. */
export function chanceText(chance: number): string {
  if (chance > 1e-12 && chance < 0.005) return `<${percentText(0.01)}`;
  return chance > 0.995 && chance < 1 - 1e-12 ? `>${percentText(0.99)}` : percentText(chance);
}
