import * as z from 'zod';
import { explain, parseJson } from '../../core/checked-json';
import { hashState } from '../../core/hash';
import { FULL_TILT, type InputFrame } from '../../core/input-frame';
import { framesOf, type InputRun, logInput } from '../../core/input-log';
import { packJson, unpackJson } from '../../core/packed-json';
import { TICKS_PER_SECOND } from '../../core/time';
import { REPLAY_KEY } from '../../profile/replay-store';
import type { BattleEvent } from '../battle-events';
import { type BattleSetup, battleSetupSchema } from '../battle-setup';
import type { Battle } from '../battle-state';
import { createBattle } from '../create-battle';
import { billOf, type Picture, pictureOf } from '../picture';
import { stepBattle } from '../step-battle';
import { Reel, TICK_LIMIT, TrackRecorder, trackSchema } from './track';

/** Raise this with any change that gives the same inputs another state, and re-record the goldens. */
export const RULES_VERSION = 1;
const REPLAY_VERSION = 1;
const TRACK_LIMIT_BYTES = 32 * 1024 * 1024;
/** A drill's replay ends at the last whole second within this, which keeps it under the size limit. */
const DRILL_FLIGHTS = 60_000;

const axis = z.int().min(-FULL_TILT).max(FULL_TILT);
const label = z.string().max(200);
const headerSchema = z.object({ key: z.literal(REPLAY_KEY), version: z.int().min(1) });

const replaySchema = headerSchema.extend({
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
  inputs: z.array(z.tuple([z.int().min(1), axis, axis, z.uint32(), z.uint32()])),
  /** The state's hash after each second, and after the last tick. */
  hashes: z.array(z.string()),
  track: z.string(),
  /** Over all the rest. It catches damage and edits, and is no defence against a forger. */
  checksum: z.string(),
});

export type Replay = z.infer<typeof replaySchema>;

export type Verdict =
  | { readonly kind: 'verified' }
  | { readonly kind: 'otherRules'; readonly rules: number }
  | { readonly kind: 'differs'; readonly tick: number }
  | { readonly kind: 'edited' };

function ticksIn(inputs: readonly InputRun[]): number {
  return inputs.reduce((sum, [ticks]) => sum + ticks, 0);
}

function checksumOf(replay: Omit<Replay, 'checksum'>): string {
  return hashState({ ...replay, checksum: '' });
}

/** Steps a battle, and writes down as it goes all that a replay of it needs. */
export class Recording {
  readonly battle: Battle;
  readonly inputs: InputRun[] = [];
  readonly recorder: TrackRecorder;
  private readonly eachSecond: string[] = [];
  private isFull = false;

  constructor(setup: BattleSetup) {
    this.battle = createBattle(setup);
    this.recorder = new TrackRecorder(billOf(this.battle), pictureOf(this.battle));
  }

  get hashes(): string[] {
    const { state } = this.battle;
    const isOnSecond = state.tick % TICKS_PER_SECOND === 0;
    return isOnSecond || this.isFull ? this.eachSecond : [...this.eachSecond, hashState(state)];
  }

  step(input: InputFrame): { picture: Picture; events: readonly BattleEvent[] } {
    const { state } = this.battle;
    const events = stepBattle(this.battle, input);
    const picture = pictureOf(this.battle);
    if (this.isFull) return { picture, events };
    logInput(this.inputs, input);
    if (state.tick <= TICK_LIMIT) this.recorder.add(picture, state.bullets, events);
    const isOverfull =
      state.tick > TICK_LIMIT || this.recorder.track.flights.length > DRILL_FLIGHTS;
    if (this.battle.setup.drill && isOverfull) this.close();
    else if (state.tick % TICKS_PER_SECOND === 0) this.eachSecond.push(hashState(state));
    return { picture, events };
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
  { battle, inputs, hashes, recorder }: Recording,
  about: { recordedAt: string; occasion: string },
): Replay | null {
  if (ticksIn(inputs) > TICK_LIMIT) return null;
  const { player, enemy, state, setup } = battle;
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
  const header = headerSchema.safeParse(json.value);
  if (!header.success)
    return { refusal: `it is not a SoulShift replay (${explain(header.error)})` };
  if (header.data.version > REPLAY_VERSION)
    return { refusal: 'it is from a newer version of SoulShift' };
  const parsed = replaySchema.safeParse(json.value);
  if (!parsed.success) return { refusal: explain(parsed.error) };
  return ticksIn(parsed.data.inputs) > TICK_LIMIT
    ? { refusal: 'inputs: it is too long' }
    : { replay: parsed.data };
}

/** Plays the inputs again, and compares each second's state. */
export function verifyReplay(replay: Replay): Verdict {
  const isIntact = checksumOf(replay) === replay.checksum;
  if (replay.rules !== RULES_VERSION)
    return isIntact ? { kind: 'otherRules', rules: replay.rules } : { kind: 'edited' };
  let hashes: string[];
  try {
    const recording = new Recording(battleSetupSchema.parse(replay.setup));
    for (const frame of framesOf(replay.inputs)) recording.step(frame);
    hashes = recording.hashes;
  } catch {
    return { kind: 'edited' };
  }
  const second = hashes.findIndex((hash, index) => hash !== replay.hashes[index]);
  if (second >= 0)
    return {
      kind: 'differs',
      tick: Math.min((second + 1) * TICKS_PER_SECOND, ticksIn(replay.inputs)),
    };
  return { kind: isIntact ? 'verified' : 'edited' };
}

export function describeVerdict(verdict: Verdict): string {
  switch (verdict.kind) {
    case 'verified':
      return 'it is verified';
    case 'otherRules':
      return `it was recorded under rules version ${verdict.rules}, not ${RULES_VERSION}, so it can be watched but not verified`;
    case 'differs':
      return `it has been edited or damaged: the battle first differs from its record by tick ${verdict.tick}`;
    case 'edited':
      return 'it has been edited or damaged: its contents do not match its checksum';
  }
}

/** Uses only the track, so it works whatever the rules have since become. */
export function openReel(replay: Replay): { reel: Reel } | { refusal: string } {
  try {
    const track = trackSchema.safeParse(unpackJson(replay.track, TRACK_LIMIT_BYTES));
    return track.success
      ? { reel: new Reel(track.data) }
      : { refusal: explain(track.error, ['track']) };
  } catch {
    return { refusal: 'track: it cannot be unpacked' };
  }
}
