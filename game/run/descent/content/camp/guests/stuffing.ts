import type { Guest } from '../../../camp';

export const STUFFING: Guest = {
  news: [
    'Not too near the fire, please. I have *heard things.*',
    'I belonged to all of them at once. That is how I lost the eye, the ear and the middle.',
    'There was a name on my foot. It has been held off.',
    'I have been sewn up eleven times. It does not hurt. It is the only time that anyone looks.',
    'A mended place is stronger than the rest. It is just not so *soft.*',
    'The sharp ones hug the hardest. I do not mention it.',
    'I was left on the log all night by mistake. In the morning I was *looked for.*',
    'You may take me to bed, if you are ever allowed to go.',
    'I have been given a button for the other eye. Everything on the left now has four holes in it.',
    'I had a growl once, when I was tipped up. Now it is more of a *query.*',
    'Some of my middle is a sock. I think of it as my *depths.*',
    'I have been washed. I do not want to talk about it. I went *round.*',
    'I know every secret in the Playground. They all went into the ear that came off.',
    'I have been to a picnic. It was not at all like the song. Nobody was in *disguise.*',
    'My label says “surface clean only”. I have always tried to be good *right through.*',
    'I was left on a bus once, in another world. I went to the terminus. I think of it as my *war.*',
    'The tea at those parties was only air. I have just had the real kind. I am still *dripping.*',
    'I kept the monsters off for years. I have since met them. They had bears too.',
    'I was pegged out by the feet, and saw the sky. Somebody should give that a *cuddle.*',
    'I have been a patient, a pirate and a step. I was best as the step.',
    'A bald patch is only a place where somebody was *sad a lot,* and then was not.',
    'The Pedlar says that I am worthless. He said it twice, and he has not put me down.',
    'I had a bad dream, and did not know whom to hold. I tried me. I can see the appeal.',
    'One of them will grow out of me some day. I do hope so. It is how you know that it *worked.*',
    'They have inked a new name on my foot. It says “Ours”.',
  ],
  answers: {
    killedYou: 'I only meant to hug you. I do not know my own *sawdust.*',
    sparedMe: 'You picked me up again. By the *arm,* too. It is usually the leg.',
    felledMe: 'Do not feel bad. It all goes back in. Not in the same *order,* but it goes.',
    'spared:fallen-child':
      'You were kind to the one who waits. That is the damp patch on my left shoulder.',
    'felled:jack':
      'You broke Jack. He is a trial, but it is very quiet in the toy box with nobody *screaming.*',
    needle:
      'You stayed to do the sewing. Small stitches, please, and say “there, there” as you go.',
    won: 'You have had a big day. You need not tell me about it. You can just *breathe on my head.*',
    'fellTo:minder':
      'She put you to bed without me. That is how you can tell that it was a *punishment.*',
    scars: 'You are coming out at the seams. Come here. You can have some of mine.',
    curse: 'You have been cuddling some very nasty things. I am not jealous. I am *washable.*',
    seam: 'You came undone in the Seam. Of all the places. It is like fainting in a *hospital.*',
    ossuary:
      'You fell on all those hard bones. If you had only waited, you could have fallen on *me.*',
  },
};
