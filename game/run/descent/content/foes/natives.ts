// The foes that are met in one act alone, and that nobody can play.

import { asNumber, asPercent } from '../../../content/units';
import type { Special } from '../../../fighter';
import { chipEnemy, healPlayer } from '../../../rules/damage';
import type { Foe } from '../../foe';
import { bigHug } from '../waves/big-hug';
import { comingUnstuffed } from '../waves/coming-unstuffed';
import { cortege } from '../waves/cortege';
import { mothEaten } from '../waves/moth-eaten';
import { noFlowers } from '../waves/no-flowers';
import { pincushion } from '../waves/pincushion';
import { popGoes } from '../waves/pop-goes';
import { sixFeet } from '../waves/six-feet';
import { spadework } from '../waves/spadework';
import { takenIn } from '../waves/taken-in';
import { toTheFlame } from '../waves/to-the-flame';
import { woundUp } from '../waves/wound-up';

function power(base: number, perRank: number, format = asNumber): Special['power'] {
  return { label: 'Power', base, perRank, format };
}

export const sexton: Foe = {
  fighter: {
    id: 'sexton',
    name: 'Sexton',
    faction: 'bonecraft',
    tagline: 'Has a place for everyone.',
    accent: '#8fe3a8',
    unlockLevel: Infinity,
    stats: { hp: 36, atk: 8, def: 3, spd: 0 },
    special: {
      name: 'Last Spadeful',
      power: power(0.3, 0.1, asPercent),
      describe: (more) => `Blows deal ${more} more to a foe under half its health`,
      onStrike({ state, enemy }, more, blow) {
        if (state.enemyHp * 2 < enemy.stats.hp) blow.multiplier *= 1 + more;
      },
    },
    asEnemy: {
      patterns: [sixFeet, spadework],
      lines: {
        start: 'Hold still. I am guessing your length.',
        half: 'Halfway down. That is where the clay starts.',
        beaten: 'Well, it is dug. Shame to waste it.',
        victorious: 'Fits like a glove.',
      },
    },
  },
  dareId: 'fetch',
  lines: {
    dare: 'Three of my tenants have got out. Round them up.',
    fallback: 'Keep off the graves.',
    passed: 'All tucked in. You have the touch.',
    failed: 'They will be all over the crypt by morning.',
    spared: 'I will put potatoes in yours.',
  },
  rally: 'I have dug one his size, too.',
  taunts: ['Mind the *hole.*', 'Six feet. *I can do seven.*', 'Earth to earth. *Catch.*'],
  jeer: 'One foot *in.*',
  greetings: {
    spared: 'The potatoes are doing well. I dug you a fresh one.',
    felled: 'I had to fill myself in. It took all night.',
    fellTo: 'I put you somewhere. I distinctly remember.',
  },
};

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
      power: power(2, 0.5),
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

export const jack: Foe = {
  fighter: {
    id: 'jack',
    name: 'Jack',
    faction: 'fallen',
    tagline: 'Wound up, and waiting.',
    accent: '#ffb03c',
    unlockLevel: Infinity,
    stats: { hp: 30, atk: 10, def: 2, spd: 0 },
    special: {
      name: 'Surprise',
      power: power(14, 4),
      describe: (more) => `Your first blow of a battle deals ${more} more`,
      onStrike(_fight, more, blow, own) {
        if (!own.isSpent) blow.bonus += more;
        own.isSpent = true;
      },
    },
    asEnemy: {
      patterns: [popGoes, woundUp],
      lines: {
        start: 'Go on. Turn the handle. Nothing will happen.',
        half: 'You have bent my spring! I only have the one!',
        beaten: 'Back in the box, then.',
        victorious: 'Surprise!',
      },
    },
  },
  dareId: 'still',
  lines: {
    dare: 'Three goes. If you jump, I win.',
    fallback: 'Bet you flinch.',
    passed: 'You did not jump. Everybody jumps.',
    failed: 'You jumped! Oh, that is the stuff.',
    spared: 'You mean I can just stay out?',
  },
  rally: 'Bet you did not see this coming!',
  taunts: ['Wait for it. *Wait for it.*', 'Round and round and *round.*', 'Not yet. *NOW!*'],
  jeer: '*Boing.*',
  greetings: {
    spared: 'I left the lid open. It is ruining my timing.',
    felled: 'Do you know how dark it is in there?',
    fellTo: 'Act surprised. You did it so well before.',
  },
};

