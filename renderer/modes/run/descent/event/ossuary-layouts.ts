import { type SceneLayout, WHOLE } from './scene-layout';

const WELL = {
  accent: '#ff8fa8',
  fighter: [112, 640],
  pieces: {
    back: WHOLE,
    prize: { box: [330, 410, 240, 220], sway: { seconds: 1.3, swell: [0.07, 0.07], fade: 0.25 } },
    bucket: { box: [370, 250, 160, 240], sway: { seconds: 2.3, pivot: [450, 250], degrees: 7 } },
    skull: { box: [50, -10, 800, 470], sway: { seconds: 3.1, slide: [0, 7] } },
    eyes: { box: [260, 110, 380, 150], sway: { seconds: 3.1, slide: [0, 7], fade: 0.3 } },
    jaw: { box: [0, 330, 900, 390] },
  },
} as const satisfies SceneLayout;

const CHORISTER = {
  accent: '#c9a8ff',
  fighter: [108, 640],
  pieces: {
    back: WHOLE,
    leaves: { box: [130, 60, 680, 400], sway: { seconds: 4.2, degrees: 2, slide: [0, 9] } },
    body: { box: [170, 320, 600, 400] },
    head: { box: [290, 130, 280, 290], sway: { seconds: 2.4, pivot: [430, 390], degrees: 3 } },
    flame: {
      box: [440, 190, 280, 300],
      sway: { seconds: 1.5, pivot: [580, 382], degrees: 4, swell: [-0.04, 0.09], flickers: true },
    },
  },
} as const satisfies SceneLayout;

const BREATH_SECONDS = 2.2;

const BELLOWS = {
  accent: '#ffb066',
  fighter: [100, 640],
  pieces: {
    back: WHOLE,
    lungs: {
      box: [130, 170, 640, 450],
      sway: { seconds: BREATH_SECONDS, pivot: [450, 220], swell: [0.025, 0.055] },
    },
    heart: {
      box: [270, 200, 360, 420],
      sway: { seconds: BREATH_SECONDS / 4, swell: [0.025, 0.025] },
    },
    ribs: {
      box: [70, 110, 760, 560],
      sway: { seconds: BREATH_SECONDS, pivot: [450, 180], swell: [0.014, 0.006] },
    },
    floor: { box: [0, 480, 900, 240] },
  },
} as const satisfies SceneLayout;

const WEIGHING_SECONDS = 3.4;

const TOLL = {
  accent: '#ffd35a',
  fighter: [104, 644],
  pieces: {
    back: WHOLE,
    head: { box: [190, 0, 440, 310], sway: { seconds: 4.6, pivot: [470, 200], degrees: 2 } },
    coins: { box: [130, 320, 200, 240], sway: { seconds: WEIGHING_SECONDS, slide: [0, -11] } },
    soul: { box: [590, 280, 200, 240], sway: { seconds: WEIGHING_SECONDS, slide: [0, 11] } },
    beam: {
      box: [190, 270, 540, 130],
      sway: { seconds: WEIGHING_SECONDS, pivot: [460, 325], degrees: 2.75 },
    },
    glints: { box: [150, 500, 700, 220], sway: { seconds: 1.1, fade: 0.85 } },
  },
} as const satisfies SceneLayout;

export const OSSUARY_LAYOUTS = { well: WELL, chorister: CHORISTER, bellows: BELLOWS, toll: TOLL };
