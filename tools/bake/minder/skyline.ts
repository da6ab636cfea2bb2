// What stands against the sky, beyond the railings.
import { fill, glow, radial, solid, stroke } from '../kit/paint';
import { alpha, fogged, INK, mix, type Tone, tone } from '../kit/palette';
import { box, lancet, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { DRESS, GILT, rod } from './materials';
import { dial, type Hour } from './sky';

const LAMPLIGHT = '#ffd080';

/** A material with the light behind it, so far back towards the fog. */
const backlit = ({ fog, deep, light }: Hour, material: Tone, far: number): Tone => ({
  ...fogged(fogged(material, deep, 0.66), fog, far),
  rim: light,
});

export function terrace(hour: Hour, base: number, far: number, seed: number): void {
  const roll = random(seed);
  const colour = mix(hour.fog, far > 0.5 ? hour.sky[3] : hour.deep, 0.4);
  for (let x = -880; x < 880; x += 54) {
    const top = base - roll(20, 64);
    fill(
      poly([
        [x, 140],
        [x, top],
        [x + 27, top - 24],
        [x + 55, top],
        [x + 55, 140],
      ]),
      colour,
    );
    fill(box(x + 38, top - 30, 8, 24), colour);
    if (roll() < 0.6) fill(lancet(x + roll(14, 40), top + 22, 4, 15), alpha(LAMPLIGHT, 1.2 - far));
  }
}

/** So far off that it is only a shape in the haze. */
export function bigWheel(hour: Hour): void {
  const colour = mix(hour.sky[2], hour.deep, 0.25);
  stroke(`${oval(0, 0, 150)}${oval(0, 0, 132)}M-70 260L0 0L70 260`, colour, 4);
  for (const i of range(16)) {
    const [x, y] = polar(0, 0, 150, (i / 16) * TAU);
    stroke(`M0 0L${x} ${y}`, colour, 2);
    fill(`M${x - 11} ${y + 8}l11 -8l11 8v10q-11 10 -22 0Z`, colour);
    glow(x, y + 13, 9, LAMPLIGHT, 0.6);
  }
}

export function clockTower(hour: Hour): void {
  const brick = backlit(hour, tone('#7c2838', '#2c0c24', '', '#5c1830'), 0.25);
  solid(box(-50, 50, 100, 380), brick, 16, {
    detail() {
      for (const row of range(26))
        stroke(`M${-50 - (row % 2) * 11} ${70 + row * 14}H50`, alpha(hour.deep, 0.4), 1.4, [19, 3]);
      for (const x of [-18, 18]) fill(lancet(x, 160, 9, 58), hour.deep);
    },
  });
  solid('M-76 -66Q-24 -96 0 -190Q24 -96 76 -66Z', backlit(hour, DRESS, 0.15), 12);
  solid(box(-66, -66, 132, 132), brick, 10);
  for (const y of [-72, 62]) solid(box(-74, y, 148, 11), brick, 4);
  glow(0, 0, 130, LAMPLIGHT, 0.4);
  solid(oval(0, 0, 58), GILT, 3);
  fill(oval(0, 0, 52), radial(0, 0, 52, '#ffe0a0', '#f8b070', '#d86840'));
  dial(52, '#54142c');
  // Five to six.
  for (const [turn, length] of [
    [55 / 60, 44],
    [(5 + 55 / 60) / 12, 30],
  ])
    fill(rod([0, 0], polar(0, 0, length, (turn - 0.25) * TAU), 4, 1.4), INK);
}
