import { type IUniform, Vector4 } from 'three';
import { lerp, type Point } from '../../../../../game/core/maths';
import { ARENA } from '../../../../../game/run/arena';
import type { Battle } from '../../../../../game/run/descent/battle';
import { CUT_HALF_WIDTH } from '../../../../../game/run/descent/content/organist/fugue';
import { ART_GAMES } from '../../../../../game/run/descent/rules/arts/games';
import { lightRadiusOf, waveTicksOf } from '../../../../../game/run/descent/rules/waves';
import { FlatQuads } from '../../../../engine/graphics/flat-quads';
import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_SIZE } from '../../scene/arena-floor';
import { approach } from '../stage/motion';
import floorShader from './shaders/floor.frag?raw';
import riftShader from './shaders/rift.frag?raw';
import rollShader from './shaders/roll.frag?raw';

const WALLS = rgb('#35c8e0');
const RIFT = rgb('#5ff5c8');
/** A lamp this wide lights the whole arena from anywhere in it. */
const DAYLIGHT_UNITS = 14;
const TINT_FADE_PER_SECOND = 2.5;
const FAINTEST = 0.01;

function timeLeft(battle: Battle): number {
  const { step, stepTick } = battle.state;
  if (step.kind === 'art') return 1 - stepTick / ART_GAMES[step.play.kind].ticks;
  return step.kind === 'dodge' ? 1 - stepTick / waveTicksOf(battle) : 0;
}

function sheet(colour: Rgb, length: number, glow: number) {
  return { shape: 0, colour, length, width: ARENA.halfHeight, glow, detail: 0, alpha: 0 };
}

/** The arena's ground and walls, and all that a boss does to them. */
export class Floor {
  /** Back to front. */
  readonly batches: readonly [ground: FlatQuads, roll: FlatQuads, rift: FlatQuads];
  readonly lamp = { value: new Vector4(0, 0, DAYLIGHT_UNITS, 0) };
  private readonly walls: [number, number, number] = [...WALLS];
  private readonly ground = sheet(this.walls, ARENA.halfWidth, 0.5);
  private readonly roll = sheet(WALLS, ARENA.halfWidth, 0);
  private readonly rift = sheet(RIFT, CUT_HALF_WIDTH, 0.9);
  private tintColour = WALLS;

  constructor(uPixel: IUniform<number>) {
    this.batches = [
      new FlatQuads(floorShader, { uPixel, uHalf: ARENA_HALF_SIZE, uLamp: this.lamp }),
      new FlatQuads(rollShader, { uPixel }),
      new FlatQuads(riftShader, { uPixel }),
    ];
  }

  /** Turns the walls to a colour, from which they fade back. */
  tint(colour: Rgb): void {
    this.tintColour = colour;
    this.ground.alpha = 1;
  }

  isLit(x: number, y: number): boolean {
    const lamp = this.lamp.value;
    const across = lamp.w > 0 ? Math.abs(x) - Math.abs(lamp.x) : x - lamp.x;
    return across * across + (y - lamp.y) * (y - lamp.y) < lamp.z * lamp.z;
  }

  draw(battle: Battle, soul: Point, seconds: number, isCalm: boolean): void {
    const { ground, roll, rift, batches, walls } = this;
    const { staging, step, wave } = battle.state;
    const reach = step.kind === 'dodge' ? lightRadiusOf(battle) : DAYLIGHT_UNITS;
    const radius = approach(this.lamp.value.z, Math.min(reach, DAYLIGHT_UNITS), 8, seconds);
    this.lamp.value.set(soul.x, soul.y, radius, Number(wave.shift === 'twin'));

    ground.alpha = Math.max(0, ground.alpha - seconds * TINT_FADE_PER_SECOND);
    ground.detail = timeLeft(battle);
    for (let channel = 0; channel < walls.length; channel++)
      walls[channel] = lerp(WALLS[channel], this.tintColour[channel], ground.alpha);
    roll.alpha = approach(roll.alpha, Number(staging.scroll !== 0), 5, seconds);
    roll.detail += staging.scroll * seconds;
    rift.alpha = approach(rift.alpha, Number(staging.isCut), 6, seconds);
    if (!isCalm) rift.detail += seconds;

    for (let index = 0; index < batches.length; index++) batches[index].clear();
    batches[0].add(ground, 0, 0);
    if (roll.alpha > FAINTEST) batches[1].add(roll, 0, 0);
    if (rift.alpha > FAINTEST) batches[2].add(rift, 0, 0);
  }
}
