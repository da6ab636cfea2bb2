// What a client and a server say to each other.

import * as z from 'zod';
import type { InputRun } from '../core/input-log';
import type { Career, Reward } from './career';
import type { FightSetup, Outcome } from './fight';
import { SOCKETS } from './outfit';

const axis = z.int().min(-127).max(127);
const buttons = z.int().min(0).max(15);

export const equipRequest = z.object({ socket: z.enum(SOCKETS), itemId: z.string().nullable() });
export const upgradeRequest = z.object({ itemId: z.string(), level: z.int().min(1) });

export const fightRequest = z.object({
  encounterId: z.string(),
  rulesVersion: z.int(),
  assists: z.object({ damageTaken: z.number().min(0).max(1), wideTiming: z.boolean() }),
});

export const resultRequest = z.object({
  inputs: z.array(
    z.tuple([z.int().min(1), axis, axis, buttons, buttons]) satisfies z.ZodType<InputRun>,
  ),
  /** The player left before the end, which is a loss. */
  isConceded: z.boolean().default(false),
  /** The speed assist only scales the clock, so the inputs cannot show it. */
  wasSlowed: z.boolean().default(false),
});

export interface FightRecord {
  readonly id: string;
  readonly encounterId: string;
  readonly outcome: Outcome;
  /** Rounds won by the player, and by the foe. */
  readonly rounds: readonly [number, number];
  readonly reward: Reward;
  readonly wasAssisted: boolean;
  /** As ISO 8601. */
  readonly endedAt: string;
}

/** The answer of `GET /api/fighter`, and of an equip or an upgrade. */
export interface FighterView extends Career {
  readonly name: string;
  /** The latest fights, newest first. */
  readonly history: readonly FightRecord[];
}

export interface StartedFight {
  readonly id: string;
  readonly setup: FightSetup;
}

export interface FightResult extends FightRecord {
  readonly fighter: FighterView;
}

export interface Refusal {
  readonly error: string;
  readonly field?: string;
}
