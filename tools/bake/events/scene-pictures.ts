import { type SceneLayout, WHOLE } from '../../../renderer/modes/run/descent/event/scene-layout';
import type { Picture } from '../kit/picture';

const FINE = { backDensity: 1.5, density: 1.75, quality: 0.82 };
/** For a scene of many pieces, which would otherwise weigh twice as much. */
export const LEAN = { backDensity: 1.25, density: 1.5, quality: 0.74 };

/** A picture for each piece of a scene, named `<scene>-<piece>`. */
export function scenePictures<Name extends string>(
  scene: string,
  { pieces }: SceneLayout<Name>,
  drawings: Record<Name, () => void>,
  { backDensity, density, quality } = FINE,
): Record<string, Picture> {
  const pictures = (Object.keys(drawings) as Name[]).map((name): [string, Picture] => [
    `${scene}-${name}`,
    {
      box: pieces[name].box,
      density: pieces[name] === WHOLE ? backDensity : density,
      quality,
      draw: drawings[name],
    },
  ]);
  return Object.fromEntries(pictures);
}

/** Each is drawn in a 100 square about its middle, and named `emblem-<prefix><name>`. */
export function emblemPictures(prefix: string, drawings: Record<string, () => void>) {
  const pictures = Object.entries(drawings).map(([name, draw]): [string, Picture] => [
    `emblem-${prefix}${name}`,
    { box: [-50, -50, 100, 100], density: 1.5, draw },
  ]);
  return Object.fromEntries(pictures);
}
