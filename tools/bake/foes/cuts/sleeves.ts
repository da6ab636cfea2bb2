// The plain sleeves that most cuts begin with.
import { UPPER_ARM_LENGTH } from '../../../../renderer/modes/run/descent/stage/foe-looks';
import { at, fill, linear, wash } from '../../kit/paint';
import { alpha, INK, type Tone } from '../../kit/palette';
import { garment } from '../cloth';

const SHOULDER = 'M-10 -104L130 -120Q200 -122 238 -104Q256 -60 236 18H-10Z';
/** What a claw passes in front of is kept this dark. */
export const SHADE = '#081038';

function creases(d: string, { shade, rim }: Tone): void {
  at(-1.5, -2.5, 0, 1, () => fill(d, alpha(rim, 0.4)));
  fill(d, shade);
}

export function shoulder(cloth: Tone, pattern?: () => void): void {
  garment(SHOULDER, cloth, () => {
    pattern?.();
    creases('M226 -110Q238 -60 212 0Q228 -60 218 -110Z', cloth);
    wash(linear(0, -124, 0, -20, alpha(SHADE, 0.3), alpha(SHADE, 0.85)));
  });
}

export function upperArm(cloth: Tone, pattern?: () => void): void {
  const l = UPPER_ARM_LENGTH;
  const d = `M-10 -40Q70 -52 130 -40Q148 -52 164 -38Q184 -50 198 -38L${l} -36Q${l + 20} 0 ${l} 40Q170 68 120 60Q60 62 -10 44Z`;
  garment(d, cloth, () => {
    pattern?.();
    creases(
      'M10 -14Q90 -20 170 10Q90 -6 10 -14ZM164 -40Q176 0 136 40Q164 0 154 -40ZM198 -40Q214 4 180 54Q200 4 190 -40Z',
      cloth,
    );
    wash(linear(0, -44, 0, 30, alpha(SHADE, 0.25), alpha(SHADE, 0.8)));
  });
}

/** It bunches at the elbow, and hangs slack under the wrist. */
export function forearm(cloth: Tone, l: number, pattern?: () => void): void {
  const d =
    `M-4 -44Q8 -58 22 -46Q36 -60 52 -46Q${l - 70} -50 ${l - 30} -30V34` +
    `Q${l - 50} 70 ${l - 84} 66Q${l * 0.25} 50 -8 56L-40 60Q-50 50 -44 30Q-34 10 -32 -8Q-28 -30 -4 -44Z`;
  garment(d, cloth, () => {
    pattern?.();
    fill(`M-50 10Q-20 34 6 22L-4 38Q40 36 ${l - 60} 6V80H-50Z`, alpha(cloth.shade, 0.6));
    creases('M22 -48Q18 -10 -26 14Q6 -14 12 -52ZM52 -48Q54 -4 10 24Q42 -8 42 -52Z', cloth);
    creases(`M${l - 60} -22Q${l * 0.48} 8 34 30Q${l * 0.5} 18 ${l - 60} -6Z`, cloth);
    creases(`M${l - 60} 24Q${l * 0.4} 48 -10 48Q${l * 0.4} 56 ${l - 60} 38Z`, cloth);
    wash(linear(-20, 60, 30, -44, alpha(SHADE, 0.7), alpha(SHADE, 0)));
    wash(linear(l - 100, 0, l - 66, 0, alpha(INK, 0), alpha(INK, 0.45)));
  });
}

/** A turned-back cuff, at the end of a forearm so long. */
export const cuffOf = (l: number) =>
  `M${l - 70} -52Q${l - 40} -34 ${l - 8} -28Q${l} 0 ${l - 8} 29Q${l - 40} 36 ${l - 70} 56Q${l - 84} 0 ${l - 70} -52Z`;
