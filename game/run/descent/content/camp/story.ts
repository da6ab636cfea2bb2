// Why the soul shifts.

import type { Chapter } from '../../camp';

/** In nodes entered. */
const REACH = { any: 0, organist: 7, playground: 8, minder: 14, seam: 15, seamstress: 21 };

export const STORY: readonly Chapter[] = [
  {
    id: 'the-fire',
    title: 'The Fire',
    reach: REACH.any,
    lines: [
      'You went down, and here you are at the top. Have you not wondered who *pulls you up?*',
      'You come up backwards, all in one go, like something on the end of a line.',
      'Look behind you next time. No, quicker than that. There is *a thread.*',
    ],
  },
  {
    id: 'one-soul',
    title: 'One Soul',
    reach: REACH.any,
    lines: [
      'There was one world once, and one soul in it. It had the place to itself.',
      'It could be any shape that it liked, so it never troubled to pick one.',
      'Then something went *bump,* and for the first time it was afraid.',
    ],
  },
  {
    id: 'the-question',
    title: 'The Question',
    reach: REACH.any,
    lines: [
      'Half of it said: be *bone,* and outlast whatever that was.',
      'Half of it said: be *blade,* and get there first.',
      'It was a strong soul, and both halves pulled.',
    ],
  },
  {
    id: 'the-tear',
    title: 'The Tear',
    reach: REACH.any,
    lines: [
      'You have heard a sheet torn. Think of that, but it is the sky, and it takes a year.',
      'The world went into *four.* Rain and swords in one. Shadows in another. One is all road.',
      'We got the piece with the corners. We are the crumbs of that soul, you and I.',
    ],
  },
  {
    id: 'the-shift',
    title: 'The Shift',
    reach: REACH.any,
    lines: [
      'When you go heavy, or double, or stuck on rails, you think that a foe has done it.',
      'We only choose the moment. You *shift* because you are passing through other cloth.',
      'Nothing else down here can do that. Nothing else is thin enough, or *has an eye.*',
    ],
  },
  {
    id: 'the-organist',
    title: 'Keeping Time',
    reach: REACH.organist,
    lines: [
      'He was not always like that. He used to stop between pieces.',
      'Somebody far below asked him to play while she worked, to keep her *stitches even.*',
      'She said that it would take an afternoon.',
    ],
  },
  {
    id: 'the-fallen',
    title: 'The Fallen',
    reach: REACH.playground,
    lines: [
      'The heavy crumbs lodged near the top, and set, and that is the Ossuary.',
      'The small sharp ones fell further. They were *the young part* of it.',
      'They had been told to wait where they were if ever they got lost. So they have.',
    ],
  },
  {
    id: 'the-minder',
    title: 'Until Six',
    reach: REACH.minder,
    lines: [
      'Somebody made the Minder in a hurry, out of a doll and a clock.',
      'She was wound to last until six, when the world would be mended and everyone fetched.',
      'She has been holding the hands *at five to* ever since. It takes both of her own.',
    ],
  },
  {
    id: 'the-seamstress',
    title: 'The Part That Was Sorry',
    reach: REACH.seam,
    lines: [
      'When the soul tore, one scrap of it was neither bone nor blade. It was only *sorry.*',
      'It caught the four edges as they went by, and sat down, and began to sew.',
      'She had her own hair for thread. What she lacked was *a needle.*',
    ],
  },
  {
    id: 'the-needle',
    title: 'The Needle',
    reach: REACH.seam,
    lines: [
      'Down through three layers, and pulled up short. Down again, and pulled up.',
      'You have been calling them *deaths.* She calls them stitches.',
      'This fire is the knot. That is why nothing ever blows it out.',
    ],
  },
  {
    id: 'tension',
    title: 'Tension',
    reach: REACH.seamstress,
    lines: [
      'So why is it not mended? Ask anyone who sews. She pulls *too tight.*',
      'Each one that you fell is a hole where a stitch should be. Each one that you spare *holds.*',
      'We are not sitting here for the warmth, you know. We are the seam.',
    ],
  },
  {
    id: 'the-bump',
    title: 'The Bump',
    reach: REACH.seamstress,
    lines: [
      'She cannot stop while he plays. He cannot stop while she sews. The doll waits for both.',
      'Somebody would have to let *all three* off, in one night, and be there to catch the ends.',
      'And the thing that went bump? Oh, that. It had never heard *its own heart* before.',
    ],
  },
];
