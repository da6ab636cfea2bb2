import type { InputFrame } from '../../game/core/input-frame';
import { Recorder } from '../../game/core/recorder';
import type { Fight } from '../../game/run/fight';
import type { FightSetup } from '../../game/run/fight-setup';
import type { Replay } from '../../game/run/replay/replay';
import { ReplayWriter } from '../../game/run/replay/replay-writer';
import { RUN_SIMULATION } from '../../game/run/simulation/simulation';

/** Plays a Run fight without a window, for as long as `play` yields inputs. */
export function recordReplay(
  setup: FightSetup,
  play: (fight: Fight) => Iterable<InputFrame>,
  about = { recordedAt: '2030-01-01T00:00:00Z', occasion: 'Practice' },
): Replay {
  const recorder = new Recorder(RUN_SIMULATION, setup);
  const writer = new ReplayWriter(recorder);
  for (const input of play(recorder.state)) writer.follow(recorder.step([input]));
  const replay = writer.write(about);
  if (!replay) throw new RangeError('The fight is too long for a replay');
  return replay;
}
