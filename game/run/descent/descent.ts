// A run of the Descent, as it is stored. Ids are plain strings, so that a later version's survive.

import * as z from 'zod';
import { countSchema } from '../../profile/profile';
import { checkpointSchema } from '../checkpoint';
import { SOUL_SHIFTS } from '../pattern';
import { ACT_COUNT, MAX_DEPTH } from './act';

export const id = z.string().max(64);
export const ids = z.array(id);

export const heldRelicSchema = z.object({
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
  /** Who fights beside that foe. */
  partnerId: id.optional(),
  isFierce: z.boolean().optional(),
  hasHazard: z.boolean().optional(),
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

/** How the last battle went, or that there was none. */
export const endingSchema = z.enum(['felled', 'spared', 'died', 'gaveUp']);

/** Who, or which event's game, dealt the last hit, and in which wave. */
export const killerSchema = z.object({ foeId: id.nullable(), eventId: id.nullable(), waveId: id });

/** Where a run's seed came from. */
export const originSchema = z.enum(['fresh', 'typed', 'daily']);

const placeSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('map'),
    /** At an act's gate, what the stair down to it has healed. */
    healed: countSchema.optional(),
  }),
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
    ending: endingSchema,
    killer: killerSchema.nullable(),
    /** What the run paid. It is already in the profile. */
    gain: z.object({ xp: countSchema, shards: countSchema, levels: countSchema, unlocked: ids }),
    /** The Depth that its win has opened. */
    openedDepth: countSchema.optional(),
  }),
]);

export const descentSchema = z
  .object({
    seed: z.uint32(),
    depth: countSchema.max(MAX_DEPTH).default(0),
    /** These are never offered in this run, whatever is unlocked meanwhile. */
    lockedRelics: ids.default([]),
    /** The stray wave that opens the first battle of each act. */
    strayId: id.optional(),
    origin: originSchema.default('fresh'),
    fighterId: id,
    /** From 0. The map and the path are this act's. */
    act: countSchema.max(ACT_COUNT - 1).default(0),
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
    /** Those of the spared that were spared in this act. */
    allies: ids.default([]),
    wavesMet: ids.default([]),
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
/** With a fighter and the player's choices, this decides a whole run. */
export type Recipe = Pick<Descent, 'seed' | 'depth' | 'lockedRelics' | 'strayId'>;
/** A recipe that the player asked for. */
export interface Seeded {
  readonly recipe: Recipe;
  readonly origin: Descent['origin'];
}
export type HeldRelic = z.infer<typeof heldRelicSchema>;
export type MapNode = z.infer<typeof nodeSchema>;
export type Receipt = z.infer<typeof receiptSchema>;
export type Place = z.infer<typeof placeSchema>;
export type PlaceOf<Kind extends Place['kind']> = Extract<Place, { kind: Kind }>;
