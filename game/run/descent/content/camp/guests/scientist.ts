import type { Guest } from '../../../camp';

export const SCIENTIST: Guest = {
  news: [
    'I have come to observe the fire. And to be near it. For *calibration.*',
    'Finding one: you weigh the same after dying. Finding two: you object to being weighed.',
    'I have plotted your descents. They make a dotted line. A very *even* dotted line.',
    'The crack in the sky is a hair narrower each time that you die. I do not like to mention it.',
    'It narrows twice as much when you spare someone. I have checked my instruments for sentiment.',
    'I ran a control group, and was kind to nobody. It was my whole career.',
    'The fire gives out more warmth when more of us sit at it. This is *not how fire works.*',
    'Conclusion: more research is needed. Please keep coming back.',
    'I have had my paper reviewed by my peers. One ate it, and one was a log.',
    'Hypothesis: toast falls butter side down. Obstacle: it is being *intercepted.*',
    'I have isolated the smallest unit of hope. It is “one more go”.',
    'I took the Pedlar’s pulse. He wants it back by Thursday, with interest.',
    'My error bars have grown so wide that the small one swings on them.',
    'I have weighed the thread. It weighs nothing, and it is holding up *everything.* I need a drink.',
    'I was wrong about something today. It was like opening a window.',
    'I tried to observe the others without affecting them. They moved up to make room.',
    'There is a unit for warmth given out by company. I have named it the *budge.*',
    'I repeated the experiment of being liked. It replicates. I am as surprised as you are.',
    'I have stopped calling you the subject. In the notes you are now “the *dear* subject”.',
    'Acknowledgements: everybody. It is longer than the paper. It may *be* the paper.',
  ],
  answers: {
    playedMe: 'You went as me, so I am now in my own sample. I shall have to declare an interest.',
    killedYou:
      'I tested you to destruction. The good news is that I now know *exactly* where that is.',
    sparedMe: 'Spared again. Once is an anecdote. I am afraid that this is becoming *data.*',
    felledMe: 'You have refuted me. With a blunt instrument. It is how most of science is done.',
    wholeCloth:
      'The crack measured nought. I tapped the dial. Then I went outside and did something unrecorded.',
    won: 'You survived. It has ruined the graph. I have never been so happy to lose a graph.',
    depth: 'You went to a lower Depth. Pressure rises by one “oh no” for every ten feet.',
    trial: 'Killed with no foe present. So you do it *spontaneously.* How exciting.',
    orbit: 'Small bodies, in stable orbit, round *you.* I must ask you not to develop tides.',
    nerve: 'Your mean distance from a bullet was one whisker. I had to borrow the whisker.',
    'fellTo:organist': 'I have found your resonant frequency. So, I gather, has he.',
    playground: 'The swings down there gain height with nobody on them. I see that you checked.',
  },
};
