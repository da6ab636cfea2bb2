/** The chapel that the shrines stand in. It is grey, since the page lights it in a relic's colour. */
import { flagstones, type Light, nave } from '../camp/nave';
import { candle, skull } from '../kit/bones';
import { dust, vignette } from '../kit/ossuary';
import { at, both, glow, haze, linear, solid, stroke, using, wash } from '../kit/paint';
import { alpha, EMBER, FLAME, INK, tone } from '../kit/palette';
import { mirrored } from '../kit/paths';

const FLOOR_Y = 530;
const UNLIT: Light = {
  glass: '#8a86a0',
  body: '#605c78',
  air: '#55526a',
  fog: '#232234',
  dark: '#07070f',
};
const SMOKED_BONE = tone('#b98a54', '#3a2028', '#ffe0a0', '#5a3430');
/** Across, and up from the wall's foot. */
const SCONCES = [
  [-44, -232],
  [-23, -254],
  [0, -280],
  [23, -254],
  [44, -232],
];

function candelabrum(): void {
  using({ globalCompositeOperation: 'color-dodge' }, () => haze(0, -240, 250, '#d8a850', 0.9));
  glow(0, -270, 130, '#ffa040', 0.2);
  for (const [x, y] of SCONCES) {
    const arm = `M0 -186Q${x} -186 ${x} ${y}`;
    stroke(arm, INK, 7);
    stroke(arm, SMOKED_BONE.base, 3.4);
  }
  solid(mirrored('M0 -196L10 -186L10 -160L4 -150L9 -142L0 -128'), SMOKED_BONE, 8);
  skull(0, -180, 17, SMOKED_BONE, 0, EMBER);
  for (const [x, y] of SCONCES)
    at(x, y, 0, 1, () => {
      candle(0, -3, 22, 4.2, '#ffa040', '#fff6ea');
      solid('M-9 -4H9L4 3H-4Z', SMOKED_BONE, 2, { ink: 2.4 });
    });
}

export function crypt(): void {
  at(640, 0, 0, 1, () => {
    nave(UNLIT, FLOOR_Y);
    wash(linear(0, 0, 0, FLOOR_Y, alpha(INK, 0.62), alpha(INK, 0.34), alpha(INK, 0.2)));
    flagstones(UNLIT, FLOOR_Y);
  });
  vignette(0.9);
  at(640, 0, 0, 1, () =>
    both(() => {
      glow(545, 630, 190, '#ff9040', 0.34, 0.26);
      at(560, FLOOR_Y - 40, 0, 1, candelabrum);
    }),
  );
  dust(30, FLAME, [0, 120, 1280, 520]);
}
