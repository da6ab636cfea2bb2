// What costumes and hats are sewn with.
import { at, fill, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BRASS, EMBER, INK, type Tone } from '../kit/palette';
import { type Curve, tube } from '../kit/paths';
import { edgeLight } from '../stage/shading';

export const HEAVY = { rim: 2.8, ink: 4.6, light: [-0.3, 0.9] };

/** A crease, which is lit along its upper edge. */
export function fold(curve: Curve, width: number, cloth: Tone): void {
  const d = tube(curve, (t) => Math.sin(t * Math.PI) * width);
  at(-2, -3, 0, 1, () => fill(d, alpha(cloth.rim, 0.2)));
  fill(d, cloth.shade);
}

/** Backlight along a limb's top, dark through its middle, and firelight from beneath. */
export function roundOff({ rim }: Tone, top: number, bottom: number): void {
  const shades = [alpha(rim, 0.26), alpha(INK, 0), alpha(INK, 0.6), alpha(EMBER, 0.42)];
  wash(linear(0, top, 0, bottom, ...shades));
}

export function spike(curve: Curve, root: number, material: Tone): void {
  const d = tube(curve, (t) => root * (1 - t ** 1.4));
  solid(d, material, root * 0.7, { rim: 1.8, ink: 4, light: [-0.6, 0.5] });
}

export function braid(d: string, width = 4): void {
  stroke(d, INK, width + 3.5);
  stroke(d, BRASS.base, width);
  stroke(d, BRASS.rim, width * 0.3, [7, 6]);
}

/** A piece of stuff, rounded by the backlight above it and the fire beneath. */
export function garment(d: string, cloth: Tone, pattern?: () => void): void {
  const detail = () => {
    pattern?.();
    edgeLight(d, alpha(cloth.shade, 0.85), -3, -24, 5);
    edgeLight(d, alpha(EMBER, 0.6), 0, -6, 3);
    edgeLight(d, alpha(cloth.rim, 0.3), 0, 10, 5);
    edgeLight(d, cloth.rim, 0, 2.2);
  };
  solid(d, cloth, 8, { ...HEAVY, ink: 5.4, light: [0, -0.9], detail });
}
