// Puts a finished drawing into the light of a scene.
import { erased, g, layer, paintCanvas, type Style, using, wash } from '../kit/paint';
import type { Spot } from '../kit/paths';
import type { Box } from '../kit/picture';
import { multiplied } from '../stage/shading';

/** All of an ending's picture, about x = 0. */
const SCENE: Box = [-840, -120, 1680, 900];
const DENSITY = 1.5;

export interface Lighting {
  /** Every colour is multiplied by this. */
  falloff(): Style;
  /** The edges that face `source` catch `colour`, to a depth of `share` of their distance from it. */
  readonly rim?: { source: Spot; share: number; colour(): Style };
}

export function relit({ falloff, rim }: Lighting, draw: () => void): void {
  const sheet = paintCanvas(SCENE, DENSITY, draw);
  const lay = () => g.drawImage(sheet, ...SCENE);
  const trim = () => using({ globalCompositeOperation: 'destination-in' }, lay);
  layer(() => {
    lay();
    multiplied(() => wash(falloff()));
    trim();
  });
  if (!rim) return;
  const { source, share, colour } = rim;
  layer(() => {
    wash(colour());
    trim();
    erased(() => {
      g.translate(-source[0] * share, -source[1] * share);
      g.scale(1 + share, 1 + share);
      lay();
    });
  });
}
