import { clamp, cos, lerp, progress, sin, smoothstep } from '../../../../core/maths';
import { toSeconds } from '../../../../core/time';
import type { Box } from '../../../arena';
import { alternate, HALF_HEIGHT, HALF_WIDTH, HALT, ORB, UP } from '../../../content/pattern-kit';
import type { Wave } from '../../../pattern';
import { type BossPhase, type Movement, type Note, type Performer, run } from '../../boss';
import type { Path } from '../waves/figures';
import { FLICK, handBeside, handOver, LID, SECONDS_PER_BEAT, sweep, toss, tosses } from './hands';
import { DOLL, figure, GOLD_MARBLE, MARBLE, ringOfMarbles, scattering } from './toys';

const CREEP_SPEED = 3.1;

/** A wound-up doll toddles across the arena, at the height of the soul. */
function creep(minder: Performer, side: number): void {
  const hand = handBeside(side);
  const height = clamp(minder.wave.soul.y, -2.2, 2.4);
  const path: Path = (seconds) => ({
    x: hand.x - side * CREEP_SPEED * seconds,
    y: lerp(hand.y, height, smoothstep(seconds, 0, 1)),
    turn: 0.14 * sin((seconds * Math.PI) / SECONDS_PER_BEAT),
  });
  minder.perform('wind', hand, 1.5, figure(DOLL, path, 3.7));
}

/** She keeps to no rhythm, and at the end she looks twice. */
const GLANCES = [0, 6, 12.5, 18.5, 20];

const statues: Movement = {
  id: 'minder-statues',
  name: 'Statues',
  line: 'I shall not peep. *Much.*',
  rule: 'Hold still while her glare passes over you.',
  volleys: [],
  beats: 24,
  score: [
    ...GLANCES.map((beat): Note => [beat, (minder) => sweep(minder, HALT, 2, 7)]),
    ...[1.5, 8, 13.5].map(
      (beat, turn): Note => [beat, (minder) => creep(minder, alternate(minder.wave, turn))],
    ),
    ...tosses(2.5, 3, 6.5, FLICK),
  ],
};

/** The tea rises by so many units in so many seconds. */
const CUPFUL = { depth: 2.4, seconds: 8 };

function aboveTea(_wave: Wave, seconds: number): Box {
  const depth = CUPFUL.depth * progress(seconds, 1, CUPFUL.seconds);
  return { x: 0, y: depth / 2, halfWidth: HALF_WIDTH, halfHeight: HALF_HEIGHT - depth / 2 };
}

const POUR = { drops: 7, gravity: 2.2, weakest: 0.4, strongest: 4.6, swayPerBeat: 0.62 };

/** One glug from the pot, which she tips further and less far, so that the stream wanders. */
function pour(minder: Performer, beat: number): void {
  const spout = handOver(1);
  const shots = Array.from({ length: POUR.drops }, (_, drop) => {
    const late = drop / 6;
    const tipped = (1 - cos((beat + late) * POUR.swayPerBeat)) / 2;
    const reach = lerp(POUR.weakest, POUR.strongest, tipped);
    const path: Path = (seconds) => ({
      x: spout.x - reach * seconds,
      y: spout.y - seconds - (POUR.gravity * seconds * seconds) / 2,
      turn: 0,
    });
    return { ...figure([{ ...MARBLE, x: 0, y: 0 }], path, 2.2)[0], late };
  });
  minder.perform('toss', spout, 1, shots);
}

const LUMP = ringOfMarbles(7, 0.26).map((grain) => ({ ...grain, ...GOLD_MARBLE }));
const LUMP_TICKS = 72;

/** A lump of sugar, which splashes where it meets the tea below the soul. */
function sweeten(minder: Performer, beat: number): void {
  const hand = handOver(-1);
  const { x } = minder.wave.soul;
  const cup = aboveTea(minder.wave, (beat + 4) * SECONDS_PER_BEAT);
  const path: Path = (seconds) => {
    const share = seconds / toSeconds(LUMP_TICKS);
    const y = lerp(hand.y, cup.y - cup.halfHeight, share);
    return { x: lerp(hand.x, x, share), y, turn: seconds * 3 };
  };
  const heading = (_: unknown, grain: number) => (Math.PI * (grain + 0.2)) / (LUMP.length - 0.6);
  minder.perform(
    'toss',
    hand,
    1,
    scattering(LUMP, path, { ticks: LUMP_TICKS, speed: 2.4, heading }),
  );
}

const teaParty: Movement = {
  id: 'minder-tea',
  name: 'Tea Party',
  line: 'Say when. *I cannot hear you.*',
  volleys: [],
  arena: aboveTea,
  beats: 24,
  score: [
    ...run(0, 11, 2, (minder, glug) => pour(minder, glug * 2)),
    ...run(1, 5, 4, (minder, lump) => sweeten(minder, 1 + lump * 4)),
    ...run(3, 5, 4, (minder) => toss(minder, -1, FLICK)),
  ],
};

/** Its seat hangs so far below her hands, and swings so many radians to either side. */
const SWING = { pivotY: 5.5, chain: 6.6, arc: 0.45, beats: 12, halfWidth: 2.1, halfHeight: 1.7 };

function seat({ flip }: Wave, seconds: number): Box {
  const { pivotY, chain, arc, beats, halfWidth, halfHeight } = SWING;
  const angle = flip * arc * sin((seconds * Math.PI * 2) / (beats * SECONDS_PER_BEAT));
  return { x: chain * sin(angle), y: pivotY - chain * cos(angle), halfWidth, halfHeight };
}

const DAISIES = { beads: 4, speed: 3.1 };
/** Where each pair will meet the seat, from its middle. */
const DAISY_PLACES = [
  [-1.8, 0.5],
  [1.8, -0.5],
];

/** A daisy chain is let down in the swing's way. */
function dangle(minder: Performer, x: number): void {
  const shots = Array.from({ length: DAISIES.beads }, (_, bead) => ({
    ...(bead === 0 ? { shape: ORB, radius: 0.26 } : MARBLE),
    x,
    y: LID,
    heading: -UP,
    speed: DAISIES.speed,
    late: bead / 2.5,
  }));
  minder.perform('toss', { x, y: LID }, 1, shots);
}

const swing: Movement = {
  id: 'minder-swing',
  name: 'The Swing',
  line: 'Higher? *Of course you mean higher.*',
  volleys: [],
  arena: seat,
  home: { x: 0, y: SWING.pivotY - SWING.chain },
  beats: 24,
  score: [
    ...run(0, 10, 2, (minder, drop) => {
      const ahead = seat(minder.wave, (drop * 2 + 5.5) * SECONDS_PER_BEAT);
      for (const place of DAISY_PLACES[drop % DAISY_PLACES.length]) dangle(minder, ahead.x + place);
    }),
    ...tosses(3, 4, 5.5, FLICK),
  ],
};

export const MANNERS: BossPhase = {
  name: 'Manners',
  line: 'I am not angry. I am *disappointed.*',
  movements: [statues, teaParty, swing],
};
