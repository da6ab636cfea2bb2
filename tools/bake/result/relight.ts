// Puts a finished drawing into the light of a scene.

import { at, atop, erased, g, layer, paintCanvas, type Style, using, wash } from '../kit/paint';
import type { Spot } from '../kit/paths';
import type { Box } from '../kit/picture';
import { softly } from '../minder/materials';
import { multiplied } from '../stage/shading';

/** All of an ending's picture, about x = 0. */
const SCENE: Box = [-840, -120, 1680, 900];
const DENSITY = 1.5;
const RIM_INK = '#481040';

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

/** Light from straight behind: a bright edge within an inked one, and a glow that creeps round. */
export function backlit(edge: string, creep: string, draw: () => void): void {
  const sheet = paintCanvas(SCENE, DENSITY, draw);
  const lay = (x = 0, y = 0) => at(x, y, 0, 1, () => g.drawImage(sheet, ...SCENE));
  const tinted = (colour: string, cut: () => void) =>
    layer(() => {
      lay();
      atop(() => wash(colour));
      erased(cut);
    });
  lay();
  tinted(creep, () => softly(14, () => lay(0, 8)));
  for (const side of [-1, 1]) tinted(edge, () => lay(side * 2.8, 2.8));
  for (const side of [-1, 1]) tinted(RIM_INK, () => lay(side * 1.1, 1.1));
}

/** Light and mist wash dyes out, and this puts them back. */
export const vivid = (draw: () => void) =>
  using({ filter: 'saturate(1.3) contrast(1.06)' }, () => layer(draw));
