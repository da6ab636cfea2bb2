import {
  type AnimationAction,
  type AnimationClip,
  AnimationMixer,
  LoopOnce,
  type Object3D,
} from 'three';
import { clamp } from '../../../../game/core/maths';
import { ANIMATION_NAMES, type AnimationName, type AnimationState } from '../animation-state';
import { type ClipChoices, type Match, matchClip } from './clip-match';
import { peakOf, shareAt } from './clips';
import type { Model } from './model';

const FADE_SECONDS = 0.09;
/** A flinch that has only a fall to use goes this far into it, and back. */
const FLINCH_SHARE = 0.2;
/** The speeds, in metres a second, at which such clips are usually made. */
const STRIDES: Partial<Record<AnimationName, number>> = { walk: 1.4, run: 3.8 };

/** Plays one copy of a model. A clip's time is set from the fight's, and never runs by itself. */
export class ClipPlayer {
  private readonly mixer: AnimationMixer;
  private readonly matches: Map<AnimationName, Match | null>;
  private readonly peaks = new Map<AnimationClip, number>();
  private readonly playing = new Set<AnimationAction>();
  private loopSeconds = 0;
  private lastName: AnimationName | null = null;

  constructor(
    copy: Object3D,
    private readonly model: Model,
    choices: ClipChoices,
  ) {
    const names = [...model.clips.keys()];
    this.mixer = new AnimationMixer(copy);
    this.matches = new Map(
      ANIMATION_NAMES.map((animation) => [animation, matchClip(animation, names, choices)]),
    );
  }

  play(animation: AnimationState, seconds: number): void {
    const match = this.matches.get(animation.name);
    const clip = match && this.model.clips.get(match.clip);
    if (!clip) return;
    if (animation.name !== this.lastName) this.loopSeconds = 0;
    this.lastName = animation.name;
    const stride = STRIDES[animation.name];
    this.loopSeconds += seconds * (stride ? clamp(animation.speed / stride, -1.6, 1.6) : 1);
    const action = this.mixer.clipAction(clip).setLoop(LoopOnce, 1);
    this.fadeTo(action, seconds);
    action.time = this.shareOf(animation, match, clip) * clip.duration;
    this.mixer.update(0);
  }

  private shareOf(
    { name, timing, tick }: AnimationState,
    { of, clip: clipName }: Match,
    clip: AnimationClip,
  ): number {
    const isFallen = of === 'fall' || of === 'dying';
    const played = this.loopSeconds / (clip.duration || 1);
    // Its clip may be a still pose, or a whole fall.
    if (name === 'dead') return 1;
    // A guard is raised and then held, and a clip that lowers it again must not get that far.
    if (name === 'guard' && of === 'guard') return Math.min(played * 2, 0.5);
    if (!timing) return played - Math.floor(played);
    const peak = this.peaks.get(clip) ?? peakOf(clip);
    this.peaks.set(clip, peak);
    const share = shareAt(timing, tick, peak);
    if (name === 'flinch' && clipName === this.matches.get('fall')?.clip)
      return FLINCH_SHARE * Math.sin(share * Math.PI);
    return name === 'rise' && isFallen ? 1 - share : share;
  }

  /** The weights always add up to 1, for any shortfall would be made up by the rest pose. */
  private fadeTo(wanted: AnimationAction, seconds: number): void {
    let others = 0;
    for (const action of this.playing) {
      if (action === wanted) continue;
      action.weight = Math.max(0, action.weight - seconds / FADE_SECONDS);
      others += action.weight;
      if (action.weight === 0) this.playing.delete(action.stop());
    }
    wanted.weight = Math.max(0, 1 - others);
    this.playing.add(wanted.play());
  }
}
