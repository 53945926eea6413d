import { lengthText, lengthUnit, numberText } from '../ui/settings.ts';

/** 5", 0,01" or 72×48". */
const INCHES = /(?:(\d+(?:[.,]\d+)?)×)?(\d+(?:[.,]\d+)?)(?:"|&quot;)/g;

const inchesIn = (digits: string): number => Number(digits.replace(',', '.'));

/** A passage of the rulebook, with its lengths in the reader's own unit. */
export function inChosenUnit(text: string): string {
  if (lengthUnit.value === 'in') return text;
  return text.replace(INCHES, (_, width: string | undefined, length: string) => {
    const measured = lengthText(inchesIn(length), inchesIn(length) < 0.1 ? 3 : 1);
    return width ? `${numberText(inchesIn(width) * 2.54, 1)}×${measured}` : measured;
  });
}

/** The same for the labels of a diagram. */
export function diagramInChosenUnit(svg: string): string {
  return svg.replace(/>[^<]+</g, inChosenUnit);
}
