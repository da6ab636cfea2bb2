import * as z from 'zod';
import { countSchema } from '../profile/profile';
import { importedSchema } from './bulletml/imported';
import { MAX_DIFFICULTY, waveTicks } from './difficulty';
import { SOUL_SHIFTS } from './pattern';

const id = z.string().max(64);

export const fightSetupSchema = z.object({
  seed: z.uint32(),
  difficulty: z.int().min(1).max(MAX_DIFFICULTY),
  playerId: id,
  ranks: z.object({
    hp: countSchema,
    atk: countSchema,
    def: countSchema,
    spd: countSchema,
    special: countSchema.max(5),
  }),
  enemyId: id,
  assists: z.object({ damageTaken: z.number().min(0).max(1), wideTiming: z.boolean() }),
  /** A champion's second, whose patterns come at the same time as its own. */
  partnerId: id.optional(),
  /** Shifts that the player has not met. The first of each waits on a hint. */
  newShifts: z.array(z.enum(SOUL_SHIFTS)).optional(),
  /** Less than full HP, carried over from an earlier fight. */
  startHp: countSchema.min(1).optional(),
  /** HP never falls below 1. */
  immortal: z.boolean().optional(),
  /** One wave over and over, with no turn for the player. */
  drill: z
    .object({
      patternIds: z.array(id).min(1).max(2),
      phase: z.literal([1, 2]),
      imported: importedSchema.optional(),
    })
    .optional(),
});

/** With the inputs, this decides everything that happens in a fight. */
export type FightSetup = z.infer<typeof fightSetupSchema>;

export function waveTicksOf({ drill, difficulty }: FightSetup): number {
  return drill?.imported?.waveTicks ?? waveTicks(difficulty);
}
