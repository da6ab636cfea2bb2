import type { Saga } from '../../stage';
import { ampa, hob, ilo, kessa, pim, vey } from '../allies';
import { brack } from '../bosses/brack';
import { curator } from '../bosses/curator';
import { keepsake } from '../bosses/keepsake';
import { wave } from '../bosses/wave';
import { caryatid, champion, collector, moth, restorer, shard, usher } from '../foes/beyond';
import { eclipse } from '../forms';
import { aro } from '../hero';
import { lull } from '../masters';
import { maren } from './people';

export const BEYOND: Saga = {
  id: 'beyond',
  name: 'Beyond',
  land: 'The Collection',
  stages: [
    {
      id: 'the-crossing',
      name: 'The Crossing',
      hint: 'The last two stones are off the edge of the screen.',
      foes: [moth, moth, shard],
      menace: 1.25,
      before: [
        [
          null,
          'Past the desert the ground gives out, and goes on in pieces. A woman is waiting ' +
            'with a boat, though there is no water.',
        ],
        [
          lull,
          'I take people to where nothing ends. I have never had to bring one back. Mind the ' +
            'moths: they eat whatever you were about to do.',
        ],
        [ilo, 'What is this that we are sitting in? It rocks. I like it.'],
      ],
      after: [
        [ilo, 'Aro! I have thought of one. I want a boat.'],
        [
          lull,
          'It is the first sensible thing that anyone has said in it. The rest of you, see me' +
            ' for lessons.',
        ],
      ],
    },
    {
      id: 'gallery-of-triumphs',
      name: 'The Gallery of Triumphs',
      hint: 'Please do not touch the exhibits. They touch back.',
      foes: [champion, usher, restorer],
      menace: 1.2,
      before: [
        [
          usher,
          'Welcome. Here we keep people at the best moment of their lives. Nothing after it ' +
            'would have been as good.',
        ],
        [champion, 'I have won! I have just won! I have just won!'],
        [
          usher,
          'We have one for you, miss. A dispensary, on a Tuesday, just before a spoon. He can' +
            ' still see you. He is proud.',
        ],
        [
          pim,
          'That is a filthy thing to offer someone. Aro, start the fight, quickly, before I ' +
            'say yes.',
        ],
      ],
      after: [
        [
          pim,
          'I wrote to him, from the desert. I have had the answer in my pocket for a week. ' +
            'Hob, you read it.',
        ],
        [hob, '“Stupid girl. Come home. I need someone to read me the labels.”'],
        [pim, 'Oh. Well. That is better than the spoon.'],
      ],
    },
    {
      id: 'exhibit-412',
      name: 'Exhibit 412',
      hint: 'A man, laughing. Amber, life size.',
      foes: [caryatid, collector, usher],
      menace: 1.2,
      before: [
        [
          vey,
          'There. Is he not beautiful? I should tell you that I asked her to do it. He had a ' +
            'cough, and the doctor gave him until spring.',
        ],
        [aro, 'If we open it, he will still have the cough.'],
        [
          vey,
          'Yes. And I shall have until spring, instead of a statue. It has taken me six years' +
            ' to do that sum.',
        ],
        [collector, 'Donations are final.'],
      ],
      after: [
        [
          null,
          'The case cracks. A man finishes laughing, wipes his eyes, and asks why she has ' +
            'gone grey.',
        ],
        [
          vey,
          'It was not even a good joke. Wait by the boat, my love. I have one more thing to steal.',
        ],
      ],
    },
    {
      id: 'the-keepsake',
      name: 'Boy, Leaving',
      hint: 'The sixth stone. The tracker says that it is you.',
      foes: [keepsake],
      menace: 1,
      form: eclipse,
      hasStone: true,
      before: [
        [
          null,
          'The label reads: “Boy, Leaving. The last thing that Maren of Sallow Quay saw from ' +
            'her window.”',
        ],
        [keepsake, 'I hope you sit in that room for ever!'],
        [aro, 'Stop it.'],
        [
          keepsake,
          'And she did! Who needs seven stones? We got our wish. Go on, hit me. You have been' +
            ' doing it all year.',
        ],
        [hob, 'It only feeds him, lad. You will have to stand there, and let him say it.'],
      ],
      after: [
        [
          aro,
          'You were sixteen, and you missed her, and she was only upstairs. It was just a ' +
            'thing that you said. It did not make the wave.',
        ],
        [keepsake, '...She had her coat on. She was coming down to the boat.'],
        [
          null,
          'Aro holds out his hand. The dark goes into him, where it has always lived, and for' +
            ' once it pulls its weight.',
        ],
      ],
    },
    {
      id: 'the-stacks',
      name: 'The Stacks',
      hint: 'All that she has no room to show. It goes down a long way.',
      foes: [shard, restorer, caryatid, moth],
      menace: 1,
      before: [
        [
          ampa,
          'I have counted eleven thousand cases. CAUTION. If one word opens these, it opens ' +
            'all amber everywhere.',
        ],
        [kessa, 'Including the big wet one.'],
        [
          aro,
          'Or we leave them shut, and Sallow Quay cracks a bit more each day, with everyone ' +
            'in it. I do not know what to do. I only ever knew how to walk to the next blip.',
        ],
        [kessa, 'There is one more blip. Walk.'],
      ],
      after: [
        [
          null,
          'A stray bolt has knocked the back off the tracker. There is something scratched ' +
            'inside, in small, neat letters.',
        ],
        [
          null,
          '“Finding 31. They only keep. Useless, unless you needed time to fetch help. Must ' +
            'tell Aro. Must tell him that I am sorry about the evenings.”',
        ],
        [aro, 'She did not say “save us”. She said “wait”. She was talking to me.'],
      ],
    },
    {
      id: 'closing-time',
      name: 'Word of Mouth',
      hint: 'The staff are between you and the only door out.',
      foes: [champion, collector, shard, usher],
      menace: 1.1,
      before: [
        [
          aro,
          'She sent me for help, and I have been collecting rocks. Ampa, how far can you shine?',
        ],
        [ampa, 'From that balcony? Everywhere. But I have only the one message.'],
        [aro, 'Learn another. “Sallow Quay, at dawn. Bring your hands.”'],
        [usher, 'The balcony is closed to the public.'],
      ],
      after: [
        [
          null,
          'The light goes out over the desert and the coast. For a long time, nothing. Then a' +
            ' spark, from an observatory. Then a forge. Then four hundred cooking fires.',
        ],
        [ampa, 'They are answering. Oh. Nobody told me that ships answer.'],
      ],
    },
    {
      id: 'the-curator',
      name: 'Exhibit One',
      hint: 'The seventh stone, in a small room with a small bed.',
      foes: [curator],
      menace: 1,
      hasStone: true,
      before: [
        [
          curator,
          'Softly, please. He has just breathed in. He is six, and it is the last one, and he' +
            ' has been having it for three hundred years.',
        ],
        [
          curator,
          'Amber outlasts its stone, for a while. Your sister borrowed mine, and for a month ' +
            'I listened to him crack. Then it fell back through my roof.',
        ],
        [aro, 'I am sorry.'],
        [
          curator,
          'Then give me the six. With seven I can keep the whole world, this very minute. ' +
            'Nobody will lose anyone, ever again. Your sister will never drown.',
        ],
        [aro, 'She will never come down to the boat, either.'],
        [
          curator,
          'You are seventeen. You think that there will be something next. Very well: I have ' +
            'mended worse than you.',
        ],
      ],
      after: [
        [curator, 'I cannot remember his voice. I kept everything, and it went anyway.'],
        [pim, 'He has one breath. It is enough for a word. Would you like us to stay, or to go?'],
        [
          null,
          'She gives Aro the stone, and sits down on the bed, and takes off her gloves. They ' +
            'close the door behind them. They never learn what the word was.',
        ],
      ],
    },
    {
      id: 'ninth-wave',
      name: 'Go On',
      hint: 'No stones left to find. Home, at dawn.',
      foes: [wave],
      menace: 1,
      setIn: 'flood',
      onlookers: [pim, hob, kessa, brack],
      before: [
        [
          null,
          'The beach is full. The Dray are there, and an army in its shirtsleeves, and a mile' +
            ' of pilgrims, and Captain Brack, holding a bucket.',
        ],
        [hob, 'You could still keep it as it is, lad. Nobody would blame you.'],
        [
          aro,
          'I know. Everyone: when I put up my hands, lend me what you can spare. And keep it ' +
            'off me. I shall be quite helpless.',
        ],
        [null, 'He lays the seven stones on the sand. He has had a year to choose the words.'],
        [aro, 'Go on.'],
        [wave, '...'],
      ],
      after: [
        [
          null,
          'It rains on Sallow Quay for three days, warm and slightly salt. The town loses ' +
            'eleven chimneys and a goat, who is later found.',
          'home',
        ],
        [
          null,
          'The stones are only stones. Hob uses them in the footings of a bridge. Pim reads ' +
            'labels aloud. Vey has until spring, and then, to the doctor’s annoyance, the ' +
            'summer.',
        ],
        [ampa, 'CAUTION. ROCKS. A little to the left, Ilo. It is a very nice boat.'],
        [
          null,
          'But that is later. Now a door bangs, and somebody comes down the harbour steps ' +
            'with her coat half on, still angry from a minute ago.',
        ],
        [maren, 'Aro! You took my tracker! And... why are you taller? Who are all these people?'],
        [aro, 'I fetched help. I did not mean it, Maren. It is a long story.'],
        [maren, 'Then get the oars. I have the whole evening.'],
      ],
    },
  ],
};
