import type { Guest } from '../../../camp';

export const BLADE: Guest = {
  news: [
    'I will stand. I sat on a log once, and then there were *two logs.*',
    'They asked me to slice the bread. Nobody has ever asked for *less* than my best.',
    'Get there first, we were told. I got there. There was nobody there. There never had been.',
    'I practised one thing, because with two you have to choose, and that is how all this started.',
    'The bones are not so bad. They are like us, with the edges worn off.',
    'I hum when I sharpen. It goes one, two, three. I do not know where I got it.',
    'Somebody took me by the hand. It turns out that I have had a handle *all along.*',
    'I am getting blunt. Do not tell me. I want to see how far it goes.',
    'I sat on the log. It is still one log. I have been looking at it all day.',
    'They have moved me on to butter. You do not cut it. You *persuade* it.',
    'Somebody told me a joke, and I saw the point before the end. I am told that one waits.',
    'I have a spot of rust. It is the first thing that I have ever *grown.*',
    'I tried a second thing. It was whistling. I cut the note in half.',
    'I was given a sheath. It is dark, and it fits, and nothing happens. Is that a *holiday?*',
    'I patted somebody on the back. We are calling it a *vent.*',
    'They say that the pen is mightier. I have met the pen. There are now two, and they are *shorter.*',
    'I tried to make small talk. I got it very small indeed.',
    'I was in a stone for a while. People kept pulling. Nobody asked if I was *comfortable.*',
    'I split a hair for the Scientist. Then the halves. We had to stop when it began to *glow.*',
    'A spoon has been kind to me. I do not know what it wants. It does not seem to have a *side.*',
    'I got somewhere second today. There was someone there. They had put the kettle on.',
    'I caught my reflection in myself. I look like somebody who was left in the middle of a turn.',
    'The small one asked me to do his crusts. I have never been so afraid of a job.',
    'I cut a ribbon today. Everyone clapped, and something was *open.* I did not know that it could.',
    'One, two, three. There is a step that goes backwards. You have to trust that someone is there.',
  ],
  answers: {
    playedMe: 'You held me by the right end, mostly. I have had worse. I have had *heroes.*',
    killedYou: 'It was clean. I know that it is not much, but I should like you to have noticed.',
    sparedMe: 'You stopped short again. I have been trying it on carrots. It is *very* hard.',
    felledMe: 'You got there first. So that is what it is like for the other one.',
    'spared:classic':
      'The old one in the hat. You let him off. Why does my arm go *up* when he is mentioned?',
    'felled:classic':
      'You broke the old dancer. I have lost my place in the tune. I do not see the connection.',
    looseEnds:
      'You cut every thread. It is what I would have done. That is how I know that it was wrong.',
    won: 'All the way through, and out at the back. I could not have put it better.',
    tempo: 'One stroke, in the right place, every time. I have nothing to add. I never have.',
    nerve: 'You lived on the edge today. I felt you. Wipe your feet.',
    'fellTo:minder':
      'She does not let anyone run with me. I see that she does not let you run at all.',
    ossuary:
      'Beaten by *bones.* They do not even have a sharp end. What did they do, *outlast* you?',
  },
};
