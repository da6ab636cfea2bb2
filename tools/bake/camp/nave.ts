import { heap } from '../kit/bones';
import { pipe } from '../kit/organ';
import { dust, rays, roseWindow, vignette } from '../kit/ossuary';
import { at, both, fill, glow, haze, linear, radial, stroke, wash } from '../kit/paint';
import { alpha, BONE, fogged, INK, MINT, mix, OLD_BONE, type Tone } from '../kit/palette';
import { random, range } from '../kit/paths';

export const MIDDLE = 890;
const FLOOR = 560;

interface Light {
  readonly glass: string;
  readonly body: string;
  readonly fog: string;
  readonly dark: string;
}

export const BLOOD: Light = { glass: '#ffb08a', body: '#e0284c', fog: '#6e1230', dark: '#14050f' };
export const DAWN: Light = { glass: '#fff0b8', body: '#f0982c', fog: '#8a4a3c', dark: '#150c20' };
export const PEACE: Light = { glass: MINT, body: '#1fb59f', fog: '#11616c', dark: '#071221' };

const litBy = ({ glass, fog }: Light, source: Tone, colour: string, amount: number): Tone => ({
  ...fogged(source, colour, amount),
  rim: mix(glass, fog, amount * 0.6),
});

export function nave(light: Light, leaning = 0): void {
  const roll = random(3);
  const { glass, body, fog, dark } = light;
  wash(radial(MIDDLE, 260, 900, fog, mix(fog, dark, 0.55), dark, dark));
  roseWindow(MIDDLE, 260, 250, glass, body);
  rays(MIDDLE, 260, 900, glass, 0.24);
  at(MIDDLE, 0, 0, 1, () =>
    both((side) => {
      for (const [rank, colour] of [mix(fog, dark, 0.3), dark].entries()) {
        for (const i of range(side < 0 ? 22 : 8)) {
          const top = 330 + rank * 70 - Math.min(i, 9) * 36 + (i % 2) * 22;
          const old = litBy(light, OLD_BONE, colour, 0.82);
          at(236 + rank * 34 + i * 29, FLOOR, roll(-leaning, leaning), 1, () =>
            pipe(0, top - FLOOR, 10 + rank * 3, old, {
              mouth: 90,
              sounding: !leaning && i < 7 && i % 2 === rank,
              facing: -side,
            }),
          );
        }
      }
    }),
  );
  haze(MIDDLE, FLOOR, 620, body, 0.6, 0.26);
}

export function floor(light: Light): void {
  const { glass, body, fog, dark } = light;
  fill(`M0 ${FLOOR}H1280V720H0Z`, linear(0, FLOOR, 0, 720, mix(fog, dark, 0.45), dark));
  for (const i of range(30)) {
    stroke(
      `M${MIDDLE + (i - 20) * 54} ${FLOOR}L${MIDDLE + (i - 20) * 130} 720`,
      alpha(INK, 0.4),
      1.4,
    );
  }
  for (const i of range(6)) stroke(`M0 ${FLOOR + 8 * i + 4.4 * i * i}H1280`, alpha(INK, 0.4), 1.4);
  glow(MIDDLE, 620, 420, body, 0.45, 0.24);
  glow(MIDDLE, 610, 200, glass, 0.2, 0.24);
}

export function mound(light: Light, crest: number): void {
  const toneAt = (row: number) =>
    litBy(light, BONE, mix(light.fog, light.dark, 0.5), 0.5 + row * 0.06);
  heap(
    560,
    1300,
    (x) => crest + ((x - MIDDLE - 40) / 340) ** 2 * (FLOOR + 20 - crest),
    FLOOR + 34,
    15,
    toneAt,
    6,
  );
}

export function finish({ glass, dark }: Light): void {
  dust(70, glass, [480, 0, 1280, 680]);
  wash(linear(260, 0, 700, 0, alpha(dark, 0.9), alpha(dark, 0)));
  vignette(0.6);
}
