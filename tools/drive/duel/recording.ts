// Plays a fight in Node with inputs that keys can make, and writes them down.

import { type InputFrame, NO_INPUT } from '../../../game/core/input-frame';
import type { InputRun } from '../../../game/core/input-log';
import { Recorder } from '../../../game/core/recorder';
import { createBot, think } from '../../../game/duel/bots/bot';
import type { Fight, FightSetup } from '../../../game/duel/fight';
import { DUEL_SIMULATION } from '../../../game/duel/simulation/simulation';

const ATTEMPT_LIMIT = 60;

export interface Recording {
  readonly frames: InputFrame[];
  readonly inputs: InputRun[];
  readonly fight: Fight;
}

interface Options {
  readonly skill?: number;
  readonly seed?: number;
  onTick?(fight: Fight): void;
}

export function recordFight(
  setup: FightSetup,
  { skill = 1, seed = 1, onTick }: Options = {},
): Recording {
  const recorder = new Recorder(DUEL_SIMULATION, setup);
  const fight = recorder.state;
  const frames: InputFrame[] = [];
  const bot = createBot(seed, skill);
  while (fight.phase !== 'over') {
    const wanted = think(bot, fight, fight.fighters[0]);
    const frame = { ...wanted, pressed: wanted.held & ~(frames.at(-1) ?? NO_INPUT).held };
    frames.push(frame);
    recorder.step([frame]);
    onTick?.(fight);
  }
  return { frames, fight, inputs: recorder.inputs[0] };
}

export function recordWin(setup: FightSetup): Recording {
  for (let seed = 1; seed <= ATTEMPT_LIMIT; seed++) {
    const recording = recordFight(setup, { seed });
    if (recording.fight.outcome === 'won') return recording;
  }
  throw new Error(`The bot won none of ${ATTEMPT_LIMIT} fights`);
}
