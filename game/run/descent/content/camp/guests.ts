import { OSSUARY_GUESTS } from './ossuary-guests';
import { PLAYGROUND_GUESTS } from './playground-guests';
import { SEAM_GUESTS } from './seam-guests';

const PEDLAR = [
  'I keep the fire in. It is good for trade. Whoever you *spare* is company for me.',
  'Talk to them, pass their dare, and let them off when they are weak. They find their own way up.',
  'Shards, I take. For Shards I can leave things lying about down there, where you will find them.',
  'How do I get to the stall ahead of you? I have a very good *sense of a sale.*',
  'A curse is only a relic that reads the small print aloud.',
  'Everything that I sell was dropped by somebody. Mostly by you.',
  'Three keep the three doors. Do not go letting *all three* off. It is bad for business.',
  'Pass close to a bullet, and you will find that you want to live. I call that Resolve. No charge.',
  'Whoever you let off down there will stand by you at that door. I have seen it. I sold tickets.',
  'I was here before the tear, you know. I sold it the mirror.',
  'If it is ever mended I shall retire. I have had my eye on a hole by the sea.',
  'Go on. I shall be here. I am *always* here. It is in the lease.',
];

/** What each has to say, in order: one line after each run. Add only at the end of a list. */
export const GUEST_LINES: Partial<Record<string, readonly string[]>> = {
  pedlar: PEDLAR,
  ...OSSUARY_GUESTS,
  ...PLAYGROUND_GUESTS,
  ...SEAM_GUESTS,
};
