import type { Guest } from '../../../camp';

export const ORGANIST: Guest = {
  news: [
    'I have brought no instrument. I shall sit here and *not play* at you.',
    'So this is a rest. I have written thousands, and never been in one.',
    'She asked for something steady. I have not dared to reach the last bar since.',
    'If I stop, she drops a stitch. So I left my hands down there, playing. They know it.',
    'The choir went into the pipes of their own accord. I *did* hold the door.',
    'Somebody clapped just now. It was a log. Still, I bowed.',
    'The doll keeps my time, and I keep the needle’s. None of us has ever *met.*',
    'I have written the ending. It is one note, and everybody has to hum it.',
    'The kettle is a quarter-tone flat. I have said nothing. I have said it *fortissimo.*',
    'I have been asked whether I know any *tunes.*',
    'My feet still do the pedals. I have kicked the Pedlar through most of a passacaglia.',
    'They sang a round last night. It was a shambles. Nobody came in right. I asked for it again.',
    'There is a stop on my organ marked “Vox Humana”. I never dared. It only says “ow”.',
    'I have been shown a mouth organ. I asked where the *rest* of it was being kept.',
    'Somebody has had a tune of mine stuck in his head. I have asked for it back.',
    'I pulled out all the stops once. That is why the crypt has an *upstairs.*',
    'My page-turner left in the second century. I have been playing the same two pages *differently.*',
    'I have ten fingers, and each of them thinks that it is carrying the other nine.',
    'I had a pupil once. He is the B flat.',
    'A fugue is one voice running away, and the others going after it to see that it is all right.',
    'The small one has played me a piece on a comb. I have suggested some cuts. He has kept the comb.',
    'I played a wrong note in the year two hundred. I have been working it into the theme ever since.',
    'I have sat with my back to the house all my life. So *that* is what the coughing looks like.',
    'I let a chord die away tonight, right to the end. There was a cricket underneath.',
    'I have revised the ending. There is a repeat sign. I find that I do not want to *go.*',
  ],
  answers: {
    killedYou:
      'You came in early, at the bar with the spikes. Shall we take it again from *birth?*',
    sparedMe: 'You let me lift my hands again. The silence was in a better key this time.',
    felledMe: 'I have had bad notices, but none that took off the *lid.*',
    'spared:minder':
      'You spared my metronome. Is she as I imagine her? Strict, with a lovely *tick?*',
    'fellTo:minder':
      'She rushed you. She has been a hair ahead of the beat since the tear. It is *worry.*',
    'fellTo:seamstress':
      'I felt her pull you through. It fell on the downbeat. I am sorry. I *gave* her that.',
    wholeCloth: 'The last bar. I had thought that it would be louder. Everybody *hummed.*',
    won: 'You played it to the double bar. A few smudges in the third movement. I stood, nevertheless.',
    depth: 'The same piece, a Depth lower. It is mostly felt in the *teeth.*',
    tempo: 'You were on the beat. *On* it. Six hundred years, and somebody has been *listening.*',
    shift: 'You modulate a great deal. It is showy, but you do always get home.',
    early: 'That was not a performance. That was *tuning up.*',
  },
};
