import { type SceneLayout, WHOLE } from '../event/scene-layout';

export const REST_LAYOUT = {
  accent: '#8dffd9',
  fighter: [520, 590],
  pieces: {
    back: WHOLE,
    bed: { box: [110, 300, 380, 280] },
    anvil: { box: [780, 300, 380, 280] },
    blaze: {
      picture: 'rest/fire-blaze',
      box: [490, 270, 320, 330],
      sway: { seconds: 2.1, pivot: [650, 545], degrees: 3, swell: [-0.04, 0.08], flickers: true },
    },
    core: {
      picture: 'rest/fire-core',
      box: [580, 400, 140, 160],
      sway: { seconds: 1.3, pivot: [650, 545], degrees: -5, swell: [0.05, -0.1], flickers: true },
    },
    hearth: { box: [540, 500, 220, 100] },
  },
} as const satisfies SceneLayout;

export const SPOTLIGHTS = { bed: [60, 230, 480, 380], anvil: [740, 230, 480, 380] } as const;
export const ON_ANVIL = [892, 244, 160, 160] as const;
