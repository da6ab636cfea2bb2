import type { BattleSetup } from '../../../../../game/run/descent/battle';

export type RigId = 'laboratory' | 'battery' | 'fairground' | 'shrine';

/** The rig that each foe works, which has its own room, and that room's light. A champion's is red. */
export const FOE_LOOKS = {
  sentry: { rig: 'shrine', light: 'azure' },
  blaster: { rig: 'battery', light: 'teal' },
  classic: { rig: 'fairground', light: 'violet' },
  vanguard: { rig: 'battery', light: 'azure' },
  little: { rig: 'fairground', light: 'teal' },
  undersell: { rig: 'fairground', light: 'jade' },
  phase: { rig: 'shrine', light: 'violet' },
  scientist: { rig: 'laboratory', light: 'acid' },
  dust: { rig: 'shrine', light: 'teal' },
  'swap-skeleton': { rig: 'fairground', light: 'azure' },
  'last-breath': { rig: 'shrine', light: 'jade' },
} as const satisfies Record<string, { rig: RigId; light: CryptLight }>;

export type FoeId = keyof typeof FOE_LOOKS;

export const CHAMPION_LIGHT = 'red';

/** Each crypt's backlight at its brightest, its glass, its fog and its darkest. */
export const CRYPT_COLOURS = {
  teal: { light: '#9dffe0', glass: '#1fb59f', fog: '#136c78', deep: '#071221' },
  azure: { light: '#b0f0ff', glass: '#2a94e0', fog: '#1a4c90', deep: '#070e26' },
  violet: { light: '#e4d0ff', glass: '#8a62f0', fog: '#44308c', deep: '#0c0824' },
  jade: { light: '#c8ffd0', glass: '#26b888', fog: '#10605c', deep: '#06121e' },
  acid: { light: '#e4ffa0', glass: '#52d83c', fog: '#20286c', deep: '#080a22' },
  red: { light: '#ff6a70', glass: '#b81840', fog: '#5c1034', deep: '#14061c' },
};

export type CryptLight = keyof typeof CRYPT_COLOURS;

/** A trial is played in a room of its own, which is named after it. */
export const TRIAL_LIGHTS = { 'well-gullet': 'teal', 'bellows-draught': 'red' } as const;

const isIn = <Table extends object>(table: Table, id: string): id is keyof Table & string =>
  id in table;

export const roomOf = (rig: RigId, light: CryptLight) => `${rig}-${light}`;

/** A trial has no foe, but still takes the shrine and the candles from one's atlas. */
export function lookOf({ kind, enemyId, trialId = '' }: BattleSetup) {
  const foe = isIn(FOE_LOOKS, enemyId) ? enemyId : 'dust';
  if (isIn(TRIAL_LIGHTS, trialId)) return { foe, room: trialId, light: TRIAL_LIGHTS[trialId] };
  const light: CryptLight = kind === 'champion' ? CHAMPION_LIGHT : FOE_LOOKS[foe].light;
  return { foe, room: roomOf(FOE_LOOKS[foe].rig, light), light };
}

/** In stage pixels: how long each sleeve is drawn. */
export const UPPER_ARM_LENGTH = 230;
export const FOREARM_LENGTH = 170;
export const RAISED_FOREARM_LENGTH = 116;
