import type { MapId } from '../../../../game/storm/fight';
import type { Light } from '../../../engine/graphics/lighting';

const SUNSET: Light = {
  sunward: [-22, 14, -7],
  sun: [1.75, 1.02, 0.46],
  skylight: [0.17, 0.22, 0.42],
  bounce: [0.13, 0.1, 0.13],
  haze: [0.5, 0.33, 0.4],
  horizon: [1.1, 0.6, 0.32],
  zenith: [0.13, 0.19, 0.4],
  lamp: [0.9, 0.42, 0.12],
};

/** Storm's title is set in this too. */
export const DUSK: Light = {
  sunward: [-22, 9, -8],
  sun: [1.25, 0.42, 0.3],
  skylight: [0.11, 0.12, 0.3],
  bounce: [0.07, 0.05, 0.1],
  haze: [0.19, 0.12, 0.26],
  horizon: [0.85, 0.26, 0.2],
  zenith: [0.035, 0.04, 0.15],
  lamp: [1.7, 0.7, 0.18],
};

const MOONRISE: Light = {
  sunward: [-16, 17, -9],
  sun: [0.4, 0.58, 0.95],
  skylight: [0.06, 0.09, 0.2],
  bounce: [0.04, 0.04, 0.08],
  haze: [0.05, 0.075, 0.16],
  horizon: [0.16, 0.24, 0.44],
  zenith: [0.008, 0.015, 0.06],
  lamp: [2.3, 0.95, 0.24],
};

const BURNING: Light = {
  sunward: [-18, 11, -12],
  sun: [1.9, 0.46, 0.12],
  skylight: [0.13, 0.08, 0.13],
  bounce: [0.13, 0.04, 0.03],
  haze: [0.24, 0.05, 0.04],
  horizon: [1.1, 0.22, 0.05],
  zenith: [0.04, 0.012, 0.025],
  lamp: [2.6, 0.9, 0.15],
};

const SEA_MORNING: Light = {
  sunward: [-20, 15, -10],
  sun: [1.4, 1.2, 0.86],
  skylight: [0.24, 0.33, 0.46],
  bounce: [0.14, 0.15, 0.14],
  haze: [0.24, 0.38, 0.52],
  horizon: [0.74, 0.64, 0.5],
  zenith: [0.06, 0.17, 0.4],
  lamp: [0.6, 0.3, 0.1],
};

const SQUALL: Light = {
  sunward: [-20, 13, -10],
  sun: [0.72, 0.9, 0.72],
  skylight: [0.13, 0.19, 0.22],
  bounce: [0.07, 0.09, 0.08],
  haze: [0.14, 0.22, 0.22],
  horizon: [0.42, 0.56, 0.4],
  zenith: [0.03, 0.06, 0.08],
  lamp: [1.4, 0.6, 0.15],
};

/** The ordinary light of each place, and then one for each of a boss's phases. */
export const LIGHTS: Record<MapId, readonly [Light, Light, Light, Light]> = {
  castle: [SUNSET, DUSK, MOONRISE, BURNING],
  island: [SEA_MORNING, SQUALL, DUSK, MOONRISE],
};
