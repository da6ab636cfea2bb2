// Plays a boss's movement: its notes, on the beat, and what it does to the arena.

import { TICKS_PER_SECOND, toSeconds } from '../../../core/time';
import { FIRM_GROUND } from '../../arena';
import { fireRateOf, WaveRunner } from '../../rules/wave-runner';
import type { Battle, BattleState } from '../battle';
import { type Boss, type Movement, type Performer, PLAIN_STAGING, type Staging } from '../boss';

/** How fast a tilt of one radian slides the soul, in units a second. */
const SLIDE_SPEED = 12;
const SCROLL_DRAG = 0.5;

export function ticksPerBeat({ bpm }: Boss): number {
  return (TICKS_PER_SECOND * 60) / bpm;
}

export function setStaging(state: BattleState, staging: Staging): void {
  const { scroll, tilt, spin, wraps, tether } = staging;
  const drift = scroll * SCROLL_DRAG - tilt * SLIDE_SPEED;
  const isFirm = drift === 0 && spin === 0 && !wraps && !tether;
  state.staging = staging;
  state.ground = isFirm ? FIRM_GROUND : { drift, spin, wraps, tether };
}

export function stageMovement(battle: Battle, boss: Boss, movement: Movement): void {
  if (!movement.staging) return;
  const { state } = battle;
  const changes = movement.staging(new WaveRunner(battle), state.stepTick / ticksPerBeat(boss));
  setStaging(state, { ...PLAIN_STAGING, ...changes });
}

/** In a fury the whole piece is quicker, warnings too, so its shots still leave on the beat. */
function performerOf(battle: Battle, boss: Boss): Performer {
  const beatTicks = ticksPerBeat(boss) / fireRateOf(battle);
  const wave = new WaveRunner(battle);
  return {
    wave,
    perform(gesture, { x, y }, beats, shots) {
      const ticks = Math.ceil(beats * beatTicks);
      battle.events.push({ kind: 'gestured', gesture, at: { x, y }, ticks });
      for (const shot of shots)
        wave.fire({ ...shot, warning: toSeconds(ticks + (shot.late ?? 0) * beatTicks) });
    },
  };
}

/** Plays the notes that fell due as the wave's clock ran on from `since`. A score goes round. */
export function playNotes(battle: Battle, boss: Boss, movement: Movement, since: number): void {
  const beatTicks = ticksPerBeat(boss);
  const { score, beats } = movement;
  for (let tick = Math.ceil(since); tick < battle.state.wave.clock; tick++) {
    for (let index = 0; index < score.length; index++) {
      if (Math.round(score[index][0] * beatTicks) === tick % (beats * beatTicks))
        score[index][1](performerOf(battle, boss));
    }
  }
}
