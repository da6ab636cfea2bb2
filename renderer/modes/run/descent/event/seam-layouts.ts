import { type SceneLayout, WHOLE } from './scene-layout';

const BUTTON_JAR = {
  accent: '#ffd98a',
  fighter: [104, 650],
  pieces: {
    back: WHOLE,
    bright: {
      box: [340, 60, 220, 130],
      sway: { seconds: 0.9, slide: [0, 5] },
      poses: { handful: { slide: [-110, 30], scale: [1.1, 1.1] } },
      isShy: true,
      takenBy: 'handful',
    },
    jar: { box: [190, 140, 520, 540] },
    eyes: {
      box: [300, 300, 300, 130],
      sway: { seconds: 2.7, slide: [5, 0] },
      poses: { handful: { slide: [0, -14] }, pair: { slide: [-14, 10] }, buy: { slide: [15, -2] } },
    },
    brows: {
      box: [270, 250, 360, 110],
      sway: { seconds: 2.7, slide: [0, 2] },
      poses: { handful: { slide: [0, 14] }, pair: { slide: [0, -14] }, buy: { degrees: -7 } },
    },
    lid: {
      box: [250, 0, 400, 230],
      sway: { seconds: 1.7, pivot: [610, 180], degrees: 0.5 },
      poses: { handful: { degrees: 14, slide: [40, 0] } },
    },
    tag: {
      box: [590, 190, 170, 230],
      sway: { seconds: 1.9, pivot: [606, 204], degrees: 4 },
      poses: { buy: { degrees: -10, scale: [1.25, 1.25] } },
    },
    pairs: {
      box: [110, 190, 130, 290],
      sway: { seconds: 1.4, slide: [0, 7] },
      poses: { pair: { scale: [1.1, 1.1] } },
      isShy: true,
    },
  },
} as const satisfies SceneLayout;

const DANGLE = { seconds: 3.4, pivot: [480, 100], degrees: 1 } as const;
const HAULED = { pull: { scale: [0.92, 1.08] }, tug: { scale: [1.03, 0.97] } } as const;

const LOOSE_THREAD = {
  accent: '#8feeff',
  fighter: [112, 650],
  pieces: {
    back: WHOLE,
    fire: {
      box: [140, 50, 100, 110],
      sway: { seconds: 0.4, pivot: [190, 148], swell: [-0.04, 0.09], degrees: 2 },
      poses: { tug: { scale: [1.35, 1.35] } },
    },
    soul: { box: [250, 70, 470, 540], sway: DANGLE, poses: HAULED },
    wince: { box: [370, 250, 220, 170], sway: DANGLE, poses: { pull: HAULED.pull }, isShy: true },
    tangle: {
      box: [210, 400, 560, 200],
      sway: { seconds: 1.1, degrees: 2, swell: [0.02, -0.03] },
      poses: { slack: {} },
      isShy: true,
    },
    heap: { box: [130, 520, 660, 180], takenBy: 'tuck' },
  },
} as const satisfies SceneLayout;

const PATCH = {
  accent: '#ffc4e2',
  fighter: [98, 654],
  pieces: {
    back: WHOLE,
    rain: { box: [210, 100, 480, 420], sway: { seconds: 0.22, slide: [2, -9], fade: 0.6 } },
    body: { box: [220, 230, 460, 330] },
    head: {
      box: [280, 130, 340, 250],
      sway: { seconds: 3.6, pivot: [450, 360], degrees: 1.5 },
      poses: { tea: { slide: [0, 14] }, deposit: { degrees: 7 }, climb: { degrees: -8 } },
    },
    blind: {
      box: [200, 90, 500, 210],
      sway: { seconds: 2, pivot: [450, 90], swell: [0, 0.01] },
      poses: { hem: { scale: [1, 1.12] } },
      isShy: true,
    },
    sill: { box: [160, 30, 600, 590] },
    cup: {
      box: [220, 400, 120, 160],
      sway: { seconds: 1.8, pivot: [280, 550], swell: [0, 0.02] },
      poses: { tea: { slide: [-30, -14], scale: [1.3, 1.3] }, deposit: { slide: [40, 0] } },
    },
    petals: {
      box: [70, 130, 320, 380],
      sway: { seconds: 2.1, slide: [10, -7], degrees: 3 },
      poses: { climb: { slide: [-20, 10], scale: [1.3, 1.3] } },
    },
  },
} as const satisfies SceneLayout;

const PEER = { seconds: 2.9, pivot: [450, 300], degrees: 1.5 } as const;
const CHOSEN = { seconds: 0.8, slide: [0, 4] } as const;

const PATTERN_BOOK = {
  accent: '#c9b4ff',
  fighter: [92, 664],
  pieces: {
    back: WHOLE,
    book: { box: [110, 250, 690, 440] },
    shears: {
      box: [260, 10, 320, 320],
      sway: PEER,
      poses: { bone: { degrees: -20 }, blade: { degrees: 20, scale: [-1, 1] } },
    },
    bone: {
      box: [190, 300, 230, 300],
      sway: CHOSEN,
      poses: { bone: { slide: [0, -16], degrees: -4, scale: [1.14, 1.14] } },
      isShy: true,
    },
    blade: {
      box: [480, 300, 230, 300],
      sway: CHOSEN,
      poses: { blade: { slide: [0, -16], degrees: 4, scale: [1.14, 1.14] } },
      isShy: true,
    },
    rubber: {
      box: [640, 550, 140, 110],
      sway: { seconds: 1.2, degrees: 2 },
      poses: { unpick: { slide: [-50, -150], degrees: -30 } },
    },
    tape: {
      box: [150, 560, 480, 130],
      sway: { seconds: 2.2, pivot: [200, 640], degrees: 0.5 },
      poses: { allowance: { slide: [0, -40], degrees: -8, scale: [1.14, 1] } },
    },
  },
} as const satisfies SceneLayout;

export const SEAM_LAYOUTS = {
  'button-jar': BUTTON_JAR,
  'loose-thread': LOOSE_THREAD,
  patch: PATCH,
  'pattern-book': PATTERN_BOOK,
};
