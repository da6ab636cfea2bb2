// Settings can name any server, so what it says is checked before the pages rely on it.

import * as z from 'zod';
import {
  assistsSchema,
  type FighterView,
  type FightResult,
  fightRecordSchema,
  type Health,
  type ImportReport,
  type LocalFighters,
  type RecoveryCode,
  repairSchema,
  type StartedFight,
} from '../../../../game/duel/progress/api';
import { careerSchema } from '../../../../game/duel/progress/career';

export const healthAnswer: z.ZodType<Health> = z.object({
  server: z.literal('soulshift'),
  rulesVersion: z.int(),
  repair: repairSchema.optional(),
});
export const recoveryCodeAnswer: z.ZodType<RecoveryCode> = z.object({
  recoveryCode: z.string().min(1),
});
export const namesAnswer: z.ZodType<LocalFighters> = z.object({ names: z.array(z.string()) });
export const tokenAnswer = z.object({ token: z.string().min(1) });

export const fighterAnswer: z.ZodType<FighterView> = careerSchema.extend({
  name: z.string(),
  history: z.array(fightRecordSchema),
  hasRecoveryCode: z.boolean().optional(),
});

export const resultAnswer: z.ZodType<FightResult> = fightRecordSchema.extend({
  fighter: fighterAnswer,
});

export const startAnswer: z.ZodType<StartedFight> = z.object({
  id: z.string(),
  setup: z.object({
    seed: z.number(),
    encounterId: z.string(),
    assists: assistsSchema,
    player: careerSchema.pick({ equipped: true, levels: true }),
  }),
});

export const importAnswer: z.ZodType<ImportReport> = z.object({
  fighters: z.array(
    z.object({
      name: z.string(),
      storedAs: z.string(),
      outcome: z.enum(['added', 'updated', 'kept']),
    }),
  ),
});
