import { blaster } from '../../../content/fighters/blaster';
import { classic } from '../../../content/fighters/classic';
import { dust } from '../../../content/fighters/dust';
import { lastBreath } from '../../../content/fighters/last-breath';
import { little } from '../../../content/fighters/little';
import { phase } from '../../../content/fighters/phase';
import { scientist } from '../../../content/fighters/scientist';
import { sentry } from '../../../content/fighters/sentry';
import { swapSkeleton } from '../../../content/fighters/swap-skeleton';
import { undersell } from '../../../content/fighters/undersell';
import { vanguard } from '../../../content/fighters/vanguard';
import { lighthouse } from '../../../content/patterns/lighthouse';
import { nautilus } from '../../../content/patterns/nautilus';
import { asPercent } from '../../../content/units';
import { BASE_TUNING } from '../../../rules/effects';
import type { Foe } from '../../foe';
import { chainReaction } from '../waves/chain-reaction';
import { hourglass } from '../waves/hourglass';
import { lastGasp } from '../waves/last-gasp';
import { marbles } from '../waves/marbles';
import { nightRounds } from '../waves/night-rounds';
import { powderTrail } from '../waves/powder-trail';
import { quadrille } from '../waves/quadrille';
import { squareBashing } from '../waves/square-bashing';
import { staggeredRibcage } from '../waves/staggered-ribcage';
import { swordCabinet } from '../waves/sword-cabinet';
import { throughWalls } from '../waves/through-walls';
import { twoForOne } from '../waves/two-for-one';

