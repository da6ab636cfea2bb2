import { lerp, type Point, progress } from '../../../../game/core/maths';
import { isInsideArena } from '../../../../game/run/arena';
import type { Route } from '../../../../game/run/bots/solver';
import type { Skin, Trail } from '../../../../game/run/content/wardrobe';
import type { FightEvent } from '../../../../game/run/events';
import { type Comfort, Shake } from '../../../engine/graphics/comfort';
import type { FlatQuads } from '../../../engine/graphics/flat-quads';
import type { Graphics } from '../../../engine/graphics/graphics';
import { COLOURS, type Rgb, rgb } from '../../../engine/graphics/palette';
import { createSparkBatch } from '../../../engine/graphics/spark-shapes';
import { ArenaFloor } from './arena-floor';
import { BulletLayer } from './bullet-layer';
import { FightCast } from './fight-cast';
import { ENEMY_CHEST, FightEffects, PLAYER_CHEST } from './fight-effects';
import { cursorNow, enemyAccent, type FightView } from './fight-view';
import { FACTION_COLOURS } from './layout';
import { MarkerLayer } from './marker-layer';
import { SHIFT_LOOKS } from './shift-looks';
import { isBath } from './soap';
import { SoulTrail } from './soul-trail';

const ALARM = rgb('#ff3b4e');

/** Draws a fight's view. It reads render states and reacts to events, and changes neither. */
export class FightScene {
  /** Set by the debug overlay. */
  forcesHitbox = false;
  ghost: Route | null = null;
  private readonly floor: ArenaFloor;
  private readonly cast: FightCast;
  private readonly bullets: BulletLayer;
  private readonly markers: MarkerLayer;
  private readonly sparkBatch: FlatQuads;
  private readonly effects: FightEffects;
  private readonly trail: SoulTrail;
  private readonly shake: Shake;
  private readonly soulColour: Rgb;
  private readonly bulletColour: Rgb;
  private dressedFor = '';
  /** Clearing the field only zeroes its count, so this many bullets can still be seen off. */
  private lastBulletCount = 0;

  constructor(
    private readonly graphics: Graphics,
    private readonly comfort: Comfort,
    private readonly view: FightView,
    private readonly outfit: { skin: Skin; trail: Trail },
  ) {
    const { pixel } = graphics.flat;
    this.soulColour = rgb(outfit.skin.colour ?? FACTION_COLOURS[view.info.player.faction].soul);
    this.bulletColour = rgb(FACTION_COLOURS[view.info.enemy.faction].bullets);
    this.floor = new ArenaFloor(pixel);
    this.cast = new FightCast(view, graphics.flashes);
    this.bullets = new BulletLayer(pixel);
    this.markers = new MarkerLayer(pixel);
    this.sparkBatch = createSparkBatch(pixel);
    this.effects = new FightEffects(this.soulColour);
    this.trail = new SoulTrail(outfit.trail, this.soulColour);
    this.shake = new Shake(comfort);
    graphics.flat.add(...this.parts().map(({ mesh }) => mesh));
  }

  react(event: FightEvent): void {
    const { effects, shake, view } = this;
    const soul = this.soulAt(1);
    // Asked before the puppets are, so that a hit's one flash goes to the walls.
    if (event.kind === 'hit' && this.graphics.flashes.allows()) this.floor.tint(ALARM);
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
        if (view.renderState.shift)
          effects.transform(soul, rgb(SHIFT_LOOKS[view.renderState.shift].colour));
        break;
      case 'waveEnded':
        this.dissolveBullets();
        break;
      case 'struck':
        effects.strike(soul, event.result);
        shake.kick(event.result.grade === 'perfect' ? 0.2 : 0.07);
        break;
      case 'phaseShifted':
        effects.flourish(ENEMY_CHEST, rgb(view.info.enemy.secondAccent));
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
    const { renderState, bullets } = this.view;
    const { flat } = this.graphics;
    const soul = this.soulAt(blend);
    flat.jolt(this.shake.update(seconds));
    this.dress();
    this.floor.update(seconds);
    this.cast.update(flat, seconds, !this.comfort.reducesMotion);
    this.bullets.hasSoap = isBath(renderState.waveName);
    this.bullets.draw(bullets, blend, this.bulletColour, this.comfort.value.highContrast);
    this.lastBulletCount = bullets.count;

    sparkBatch.clear();
    this.trail.follow(effects.sparks, soul, renderState.effect === 'dash');
    effects.sparks.draw(sparkBatch, seconds);
    effects.drawAbility(sparkBatch, renderState, soul);
    if (renderState.shift === 'twin')
      effects.drawAbility(sparkBatch, renderState, { ...soul, x: -soul.x });
    this.markers.batch.clear();
    effects.ripples.draw(this.markers.batch, seconds);
    this.drawMarkers(soul, blend);
  }

  dispose(): void {
    for (const part of this.parts()) part.dispose();
    this.graphics.flat.jolt({ x: 0, y: 0 });
  }

  private drawMarkers(soul: Point, blend: number): void {
    const { markers } = this;
    const { info, renderState, bullets } = this.view;
    const { step, stepTick, shift, isFocused, recoveryTicks } = renderState;
    const { highContrast, showHitbox } = this.comfort.value;
    const ghost = step === 'dodge' && this.ghost?.path[stepTick];
    markers.drawPen(renderState);
    markers.drawShift(renderState, soul);
    markers.drawWarnings(bullets, this.bulletColour, highContrast);
    if (ghost) markers.drawGhost(ghost, shift === 'guard');
    if (step === 'aim')
      markers.drawAim(info.windows, cursorNow(this.view, blend), progress(stepTick, 0, 12));
    if (step === 'lost') return;
    const showsHitbox = showHitbox || isFocused || this.forcesHitbox;
    const look = {
      colour: this.soulColour,
      cut: this.outfit.skin.cut,
      hitRadius: info.hitRadius,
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
    const { previous, renderState } = this.view;
    return {
      x: lerp(previous.soulX, renderState.soulX, blend),
      y: lerp(previous.soulY, renderState.soulY, blend),
    };
  }

  private dress(): void {
    const { info, renderState } = this.view;
    const right = enemyAccent(info, renderState);
    if (right === this.dressedFor) return;
    this.dressedFor = right;
    this.graphics.flat.dress({ left: info.player.accent, right, radius: 8.2, strength: 0.85 });
  }

  private dissolveBullets(): void {
    const { x, y } = this.view.bullets;
    for (let index = 0; index < this.lastBulletCount; index++) {
      const at = { x: x[index], y: y[index] };
      if (isInsideArena(at)) this.effects.dissolve(at, this.bulletColour);
    }
  }
}
