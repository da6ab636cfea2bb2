import { type SceneLayout, WHOLE } from './scene-layout';

const FIDGET = { seconds: 2.8, pivot: [450, 520], degrees: 1.4 } as const;
const STOOP = { claim: { degrees: -4 }, wait: { degrees: 5, slide: [8, 14] } } as const;

const LOST_PROPERTY = {
  accent: '#ffd35a',
  fighter: [104, 648],
  pieces: {
    back: WHOLE,
    labels: { box: [40, -20, 760, 250], sway: { seconds: 3.4, slide: [6, 0] } },
    offer: {
      box: [90, 170, 320, 290],
      sway: { seconds: 1.9, pivot: [380, 330], degrees: 2.5 },
      poses: {
        claim: { degrees: -13, scale: [1.14, 1.14] },
        wait: { degrees: 9, slide: [36, 10] },
      },
    },
    coat: { box: [290, 40, 420, 490], sway: FIDGET, poses: STOOP },
    lids: {
      box: [366, 140, 170, 120],
      sway: FIDGET,
      poses: { 'hand-in': {}, 'own-up': {} },
      isShy: true,
    },
    star: {
      box: [590, 120, 160, 170],
      sway: { seconds: 1.2, degrees: 7, swell: [0.05, 0.05] },
      poses: { 'hand-in': { scale: [1.1, 1.1] }, 'own-up': { scale: [1.1, 1.1] } },
      isShy: true,
    },
    chest: { box: [170, 370, 590, 330] },
  },
} as const satisfies SceneLayout;

const ROCK = { seconds: 2.6, pivot: [380, 470], degrees: 0.5 } as const;
const TIPPED = { friends: { degrees: -17 }, ride: { degrees: -5 } } as const;

const SEE_SAW = {
  accent: '#ffb48a',
  fighter: [112, 656],
  pieces: {
    back: WHOLE,
    nobody: {
      box: [380, 90, 400, 500],
      sway: ROCK,
      poses: { ...TIPPED, carry: { degrees: -7, slide: [-10, 26] }, leave: { slide: [0, 22] } },
    },
    plank: { box: [30, 190, 750, 450], sway: ROCK, poses: TIPPED },
    stand: { box: [270, 420, 510, 260] },
    marbles: {
      box: [120, 70, 360, 220],
      sway: { seconds: 0.9, slide: [0, 9] },
      poses: { ride: { scale: [1.1, 1.1] } },
      isShy: true,
    },
    sparks: {
      box: [520, 440, 220, 170],
      sway: { seconds: 0.7, slide: [0, 8] },
      poses: { friends: {} },
      isShy: true,
    },
  },
} as const satisfies SceneLayout;

const COUNT_SECONDS = 0.9;
const NOD = { seconds: COUNT_SECONDS, slide: [0, 3] } as const;

const SEEKER = {
  accent: '#ffc2d4',
  fighter: [100, 648],
  pieces: {
    back: WHOLE,
    body: { box: [170, 190, 560, 500] },
    head: { box: [270, 40, 360, 330], sway: NOD },
    left: {
      box: [280, 160, 180, 310],
      sway: { ...NOD, pivot: [330, 430] },
      poses: { found: { degrees: -38 } },
    },
    right: {
      box: [440, 160, 180, 310],
      sway: { ...NOD, pivot: [570, 430] },
      poses: { found: { degrees: 38 }, hide: { degrees: 17 } },
    },
    satchel: {
      box: [560, 440, 210, 230],
      sway: { seconds: 2.2, pivot: [665, 650], degrees: 0.8 },
      poses: { satchel: { degrees: -7, scale: [1.16, 1.16] } },
      takenBy: 'satchel',
    },
  },
} as const satisfies SceneLayout;

const PARTY = {
  accent: '#ffd08a',
  fighter: [96, 664],
  pieces: {
    back: WHOLE,
    balloons: { box: [30, 20, 760, 330], sway: { seconds: 3.6, slide: [4, 8] } },
    rabbit: {
      box: [110, 130, 230, 360],
      sway: { seconds: 3.2, pivot: [230, 480], degrees: 1.5 },
      poses: { cake: { degrees: 9 }, present: { degrees: -8 }, sing: { slide: [0, -18] } },
    },
    elephant: {
      box: [520, 150, 280, 340],
      sway: { seconds: 4.1, pivot: [660, 480], degrees: 1.5 },
      poses: { cake: { degrees: -9 }, present: { degrees: 6 }, sing: { slide: [0, -18] } },
    },
    table: { box: [130, 170, 690, 530] },
    flames: {
      box: [340, 120, 200, 90],
      sway: { seconds: 0.35, pivot: [440, 196], swell: [0.008, 0.08], fade: 0.12 },
      poses: { wish: { slide: [5, 0], scale: [1, 0.55] }, sing: { scale: [1, 1.4] } },
      takenBy: 'wish',
    },
    knife: {
      box: [480, 200, 200, 130],
      sway: { seconds: 0.8, degrees: 4, slide: [0, 5] },
      poses: { cake: { slide: [-16, 24] } },
      isShy: true,
    },
    lid: {
      box: [580, 440, 200, 130],
      sway: { seconds: 0.45, pivot: [760, 550], degrees: 0.9 },
      poses: { present: { degrees: 16, slide: [0, -18] } },
    },
  },
} as const satisfies SceneLayout;

export const PLAYGROUND_LAYOUTS = {
  'lost-property': LOST_PROPERTY,
  'see-saw': SEE_SAW,
  seeker: SEEKER,
  party: PARTY,
};
