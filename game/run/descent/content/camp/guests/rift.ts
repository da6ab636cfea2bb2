import type { Guest } from '../../../camp';

export const RIFT: Guest = {
  news: [
    'I took a short cut here. It took *nine years,* but there were no stairs.',
    'I did not make the big tear. I only do little ones, in the same style.',
    'Every door that I open, I think: this one will be *home.* It is usually a cupboard.',
    'Somebody keeps sewing my short cuts shut. Tiny stitches. Very hurt-looking.',
    'I have seen the world that is all road. They *walk* it. On purpose. With friends.',
    'I went round the fire the long way today. There was a whole other side.',
    'If you fold a map until two places touch, it is never quite flat again. I know that now.',
    'I have stopped looking for the way out. I think that this may be the way *in.*',
    'I opened a door to the other side of the log. It saved a step. It let in a *walrus.*',
    'I have been thinking about corridors. People seem to have their ideas in them.',
    'I went back to one of the cupboards. It was quite nice. I may have been hasty.',
    'I tried the stairs. They are just the same floor, over and over, *slightly disappointed.*',
    'I have never been on the way to anywhere. What do you wear?',
    'I keep my socks in a hole in the air. Somewhere, a family thinks that it has been *blessed.*',
    'I met myself coming back. We both pretended to be looking at something.',
    'I put my head through to next week. It was this, but you had a different dent.',
    'I have been shown a window. It is a door for people who are only *thinking* about it.',
    'I cut a corner once, and it never healed. There is a room down there with *three.*',
    'There is a door that I have not tried. It has my name on it, and a mat. It looks like a trap.',
    'I sewed one of my own short cuts shut. It took all day. I left her a note, saying “oh”.',
    'Somebody asked how my journey was. I had to go back and *have* one.',
    'I knocked today. You hit the door, and then you do *nothing,* and it opens from the other side!',
    'I got lost on foot. It is much more thorough.',
    'The shortest way between two people is not a line. It seems to be *soup.*',
    'I have put a door up by the fire. It goes to here. I use it all the time.',
  ],
  answers: {
    playedMe:
      'You took me the *long way.* Every floor. I saw things that I had only ever been behind.',
    killedYou: 'I showed you a short cut to the camp. You might at least say that it was quick.',
    sparedMe:
      'You left me a way out again. I did not take it. I only like to know that it is there.',
    felledMe: 'You shut me. With my own *fingers* in me.',
    'spared:phase':
      'You spared the flickery one. All that travel, and never once opens a door. It is *cheating.*',
    wholeCloth:
      'With it all in one piece, there was nowhere to cut through to. I went for a *stroll.*',
    won: 'Twenty-one rooms, in *order?* I could have had you there in one. It would have been a cupboard.',
    gaveUp: 'You left by the way that you came in. I did not know that doors did that.',
    shift: 'You went through more worlds than I did today, and you did not shut *one* behind you.',
    orbit: 'Those motes go all that way to end up where they began. I had to look away.',
    seam: 'You fell in the Seam. Mind the little tears there. Some are mine, from when I was learning.',
    early: 'Out and back before the door had shut. Now *that* is a short cut.',
  },
};
