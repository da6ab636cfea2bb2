import { cos, type Point, sin } from '../../../../core/maths';
import { BAR, CENTRE, HALF_WIDTH, spaced, toward, UP } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { along, BEAD, between, GILT, type Path } from './figures';

export const FLAME_RADIUS = 0.24;
/** It is a bar, so that nothing can eat it or use it up. */
const FLAME = {
  ...CENTRE,
  shape: BAR,
  facing: UP,
  spine: 0.16,
  radius: FLAME_RADIUS,
  warning: 0.9,
  life: 60,
};
export const FLIGHT_SECONDS = 3.5;
/** Every other moth burns up at this share of its flight, before the rank grows crowded. */
const THINNING = 0.76;
/** Each moth's place in its rank, from −1 to 1. Between the two wings is the way through. */
export const WINGS = [
  [1, 0.85, 0.7, 0.55, 0.4, 0.25, 0.1],
  [-0.3, -0.45, -0.6, -0.75, -0.9],
];
/** In radians. */
const SPARK_GAP = 0.42;

/** It fans out from the lantern on one side, and closes on the flame, along a cubic curve. */
export function vein(side: number, place: number): Path {
  const bearing = place * 1.3;
  const lantern = { x: HALF_WIDTH, y: 0 };
  const outward = { x: HALF_WIDTH - 2.1 * cos(bearing), y: 4.7 * sin(bearing) };
  const inward = { x: 2.2 + 1.2 * place * place, y: 3.9 * place };
  const end = { x: 0.5 + 0.25 * place * place, y: 0.8 * place };
  return (seconds): Point => {
    const share = seconds / FLIGHT_SECONDS;
    const middle = between(outward, inward, share);
    const early = between(between(lantern, outward, share), middle, share);
    const late = between(middle, between(inward, end, share), share);
    const { x, y } = between(early, late, share);
    return { x: side * x, y };
  };
}

function beat(wave: Wave): void {
  for (const side of [-1, 1])
    for (const wing of WINGS)
      for (const [index, place] of wing.entries()) {
        const life = FLIGHT_SECONDS * (index % 2 === 0 ? 1 : THINNING);
        wave.fire(along(vein(side, place), { ...BEAD, life, warning: 0.3 }));
      }
}

function spit(wave: Wave): void {
  const [aim, speed] = [toward(CENTRE, wave.soul), wave.by(2.9, 3.38)];
  for (const turn of spaced(3, SPARK_GAP))
    wave.fire({ ...CENTRE, ...GILT, heading: aim + turn, speed, warning: 0.3 });
}

/** Moths pour from two lanterns in the shape of one great moth, whose body is a flame that spits. */
export const toTheFlame: Pattern = {
  id: 'to-the-flame',
  name: 'To the Flame',
  volleys: [
    { fire: (wave) => wave.fire(FLAME) },
    { every: [0.82, 0.74], fire: beat },
    { every: [1.38, 1.2], delay: 0.9, fire: spit },
  ],
};
