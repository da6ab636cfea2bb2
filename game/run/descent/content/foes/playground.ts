import { blade } from '../../../content/fighters/blade';
import { fallenChild } from '../../../content/fighters/fallen-child';
import { mercybreaker } from '../../../content/fighters/mercybreaker';
import { redEcho } from '../../../content/fighters/red-echo';
import { rift } from '../../../content/fighters/rift';
import { swapChild } from '../../../content/fighters/swap-child';
import { asPercent } from '../../../content/units';
import type { Foe } from '../../foe';
import { allFallDown } from '../waves/all-fall-down';
import { answerBack } from '../waves/answer-back';
import { backDoor } from '../waves/back-door';
import { myLeft } from '../waves/my-left';
import { orderInCourt } from '../waves/order-in-court';
import { runningWithScissors } from '../waves/running-with-scissors';

export const PLAYGROUND_FOES: readonly Foe[] = [
  {
    fighter: blade,
    keepsake: { name: 'Whetstone', describe: (share) => `You take ${asPercent(share)} damage.` },
    dareId: 'graze',
    waves: [runningWithScissors],
    lines: {
      dare: 'Come near enough to read the maker’s mark.',
      fallback: 'Not a nick. I will know.',
      passed: 'A hair’s breadth. I measured.',
      failed: 'You could have driven a cart through that.',
      spared: 'So this is what a sheath is for.',
    },
    rally: 'Stand behind the sharp part.',
    taunts: [
      'I was told not to *run with me.*',
      'Two halves. *Pick one.*',
      'Here is *my point.*',
      'Snip. *Snip.*',
    ],
    jeer: '*First* blood. I count.',
    greetings: {
      spared: 'I have been practising a second thing. It is “hello”.',
      felled: 'You chipped me. Now I am serrated.',
      fellTo: 'I see they put the halves back together.',
    },
  },
  {
    fighter: rift,
    dareId: 'fetch',
    waves: [backDoor],
    lines: {
      dare: 'I left three doors open. Go and shut them.',
      fallback: 'Get from here to there without arriving in pieces.',
      passed: 'You took the long way, and it worked. Huh.',
      failed: 'Now there is a draught in three places.',
      spared: 'I could leave. I am just not going to, yet.',
    },
    rally: 'I knew a short cut to your side.',
    taunts: [
      'Mind *the gap.*',
      'Out there, *in here.* Same thing.',
      'This way is *quicker.*',
      'I let myself in *round the back.*',
    ],
    jeer: 'That one came *from Tuesday.*',
    greetings: {
      spared: 'I got here before you left. I have been waiting ages.',
      felled: 'You closed me. I have reopened elsewhere.',
      fellTo: 'I showed you the quick way out last time.',
    },
  },
  {
    fighter: fallenChild,
    keepsake: {
      describe: (bonus) => `After a hit, your next blow deals ${asPercent(bonus)} more.`,
    },
    dareId: 'light',
    waves: [allFallDown],
    lines: {
      dare: 'Stay where I can see you. Everybody wanders off.',
      fallback: 'Do not fall down. I will cry.',
      passed: 'You are still here. You are still here!',
      failed: 'There. You wandered off.',
      spared: 'Is it home time? Is it really?',
    },
    rally: 'Leave my friend alone!',
    taunts: [
      'It is *my turn.*',
      'I am not crying. *It is raining.*',
      'We all *fall down.*',
      'Hold hands. *Do not let go.*',
    ],
    jeer: 'Now we *match.*',
    greetings: {
      spared: 'You came back! Nobody has ever done that.',
      felled: 'I got up. I told you I get up.',
      fellTo: 'You went to sleep in the middle of the game.',
    },
  },
  {
    fighter: mercybreaker,
    keepsake: {
      describe: (chance) =>
        `A Perfect has a ${asPercent(chance)} chance to deal half as much again.`,
    },
    dareId: 'still',
    waves: [orderInCourt],
    lines: {
      dare: 'The accused will stand still while I count.',
      fallback: 'One blemish on your record, and I pass sentence.',
      passed: 'No case to answer. How disappointing.',
      failed: 'Contempt of court.',
      spared: 'Objection. I object. Oh, sustained.',
    },
    rally: 'I appear for the defence. Just this once.',
    taunts: [
      'All rise. *Then fall.*',
      'How do you *plead?*',
      'The appeal is *denied.*',
      'Order. Order. *Order!*',
    ],
    jeer: '*Guilty.*',
    greetings: {
      spared: 'You let me off. I have not forgiven you.',
      felled: 'A repeat offender. Good. I kept the file.',
      fellTo: 'I have already carried out your sentence once.',
    },
  },
  {
    fighter: redEcho,
    dareId: 'light',
    waves: [answerBack],
    lines: {
      dare: 'Follow me, for a change. A change.',
      fallback: 'Do not get hit. Get hit. No, the first one.',
      passed: 'So that is what it is like. It is like.',
      failed: 'You lost me. Lost me.',
      spared: 'Thank you. I said that first.',
    },
    rally: 'I am with you. With you!',
    taunts: [
      'Do that again. *Again.*',
      'Right behind you. *Hind you.*',
      'Any last words? *Words?*',
      'Do not answer back. *Back. BACK.*',
    ],
    jeer: 'Ouch. *Ouch.*',
    greetings: {
      spared: 'Welcome back. I have been saving that. That.',
      felled: 'You had the last word. I want it back. Back.',
      fellTo: '“Argh,” you said. I have kept it up. Argh.',
    },
  },
  {
    fighter: swapChild,
    keepsake: {
      describe: (bonus) => `Your cursor runs 15% faster, and a Perfect deals ${bonus} more.`,
    },
    dareId: 'fetch',
    waves: [myLeft],
    lines: {
      dare: 'I hid three things of yours. Go and see what!',
      fallback: 'New rule! If it touches you, you are out.',
      passed: 'That is cheating. Teach me.',
      failed: 'Finders keepers. I found them in your pocket.',
      spared: 'Swap you. My sword for you not going.',
    },
    rally: 'I swapped sides! Nobody noticed!',
    taunts: [
      'Left! No, *my left!*',
      'I changed *the rules!*',
      'Bagsy *your soul!*',
      'That way! No, *that way!*',
    ],
    jeer: '*Tag!*',
    greetings: {
      spared: 'I am the nice one today. Or am I the other one?',
      felled: 'That was my twin you beat. I have no twin.',
      fellTo: 'Best of three! I am on one.',
    },
  },
];
