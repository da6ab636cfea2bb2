import { Group, Vector4 } from 'three';
import { lerp, type Point } from '../../../../../game/core/maths';
import { ARENA } from '../../../../../game/run/arena';
import type { Battle } from '../../../../../game/run/descent/battle';
import type { Stave } from '../../../../../game/run/descent/boss';
import { CUT_HALF_WIDTH } from '../../../../../game/run/descent/content/organist/fugue';
import { STAVE } from '../../../../../game/run/descent/content/organist/stave';
import { ART_GAMES } from '../../../../../game/run/descent/rules/arts/games';
import { lightRadiusOf, waveTicksOf } from '../../../../../game/run/descent/rules/waves';
import { FlatQuads, QUAD, type Stencil, stencilOf } from '../../../../engine/graphics/flat-quads';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { floatDefines } from '../../../../engine/graphics/material';
import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_SIZE } from '../../scene/arena-floor';
import { approach } from '../stage/motion';
import { StillPicture } from '../stage/still-picture';
import type { ActLook } from './act-looks';
import floorShader from './shaders/floor.frag?raw';
import riftShader from './shaders/rift.frag?raw';
import rollShader from './shaders/roll.frag?raw';
import staveShader from './shaders/stave.frag?raw';

const WALLS = rgb('#3fe0f5');
const STAVE_LIGHT = rgb('#ffa070');
const RULING_UNITS_PER_SECOND = 14;
/** Its quad reaches so far past where its middle line ends up. */
const STAVE_REACH_GAPS = 2.6;
const RIFT = rgb('#5ff5c8');
/** A lamp this wide lights the whole arena from anywhere in it. */
const DAYLIGHT_UNITS = 14;
const DAYLIGHT = new Vector4(0, 0, DAYLIGHT_UNITS, 0);
const TINT_FADE_PER_SECOND = 2.5;
const FAINTEST = 0.01;
/** The floor's middle runs on under the border, so that no seam can open between them. */
const MIDDLE = [ARENA.halfWidth - 0.14, ARENA.halfHeight - 0.14];
const MIDDLE_BLEED = 0.08;
/** The lamp is not seen at this width or more. */
const DUSK_UNITS = 12;

function timeLeft(battle: Battle): number {
  const { step, stepTick } = battle.state;
  if (step.kind === 'art') return 1 - stepTick / ART_GAMES[step.play.kind].ticks;
  return step.kind === 'dodge' ? 1 - stepTick / waveTicksOf(battle) : 0;
}

function sheet(colour: Rgb, length: number, width: number, glow = 0) {
  return { shape: 0, colour, length, width, glow, detail: 0, alpha: 0 };
}

/** The four walls, whose light reaches so far to either side of them, in units. */
function sidesOf(reach: number): Stencil[] {
  return [-1, 1].flatMap((side) => {
    const level = stencilOf(sheet(WALLS, ARENA.halfWidth + reach, reach));
    const upright = stencilOf(sheet(WALLS, ARENA.halfHeight - reach, reach));
    level[QUAD.Y] = side * ARENA.halfHeight;
    upright[QUAD.X] = side * ARENA.halfWidth;
    upright[QUAD.FACING_X] = 0;
    upright[QUAD.FACING_Y] = 1;
    return [level, upright];
  });
}

const RICH_SIDES = sidesOf(0.34);
const PLAIN_SIDES = sidesOf(0.18);

/** The arena's ground and walls, and all that a boss does to them. */
export class Floor {
  readonly group = new Group();
  readonly lamp = { value: DAYLIGHT.clone() };
  private readonly middleLamp = { value: DAYLIGHT };
  private readonly walls: [number, number, number] = [...WALLS];
  private readonly middle: FlatQuads;
  private readonly still: StillPicture;
  /** Back to front. */
  readonly batches: readonly [
    border: FlatQuads,
    roll: FlatQuads,
    rift: FlatQuads,
    stave: FlatQuads,
  ];
  /** The still picture is taken in daylight, and this brings the night down on it. */
  private readonly veil: FlatQuads;
  private readonly stave = sheet(STAVE_LIGHT, ARENA.halfWidth, 0);
  private readonly staveShape = { value: new Vector4() };
  private ruled: Stave | null = null;
  private staveFacing = 1;
  private readonly border = { alpha: 0, detail: 0 };
  private readonly roll = sheet(WALLS, ARENA.halfWidth, ARENA.halfHeight);
  private readonly rift = sheet(RIFT, CUT_HALF_WIDTH, ARENA.halfHeight, 0.9);
  private tintColour = WALLS;

