import { cos, sin } from '../../../../core/maths';
import {
  around,
  beam,
  CENTRE,
  circle,
  fromSide,
  HALF_HEIGHT,
  ORB,
  spaced,
  upright,
} from '../../../content/pattern-kit';
import type { FierceForm } from '../../foe';
import { along, GILT, hoop, type Path, rod, upTo } from '../waves/figures';
import { keg } from '../waves/powder-trail';
import { hurl, opposite, overhead, signature } from '../waves/signatures';
import { fading } from '../waves/through-walls';
import { bargain } from '../waves/two-for-one';
import { apart, farSide } from '../waves/wave-kit';

const CANE = [rod({ x: -0.65, y: 0 }, { x: 0.65, y: 0 }, 0.07), { x: 0.75, y: 0, ...GILT }];
const WEDGE = spaced(5, 0.42).map((y) => ({ x: -Math.abs(y), y, ...GILT }));
const LINKED_RINGS = [0.4, -0.4].flatMap((x) =>
  circle(7).map((angle) => ({ ...around({ x, y: 0 }, angle, 0.5), ...GILT })),
);

export const FIERCE_OSSUARY: Record<string, FierceForm> = {
  sentry: {
    name: 'Curfew',
    tagline: 'Nobody is out this late.',
    line: 'I used to ask who goes there. Nobody does.',
    volleys: signature(2.8, (wave) =>
      wave.fire(beam(wave.soul, 0, { radius: 0.18, warning: 0.9 })),
    ),
  },
  blaster: {
    name: 'Grand Finale',
    tagline: 'Saved the big ones for last.',
    line: 'I FOUND THE BOX MARKED “DO NOT”!',
    volleys: signature(3, (wave) => keg(wave, apart(wave, 3), 0.9, 7)),
  },
  classic: {
    name: 'Danse Macabre',
    tagline: 'Everybody gets a turn.',
    line: 'The band has died. We shall not let that stop us.',
    volleys: signature(2.8, (wave) => hurl(wave, opposite(wave), CANE, 3, 3)),
  },
  vanguard: {
    name: 'Forlorn Hope',
    tagline: 'Never got the order to stop.',
    line: 'They sounded the retreat. I took it for a fanfare.',
    volleys: signature(2.9, (wave) => hurl(wave, opposite(wave), WEDGE, 3.1)),
  },
  little: {
    name: 'Little Terror',
    tagline: 'Has missed a nap.',
    line: 'I am NOT tired!',
    volleys: signature(2.7, (wave) => {
      const { x, y } = opposite(wave);
      const way = -Math.sign(x);
      const hop = Math.max(1, y + HALF_HEIGHT);
      const path: Path = (seconds) => ({
        x: x + way * (seconds * 2.6 - 0.4),
        y: 0.4 - HALF_HEIGHT + hop * Math.abs(cos(seconds * 1.5)),
      });
      wave.fire(along(path, { shape: ORB, radius: 0.4 }));
    }),
  },
  undersell: {
    name: 'Liquidator',
    tagline: 'Final reductions.',
    line: 'Closing down! Not me. You.',
    volleys: signature(2.6, (wave) => {
      const gate = overhead(wave);
      bargain(wave, gate, gate.heading, 2, 0.5);
    }),
  },
  phase: {
    name: 'New Moon',
    tagline: 'Hardly here at all.',
    line: 'You cannot see me. I cannot either.',
    volleys: signature(2.6, (wave) => {
      const { y } = wave.soul;
      wave.fire({ ...upright(farSide(wave), y - 0.9, y + 0.9, 3.4), script: fading(0) });
    }),
  },
  scientist: {
    name: 'Peer Review',
    tagline: 'Has found some problems with you.',
    line: 'I tested it on myself. The results were thrilling.',
    volleys: signature(2.9, (wave) => {
      const atom = [{ ...CENTRE, shape: ORB, radius: 0.24 }, ...hoop(4, 0.75)];
      hurl(wave, overhead(wave), atom, 2.3, 2.4);
    }),
  },
  dust: {
    name: 'Dust Devil',
    tagline: 'Has been disturbed.',
    line: 'Somebody opened a window.',
    volleys: signature(3, (wave) => {
      const { x, y, heading } = opposite(wave);
      for (const level of upTo(5)) {
        const path: Path = (seconds) => ({
          x: x + cos(heading) * (seconds * 2.5 - 0.6) + 0.13 * level * sin(seconds * 5 + level * 2),
          y: y + (level - 2) * 0.35,
        });
        wave.fire(along(path, { ...GILT, life: 5 }));
      }
    }),
  },
  'swap-skeleton': {
    name: 'The Prestige',
    tagline: 'The part where it is not a trick.',
    line: 'I have run out of volunteers. Ah! There is one.',
    volleys: signature(3, (wave) => hurl(wave, opposite(wave), LINKED_RINGS, 2.7, 1.2)),
  },
  'last-breath': {
    name: 'Death Rattle',
    tagline: 'Burning at both ends.',
    line: 'That was my last. This is the one after.',
    volleys: signature(2.8, (wave) => {
      for (const side of [1, -1])
        for (const trail of upTo(3)) {
          const gate = fromSide(side, wave.soul.y);
          wave.fire({ ...gate, ...GILT, speed: 3.2, warning: 0.6 + trail * 0.12 });
        }
    }),
  },
};
