import type { Pair } from '../../foe';
import { allGetUp, sobStory } from '../waves/pairs/cry-babies';
import { cuttingCorners, openWound } from '../waves/pairs/cut-and-run';
import { pirouette, skittles } from '../waves/pairs/dancing-lesson';
import { lastRespects, pushingUpLilies } from '../waves/pairs/full-service';
import { coveringFire, spotted } from '../waves/pairs/night-watch';
import { behindBars, underTheHammer } from '../waves/pairs/plea-bargain';
import { findTheLady, otherWayRound } from '../waves/pairs/switcheroo';
import { bearInTheBox, holdStill } from '../waves/pairs/toy-box';
import { darning, falseLamp } from '../waves/pairs/wear-and-tear';

export const OSSUARY_PAIRS: readonly Pair[] = [
  {
    leadId: 'sentry',
    partnerId: 'blaster',
    name: 'The Night Watch',
    tagline: 'One looks, and one shoots.',
    line: 'I shall ask who goes there. He will not wait.',
    taunts: [
      'There. No, *where I am pointing.*',
      'The gate is open. *Do use it.*',
      'Quietly, now. *Oh, never mind.*',
    ],
    waves: [spotted, coveringFire],
    busyWaves: [spotted, coveringFire],
  },
  {
    leadId: 'sexton',
    partnerId: 'mourner',
    name: 'The Full Service',
    tagline: 'Dug, filled and wept over.',
    line: 'I dig and she cries. It is cheaper as a set.',
    taunts: [
      'I plant. *She waters.*',
      'Wait for the lid, dear. *Now the wreath.*',
      'Sandwiches *to follow.*',
    ],
    waves: [lastRespects, pushingUpLilies],
  },
  {
    leadId: 'classic',
    partnerId: 'little',
    name: 'The Dancing Lesson',
    tagline: 'One of them is trying.',
    line: 'My pupil will demonstrate. Put those marbles down.',
    taunts: [
      'Those are *the other dancers,* child.',
      'Hold on, and *do not let go.*',
      'From the top. *What is left of it.*',
    ],
    waves: [skittles, pirouette],
  },
];

export const PLAYGROUND_PAIRS: readonly Pair[] = [
  {
    leadId: 'blade',
    partnerId: 'rift',
    name: 'Cut and Run',
    tagline: 'One makes the opening, and one takes it.',
    line: 'I only ever cut things. I never asked what was behind.',
    taunts: [
      'I cut. *It comes through.*',
      'Running with scissors, *indoors.*',
      'Hold the door. *I have the knives.*',
    ],
    waves: [openWound, cuttingCorners],
  },
  {
    leadId: 'jack',
    partnerId: 'stuffing',
    name: 'The Toy Box',
    tagline: 'Put away together, for too long.',
    line: 'Guess who is in the box. Wrong! Both!',
    taunts: [
      'You hold, *I will boing.*',
      'Mind his stitches. *Too late.*',
      'Nobody has tidied us *in years.*',
    ],
    waves: [bearInTheBox, holdStill],
  },
  {
    leadId: 'fallen-child',
    partnerId: 'red-echo',
    name: 'The Cry-Babies',
    tagline: 'Each sets the other off.',
    line: 'I called and called, and somebody answered!',
    taunts: [
      'Stop *copying me!*',
      'Down we go. *Up we get.*',
      'Now look. You have *set us both off.*',
    ],
    waves: [allGetUp, sobStory],
  },
];

export const SEAM_PAIRS: readonly Pair[] = [
  {
    leadId: 'swap-skeleton',
    partnerId: 'swap-child',
    name: 'The Old Switcheroo',
    tagline: 'Neither is sure which is the assistant.',
    line: 'My assistant will now change places with the rules.',
    taunts: [
      'Not that way round, *darling.*',
      'Follow the gold. *We cannot.*',
      'We rehearsed this. *Differently.*',
    ],
    waves: [otherWayRound, findTheLady],
    busyWaves: [otherWayRound],
  },
  {
    leadId: 'moth',
    partnerId: 'dummy',
    name: 'Wear and Tear',
    tagline: 'One is wearing the other’s dinner.',
    line: 'This is my friend. I live in the left shoulder.',
    taunts: [
      'I make the holes. *It minds them.*',
      'That lamp is *prickly.*',
      'Pins. *Like fish bones.*',
    ],
    waves: [darning, falseLamp],
    busyWaves: [darning],
  },
  {
    leadId: 'mercybreaker',
    partnerId: 'undersell',
    name: 'The Plea Bargain',
    tagline: 'Justice, at a price to suit you.',
    line: 'You get life. My colleague can do you two.',
    taunts: [
      'Going. Going. *Guilty.*',
      'Bail is set at *everything.*',
      'Sentences to run *two for one.*',
    ],
    waves: [underTheHammer, behindBars],
    busyWaves: [underTheHammer],
  },
];
