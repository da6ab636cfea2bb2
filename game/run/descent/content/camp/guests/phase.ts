import type { Guest } from '../../../camp';

export const PHASE: Guest = {
  news: [
    'I am here. Mostly. The rest of me is *on the stairs.*',
    'I flicker because I never made up my mind which side of the tear to be on.',
    'For a blink, each time, I am somewhere with rain and red gates. Somebody there waves.',
    'Your thread goes right through me when you pass. It *tickles.*',
    'I held a cup for eleven seconds today. Then it held itself for a bit. Then it broke.',
    'One of the other places is all sunset, and everyone is a shadow. I felt overdressed.',
    'If it is ever sewn up I shall have to be in one place. What do people *do* there?',
    'I cast a shadow this evening. We were both embarrassed.',
    'The rest of me has arrived from the stairs. We have nothing to say to each other.',
    'I waved back, in the rainy place. Now I have to do it *every blink.*',
    'I ate a biscuit here and it landed somewhere else. I hope that they like ginger.',
    'I leaned on a wall today, and it *worked.*',
    'People say that I am distant. It is only about half the time.',
    'I had my portrait done. It is a very good likeness of the *chair.*',
    'I have a cold in one of the other worlds. I only get the “choo”.',
    'I keep missing the ends of jokes. I know a great many people who have walked into bars.',
    'They have knitted me a scarf with gaps in, to match. When we are in step, it is very warm.',
    'I tried to hold a grudge, but I put it down somewhere that I only am on Wednesdays.',
    'On the long road they think that I am a trick of the heat. I have been called worse by physics.',
    'Somebody sat in me by mistake. It was the closest that I have ever been to anyone.',
    'I have been trying to finish a sentence without going anywh… and that is why I never eat figs.',
    'I left a footprint. I keep going back to look at it. It is so *sure* of itself.',
    'I was asked whether I take sugar. I said yes and no. They gave me two cups. They *understand.*',
    'If I hum, I stay longer. I think that the note holds my place.',
    'I was here all evening. All of me. I got pins and needles. Is it always this *good?*',
  ],
  answers: {
    playedMe: 'You went as me. So that is where I was. I had been looking everywhere, alternately.',
    killedYou: 'I was somewhere else when I killed you. I have witnesses. They were in the rain.',
    sparedMe: 'You spared me again. I missed the middle, but both ends were lovely.',
    felledMe:
      'You hit me on one of the blinks when I was *in.* What are the chances? Half. It is half.',
    wholeCloth:
      'I blinked, and it was the same place. I blinked again. I have never been so dizzy.',
    looseEnds:
      'When they drifted, my blinks got longer and longer. I nearly did not make it back for tea.',
    won: 'You went right through and out at the other end. I do that, but nobody claps.',
    'spared:rift': 'You spared the one with the doors. We pass each other a lot. Often *through.*',
    shift: 'You shifted so much that I kept meeting you. You looked well, in the second one.',
    nerve: 'Very nearly touched, over and over. Now you know how I *live.*',
    seam: 'You died in the Seam. I saw it from four sides. The third was the most flattering.',
    ossuary: 'You went out among the bones, and came on again here. You are getting the knack.',
  },
};
