import type { Guest } from '../../../camp';

export const FALLEN_CHILD: Guest = {
  news: [
    'Is it all right if I am here? I can be *very* small.',
    'They said to wait where I landed, and somebody would come. I did not even move my foot.',
    'I fell for a long time. I got quite good at it.',
    'The Minder is not bad. She only has the one face, and it was painted on a good day.',
    'I get up every time because once I did not, and nobody noticed.',
    'You get up every time too. Is somebody coming for *you?*',
    'I cried today and it was only about a splinter. It was lovely.',
    'I have worked it out. *You* are the somebody. You are just very, very late.',
    'I moved my foot. I keep looking at where it was.',
    'I have been given a peg for my coat. Now I am hoping for a *coat.*',
    'I was cross with you for being late. I did it behind the log. I have finished now.',
    'I asked for seconds. The sky stayed where it was.',
    'I fell over today and stayed down, to see. *Four* people came.',
    'I have been told that I may touch things. I am starting with this twig.',
    'Somebody said “see you later”, and then they *did.*',
    'I have grown out of my shoes. I said sorry to them.',
    'I lost a game today, and nothing else went with it. Only the game.',
    'They asked what my favourite dinner is. I did not know that it was a thing that you could *have.*',
    'I have been medium-sized all afternoon. I hope that it was not in the way.',
    'I kept a list of everything that I would tell whoever came. It starts with a beetle.',
    'The beetle was green. That is all. It seemed bigger when I had nobody to tell.',
    'I was naughty! I put a leaf in the tea! They said “tut”, and I am still *allowed to live here!*',
    'When you go down, I wait. But it is a different kind. It has an *end* on it.',
    'I fell asleep, and woke up somewhere else, with a blanket on. Is that what *carried* is?',
    'I am going to be somebody too, when I am big. I am going to be *early.*',
  ],
  answers: {
    playedMe:
      'You took me with you. You held on the *whole way.* Even in the bit where we screamed.',
    killedYou: 'I did not mean it. I only wanted you to stay where you were, like I had to.',
    sparedMe: 'You came for me *again.* You do not have to keep doing it. Please keep doing it.',
    felledMe: 'It is all right. I got up. I looked round first, in case you were coming back.',
    'spared:minder': 'You let Nanny off. Did she sit down? I have never seen her *lap.*',
    'felled:minder':
      'You broke Nanny. I wished that once. I did not know that anyone was *listening.*',
    wholeCloth: 'It got to six. There were people at the gate. One of them was looking for *me.*',
    won: 'You went right to the bottom and did not even *fall* there. I did not know that you could.',
    scars:
      'You kept getting hurt and it made you stronger. They told me that too. Did yours *work?*',
    orbit: 'You had little lights that never left you. Where do you get those?',
    playground: 'You fell near where I landed. It is a good spot. There is a beetle.',
    ossuary: 'You did not get as far as us today. It is all right. I knew that you had *set off.*',
  },
};
