import type { Guest } from '../../../camp';

export const SWAP_SKELETON: Guest = {
  news: [
    'Thank you, thank you! I shall be here *all eternity!*',
    'My best trick was sawing a soul in half. I was only ever *shown* the first part.',
    'There is a child below who has my other glove. We were one act, once.',
    'Pick a card. No, that is a rib. Put it back where you like.',
    'The secret of vanishing is that nobody was looking in the first place.',
    'The rabbit has left me. It said that it wanted to be pulled out of *something else.*',
    'Mending is just a trick done slowly, with the sleeves rolled up.',
    'And for my last illusion, I shall stay exactly where I am.',
    'Held over by popular demand! Well, nobody has asked me to *move.*',
    'Think of a number. Is it “go away”? I get that one a lot.',
    'I have found the coin behind your ear. It has been there for years. It has *hatched.*',
    'The rabbit has written. It is in a cake now, and doing very well.',
    'I escaped from a locked trunk once. Nobody had come, so I got back in.',
    'I have been reading minds. The Pedlar’s has a *coin slot.*',
    'I linked two solid rings tonight. They were in somebody’s ears. We are all going about together.',
    'I can levitate, you know. Only a bit at a time, and somebody has to *throw* it.',
    'The magic word is not “abracadabra”. It is “look over there”.',
    'I have hypnotised myself by mistake. If anyone says “kettle”, I am a hen. *Bwark.* Oh, no.',
    'Nothing up my sleeve! Not even an arm! Has anybody seen it?',
    'It is all done with mirrors. There is only one of me, and he is at home with a cold.',
    'I showed the small one how a trick was done. He gasped *more.* I do not understand the public.',
    'I asked for a volunteer tonight, and every hand went up. Two of them were attached.',
    'The doves were handkerchiefs. The handkerchiefs were doves. It was a filthy act, really.',
    'I have been working on the second part of the sawing. You push the boxes together and *hope.*',
    'Is *this* your card? No? It says “welcome home”. I think that you will find that it is.',
  ],
  answers: {
    playedMe: 'You went on as me! The understudy’s big night! Did you remember to *flourish?*',
    killedYou: 'I made you disappear! It has never *worked* before! I was sick in the hat!',
    sparedMe: 'An encore! You called me back for an encore! And I have *nothing prepared!*',
    felledMe: 'I have died on stage before, but the audience did not usually *help.*',
    'spared:swap-child':
      'You spared the child with my glove. Does it fit yet? No. Do not tell me. It is a *reveal.*',
    'felled:swap-child':
      'My left hand went cold a while ago. You would not know anything about that.',
    wholeCloth:
      'Four pieces of silk go into the fist, and out comes *one.* Oh, bravo. How was it *done?*',
    won: 'Three acts and a finish! And you did not drop a single *you!*',
    shift: 'A quick-change act! Heavy, double, on rails! Who does your *trapdoors?*',
    nerve: 'Knives all round you, and a hair to spare. Have you ever thought of wearing *sequins?*',
    'fellTo:organist': 'Never follow a musical act. I should have said. They *overrun.*',
    early: 'Now we see you, now we do not, now we see you. It wants a longer middle.',
  },
};
