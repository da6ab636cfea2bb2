import type { Guest } from '../../../camp';

export const SENTRY: Guest = {
  news: [
    'I have left my post. I keep waiting for somebody to *stop me.*',
    'My orders were to let nobody down. I think that I may have misread them.',
    'I log everyone who passes. Nine thousand entries, and they are all *you.*',
    'The lamp is not for seeing by. It is so that whoever is lost can find the stair.',
    'I sat with my back to the door tonight. For a whole minute.',
    'The voice that gave me my orders was mine. Only bigger, and there was more of it.',
    'If you see me down there, that is habit. A habit can hold a lamp as well as I can.',
    'All is well. I have always wanted to say that and be *lying less.*',
    'They have put me on the washing-up rota. It is good to be *relieved* now and then.',
    'I challenged a noise last night. It was my own knee. It did not know the password.',
    'The password is “please”. In six hundred years, nobody has guessed.',
    'I have started a second log, for things that are nice. So far it says “Tuesday”.',
    'I trimmed the wick too short, and saw the dark. It was only everything else, resting.',
    'I stood guard over a puddle all week. It has gone. There will have to be an *inquiry.*',
    'I was given a day off. I watched it carefully, and handed it back in good condition.',
    'The small one has been issued with a pass. He has eaten it. I suppose that he still *has* it.',
    'I cry the hours, but it is always night, so I have been making them up. It is half past *owl.*',
    'My boots have worn two dents in the floor down there. I went to visit. They have *frogs.*',
    'Friend or foe, I ask them. Lately they all say “it depends on the floor”.',
    'I slept! On purpose! When I woke, it had all carried on being there *unsupervised.*',
    'Somebody has been filling my lamp. I have lain in wait, but they bring me cocoa and I drop off.',
    'I asked the Pedlar for his papers. He sold me them.',
    'I have been thinking about the other side of the door. It must have felt very *kept out.*',
    'Under “purpose of visit” I have been putting “dying”. I have changed it to “visiting”.',
    'Who goes there? You do. You go there, and you come back. Pass, friend.',
  ],
  answers: {
    playedMe:
      'You went down as me. Did you feel the draught on the left? Six hundred years, I had that.',
    killedYou: 'I said “halt”, and you did. I had not meant it so *thoroughly.*',
    sparedMe: 'You let me off again. I have entered it under “incidents, lovely”.',
    felledMe: 'I have had to log my own collapse. The handwriting goes all down the page.',
    wholeCloth:
      'I saw a dawn. I did not know what it was, so I challenged it. It came in *anyway.*',
    won: 'You passed all three doors. I have nothing to stamp that with. I have used my thumb.',
    'felled:blaster':
      'You felled the other half of the night watch. I keep hearing it not going off.',
    'fellTo:organist': 'Out at dusk, back at the third verse. Cause of return: *music.*',
    orbit: 'You had little lights going round you. On *patrol.* I have never been so proud.',
    tempo: 'Every blow on the stroke of the hour. I set the watch by you.',
    early: 'I had not finished writing you *out.* I shall just put an arrow.',
    ossuary: 'You fell on my own beat. I stood the lamp by you until the thread went tight.',
  },
};
