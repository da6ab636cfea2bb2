// The dead king's ribs, over a drowned city.
import { heap } from '../../kit/bones';
import { dust, rays, vignette } from '../../kit/ossuary';
import { at, erased, glow, haze, layer, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, EMBER, FLAME, fogged, INK, MINT, mix, OLD_BONE } from '../../kit/palette';
import { along, random, range, tube } from '../../kit/paths';
import { chain, chandelier, shafts, skyline, stalactites } from '../scenery';

const SPINE = [60, 190, 300, -10, 760, 40, 1330, 96];
const VERTEBRA =
  'M-27 -22Q-10 -14 -8 -26L12 -62L14 -22Q22 -18 27 -22Q35 0 27 24Q0 12 -27 24Q-35 0 -27 -22Z';
const [NEAR_FOG, FAR_FOG] = ['#151240', '#08344a'];

function air(): void {
  wash(linear(0, 0, 1280, 200, '#100a2e', '#161444', '#0e244c', '#0a4054', '#0a4048'));
  haze(1090, 230, 560, '#25c0a8', 0.6);
  haze(330, 120, 460, '#5a48c8', 0.4);
  haze(640, 760, 760, '#1fd0c0', 0.6, 0.36);
}

function rib(t: number): void {
  const roll = random(Math.round(t * 100));
  const [x, y] = along(SPINE, t);
  const curve = [x, y, x - 150, y + 30, x - 190, y + 300, x - 80, y + 560];
  const old = {
    ...fogged(OLD_BONE, mix(NEAR_FOG, FAR_FOG, t), 0.78),
    rim: mix('#8f86f0', '#7dffdc', t),
  };
  const detail = () => {
    for (const _ of range(7)) {
      const [cx, cy] = along(curve, roll(0.1, 0.7));
      stroke(`M${cx - 20} ${cy}l14 ${roll(-3, 7)}l6 -5l${roll(2, 12)} 6`, alpha(INK, 0.35), 1.4);
    }
  };
  solid(
    tube(curve, (s) => 21 * (1 - s ** 2) + 1),
    old,
    22,
    { light: [1, -0.2], rim: 2, detail },
  );
}

function skeleton(): void {
  layer(() => {
    for (const i of range(7).reverse()) rib(0.3 + i * 0.105);
    erased(() => wash(linear(0, 120, 0, 520, alpha(INK, 0), INK)));
  });
  for (const i of range(25)) {
    const t = (i / 24) ** 0.82;
    const [x, y, heading] = along(SPINE, t);
    const old = {
      ...fogged(OLD_BONE, mix('#0c0a2a', '#05182c', t), 0.86),
      under: mix('#4a48a0', '#3fb8a8', t),
    };
    at(x, y, heading, 0.7 + t * 0.35, () =>
      solid(VERTEBRA, old, 12, { light: [0.5, -0.6], rim: 2.2 }),
    );
  }
}

export function cavern(): void {
  air();
  rays(1110, 250, 1100, MINT, 0.12);
  skyline(alpha('#24508a', 0.36), (x) => 210 + x * 0.07, 8, 2);
  skeleton();
  skyline(alpha('#0a1638', 0.85), (x) => 370 + x * 0.07, 12, 7);
  haze(640, 420, 660, '#22b4c0', 0.85, 0.56);
  haze(640, 740, 700, '#27e0c8', 0.6, 0.3);
  skyline('#0a2440', (x) => 590 + x * 0.04, 15, 11);
  shafts(250, 90, '#b9b0ff', 0.1);
  for (const [x, to] of [
    [470, 120],
    [716, 170],
    [905, 130],
  ]) {
    chain(x, 40, to, '#0b1c38');
  }
  chandelier(420, 96, 0.5, '#102848', 0.5);
  chandelier(570, 78, 0.42, '#0c2c44', 0.42);
  glow(1120, 700, 380, EMBER, 0.3);
  dust(90, MINT);
  dust(26, FLAME, [880, 380, 1280, 720], 8);
  stalactites('#070818', (x) => (x < 330 ? 120 : 44), 4);
  wash(linear(0, 0, 0, 110, alpha(INK, 0.55), alpha(INK, 0)));
  vignette(0.6);
}

/** The bank that the player looks out from. */
export function brink(): void {
  const toneAt = (row: number) => ({
    ...fogged(OLD_BONE, '#060818', Math.min(0.95, 0.8 + row * 0.05)),
    rim: mix('#3a7c94', '#060818', row * 0.4),
  });
  heap(-10, 600, (x) => 590 + (x / 560) ** 3 * 150, 745, 16, toneAt, 4);
}
