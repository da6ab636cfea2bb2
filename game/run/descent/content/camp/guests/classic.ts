import type { Guest } from '../../../camp';

export const CLASSIC: Guest = {
  news: [
    'A *log.* Well. One has sat on worse, at court.',
    'I have not had a partner since the floor went into four. We were in the middle of a turn.',
    'She spun off towards the blades. I still lead with that arm.',
    'Manners are what is left of a person when the meat has gone. I am *entirely* manners.',
    'You dodge in three-four time, did you know? It is the only reason that I let you spare me.',
    'I took my hat off today. There was a family of mice in it. We had never been introduced.',
    'If you meet someone sharp down there who hums a waltz, do not tread on her feet.',
    'The last dance is not the end of the ball, my dear. It is only when one finds one’s coat.',
    'I have been teaching the fire to bow. It has the dip, but it *will* spit.',
    'My dance card has one name on it, six hundred times. I like to be sure.',
    'One does not say “dead”. One says “not at home”.',
    'I have had the mice to dine. The eldest used the wrong crumb, and we all looked away.',
    'Fashion comes round, my dear. I have been in it four times without moving.',
    'I was asked to do something called a jig. I have sent my seconds.',
    'A gentleman never mentions his hip. Mine is under the third stair, if you are passing.',
    'I loosened my cravat tonight. It turns out that it was *structural.*',
    'The quadrille needs four corners. So did the world. Nobody listens to dancing masters.',
    'I have left a chalk mark where we stopped. One should like to take it from the same bar.',
    'I danced with the broom, to keep my hand in. It has been insufferable ever since.',
    'I trod on a foot tonight, the first of my life. It was somebody’s! There was somebody *there!*',
  ],
  answers: {
    playedMe: 'You wore me downstairs. I do not complain. But we do not *scuttle,* my dear.',
    killedYou: 'I fear that I killed you. I have sent a card, with the corner turned down.',
    sparedMe: 'You saw me back to my seat again. Twice is an *understanding,* you know.',
    felledMe: 'You cut me, my dear. In company. And then in *half.*',
    'spared:blade':
      'You spared someone sharp, I hear. Did she ask after anyone? No. Why should she?',
    'felled:blade': 'The one who hums. You might have let her reach the end of the *bar.*',
    wholeCloth:
      'The floor came together, and there was my chalk mark. I was on the wrong foot. I did not care.',
    won: 'You stayed until the very end of the ball. One is either a triumph or the staff.',
    'fellTo:organist': 'He takes everything too fast. One cannot reverse to a fugue.',
    tempo: 'Such *timing.* I was telling the mice that I taught you.',
    shift: 'Up the walls, and in two places at once. Is that what the young people are doing?',
    early: 'One arrives late and leaves early, yes. But one does generally *take off one’s coat.*',
  },
};
