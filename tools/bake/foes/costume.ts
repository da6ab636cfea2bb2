import { BONE, EMBER, INK, mix, type Tone, tone } from '../kit/palette';

/** What a foe is made of, in the light of its own crypt. */
export interface Dyes {
  readonly cloth: Tone;
  readonly lining: Tone;
  readonly bone: Tone;
  readonly steel: Tone;
}

export type Drawing = (dyes: Dyes) => void;

/** In the head's space, whose origin is the bridge of the nose. */
export interface Headgear {
  readonly behind: Drawing;
  readonly over: Drawing;
}

/** How a costume is cut. Each piece is the one on the right, and each sleeve lies along x. */
export interface Cut {
  /** From the middle of the arena's top edge. */
  readonly mantle: Drawing;
  readonly upperSleeve: Drawing;
  foreSleeve(dyes: Dyes, length: number): void;
}

/** What a foe feeds its rig with. */
export interface Implement {
  readonly hold: 'cupped' | 'gripping';
  /** About the grip. What is gripped hangs straight down from it. */
  readonly draw: Drawing;
  stream(): void;
}

/** In the head's space. The jaw slides up and down behind the face, and a glint lies on each eye. */
export interface Head {
  face(dyes: Dyes, isFierce: boolean): void;
  readonly jaw: Drawing;
  glint(): void;
}

export interface Hands {
  /** It hooks over the lintel from its wrist. */
  readonly claw: Drawing;
  cupped(dyes: Dyes, vessel: () => void): void;
  gripping(dyes: Dyes, pole: () => void): void;
}

/** All that a looming foe is drawn from. */
export interface Figure {
  readonly colours: readonly [cloth: string, lining: string, bone?: string];
  readonly head: Head;
  readonly headgear: Headgear;
  readonly cut: Cut;
  readonly hands: Hands;
  readonly implement: Implement;
}

export const HOLLOW = '#140a22';
export const SHADOW = '#4a4468';

export function dyesOf({ colours }: Figure, backlight: string): Dyes {
  const [cloth, lining, bone = BONE.base] = colours;
  const fabric = (base: string) =>
    tone(base, mix(base, mix(INK, '#281058', 0.7), 0.58), backlight, mix(base, EMBER, 0.5));
  return {
    cloth: fabric(cloth),
    lining: fabric(lining),
    bone: { ...BONE, base: bone, shade: '#7a6c8c', rim: backlight },
    steel: tone('#7c88b8', '#2e3260', '#f0faff', '#ffa868'),
  };
}
