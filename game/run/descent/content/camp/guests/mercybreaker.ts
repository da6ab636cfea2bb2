import type { Guest } from '../../../camp';

export const MERCYBREAKER: Guest = {
  news: [
    'I am here under protest. Is that seat taken? Then I protest *there.*',
    'I asked nicely once. I asked it not to tear. You can see how that went.',
    'Somebody had to be to blame. I have tried everyone, in alphabetical order.',
    'The defendant was frightened and alone. I keep striking that from the record. It grows back.',
    'You spared me without hearing the evidence. It was *grossly* irregular. I think of it daily.',
    'I tried myself last night. The jury is still out. It has gone for a walk.',
    'I asked for the salt, nicely. That is *twice* now. It was passed.',
    'Case dismissed. All of them. I want my evenings back.',
    'I have had an evening. I did not know what to do with it, so I adjourned it.',
    'I am using the gavel for walnuts. They are all guilty, and *delicious.*',
    'The jury has sent a postcard. It finds the weather lovely, on all counts.',
    'They asked me who had the last crumpet. I said that it did not matter. I had to be fanned.',
    'Objection. No, nothing. I only like to keep the muscle warm.',
    'I called for order, and somebody brought me a soup. I have allowed it.',
    'I cross-examined the cat. It has no alibi, no remorse and no *comment.* I rather admire it.',
    'I told the whole truth at supper. I am informed that *some* of it would have done.',
    'I have been bound over to keep the peace. I did not know that it needed *feeding* so often.',
    'I threw the book at somebody once. He has written to say that he enjoyed it.',
    'I have looked up “mercy”. Somebody had torn out the page. The tear is in my handwriting.',
    'I took off the wig. Something has been living under it. I think that it is *me.*',
    'I gave the small one the benefit of the doubt. He has got jam on it.',
    'There is no law against being happy. I have been through them twice. It seems an *oversight.*',
    'I said sorry to the letter A. It will be some time before I reach you.',
    'I have heard both sides of the tear. They were the same side. It was only very *loud.*',
    'I sentence you to life. I have always said that as though it were a bad thing.',
  ],
  answers: {
    playedMe:
      'You impersonated an officer of the court. I have read the transcript. You did the scowl *well.*',
    killedYou: 'The sentence was carried out. Then so were you. I am minded to allow an appeal.',
    sparedMe: 'Spared again. That makes it a *precedent.* Now look what you have done to the law.',
    felledMe: 'I was overruled. From above, with some force.',
    merciless:
      'No quarter to anyone. I used to dream of such a day. It reads very badly, written down.',
    merciful:
      'You let off the entire docket. It is a scandal. Move up, they will want to sit together.',
    needle:
      'You took her place, and her sentence with it. There is no provision for that. I *looked.*',
    won: 'Three courts, and you walked out of each. I find you *tiresome,* and free to go.',
    'fellTo:minder': 'No charge, no counsel, and straight to bed. I used to admire her so.',
    curse:
      'You signed for those curses without reading them. I cannot help you. I can only *enjoy* it.',
    scars: 'An eye for an eye, all the way down. You will find that one runs out.',
    ossuary:
      'You fell in the lower court. It is the *upper* court, geographically. Do not interrupt.',
  },
};
