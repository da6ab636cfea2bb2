import type { Guest } from '../../../camp';

export const VANGUARD: Guest = {
  news: [
    'Reporting for *sitting.* Where do you want me?',
    'I have dug a small trench round the fire. It is nothing. It is just to have one.',
    'The rest of the line are not late. I counted again. There was only ever *me.*',
    'We were to hold until the enemy came. I begin to think that they were told the same.',
    'This medal is for bravery. This one is for the other medal. This one is a bottle top.',
    'A recruit who comes back after every defeat is called a veteran, recruit.',
    'I shared my rations with a blade. No casualties.',
    'At ease. No, I was talking to myself. I am going to try it.',
    'At ease went badly. I came apart at the knees. We go again at dawn.',
    'I have promoted myself. There was some muttering in the ranks, but I gave me a look.',
    'The trench has a window box now. It is for *camouflage,* recruit. They are pansies.',
    'I have written home. I did not know where that was, so I handed it to myself. Good news!',
    'An army marches on its stomach. That explains why we have not moved.',
    'I inspected the troops. One was asleep and one was a kettle. Best turnout in years.',
    'I have been studying the retreat. It is just a charge, recruit, with *better scenery.*',
    'The white flag was my vest all along. I could have stopped at *any time.*',
    'Nobody ever told me what we were for. I have decided that it was this. Pass the toast.',
    'I gave the bottle top to the small one, for gallantry at bedtime.',
    'First in, I always was. Tonight I held the door, and came in last. You see *everybody* that way.',
    'I counted the line again. I made it more than one. I did not ask for a recount.',
  ],
  answers: {
    playedMe:
      'You took me to the front, recruit. I had always wondered what it was the front *of.*',
    killedYou: 'That was friendly fire, recruit. I was feeling very friendly at the time.',
    sparedMe: 'Taken prisoner again! Same terms? I get the end of the log, and you get my respect.',
    felledMe: 'A textbook assault. I wrote the textbook. I should not have left it lying about.',
    gaveUp: 'A withdrawal in good order, with all your limbs. I have only ever *read* about those.',
    deep: 'That far behind the lines, and no relief? Have a medal. Have the other medal.',
    won: 'So the war is over. Who won? *You* did? Were we on the same side? Oh, well *done.*',
    'fellTo:minder': 'I served under a sergeant like her. He did not have the reach.',
    scars: 'You met the enemy with your *face,* recruit, again and again. Officer material.',
    tempo: 'By the numbers, every blow! I wept. It was on parade, so I did it in step.',
    playground:
      'Routed by infants. It happens. They do not know the rules of war, and they *bite.*',
    ossuary: 'You fell on home ground, recruit. It saves no end of postage.',
  },
};
