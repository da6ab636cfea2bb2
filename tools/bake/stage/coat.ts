// The Organist's clothes. A sleeve runs along +x from the joint at its origin.
import { bone } from '../kit/bones';
import { at, fill, haze, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, BRASS, EMBER, fogged, INK, tone } from '../kit/palette';
import { type Curve, oval, range, star, tube } from '../kit/paths';
import { HAND_BONE } from './hand';
import { edgeLight } from './shading';

const BACKLIGHT = '#d0f8ff';
const VELVET = tone('#2a1450', '#0e0824', BACKLIGHT, '#c8502c');
const SILK = tone('#a01440', '#480a2c', '#ff8aa8', '#ff6a3c');
const LACE = tone('#e4dcd4', '#7c7498', '#ffffff', '#ffb36b');
const GILT = fogged(BRASS, SILK.shade, 0.2);
const BROCADE_STEP = 22;

function brocade(): void {
  for (const row of range(18)) {
    for (const column of range(17)) {
      const [x, y] = [(column - 3 + (row % 2) / 2) * BROCADE_STEP, (row - 7) * BROCADE_STEP * 0.7];
      fill(star(x, y, 5, 7), alpha(row % 2 ? BRASS.base : '#8c54c8', 0.32));
    }
  }
}

function folds(creases: readonly Curve[], light: string, dark: string): void {
  for (const curve of creases) {
    const crease = (width: number) => tube(curve, (t) => Math.sin(t * Math.PI) * width);
    at(2, 5, 0, 1, () => fill(crease(5), light));
    fill(crease(3.6), dark);
  }
}

function velvet(d: string, creases: readonly Curve[]): void {
  const detail = () => {
    haze(70, -22, 130, '#7444c0', 0.7, 0.26);
    brocade();
    folds(creases, '#58309480', VELVET.shade);
    edgeLight(d, alpha(INK, 0.85), 0, -24, 10);
    edgeLight(d, alpha(EMBER, 0.6), 0, -5, 4);
    edgeLight(d, BACKLIGHT, 0, 2);
  };
  solid(d, VELVET, 6, { light: [0, -1], rim: 1, ink: 4.4, detail });
}

function epaulette(): void {
  for (const i of range(11)) {
    const [x, y] = [196 + i * 8, -56 + i * 1.2 - (i - 4) ** 2 * 0.14];
    const cord = `M${x} ${y}q${3 + i} 12 ${2 + i} ${30 + (i % 2) * 5}`;
    stroke(cord, INK, 8.4);
    stroke(cord, linear(0, y, 0, y + 34, SILK.shade, GILT.shade, GILT.base), 5);
    stroke(cord, alpha(INK, 0.3), 3.4, [0.1, 5]);
  }
  const pad = 'M172 -72Q226 -98 276 -70Q292 -56 276 -48Q220 -44 176 -56Z';
  const detail = () => {
    edgeLight(pad, alpha(SILK.shade, 0.9), 10, -14, 6);
    stroke('M180 -62Q226 -50 278 -55', GILT.rim, 3, [0.1, 6]);
    for (const i of range(9))
      stroke(`M${190 + i * 10} -90q-8 14 -3 30`, alpha(SILK.shade, 0.6), 1.4);
  };
  solid(pad, GILT, 5, { light: [0, -1], ink: 4, detail });
}

function collar(): void {
  const d =
    'M60 20L70 -70Q130 -92 186 -150Q178 -116 186 -92Q168 -80 166 -58L186 -44Q150 -16 136 20Z';
  const detail = () => {
    wash(linear(84, -30, 180, -90, INK, alpha(SILK.shade, 0.7), '#e0285000', '#e0305050'));
    stroke('M96 0Q130 -70 182 -140M110 0Q134 -60 182 -92', alpha(INK, 0.5), 2);
    haze(130, 6, 56, EMBER, 0.6);
    stroke(d, INK, 11);
    stroke(d, linear(0, -150, 0, 20, GILT.rim, GILT.base, GILT.shade), 7.4);
  };
  solid(d, SILK, 4, { ink: 4, detail });
}

