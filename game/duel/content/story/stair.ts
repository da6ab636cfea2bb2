import { RULES } from '../rules';
import { chapter, foe } from './chapter';

export const STAIR = chapter({
  name: 'The Drowned Stair',
  text: 'The snows have melted for nine years, and all of it comes down these steps. People have learnt to live in the current.',
  arena: 'stair',
  after: 'nave-7',
  shards: 15,
  fights: [
    {
      foes: [
        foe('Ferryman Isk', 0.4, 5, 'ferry-pole rain-mantle straw-brim roof-nails ground-tide'),
      ],
      text: 'I can reach you from here. Can you say the same?',
      marks: 390,
      prizes: ['hairline'],
    },
    {
      foes: [
        foe(
          'Little Dabchick',
          0.45,
          6,
          'swift-and-swallow road-wraps brow-cloth roof-nails night-lunge three-moons bleed',
        ),
      ],
      text: 'Count my hits. After three, they start to hurt.',
      marks: 420,
      prizes: ['swift-and-swallow', 'hamstring'],
    },
    {
      foes: [
        foe(
          'The Sluice',
          0.5,
          6,
          'bell-clapper wardens-plate ox-horns eel-spears black-sun mortar',
        ),
      ],
      text: 'I open twice a day. You have missed both.',
      marks: 450,
      prizes: ['ox-horns', 'falling-stars'],
    },
    {
      foes: [
        foe(
          'Widow Sedge',
          0.5,
          7,
          'rush-cutter rain-mantle reckoners-cap whetted-hoop crescent-wake returning-swallow hamstring',
        ),
      ],
      text: 'The river took my house, and I took the river. It is mine now.',
      marks: 480,
      prizes: ['eel-spears', 'long-stride'],
    },
    {
      foes: [
        foe(
          'Tide Clerk Ansel',
          0.55,
          7,
          'hairline lens-coat reckoners-cap eel-spears night-lunge falling-stars long-stride',
        ),
      ],
      text: 'I am in no hurry. Every moment that I wait is written on the blade.',
      marks: 510,
      prizes: ['lens-coat', 'keen-eye'],
    },
    {
      foes: [
        foe(
          'Bittern',
          0.6,
          8,
          'parting-gifts wading-silks beaked-mask steel-quills night-lunge comet-heel three-moons hurricane-heel bleed',
        ),
      ],
      text: 'You walked past me twice.',
      marks: 540,
      prizes: ['hurricane-heel', 'kindling'],
    },
    {
      foes: [
        foe(
          'Oxbow, the Flood',
          0.65,
          9,
          'low-moon floodtide moon-crest ripple crescent-wake ground-tide tithe returning-swallow kindling',
        ),
      ],
      text: 'Bring back the night, and the ice comes with it. What will my people drink?',
      marks: 980,
      prizes: ['parting-gifts', 'wading-silks', 'comet-heel'],
    },
  ],
  sideFights: [
    {
      rule: RULES.draining,
      foes: [foe('Leech Gatherer', 0.4, 5, 'eel-knives rain-mantle straw-brim tithe')],
      text: 'Do not mind them. They only take a little.',
      marks: 450,
      prizes: ['second-wind', 'returning-swallow'],
    },
    {
      rule: RULES.headHits,
      foes: [foe('Neck-Deep Nan', 0.5, 7, 'wick-trimmer copyists-robe iron-bowl')],
      text: 'I have felt nothing below the chin since the thaw.',
      marks: 510,
      prizes: ['daze', 'wedge'],
    },
  ],
});
