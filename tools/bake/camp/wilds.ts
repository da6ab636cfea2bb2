// What grows round the camp.
import { at, fill } from '../kit/paint';
import { oval, polar, poly, random, range, type Spot, tube } from '../kit/paths';

const BARK = '#030812';
const PINE_TIERS = 7;

/** A row of them, which is taller the further it is from the middle. */
export function pines(colour: string, foot: number, tallest: number, seed: number): void {
  const roll = random(seed);
  for (let x = -10; x < 1300; x += roll(26, 58)) {
    const height = tallest * roll(0.6, 1) * (0.25 + Math.abs(x - 640) / 850);
    for (const tier of range(PINE_TIERS)) {
      const top = foot - height * (1 - tier / PINE_TIERS);
      const [half, drop] = [height * (0.05 + tier * 0.028), height * 0.24];
      const bough = [
        [x, top],
        [x + half, top + drop + roll(-4, 4)],
        [x, top + drop * 0.8],
        [x - half, top + drop + roll(-4, 4)],
      ];
      fill(poly(bough), colour);
    }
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

export function grass(colourAt: (x: number) => string): void {
  const roll = random(41);
  for (const _ of range(90)) {
    const [x, y] = [roll(0, 1280), roll(478, 700)];
    if (Math.abs(x - 640) < 400 && y < 680) continue;
    const blades = range(6).map(
      (i) =>
        `M${i * 2 - 7} 0Q${i * 2 - 6} -8 ${i * 5 - 12} ${-roll(9, 20)}Q${i * 2 - 3} -8 ${i * 2 - 3} 0Z`,
    );
    at(x, y, 0, (y - 380) / 170, () => fill(blades.join(''), colourAt(x)));
  }
}
