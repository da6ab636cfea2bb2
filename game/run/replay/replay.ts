import * as z from 'zod';
import { explain, parseJson } from '../../core/checked-json';
import { hashState } from '../../core/hash';
import type { InputFrame } from '../../core/input-frame';
import { framesOf, type InputRun, inputRunSchema, logInput } from '../../core/input-log';
import type { JsonSize } from '../../core/json-size';
import { listOf } from '../../core/list-schema';
import { packJson, unpackJson } from '../../core/packed-json';
import { TICKS_PER_SECOND } from '../../core/time';
import { wrongKindCause } from '../../profile/file-kinds';
import { REPLAY_KEY } from '../../profile/replay-store';
import type { FightEvent } from '../events';
import type { Fight } from '../fight';
import type { FightSetup } from '../fight-setup';
import { stepFight } from '../rules/step-fight';
import { createFight } from '../simulation/create-fight';
import { infoOf, type RenderState, renderStateOf } from '../simulation/render-state';
import { MINUTE_LIMIT, TICK_LIMIT, TrackReader, TrackRecorder, trackSchema } from './track';

/** Raise this with any change that gives the same inputs another state, and re-record the goldens. */
export const RULES_VERSION = 1;
const REPLAY_VERSION = 1;
const MEGABYTE = 1024 * 1024;
/** A drill's replay ends at the last whole second within this, which keeps it under the size limit. */
const DRILL_FLIGHTS = 60_000;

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

export function ticksIn(inputs: readonly InputRun[]): number {
  return inputs.reduce((sum, [ticks]) => sum + ticks, 0);
}

export function checksumOf(replay: Omit<Replay, 'checksum'>): string {
  return hashState({ ...replay, checksum: '' });
}

/** Steps a battle, and writes down as it goes all that a replay of it needs. */
export class Recording {
  readonly fight: Fight;
  readonly inputs: InputRun[] = [];
  readonly recorder: TrackRecorder;
  private readonly eachSecond: string[] = [];
  private isFull = false;

  constructor(setup: FightSetup) {
    this.fight = createFight(setup);
    this.recorder = new TrackRecorder(infoOf(this.fight), renderStateOf(this.fight));
  }

  get hashes(): string[] {
    const { state } = this.fight;
    const isOnSecond = state.tick % TICKS_PER_SECOND === 0;
    return isOnSecond || this.isFull ? this.eachSecond : [...this.eachSecond, hashState(state)];
  }

  step(input: InputFrame): { renderState: RenderState; events: readonly FightEvent[] } {
    const { state } = this.fight;
    const events = stepFight(this.fight, input);
    const renderState = renderStateOf(this.fight);
    if (this.isFull) return { renderState, events };
    logInput(this.inputs, input);
    if (state.tick <= TICK_LIMIT) this.recorder.add(renderState, state.bullets, events);
    const isOverfull =
      state.tick > TICK_LIMIT || this.recorder.track.flights.length > DRILL_FLIGHTS;
    if (this.fight.setup.drill && isOverfull) this.close();
    else if (state.tick % TICKS_PER_SECOND === 0) this.eachSecond.push(hashState(state));
    return { renderState, events };
  }

  /** A drill has no end, so any stretch from its start makes a replay. */
  private close(): void {
    const ticks = this.eachSecond.length * TICKS_PER_SECOND;
    const kept = [...framesOf(this.inputs)].slice(0, ticks);
    this.isFull = true;
    this.inputs.length = 0;
    for (const frame of kept) logInput(this.inputs, frame);
    this.recorder.cutAfter(ticks);
  }
}

/** Null for a battle that is too long to keep. */
export function toReplay(
  { fight, inputs, hashes, recorder }: Recording,
  about: { recordedAt: string; occasion: string },
): Replay | null {
  if (ticksIn(inputs) > TICK_LIMIT) return null;
  const { player, enemy, state, setup } = fight;
  const isCleanDrill = setup.drill !== undefined && !state.hitSinceStrike;
  const replay: Omit<Replay, 'checksum'> = {
    key: REPLAY_KEY,
    version: REPLAY_VERSION,
    rules: RULES_VERSION,
    summary: {
      ...about,
      player: player.fighter.name,
      enemy: enemy.fighter.name,
      difficulty: setup.difficulty,
      outcome: state.step.kind === 'won' || isCleanDrill ? 'won' : 'lost',
      turns: state.turn,
      score: state.score,
    },
    // Through JSON, so that the checksum is of what a file will hold.
    setup: JSON.parse(JSON.stringify(setup)),
    inputs,
    hashes,
    track: packJson(recorder.track),
  };
  return { ...replay, checksum: checksumOf(replay) };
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
 * almost nothing. Only a real battle's track is larger, and that is large in its file too.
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
