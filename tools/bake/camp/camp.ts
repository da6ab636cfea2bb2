// The last fire above ground, before the dead king's mouth.
import { bone, candle, heap } from '../kit/bones';
import { dust, vignette } from '../kit/ossuary';
import { at, atop, both, fill, glow, haze, layer, linear, solid, stroke, wash } from '../kit/paint';
import {
  alpha,
  BONE,
  BRASS,
  CYAN,
  dyed,
  EMBER,
  FLAME,
  fogged,
  INK,
  LINING,
  MINT,
  mix,
  OLD_BONE,
  tone,
} from '../kit/palette';
import {
  along,
  box,
  cubic,
  lancet,
  oval,
  polar,
  random,
  range,
  type Spot,
  TAU,
} from '../kit/paths';
import { deadKing } from '../map/dead-king';
import { skyline } from '../map/scenery';
import { HORIZON, NIGHT, sky } from './sky';
import { crag, deadTree, grass, ivy, toadstools } from './wilds';

const MOUTH: Spot = [930, 492];
const FIRE: Spot = [700, 566];
const ROCK = tone('#3a3564', '#1a1838', '#7f86d8', '#e0783c');
const HEADSTONE = tone('#3c4474', '#1c1e44', '#9fb0ff', '#c8683c');

/** The king's hand, which broke the ground beside him. */
function hand(x: number, y: number): void {
  const old = { ...fogged(OLD_BONE, '#26245a', 0.55), rim: '#b9b0ff', ink: INK };
  at(x, y, 0, 1, () => {
    for (const i of range(4).reverse()) {
      const reach = [0.8, 1, 0.95, 0.75][i];
      const knuckle = [i * 34, -100 * reach];
      const joint = [i * 44 - 14, -178 * reach];
      bone([i * 22 + 14, 20], knuckle, 15, old);
      bone(knuckle, joint, 13, old);
      bone(joint, [joint[0] - 44, joint[1] - 42], 11, old, { claw: true });
    }
  });
}

function ground(): void {
  const roll = random(6);
  fill(
    `M0 ${HORIZON}Q320 446 640 ${HORIZON}T1280 ${HORIZON - 6}V720H0Z`,
    linear(0, 450, 0, 720, '#2a2050', '#171334', '#090818'),
  );
  for (const row of range(9)) {
    const y = 486 + row * 11 + row * row * 1.7;
    for (let x = roll(-40, 0); x < 1300; x += 46 + row * 10) {
      if (roll() < 0.42) continue;
      const slab = oval(x, y + roll(-3, 3), 19 + row * 4, 3.6 + row * 1.1);
      at(0, 2, 0, 1, () => fill(slab, alpha(INK, 0.5)));
      fill(slab, alpha('#5a4a88', roll(0.2, 0.5)));
    }
  }
  const [x, y] = MOUTH;
  fill(
    `M${x - 70} ${y}H${x + 70}L${x + 190} 680H${x - 230}Z`,
    linear(0, y, 0, 680, alpha('#4ff0e0', 0.5), alpha(CYAN, 0)),
  );
  glow(...FIRE, 430, EMBER, 0.62, 0.3);
  glow(...FIRE, 190, FLAME, 0.4, 0.3);
}

function graves(): void {
  const roll = random(17);
  for (const x of [30, 96, 170, 236, 318, 392, 560, 626]) {
    at(x, HORIZON + roll(-4, 10), roll(-0.18, 0.18), roll(0.7, 1.15), () => {
      const cross = 'M-5 0V-38H-18V-48H-5V-64H5V-48H18V-38H5V0Z';
      solid(roll() < 0.4 ? cross : lancet(0, 0, 17, 50), HEADSTONE, 8, { light: [1, 0], ink: 2.6 });
    });
  }
}

