import type { Guest } from '../../../camp';

export const MINDER: Guest = {
  news: [
    'Who is in charge here? *Nobody?* Then sit up, all of you.',
    'I have counted you four times, and there is still one missing. Oh. It is me.',
    'I was told that it would be until six. One does not like to make a fuss.',
    'I was not cruel. I only thought that if they were frightened of *me,* it would leave no room.',
    'The key is in the middle of my back. Whoever made me did not think that I would need to reach it.',
    'One of them wound me tonight, without being asked. Too tight. I said nothing.',
    'I have let the clock go on a minute. It is *four* to six. Nothing has fallen down.',
    'When they have all been fetched, I should like to be put on a shelf. A low one.',
    'Three minutes to six. I felt it go, like a stair that is not there.',
    'I have told the fire to stop spitting and sit up straight. It is the *logs* that I blame.',
    'Somebody had their elbows on the table. They were not attached, so I let it pass.',
    'This crack is from the day that they all jumped off the wall and said “catch”. I did.',
    'I know one story. It goes: somebody is on their way. I have had to do a lot with the *voices.*',
    'The Pedlar pulled a face, and the wind changed. I *did* warn him. It was some time ago.',
    'There are no eyes in the back of my head. That is a story. They are in the *apron.*',
    'I have counted to three eleven thousand times. I have never had to find out what comes *after.*',
    'I spat on a handkerchief and did the Sexton. There was a *different man* underneath.',
    'I have emptied my pocket. Nine catapults, a newt, and somebody’s whole *afternoon.*',
    'I was asked what I should like for tea. I said “we shall see”. I did not know any other answers.',
    'I have had a go on the swing. Purely to test the chains. I tested them for an hour.',
    'Two minutes to. The Pedlar has washed behind his ears. We found a *sale* there.',
    'Because I said so. I have been thinking about that. I do not know who said so to *me.*',
    'I have no favourites. I have a list of all of them, and each is at the top. It is a wide list.',
    'One of them called me Mother by mistake. I corrected her. I took my *time.*',
    'One minute to. Coats on, everyone. No, I have something in my eye. It is the *paint.*',
  ],
  answers: {
    killedYou: 'You were overtired. I could tell by the way that you *exploded.*',
    sparedMe:
      'You said “please” and “you may stop now”. Somebody has brought you up. I hope that it was me.',
    felledMe: 'I am not cross. I am in *eleven pieces,* and disappointed.',
    'felled:fallen-child':
      'Who pushed the little one over? I shall wait. I have *a great deal* of practice.',
    'spared:organist':
      'You let that man stop practising. Well. I suppose that he has done his *half hour.*',
    'fellTo:seamstress':
      'You bothered her while she was working. What did I tell you? And look at your *hem.*',
    wholeCloth:
      'Six o’clock. Every one of them fetched. I stood at the gate, and then somebody came for *me.*',
    won: 'You finished everything on your plate. You may have a star. Do not *lick* it.',
    depth: 'Out of your Depth again. I said up to the *knees.*',
    nerve: 'I saw you, seeing how close you could get. It is all fun until somebody loses a *run.*',
    curse: 'Where did you get those curses? Spit them out. Into my hand. *All* of them.',
    ossuary:
      'Playing with those rough skeletons, and never came down to us at all. I kept your milk.',
  },
};
