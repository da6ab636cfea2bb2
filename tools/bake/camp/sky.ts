import { at, both, fill, glow, linear, solid, wash } from '../kit/paint';
import { alpha, tone } from '../kit/palette';
import { oval, random, range, star, tube } from '../kit/paths';

export const NIGHT = '#0c0c28';
export const HORIZON = 470;

export function sky(): void {
  const roll = random(31);
  wash(linear(0, 0, 0, HORIZON, '#0a0828', '#241a5c', '#5a2a80', '#c8507c'));
  for (const _ of range(170)) {
    fill(oval(roll(0, 1280), roll(0, 330), roll(0.4, 1.3)), alpha('#e8e4ff', roll(0.2, 0.9)));
  }
  for (const _ of range(9)) fill(star(roll(0, 1280), roll(10, 240), roll(4, 8)), '#f1eeff');
  glow(600, 170, 380, '#a890ff', 0.5);
  const craters = () => {
    for (const _ of range(16)) {
      fill(oval(roll(500, 700), roll(70, 270), roll(4, 20)), alpha('#b9a8e8', 0.35));
    }
  };
  const moon = tone('#fff3e0', '#d0bcf0', '#ffffff', '#e8d8ff');
  solid(oval(600, 170, 104), moon, 22, { light: [-0.8, -0.4], ink: 0, detail: craters });
  for (const [x, y, w] of [
    [470, 232, 190],
    [690, 128, 130],
    [240, 300, 240],
    [1190, 200, 170],
  ]) {
    const wisp = (dx: number, dy: number, half: number) =>
      tube(
        [x + dx - half, y + dy, x + dx, y + dy - 14, x + dx, y + dy + 8, x + dx + half, y + dy - 4],
        (t) => Math.sin(t * Math.PI) ** 2 * 11,
      );
    at(0, -2, 0, 1, () => fill(wisp(0, 0, w), '#c8a0e8'));
    fill(wisp(0, 0, w), '#4a2c80');
    fill(wisp(50, 15, w * 0.7), '#3c2470');
  }
  for (const [x, y, size] of [
    [540, 120, 1],
    [580, 96, 0.6],
    [650, 196, 0.75],
  ]) {
    bat(x, y, size, 0.9 - size);
  }
}

function bat(x: number, y: number, size: number, angle: number): void {
  at(x, y, angle, size, () =>
    both(() => fill('M0 -2L2 -5L3 -1Q10 -9 20 -3Q14 -2 13 3Q9 0 6 5Q3 3 0 7Z', NIGHT)),
  );
}
