import { lerp, type Point } from '../../../../../game/core/maths';
import type { Rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_WIDTH, type Part, PIXELS_PER_UNIT } from '../stage/atlas';
import type { FoePose } from '../stage/foe-pose';
import { approach, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { Source } from '../stage/volleys';
import { JACK_ATLAS, NECK_X, WRISTS } from './parts';
import { Spring } from './spring';

const { parts } = JACK_ATLAS;

const SHOULDER = { x: 196, y: -272 };
/** How the spring leaves the shoulder. */
const THRUST = { x: 190, y: -118 };
/** In pixels: how far a horn kicks back, and how far it is drawn from the wall at rest. */
const [KICK, STOWED] = [8, 22];
/** How hard a bulb is squeezed when it gives. */
const GIVE = 0.36;
/** Its size, and how far down the horn's throat it is, in pixels. */
const BLAST = { least: 0.55, most: 1.05, depth: 13 };
const HANDS = {
  wring: { slack: parts.slackWring, tight: parts.tightWring },
  pinch: { slack: parts.slackPinch, tight: parts.tightPinch },
};

/** One of Jack's arms, posed on the right: a spring, a glove, and the horn that it squeezes. */
export class SpringArm {
  readonly mouth: Source;
  private squeeze = 0;
  private readonly horn = { x: 0.5, y: 0.5, angle: 0.5 };
  private readonly spring: Spring;

  constructor(
    private readonly side: number,
    { y }: Point,
    private readonly grip: keyof typeof HANDS,
    coils: number,
    /** How far behind the cuff the spring is already in line with it, in pixels. */
    private readonly sweep: number,
  ) {
    this.mouth = new Source(side * ARENA_HALF_WIDTH, -y * PIXELS_PER_UNIT);
    this.spring = new Spring(coils * 2);
  }

  update(pose: FoePose, seconds: number): void {
    const { horn, mouth, side } = this;
    const { time, fury, recoil, slump } = pose;
    this.squeeze = approach(this.squeeze, Math.max(mouth.blast ** 3, pose.fling / 2), 30, seconds);
    const rest = 1 - fury;
    horn.x = ARENA_HALF_WIDTH + this.squeeze * KICK + rest * STOWED + recoil * 16;
    horn.y = mouth.y + rest * waver(time, 0.4, side) * 8 + slump * 50;
    horn.angle = -rest * 0.14 + recoil * 0.2 - slump * 0.3;
    this.bend(pose);
  }

  drawSpring(sprites: Sprites, firelight: Rgb): void {
    const { spring, mouth } = this;
    sprites.frame(this.side);
    sprites.paint();
    for (let turn = 1; turn < spring.halfTurns; turn += 2)
      spring.draw(sprites, parts.farCoil, turn);
    for (let turn = 0; turn < spring.halfTurns; turn += 2) {
      sprites.paint();
      spring.draw(sprites, parts.nearCoil, turn);
      sprites.shine(firelight, (mouth.heat * turn) / spring.halfTurns);
      spring.draw(sprites, parts.coilSheen, turn);
    }
  }

  drawHorn(sprites: Sprites): void {
    const { horn, mouth, side, squeeze } = this;
    const { slack, tight } = HANDS[this.grip];
    sprites.frame(side, horn.x * side, horn.y, horn.angle * side);
    sprites.paint();
    sprites.add(squeeze > GIVE ? tight : slack, NECK_X, 0);
    sprites.add(parts.horn, 0, 0);
    sprites.paint(UNTINTED, mouth.lunge);
    sprites.add(parts.litHorn, 0, 0);
    this.drawBlast(sprites, parts.spit);
  }

  drawBlast(sprites: Sprites, part: Part): void {
    const { horn, mouth, side } = this;
    const size = lerp(BLAST.least, BLAST.most, mouth.blast ** 2);
    sprites.frame(side);
    sprites.paint(UNTINTED, Math.min(1, mouth.heat * 3));
    sprites.add(part, ARENA_HALF_WIDTH + BLAST.depth * size, horn.y, Math.PI, size);
  }

  private bend({ time, sink, recoil, slump }: FoePose): void {
    const { horn, side, sweep } = this;
    const { xs, ys } = this.spring;
    const wrist = WRISTS[this.grip];
    const lean = wrist.lean + horn.angle;
    const cos = Math.cos(horn.angle);
    const sin = Math.sin(horn.angle);
    const bounce = Math.sin(time * 4.4 + side) * 7 - recoil * 30 + slump * 90;
    xs[0] = SHOULDER.x;
    ys[0] = SHOULDER.y + sink;
    xs[1] = xs[0] + THRUST.x;
    ys[1] = ys[0] + THRUST.y + bounce;
    xs[3] = horn.x + cos * (NECK_X + wrist.x) - sin * wrist.y;
    ys[3] = horn.y + sin * (NECK_X + wrist.x) + cos * wrist.y;
    xs[2] = xs[3] + Math.sin(lean) * sweep;
    ys[2] = ys[3] - Math.cos(lean) * sweep + bounce;
    this.spring.wind(time);
  }
}
