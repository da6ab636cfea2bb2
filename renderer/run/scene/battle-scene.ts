import { lerp, type Point } from '../../../game/core/maths';
import type { Battle, BattleEvent } from '../../../game/run/battle-state';
import { type Comfort, Shake } from '../../stage/comfort';
import type { FlatView } from '../../stage/flat-view';
import { COLOURS, type Rgb, rgb } from '../../stage/palette';
import type { QuadBatch } from '../../stage/quad-batch';
import { createSparkBatch } from '../../stage/sparks';
import type { Stage } from '../../stage/stage';
import { ArenaFloor } from './arena-floor';
import { BattleCast, enemyAccent } from './battle-cast';
import { BattleEffects, ENEMY_CHEST, PLAYER_CHEST } from './battle-effects';
import { BulletLayer } from './bullet-layer';
import { FACTION_COLOURS } from './layout';
import { MarkerLayer } from './marker-layer';

const ALARM = rgb('#ff3b4e');

/** Draws a battle. It reads the state and reacts to events, and changes neither. */
export class BattleScene {
  /** Set by the debug overlay. */
  forcesHitbox = false;
  private readonly view: FlatView;
  private readonly floor: ArenaFloor;
  private readonly cast: BattleCast;
  private readonly bullets: BulletLayer;
  private readonly markers: MarkerLayer;
  private readonly sparkBatch: QuadBatch;
  private readonly effects: BattleEffects;
  private readonly shake: Shake;
  private readonly soulColour: Rgb;
  private readonly bulletColour: Rgb;
  /** Clearing the field only zeroes its count, so this many bullets can still be seen off. */
  private lastBulletCount = 0;

  constructor(
    private readonly stage: Stage,
    private readonly comfort: Comfort,
    private readonly battle: Battle,
  ) {
    const view = stage.flat;
    this.view = view;
    this.soulColour = rgb(FACTION_COLOURS[battle.player.faction.id].soul);
    this.bulletColour = rgb(FACTION_COLOURS[battle.enemy.faction.id].bullets);
    this.floor = new ArenaFloor(view.pixel);
    this.cast = new BattleCast(battle, stage.flashes);
    this.bullets = new BulletLayer(view.pixel);
    this.markers = new MarkerLayer(view.pixel);
    this.sparkBatch = createSparkBatch(view.pixel);
    this.effects = new BattleEffects(this.soulColour);
    this.shake = new Shake(comfort);
    view.add(...this.parts().map(({ mesh }) => mesh));
    this.dress();
  }

  react(event: BattleEvent): void {
    const { effects, shake, floor } = this;
    const soul = this.soulAt(1);
    this.cast.react(event);
    switch (event.kind) {
      case 'hit':
        effects.hit(event.at, this.bulletColour);
        shake.kick(0.16);
        if (!this.comfort.value.noFlashes) floor.tint(ALARM);
        break;
      case 'reflected':
        effects.reflect(event.at);
        break;
      case 'effectBegan':
        effects.pulse(soul, this.soulColour, event.effect === 'slow' ? 14 : 2);
        break;
      case 'healed':
        effects.flourish(PLAYER_CHEST, COLOURS.mint);
        break;
      case 'survived':
        effects.flourish(soul, COLOURS.gold);
        break;
      case 'waveEnded':
        this.dissolveBullets();
        break;
      case 'struck':
        effects.strike(soul, event.result);
        shake.kick(event.result.grade === 'perfect' ? 0.2 : 0.07);
        break;
      case 'phaseShifted':
        effects.flourish(ENEMY_CHEST, rgb(enemyAccent(this.battle)));
        this.dress();
        break;
      case 'won':
        effects.flourish(ENEMY_CHEST, COLOURS.gold);
        break;
      case 'lost':
        this.dissolveBullets();
        effects.shatter(soul);
        shake.kick(0.3);
        break;
    }
  }

  /** `blend` is how far the present lies between the last two ticks. */
  draw(seconds: number, blend: number): void {
    const { battle, markers, effects, sparkBatch } = this;
    const { state } = battle;
    const { highContrast, showHitbox } = this.comfort.value;
    const soul = this.soulAt(blend);
    const jolt = this.shake.update(seconds);
    this.view.camera.position.set(jolt.x, jolt.y, 0);
    this.floor.update(seconds);
    this.cast.update(this.view, seconds, !this.comfort.reducesMotion);
    this.bullets.draw(state.bullets, blend, this.bulletColour, highContrast);
    this.lastBulletCount = state.bullets.count;

    sparkBatch.clear();
    effects.wake(soul, state.effect?.kind === 'dash');
    effects.sparks.draw(sparkBatch, seconds);
    effects.drawAbility(sparkBatch, state, soul);

    markers.batch.clear();
    effects.ripples.draw(markers.batch, seconds);
    markers.drawWarnings(state.bullets, highContrast ? COLOURS.gold : this.bulletColour);
    if (state.step.kind === 'aim') markers.drawAim(battle, state.stepTick + blend);
    if (state.step.kind === 'lost') return;
    markers.drawSoul(battle, soul, this.soulColour, showHitbox || this.forcesHitbox);
  }

  dispose(): void {
    for (const part of this.parts()) part.dispose();
    this.stage.flat.camera.position.set(0, 0, 0);
  }

  /** Back to front. */
  private parts() {
    const { floor, cast, bullets, sparkBatch, markers } = this;
    return [floor, cast.player, cast.enemy, bullets.batch, sparkBatch, markers.batch];
  }

  private soulAt(blend: number): Point {
    const { x, y, previous } = this.battle.state.soul;
    return { x: lerp(previous.x, x, blend), y: lerp(previous.y, y, blend) };
  }

  private dress(): void {
    const left = this.battle.player.fighter.accent;
    this.view.dress({ left, right: enemyAccent(this.battle), radius: 8.2, strength: 0.85 });
  }

  private dissolveBullets(): void {
    const { x, y } = this.battle.state.bullets;
    for (let index = 0; index < this.lastBulletCount; index++) {
      this.effects.dissolve({ x: x[index], y: y[index] }, this.bulletColour);
    }
  }
}
