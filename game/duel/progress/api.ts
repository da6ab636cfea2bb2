// What a client and a server say to each other.

import * as z from 'zod';
import { inputRunSchema } from '../../core/input-log';
import { listOf } from '../../core/list-schema';
import type { Result } from '../../core/simulation';
import { countSchema } from '../../profile/profile';
import type { FightSetup } from '../fight';
import type { Reward } from '../matchup';
import { SOCKETS } from '../outfit';
import type { Career } from './career';

/** Far above any real name or password. Normalising a megabyte of accents would take minutes. */
const TYPED_LIMIT_CHARACTERS = 1000;
const DEVICE_KEY_LIMIT_CHARACTERS = 100;

const typed = (what: string) =>
  z.string(`Enter a ${what}.`).max(TYPED_LIMIT_CHARACTERS, `That ${what} is far too long.`);
/** Random, and kept by the client for each server. Strangers' guesses do not hold up its owner. */
const deviceKey = z.string().min(1).max(DEVICE_KEY_LIMIT_CHARACTERS).optional();

/** For a sign-up, a login, or a new password on the desktop's own server. */
export const credentialsRequest = z.object({
  name: typed('name'),
  password: typed('password'),
  deviceKey,
});
export const notedCodeRequest = z.object({ recoveryCode: typed('recovery code') });
export const recoverRequest = credentialsRequest.extend(notedCodeRequest.shape);
/** The password is needed only to replace a code that has been noted. */
export const recoveryCodeRequest = z.object({ password: typed('password').optional(), deviceKey });

const buttons = z.int().min(0).max(15);

export const equipRequest = z.object({ socket: z.enum(SOCKETS), itemId: z.string().nullable() });
export const upgradeRequest = z.object({ itemId: z.string(), level: z.int().min(1) });

export const assistsSchema = z.object({
  damageTaken: z.number().min(0).max(1),
  wideTiming: z.boolean(),
});

export const fightRequest = z.object({
  encounterId: z.string(),
  rulesVersion: z.int(),
  assists: assistsSchema,
});

export const resultRequest = z.object({
  inputs: listOf(inputRunSchema(buttons)),
  /** The player left before the end, which is a loss. */
  isConceded: z.boolean().default(false),
  /** The speed assist only scales the clock, so the inputs cannot show it. */
  wasSlowed: z.boolean().default(false),
});

export interface FightRecord {
  readonly id: string;
  readonly encounterId: string;
  readonly outcome: Result;
  /** Rounds won by the player, and by the foe. */
  readonly rounds: readonly [number, number];
  readonly reward: Reward;
  readonly wasAssisted: boolean;
  /** As ISO 8601. */
  readonly endedAt: string;
}

export const fightRecordSchema = z.object({
  id: z.string(),
  encounterId: z.string(),
  outcome: z.enum(['won', 'lost']),
  rounds: z.tuple([countSchema, countSchema]).readonly(),
  reward: z.object({
    marks: countSchema,
    shards: countSchema,
    prizes: listOf(z.string()).readonly(),
  }),
  wasAssisted: z.boolean(),
  endedAt: z.iso.datetime({ offset: true }),
}) satisfies z.ZodType<FightRecord>;

/** The answer of `GET /api/fighter`, and of an equip or an upgrade. */
export interface FighterView extends Career {
  readonly name: string;
  /** The latest fights, newest first. */
  readonly history: readonly FightRecord[];
  /** One that the player has noted. Absent on the desktop's own server, which needs no codes. */
  readonly hasRecoveryCode?: boolean;
}

export interface StartedFight {
  readonly id: string;
  readonly setup: FightSetup;
}

export interface FightResult extends FightRecord {
  readonly fighter: FighterView;
}

/** A damaged database was set aside, and this is what took its place. */
export const repairSchema = z.object({ id: z.string(), from: z.enum(['backup', 'scratch']) });
export type Repair = z.infer<typeof repairSchema>;

export interface Health {
  readonly server: 'soulshift';
  readonly rulesVersion: number;
  /** Only the desktop's own server tells of one. */
  readonly repair?: Repair;
}

/** The answer of a sign-up, a login, a recovery or a new password. */
export interface SignIn {
  readonly token: string;
}

export interface RecoveryCode {
  readonly recoveryCode: string;
}

export interface LocalFighters {
  readonly names: readonly string[];
}

export interface ImportedFighter {
  /** As in the archive. */
  readonly name: string;
  readonly storedAs: string;
  readonly outcome: 'added' | 'updated' | 'kept';
}

export interface ImportReport {
  readonly fighters: readonly ImportedFighter[];
}

export interface Refusal {
  readonly error: string;
  readonly field?: string;
}
