import * as z from 'zod';
import { countSchema } from '../../profile/profile';
import { endingSchema, heldRelicSchema, id, ids, killerSchema, originSchema } from './descent';

/** What the codex keeps of a run that has ended, and what the camp talks about. */
export const pastRunSchema = z.object({
  /** From 1. */
  number: countSchema,
  /** Its seed's code. */
  code: id,
  origin: originSchema,
  depth: countSchema,
  fighterId: id,
  /** Where it ended: the act, from 0, and how many of that act's nodes it had entered. */
  act: countSchema,
  floor: countSchema,
  ending: endingSchema,
  killer: killerSchema.nullable(),
  relics: z.array(heldRelicSchema),
  spared: ids,
  felled: ids,
  assists: ids,
});

export type PastRun = z.infer<typeof pastRunSchema>;

export function isWin({ ending }: Pick<PastRun, 'ending'>): boolean {
  return ending === 'felled' || ending === 'spared';
}
