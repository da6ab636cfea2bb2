import type { Saga } from '../../stage';
import { ampa, hob, kessa, pim } from '../allies';
import { brack } from '../bosses/brack';
import { rival } from '../bosses/rival';
import { bosun, brineHag, drayScout, shellback, slinger, urchin, wrecker } from '../foes/dawn';
import { gale, kindle } from '../forms';
import { aro } from '../hero';
import { gudge, nerin } from '../masters';

export const DAWN: Saga = {
  id: 'dawn',
  name: 'Dawn',
  land: 'The Amber Coast',
  stages: [
    {
      id: 'souvenirs',
      name: 'Souvenirs',
      hint: 'Someone is taking a chisel to the town.',
      foes: [wrecker, slinger],
      menace: 0.6,
      ally: pim,
      before: [
        [null, 'On the beach below the town, two men are chipping off amber to sell.'],
        [aro, 'Put that down. That is the corner of somebody’s kitchen.'],
        [wrecker, 'They are not using it.'],
        [
          null,
          'The tracker shows what each foe means to do next. When one winds up a big blow, Guard.',
        ],
      ],
      after: [
        [
          pim,
          'Hold still, you are bleeding on my sandwiches. I am Pim. I was very nearly an ' +
            'apothecary.',
        ],
        [
          pim,
          'That thing finds Wish Stones? I gave my teacher the wrong spoonful, and now he ' +
            'cannot see. I would like that spoonful back.',
        ],
        [aro, 'There is only one wish.'],
        [pim, 'Then we have six stones in which to argue about it.'],
        [
          nerin,
          'I watched that. It was like seeing a door fight a wind. Come and train, boy, ' +
            'before it kills you.',
        ],
      ],
    },
    {
      id: 'dry-harbour',
      setIn: 'dry',
      name: 'The Dry Harbour',
      hint: 'The tide went out here a year ago, and stayed out.',
      foes: [shellback, slinger],
      menace: 1.05,
      before: [
        [
          null,
          'At Cockle Reach the boats lie on their sides in the dust. The first blip is just ' +
            'beyond them.',
        ],
        [pim, 'Where do you suppose they have put the sea?'],
        [shellback, 'Sea is shut. Captain’s orders. Walking on the bottom is two Coin a leg.'],
        [aro, 'That armour will turn a fist. I had better try ki.'],
      ],
      after: [
        [aro, 'He wished the tide away, so that he could charge for the road.'],
        [pim, 'With one stone? I thought that it took all seven to grant anything.'],
      ],
    },
    {
      id: 'toll-gate',
      setIn: 'dry',
      name: 'The Toll Gate',
      hint: 'A very large man is having a very bad day at work.',
      foes: [bosun, wrecker, slinger],
      menace: 0.8,
      ally: hob,
      before: [
        [
          null,
          'A fishwife has no Coin for the gate. The bosun tells the gatekeeper to take her shoes.',
        ],
        [hob, 'I burned the bridge when you told me to. I said yes to the bridge.'],
        [bosun, 'And you will say yes to the shoes, Hob. It is the only word that you know.'],
        [hob, 'I would rather hold the gate open while I think about it.'],
        [aro, 'That is good enough for us.'],
      ],
      after: [
        [
          hob,
          'My mother’s house was across that bridge. If I had a wish, I would go back and say no.',
        ],
        [
          hob,
          'The Captain’s shell turns any blow that I ever saw. You would need something like ' +
            'a river, all in one place.',
        ],
        [pim, 'Or a beam. Did that horrible old man not mention a beam?'],
      ],
    },
    {
      id: 'captain-brack',
      setIn: 'dry',
      name: 'Low Water',
      hint: 'The first stone, inside something very hard.',
      foes: [brack],
      menace: 1,
      form: kindle,
      hasStone: true,
      before: [
        [
          brack,
          'Forty years I was at sea, and it took a finger, a brother and three ships. Now it ' +
            'stays where I put it.',
        ],
        [aro, 'There is a whole coast starving behind you.'],
        [brack, 'But dry! Hob, break the boy’s arms.'],
        [hob, 'No.'],
        [hob, 'Oh. It is quite short, isn’t it?'],
      ],
      after: [
        [
          null,
          'The stone comes away, and a long way off there is a sound like applause. It is the' +
            ' tide.',
          'dawn',
        ],
        [brack, 'I never wished it gone, you know. It was out already. I only asked it to stay.'],
        [
          null,
          'The stone is warm in Aro’s fist. The warmth goes up his arm, finds his temper, and' +
            ' catches.',
        ],
      ],
    },
    {
      id: 'what-the-tide-brought',
      name: 'What the Tide Brought',
      hint: 'A year of sea has come home at once, with lodgers.',
      foes: [urchin, brineHag, urchin],
      menace: 1.2,
      before: [
        [
          null,
          'The water is back in Cockle Reach, and so is all that was queueing behind it. A ' +
            'forge is under siege.',
        ],
        [gudge, 'Which of you heroes let in the sea without telling anybody?'],
        [aro, 'I thought that you would be pleased.'],
        [
          gudge,
          'I am delighted. Get it out of my workshop. And leave the spiny ones to someone ' +
            'with a beam.',
        ],
      ],
      after: [
        [
          gudge,
          'Whatever is held back comes in all at once, lad. Think on that, before you go ' +
            'letting things out.',
        ],
        [aro, 'It will be different with all seven.'],
        [gudge, 'I dare say. Come by, and I will show you how to drop a heel on someone.'],
      ],
    },
    {
      id: 'dark-lighthouse',
      name: 'The Dark Lighthouse',
      hint: 'Something is signalling, very faintly, to nobody.',
      foes: [bosun, shellback, brineHag],
      menace: 1.25,
      ally: ampa,
      before: [
        [
          null,
          'The last of Brack’s crew have found a lighthouse made of brass. It has legs, and ' +
            'is trying to leave.',
        ],
        [
          ampa,
          'CAUTION. ROCKS. I am sorry, that is my only greeting. These persons wish to melt me.',
        ],
        [hob, 'Lads, I have been learning a new word. Come here, and I will teach it to you.'],
      ],
      after: [
        [
          ampa,
          'They moved the shipping lane in the year 212. I have warned of rocks for ninety ' +
            'years, and nobody has come near enough to hit one.',
        ],
        [ampa, 'You appear to be heading for disaster. May I accompany you?'],
        [null, 'Two allies fight beside Aro. Choose which in the Team tab.'],
      ],
    },
    {
      id: 'second-shadow',
      name: 'A Second Shadow',
      hint: 'The next stone is moving. It is moving towards you.',
      foes: [drayScout, drayScout, slinger],
      menace: 1.4,
      before: [
        [pim, 'Aro, the blip is getting closer, and we have stopped for lunch.'],
        [
          drayScout,
          'The Dray have no quarrel with you. Leave the stone and the tracker on the blanket.',
        ],
        [aro, 'The tracker is not mine to give. I have to return it, and apologise.'],
        [
          drayScout,
          'Then show us all that you can do. She is watching from the cliff, and she only ' +
            'needs to see it once.',
        ],
      ],
      after: [
        [ampa, 'Each of them has a number inked on the wrist. It is a sum of money.'],
        [hob, 'That is the Noon King’s ink. They are born owing it.'],
      ],
    },
    {
      id: 'kessa-dray',
      name: 'The Fastest of the Dray',
      hint: 'The second stone. Its owner has been taking notes.',
      foes: [rival],
      menace: 1,
      form: gale,
      hasStone: true,
      ally: kessa,
      before: [
        [
          rival,
          'Four hundred of us, and the King will cross out every name for seven stones. How ' +
            'many are in your town?',
        ],
        [aro, 'Six hundred.'],
        [rival, 'Mine are awake.'],
        [
          pim,
          'Aro, look at her side. She has a stone strapped over a spear wound. That is all ' +
            'that is stopping it.',
        ],
        [rival, 'So you see why I will not be handing it over. Do try to surprise me.'],
      ],
      after: [
        [
          null,
          'The strap has broken. A wound from last winter opens as if it were new, and Aro ' +
            'has the stone in his hand, and the road is clear.',
        ],
        [aro, 'Pim. Tell me what to hold.'],
        [
          pim,
          'One spoonful. This one. I have read the label four times. Please, please be this one.',
        ],
        [
          null,
          'It is. By morning the wound has done what it could not do in a year, and begun to heal.',
        ],
        [
          kessa,
          'It itches. I had forgotten that. All right: I will show you how to stand in a ' +
            'wind, and you will come and rob a king.',
        ],
      ],
    },
  ],
};
