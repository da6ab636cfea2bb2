import type { Guest } from '../../../camp';

export const DUMMY: Guest = {
  news: [
    'I have come as *myself.* It is not finished. Please do not lean on it.',
    'She made me to the old soul’s measurements, to fit the world on when it is done.',
    'I am too big for any of you. I am just right for *all* of you. It is a worry.',
    'I have tried a second opinion. I do not like Thursdays. It is exhilarating.',
    'She takes me in a little every year. I think that she is forgetting how large it was.',
    'I took out one pin, to see. Nothing fell off. It had only been there to *hurt.*',
    'Perhaps it need not fit. Perhaps it could be more of a blanket.',
    'Somebody drew a face on me with a burnt stick. It is not a good likeness. It is the *only* one.',
    'I have a third opinion. It is about the second. I was unfair to Thursdays.',
    'I tried slouching. I had to be helped, but I think that I have a *flair.*',
    'People keep hanging their coats on me. I have been six people this evening, all damp.',
    'I have no arms, so I have been hugging people by standing *very near.*',
    'I have chosen a favourite colour. It is the one that I am. I did not want to make trouble.',
    'I have been trying to have a whim. I have pencilled one in for the spring.',
    'They put me in the window once. People looked straight at me and wanted to be *thinner.*',
    'I was asked to sit down. It was a kind thought. We all looked at the pole.',
    'I have worn four hundred wedding dresses, and nobody has so much as *written.*',
    'There is a chalk mark on me that says “more here”. I have taken it as *encouragement.*',
    'There is a dial in my back for the waist. The small one has found it. I am having a *big day.*',
    'I took out another pin. That one *was* doing something. We do not need to discuss it.',
    'Somebody asked how I was, and I said thirty-six, twenty-eight, forty. They meant something else.',
    'It rained on my face, and now I look *thoughtful.* I am trying to live up to it.',
    'I have been called a dummy all my life. I have only just learned that it is also an *insult.*',
    'I went somewhere on my own castor. It was downhill, but I *agreed* with it.',
    'I am not a stand-in for anybody. I am a *stand.* It is a whole thing to be.',
  ],
  answers: {
    killedYou: 'I said that it might pinch a little. I am told that I should have said “fatally”.',
    sparedMe: 'You left me as I was. No alterations. I keep turning round to see it from the back.',
    felledMe:
      'You knocked the stuffing out of me. I have gone down two sizes. People are being *so* nice.',
    'felled:moth': 'You swatted Moth. My shoulder is quite whole this evening. I feel *neglected.*',
    'fellTo:seamstress':
      'You moved during a fitting. I did that once. That is why I have no *head.*',
    wholeCloth:
      'They tried the world on me. It was too long in one sea, and lumpy. It was *perfect.*',
    won: 'You wore it all the way to the end. It has gone at the knees, but it is very *you.*',
    depth: 'You tried the next size down. Could you breathe? No? Then it is *fashion.*',
    shift: 'You were so many shapes today. Did any of them feel like *yours?* I ask for a friend.',
    nerve: 'You like things close-fitting, I see. Most people leave room for a *vest.*',
    seam: 'You came apart in our department. I held the pieces. It is what I am *for.*',
    ossuary: 'You stopped among the skeletons. Poor things. All hanger, and no *coat.*',
  },
};