  constructor(
    private readonly graphics: Graphics,
    motif: ActLook['motif'],
  ) {
    const uPixel = graphics.flat.pixel;
    const uniforms = { uPixel, uHalf: ARENA_HALF_SIZE, uLamp: this.lamp };
    this.middle = new FlatQuads(
      floorShader,
      { ...uniforms, uLamp: this.middleLamp },
      { [motif]: '' },
    );
    const middle = sheet(WALLS, MIDDLE[0], MIDDLE[1], MIDDLE_BLEED);
    this.middle.add(middle, 0, 0);
    this.veil = new FlatQuads(floorShader, uniforms, { VEIL: '' });
    this.veil.add(middle, 0, 0);
    this.still = new StillPicture(graphics, this.middle.mesh, MIDDLE);
    this.batches = [
      new FlatQuads(floorShader, uniforms, { WALLS: '', [motif]: '' }),
      new FlatQuads(rollShader, { uPixel }),
      new FlatQuads(riftShader, { uPixel }),
      new FlatQuads(staveShader, { uPixel, uStave: this.staveShape }, floatDefines(STAVE)),
    ];
    this.group.add(this.still.group, this.veil.mesh, ...this.batches.map(({ mesh }) => mesh));
  }

  /** Turns the walls to a colour, from which they fade back. */
  tint(colour: Rgb): void {
    this.tintColour = colour;
    this.border.alpha = 1;
  }

  isLit(x: number, y: number): boolean {
    const lamp = this.lamp.value;
    const across = lamp.w > 0 ? Math.abs(x) - Math.abs(lamp.x) : x - lamp.x;
    return across * across + (y - lamp.y) * (y - lamp.y) < lamp.z * lamp.z;
  }

  draw(battle: Battle, soul: Point, seconds: number, isCalm: boolean): void {
    const { border, roll, rift, batches } = this;
    const { staging, step, wave } = battle.state;
    const reach = step.kind === 'dodge' ? lightRadiusOf(battle) : DAYLIGHT_UNITS;
    const radius = approach(this.lamp.value.z, Math.min(reach, DAYLIGHT_UNITS), 8, seconds);
    this.lamp.value.set(soul.x, soul.y, radius, Number(wave.shift === 'twin'));

    if (border.alpha > 0) this.fadeTint(seconds);
    border.detail = timeLeft(battle);

    for (let index = 0; index < batches.length; index++) batches[index].clear();
    this.drawBorder();
    if (staging.scroll !== 0 || roll.alpha > FAINTEST) {
      roll.alpha = approach(roll.alpha, Number(staging.scroll !== 0), 5, seconds);
      roll.detail += staging.scroll * seconds;
      batches[1].add(roll, 0, 0);
    }
    if (staging.isCut || rift.alpha > FAINTEST) {
      rift.alpha = approach(rift.alpha, Number(staging.isCut), 6, seconds);
      if (!isCalm) rift.detail += seconds;
      batches[2].add(rift, 0, 0);
    }
    if (staging.stave || this.stave.alpha > FAINTEST) this.drawStave(staging.stave, seconds);
  }

  /** The floor does not change while it is level. */
  keepStill(isLevel: boolean): void {
    this.middleLamp.value = DAYLIGHT;
    const isCopied = this.still.update(isLevel);
    if (!isCopied) this.middleLamp.value = this.lamp.value;
    this.veil.mesh.visible = isCopied && this.lamp.value.z < DUSK_UNITS;
  }

  dispose(): void {
    for (const part of [this.still, this.middle, this.veil, ...this.batches]) part.dispose();
  }

  private fadeTint(seconds: number): void {
    const { border, walls } = this;
    border.alpha = Math.max(0, border.alpha - seconds * TINT_FADE_PER_SECOND);
    for (let channel = 0; channel < walls.length; channel++)
      walls[channel] = lerp(WALLS[channel], this.tintColour[channel], border.alpha);
  }

  private drawStave(ruled: Stave | null, seconds: number): void {
    const { stave } = this;
    if (ruled) {
      const { bell, swing, gap, length } = ruled;
      this.staveShape.value.set(swing, gap, length, bell.y);
      stave.width = Math.abs(Math.abs(bell.y) - 2 * swing) + STAVE_REACH_GAPS * gap;
      stave.detail = this.ruled ? stave.detail + RULING_UNITS_PER_SECOND * seconds : 0;
      this.staveFacing = -Math.sign(bell.x);
    }
    this.ruled = ruled;
    stave.alpha = approach(stave.alpha, Number(ruled !== null), 8, seconds);
    this.batches[3].add(stave, 0, 0, this.staveFacing);
  }

  private drawBorder(): void {
    const { border } = this;
    const sides = this.graphics.tier === 'low' ? PLAIN_SIDES : RICH_SIDES;
    for (let index = 0; index < sides.length; index++) {
      const side = sides[index];
      for (let channel = 0; channel < 3; channel++)
        side[QUAD.COLOUR + channel] = this.walls[channel];
      side[QUAD.ALPHA] = border.alpha;
      side[QUAD.DETAIL] = border.detail;
      this.batches[0].stamp(side);
    }
  }
}
