import { paintCanvas } from './paint';
import type { Picture } from './picture';

/** The picture as a WebP file, in base 64. */
export function encode({ box, density = 2, quality = 0.86, draw }: Picture): string {
  return paintCanvas(box, density, draw).toDataURL('image/webp', quality).split(',')[1];
}
