import {
  SPRITE_BOXES,
  type SpriteName,
} from '../../../renderer/modes/run/descent/parts/sprite-boxes';
import type { Picture } from '../kit/picture';

type Drawing = readonly [draw: () => void, density: number, quality?: number];

/** Gives each of a group's drawings the box that the page will place it by. */
export function spritePictures(
  group: 'map' | 'camp' | 'result',
  drawings: Record<string, Drawing>,
): Record<string, Picture> {
  return Object.fromEntries(
    Object.entries(drawings).map(([name, [draw, density, quality]]) => [
      name,
      { box: SPRITE_BOXES[`${group}/${name}` as SpriteName], density, quality, draw },
    ]),
  );
}
