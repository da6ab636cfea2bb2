import { ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import { glow, haze, layer, linear, using, wash } from '../kit/paint';
import { alpha, fogged, MINT, mix, OLD_BONE, type Tone } from '../kit/palette';

/** The light of a room. */
export interface Mood {
  /** The backlight at its brightest, and its body. */
  readonly light: string;
  readonly glass: string;
  readonly fog: string;
  readonly deep: string;
  /** Old bone in this light. */
  readonly bone: Tone;
}

function mood(light: string, glass: string, fog: string, deep: string, bone: string): Mood {
  const [shade, under] = [mix(deep, bone, 0.16), mix(fog, bone, 0.3)];
  return { light, glass, fog, deep, bone: { ...OLD_BONE, base: bone, shade, rim: light, under } };
}

export const CANDLELIGHT = '#ff9a3c';

export const COLD = mood(MINT, '#1fb59f', '#11616c', '#071221', '#9cc4b4');
export const FEVERED = mood('#ffd0c8', '#ff3d7a', '#7c1a54', '#170822', '#d09cac');
export const SNUFFED = mood('#6a78e0', '#2a2470', '#18143e', '#06051a', '#6a6a9c');
export const BLOODY = mood('#ffc9a8', '#e02a48', '#6e1236', '#14061c', '#caa09c');

/** Old bone, so far back toward the fog and so far down toward the dark. */
export const boneIn = ({ bone, fog, deep }: Mood, far: number, dark = 0) =>
  fogged(fogged(bone, fog, far), deep, dark);

export type Lamp = readonly [x: number, y: number, reach: number, colour: string];

/** Sinks a finished room into shadow, but for the pools about its lamps. */
export function relight(shadow: string, lamps: readonly Lamp[]): void {
  using({ globalCompositeOperation: 'multiply' }, () =>
    layer(() => {
      wash(shadow);
      for (const [x, y, reach, colour] of lamps) glow(x, y, reach, colour, 1.3);
    }),
  );
}

/** Stains what is near a flame, and leaves its outlines dark. */
export function warm(x: number, y: number, reach: number, colour: string, strength: number): void {
  // Orange over teal makes mud, so the edge of the pool is rose.
  const edge = colour === CANDLELIGHT ? '#e8606a' : colour;
  using({ globalCompositeOperation: 'color' }, () => haze(x, y, reach * 1.1, edge, strength));
  using({ globalCompositeOperation: 'overlay' }, () => haze(x, y, reach * 0.8, colour, strength));
}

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
