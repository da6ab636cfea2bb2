import type { Line } from '../../stage';
import { aro } from '../hero';
import { maren } from './people';

export const INTRO: readonly Line[] = [
  [
    null,
    'Sallow Quay had two hundred roofs, one lighthouse, and a girl called Maren who had' +
      ' found all seven Wish Stones with a tracker of her own making.',
  ],
  [maren, 'I am not going to spend them, Aro. I only want to know how they work.'],
  [
    aro,
    'You never spend anything. Not a stone, not an evening. I hope you sit in that room for ever!',
  ],
  [
    null,
    'He took the boat out to sulk, with her tracker in his pocket, to spite her. So he ' +
      'was a mile offshore when the sea stood up.',
  ],
  [null, 'The wave was taller than the lighthouse. Maren had time for one word.', 'flood'],
  [maren, 'Wait.'],
  [
    null,
    'And it waited. Wave, town and sister turned to amber, and the seven stones flew ' +
      'off like sparks. That was a year ago. This morning, the amber began to crack.',
    'dawn',
  ],
  [aro, 'Seven stones, one wish. I will get her out, and then I will take back what I said.'],
];
