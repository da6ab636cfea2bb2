// Her gown, as she wears it at her frame. Each sleeve points to the right from its joint.
import { LENGTHS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, both, fill, haze, inside, linear, solid, stroke } from '../kit/paint';
import { alpha, fogged } from '../kit/palette';
import { along, type Curve, mirrored, oval, range, tube } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { limb } from './limbs';
import { GILT, GLEAM, goldThread, LINEN, OUTLINE, sliver, VELVET } from './materials';

const CREASE = '#16031e';
const LACE = fogged(LINEN, '#6c54a8', 0.18);

/** Each fold is a hollow, with a ridge above it that takes the light. */
export function heavyVelvet(shape: string, folds: readonly Curve[], more = () => {}): void {
  const detail = () => {
    edgeLight(shape, alpha('#e8404c', 0.8), 0, 20, 9);
    for (const fold of folds) {
      at(0, -7, 0, 1, () => fill(sliver(fold, 5), alpha('#c82c54', 0.6)));
      at(0, -6, 0, 1, () => fill(sliver(fold, 1.2), alpha('#ff9c88', 0.6)));
      fill(sliver(fold, 6), alpha(CREASE, 0.88));
    }
    more();
    edgeLight(shape, alpha(CREASE, 0.9), 0, -30, 13);
    edgeLight(shape, GLEAM, 0, 3);
    edgeLight(shape, '#8050e0', 0, -2.4);
  };
  solid(shape, { ...VELVET, base: '#70103c' }, 8, { light: [0, -1], ink: 6, detail });
}

function braid(curve: Curve, pearls: number): void {
  solid(
    tube(curve, () => 7),
    GILT,
    4,
    { ink: 4 },
  );
  for (const i of range(pearls)) {
    const [x, y] = along(curve, (i + 0.5) / pearls);
    solid(oval(x, y, 3.4), VELVET, 1, { ink: 1.6, rim: 0.8 });
  }
}

function lacePoint(): void {
  limb('M0 -8L32 -11Q42 -9 39 -3Q48 0 39 3Q42 9 32 11L0 8Z', LACE, 3, () => {
    fill(oval(32, 0, 2.2), OUTLINE);
    haze(6, 0, 26, '#28104c', 0.9);
  });
}

/** A great slashed puff at the shoulder, from which the arm narrows to the elbow. */
export function upperSleeve(): void {
  const { upperSleeve: end } = LENGTHS;
  const arm =
    `M80 -40C130 -52 170 -42 204 -30Q222 -38 238 -28Q${end} -38 ${end + 22} -14` +
    `Q${end + 30} 20 ${end} 34Q240 46 216 40C170 62 120 60 80 44Z`;
  heavyVelvet(
    arm,
    [
      [110, -22, 150, -28, 180, -6, 226, -14],
      [110, 4, 150, 0, 170, 30, 232, 22],
      [232, -30, 222, -10, 226, 10, 246, 34],
    ],
    () => haze(100, 0, 70, CREASE, 0.9),
  );
  const puff =
    'M-26 6C-34 -40 -4 -70 26 -68Q50 -80 72 -66C100 -64 114 -50 116 -36V42C104 70 70 76 48 70C4 74 -22 50 -26 6Z';
  const slashes = [-46, -16, 18, 48].map(
    (y): Curve => [-22, y * 0.3, 4, y * 1.3, 74, y * 1.3, 114, y * 0.66],
  );
  heavyVelvet(puff, slashes, () => {
    for (const slash of slashes) fill(sliver(slash, 1.7), GILT.base);
  });
  braid([110, -42, 124, -16, 124, 20, 110, 48], 6);
}

/** It flares from the elbow to a fall of lace, and leaves her wrist bare. */
export function bellSleeve(): void {
  const { bellSleeve: end } = LENGTHS;
  limb(`M100 -22Q140 -18 ${end} -14V14Q140 18 100 22Z`, LINEN, 8);
  for (const i of [-3, 3, -2, 2, -1, 1, 0]) at(106, i * 11 + 4, i * 0.2, 1, lacePoint);
  heavyVelvet(
    'M-28 0C-30 -30 -4 -38 18 -30Q32 -36 44 -28C70 -28 92 -38 110 -48Q126 6 106 62C80 44 50 44 30 34C0 44 -26 30 -28 0Z',
    [
      [0, -8, 40, -14, 70, -8, 112, -24],
      [-4, 8, 40, 4, 70, 16, 116, 14],
      [10, 22, 50, 20, 70, 30, 110, 46],
    ],
  );
  braid([108, -48, 120, -14, 120, 26, 105, 62], 7);
}

/** The tail of a sleeve, which hangs straight down whichever way the arm points. */
export function drape(): void {
  const cloth =
    'M-20 0H20C56 30 50 96 56 150Q40 132 32 112Q30 170 10 214Q2 170 -12 146Q-18 164 -32 176Q-32 120 -46 96Q-56 30 -20 0Z';
  const folds = [-30, 0, 32].map((x): Curve => [x * 0.4, 0, x * 1.1, 50, x - 10, 90, x * 0.8, 170]);
  heavyVelvet(cloth, folds, () => {
    stroke(cloth, GILT.shade, 9);
    fill(cloth, linear(0, 0, 0, 200, alpha(CREASE, 0.85), alpha(CREASE, 0.1), alpha(CREASE, 0.5)));
  });
}

/** About the foot of her throat: her shoulders, under a collar of lace and a chain of office. */
export function bodice(): void {
  const shape = mirrored(
    'M0 -110L66 -110C80 -76 110 -66 150 -60C190 -54 226 -48 240 -20L226 66L0 66',
  );
  heavyVelvet(shape, []);
  both(() => {
    for (const rib of range(3))
      goldThread(
        `M${186 + rib * 16} ${-50 + rib * 8}Q${180 + rib * 16} 10 ${130 + rib * 26} 64`,
        1.6,
      );
    const collar = [20, 44, 90, 40, 140, 0, 138, -58];
    for (const i of range(10)) {
      const [x, y, heading] = along(collar, (i + 0.5) / 10);
      at(x, y, heading + Math.PI / 2, 1, lacePoint);
    }
    braid(collar, 12);
  });
  inside(shape, () => haze(0, -20, 170, CREASE, 1));
}
