import { lerp } from '../../../../core/maths';
import { SECONDS_PER_TICK } from '../../../../core/time';
import { alternate, fromSide, ORB, spaced } from '../../../content/pattern-kit';
import type { Script } from '../../../pattern';
import { LANE_SPACING } from '../../../rules/soul';
import type { BossPhase, Movement, Performer } from '../../boss';
import { chord, HIGH, horn, hornAt, key, LOW, run, slam } from './organ';

/** Up the keyboard and down again, and then chords on wherever the soul has got to. */
const scales: Movement = {
  id: 'organist-scales',
  name: 'Scales',
  line: 'We shall begin with something simple.',
  volleys: [],
  beats: 16,
  score: [
    ...run(0, 8, 0.5, (organ, step) => key(organ, organ.wave.flip * (step * 1.3 - 4.7))),
    [4, (organ) => slam(organ, organ.wave.soul.x)],
    ...run(4.5, 8, 0.5, (organ, step) => key(organ, organ.wave.flip * (4.7 - step * 1.25))),
    [8.5, (organ) => slam(organ, organ.wave.soul.x)],
    ...run(10, 3, 1.5, (organ) => chord(organ, organ.wave.soul.x, 5, 1.25)),
  ],
};

/** The horns answer one another across the arena. */
const callAndResponse: Movement = {
  id: 'organist-call',
  name: 'Call and Response',
  line: 'I call. You respond. Screaming counts.',
  volleys: [],
  beats: 16,
  score: [
    ...run(0, 6, 2, (organ, call) =>
      horn(organ, alternate(organ.wave, call), call % 4 < 2 ? HIGH : LOW),
    ),
    ...run(1, 6, 2, (organ) => key(organ, organ.wave.soul.x)),
    [12, (organ) => slam(organ, organ.wave.soul.x)],
  ],
};

/** A horn blows three quavers, which settle on a line of the stave. */
function phrase(organ: Performer, lane: number): void {
  const side = organ.wave.flip;
  const bell = hornAt(side, lane > 0 ? HIGH : LOW);
  const script: Script = (bullet) =>
    bullet.follow(
      bullet.x + bullet.vx * SECONDS_PER_TICK,
      lerp(bullet.y, lane * LANE_SPACING, 0.5),
    );
  const shots = spaced(3, 0.35).map((more) => ({
    ...fromSide(side, bell.y),
    shape: ORB,
    radius: 0.2,
    speed: 5 + more * 0.6,
    script,
  }));
  organ.perform('horn', bell, 1, shots);
}

const TUNE = [[0], [1], [-1, 0], [1], [-1], [0, 1], [-1], [0]];

const stave: Movement = {
  id: 'organist-stave',
  name: 'The Stave',
  line: 'Do try to stay on the line.',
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
  line: 'Latecomers will be seated. Permanently.',
  movements: [scales, callAndResponse, stave],
};
