import { LIMITS } from '../../formats/schemas.ts';

/** Enough for 33 pixels to the inch on a standard table. */
const MOST_MAT_PIXELS = 2400;
/** Every battle's record carries the map, so it is kept far below what a file may hold. */
const MOST_MAT_CHARACTERS = LIMITS.matCharacters / 4;

interface Mat {
  readonly url: string;
  /** Its width over its height. */
  readonly proportions: number;
}

/** A picture, made small enough to keep in a scenario; undefined if the browser cannot read it. */
export async function matFrom(bytes: Uint8Array<ArrayBuffer>): Promise<Mat | undefined> {
  const picture = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!picture || !context) return undefined;
  const { width, height } = picture;
  for (let scale = Math.min(1, MOST_MAT_PIXELS / Math.max(width, height)); ; scale *= 0.8) {
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    // JPEG would turn transparency black.
    context.fillStyle = '#e9e1cf';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const url = canvas.toDataURL('image/jpeg', 0.82);
    if (url.length > MOST_MAT_CHARACTERS) continue;
    picture.close();
    return { url, proportions: width / height };
  }
}
