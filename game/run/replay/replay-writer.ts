import { firstTicks } from '../../core/input-log';
import { packJson } from '../../core/packed-json';
import type { Recorder } from '../../core/recorder';
import type { Stamped } from '../../core/simulation';
import { TICKS_PER_SECOND } from '../../core/time';
import { REPLAY_KEY } from '../../profile/replay-store';
import type { FightEvent } from '../events';
import type { Fight } from '../fight';
import type { FightSetup } from '../fight-setup';
import { infoOf, renderStateOf } from '../simulation/render-state';
import { checksumOf, REPLAY_VERSION, type Replay } from './replay';
import { replayHashOf } from './replay-hash';
import { TICK_LIMIT, TrackRecorder } from './track';

/** A drill's replay ends at the last whole second within this, which keeps it under the size limit. */
const DRILL_FLIGHTS = 60_000;

/** Follows a fight that is being recorded, and keeps what its replay holds besides the inputs. */
export class ReplayWriter {
  private readonly tracker: TrackRecorder;
  private readonly hashes: string[] = [];
  private isFull = false;

  constructor(private readonly recorder: Recorder<FightSetup, Fight, FightEvent>) {
    this.tracker = new TrackRecorder(infoOf(recorder.state), renderStateOf(recorder.state));
  }

  /** Call after every tick. */
  follow(
    events: readonly Stamped<FightEvent>[],
    renderState = renderStateOf(this.recorder.state),
  ): void {
    if (this.isFull) return;
    const { state, setup } = this.recorder.state;
    if (state.tick <= TICK_LIMIT) this.tracker.add(renderState, state.bullets, events);
    // A drill has no end, so any stretch from its start makes a replay.
    this.isFull =
      setup.drill !== undefined &&
      (state.tick > TICK_LIMIT || this.tracker.track.flights.length > DRILL_FLIGHTS);
    if (this.isFull) this.tracker.cutAfter(this.hashes.length * TICKS_PER_SECOND);
    else if (state.tick % TICKS_PER_SECOND === 0) this.hashes.push(replayHashOf(state));
  }

  /** Null for a fight that is too long to keep. */
  write(about: { recordedAt: string; occasion: string }): Replay | null {
    const { simulation, state: fight, inputs } = this.recorder;
    const { player, enemy, state, setup } = fight;
    const ticks = this.isFull ? this.hashes.length * TICKS_PER_SECOND : state.tick;
    if (ticks > TICK_LIMIT) return null;
    const isCleanDrill = setup.drill !== undefined && !state.hitSinceStrike;
    const replay: Omit<Replay, 'checksum'> = {
      key: REPLAY_KEY,
      version: REPLAY_VERSION,
      rules: simulation.rulesVersion,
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
      inputs: firstTicks(inputs[0], ticks),
      hashes: [...this.hashes, ...(ticks % TICKS_PER_SECOND === 0 ? [] : [replayHashOf(state)])],
      track: packJson(this.tracker.track),
    };
    return { ...replay, checksum: checksumOf(replay) };
  }
}
