import { lerp, magnitude, type Point } from '../../../../../game/core/maths';
import { ARENA, WALL_MARGIN } from '../../../../../game/run/arena';
import type { Skin } from '../../../../../game/run/content/wardrobe';
import type { ArtKind } from '../../../../../game/run/descent/art';
import type { Battle } from '../../../../../game/run/descent/battle';
import { MIRROR } from '../../../../../game/run/descent/rules/house-rules';
import { placeMote } from '../../../../../game/run/descent/rules/relic-kit';
import { effectRadiusOf } from '../../../../../game/run/simulation/render-state';
import { COLOURS, type Rgb, rgb } from '../../../../engine/graphics/palette';
import type { MarkerLayer } from '../../scene/marker-layer';
import { FAMILY_LOOKS } from '../relics/family-looks';
import { approach } from '../stage/motion';
import { GLYPH, type Glyphs } from './glyphs';
import { POINTER_Y } from './layout';
import { WARD } from './looks';
import { Wake } from './wake';

const MOTE = rgb(FAMILY_LOOKS.orbit.colour);
const MOTE_TAIL_TICKS = 7;
const SHIELD = { radius: 0.5, gap: 0.07 };
/** Its shell is drawn so much larger than in Play, since it has a whole stage to stand out from. */
const SHELL_SCALE = 1.1;
/** The Arts in which the soul has no part. */
const HANDS_OFF: readonly ArtKind[] = ['beats', 'arrows'];

/** Between waves the soul is the player's pointer, and keeps clear of what the arena shows. */
function isPointing({ state: { step } }: Battle): boolean {
  if (step.kind === 'art') return HANDS_OFF.includes(step.play.kind);
  return step.kind === 'choose' || step.kind === 'aim' || step.kind === 'strike';
}

/** The soul, and all that it wears: its wake, its shields and its motes. */
export class SoulFigure {
  /** Where it is drawn. */
  readonly at: Point = { x: 0, y: 0 };
  /** False where pixels are too dear for the light that it throws on the floor. */
  isRich = true;
  private readonly pointer: Point = { x: 0, y: 0 };
  /** From 0, where the rules have it, to 1, at the pointer. */
  private pointing = 0;
  private readonly wake: Wake;
  private readonly twin: Point = { x: 0, y: 0 };
  private readonly mote: Point = { x: 0, y: 0 };
  private readonly look;

  constructor(
    private readonly glyphs: Glyphs,
    private readonly markers: MarkerLayer,
    private readonly colour: Rgb,
    cut: Skin['cut'],
  ) {
    this.wake = new Wake(colour);
    this.look = { colour, cut, hitRadius: 0, showsHitbox: false, recoveryTicks: 0 };
  }

  move(battle: Battle, pointerX: number, blend: number, seconds: number): void {
    const { soul, step } = battle.state;
    const { at, pointer, wake } = this;
    const eased = approach(this.pointing, Number(isPointing(battle)), 16, seconds);
    this.pointing = step.kind === 'dodge' ? 0 : eased;
    pointer.x = approach(pointer.x, step.kind === 'choose' ? pointerX : 0, 22, seconds);
    at.x = lerp(lerp(soul.previousX, soul.x, blend), pointer.x, this.pointing);
    at.y = lerp(lerp(soul.previousY, soul.y, blend), POINTER_Y, this.pointing);
    if (step.kind === 'art' && step.play.kind === 'cross') this.ride(step.play.sight);
    wake.follow(at, seconds);
  }

  draw(battle: Battle, hasTwin: boolean, showsHitbox: boolean, blend: number): void {
    const { at, look, twin, wake } = this;
    const { soul, step, tick } = battle.state;
    look.hitRadius = battle.tuning.hitRadius;
    look.showsHitbox = showsHitbox || soul.isFocused;
    look.recoveryTicks = soul.recoveryTicks;
    wake.draw(this.glyphs);
    if (step.kind === 'dodge') this.drawMotes(battle, tick - 1 + blend);
    twin.x = -at.x;
    twin.y = at.y;
    if (hasTwin) {
      // A tether says that the two are one soul.
      this.glyphs.ink(COLOURS.gold, 0.3, 0);
      this.drawStreak(at, twin, 0.03);
      this.drawOne(battle, twin, COLOURS.gold);
    }
    this.drawOne(battle, at, this.colour);
  }

  /** Where two lines cross, the soul is the sight. */
  private ride({ x, y }: Point): void {
    this.at.x = x;
    this.at.y = Math.min(y, ARENA.halfHeight - WALL_MARGIN);
  }

  private drawOne({ state }: Battle, at: Point, colour: Rgb): void {
    const { glyphs, look } = this;
    if (this.isRich) glyphs.ink(colour, 0.16, 0).halo(at.x, at.y, 0.9);
    for (let shield = 0; shield < state.shields; shield++) {
      const radius = SHIELD.radius + shield * SHIELD.gap;
      glyphs.ink(WARD, 0.6 - shield * 0.15, 0).ring(at.x, at.y, radius, 0.02);
    }
    if (state.soul.shieldTicks > 0) glyphs.ink(COLOURS.white, 1, 0).ring(at.x, at.y, 0.52, 0.035);
    glyphs.ink(this.colour, 1, 0.06).ring(at.x, at.y, effectRadiusOf(state), 0.045);
    if (state.mirrorTicks > 0) glyphs.ring(at.x, at.y, MIRROR.radius, 0.045);
    look.colour = colour;
    this.markers.drawSoul(at, look, SHELL_SCALE);
  }

  /** A hungry mote is white hot, and one that has eaten is small. */
  private drawMotes({ relics, state }: Battle, tick: number): void {
    const { glyphs, mote, twin: behind, at } = this;
    for (let index = 0; index < relics.length; index++) {
      const { relic, slot } = relics[index];
      const own = state.effects[slot];
      if (!relic.hasMote || !own.isOn) continue;
      const isHungry = own.ticks === 0;
      placeMote(mote, at, slot, tick);
      glyphs.ink(MOTE, isHungry ? 1 : 0.5, 0);
      this.drawStreak(placeMote(behind, at, slot, tick - MOTE_TAIL_TICKS), mote, 0.05);
      glyphs.ink(MOTE, 1, 0.08).put(GLYPH.DISC, mote.x, mote.y, isHungry ? 0.09 : 0.055);
      if (isHungry) glyphs.ink(COLOURS.white, 1, 0).put(GLYPH.DISC, mote.x, mote.y, 0.06);
    }
  }

  private drawStreak(from: Point, to: Point, width: number): void {
    const x = to.x - from.x;
    const y = to.y - from.y;
    const length = magnitude(x, y) / 2;
    this.glyphs.put(GLYPH.TAIL, to.x - x / 2, to.y - y / 2, length, width, Math.atan2(y, x));
  }
}
