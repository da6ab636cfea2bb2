import * as z from 'zod';

const at = z.object({ x: z.number(), y: z.number() });

export const strikeResultSchema = z.object({
  grade: z.enum(['perfect', 'good', 'miss']),
  /** Where the cursor stopped, from 0 to 1. */
  cursor: z.number(),
  damage: z.int(),
  critical: z.boolean(),
  /** The damage of each extra hit that followed. */
  followUps: z.array(z.int()).max(8),
});

export const effectKindSchema = z.enum(['slow', 'dash', 'reflect']);

/** Replays store events, so a kind may be added but never changed. */
export const fightEventSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum([
      'waveCued',
      'waveBegan',
      'fired',
      'phaseShifted',
      'survived',
      'jumped',
      'won',
      'lost',
    ]),
  }),
  z.object({ kind: z.literal('waveEnded'), hits: z.int() }),
  z.object({ kind: z.enum(['hit', 'reflected']), at, damage: z.int() }),
  z.object({ kind: z.enum(['grazed', 'blocked']), at }),
  z.object({ kind: z.literal('healed'), amount: z.int() }),
  z.object({ kind: z.literal('effectBegan'), effect: effectKindSchema }),
  z.object({ kind: z.literal('struck'), result: strikeResultSchema }),
]);

export type StrikeResult = z.infer<typeof strikeResultSchema>;
export type FightEvent = z.infer<typeof fightEventSchema>;

export type Grade = 'perfect' | 'good' | 'miss';
