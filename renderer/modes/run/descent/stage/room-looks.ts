import type { ActId } from '../../../../../game/run/descent/act';

/** Each light's backlight at its brightest, its glass, its fog and its darkest. */
export const ROOM_COLOURS = {
  teal: { light: '#9dffe0', glass: '#1fb59f', fog: '#136c78', deep: '#071221' },
  azure: { light: '#b0f0ff', glass: '#2a94e0', fog: '#1a4c90', deep: '#070e26' },
  violet: { light: '#e4d0ff', glass: '#8a62f0', fog: '#44308c', deep: '#0c0824' },
  jade: { light: '#c8ffd0', glass: '#26b888', fog: '#10605c', deep: '#06121e' },
  acid: { light: '#e4ffa0', glass: '#52d83c', fog: '#20286c', deep: '#080a22' },
  red: { light: '#ff6a70', glass: '#b81840', fog: '#5c1034', deep: '#14061c' },
  sunset: { light: '#ffc49a', glass: '#ff6b57', fog: '#6e1230', deep: '#16050f' },
  afterglow: { light: '#ffd0d8', glass: '#f0507c', fog: '#5a1650', deep: '#120518' },
  eclipse: { light: '#ffd8a0', glass: '#b01428', fog: '#30081c', deep: '#0a0308' },
  lilac: { light: '#ece0ff', glass: '#a98cff', fog: '#35237a', deep: '#0a0720' },
  indigo: { light: '#d8e8ff', glass: '#6c8cff', fog: '#222a84', deep: '#070820' },
  gilt: { light: '#fff0b8', glass: '#f09a2c', fog: '#6a2440', deep: '#14061a' },
};

export type RoomLight = keyof typeof ROOM_COLOURS;

/** Each rig stands in a room of its own, which is baked in these lights and in its act's champion's. */
export const RIG_LOOKS = {
  shrine: { act: 'ossuary', lights: ['azure', 'violet', 'teal', 'jade'] },
  battery: { act: 'ossuary', lights: ['teal', 'azure'] },
  fairground: { act: 'ossuary', lights: ['violet', 'teal', 'jade', 'azure'] },
  laboratory: { act: 'ossuary', lights: ['acid'] },
  frame: { act: 'playground', lights: ['sunset', 'afterglow'] },
  fort: { act: 'playground', lights: ['sunset', 'afterglow'] },
  machine: { act: 'seam', lights: ['lilac', 'indigo'] },
  loom: { act: 'seam', lights: ['lilac', 'indigo'] },
} as const satisfies Record<string, { act: ActId; lights: readonly RoomLight[] }>;

export type RigId = keyof typeof RIG_LOOKS;

/** A rig, in one of the lights that its room is baked in. */
export type RoomLook = {
  [Id in RigId]: { readonly rig: Id; readonly light: (typeof RIG_LOOKS)[Id]['lights'][number] };
}[RigId];

export const CHAMPION_LIGHTS = {
  ossuary: 'red',
  playground: 'eclipse',
  seam: 'gilt',
} as const satisfies Record<ActId, RoomLight>;

export const TRIAL_RIGS = {
  ossuary: 'shrine',
  playground: 'frame',
  seam: 'machine',
} as const satisfies Record<ActId, RigId>;

export const roomOf = (place: string, light: RoomLight) => `${place}-${light}`;
