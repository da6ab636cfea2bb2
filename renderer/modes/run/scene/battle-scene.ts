import { lerp, type Point, progress } from '../../../../game/core/maths';
import { isInsideArena } from '../../../../game/run/arena';
import type { BattleEvent } from '../../../../game/run/battle-events';
import type { Route } from '../../../../game/run/bots/solver';
import type { Skin, Trail } from '../../../../game/run/content/wardrobe';
import { type Comfort, Shake } from '../../../engine/graphics/comfort';
import { COLOURS, type Rgb, rgb } from '../../../engine/graphics/palette';
import type { QuadBatch } from '../../../engine/graphics/quad-batch';
import { createSparkBatch } from '../../../engine/graphics/sparks';
import type { Stage } from '../../../engine/graphics/stage';
import { ArenaFloor } from './arena-floor';
import { BattleCast } from './battle-cast';
import { BattleEffects, ENEMY_CHEST, PLAYER_CHEST } from './battle-effects';
import { BulletLayer } from './bullet-layer';
import { FACTION_COLOURS } from './layout';
import { MarkerLayer } from './marker-layer';
import { SHIFT_LOOKS } from './shift-looks';
import { cursorNow, enemyAccent, type Show } from './show';
import { SoulTrail } from './soul-trail';

const ALARM = rgb('#ff3b4e');

/** Draws a show. It reads pictures and reacts to events, and changes neither. */
export class BattleScene {
  /** Set by the debug overlay. */
  forcesHitbox = false;
  ghost: Route | null = null;
  private readonly floor: ArenaFloor;
  private readonly cast: BattleCast;
  private readonly bullets: BulletLayer;
  private readonly markers: MarkerLayer;
  private readonly sparkBatch: QuadBatch;
  private readonly effects: BattleEffects;
  private readonly trail: SoulTrail;
  private readonly shake: Shake;
  private readonly soulColour: Rgb;
  private readonly bulletColour: Rgb;
  private dressedFor = '';
  /** Clearing the field only zeroes its count, so this many bullets can still be seen off. */
  private lastBulletCount = 0;

  constructor(
    private readonly stage: Stage,
    private readonly comfort: Comfort,
    private readonly show: Show,
    private readonly outfit: { skin: Skin; trail: Trail },
  ) {
    const { pixel } = stage.flat;
    this.soulColour = rgb(outfit.skin.colour ?? FACTION_COLOURS[show.bill.player.faction].soul);
    this.bulletColour = rgb(FACTION_COLOURS[show.bill.enemy.faction].bullets);
    this.floor = new ArenaFloor(pixel);
    this.cast = new BattleCast(show, stage.flashes);
    this.bullets = new BulletLayer(pixel);
    this.markers = new MarkerLayer(pixel);
    this.sparkBatch = createSparkBatch(pixel);
    this.effects = new BattleEffects(this.soulColour);
    this.trail = new SoulTrail(outfit.trail, this.soulColour);
    this.shake = new Shake(comfort);
    stage.flat.add(...this.parts().map(({ mesh }) => mesh));
  }

