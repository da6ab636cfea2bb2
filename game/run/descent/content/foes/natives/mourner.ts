import { asNumber } from '../../../../content/units';
import { healPlayer } from '../../../../rules/damage';
import type { Foe } from '../../../foe';
import { cortege } from '../../waves/cortege';
import { noFlowers } from '../../waves/no-flowers';

export const mourner: Foe = {
  fighter: {
    id: 'mourner',
    name: 'Mourner',
    faction: 'bonecraft',
    tagline: 'Paid by the tear.',
    accent: '#b9a8ff',
    unlockLevel: Infinity,
    stats: { hp: 30, atk: 8, def: 2, spd: 0 },
    special: {
      name: 'Good Cry',
      power: { label: 'Power', base: 2, perRank: 0.5, format: asNumber },
      describe: (hp) => `After a wave in which you were hit, you regain ${hp} health`,
      afterWave(fight, hp) {
        if (fight.state.wave.hits > 0) healPlayer(fight, hp);
      },
    },
    asEnemy: {
      patterns: [cortege, noFlowers],
      lines: {
        start: 'So young! So brave! What was the name again?',
        half: 'These ones are real. They cost extra.',
        beaten: 'And who will come to mine?',
        victorious: 'Taken too soon. By me, but still.',
      },
    },
  },
  dareId: 'still',
  lines: {
    dare: 'A moment’s stillness for the departed. Three moments.',
    fallback: 'Do not get blood on the lilies.',
    passed: 'That was beautiful. I nearly felt something.',
    failed: 'Fidgeting! At your own funeral!',
    spared: 'Oh. What is this? It is coming out by itself.',
  },
  rally: 'Not this one. I have not been paid for this one.',
  taunts: ['I have *started early.*', 'No flowers, *by request.*', 'You were *so well liked.*'],
  jeer: 'Oh, *the pity of it!*',
  greetings: {
    spared: 'Still alive? I am so happy, and so out of pocket.',
    felled: 'I did my own. There was not a dry eye in me.',
    fellTo: 'I gave you a lovely send-off. And you came back.',
  },
};
