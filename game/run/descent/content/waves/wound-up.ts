import { cos, sin, TAU } from '../../../../core/maths';
import { alternate, fromSide, spaced, toward } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { unfolded } from '../../formation';
import { along, BEAD, GILT, type Path, placed, upTo } from './figures';

/** The mouths of Jack's two horns. */
export const HORNS = { left: fromSide(-1, 1.5), right: fromSide(1, -0.6) };

const WARNING_SECONDS = 0.45;
/** In radians: the gap between beads, and how far an arc spreads each way. A lane is in beads. */
const HONK = { beads: 45, gap: 0.125, spread: 1.5, lane: 6, aside: 3.5 };
/** In units: a loop's half-width and half-length, the way from one to the next, and how soon it opens. */
const SPRING = { loops: 4, beads: 14, across: 0.78, along: 0.66, pitch: 1.5, opening: 1.2 };
export const WIRE = { ...BEAD, radius: 0.125 };
/** In radians. A spring goes at least so steeply, and so is gone before it is in the thick of the arcs. */
const SLANT = { up: 0.25, down: -0.5 };
/** Evens out the beads, which would crowd where a loop doubles back. */
const EASING = 0.32;

/** An arc with one bead for the soul, and beside that a lane between two gilded ones. */
function honk(wave: Wave, count: number): void {
  const { right } = HORNS;
  const aim = toward(right, wave.soul);
  const lane = alternate(wave, Math.floor(count / 2)) * HONK.aside;
  for (const bead of spaced(HONK.beads, 1)) {
    const heading = aim + bead * HONK.gap;
    const fromLane = Math.abs(bead - lane) - HONK.lane / 2;
    if (fromLane < 0 || cos(heading - right.heading) < cos(HONK.spread)) continue;
    const look = fromLane < 1 ? GILT : BEAD;
    wave.fire({ ...right, ...look, heading, speed: wave.by(2.9, 3.5), warning: WARNING_SECONDS });
  }
}

/** It is paid out a bead at a time, and keeps its loops as it flies. */
function spring(wave: Wave): void {
  const { left } = HORNS;
  const aim = toward(left, wave.soul);
  const turn = aim > 0 ? Math.max(aim, SLANT.up) : Math.min(aim, SLANT.down);
  const speed = wave.by(3.1, 3.7);
  for (const bead of upTo(SPRING.loops * SPRING.beads)) {
    const even = (bead / SPRING.beads + 0.5) * TAU;
    const angle = even + sin(even) * EASING;
    const [x, y] = [sin(angle) * SPRING.along, cos(angle) * SPRING.across];
    const path: Path = (seconds) => {
      const flown = seconds * speed;
      const open = unfolded(flown / SPRING.opening);
      return placed({ ...left, turn }, { x: flown + x * open, y: y * open });
    };
    const warning = WARNING_SECONDS + ((angle / TAU - 0.5) * SPRING.pitch) / speed;
    wave.fire(along(path, { ...WIRE, warning }));
  }
}

/** One horn honks arcs, each with a lane in it, and the other throws springs at the soul. */
export const woundUp: Pattern = {
  id: 'wound-up',
  name: 'Wound Up',
  volleys: [
    { every: [0.5, 0.44], fire: honk },
    { every: [3, 2.6], delay: 0.3, fire: spring },
  ],
};
