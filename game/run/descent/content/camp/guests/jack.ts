import type { Guest } from '../../../camp';

export const JACK: Guest = {
  news: [
    'I came up the stairs *slowly,* where everyone could see. It was horrible.',
    'Do you know what I do in the box? I wait, and I think of your *face.*',
    'I was made to cheer up the little ones after the fall. There were complaints.',
    'Somebody went bump, once, and broke the world. I should like it known that I was *in my box.*',
    'The tune is eight bars long. I have never heard the ninth. I am always in the air.',
    'The small one crept up and said boo. So *that* is what it is like. I owe some letters.',
    'My spring is going. These days I just sort of *arrive.*',
    'Surprise. I am still here. It is the best one that I have.',
    'I have been leaving the lid ajar. It is called being *approachable.*',
    'I now give a week’s notice in writing. People say that the week is worse.',
    'I heard the ninth bar. It just goes “plink”. All those years, I was covering for *plink.*',
    'This grin is painted on. Underneath it I am smiling, but *less.*',
    'I have had replies to my letters. One is only a drawing of a hammer.',
    'I have taken up fishing. It is the same job, but from the *other side.*',
    'I nod a great deal. It is not agreement. It takes about an hour to *wear off.*',
    'The doctor says that I am too tightly wound. He said it from the top of a cupboard.',
    'I sprang out at the Sexton. He only measured me.',
    'I have a cousin in a clock. Every hour, on the hour. No *artistry.*',
    'They tell me to think outside the box. I get about a second and a half.',
    'I played peekaboo with the small one, slowly. It turns out that the point is the *coming back.*',
    'Somebody turned my handle the wrong way. I went *further in.* There is a cellar.',
    'I have never met the weasel. I feel that we would have a lot to talk about.',
    'They gave me a surprise party. I had to be got down with a pole.',
    'I have let the box to the mice. I sleep on the log now, at full length. It takes three logs.',
    'I am going to say something nice, in three, two, one. I like you. Was that enough warning?',
  ],
  answers: {
    killedYou:
      'You should have seen your face. I have. I have been seeing it all evening. I feel *dreadful.*',
    sparedMe: 'You spared me, and I did not see it coming. *Me!* You have a gift.',
    felledMe: 'You shut the lid on my hat. With the rest of me in several other places.',
    'spared:stuffing':
      'You spared the bear. Good. I land on him, you know. He has never once brought it up.',
    'felled:stuffing':
      'You finished off the bear. We shared a toy box. It is going to be so *roomy* and awful.',
    won: 'You went all the way down, and then up you popped. I could not have done it better myself.',
    depth:
      'The further down you are pushed, the higher you come up. Trust me. It is all that I know.',
    trial: 'Killed by something that did not look like a fight! Oh, that is *classic.* Who did it?',
    'fellTo:minder':
      'She put you away, did she? She does it with the flat of the hand. One gets used to it.',
    tempo: 'Wait, wait, wait, *now.* You have it exactly. Were you ever in a box?',
    nerve: 'Things kept leaping at you, and you leaned *in.* You are no fun at all.',
    early: 'Pop! Already? Even I do the *eight bars.*',
  },
};
