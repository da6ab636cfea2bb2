import { TICKS_PER_SECOND } from '../../../../game/core/time';
import { SpriteParticles } from '../../../engine/effects/sprite-particles';
import type { Comfort } from '../../../engine/graphics/comfort';
import type { Tier } from '../../../engine/graphics/quality';
import { CameraRig, type Opening, type Shot } from '../../../engine/world/camera-rig';
import { Emitter } from '../../../platform/emitter';
import type { FloatingText } from '../../../ui/fight/floating-numbers';
import type { Actor } from './actor';
import { drawAura } from './auras';
import type { KiEffect } from './ki-effects';
import type { World } from './world';

export type Tone = 'dealt' | 'taken' | 'dealt critical' | 'healed' | 'ki' | 'word';

export interface SceneFrame {
  /** The scene's seconds, which stop for a pause and run faster at a higher pace. */
  readonly seconds: number;
  readonly tier: Tier;
  readonly opening: Opening;
}

/** Some actors, with the effects round them and a camera on them. Each screen's scene is one. */
export abstract class ActorGroup {
  readonly particles = new SpriteParticles();
  readonly floated = new Emitter<FloatingText<Tone>>();
  readonly rig: CameraRig;
  actors: Actor[] = [];
  protected clock = 0;
  private effects: { readonly effect: KiEffect; ticks: number }[] = [];

  constructor(
    readonly world: World,
    protected readonly comfort: Comfort,
  ) {
    this.rig = new CameraRig(world, comfort);
  }

  show(effect: KiEffect): void {
    this.effects.push({ effect, ticks: 0 });
  }

  draw({ seconds, tier, opening }: SceneFrame): void {
    const { world } = this;
    this.clock += seconds;
    world.clearEffects();
    this.rig.update(this.frame(opening), opening, seconds);
    for (const actor of this.actors) {
      actor.draw(seconds, tier);
      drawAura(world, actor, this.clock);
    }
    this.drawMarks();
    for (const each of this.effects) {
      each.effect.draw(world, each.ticks / each.effect.ticks);
      each.ticks += seconds * TICKS_PER_SECOND;
    }
    this.effects = this.effects.filter(({ effect, ticks }) => ticks < effect.ticks);
    this.particles.drawInto(world.sprites, world.overlay, seconds);
  }

  dispose(): void {
    for (const actor of this.actors) actor.dispose();
    this.actors = [];
    this.dropEffects();
    this.world.clearEffects();
  }

  protected dropEffects(): void {
    this.effects = [];
  }

  protected abstract frame(opening: Opening): Shot;

  /** Whatever else the scene draws each frame. */
  protected abstract drawMarks(): void;
}
