import { lerp, type Point, QUARTER_TURN } from '../../../../game/core/maths';
import type { Grade, StrikeResult } from '../../../../game/run/events';
import type { RenderState } from '../../../../game/run/simulation/render-state';
import { Sparks } from '../../../engine/effects/flat-sparks';
import type { FlatQuads } from '../../../engine/graphics/flat-quads';
import { COLOURS, type Rgb } from '../../../engine/graphics/palette';
import { outline, SPARK_SHAPE, streak } from '../../../engine/graphics/spark-shapes';
import { FIGHTER_SPOT } from './layout';
import { ripple } from './marker-layer';

export const PLAYER_CHEST: Point = { x: -FIGHTER_SPOT.x, y: FIGHTER_SPOT.y - 0.4 };
export const ENEMY_CHEST: Point = { x: FIGHTER_SPOT.x - 0.3, y: FIGHTER_SPOT.y - 0.7 };

const FORCE: Record<Grade, number> = { perfect: 1, good: 0.65, miss: 0.3 };
const FOLLOW_UP_GAP_SECONDS = 0.14;

/** The fight's passing light. Ripples stay inside the arena; sparks fly anywhere. */
export class FightEffects {
  readonly sparks = new Sparks();
  readonly ripples = new Sparks();

  constructor(
    private readonly soulColour: Rgb,
    private readonly chests = { player: PLAYER_CHEST, enemy: ENEMY_CHEST },
  ) {}

  hit(at: Point, colour: Rgb): void {
    this.sparks.spray(at, { colour, count: 12, reach: 1.5 });
    this.sparks.add({
      ...at,
      style: outline(COLOURS.white, 0.3, 0.04),
      seconds: 0.25,
      growth: 3.4,
    });
  }

  dissolve({ x, y }: Point, colour: Rgb): void {
    this.sparks.add({ x, y, style: outline(colour, 0.1, 0.03), seconds: 0.35, growth: 2.6 });
  }

  reflect(from: Point): void {
    this.sparks.spray(from, { colour: COLOURS.white, count: 5, reach: 0.6, size: 0.14 });
    this.beam(from, this.chests.enemy, 0.35, 0);
  }

  pulse(at: Point, colour: Rgb, radius: number): void {
    this.ripples.add({
      ...at,
      style: ripple(colour, 0.4, 0.07),
      seconds: 0.6,
      growth: radius / 0.4,
    });
  }

  flourish(at: Point, colour: Rgb): void {
    this.sparks.spray(at, { colour, count: 20, reach: 2.4, size: 0.3, seconds: 0.7 });
    this.sparks.add({ ...at, style: outline(colour, 0.6, 0.06), seconds: 0.5, growth: 3.6 });
  }

  shatter(at: Point): void {
    this.sparks.spray(at, { colour: COLOURS.white, count: 8, reach: 1.4, seconds: 0.8 });
    for (let piece = 0; piece < 9; piece++) {
      const style = streak(this.soulColour, lerp(0.12, 0.24, Math.random()), 0.1);
      const travel = lerp(0.8, 2.4, Math.random());
      this.sparks.add({ ...at, style, travel, heading: piece * 0.7, seconds: 1.5, growth: 0.5 });
    }
    this.pulse(at, this.soulColour, 7);
  }

  /** The soul rings like a bell, and a line of light cuts the enemy. */
  strike(from: Point, { grade, critical, followUps }: StrikeResult): void {
    const force = FORCE[grade] * (critical ? 1.4 : 1);
    const rings = [COLOURS.violet, COLOURS.blue, this.soulColour, COLOURS.gold].slice(
      0,
      Math.round(force * 4),
    );
    for (const [index, colour] of rings.entries()) {
      const style = ripple(colour, 0.5, 0.3 / (index + 1) ** 1.2, 0.45 + index * 0.2);
      this.ripples.add({
        ...from,
        style,
        seconds: 0.95,
        growth: (14 * force) / (1 + index * index * 0.45),
      });
    }
    this.sparks.spray(from, {
      colour: this.soulColour,
      count: Math.round(24 * force),
      reach: 3 * force,
      seconds: 0.7,
    });
    this.beam(from, this.chests.enemy, force, 0);
    this.sparks.spray(this.chests.enemy, {
      colour: COLOURS.gold,
      count: Math.round(14 * force),
      reach: 1.9,
      size: 0.3,
      seconds: 0.6,
    });
    for (const index of followUps.keys()) {
      const target = { x: this.chests.enemy.x, y: this.chests.enemy.y + (index - 0.5) * 0.6 };
      this.beam(this.chests.player, target, 0.5, (index + 2) * FOLLOW_UP_GAP_SECONDS);
    }
  }

  /** The soul changes its nature. */
  transform(at: Point, colour: Rgb): void {
    this.sparks.spray(at, { colour, count: 16, reach: 2 });
    this.pulse(at, colour, 12);
  }

  /** Rings that show a running ability for exactly as long as it lasts. */
  drawAbility(batch: FlatQuads, { isShielded, effectRadius }: RenderState, { x, y }: Point): void {
    if (isShielded) batch.add(outline(COLOURS.white, 0.52, 0.035, SPARK_SHAPE.DISC), x, y);
    if (effectRadius > 0)
      batch.add(outline(this.soulColour, effectRadius, 0.045, SPARK_SHAPE.DISC), x, y);
  }

  private beam(from: Point, to: Point, force: number, delay: number): void {
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    const length = Math.hypot(to.x - from.x, to.y - from.y) / 2;
    const timing = { delay, seconds: 0.2 + 0.35 * force };
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, heading, ...timing };
    this.sparks.add({
      ...middle,
      style: { ...streak(this.soulColour, length * 1.02, 0.15 * force), glow: 0.6 },
    });
    this.sparks.add({ ...middle, style: streak(COLOURS.white, length, 0.055 * force) });
    for (const [turn, size] of [
      [QUARTER_TURN, 1.1],
      [0, 0.55],
    ]) {
      const style = { ...streak(COLOURS.white, size * force, 0.09 * force), glow: 0.35 };
      this.sparks.add({ ...to, ...timing, style, heading: heading + turn, growth: 1.2 });
    }
  }
}
