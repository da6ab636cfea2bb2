// Runs in Node, and bundled in Chromium and Electron.

import { Random } from '../../game/core/random';
import { RUN_SIMULATION } from '../../game/run/simulation/simulation';
import { Loop } from '../../renderer/engine/loop';
import { hostFight } from '../../renderer/modes/run/fight/hosted-fight';
import { inputRig } from './input-rig';
import { setupOf } from './run';

export const RATES = [30, 60, 144, 240];
/** Keys change six times a second: an instant at which every one of the rates has a frame. */
const CHANGES_PER_SECOND = 6;
const SECONDS = 40;
const KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space', 'ShiftLeft'];

/** Plays one key script through the real input layer and loop, at a display rate. */
export function playAt(hertz) {
  const rig = inputRig();
  const setup = setupOf({
    seed: 9,
    difficulty: 12,
    playerId: 'phase',
    enemyId: 'blade',
    ranks: { hp: 80 },
  });
  const { host } = hostFight(setup, () => rig.input.takeFrame());
  const script = new Random(4);
  let nextFrame = null;
  const loop = new Loop((callback) => {
    nextFrame = callback;
  });
  loop.on('simulate', ({ seconds }) => host.playback.advance(seconds));

  for (let frame = 0; frame <= SECONDS * hertz; frame++) {
    nextFrame((frame * 1000) / hertz);
    if (frame % (hertz / CHANGES_PER_SECOND) !== 0) continue;
    for (const key of KEYS) (script.chance(0.4) ? rig.down : rig.up)(key);
  }
  const { state } = host.state;
  return { tick: state.tick, turn: state.turn, hash: RUN_SIMULATION.hash(host.state) };
}
