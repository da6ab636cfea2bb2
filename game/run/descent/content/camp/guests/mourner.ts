import type { Guest } from '../../../camp';

export const MOURNER: Guest = {
  news: [
    'What a *cheerful* gathering. I shall do what I can.',
    'A sniff is a penny. A wail is threepence. For sixpence I throw myself on the lid.',
    'I was hired to mourn the world. They never said when to stop, or paid.',
    'I have done your funeral so often that I have started putting in *jokes.*',
    'It is dry under the umbrella. That is why I cry under it. It seems a waste otherwise.',
    'I lifted my veil to drink the tea. There was another veil. I had forgotten.',
    'Nobody died today, except you. I did not know what to do with my face.',
    'I hear that people also cry at weddings. I am thinking of *retraining.*',
    'I have been to a practice wedding. I threw myself on the cake.',
    'This is not black. It is a very, very *tired* purple.',
    'I keep an onion for emergencies. We have been together so long that I cry at the *thought* of it.',
    'I laughed on Tuesday. I passed it off as a sob, but the Sexton *looked* at me.',
    'My best handkerchief has been wrung so often that it does it by itself.',
    'I have been asked to stop saying “he looks so peaceful” when people are having a nap.',
    'I can do either eye. The left is for family. The right is for *creditors.*',
    'I saw a kitten today. I got through it by thinking how *old* it would be one day.',
    'I have pressed a flower from each of your funerals. The book is now a *hedge.*',
    'Somebody told me that it might never happen. I said that it had, and gave him my card.',
    'I cried off duty last night. No charge, no client. I do not know who it was *for.*',
    'They always say that it is what you would have wanted. I asked you. You wanted to dodge.',
    'I have sent the world its bill. Then I thought, poor thing, and sent a wreath.',
    'I put the umbrella down. It had not been raining. It had been *me.*',
    'Under the second veil there is a third. Under that, I am told, I have freckles.',
    'Grief is only love with its coat on, waiting in the hall. That one is ninepence.',
    'I have given notice. I do not think that the world is dead. I saw it *move.*',
  ],
  answers: {
    killedYou:
      'I killed you and then I mourned you. In the trade we call that *drumming up custom.*',
    sparedMe: 'Spared again, and I had written myself *such* a eulogy.',
    felledMe: 'I was cut down in my prime, and who was there to wail? I had to do it on the *way.*',
    'spared:sexton':
      'You spared the Sexton. I am glad. We have worked together for ever, and he nearly spoke once.',
    looseEnds:
      'Four worlds, parted for good. The biggest job of my life, and I could not squeeze out a drop.',
    wholeCloth:
      'I cried at the dawn, and it came out the wrong way. *Upwards.* Is that the wedding kind?',
    won: 'You lived. I quite understand. There is a small *cancellation fee.*',
    'fellTo:organist': 'You had live music! At the very moment! People *save up* for that.',
    scars: 'You suffered so *usefully.* I have only ever done it for tips.',
    curse: 'Doomed twice over, and by your own hand. Oh, you do know how to *spoil* me.',
    playground: 'Taken so young. Not you. I mean that the ones who took you were *so young.*',
    early: 'I had not got my gloves on. You will have to have the *short* wail.',
  },
};
