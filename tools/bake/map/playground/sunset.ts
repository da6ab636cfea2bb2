// A park at closing time, under a sun that will not go down.
import { sliver } from '../../events/modelling';
import { rays } from '../../kit/ossuary';
import { at, fill, haze, inside, linear, stroke, wash } from '../../kit/paint';
import { alpha, mix } from '../../kit/palette';
import { box, line, oval, polar, poly, random, range, TAU } from '../../kit/paths';
import { CHALK, LAMPLIGHT, NIGHT, SUNSET } from './toys';

export function cloud(x: number, y: number, length: number, colour: string, lining: string): void {
  const roll = random(Math.round(x + y * 3) + 999);
  const puffs = range(9).map((i) => {
    const r = length * 0.085 * Math.sin(((i + 0.7) / 9.4) * Math.PI) * roll(0.7, 1.3);
    return oval(x + (i / 8 - 0.5) * length * 0.8, y, r * 1.5, r);
  });
  inside(box(x - length, y - length, length * 2, length), () => fill(puffs.join(''), colour));
  sliver([x - length * 0.6, y, x, y + 1, x, y + 1, x + length * 0.6, y], 3.2, lining);
  sliver(
    [x - length * 0.2, y + 10, x, y + 10, x + length * 0.4, y + 10, x + length * 0.7, y + 10],
    1.8,
    lining,
  );
}

/** The sky down to `horizon`, lit from `sunX`. */
export function sky(sunX: number, horizon: number): void {
  wash(linear(0, 0, 0, horizon, '#1e0620', '#4c0c30', '#8c1634', '#d03a3c', '#ff8452'));
  haze(sunX, horizon - 110, 640, SUNSET, 0.7, 0.7);
  rays(sunX, horizon - 170, 1200, '#ff9a5c', 0.16);
  const roll = random(21);
  for (const i of range(12)) {
    const depth = i / 11;
    const colour = mix('#380a2c', '#b42c3c', depth);
    cloud(
      (i * 487 + 330) % 1300,
      70 + depth * (horizon - 190),
      roll(240, 400) - depth * 130,
      colour,
      mix('#d03c48', '#ffb070', depth),
    );
  }
}

export function bigWheel(x: number, y: number, r: number, colour: string): void {
  const spokes = range(16).map((i) => polar(x, y, r, (i * TAU) / 16 + 0.1));
  stroke(oval(x, y, r) + oval(x, y, r * 0.9) + oval(x, y, r * 0.45), colour, r * 0.018);
  stroke(spokes.map((end) => line([[x, y], end])).join(''), colour, r * 0.012);
  stroke(
    line([
      [x - r * 0.5, y + r * 1.5],
      [x, y],
      [x + r * 0.5, y + r * 1.5],
    ]),
    colour,
    r * 0.05,
  );
  fill(oval(x, y, r * 0.08), colour);
  for (const [i, spoke] of spokes.entries())
    at(...spoke, 0, r / 150, () => {
      fill('M-12 6Q0 -4 12 6H10V14H12Q12 26 0 26Q-12 26 -12 14H-10V6Z', colour);
      fill(box(-7, 7, 14, 7), alpha(LAMPLIGHT, i % 3 ? 0.25 : 0.8));
    });
}

export function switchback(from: number, to: number, foot: number, colour: string): void {
  const railAt = (x: number) =>
    foot - 100 - Math.sin((x - from) / 46) * 34 - Math.sin((x - from) / 130) * 50;
  const xs = range((to - from) / 4).map((i) => from + i * 4);
  stroke(line(xs.map((x) => [x, railAt(x)])), colour, 4);
  for (const x of xs.filter((_, i) => i % 4 === 0)) {
    stroke(`M${x} ${railAt(x)}V${foot}`, colour, 1.4);
    for (let y = foot; y > railAt(x) + 26; y -= 20) stroke(`M${x} ${y}l16 -20h-16`, colour, 0.8);
  }
}

