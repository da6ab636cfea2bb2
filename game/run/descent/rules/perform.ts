// Plays a boss's movement: its notes, on the beat, and what it does to the arena.

import { TICKS_PER_SECOND, toSeconds } from '../../../core/time';
import { WaveRunner } from '../../rules/wave-runner';
import type { Battle } from '../battle';
import { type Boss, type Movement, type Performer, PLAIN_STAGING } from '../boss';

/** How fast a tilt of one radian slides the soul, in units a second. */
const SLIDE_SPEED = 12;
const SCROLL_DRAG = 0.5;

export function ticksPerBeat({ bpm }: Boss): number {
  return (TICKS_PER_SECOND * 60) / bpm;
}

export function stageMovement(battle: Battle, boss: Boss, movement: Movement): void {
  if (!movement.staging) return;
  const { state } = battle;
  const changes = movement.staging(new WaveRunner(battle), state.stepTick / ticksPerBeat(boss));
  state.staging = { ...PLAIN_STAGING, ...changes };
  state.drift = state.staging.scroll * SCROLL_DRAG - state.staging.tilt * SLIDE_SPEED;
}

function performerOf(battle: Battle, beatTicks: number): Performer {
  const wave = new WaveRunner(battle);
  return {
    wave,
    perform(gesture, { x, y }, beats, shots) {
      const ticks = Math.round(beats * beatTicks);
      battle.events.push({ kind: 'gestured', gesture, at: { x, y }, ticks });
      for (const shot of shots) wave.fire({ warning: toSeconds(ticks), ...shot });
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
        score[index][1](performerOf(battle, beatTicks));
    }
  }
}
