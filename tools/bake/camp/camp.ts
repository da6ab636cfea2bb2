// The last fire above ground, before the dead king's mouth.
import { FIRE, FORESHORTENING } from '../../../renderer/modes/run/descent/camp/seats';
import { bone } from '../kit/bones';
import { dust, vignette } from '../kit/ossuary';
import {
  at,
  atop,
  both,
  fill,
  glow,
  haze,
  inside,
  layer,
  linear,
  radial,
  solid,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, CYAN, EMBER, FLAME, INK, mix, tone } from '../kit/palette';
import { box, diamond, lancet, oval, polar, poly, random, range, star, TAU } from '../kit/paths';
import { deadKing } from '../map/dead-king';
import { tent } from './comforts';
import { thread } from './fire';
import { HORIZON, MIST, NIGHT, sky } from './sky';
import { deadTree, grass, pines } from './wilds';

const THRESHOLD_Y = 392;
const KING_SCALE = 0.64;
const COLD_BONE = { ...tone('#1c3c58', '#0c2038', '#58a8c0', '#16344c'), ink: '#06101f' };
const STEP = tone('#3c2430', '#241828', '#c87040', '#140e1c');

/** The king's hand, which broke the ground beside him and is held out to the warmth. */
function hand(): void {
  for (const i of range(4).reverse()) {
    const reach = [0.8, 1, 0.95, 0.75][i];
    const knuckle = [i * 30, -100 * reach];
    const joint = [i * 38 - 20, -172 * reach];
    bone([i * 16 + 34, 20], knuckle, 14, COLD_BONE);
    bone(knuckle, joint, 12, COLD_BONE);
    bone(joint, [joint[0] - 48, joint[1] - 34], 10, COLD_BONE, { claw: true });
  }
}

/** He is dark against the moon, and the fire lights him from below. */
function king(): void {
  const figure = () => layer(() => at(0, 0, 0, KING_SCALE, deadKing));
  const throat = box(-66, -92, 132, 96);
  layer(() => {
    figure();
    using({ globalCompositeOperation: 'multiply' }, () => {
      wash(radial(0, 30, 450, '#ffb060', '#ff9c58', '#b87068', '#485888', '#3c4c7c', '#6078a0'));
      inside(throat, () => wash(radial(0, -40, 72, '#000818', '#000818', '#0c2040', '#ffffff')));
    });
    using({ globalCompositeOperation: 'destination-in' }, figure);
    atop(() => glow(0, -110, 170, EMBER, 0.3, 0.45));
  });
  for (const i of range(5)) {
    const half = 50 * 0.76 ** i;
    fill(
      lancet(0, -4 - i * 7, half, half * 1.75),
      alpha(mix('#0c5088', CYAN, i / 4), 0.3 + i * 0.07),
    );
  }
  glow(0, -42, 60, CYAN, 0.35);
  both(() =>
    at(0, 0, 0, KING_SCALE, () => {
      glow(108, -330, 80, CYAN, 0.55);
      fill(diamond(108, -332, 9, 16), '#c8faff');
    }),
  );
}

function ground(): void {
  const roll = random(6);
  fill(
    `M0 ${HORIZON + 10}Q360 ${HORIZON - 10} 500 ${THRESHOLD_Y}H780Q920 ${HORIZON - 10} 1280 ${HORIZON + 10}V720H0Z`,
    linear(0, THRESHOLD_Y, 0, 720, '#101c30', '#0e1020', '#080812'),
  );
  glow(FIRE.x, FIRE.y - 10, 1050, '#e04a18', 0.8, 0.21);
  glow(FIRE.x, FIRE.y, 420, '#ffa040', 0.8, FORESHORTENING);
  for (const i of range(5)) {
    const half = 74 + i * 9;
    solid(box(FIRE.x - half, THRESHOLD_Y + i * 13, half * 2, 13), STEP, 4, { ink: 2 });
  }
  at(FIRE.x, FIRE.y + 4, 0, [1, FORESHORTENING], () => {
    // Flags are laid in rings round the hearth.
    for (const ring of range(6)) {
      const [inner, count] = [128 + ring * 66, 14 + ring * 5];
      for (const i of range(count)) {
        const [from, to] = [0.06, 0.94].map((part) => ((i + part + ring * 0.4) * TAU) / count);
        const corner = (out: number, angle: number) => polar(0, 0, out + roll(-4, 4), angle);
        const outer = inner + 54;
        const flag = poly([
          corner(inner, from),
          corner(outer, from),
          corner(outer, to),
          corner(inner, to),
        ]);
        if (roll() < ring * 0.14) continue;
        at(0, 6, 0, 1, () => stroke(flag, alpha('#200808', 0.26), 5));
        fill(flag, alpha(FLAME, roll(0.08, 0.2) * (1 - ring / 6)));
      }
    }
    fill(oval(0, 20, 122), alpha('#200808', 0.55));
    fill(oval(0, 0, 84), '#ff8a3c');
  });
}

/** It rises from the knot in the fire, and goes down the king's throat. */
function lifeline(): void {
  thread('M640 500C640 440 700 424 696 392C692 366 596 392 596 368', 3.8);
  thread('M596 368C596 352 664 368 662 356', 2.8);
  thread('M662 356C660 348 640 354 640 346', 1.8);
  for (const [x, y, size] of [
    [696, 392, 11],
    [596, 368, 8],
  ]) {
    glow(x, y, size * 3, FLAME, 0.6);
    fill(star(x, y, size), '#fffbe0');
  }
}

export function camp(): void {
  sky();
  pines('#0f3048', HORIZON, 330, 4);
  haze(FIRE.x, HORIZON, 900, MIST, 0.6, 0.14);
  at(FIRE.x, HORIZON, 0, 1, () => both(() => at(250, 0, 0.05, 1.2, hand)));
  pines('#08182c', HORIZON + 20, 230, 9);
  at(FIRE.x, THRESHOLD_Y, 0, 1, king);
  haze(FIRE.x, THRESHOLD_Y + 20, 620, MIST, 0.25, 0.08);
  deadTree(10, 520, 440, 8);
  deadTree(1250, 520, 400, 4);
  ground();
  grass((x) => mix('#5c2418', NIGHT, Math.min(1, Math.abs(x - FIRE.x) / 620)));
  at(FIRE.x, 496, 0, 1, () => both(() => at(-540, 0, 0, 0.95, tent)));
  glow(FIRE.x, FIRE.y - 70, 300, EMBER, 0.42, 0.7);
  lifeline();
  dust(40, FLAME, [500, 260, 780, 540], 9);
  wash(linear(0, 630, 0, 720, alpha(INK, 0), alpha(INK, 0.8)));
  vignette(0.7);
}
