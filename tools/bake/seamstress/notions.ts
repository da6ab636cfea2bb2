// Her tools, each pointing to the right from where it is held, and the small things on her cloth.
import { LENGTHS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, fill, haze, linear, radial, solid, stroke } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { box, line, oval, polar, range, star, TAU } from '../kit/paths';
import {
  GILT,
  GLEAM,
  goldThread,
  LILAC,
  NIGHT,
  OUTLINE,
  SILVER,
  sliver,
  VELVET,
  WALNUT,
} from './materials';

const FINE = { light: [0, -1], ink: 2.6, rim: 0.8 };
const PURE = '#ffffff';

/** About its head. */
export function pin(length: number, head: Tone, radius: number): void {
  solid(`M0 -1.8L${length * 0.8} -1.5L${length} 0L${length * 0.8} 1.5L0 1.8Z`, SILVER, 1, FINE);
  solid(oval(0, 0, radius), head, radius * 0.4, FINE);
  fill(oval(-radius * 0.2, -radius * 0.3, radius * 0.25), PURE);
}

/** About the middle of its foot, standing so tall. */
export function reel(radius: number, height: number, yarn: Tone): void {
  const [core, lip] = [radius * 0.8, radius * 0.24];
  const flange = (y: number) => {
    solid(oval(0, y + lip * 0.5, radius, lip), WALNUT, 2);
    solid(oval(0, y, radius, lip), { ...WALNUT, base: '#8c5058' }, 2);
    stroke(oval(0, y, radius * 0.86, lip * 0.8), alpha(GILT.base, 0.8), 1.4);
  };
  const barrel = `M${-core} ${-height}V-2Q0 ${lip * 1.3} ${core} -2V${-height}Z`;
  const turns = () => {
    for (const turn of range(Math.ceil(height / 4) + 2))
      stroke(
        `M${-core} ${-turn * 4}q${core} ${lip * 1.3} ${core * 2} ${(turn % 3) - 1}`,
        turn % 2 ? yarn.shade : alpha(yarn.rim, 0.6),
        1.1,
      );
    fill(
      barrel,
      linear(
        -core,
        0,
        core,
        0,
        alpha(NIGHT, 0.5),
        alpha(NIGHT, 0),
        alpha(NIGHT, 0.1),
        alpha(NIGHT, 0.75),
      ),
    );
  };
  flange(0);
  solid(barrel, yarn, 3, { detail: turns });
  flange(-height);
}

export function thread(): void {
  stroke('M-20 0H20', alpha(PURE, 0.2), 6);
  stroke('M-20 0H20', PURE, 2);
}

export const cross = () => goldThread('M-17 -13L17 13M-17 13L17 -13', 4);

export function button(): void {
  solid(oval(0, 0, 17), { ...SILVER, base: '#5c7cc0', shade: '#28346c' }, 3);
  stroke(oval(0, 0, 12), '#28346c', 1.6);
  stroke('M-5 -5L5 5M-5 5L5 -5', PURE, 2.6);
}

export function glint(): void {
  haze(0, 0, 26, PURE, 0.7);
  fill(star(0, 0, 31), PURE);
  at(0, 0, TAU / 8, 1, () => fill(star(0, 0, 15), PURE));
}

/** A length that repeats. */
export function tape(): void {
  fill(box(-4, -20, 110, 40), '#b8862e');
  stroke('M-4 -19H106M-4 19H106', GLEAM, 2);
  for (const mark of range(9)) {
    const reach = mark % 4 === 0 ? 22 : 8 + ((mark + 1) % 2) * 5;
    stroke(`M${(mark * LENGTHS.tape) / 8} -19v${reach}`, OUTLINE, 2);
  }
}

/** One fold of gathered cloth, pinched at its left end. */
export function pleat(): void {
  const fold = 'M0 -12Q40 -26 76 -30C106 -26 106 26 76 30Q40 26 0 12Z';
  fill(fold, linear(0, -28, 0, 28, NIGHT, '#281c60', '#18103c', NIGHT));
  fill(sliver([0, -2, 30, -6, 60, -9, 92, -10], 1.4), alpha(LILAC, 0.25));
}

/** From above. */
export function cushion(): void {
  for (const lobe of range(8)) {
    const heart = polar(0, 0, 32, (lobe * TAU) / 8);
    fill(oval(...heart, 27), radial(...heart, 29, VELVET.base, VELVET.shade));
  }
  for (const lobe of range(8))
    goldThread(line([[0, 0], polar(0, 0, 54, ((lobe + 0.5) * TAU) / 8)]), 1.2, [5, 4]);
}

/** The two sides of a needle's eye, which a soul passes between. */
export const eyelet = () => stroke(oval(0, 0, 13, 42), PURE, 2.4, [5, 6]);