  react(event: BattleEvent): void {
    const { effects, shake, show } = this;
    const soul = this.soulAt(1);
    // Asked before the puppets are, so that a hit's one flash goes to the walls.
    if (event.kind === 'hit' && this.stage.flashes.allows()) this.floor.tint(ALARM);
    this.cast.react(event);
    switch (event.kind) {
      case 'hit':
        effects.hit(event.at, this.bulletColour);
        shake.kick(0.16);
        break;
      case 'grazed':
        effects.sparks.spray(event.at, {
          colour: COLOURS.white,
          count: 4,
          reach: 0.75,
          size: 0.12,
          seconds: 0.25,
        });
        break;
      case 'blocked':
        effects.sparks.spray(event.at, {
          colour: COLOURS.mint,
          count: 7,
          reach: 0.8,
          size: 0.16,
          seconds: 0.3,
        });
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
      case 'waveCued':
        if (show.picture.shift)
          effects.transform(soul, rgb(SHIFT_LOOKS[show.picture.shift].colour));
        break;
      case 'waveEnded':
        this.dissolveBullets();
        break;
      case 'struck':
        effects.strike(soul, event.result);
        shake.kick(event.result.grade === 'perfect' ? 0.2 : 0.07);
        break;
      case 'phaseShifted':
        effects.flourish(ENEMY_CHEST, rgb(show.bill.enemy.secondAccent));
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
    const { effects, sparkBatch } = this;
    const { picture, bullets } = this.show;
    const view = this.stage.flat;
    const soul = this.soulAt(blend);
    const jolt = this.shake.update(seconds);
    view.camera.position.set(jolt.x, jolt.y, 0);
    this.dress();
    this.floor.update(seconds);
    this.cast.update(view, seconds, !this.comfort.reducesMotion);
    this.bullets.draw(bullets, blend, this.bulletColour, this.comfort.value.highContrast);
    this.lastBulletCount = bullets.count;

    sparkBatch.clear();
    this.trail.follow(effects.sparks, soul, picture.effect === 'dash');
    effects.sparks.draw(sparkBatch, seconds);
    effects.drawAbility(sparkBatch, picture, soul);
    if (picture.shift === 'twin') effects.drawAbility(sparkBatch, picture, { ...soul, x: -soul.x });
    this.markers.batch.clear();
    effects.ripples.draw(this.markers.batch, seconds);
    this.drawMarkers(soul, blend);
  }

  dispose(): void {
    for (const part of this.parts()) part.dispose();
    this.stage.flat.camera.position.set(0, 0, 0);
  }

  private drawMarkers(soul: Point, blend: number): void {
    const { markers } = this;
    const { bill, picture, bullets } = this.show;
    const { step, stepTick, shift, isFocused, recoveryTicks } = picture;
    const { highContrast, showHitbox } = this.comfort.value;
    const ghost = step === 'dodge' && this.ghost?.path[stepTick];
    markers.drawPen(picture);
    markers.drawShift(picture, soul);
    markers.drawWarnings(bullets, this.bulletColour, highContrast);
    if (ghost) markers.drawGhost(ghost, shift === 'guard');
    if (step === 'aim')
      markers.drawAim(bill.windows, cursorNow(this.show, blend), progress(stepTick, 0, 12));
    if (step === 'lost') return;
    const showsHitbox = showHitbox || isFocused || this.forcesHitbox;
    const look = {
      colour: this.soulColour,
      cut: this.outfit.skin.cut,
      hitRadius: bill.hitRadius,
      showsHitbox,
      recoveryTicks,
    };
    if (shift === 'twin')
      markers.drawSoul({ x: -soul.x, y: soul.y }, { ...look, colour: COLOURS.gold });
    markers.drawSoul(soul, look);
  }

  /** Back to front. */
  private parts() {
    const { floor, cast, bullets, sparkBatch, markers } = this;
    return [floor, ...cast.puppets, bullets.batch, sparkBatch, markers.batch];
  }

  private soulAt(blend: number): Point {
    const { previous, picture } = this.show;
    return {
      x: lerp(previous.soulX, picture.soulX, blend),
      y: lerp(previous.soulY, picture.soulY, blend),
    };
  }

  private dress(): void {
    const { bill, picture } = this.show;
    const right = enemyAccent(bill, picture);
    if (right === this.dressedFor) return;
    this.dressedFor = right;
    this.stage.flat.dress({ left: bill.player.accent, right, radius: 8.2, strength: 0.85 });
  }

  private dissolveBullets(): void {
    const { x, y } = this.show.bullets;
    for (let index = 0; index < this.lastBulletCount; index++) {
      const at = { x: x[index], y: y[index] };
      if (isInsideArena(at)) this.effects.dissolve(at, this.bulletColour);
    }
  }
}
