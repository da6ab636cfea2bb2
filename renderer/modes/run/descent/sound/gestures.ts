import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { Gesture } from '../../../../../game/run/descent/boss';
import { fireRateOf } from '../../../../../game/run/rules/wave-runner';
import type { PlayCue } from '../../../../engine/audio/cues/cue';
import { panAt } from '../../sound/combat-sound';
import { GESTURE_CUES, WARNINGS } from './gesture-cues';

type Gestured = Extract<BattleEvent, { kind: 'gestured' }>;

/** Notes of the chord's scale: from the far left to the far right, and from a low horn to a high. */
const KEYBOARD_DEGREES = 6;
const HORN_DEGREES = 3;
/** These are pitched by where they are made, like keys. */
const LAID_OUT: readonly Gesture[] = ['key', 'toss', 'stitch'];

function degreeOf({ gesture, at }: Gestured): number {
  if (LAID_OUT.includes(gesture)) return Math.round(((panAt(at) + 1) / 2) * KEYBOARD_DEGREES);
  return gesture === 'horn' && at.y > 0 ? HORN_DEGREES : 0;
}

/** Sounds each of a boss's gestures as its shots leave, however the battle's time has run since. */
export class Gestures {
  /** `due` is on the wave's clock. */
  private readonly waiting: { readonly due: number; readonly event: Gestured }[] = [];

  begin(battle: Battle, event: Gestured, play: PlayCue): void {
    this.waiting.push({ due: battle.state.wave.clock + event.ticks * fireRateOf(battle), event });
    const warning = WARNINGS[event.gesture];
    if (warning) play(warning, panAt(event.at));
  }

  /** After every tick. */
  follow({ state }: Battle, play: PlayCue): void {
    const { waiting } = this;
    if (state.step.kind !== 'dodge') waiting.length = 0;
    for (let index = waiting.length - 1; index >= 0; index--) {
      const { due, event } = waiting[index];
      if (state.wave.clock < due) continue;
      waiting.splice(index, 1);
      play(GESTURE_CUES[event.gesture], panAt(event.at), 1, degreeOf(event));
    }
  }
}
