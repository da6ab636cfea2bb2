import { FLUE_SHARE } from '../../../renderer/modes/run/descent/organist/layout';
import { at, fill, glow, haze, linear, solid, stroke } from '../kit/paint';
import { alpha, EMBER, FLAME, type Tone } from '../kit/palette';
import { along, type Curve, lancet, mirrored, oval, random, range, tube } from '../kit/paths';
import { edgeLight } from './shading';

const RADIUS = 25;
const JOINTS = [0, 0.36, 0.64, 0.9];
const VENTS = [0.47, 0.51, 0.55, 0.73, 0.77];
const KNUCKLE =
  'M-20 -18C-12 -20 -8 -28 0 -26C8 -22 6 -6 1 0C6 6 8 22 0 26C-8 28 -12 20 -20 18Q-10 0 -20 -18Z';
const CROWN = mirrored('M0 -10C8 -24 30 -20 29 -4C28 6 22 10 20 22Q10 14 0 24');
const LOOK = { light: [-0.9, -0.5], rim: 2.6, ink: 4 };

const girth = (t: number) => RADIUS * (1.02 - t * 0.36);

function longBone(curve: Curve, i: number, shade: Tone): void {
  const [from, to] = JOINTS.slice(i, i + 2);
  const waist = (t: number) => Math.abs((2 * (t - from)) / (to - from) - 1) ** 4;
  const radius = (t: number) => girth(t) * (0.8 + waist(t) * (t > 0.8 ? 0.1 : 0.36));
  const roll = random(curve[0] + i);
  const shaft = tube(curve, radius, from, to);
  const detail = () => {
    edgeLight(shaft, alpha(shade.shade, 0.8), -12, 7, 3);
    edgeLight(shaft, alpha(EMBER, 0.25 + i * 0.25), 3, -6, 4);
    edgeLight(shaft, alpha(FLAME, 0.4 + i * 0.25), 1.5, -2.4);
    at(...along(curve, from), 1, () => haze(0, 0, 80, shade.shade, 0.85));
    at(...along(curve, to), 1, () => haze(0, 0, 60, shade.under, 0.45));
    for (const _ of range(20)) {
      const grain = `M0 ${roll(-14, 14)}h${roll(10, 30)}`;
      at(...along(curve, roll(from, to)), 1, () => stroke(grain, alpha(shade.shade, 0.5), 1.2));
    }
  };
  solid(shaft, shade, RADIUS * 0.45, { ...LOOK, detail });
  if (i === 0) return;
  at(...along(curve, from), girth(from) / 20, () =>
    solid(KNUCKLE, shade, 7, { ...LOOK, ink: 3, rim: 1.6 }),
  );
}

/** Long bones socketed end to end into a rib. */
export function horn(curve: Curve, shade: Tone): void {
  const hole = (d: string, top: number, bottom: number) => {
    stroke(d, shade.ink, 4.4);
    fill(d, linear(0, top, 0, bottom, '#50102c', EMBER, FLAME));
    glow(0, bottom / 2, (bottom - top) * 1.1, EMBER, 0.2);
  };
  const upright = (t: number, scale: number, draw: () => void) => {
    const [x, y, heading] = along(curve, t);
    at(x, y, heading - Math.PI / 2, scale, draw);
  };
  for (const i of range(3).reverse()) longBone(curve, i, shade);
  for (const t of VENTS) {
    const h = girth(t) * 0.4;
    at(...along(curve, t), 1, () => hole(`M-3 ${-h}Q9 0 -3 ${h}Q0 0 -3 ${-h}Z`, -h, h));
  }
  upright(FLUE_SHARE, 1, () => hole(lancet(0, 0, 9, 42), -42, 0));
  upright(0, 1.15, () => {
    solid(CROWN, shade, 7, { ...LOOK, ink: 3.4, rim: 1.8 });
    edgeLight(CROWN, alpha(shade.shade, 0.8), -4, -9, 5);
    hole(oval(0, -7, 15, 4.4), -10, 2);
  });
}
