import { lerp, type Point } from '../../../../../game/core/maths';
import type { Rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_WIDTH, type Part, PIXELS_PER_UNIT } from '../stage/atlas';
import type { FoePose } from '../stage/foe-pose';
import { approach, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { Source } from '../stage/volleys';
import { JACK_ATLAS, NECK_X, WRIST } from './parts';
import { Spring } from './spring';

const { parts } = JACK_ATLAS;

const SHOULDER = { x: 230, y: -294 };
/** The collar there: how far behind the first coil its mouth is, in pixels, and its size. */
const COLLAR = { back: 24, size: 1.1 };
/** In pixels: how far a horn kicks back, and how far it is drawn from the wall at rest. */
const [KICK, STOWED] = [8, 22];
/** How hard a bulb is squeezed when it gives. */
const GIVE = 0.36;
/** What is left of its size as it dies, and how far down the horn's throat it is, in pixels. */
const BLAST = { least: 0.55, depth: 13 };
/** How far down the collar the last coil is seated, in pixels. */
const SEAT = 8;

export interface ArmBuild {
  readonly coils: number;
  /** How far the fist is turned down from the line of its horn, in radians. */
  readonly droop: number;
  /** How steeply the spring leaves the shoulder, in radians. */
  readonly rise: number;
  /** How far the spring keeps in line with the shoulder, and with the cuff, in pixels. */
  readonly thrust: number;
  readonly sweep: number;
  readonly blastSize: number;
}

/** One of Jack's arms, posed on the right: a spring, a glove, and the horn that it squeezes. */
export class SpringArm {
  readonly mouth: Source;
  private squeeze = 0;
  private readonly horn = { x: 0.5, y: 0.5, angle: 0.5 };
  private readonly neck = { x: 0.5, y: 0.5, angle: 0.5 };
  private readonly spring: Spring;

  constructor(
    private readonly side: number,
    { y }: Point,
    private readonly build: ArmBuild,
  ) {
    this.mouth = new Source(side * ARENA_HALF_WIDTH, -y * PIXELS_PER_UNIT);
    this.spring = new Spring(build.coils * 2);
  }

  update(pose: FoePose, seconds: number): void {
    const { horn, neck, mouth, side } = this;
    const { time, fury, recoil, slump } = pose;
    this.squeeze = approach(this.squeeze, Math.max(mouth.blast ** 3, pose.fling / 2), 30, seconds);
    const rest = 1 - fury;
    horn.x = ARENA_HALF_WIDTH + this.squeeze * KICK + rest * STOWED + recoil * 16;
    horn.y = mouth.y + rest * waver(time, 0.4, side) * 8 + slump * 50;
    horn.angle = -rest * 0.14 + recoil * 0.2 - slump * 0.3;
    neck.x = horn.x + Math.cos(horn.angle) * NECK_X;
    neck.y = horn.y + Math.sin(horn.angle) * NECK_X;
    neck.angle = horn.angle + this.build.droop;
    this.bend(pose);
  }

  drawSpring(sprites: Sprites, firelight: Rgb): void {
    const { spring, mouth } = this;
    const { xs, ys } = spring;
    const { angle } = this.neck;
    sprites.frame(this.side);
    sprites.paint();
    sprites.add(
      parts.socket,
      xs[3] + Math.sin(angle) * SEAT,
      ys[3] - Math.cos(angle) * SEAT,
      angle,
    );
    for (let turn = 1; turn < spring.halfTurns; turn += 2)
      spring.draw(sprites, parts.farCoil, turn);
    for (let turn = 0; turn < spring.halfTurns; turn += 2) {
      sprites.paint();
      spring.draw(sprites, parts.nearCoil, turn);
      sprites.shine(firelight, mouth.heat * (0.2 + turn / spring.halfTurns));
      spring.draw(sprites, parts.coilSheen, turn);
    }
  }

  drawCollar(sprites: Sprites): void {
    const { xs, ys } = this.spring;
    const { rise } = this.build;
    const x = xs[0] - Math.cos(rise) * COLLAR.back;
    const y = ys[0] + Math.sin(rise) * COLLAR.back;
    sprites.frame(this.side);
    sprites.paint();
    sprites.add(parts.collar, x, y, -rise - Math.PI / 2, COLLAR.size);
  }

  drawHorn(sprites: Sprites): void {
    const { horn, neck, mouth, side, squeeze } = this;
    sprites.frame(side);
    sprites.paint();
    sprites.add(squeeze > GIVE ? parts.tightFist : parts.slackFist, neck.x, neck.y, neck.angle);
    sprites.frame(side, horn.x * side, horn.y, horn.angle * side);
    sprites.add(parts.horn, 0, 0);
    sprites.paint(UNTINTED, mouth.lunge);
    sprites.add(parts.litHorn, 0, 0);
    this.drawBlast(sprites, parts.spit);
  }

  drawBlast(sprites: Sprites, part: Part): void {
    const { horn, mouth, side } = this;
    const size = lerp(BLAST.least, 1, mouth.blast ** 2) * this.build.blastSize;
    sprites.frame(side);
    sprites.paint(UNTINTED, Math.min(1, mouth.heat * 3));
    sprites.add(part, ARENA_HALF_WIDTH + BLAST.depth * size, horn.y, Math.PI, size);
  }

  private bend({ time, sink, recoil, slump }: FoePose): void {
    const { neck, side } = this;
    const { rise, thrust, sweep } = this.build;
    const { xs, ys } = this.spring;
    const cos = Math.cos(neck.angle);
    const sin = Math.sin(neck.angle);
    const bounce = Math.sin(time * 4.4 + side) * 7 - recoil * 30 + slump * 90;
    xs[0] = SHOULDER.x;
    ys[0] = SHOULDER.y + sink;
    xs[1] = xs[0] + Math.cos(rise) * thrust;
    ys[1] = ys[0] - Math.sin(rise) * thrust + bounce;
    xs[3] = neck.x + cos * WRIST.x - sin * (WRIST.y + SEAT);
    ys[3] = neck.y + sin * WRIST.x + cos * (WRIST.y + SEAT);
    xs[2] = xs[3] + sin * sweep;
    ys[2] = ys[3] - cos * sweep + bounce;
    this.spring.wind(time);
  }
}
