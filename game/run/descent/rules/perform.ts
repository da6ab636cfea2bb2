// Plays a boss's movement: its notes, on the beat, and what it does to the arena.

import { TICKS_PER_SECOND } from '../../../core/time';
import { FIRM_GROUND } from '../../arena';
import { fireRateOf, WaveRunner } from '../../rules/wave-runner';
import type { Battle, BattleState } from '../battle';
import { type Boss, type Movement, type Performer, PLAIN_STAGING, type Staging } from '../boss';

/** How fast a tilt of one radian slides the soul, in units a second. */
const SLIDE_SPEED = 12;
const SCROLL_DRAG = 0.5;
/** A warning that ends exactly on a tick must not be left a hair short of over. */
const ROUNDING_SLACK_TICKS = 1e-7;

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

/** How far into its score a wave is, in ticks. What is written for tick 0 is played by its first step. */
export function scoreTickOf({ state }: Battle): number {
  return state.wave.clock - 1;
}

/**
 * In a fury or a lull, beats fall between ticks. So a warning is never rounded, and is measured to its
 * shot's own beat: the shot leaves on the tick that reaches that, and no hit-stop can part the two.
 */
function performerOf(battle: Battle, boss: Boss, noteTick: number): Performer {
  const wave = new WaveRunner(battle);
  const ticksUntil = (beats: number) => {
    const ahead = noteTick + beats * ticksPerBeat(boss) - scoreTickOf(battle);
    return Math.max(0, ahead / fireRateOf(battle) - ROUNDING_SLACK_TICKS);
  };
  return {
    wave,
    perform(gesture, { x, y }, beats, shots) {
      battle.events.push({ kind: 'gestured', gesture, at: { x, y }, ticks: ticksUntil(beats) });
      for (const shot of shots) wave.fireAfter(ticksUntil(beats + (shot.late ?? 0)), shot);
    },
  };
}

/** Plays the notes that fell due as the wave's clock ran on from `since`. A score goes round. */
export function playNotes(battle: Battle, boss: Boss, movement: Movement, since: number): void {
  const beatTicks = ticksPerBeat(boss);
  const { score, beats } = movement;
  for (let tick = Math.ceil(since); tick < battle.state.wave.clock; tick++) {
    const sinceTop = tick % (beats * beatTicks);
    for (let index = 0; index < score.length; index++) {
      const written = score[index][0] * beatTicks;
      if (Math.round(written) === sinceTop)
        score[index][1](performerOf(battle, boss, tick - sinceTop + written));
    }
  }
}
