// A run of the Descent, as it is stored. Ids are plain strings, so that a later version's survive.

import * as z from 'zod';
import { countSchema } from '../../profile/profile';
import { checkpointSchema } from '../checkpoint';
import { SOUL_SHIFTS } from '../pattern';

const id = z.string().max(64);
const ids = z.array(id);

const heldRelicSchema = z.object({
  id,
  isTempered: z.boolean(),
  /** Its streak or counter. */
  count: countSchema,
});

const nodeSchema = z.object({
  /** Its place in the map's list. */
  id: countSchema,
  /** From 0. The boss is alone on the last. */
  floor: countSchema,
  lane: countSchema,
  kind: z.enum(['battle', 'champion', 'event', 'shop', 'rest', 'boss']),
  foeId: id.optional(),
  next: z.array(countSchema),
});

const wareSchema = z.object({ relic: heldRelicSchema, price: countSchema, isSold: z.boolean() });

/** What an event's choice came to. */
const receiptSchema = z.object({
  choiceId: id,
  /** The dodging game that it led to was not won. */
  hasFailed: z.boolean(),
  hp: z.int(),
  maxHp: z.int(),
  sparks: z.int(),
  gained: z.array(heldRelicSchema),
  lost: z.array(heldRelicSchema),
  tempered: z.array(heldRelicSchema),
});

const placeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('map') }),
  z.object({
    kind: z.literal('battle'),
    /** Fixed on entering, with the rest of the setup, so that the inputs can be played again. */
    assists: z.object({ damageTaken: z.number().min(0).max(1), wideTiming: z.boolean() }),
    newShifts: z.array(z.enum(SOUL_SHIFTS)),
    /** For an event's dodging game. */
    trial: z.object({ eventId: id, choiceId: id }).nullable(),
    checkpoint: checkpointSchema.nullable(),
  }),
  z.object({
    kind: z.literal('reward'),
    foeId: id,
    isSpared: z.boolean(),
    /** What the battle paid. They are already in the purse. */
    sparks: countSchema,
    offer: z.array(heldRelicSchema),
  }),
  z.object({ kind: z.literal('shop'), wares: z.array(wareSchema), hasHealed: z.boolean() }),
  z.object({ kind: z.literal('rest') }),
  z.object({ kind: z.literal('event'), eventId: id, receipt: receiptSchema.nullable() }),
  z.object({
    kind: z.literal('result'),
    ending: z.enum(['felled', 'spared', 'died', 'gaveUp']),
    /** Who, or which event's game, dealt the last hit, and in which wave. */
    killer: z.object({ foeId: id.nullable(), eventId: id.nullable(), waveId: id }).nullable(),
    /** What the run paid. It is already in the profile. */
    gain: z.object({ xp: countSchema, shards: countSchema, levels: countSchema, unlocked: ids }),
  }),
]);

export const descentSchema = z
  .object({
    seed: z.uint32(),
    fighterId: id,
    map: z.array(nodeSchema).min(1),
    /** The nodes that have been entered, in order. */
    path: z.array(countSchema),
    place: placeSchema,
    hp: countSchema,
    maxHp: countSchema.min(1),
    sparks: countSchema,
    resolve: countSchema,
    shields: countSchema,
    relics: z.array(heldRelicSchema),
    /** What events remember. */
    marks: ids,
    eventsMet: ids,
    spared: ids,
    felled: ids,
    lastOpeningId: id.nullable(),
    /** The assists that have been used at any time. */
    assists: ids,
  })
  .refine(
    ({ map, path }) => [...path, ...map.flatMap(({ next }) => next)].every((at) => at < map.length),
    'A path leads off the map',
  )
  .refine(({ hp, place }) => hp > 0 || place.kind === 'result', 'A run goes on with no health');

export type Descent = z.infer<typeof descentSchema>;
export type HeldRelic = z.infer<typeof heldRelicSchema>;
export type MapNode = z.infer<typeof nodeSchema>;
export type Receipt = z.infer<typeof receiptSchema>;
export type Place = z.infer<typeof placeSchema>;
export type PlaceOf<Kind extends Place['kind']> = Extract<Place, { kind: Kind }>;
