import { ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import { linear, wash } from '../kit/paint';
import { alpha, fogged, mix, OLD_BONE, type Tone } from '../kit/palette';

/** The light of a room. */
export interface Mood {
  /** The backlight at its brightest, and its body. */
  readonly light: string;
  readonly glass: string;
  readonly fog: string;
  readonly deep: string;
  /** Old bone in this light. */
  readonly bone: Tone;
  /** Any sun is black. */
  readonly isEclipsed?: boolean;
}

export function mood(light: string, glass: string, fog: string, deep: string, bone: string): Mood {
  const [shade, under] = [mix(deep, bone, 0.16), mix(fog, bone, 0.3)];
  return { light, glass, fog, deep, bone: { ...OLD_BONE, base: bone, shade, rim: light, under } };
}

export const CANDLELIGHT = '#ff9a3c';

/** Old bone, so far back toward the fog and so far down toward the dark. */
export const boneIn = ({ bone, fog, deep }: Mood, far: number, dark = 0) =>
  fogged(fogged(bone, fog, far), deep, dark);

const EDGE = '#05060f';
const EDGE_FADE = 110;

/** A window larger than the picture repeats its edge, which must therefore be one colour. */
export function fadeEdges(): void {
  const [, top, right, height] = ROOM_BOX;
  const bottom = top + height;
  const fade = [alpha(EDGE, 0), EDGE];
  wash(linear(right - EDGE_FADE * 2, 0, right - 8, 0, ...fade));
  wash(linear(0, top + EDGE_FADE, 0, top + 8, ...fade));
  wash(linear(0, bottom - EDGE_FADE * 2, 0, bottom - 8, ...fade));
}
