import { cos } from '../../../../core/maths';
import {
  alternate,
  around,
  beam,
  falling,
  fromEnd,
  toward,
  UP,
} from '../../../content/pattern-kit';
import type { FierceForm } from '../../foe';
import { GILDED_RADIUS } from '../../formation';
import { door } from '../waves/back-door';
import { along, BEAD, GILT, glide, type Path, placed } from '../waves/figures';
import { rap } from '../waves/order-in-court';
import { opposite, signature } from '../waves/signatures';
import { apart, atSoul, soulSpot } from '../waves/wave-kit';

export const FIERCE_PLAYGROUND: Record<string, FierceForm> = {
  blade: {
    name: 'Bare Edge',
    tagline: 'Has been sharpened down to the point.',
    line: 'There is less of me now. It is all the sharp bit.',
    volleys: signature(2.8, (wave, count) => {
      const facing = (alternate(wave, count) * UP) / 2;
      wave.fire(beam(wave.soul, facing, { radius: 0.1, warning: 0.85 }));
    }),
  },
  rift: {
    name: 'Chasm',
    tagline: 'More gap than child.',
    line: 'I took one short cut too many. Mind the edges.',
    volleys: signature(2.8, (wave) => {
      const exit = apart(wave, 3.2);
      door(wave, exit, toward(exit, wave.soul), 0.7);
      for (const warning of [0.7, 0.9, 1.1]) atSoul(wave, exit, 3.6, { warning });
    }),
  },
  'fallen-child': {
    name: 'Inconsolable',
    tagline: 'Has stopped expecting anyone.',
    line: 'They said five minutes. I counted.',
    volleys: signature(3, (wave) => {
      for (const eye of [0.75, -0.75]) {
        const gate = fromEnd(1, wave.soul.x + eye);
        wave.fire({ ...gate, ...BEAD, radius: 0.3, speed: 1.8, warning: 0.6, script: falling(2) });
      }
    }),
  },
  mercybreaker: {
    name: 'Hanging Judge',
    tagline: 'Has read the verdict already.',
    line: 'To save time, I have begun with the sentence.',
    volleys: signature(2.6, (wave) => rap(wave, soulSpot(wave), 0.9)),
  },
  'red-echo': {
    name: 'Feedback',
    tagline: 'No longer needs you to speak first.',
    line: 'I have been talking to myself. MYSELF. MYSELF.',
    volleys: signature(3, (wave) => {
      const gate = opposite(wave);
      for (const [repeat, radius] of [GILDED_RADIUS, 0.24, 0.36].entries())
        wave.fire({ ...gate, ...BEAD, radius, speed: 3.6, warning: 0.5 + repeat * 0.35 });
    }),
  },
  'swap-child': {
    name: 'Changeling',
    tagline: 'Was left in place of itself.',
    line: 'I swapped with the worse one. Guess which I am!',
    volleys: signature(2.6, (wave) => {
      const gate = opposite(wave);
      const course = glide(around(gate, gate.heading, -0.3), gate.heading, 3);
      for (const hand of [0.8, -0.8]) {
        const path: Path = (seconds) =>
          placed(course(seconds), { x: 0, y: hand * cos(seconds * 3) });
        wave.fire(along(path, hand > 0 ? GILT : { ...BEAD, radius: 0.22 }));
      }
    }),
  },
};
