import * as z from 'zod';
import { countSchema } from '../../../profile/profile';
import type { SaveSection } from '../../../profile/save';
import { MAX_DEPTH } from '../act';
import { descentSchema, id, ids } from '../descent';
import { pastRunSchema } from '../past-run';

const depth = countSchema.max(MAX_DEPTH).default(0);
const tallySchema = z.object({ spared: countSchema, felled: countSchema, fellTo: countSchema });
const talkSchema = z.object({ speakerId: id, lineId: id });

const sectionSchema = z.looseObject({
  version: z.literal(1).default(1),
  /** The run that is under way, or whose result is still to be seen. */
  current: descentSchema.nullable(),
  lastFighterId: z.string().nullable(),
  /** Those that have ended. */
  runs: countSchema,
  wins: countSchema,
  /** How many nodes the longest run entered. */
  deepest: countSchema,
  /** The deepest that may be chosen, and the one that last was. */
  openDepth: depth,
  lastDepth: depth,
  /** By foe: how the last meeting with it ended, and how all of them did. */
  meetings: z.record(z.string(), z.string()),
  tallies: z.record(z.string(), tallySchema).default({}),
  unlockedRelics: ids.default([]),
  /** Held or offered. */
  relicsSeen: ids.default([]),
  wavesMet: ids.default([]),
  eventsMet: ids.default([]),
  endingsSeen: ids.default([]),
  /** The latest first. */
  history: z.array(pastRunSchema).default([]),
  /** What is said at the camp until the next run ends. */
  talk: z.array(talkSchema).default([]),
  linesHeard: ids.default([]),
  /** It has been suggested to a player of Play. */
  wasSuggested: z.boolean(),
});

export type DescentProgress = z.infer<typeof sectionSchema>;
export type Talk = z.infer<typeof talkSchema>;

export const DESCENT_SECTION: SaveSection<DescentProgress> = {
  key: 'descent',
  label: 'Descent progress',
  schema: sectionSchema,
  migrations: [],
  fresh: () =>
    sectionSchema.parse({
      current: null,
      lastFighterId: null,
      runs: 0,
      wins: 0,
      deepest: 0,
      meetings: {},
      wasSuggested: false,
    }),
};