export const stuffing: Foe = {
  fighter: {
    id: 'stuffing',
    name: 'Stuffing',
    faction: 'fallen',
    tagline: 'Loved half to bits.',
    accent: '#f0a878',
    unlockLevel: Infinity,
    stats: { hp: 42, atk: 8, def: 4, spd: 0 },
    special: {
      name: 'Padding',
      power: power(1, 0.5),
      describe: (less) => `Each hit hurts ${less} less, though never less than 1`,
      beforeHit(_fight, less, hit) {
        hit.extraDamage -= less;
      },
    },
    asEnemy: {
      patterns: [bigHug, comingUnstuffed],
      lines: {
        start: 'Come here. I only want to hold you. For ever.',
        half: 'That bit was important. I think it was my name.',
        beaten: 'Put me on the bed, facing the door.',
        victorious: 'There. Nobody will drop you now.',
      },
    },
  },
  dareId: 'graze',
  lines: {
    dare: 'Closer. I cannot see out of this button.',
    fallback: 'Do not get dirty. They put you in the wash.',
    passed: 'You have a face! I had hoped so.',
    failed: 'That is how far away the shelf was.',
    spared: 'You picked me up. By the ear, but you did.',
  },
  rally: 'I am for keeping monsters off. I remember now.',
  taunts: ['Big *hug.*', 'I was *the favourite.*', 'Squeeze me. *I squeeze back.*'],
  jeer: 'Shall I *kiss it better?*',
  greetings: {
    spared: 'I waited just where you left me.',
    felled: 'They restuffed me with gravel. Feel.',
    fellTo: 'You went all floppy. I liked that.',
  },
};

export const moth: Foe = {
  fighter: {
    id: 'moth',
    name: 'Moth',
    faction: 'fallen',
    tagline: 'Makes the holes.',
    accent: '#e8d08a',
    unlockLevel: Infinity,
    stats: { hp: 30, atk: 10, def: 2, spd: 0 },
    special: {
      name: 'Nibble',
      power: power(1, 0.5),
      describe: (damage) => `Each graze bites the foe for ${damage}`,
      onGraze: (fight, damage, { at }) => chipEnemy(fight, at, damage),
    },
    asEnemy: {
      patterns: [toTheFlame, mothEaten],
      lines: {
        start: 'You glow. I am so sorry about what happens next.',
        half: 'You have rubbed the powder off!',
        beaten: 'Oh, look. A light.',
        victorious: 'Hm. Mostly wool.',
      },
    },
  },
  dareId: 'light',
  busyWaves: [mothEaten],
  lines: {
    dare: 'Stay in the lamp with me. Is it not wonderful?',
    fallback: 'Keep yourself whole. I like to start a fresh one.',
    passed: 'You understand about the lamp!',
    failed: 'How can you leave it? It is right there.',
    spared: 'I shall eat round you.',
  },
  rally: 'I have had a little go at her hem.',
  taunts: ['Just *a corner.*', 'That world was *delicious.*', 'Lamp. *Lamp. LAMP.*'],
  jeer: '*Mm.* Hand-wash only.',
  greetings: {
    spared: 'I have been fasting. Since about a minute ago.',
    felled: 'You swatted me. I laid four hundred eggs.',
    fellTo: 'They have darned you! How thoughtful.',
  },
};

export const dummy: Foe = {
  fighter: {
    id: 'dummy',
    name: 'Dummy',
    faction: 'bonecraft',
    tagline: 'Everybody’s size, and nobody.',
    accent: '#d8d2ea',
    unlockLevel: Infinity,
    stats: { hp: 38, atk: 9, def: 4, spd: 0 },
    special: {
      name: 'Allowance',
      power: power(7, 2),
      describe: (more) => `A blow that is not Perfect deals ${more} more`,
      onStrike(_fight, more, blow) {
        if (blow.grade !== 'perfect') blow.bonus += more;
      },
    },
    asEnemy: {
      patterns: [pincushion, takenIn],
      lines: {
        start: 'That is a nice self. May I try it on?',
        half: 'It pinches. Is it meant to pinch?',
        beaten: 'It did not suit me anyway.',
        victorious: 'A little tight across the soul.',
      },
    },
  },
  dareId: 'still',
  lines: {
    dare: 'Stand as I do, while I count the pins in.',
    fallback: 'Do not crease. I am wearing you later.',
    passed: 'You would have made a lovely dummy.',
    failed: 'You breathed. They always breathe.',
    spared: 'You said “you”. To me.',
  },
  rally: 'I know all her measurements.',
  taunts: ['Arms *out.*', 'I shall have to *take you in.*', 'Just a little *off the top.*'],
  jeer: 'Was that *a pin?*',
  greetings: {
    spared: 'I have been trying out an opinion. I like green.',
    felled: 'I have been reupholstered. Ask me if I felt it.',
    fellTo: 'I wore you for a day. Nobody noticed.',
  },
};
