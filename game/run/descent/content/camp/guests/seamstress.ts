import type { Guest } from '../../../camp';

export const SEAMSTRESS: Guest = {
  news: [
    'So this is the other end of the thread. I tied this knot. It has *kept* well.',
    'Do not mind my hands. They will go on for a bit. Give them some wool, or a cat.',
    'I never asked if it hurt you. One does not ask a needle. I am asking.',
    'I was the part that was sorry. It is not much to make a person out of.',
    'I pulled so tight because I thought that if the join showed, it would not count.',
    'These people are all *seam.* Lumpy, and crooked, and I cannot get a pin between them.',
    'I have been unpicking my own work at night. I did not know what I would be, after.',
    'Let it show. Do it in gold. That is what I would tell myself, if I ever listened.',
    'I have been given a cat. I have turned it up an inch. I am *so* sorry. It seems pleased.',
    'I sat with nothing in my lap today. It is a very cold place, a lap.',
    'They keep bringing me socks. I held four worlds together. I did the socks. It was *bliss.*',
    'My hair has grown a little, with nobody using it. I do not know what it is *for.*',
    'All these hands, and I have only just learned that one of them can *wave.*',
    'I found a pin in my mouth from the first morning. I had thought that it was a *tooth.*',
    'I have been for a walk. I went in and out of the trees. I could not help it. They are *hemmed.*',
    'Measure twice, they say. There was no time. The rainy world is four inches *longer.*',
    'I looked at something far away today. My eyes made a noise like a drawer.',
    'Somebody has sewn a button on for me. It is on my ear. I shall never take it off.',
    'I said that it would take an afternoon. In fairness, nobody has let it get to *evening.*',
    'I dropped a stitch on purpose, and watched it run. It went somewhere that I had not thought of.',
    'Everyone admires the front. If you want to know somebody, turn them over and look at the *knots.*',
    'I went a whole hour without saying sorry. I do apologise. Oh, *bother.*',
    'The small one asked what I was making. I said “amends”. He asked if it would have pockets.',
    'I have started something of my own. It is a tea cosy. Nothing depends on it but *tea.*',
    'I am putting pockets in. He was quite right. A world should have somewhere to keep a marble.',
  ],
  answers: {
    killedYou:
      'I pulled you through again. It is the hands. I was up here the whole time, *shouting* at them.',
    sparedMe:
      'You took the work out of my hands again. I only held on for a *little* while, this time.',
    felledMe:
      'You unpicked me. Quite right. But one goes *along* the seam, dear, not through the middle.',
    looseEnds:
      'You cut them all. I have thought of it, you know. Every day. Was it as *quiet* as I hoped?',
    needle:
      'You sat on my stool. It wobbles to the left. I kept meaning to see to it, after the world.',
    wholeCloth:
      'It does not match anywhere. You can see every join. I have never made anything so *good.*',
    bottom: 'You went through the Undertow. That is five thicknesses. I would have used an *awl.*',
    'fellTo:organist':
      'He broke my needle? He was only asked to keep *time.* I shall have to go and meet him.',
    'fellTo:minder':
      'I made her in ten minutes, with my mouth full of pins. I put in too much *no.*',
    tempo: 'Such even stitches. I hardly had to steer.',
    scars: 'You came through so bent. I felt every one, you know. It comes up the *hair.*',
    ossuary: 'A short stitch, that one. Do not fret. It is the short ones that hold the *corners.*',
  },
};
