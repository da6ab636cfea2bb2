import { lerp } from '../../../../core/maths';
import { SECONDS_PER_TICK } from '../../../../core/time';
import { fromSide, ORB } from '../../../content/pattern-kit';
import type { Script } from '../../../pattern';
import { LANE_SPACING } from '../../../rules/soul';
import { type BossPhase, type Movement, type Performer, run, type Stave } from '../../boss';
import { clef } from './clef';
import { horn, ripple, THIN_ARC } from './fronts';
import { HIGH, hornAt, key, LOW, pursue, slam, spread } from './organ';
import { ANSWER, QUAVER_RADIUS, SUBJECT, tune } from './stave';

/** Up the keyboard and down again, and then chords on wherever the soul has got to. */
const scales: Movement = {
  id: 'organist-scales',
  name: 'Scales',
  line: 'We shall begin with something *simple.*',
  volleys: [],
  beats: 16,
  score: [
    ...run(0, 8, 0.5, (organ, step) => key(organ, organ.wave.flip * (step * 1.3 - 4.7))),
    [4, (organ) => slam(organ, organ.wave.soul.x)],
    ...run(4.5, 8, 0.5, (organ, step) => key(organ, organ.wave.flip * (4.7 - step * 1.25))),
    [8.5, (organ) => slam(organ, organ.wave.soul.x)],
    ...run(9.5, 3, 1.75, (organ) => spread(organ, organ.wave.soul.x)),
    [10, (organ) => horn(organ, organ.wave.flip, LOW, 1, THIN_ARC)],
  ],
};

const PAGE: Stave = { bell: hornAt(1, LOW), swing: 0.75, gap: 0.66, length: 3.6, speed: 1.8 };

/** One horn writes out his theme, clef and all, and the one across the arena answers it. */
const callAndResponse: Movement = {
  id: 'organist-call',
  name: 'Call and Response',
  line: 'I call. You respond. *Screaming counts.*',
  volleys: [],
  staging: () => ({ stave: PAGE }),
  beats: 16,
  score: [
    clef(0, PAGE),
    ...tune(0.5, PAGE, SUBJECT),
    [3, (organ) => spread(organ, -3.5)],
    ...ripple(2, -1, LOW),
    ...tune(5.5, PAGE, ANSWER),
    [7.5, (organ) => slam(organ, organ.wave.soul.x)],
    ...ripple(9, -1, HIGH),
    ...tune(10, PAGE, SUBJECT),
    [13, (organ) => slam(organ, organ.wave.soul.x)],
    ...run(5.5, 2, 5.5, pursue),
  ],
};

/** A horn blows two quavers, which settle on a line of the stave. */
function phrase(organ: Performer, lane: number): void {
  const side = organ.wave.flip;
  const bell = hornAt(side, lane > 0 ? HIGH : LOW);
  const script: Script = (bullet) =>
    bullet.follow(
      bullet.x + bullet.vx * SECONDS_PER_TICK,
      lerp(bullet.y, lane * LANE_SPACING, 0.5),
    );
  const shots = [0, 0.25].map((late) => ({
    ...fromSide(side, bell.y),
    shape: ORB,
    radius: QUAVER_RADIUS,
    speed: 5,
    late,
    script,
  }));
  organ.perform('horn', bell, 1, shots);
}

const TUNE = [[0], [1], [-1, 0], [1], [-1], [0, 1], [-1], [0]];

const stave: Movement = {
  id: 'organist-stave',
  name: 'The Stave',
  line: 'Do try to stay *on the line.*',
  shift: 'rails',
  volleys: [],
  beats: 16,
  score: [
    ...run(0, TUNE.length, 1.5, (organ, bar) => {
      for (const lane of TUNE[bar]) phrase(organ, lane * organ.wave.flip);
    }),
    ...run(3, 3, 4, (organ) => slam(organ, organ.wave.soul.x)),
  ],
};

export const PRELUDE: BossPhase = {
  name: 'Prelude',
  line: 'Latecomers will be seated. *Permanently.*',
  movements: [scales, callAndResponse, stave],
};
