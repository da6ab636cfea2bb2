import type { ActId } from '../../../../../game/run/descent/act';
import type { BattleSetup } from '../../../../../game/run/descent/battle';
import { actOf } from '../../../../../game/run/descent/content/acts';
import {
  CHAMPION_LIGHTS,
  RIG_LOOKS,
  type RigId,
  type RoomLight,
  type RoomLook,
  roomOf,
  TRIAL_RIGS,
} from './room-looks';

/** The rig that each foe works in its home act, and the light of that room, which it is painted in. */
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
  sexton: { rig: 'shrine', light: 'jade' },
  mourner: { rig: 'shrine', light: 'violet' },
  blade: { rig: 'fort', light: 'sunset' },
  rift: { rig: 'frame', light: 'afterglow' },
  'fallen-child': { rig: 'frame', light: 'sunset' },
  mercybreaker: { rig: 'fort', light: 'afterglow' },
  'red-echo': { rig: 'frame', light: 'afterglow' },
  'swap-child': { rig: 'fort', light: 'sunset' },
  jack: { rig: 'fort', light: 'sunset' },
  stuffing: { rig: 'frame', light: 'sunset' },
  moth: { rig: 'loom', light: 'indigo' },
  dummy: { rig: 'machine', light: 'lilac' },
} as const satisfies Record<string, RoomLook>;

export type FoeId = keyof typeof FOE_LOOKS;

/** Met alone, each has works of its own, in its rig's room with the rig taken out. */
export const SOLOISTS = ['jack', 'moth'] as const;

export type SoloistId = (typeof SOLOISTS)[number];

/** A trial is played in a room of its own, which is named after it, with its act's rig. */
export const TRIAL_LIGHTS = {
  'well-gullet': 'teal',
  'bellows-draught': 'red',
  'see-saw-marbles': 'sunset',
  'seeker-tallies': 'afterglow',
  'thread-cradle': 'lilac',
  'patch-weather': 'indigo',
} as const;

/** The pictures that an ordinary battle, or a trial, is staged with. */
export interface Look {
  readonly act: ActId;
  readonly rig: RigId;
  readonly light: RoomLight;
  readonly room: string;
  /** The lead, and then its partner. A trial has neither. */
  readonly foes: readonly FoeId[];
  /** A foe who brings works of its own, which stand in the place of the rig. */
  readonly soloist?: SoloistId;
}

const isIn = <Table extends object>(table: Table, id: string): id is keyof Table & string =>
  id in table;

const FOE_IDS = Object.keys(FOE_LOOKS);
const RIG_IDS = Object.keys(RIG_LOOKS).filter((id) => isIn(RIG_LOOKS, id));

/** Away from home, foes are dealt the act's rooms in turn, so that each always has the same. */
function placeOf(foe: FoeId, act: ActId): { rig: RigId; light: RoomLight } {
  const home = FOE_LOOKS[foe];
  if (RIG_LOOKS[home.rig].act === act) return home;
  const places = RIG_IDS.filter((rig) => RIG_LOOKS[rig].act === act).flatMap((rig) =>
    RIG_LOOKS[rig].lights.map((light) => ({ rig, light })),
  );
  return places[FOE_IDS.indexOf(foe) % places.length];
}

type Staged = Pick<BattleSetup, 'kind' | 'act' | 'enemyId' | 'partnerId' | 'trialId'>;

export function lookOf(setup: Staged): Look {
  const { kind, enemyId, partnerId = '', trialId = '' } = setup;
  const act = actOf(setup).id;
  if (isIn(TRIAL_LIGHTS, trialId))
    return { act, rig: TRIAL_RIGS[act], light: TRIAL_LIGHTS[trialId], room: trialId, foes: [] };
  if (!isIn(FOE_LOOKS, enemyId)) throw new Error(`${trialId || enemyId} has no look`);
  const { rig, light: own } = placeOf(enemyId, act);
  const light = kind === 'champion' ? CHAMPION_LIGHTS[act] : own;
  const foes = isIn(FOE_LOOKS, partnerId) ? [enemyId, partnerId] : [enemyId];
  const soloist = SOLOISTS.find((id) => id === enemyId && !partnerId);
  return { act, rig, light, room: roomOf(soloist ?? rig, light), foes, soloist };
}

/** In stage pixels: how long each sleeve is drawn. */
export const UPPER_ARM_LENGTH = 230;
export const FOREARM_LENGTH = 170;
export const RAISED_FOREARM_LENGTH = 116;
