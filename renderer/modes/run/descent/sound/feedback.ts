import { progress } from '../../../../../game/core/maths';
import { ARENA } from '../../../../../game/run/arena';
import type { BattleEvent } from '../../../../../game/run/descent/battle';
import type { Gesture } from '../../../../../game/run/descent/boss';
import type { Grade } from '../../../../../game/run/events';
import type { Cue } from '../../../../engine/audio/cue';
import { RUN_CUES } from '../../sound/cues';
import { cueFor } from '../../sound/feedback';
import { BATTLE_CUES, HORN_CUES, KEY_CUES, PIP_CUES } from './cues';

export const ALL_CUES: Record<string, Cue> = Object.fromEntries(
  [RUN_CUES, BATTLE_CUES, KEY_CUES, HORN_CUES, PIP_CUES].flatMap<Cue>(Object.values).entries(),
);

const STEP_CUES: Record<Grade, Cue> = {
  perfect: BATTLE_CUES.perfectStep,
  good: BATTLE_CUES.goodStep,
  miss: BATTLE_CUES.missedStep,
};

function gestureCue(gesture: Gesture, x: number): Cue {
  if (gesture === 'slam' || gesture === 'shout') return BATTLE_CUES[gesture];
  const rank = gesture === 'key' ? KEY_CUES : HORN_CUES;
  return rank[Math.round(progress(x, -ARENA.halfWidth, ARENA.halfWidth) * (rank.length - 1))];
}

export function battleCueFor(event: BattleEvent): Cue | undefined {
  switch (event.kind) {
    case 'gestured':
      return gestureCue(event.gesture, event.at.x);
    case 'relicActed':
      return BATTLE_CUES[event.look];
    case 'chose':
      return event.choice === 'strike' || event.choice === 'art'
        ? BATTLE_CUES[event.choice]
        : undefined;
    case 'cursorStopped':
    case 'artStep':
      return STEP_CUES[event.grade];
    case 'pipFilled':
      return PIP_CUES[event.pips - 1];
    case 'turnBegan':
    case 'spotStruck':
      return undefined;
    case 'dareSet':
    case 'dareStep':
    case 'darePassed':
    case 'dareFailed':
    case 'spared':
    case 'shieldBroke':
    case 'destroyed':
      return BATTLE_CUES[event.kind];
    default:
      return cueFor(event);
  }
}