/** The right half, standing on the back of the keyboard. */
export function torso(): void {
  velvet('M-4 -70L170 -66Q236 -64 264 -30Q276 0 250 34H-4Z', [
    [222, -58, 210, -34, 196, -10, 176, 16],
  ]);
  at(34, -28, 0.2, 0.84, epaulette);
  collar();
  fill('M-4 -70H84Q144 -44 130 34H-4Z', radial(60, 10, 76, '#c8341c', '#500c28', INK));
  for (const i of range(4)) {
    const y = -44 + i * 16;
    const rib = `M4 ${y}Q84 ${y + 20} ${120 + i * 5} ${y - 16}Q120 ${y + 28} 4 ${y + 11}Z`;
    solid(rib, fogged(BONE, '#2a1240', 0.45 - i * 0.08), 3, { ink: 3 });
  }
}

export function upperSleeve(): void {
  velvet(
    'M-10 -30C40 -48 130 -36 206 -32C240 -24 240 30 204 36C140 44 50 46 -10 34Q-24 0 -10 -30Z',
    [
      [20, -16, 70, -4, 110, 8, 170, 4],
      [100, -26, 130, -16, 160, -12, 196, -16],
    ],
  );
}

/** It widens from the elbow to the cuff. */
export function foreSleeve(): void {
  const outline =
    'M-26 -30Q-8 -46 18 -41L30 -46Q70 -46 120 -42V44Q70 52 44 46L30 49Q-8 48 -26 30Q-42 0 -26 -30Z';
  velvet(outline, [
    [30, -40, 24, -12, 44, 16, 84, 38],
    [0, -36, -6, -6, 4, 22, 28, 42],
  ]);
}

/** A fan of scalloped pleats, which reaches `reach` toward the wrist. */
function lace(reach: number, dark: number): void {
  const pleat = `M0 -5L${reach - 9} -8a3 3 0 0 1 5 4.4a3.6 3.6 0 0 1 0 7.2a3 3 0 0 1 -5 4.4L0 5Z`;
  const detail = () => {
    wash(linear(6, 0, reach - 6, 0, alpha('#2c2048', 0.9), alpha(LACE.shade, 0)));
    for (const y of [-3, 3]) fill(oval(reach - 10, y, 1.3), LACE.shade);
  };
  for (const i of [-4, 4, -3, 3, -2, 2, -1, 1, 0]) {
    at(-70, i * 8.4, i * 0.11, 1, () =>
      solid(pleat, fogged(LACE, '#3c3060', dark), 2, { ink: 1.8, rim: 1, detail }),
    );
  }
}

/** A turned-back cuff, and the lace that spills from it. The wrist is at the origin. */
export function cuff(): void {
  lace(56, 0.4);
  for (const side of [-1, 1]) bone([-60, side * 11], [-6, side * 9], 11, HAND_BONE, { ink: 4 });
  lace(38, 0.08);
  const band = 'M-112 -55Q-84 -45 -60 -47Q-50 0 -60 47Q-84 46 -112 56Q-102 0 -112 -55Z';
  const detail = () => {
    wash(linear(0, -52, 0, 52, '#20041cd0', '#f0406040', '#a0144000', '#20041c90', '#ff6a2490'));
    stroke('M-65 -47Q-55 0 -65 47M-107 -55Q-97 0 -107 55', GILT.base, 3.4);
    for (const y of [-26, 0, 26])
      solid(oval(-81 - Math.abs(y) * 0.06, y, 5.4), GILT, 2, { ink: 2.2, rim: 0.8 });
  };
  solid(band, SILK, 5, { light: [0, -1], ink: 4.4, rim: 1.6, detail });
}

/** The torn sleeve that hangs from an elbow. */
export function drape(): void {
  const lining =
    'M-60 0H30C40 50 34 100 44 150Q20 126 14 104Q4 128 -14 138Q-14 104 -26 86Q-38 100 -54 104Q-46 50 -60 0Z';
  solid(lining, fogged(SILK, INK, 0.25), 12, { ink: 4 });
  velvet(
    'M-50 0H34C46 40 42 90 50 138Q28 112 22 84Q12 110 -4 120Q-4 86 -18 66Q-28 80 -42 84Q-38 40 -50 0Z',
    [
      [16, 10, 22, 40, 22, 60, 22, 84],
      [-20, 6, -14, 30, -14, 50, -18, 68],
    ],
  );
}
