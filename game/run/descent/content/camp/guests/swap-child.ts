import type { Guest } from '../../../camp';

export const SWAP_CHILD: Guest = {
  news: [
    'I swapped my place down there for this one. The other fellow is *furious.*',
    'I have one glove that is too big. It smells of rabbit.',
    'If you keep swapping, you are never the one that got left. That is just maths.',
    'I swapped the salt and the ashes. Nobody has noticed. You are all *so dead.*',
    'Which hand? Wrong. It was in neither. I only wanted you to pick me a hand.',
    'There is a tall bony show-off who does my tricks. *Backwards.* I miss him, and we have not met.',
    'I offered to swap my turn for yours, so that you could stay here. It does not work like that.',
    'No swaps. I am keeping this one.',
    'I said no swaps, but I had my fingers crossed. They were not my fingers, so it does not count.',
    'I swapped a marble for a marble. The small one *knew.*',
    'I have swapped Tuesday and Friday. If you feel tired, that is why.',
    'I got from a button to a whole boot in nine swaps. I miss the button.',
    'I tried sharing. It is like a swap where nobody *leaves.* Weird.',
    'I swapped my bedtime with the Sexton’s. He has been ever so much nicer, and I have dug a *hole.*',
    'I got a wish off a well, for a frog. I swapped it for a *better* frog.',
    'I put the left stair on the right and the right on the left. You went down them anyway. *Boring.*',
    'I traded my conscience for a whistle. Now the whistle keeps *looking* at me.',
    'I tried to swap a bad dream. Nobody would have it. One of them sat up with it, though.',
    'I swapped shadows with the flickery one. Now mine only comes in on weekdays.',
    'Somebody *gave* me a thing. I stood there holding out a conker for an hour.',
    'I changed everybody’s boots round. They all just walked a mile and got *nicer.*',
    'I forget which name I started with. It might be Kettle. The kettle answers to *something.*',
    'The glove is starting to fit. I did not swap it. I think that I am *growing,* like an idiot.',
    'The other fellow wants his place back. I said that he could come and have the one *next* to it.',
    'Which hand? Right! Both! There is one in both! I wanted you to *win.*',
  ],
  answers: {
    playedMe: 'You were me, so I had a go at being you. How do you stand the *string?*',
    killedYou: 'I swapped your alive for a dead. No backsies. Oh. You have *done* backsies.',
    sparedMe: 'You gave me my life, and I have nothing to swap. Have this tooth. Do not ask.',
    felledMe:
      'That was not me that you felled. I swapped at the last second. With me. I *panicked.*',
    'spared:swap-skeleton':
      'You spared the show-off. Did he do the bow? I do that bow. I thought that I made it up.',
    'felled:swap-skeleton':
      'My big glove went all limp today. It does that when somebody is *horrible.*',
    needle: 'You swapped places with the sewing lady. For *nothing?* You are so bad at this.',
    won: 'You won! I will give you two conkers and a wasp for it.',
    shift: 'You swapped what *shape* you were. I only do things and places. Teach me. *Teach* me.',
    curse:
      'You swapped being safe for being strong. I did that once. Check the strong for *holes.*',
    'fellTo:minder': 'She always knows which one is me. Even when I do not. It is not *fair.*',
    early: 'You were so quick that I have not finished putting your things back. Wrong, I mean.',
  },
};
