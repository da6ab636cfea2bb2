// Her room: a fogged void, in which the only light breaks from behind her head.
import { added, at, both, fill, glow, haze, linear, radial, stroke, wash } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { type Curve, cubic, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { softly } from '../minder/materials';
import { fadeEdges } from '../stage/mood';
import { FURY, GLEAM, LILAC, sliver, sutures, VELVET } from './materials';
import { reel } from './notions';

const HALO_Y = -320;
const DEPTHS = '#07031e';
const SHAFTS = 34;
const STARS = 220;
/** Where the sky is torn, far behind her. */
const RENTS: readonly Curve[] = [
  [-700, -300, -600, -250, -560, -160, -380, -130],
  [400, -90, 520, -190, 600, -170, 700, -300],
];

function shafts(): void {
  const roll = random(11);
  for (const i of range(SHAFTS)) {
    const [turn, spread] = [((i + roll(-0.3, 0.3)) * TAU) / SHAFTS, roll(0.015, 0.055)];
    const ends = [-spread, spread].map((aside) => polar(0, HALO_Y, 1000, turn + aside));
    const fading = [0.8, 0.5, 0.17, 0].map((share) => alpha('#a47cff', share));
    fill(poly([[0, HALO_Y], ...ends]), radial(0, HALO_Y, roll(640, 960), ...fading));
  }
}

function distance(): void {
  const roll = random(5);
  for (const _ of range(STARS))
    fill(oval(roll(-860, 860), roll(-600, 300), roll(0.5, 1.5)), alpha(LILAC, roll(0.1, 0.7)));
  for (const rent of RENTS) {
    fill(sliver(rent, 9), alpha(DEPTHS, 0.6));
    stroke(cubic(rent), alpha(LILAC, 0.3), 1.4);
    stroke(sutures(rent, 9, 17), alpha(GLEAM, 0.22), 2.6);
  }
}

const dim = (yarn: Tone): Tone => ({ ...yarn, rim: yarn.under });

export const allyReel = () => reel(80, 98, dim(VELVET));

export function seam(): void {
  wash(radial(0, HALO_Y, 900, '#6c48d0', '#3c2290', '#1c0e50', '#0c0628', DEPTHS));
  distance();
  added(() => softly(2, shafts));
  glow(0, HALO_Y, 470, '#f0e0ff', 1);
  both(() => {
    at(500, 50, -0.12, 1, () => glow(0, 0, 330, '#6040d0', 0.6, 0.42));
    glow(350, 30, 250, FURY, 0.42);
  });
  haze(0, 60, 420, DEPTHS, 1);
  wash(linear(0, 70, 0, 210, alpha(DEPTHS, 0), alpha(DEPTHS, 0.9)));
  wash(radial(0, -170, 800, ...[0, 0, 0, 0.4, 0.96].map((dark) => alpha(DEPTHS, dark))));
  both(fadeEdges);
}