/** The houses that nobody comes from. A lamp is on in each. */
export function terraces(foot: number, size: number, colour: string, seed: number): void {
  const roll = random(seed);
  for (let x = -20; x < 1300; x += size * roll(1.9, 2.3)) {
    const height = roll(26, 46);
    at(x, foot, 0, size / 20, () => {
      fill(`M-23 30V${-height}H-26L0 ${-height - roll(14, 26)}L26 ${-height}H23V30Z`, colour);
      fill(
        box(10, -height - 22, 7, 20) + box(11, -height - 26, 2, 5) + box(14.5, -height - 27, 2, 6),
        colour,
      );
      for (const i of range(4))
        if (roll() < 0.3)
          fill(
            box(i % 2 ? 6 : -12, 4 - height + (i > 1 ? 14 : 0), 6, 8),
            alpha(LAMPLIGHT, roll(0.4, 0.9)),
          );
    });
  }
}

export function bareTree(x: number, y: number, length: number, colour: string, seed: number): void {
  const roll = random(seed);
  const branch = (from: readonly number[], heading: number, reach: number) => {
    const to = polar(from[0], from[1], reach, heading);
    const bend = polar(from[0], from[1], reach / 2, heading + roll(-0.4, 0.4));
    stroke(`M${from}Q${bend} ${to}`, colour, reach ** 1.5 * 0.018);
    if (reach < length * 0.16) return;
    for (const side of [-1, 1])
      branch(to, heading + side * roll(0.2, 0.7), reach * roll(0.62, 0.8));
  };
  branch([x, y], -TAU / 4, length);
}

export function railings(foot: number, height: number, colour: string, from = 0, to = 1280): void {
  const gap = height * 0.26;
  for (let x = from; x < to; x += gap)
    at(x, foot, 0, height / 40, () => fill('M-0.9 0V-33H-2.4L0 -41L2.4 -33H0.9V0Z', colour));
  stroke(
    `M${from} ${foot - height * 0.7}H${to}M${from} ${foot - height * 0.15}H${to}`,
    colour,
    height * 0.045,
  );
}

export function hopscotch(colour: string): void {
  for (const row of range(8)) {
    const squares = row % 3 === 2 ? [-40, 0] : [-20];
    for (const x of squares)
      stroke(
        `${box(x, row * 40, 40, 40)}M${x + 15} ${row * 40 + 14}l6 -4v20`,
        colour,
        2.4,
        [17, 1.5, 8, 2],
      );
  }
}

/** The asphalt, with what has been chalked on it. */
export function yard(horizon: number, sunX: number): void {
  fill(box(0, horizon, 1280, 720), linear(0, horizon, 0, 720, '#7c1834', '#420c2a', '#22061a'));
  inside(box(0, horizon, 1280, 720), () => {
    haze(sunX, horizon + 30, 620, SUNSET, 0.5, 0.34);
    for (let x = 0; x < 1280; x += 26) {
      const reach = (x - sunX) * 1.6;
      fill(
        poly([
          [x, horizon],
          [x + 5, horizon],
          [x + reach + 22, 720],
          [x + reach, 720],
        ]),
        linear(0, horizon, 0, 700, alpha(NIGHT, 0.3), alpha(NIGHT, 0)),
      );
    }
    const chalk = alpha(CHALK, 0.3);
    for (const [x, turn] of [
      [330, 0.7],
      [860, -0.9],
    ])
      at(x, horizon + 70, 0, [1.5, 0.5], () => at(0, 0, turn, 1, () => hopscotch(chalk)));
    at(620, horizon + 150, 0, [1, 0.3], () =>
      stroke(oval(0, 0, 520) + oval(0, 0, 130), chalk, 4, [60, 5, 22, 4]),
    );
  });
}

/** A swing that hangs from out of sight, and has only just been left. */
export function swing(x: number, length: number, angle: number, size: number, colour: string) {
  at(x, -20, angle, size, () => {
    for (const dx of [-24, 24]) stroke(`M${dx} 0V${length}`, colour, 3.4, [5, 4.6]);
    stroke(`M-24 0V${length}M24 0V${length}`, colour, 1.2);
    fill(`M-32 ${length}h64l3 8h-70Z`, colour);
    stroke(`M-31 ${length}h62`, alpha(SUNSET, 0.8), 1.2);
  });
}
