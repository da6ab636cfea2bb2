import * as z from 'zod';
import { explain, parseJson } from '../../core/checked-json';
import { hashData, hexOf } from '../../core/hash';
import { inputRunSchema, ticksIn } from '../../core/input-log';
import type { JsonSize } from '../../core/json-size';
import { listOf } from '../../core/list-schema';
import { unpackJson } from '../../core/packed-json';
import { TICKS_PER_SECOND } from '../../core/time';
import { wrongKindCause } from '../../profile/file-kinds';
import { REPLAY_KEY } from '../../profile/replay-store';
import { MINUTE_LIMIT, TICK_LIMIT, TrackReader, trackSchema } from './track';
export const REPLAY_VERSION = 1;
const MEGABYTE = 1024 * 1024;

const label = z.string().max(200);

const newerSchema = z.object({ version: z.number().gt(REPLAY_VERSION) });

const replaySchema = z.object({
  key: z.literal(REPLAY_KEY),
  version: z.literal(REPLAY_VERSION),
  rules: z.int().min(1),
  summary: z.object({
    recordedAt: z.iso.datetime(),
    occasion: label,
    player: label,
    enemy: label,
    difficulty: z.int(),
    outcome: z.enum(['won', 'lost']),
    turns: z.int(),
    score: z.int(),
  }),
  /** Only the rules that it was recorded under can read this. */
  setup: z.record(z.string(), z.unknown()),
  inputs: listOf(inputRunSchema(z.uint32()), TICK_LIMIT),
  /** The state's hash after each second, and after the last tick. */
  hashes: listOf(z.string(), TICK_LIMIT / TICKS_PER_SECOND),
  track: z.string(),
  /** Over all the rest. It catches damage and edits, and is no defence against a forger. */
  checksum: z.string(),
});

export type Replay = z.infer<typeof replaySchema>;
export type Summary = Replay['summary'];

const headSchema = replaySchema.pick({ key: true, version: true, summary: true });

export function checksumOf(replay: Omit<Replay, 'checksum'>): string {
  return hexOf(hashData({ ...replay, checksum: '' }));
}

export function parseReplay(text: string): { replay: Replay } | { refusal: string } {
  const json = parseJson(text);
  if ('cause' in json) return { refusal: json.cause };
  const wrongKind = wrongKindCause(json.value, 'replay');
  if (wrongKind) return { refusal: wrongKind };
  if (z.validate(newerSchema, json.value))
    return { refusal: 'it is from a newer version of SoulShift. Update the game to watch it' };
  const parsed = replaySchema.safeParse(json.value);
  if (!parsed.success) return { refusal: explain(parsed.error) };
  return ticksIn(parsed.data.inputs) > TICK_LIMIT
    ? { refusal: `it is too long: a replay lasts ${MINUTE_LIMIT} minutes at most` }
    : { replay: parsed.data };
}

/** Enough for a list, and far quicker than checking the whole. */
export function summaryOf(text: string): Summary | undefined {
  try {
    return headSchema.safeParse(JSON.parse(text)).data?.summary;
  } catch {
    return undefined;
  }
}

/**
 * The first terms are room for the longest, thickest drill, which may repeat itself and so pack to
 * almost nothing. Only a real fight's track is larger, and that is large in its file too.
 */
function trackLimitFor(packed: string): JsonSize {
  return {
    bytes: Math.min(22 * MEGABYTE + 10 * packed.length, 32 * MEGABYTE),
    objects: 400_000 + packed.length / 10,
    commas: 1_400_000 + packed.length,
  };
}

/** Uses only the track, so it works whatever the rules have since become. */
export function openTrack({ track }: Replay): { reader: TrackReader } | { refusal: string } {
  const json = unpackJson(track, trackLimitFor(track));
  if ('fault' in json && json.fault === 'tooLarge')
    return { refusal: 'its footage unpacks to more than any battle could fill' };
  // Unlike parsing, validating stops at the first fault.
  return 'value' in json && z.validate(trackSchema, json.value)
    ? { reader: new TrackReader(trackSchema.parse(json.value)) }
    : { refusal: 'its footage is damaged' };
}
