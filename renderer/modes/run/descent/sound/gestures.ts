import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import { fireRateOf } from '../../../../../game/run/rules/wave-runner';
import type { PlayCue } from '../../../../engine/audio/cues/cue';
import { panAt } from '../../sound/combat-sound';
import { GESTURE_CUES } from './cues';

type Gestured = Extract<BattleEvent, { kind: 'gestured' }>;

/** Notes of the chord's scale: from the leftmost key to the rightmost, and from a low horn to a high. */
const KEYBOARD_DEGREES = 6;
const HORN_DEGREES = 3;

function degreeOf({ gesture, at }: Gestured): number {
  if (gesture === 'key') return Math.round(((panAt(at) + 1) / 2) * KEYBOARD_DEGREES);
  return gesture === 'horn' && at.y > 0 ? HORN_DEGREES : 0;
}

/** Sounds each of a boss's gestures as its shots leave, however the battle's time has run since. */
export class Gestures {
  /** `due` is on the wave's clock. */
  private readonly waiting: { readonly due: number; readonly event: Gestured }[] = [];

  begin(battle: Battle, event: Gestured, play: PlayCue): void {
    this.waiting.push({
      due: battle.state.wave.clock + (event.ticks - 0.01) * fireRateOf(battle),
      event,
    });
    if (event.gesture === 'slam') play(GESTURE_CUES.windUp, panAt(event.at));
  }

  /** After every tick. */
  follow({ state }: Battle, play: PlayCue): void {
    const { waiting } = this;
    if (state.step.kind !== 'dodge') waiting.length = 0;
    for (let index = waiting.length - 1; index >= 0; index--) {
      const { due, event } = waiting[index];
      if (state.wave.clock < due) continue;
      waiting.splice(index, 1);
      play(
        (GESTURE_CUES as Record<string, typeof GESTURE_CUES.key>)[event.gesture] ??
          GESTURE_CUES.key,
        panAt(event.at),
        1,
        degreeOf(event),
      );
    }
  }
}
