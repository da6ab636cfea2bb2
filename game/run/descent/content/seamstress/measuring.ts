import { type Point, QUARTER_TURN, sin, smoothstep } from '../../../../core/maths';
import {
  alternate,
  around,
  beam,
  CENTRE,
  circle,
  fromSide,
  HALF_HEIGHT,
  HALF_WIDTH,
  spaced,
  UP,
} from '../../../content/pattern-kit';
import { type BossPhase, type Movement, type Note, type Performer, run } from '../../boss';
import { BEAD, overSoul, pin, prick, STITCH, within } from './workbox';

/** The pins' heads stand so far from the middle, in units, and so many radians apart in a sheaf. */
const CUSHION = { radius: 3.3, gap: 0.2, speed: 2.8 } as const;
/** The quarter of the compass that each sheaf comes from. They come quicker as she warms to it. */
const FITTING = [1, 0, 3, 2, 0, 2, 1, 3, 2, 1, 0, 3, 1, 3, 2, 0, 1, 2, 3, 0, 2, 1, 3];
const SLOW_SHEAVES = 4;

function sheaf(hands: Performer, quarter: number): void {
  const bearing = UP + hands.wave.flip * (quarter - 1) * QUARTER_TURN;
  const shots = spaced(5, CUSHION.gap).flatMap((turn) =>
    pin(around(CENTRE, bearing + turn, CUSHION.radius), bearing + turn + Math.PI, CUSHION.speed),
  );
  hands.perform('pin', around(CENTRE, bearing, CUSHION.radius), 1, shots);
}

/** The soul is her pincushion, and its shield a thimble. */
const pins: Movement = {
  id: 'seamstress-pins',
  name: 'Pins',
  line: 'Hold still. This is only *a fitting.*',
  shift: 'guard',
  volleys: [],
  staging: () => ({ handiwork: 'pincushion' }),
  beats: 16,
  score: FITTING.map((quarter, count): Note => {
    const beat = (count + Math.min(count, SLOW_SHEAVES)) / 2;
    return [beat, (hands) => sheaf(hands, quarter)];
  }),
};

/** The tape lies for so many beats before it is cut. Its marks are `gap` units apart. */
const TAPE = { beats: 1, halfWidth: 0.36, gap: 0.85, speed: 3.6 } as const;

/** The marks along a cut tape fall away from it, to one side and the other in turn. */
function offcuts(through: Point, facing: number, halfLength: number, shift: number) {
  return spaced((halfLength * 2) / TAPE.gap, TAPE.gap).flatMap((along, mark) => {
    const heading = facing + (mark % 2 === 0 ? UP : -UP);
    const foot = around(through, facing, along + shift);
    return [0, 1, 2].map((notch) => ({
      ...around(foot, heading, notch * 0.3),
      ...(notch === 2 ? BEAD : STITCH),
      heading,
      speed: TAPE.speed,
      late: 0.5,
    }));
  });
}

/** Across the soul, and then down it. */
function measure(hands: Performer, count: number): void {
  const { wave } = hands;
  const isAcross = count % 2 === 0;
  const gate = isAcross ? fromSide(alternate(wave, count / 2), wave.soul.y) : overSoul(hands);
  const middle = isAcross ? { x: 0, y: gate.y } : { x: gate.x, y: 0 };
  const facing = isAcross ? 0 : UP;
  const marks = offcuts(
    middle,
    facing,
    isAcross ? HALF_WIDTH : HALF_HEIGHT,
    wave.random.spread(0.3),
  );
  hands.perform('draw', gate, TAPE.beats, marks);
  hands.perform('snip', gate, TAPE.beats, [beam(middle, facing, { radius: TAPE.halfWidth })]);
}

const insideLeg: Movement = {
  id: 'seamstress-tape',
  name: 'Inside Leg',
  line: 'Two inches too long. *Easily fixed.*',
  rule: 'She cuts where she measured.',
  volleys: [],
  staging: () => ({ handiwork: 'tape' }),
  beats: 16,
  score: [0, 1, 3, 3.75, 5.5, 6.25, 8, 8.5, 10.5, 11, 13, 13.5].map(
    (beat, count): Note => [beat, (hands) => measure(hands, count)],
  ),
};

const LEASH_UNITS = 2.1;

/** A figure of eight, within reach of the narrowest arena that a curse leaves. */
function tetherAt(flip: number, beat: number) {
  const turn = (beat * Math.PI) / 8;
  const length = LEASH_UNITS + 4 * (1 - smoothstep(beat, 0, 2));
  return { x: flip * 2.7 * sin(turn), y: 1.1 * sin(turn * 2), length };
}

const DOILY = { petals: 10, stitches: 5, speed: 4.8, scallop: 0.2, opening: 0.42 };

/** A ring of lace that grows from one knot. The ways through are between its petals. */
function doily(hands: Performer, centre: Point): void {
  const { petals, stitches, speed, scallop, opening } = DOILY;
  const step = ((Math.PI * 2) / petals / (stitches - 1)) * (1 - opening);
  const shots = circle(petals, hands.wave.random.spread(Math.PI)).flatMap((bearing) =>
    spaced(stitches, 1).map((place) => {
      const heading = bearing + place * step;
      const reach = 1 - (scallop * place * place) / 4;
      const thread = place === 0 ? BEAD : STITCH;
      return { ...around(centre, heading, reach * 0.6), ...thread, heading, speed: speed * reach };
    }),
  );
  hands.perform('stitch', centre, 1, shots);
}

const KNOTS: readonly Point[] = [
  { x: -2.6, y: 1.8 },
  { x: -2, y: -1.6 },
  { x: -1.8, y: 2 },
  { x: 2.6, y: -1.6 },
  { x: 2, y: 1.9 },
  { x: 1.6, y: -1.8 },
];

/** She ties the soul to a button, and walks it through her lace. */
const onAThread: Movement = {
  id: 'seamstress-tether',
  name: 'On a Thread',
  line: 'I have lost you before. *Not again.*',
  rule: 'You are sewn to her button.',
  volleys: [],
  staging: ({ flip }, beat) => ({ tether: tetherAt(flip, beat) }),
  beats: 16,
  score: [
    [0, (hands) => hands.perform('draw', within(overSoul(hands)), 1, [])],
    ...run(0, KNOTS.length, 2.25, (hands, knot) =>
      doily(hands, { x: KNOTS[knot].x * hands.wave.flip, y: KNOTS[knot].y }),
    ),
    ...run(1.5, 8, 1.5, (hands) => prick(hands, overSoul(hands), 3, 8)),
  ],
};

export const MEASURING: BossPhase = {
  name: 'Measuring',
  line: 'There you are, needle. *You are late.*',
  movements: [pins, insideLeg, onAThread],
};
