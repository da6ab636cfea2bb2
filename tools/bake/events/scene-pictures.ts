import { type SceneLayout, WHOLE } from '../../../renderer/modes/run/descent/event/scene-layout';
import { haze, radial, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import type { Spot } from '../kit/paths';
import type { Picture } from '../kit/picture';
import { relit } from './modelling';

interface Finish {
  readonly density: number;
  readonly backDensity: number;
  readonly quality: number;
  /** What falls on every piece but the back, so that they all stand in one light. */
  light?(): void;
}

const PLAIN: Finish = { density: 1.75, backDensity: 1.5, quality: 0.82 };
const SHADOW_FALLOFF = [0, 0.03, 0.27, 0.62];

/** Light pools about a spot, and the rest sinks into `shadow`. It is lean, for scenes of many pieces. */
export function pooled([x, y]: Spot, colour: string, shadow: string, reach = 500): Finish {
  const light = () => {
    wash(radial(x, y, reach, ...SHADOW_FALLOFF.map((amount) => alpha(shadow, amount))));
    haze(x, y, reach / 2, colour, 0.16);
  };
  return { density: 1.5, backDensity: 1.1, quality: 0.7, light };
}

/** A picture for each piece of a scene, named `<scene>-<piece>`. */
export function scenePictures<Name extends string>(
  scene: string,
  { pieces }: SceneLayout<Name>,
  drawings: Record<Name, () => void>,
  { density, backDensity, quality, light } = PLAIN,
): Record<string, Picture> {
  const pictures = (Object.keys(drawings) as Name[]).map((name): [string, Picture] => {
    const isBack = pieces[name] === WHOLE;
    const draw = light && !isBack ? () => relit(drawings[name], light) : drawings[name];
    const { box } = pieces[name];
    return [`${scene}-${name}`, { box, density: isBack ? backDensity : density, quality, draw }];
  });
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
