// Her great shears, whose two blades swing shut about a screw on the arena's wall.

import { lerp, progress } from '../../../../core/maths';
import { toTicks } from '../../../../core/time';
import { around, BAR, type Gate, spaced, UP } from '../../../content/pattern-kit';
import type { Shot } from '../../../pattern';
import type { Performer } from '../../boss';
import { BEAD, SECONDS_PER_BEAT, STITCH } from './workbox';

/** They stand `open` radians to each side for `warningBeats`, and shut in `closingBeats`. */
const SHEARS = { length: 5.4, open: 0.46, warningBeats: 1, closingBeats: 0.75 } as const;
export const CLOSING_TICKS = toTicks(SHEARS.closingBeats * SECONDS_PER_BEAT);
const SHUT_SECONDS = 0.15;
/** A blade is a row of bars, so that it can taper. */
const EDGE_RADII = [0.2, 0.19, 0.16, 0.12, 0.08];
const SNIPPETS = { count: 9, gap: 0.4, speed: 2 };

/** How far each blade is from the cut, in radians, so many ticks after they begin to close. */
export function bladeAngle(ticks: number): number {
  return lerp(SHEARS.open, 0, progress(ticks, 0, CLOSING_TICKS));
}

function blade(screw: Gate, side: number): Shot[] {
  const span = SHEARS.length / EDGE_RADII.length;
  const facingAt = (ticks: number) => screw.heading + side * bladeAngle(ticks);
  return EDGE_RADII.map((radius, piece) => {
    const distance = (piece + 0.5) * span;
    return {
      ...around(screw, facingAt(0), distance),
      shape: BAR,
      facing: facingAt(0),
      heading: facingAt(0) - side * UP,
      speed: (distance * SHEARS.open) / (SHEARS.closingBeats * SECONDS_PER_BEAT),
      spine: span / 2,
      radius,
      life: SHEARS.closingBeats * SECONDS_PER_BEAT + SHUT_SECONDS,
      script(edge) {
        const facing = facingAt(edge.ticks);
        const { x, y } = around(screw, facing, distance);
        edge.follow(x, y);
        edge.face(facing);
      },
    };
  });
}

/** As the points meet, snippets fly from them. */
export function snip(hands: Performer, screw: Gate): void {
  const tip = around(screw, screw.heading, SHEARS.length);
  const snippets = spaced(SNIPPETS.count, SNIPPETS.gap).flatMap((turn) =>
    [BEAD, STITCH, STITCH].map((thread, place) => ({
      ...around(tip, screw.heading + turn, 0.7 - place * 0.2),
      ...thread,
      heading: screw.heading + turn,
      speed: SNIPPETS.speed * (1 - place * 0.08),
      late: SHEARS.closingBeats,
    })),
  );
  const shots = [...blade(screw, -1), ...blade(screw, 1), ...snippets];
  hands.perform('snip', screw, SHEARS.warningBeats, shots);
}