function tent(): void {
  solid('M-130 6Q-70 -50 -50 -132L40 -140L20 8Z', fogged(LINING, NIGHT, 0.45), 20, {
    light: [1, 0],
  });
  const patch = () => {
    fill(box(62, -44, 20, 18), '#c8803c');
    stroke(box(62, -44, 20, 18), INK, 1.2, [3, 3]);
  };
  solid('M-44 10Q14 -50 40 -140Q62 -50 118 4Z', LINING, 14, { light: [1, 0], detail: patch });
  fill('M4 8Q32 -40 40 -100Q46 -40 64 6Z', linear(0, -90, 0, 8, '#1a0820', '#ffb35c'));
  bone([36, -132], [50, -168], 4.6);
  bone([44, -132], [28, -166], 4.6);
}

function lanterns(): void {
  const rope = [420, 340, 520, 420, 650, 410, 756, 300];
  stroke(cubic(rope), INK, 2);
  for (const i of range(7)) {
    const [x, y] = along(rope, 0.1 + i * 0.13);
    const colour = [FLAME, '#ff8fc0', MINT][i % 3];
    glow(x, y + 10, 36, colour, 0.55);
    solid(oval(x, y + 10, 6, 8), dyed(colour), 2, { ink: 2 });
    fill(box(x - 3, y, 6, 3), BRASS.shade);
  }
}

function hearth(): void {
  at(...FIRE, 0, 1, () => {
    fill(oval(0, 2, 62, 16), '#ff8a3c');
    for (const i of range(13).sort((a, b) => Math.sin((a * TAU) / 13) - Math.sin((b * TAU) / 13))) {
      const [x, y] = polar(0, 0, 68, (i * TAU) / 13);
      solid(oval(x, y * 0.28, 16, 10), { ...ROCK, rim: FLAME }, 5, { ink: 2.6, rim: 2.2 });
    }
    both(() => bone([-46, 4], [14, -26], 8));
  });
}

export function camp(): void {
  sky();
  skyline('#4a2468', () => 400, 8, 5);
  haze(400, HORIZON, 560, '#ff7a8c', 0.35, 0.16);
  deadTree(250, 480, 170, 4);
  deadTree(500, 476, 230, 8);
  crag();
  hand(1160, 480);
  ground();
  graves();
  grass((x) => mix('#7a4048', '#1c2050', Math.abs(x - FIRE[0]) / 480));
  layer(() => {
    at(...MOUTH, 0, 0.72, deadKing);
    atop(() => haze(740, 470, 250, EMBER, 0.5));
  });
  for (const [x, y, length] of [
    [782, 166, 130],
    [798, 162, 60],
    [1068, 160, 90],
    [1052, 156, 40],
    [776, 330, 110],
    [1084, 326, 130],
  ]) {
    ivy(x, y, length);
  }
  toadstools(110, 560);
  toadstools(1226, 536);
  const toneAt = (row: number) => fogged({ ...BONE, rim: FLAME }, '#1c1840', 0.5 + row * 0.06);
  heap(1066, 1300, (x) => 486 - (x - 1066) * 0.16, 516, 13, toneAt, 3);
  for (const [x, y, height] of [
    [800, 506, 22],
    [816, 512, 13],
    [1046, 514, 26],
    [1062, 520, 15],
    [1190, 530, 18],
  ]) {
    candle(x, y, height);
  }
  at(380, 506, 0, 1, tent);
  lanterns();

  hearth();
  dust(40, MINT, [800, 280, 1100, 540]);
  dust(26, FLAME, [560, 300, 820, 540], 9);
  wash(linear(0, 580, 0, 690, alpha(INK, 0), alpha(INK, 0.7)));
  vignette(0.7);
}

/** One tongue of the campfire, standing on the origin. */
export function blaze(): void {
  const tongue =
    'M0 0C-44 0 -50 -34 -36 -62Q-32 -46 -24 -44C-30 -80 -4 -96 -6 -132C18 -110 22 -88 18 -68' +
    'Q30 -74 32 -92C56 -50 50 0 0 0Z';
  for (const [i, colour] of ['#e0302c', EMBER, '#ffb03c', '#fff3c4'].entries()) {
    at(0, -i, 0, [(1 - i * 0.2) * (i % 2 ? -1 : 1), 1 - i * 0.2], () => fill(tongue, colour));
  }
}
