// What grows round the camp, and the crag that the king is sunk in.
import { at, fill, glow, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, tone } from '../kit/palette';
import { oval, polar, poly, random, range, type Spot, tube } from '../kit/paths';

const CRAG = tone('#1b1a48', '#2e2a6a', '#b49cf0', '#3a3478');
const IVY = tone('#1f7a6c', '#10404c', '#8dffd9', '#1f7a6c');
const BARK = '#0e0a26';

export function crag(): void {
  const roll = random(9);
  for (const [x, top, w] of [
    [1130, 150, 90],
    [1240, 200, 100],
    [770, 232, 70],
    [1170, 290, 80],
    [716, 330, 56],
    [668, 410, 50],
  ]) {
    const outline = poly([
      [x - w * 1.1, 490],
      [x - w * 0.8, top + 110],
      [x - w * 0.5, top + 84],
      [x - w * 0.36, top + 18],
      [x, top],
      [x + w * 0.44, top + 40],
      [x + w * 0.6, top + 110],
      [x + w * 1.2, 490],
    ]);
    const detail = () => {
      for (const _ of range(7)) {
        stroke(
          `M${x + roll(-w, w) * 0.6} ${roll(top, 440)}l-6 26l8 14l-5 30`,
          alpha(INK, 0.4),
          1.6,
        );
      }
      wash(linear(0, top + 60, 0, 490, alpha('#100e30', 0), alpha('#100e30', 0.8)));
    };
    solid(outline, CRAG, w * 0.45, { light: [1, 0.1], ink: 2, rim: 2, detail });
  }
}

export function deadTree(x: number, y: number, height: number, seed: number): void {
  const roll = random(seed);
  const bough = (from: Spot, angle: number, length: number, girth: number) => {
    const to = polar(...from, length, angle);
    const bends = [0.35, 0.7].flatMap((t) => polar(...from, length * t, angle + roll(-0.4, 0.4)));
    fill(
      tube([...from, ...bends, ...to], (t) => girth * (1 - t * 0.4)) + oval(...to, girth * 0.55),
      BARK,
    );
    if (girth < 0.9) return;
    for (const turn of [-0.55, 0.5]) {
      bough(to, angle + turn + roll(-0.25, 0.25), length * roll(0.58, 0.8), girth * 0.56);
    }
  };
  bough([x, y], -Math.PI / 2 + 0.1, height * 0.38, height * 0.05);
}

export function ivy(x: number, y: number, length: number): void {
  const roll = random(x);
  const sway = (drop: number) => x + Math.sin(drop * 0.07 + x) * 5;
  for (let drop = 0; drop < length; drop += 7) {
    stroke(`M${sway(drop)} ${y + drop}L${sway(drop + 7)} ${y + drop + 7}`, '#0c2c38', 2);
    at(
      sway(drop),
      y + drop,
      roll(0.5, 1.2) * (drop % 2 ? 1 : -1),
      1.15 - (drop / length) * 0.6,
      () => solid('M0 0Q-8 5 0 15Q8 5 0 0Z', IVY, 2, { ink: 1.6, rim: 0.7 }),
    );
  }
}

export function grass(colourAt: (x: number) => string): void {
  const roll = random(41);
  for (const _ of range(90)) {
    const [x, y] = [roll(0, 1280), roll(478, 700)];
    if (Math.abs(x - 850) < 230 && y < 640) continue;
    const blades = range(6).map(
      (i) =>
        `M${i * 2 - 7} 0Q${i * 2 - 6} -8 ${i * 5 - 12} ${-roll(9, 20)}Q${i * 2 - 3} -8 ${i * 2 - 3} 0Z`,
    );
    at(x, y, 0, (y - 380) / 170, () => fill(blades.join(''), colourAt(x)));
  }
}

export function toadstools(x: number, y: number): void {
  glow(x, y - 10, 70, '#2fe4ff', 0.3, 0.6);
  for (const [dx, height, r] of [
    [0, 22, 13],
    [17, 12, 8],
    [-14, 9, 6],
  ]) {
    stroke(`M${x + dx} ${y}q-3 ${-height / 2} 0 ${-height}`, '#9fd8e8', r * 0.4);
    const cap = `M${x + dx - r} ${y - height}a${r} ${r * 0.8} 0 0 1 ${r * 2} 0Z`;
    solid(cap, tone('#5fe9ff', '#2a90d0', '#ffffff', '#c8faff'), 3, { ink: 2 });
  }
}
