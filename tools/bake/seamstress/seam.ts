// Her room: the four skies, cut up and pieced into one great star about her halo.
import { at, both, fill, glow, haze, inside, linear, radial, stroke, wash } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { between, polar, poly, range, star, TAU } from '../kit/paths';
import { fadeEdges } from '../stage/mood';
import { halo } from './halo';
import { FURY, GILT, GLEAM, VELVET } from './materials';
import { reel } from './notions';

const HALO_Y = -290;
const DEPTHS = '#07031e';
const RAYS = 44;
/** The innermost ring of patches, in pixels, and how much larger each is than the last. */
const RINGS = { count: 15, from: 250, growth: 1.105 };
const SKIES = ['#3c48c8', '#2878c0', '#30a8c0', '#5838b8'];

function patch(ring: number, ray: number): void {
  const corner = (out: number, round: number) =>
    polar(
      0,
      HALO_Y,
      RINGS.from * RINGS.growth ** (ring + out),
      ((ray + (ring % 2) / 2 + round) * TAU) / RAYS,
    );
  const corners = [corner(-1, 0), corner(0, 0.5), corner(1, 0), corner(0, -0.5)];
  const middle = corner(0, 0);
  const shape = poly(corners);
  fill(shape, SKIES[ring % SKIES.length]);
  inside(shape, () => {
    wash(
      linear(
        ...corners[0],
        ...corners[2],
        alpha(DEPTHS, 0.6),
        alpha(DEPTHS, 0.15),
        alpha('#c0e8ff', 0.25),
      ),
    );
    stroke(shape, alpha(DEPTHS, 0.25), 11);
  });
  stroke(shape, '#100838', 2.4);
  stroke(
    poly(corners.map((each) => between(middle, each, 0.76))),
    alpha(GILT.base, 0.5),
    1.1,
    [4, 4],
  );
  if (ring % SKIES.length === 0) fill(star(...middle, 7), alpha(GLEAM, 0.6));
}

const dim = (yarn: Tone): Tone => ({ ...yarn, rim: yarn.under });

export const allyReel = () => reel(80, 98, dim(VELVET));

export function seam(): void {
  wash(DEPTHS);
  for (const ring of range(RINGS.count)) for (const ray of range(RAYS)) patch(ring, ray);
  wash(alpha('#100a48', 0.55));
  glow(0, HALO_Y, 560, '#6878f0', 0.7);
  both(() => {
    glow(490, -20, 230, '#50b0f0', 0.8);
    glow(340, 40, 220, FURY, 0.25);
  });
  at(0, HALO_Y, 0, 1, () => halo(2));
  haze(0, 60, 420, DEPTHS, 1);
  wash(linear(0, 70, 0, 210, alpha(DEPTHS, 0), alpha(DEPTHS, 0.9)));
  wash(radial(0, -160, 900, ...[0, 0, 0.05, 0.5, 0.92].map((dark) => alpha(DEPTHS, dark))));
  both(fadeEdges);
}
