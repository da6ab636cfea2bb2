import { cos, QUARTER_TURN, sin, TAU } from '../../../../core/maths';
import { toTicks } from '../../../../core/time';
import {
  around,
  BAR,
  CENTRE,
  circle,
  fromEnd,
  fromSide,
  HALF_HEIGHT,
  ORB,
  spaced,
  UP,
} from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { formation, GILDED_RADIUS, type Member } from '../../formation';

/** The upper and lower mouths are this far from the middle of their walls. */
const MOUTH_HEIGHT = 2.37;
/** Where the claws hang over the lid. */
const CLAWS = spaced(4, 0.72).map((x) => x - 3.6);
const WARNING_SECONDS = 0.4;

/** A length of it has so many links, and then so many are left out, for a way through. */
const HELIX = { links: 31, missing: 5, linksPerTurn: 20, swing: 0.9, seconds: 0.14 };
const BEAD_RADIUS = 0.13;
const BOND = { shape: BAR, radius: 0.04 };
const RING = { atoms: 6, radius: 0.62, spin: 0.9 };

/** Two beads, and the rung between them where there is room. */
function link(count: number): Member[] {
  const height = HELIX.swing * sin((count * TAU) / HELIX.linksPerTurn);
  const spine = Math.abs(height) - BEAD_RADIUS - BOND.radius;
  const bead = { x: 0, shape: ORB, radius: BEAD_RADIUS };
  if (spine < 0) return [{ ...bead, y: 0 }];
  const rungs = spine > BEAD_RADIUS ? [{ ...CENTRE, ...BOND, facing: UP, spine }] : [];
  return [...rungs, { ...bead, y: height, radius: GILDED_RADIUS }, { ...bead, y: -height }];
}

const MOLECULE: readonly Member[] = [
  ...circle(RING.atoms, Math.PI / RING.atoms).map((angle) => ({
    ...around(CENTRE, angle, RING.radius * cos(Math.PI / RING.atoms)),
    ...BOND,
    facing: angle + QUARTER_TURN,
    spine: RING.radius / 2 - BEAD_RADIUS,
  })),
  ...circle(RING.atoms).map((angle, atom) => ({
    ...around(CENTRE, angle, RING.radius),
    shape: ORB,
    radius: atom % 2 === 0 ? 0.19 : GILDED_RADIUS,
  })),
];

function blow(wave: Wave, side: number, y: number, members: readonly Member[], spin = 0): void {
  const mouth = fromSide(side, y);
  const unfoldingTicks = toTicks(0.5);
  const flight = { mouth, origin: mouth, speed: wave.by(2.2, 2.8), unfoldingTicks, spin };
  for (const shot of formation(flight, members)) wave.fire({ ...shot, warning: WARNING_SECONDS });
}

/** A double helix cuts the arena in two, and molecules roll along each half, while drops chase the soul. */
export const chainReaction: Pattern = {
  id: 'chain-reaction',
  name: 'Chain Reaction',
  volleys: [
    {
      every: [HELIX.seconds, HELIX.seconds * 0.8],
      fire(wave, count) {
        const place = count % (HELIX.links + HELIX.missing);
        if (place < HELIX.links) blow(wave, 1, 0, link(place));
      },
    },
    {
      every: [1.5, 1.15],
      delay: 0.9,
      fire: (wave) => blow(wave, 1, MOUTH_HEIGHT, MOLECULE, RING.spin),
    },
    {
      every: [1.5, 1.15],
      delay: 0.8,
      fire: (wave) => blow(wave, -1, -MOUTH_HEIGHT, MOLECULE, -RING.spin),
    },
    {
      every: [2.6, 2],
      delay: 2.7,
      fire(wave) {
        for (const x of CLAWS)
          for (const drop of [0, 1, 2])
            wave.fire({ ...fromEnd(1, x), y: HALF_HEIGHT + drop * 0.55, shape: ORB, speed: 3 });
      },
    },
    {
      every: [1.3, 0.9],
      delay: 1.2,
      fire: (wave) => wave.fire({ ...fromEnd(1, wave.soul.x), shape: ORB, speed: 4, warning: 0.5 }),
    },
    {
      every: [1.3, 1],
      delay: 3.3,
      fire: (wave) =>
        wave.fire({ ...fromSide(-1, wave.soul.y), shape: ORB, speed: 4.5, warning: 0.5 }),
    },
  ],
};
