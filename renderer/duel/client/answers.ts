// Settings can name any server, so what it says is checked before the pages rely on it.

import * as z from 'zod';
import type { FighterView, FightResult, StartedFight } from '../../../game/duel/api';
import { careerSchema } from '../../../game/duel/career';
import { countSchema } from '../../../game/profile/profile';

export const healthAnswer = z.object({ server: z.literal('soulshift'), rulesVersion: z.int() });
export const tokenAnswer = z.object({ token: z.string().min(1) });

const record = z.object({
  id: z.string(),
  encounterId: z.string(),
  outcome: z.enum(['won', 'lost']),
  rounds: z.tuple([countSchema, countSchema]),
  reward: z.object({ marks: countSchema, shards: countSchema, prizes: z.array(z.string()) }),
  wasAssisted: z.boolean(),
  endedAt: z.iso.datetime({ offset: true }),
});

export const fighterAnswer: z.ZodType<FighterView> = careerSchema.extend({
  name: z.string(),
  history: z.array(record),
});

export const resultAnswer: z.ZodType<FightResult> = record.extend({ fighter: fighterAnswer });

export const startAnswer: z.ZodType<StartedFight> = z.object({
  id: z.string(),
  setup: z.object({
    seed: z.number(),
    encounterId: z.string(),
    assists: z.object({ damageTaken: z.number(), wideTiming: z.boolean() }),
    player: careerSchema.pick({ equipped: true, levels: true }),
  }),
});