export const OSSUARY_FOES: readonly Foe[] = [
  {
    fighter: sentry,
    dareId: 'light',
    waves: [nightRounds],
    busyWaves: [lighthouse],
    lines: {
      dare: 'Stay in my light. I want to see who you are.',
      fallback: 'No lamp for this one. Come through unmarked.',
      passed: 'You kept to the light. Most do not.',
      failed: 'Out in the dark, like all the rest.',
      spared: 'Go on, then. I saw nothing.',
    },
    taunts: [
      'Nobody passes *on my watch.*',
      'I see you. I see *everything.*',
      'Halt. That was *not a request.*',
      'I am only *doing my rounds.*',
    ],
    jeer: '*Caught* you.',
    rally: 'This one passes. I say so.',
    greetings: {
      spared: 'You again. I kept the lamp low for you.',
      felled: 'You put my lamp out once. I have more oil.',
      fellTo: 'I swept you off this step before.',
    },
  },
  {
    fighter: blaster,
    dareId: 'graze',
    waves: [powderTrail],
    lines: {
      dare: 'CLOSER! YOU CANNOT HEAR IT FROM THERE!',
      fallback: 'DO NOT TOUCH THE FIREWORKS!',
      passed: 'YES! YOU FELT THAT IN YOUR TEETH!',
      failed: 'WHAT? NO. TOO FAR AWAY.',
      spared: 'Oh. It is quiet. That is nice.',
    },
    taunts: [
      'THIS ONE GOES *BOOM!*',
      'LOUDER? I SAID, *LOUDER?*',
      'YOU WILL NOT *NEED EYEBROWS!*',
      'FOLLOW THE *FIZZY LINE!*',
    ],
    jeer: '*BULLSEYE!* I THINK!',
    rally: 'I BROUGHT THE BIG ONE!',
    greetings: {
      spared: 'MY FRIEND! I MADE THIS ONE LOUDER FOR YOU!',
      felled: 'MY EARS ARE STILL RINGING. MY TURN.',
      fellTo: 'BACK FOR AN ENCORE? I SAID, AN ENCORE?',
    },
  },
  {
    fighter: classic,
    dareId: 'still',
    waves: [quadrille],
    lines: {
      dare: 'Do not move while I count. It is called poise.',
      fallback: 'Not one scuff, if you please.',
      passed: 'Why, you have been taught.',
      failed: 'You fidget like a fresh grave.',
      spared: 'I shall save you the last dance.',
    },
    taunts: [
      'Shall we dance? *I lead.*',
      'And one, and two, and *die.*',
      'Chin up. *While you have one.*',
      'Take your partners. *Take cover.*',
    ],
    jeer: 'Oh, *do* keep up.',
    rally: 'Pardon me. I am cutting in.',
    greetings: {
      spared: 'My partner! You have been practising, I trust.',
      felled: 'You trod on my everything last time.',
      fellTo: 'Ah, the one with two left feet and no pulse.',
    },
  },
  {
    fighter: vanguard,
    keepsake: { name: 'Field Dressing' },
    dareId: 'fetch',
    waves: [squareBashing],
    lines: {
      dare: 'Dropped my medals. Fetch them, recruit!',
      fallback: 'Inspection! Not a mark on you, recruit.',
      passed: 'All present. You may be the rest of the line.',
      failed: 'Sloppy. I liked that medal.',
      spared: 'Relieved at last. Carry on.',
    },
    taunts: [
      'Forward! *Always forward!*',
      'You call that *dodging,* recruit?',
      'This line has *never broken.*',
      'Squad! At the recruit, *turn!*',
    ],
    jeer: '*Direct hit!* Note the time.',
    rally: 'Reinforcements! It is me.',
    greetings: {
      spared: 'At ease. This is only a drill. A sharp one.',
      felled: 'That dent is yours. I have had it framed.',
      fellTo: 'The line held last time. It was me.',
    },
  },
  {
    fighter: little,
    keepsake: {
      describe: (radius) => `Your hitbox is ${asPercent(radius / BASE_TUNING.hitRadius)} as wide.`,
    },
    dareId: 'fetch',
    waves: [marbles],
    lines: {
      dare: 'I threw my marbles. Get them! Get them all!',
      fallback: 'The floor is lava and so is everything.',
      passed: 'You got the shiny one too!',
      failed: 'You lost my marbles. I am telling.',
      spared: 'You can keep one. Not the shiny one.',
    },
    taunts: [
      'Tag! You are *dead!*',
      'Watch me! *Watch me!*',
      'I made this one up *myself!*',
      'We are playing *for keeps!*',
    ],
    jeer: 'Got you! *No backsies!*',
    rally: 'I am on your team now!',
    greetings: {
      spared: 'It is my best friend! Now hold still.',
      felled: 'You broke me. I got glued. I am cross.',
      fellTo: 'I won last time! I am going to win it again!',
    },
  },
  {
    fighter: undersell,
    keepsake: {
      describe: (speed) =>
        `Your cursor starts near the middle, and first passes at ${asPercent(speed)} speed.`,
    },
    dareId: 'graze',
    waves: [twoForOne],
    lines: {
      dare: 'Come close and feel the quality. No obligation.',
      fallback: 'You break it, you buy it.',
      passed: 'A connoisseur! I could weep, at cost.',
      failed: 'Just browsing, I see.',
      spared: 'Take it. Free. Do not tell anyone.',
    },
    taunts: [
      'Everything must go. *You first.*',
      'Buy one, get *forty free.*',
      'No refunds. *No survivors.*',
      'Half off! *And half off that!*',
    ],
    jeer: '*Sold!*',
    rally: 'First rescue is on the house.',
    greetings: {
      spared: 'A returning customer! Same fight, lower price.',
      felled: 'You closed me down. Grand reopening!',
      fellTo: 'You still owe me for the last funeral.',
    },
  },
  {
    fighter: phase,
    dareId: 'light',
    waves: [throughWalls],
    lines: {
      dare: 'Be where I am. No, where I am going to be.',
      fallback: 'Touch nothing. I never do.',
      passed: 'You found me. Nobody finds me.',
      failed: 'That was where I was.',
      spared: 'I think I will stay a moment.',
    },
    taunts: [
      'Behind you. No, *the other behind.*',
      'I threw these *tomorrow.*',
      'Blink. *I dare you.*',
      'Walls are *a matter of timing.*',
    ],
    jeer: 'That went *right through you.*',
    rally: 'For once, I am all here.',
    greetings: {
      spared: 'I was here all along. Mostly.',
      felled: 'You hit me once. I have been elsewhere since.',
      fellTo: 'I passed through you last time. Draughty.',
    },
  },
  {
    fighter: scientist,
    dareId: 'still',
    waves: [chainReaction],
    busyWaves: [chainReaction],
    lines: {
      dare: 'Hold still while I count. It is a long exposure.',
      fallback: 'Do not contaminate the sample.',
      passed: 'Significant! Oh, highly significant.',
      failed: 'Blurred. You have ruined a plate.',
      spared: 'Kindness. I had left it out of the model.',
    },
    taunts: [
      'Hypothesis: *this will hurt.*',
      'Do struggle. *It is all data.*',
      'Let us *raise the dose.*',
    ],
    jeer: '*Just* as predicted.',
    rally: 'Nobody harms my sample.',
    greetings: {
      spared: 'My favourite anomaly! Let us replicate you.',
      felled: 'I have corrected for what you did to me.',
      fellTo: 'Trial two. The subject died in trial one.',
    },
  },
  {
    fighter: dust,
    dareId: 'still',
    waves: [hourglass],
    lines: {
      dare: 'Be still while I count. Try it. It is restful.',
      fallback: 'Stir nothing up.',
      passed: 'There. Was that so terrible?',
      failed: 'Always in such a hurry.',
      spared: 'Then I will wait a little longer.',
    },
    taunts: [
      'Everything settles. *So will you.*',
      'Breathe in. *Deeper.*',
      'I was quick once, *too.*',
      'Time is up. *Now it is down.*',
    ],
    jeer: 'One more grain *for me.*',
    rally: 'I got up for this. Note that.',
    greetings: {
      spared: 'You let me lie. I have thought of little else.',
      felled: 'You scattered me. I settled again.',
      fellTo: 'I still have some of you in my sleeves.',
    },
  },
  {
    fighter: swapSkeleton,
    keepsake: {
      describe: (chance) => `A blow has a ${asPercent(chance)} chance of 3 more hits, for 2 each.`,
    },
    dareId: 'light',
    waves: [swordCabinet],
    lines: {
      dare: 'Stay in the spotlight, darling. It moves.',
      fallback: 'And now my assistant will not be hit at all!',
      passed: 'A natural! Take a bow.',
      failed: 'And they have wandered into the wings.',
      spared: 'You may keep the rabbit.',
    },
    taunts: [
      'Pick a bullet. *Any bullet.*',
      'Watch closely. *You disappear.*',
      'Nothing up my sleeve but *bone.*',
      'The swords are real. *The trick is not.*',
    ],
    jeer: 'Was *this* your wound?',
    rally: 'And from nowhere: me!',
    greetings: {
      spared: 'My lovely assistant returns!',
      felled: 'Last time you sawed me in half for real.',
      fellTo: 'For my next trick, the same as last time.',
    },
  },
  {
    fighter: {
      ...lastBreath,
      asEnemy: { ...lastBreath.asEnemy, patterns: [nautilus, staggeredRibcage] },
    },
    keepsake: { describe: (hp) => `Once a battle, survive a lethal hit with ${hp} health.` },
    dareId: 'graze',
    waves: [lastGasp],
    lines: {
      dare: 'Come near enough to feel the flame. If you dare.',
      fallback: 'Not a breath on my candle.',
      passed: 'Warm, is it not? I had forgotten.',
      failed: 'You keep a coward’s distance.',
      spared: 'Shield it from the wind for me.',
    },
    taunts: [
      'I have one breath left. *It is yours.*',
      'A candle flares *before the end.*',
      'Come, let us *go out together.*',
      'Breathe in. *Make a wish.*',
    ],
    jeer: 'It *burns,* does it not?',
    rally: 'I was saving this breath.',
    greetings: {
      spared: 'You let it burn. It is a little taller now.',
      felled: 'You blew it out. It was a trick candle.',
      fellTo: 'Four crowns, now. I am counting you.',
    },
  },
];
