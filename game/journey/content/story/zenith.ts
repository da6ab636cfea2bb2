import type { Saga } from '../../stage';
import { hob, ilo, kessa, pim, vey } from '../allies';
import { noonKing } from '../bosses/noon-king';
import { odrun } from '../bosses/odrun';
import { tallow } from '../bosses/tallow';
import { bailiff, mirage, pikeman, sapper, snuffer, sundial, wick } from '../foes/zenith';
import { basalt, corona, tempest } from '../forms';
import { aro } from '../hero';
import { sefu } from '../masters';

export const ZENITH: Saga = {
  id: 'zenith',
  name: 'Zenith',
  land: 'The Country of Noon',
  stages: [
    {
      id: 'no-shade',
      name: 'No Shade',
      hint: 'Three stones ahead. The clock says noon. It said so yesterday.',
      foes: [mirage, mirage, bailiff],
      menace: 1.25,
      before: [
        [
          kessa,
          'It was foretold that the King’s reign would end at sunset. So there has not been one.',
        ],
        [hob, 'When do people sleep?'],
        [kessa, 'That is extra.'],
        [
          bailiff,
          'Dray, number 288. You are absent from your debt. And your friends have been using ' +
            'the daylight.',
        ],
      ],
      after: [
        [
          aro,
          'A tide that stays out, a wound that stays open, a sun that stays up. Has anyone ' +
            'ever had anything new from one of these?',
        ],
        [kessa, 'With all seven it will be different.'],
        [aro, 'Yes. That is what I say, too.'],
      ],
    },
    {
      id: 'last-astronomer',
      name: 'The Last Astronomer',
      hint: 'Soldiers are mining an observatory, by mistake, again.',
      foes: [pikeman, sapper, sapper],
      menace: 1.3,
      before: [
        [
          sefu,
          'Good afternoon! It is not, of course. These gentlemen blow up my door every day, ' +
            'on their way to a war.',
        ],
        [sapper, 'One more push, and we are home by harvest.'],
        [sefu, 'He said that yesterday. He has a daughter who was about to walk.'],
        [kessa, 'Drop the ones with the kegs, before the fuses burn down.'],
      ],
      after: [
        [
          sefu,
          'An astronomer, with one star! But I have had time to study it. It is not one great' +
            ' fire, you know. It is a great many small ones, agreeing.',
        ],
        [
          sefu,
          'I can teach you to gather one. You will be quite helpless while you do. That is ' +
            'not a flaw in the method; it is the method.',
        ],
      ],
    },
    {
      id: 'marshal-odrun',
      name: 'The Last Day of the War',
      hint: 'The third stone. It is wired to a cannon.',
      foes: [odrun, pikeman],
      menace: 1,
      form: basalt,
      hasStone: true,
      before: [
        [
          odrun,
          'The order to surrender comes at one o’clock. I have seen the rider, on the ridge. ' +
            'He has been there for a year.',
        ],
        [aro, 'Let him come. Your men want to go home.'],
        [
          odrun,
          'Nine thousand did not live to. While it lasts, they died for something that may ' +
            'yet be won. At one o’clock they died for nothing.',
        ],
        [
          hob,
          'That gun will flatten anyone who is not braced. Unless somebody knocks him off his' +
            ' feet first.',
        ],
      ],
      after: [
        [
          null,
          'The rider comes down from the ridge. The Marshal reads the letter twice, and folds' +
            ' it small.',
        ],
        [
          odrun,
          'There are nine thousand doors to knock on. I had better begin. Boy: when you ' +
            'cannot win, stand. Like this.',
        ],
        [null, 'Aro plants his feet, and the ground comes up to meet him.'],
      ],
    },
    {
      id: 'the-forger',
      name: 'A Very Good Likeness',
      hint: 'A stone, for sale, cheap. The tracker cannot see it.',
      foes: [bailiff, snuffer, mirage],
      menace: 1.35,
      ally: vey,
      before: [
        [vey, 'Genuine Wish Stones! Do not wave that gadget at them, it makes them shy.'],
        [aro, 'These are toffee.'],
        [
          vey,
          'And they do just as much good. Ah. Here are three customers, come about the ' +
            'guarantee. Would you stand in front of me?',
        ],
      ],
      after: [
        [
          vey,
          'I wrote the labels for the Curator. She keeps a museum, past the edge of things, ' +
            'of moments too good to lose. She has two stones, and she is waiting for some fool ' +
            'to bring the rest.',
        ],
        [
          vey,
          'Exhibit 412 is a man laughing at a joke. It was my joke. I should like to hear him' +
            ' finish.',
        ],
      ],
    },
    {
      id: 'chapel-of-wax',
      name: 'The Chapel of Wax',
      hint: 'Candles, at noon. Some of them are walking about.',
      foes: [snuffer, wick, wick, wick],
      menace: 1.65,
      before: [
        [
          null,
          'Pilgrims queue for a mile to whisper their wishes to a boy on an altar. He is on ' +
            'fire, and he is listening carefully.',
        ],
        [
          ilo,
          'I am the Candle. I burn, so that their wishes go up. It is an honour. It does not ' +
            'hurt more than you would think.',
        ],
        [pim, 'How long do Candles usually last?'],
        [snuffer, 'An hour. This one has been blessed with a year. Join the queue, or be put out.'],
      ],
      after: [
        [aro, 'Everyone tells you what they want. What do you want?'],
        [ilo, 'I do not understand the question.'],
        [pim, 'I am going to hit somebody. I have never wanted to before. Which way is she?'],
      ],
    },
    {
      id: 'mother-tallow',
      name: 'The Long Vigil',
      hint: 'The fourth stone, and two small flames that feed it.',
      foes: [tallow, wick, wick],
      menace: 1,
      form: tempest,
      hasStone: true,
      ally: ilo,
      before: [
        [
          tallow,
          'We used to need a child a week. I found a way to make one last for ever. I have ' +
            'saved fifty children, and you call me a monster.',
        ],
        [aro, 'You could have saved fifty-one.'],
        [tallow, 'And tell all those people that nobody is listening? You do it.'],
        [vey, 'She relights them on her turn. They must all go out together.'],
      ],
      after: [
        [
          null,
          'A year of smoke has gathered under the dome. With the stone gone, it remembers how' +
            ' to be a cloud. Lightning finds Aro first, and then the rain finds the boy.',
        ],
        [
          ilo,
          'Oh. I am out. No, there is still some inside. It comes when I ask. Is this being wet?',
        ],
        [ilo, 'I want... I will think of something. Can I come along until I do?'],
      ],
    },
    {
      id: 'hall-of-ledgers',
      name: 'The Hall of Ledgers',
      hint: 'Every debt in the country, kept in one dry room.',
      foes: [sundial, bailiff, pikeman],
      menace: 1.35,
      before: [
        [
          bailiff,
          'Number 288. You have brought four stones. His Majesty will strike out two hundred ' +
            'and twenty-eight names. You may choose which.',
        ],
        [kessa, '...My mother is number 61.'],
        [
          aro,
          'They are in the bag. It is not tied. I would not stop you, Kessa. I could not, you' +
            ' are too quick.',
        ],
        [kessa, 'I hate you a bit. Ilo, do you see all that paper?'],
      ],
      after: [
        [
          vey,
          'Before it burned, I read the terms. When he stopped the sun he had them all ' +
            'rewritten, as a joke: every debt is void at the end of today.',
        ],
        [kessa, 'So we do not need a wish. We need an evening.'],
      ],
    },
    {
      id: 'noon-king',
      name: 'Sunset',
      hint: 'The fifth stone, set in a crown.',
      foes: [noonKing],
      menace: 1,
      form: corona,
      hasStone: true,
      before: [
        [
          noonKing,
          'I was a good king, you know, in the morning. Then they told me that it would end, ' +
            'and I could think of nothing else.',
        ],
        [kessa, 'Look out of the window. The fields are white.'],
        [
          noonKing,
          'And you, fisher boy, who are so keen on endings. What is standing over your town? ' +
            'What do you think it will do, when you let it go?',
        ],
        [aro, 'I will wish it away.'],
        [noonKing, 'With these? Oh, my dear. Has nobody told him?'],
      ],
      after: [
        [
          null,
          'The sun slides down the sky like a dropped plate. A year of noon has to go ' +
            'somewhere, and Aro is nearest. Four hundred people watch the ink fade from their ' +
            'wrists.',
        ],
        [kessa, 'That is mine done. I have no use for a wish, so you may as well have my legs.'],
        [
          noonKing,
          'They do not grant, boy. They keep. One stone keeps a little, and seven keep a lot.' +
            ' It is all that they have ever done.',
        ],
        [aro, 'Then the Curator will know another way. She must.'],
      ],
    },
  ],
};
