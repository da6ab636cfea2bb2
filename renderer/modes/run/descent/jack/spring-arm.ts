import { lerp, type Point } from '../../../../../game/core/maths';
import type { Rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_WIDTH, type Part, PIXELS_PER_UNIT } from '../stage/atlas';
import type { FoePose } from '../stage/foe-pose';
import { approach, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { Source } from '../stage/volleys';
import { BULB_X, COIL_SPAN, CUFF_REACH, GLOVE_LEAN, JACK_ATLAS } from './parts';

const { parts } = JACK_ATLAS;

const SHOULDER = { x: 214, y: -288 };
/** How the spring leaves the shoulder. */
const THRUST = { x: 150, y: -110 };
const GIRTH = { shoulder: 40, swell: 12, cuff: 27 };
/** In pixels: how far a horn kicks back, and how far it is drawn from the wall at rest. */
const [KICK, STOWED] = [8, 22];
const SQUEEZE = 0.16;

const cubic = (a: number, b: number, c: number, d: number, t: number) =>
  (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t ** 3 * d;

/** One of Jack's arms, posed on the right: a spring, a glove, and the horn that it squeezes. */
export class SpringArm {
  readonly mouth: Source;
  private squeeze = 0;
  private readonly horn = { x: 0.5, y: 0.5, angle: 0.5 };
  /** Where the wire turns, on each side of the spring by turns, as x and y. */
  private readonly wire: Float32Array;

  constructor(
    private readonly side: number,
    { y }: Point,
    private readonly coils: number,
    /** How far behind the cuff the spring is already in line with it, in pixels. */
    private readonly sweep: number,
  ) {
    this.mouth = new Source(side * ARENA_HALF_WIDTH, -y * PIXELS_PER_UNIT);
    this.wire = new Float32Array((coils * 2 + 1) * 2);
  }

  update(pose: FoePose, seconds: number): void {
    const { horn, mouth, side } = this;
    const { time, fury, recoil, slump } = pose;
    this.squeeze = approach(this.squeeze, mouth.blast ** 3, 30, seconds);
    const rest = 1 - fury;
    horn.x = ARENA_HALF_WIDTH + this.squeeze * KICK + rest * STOWED + recoil * 16;
    horn.y = mouth.y + rest * waver(time, 0.4, side) * 8 + slump * 50;
    horn.angle = -rest * 0.14 + recoil * 0.2 - slump * 0.3;
    this.wind(pose);
  }

  drawSpring(sprites: Sprites, firelight: Rgb): void {
    sprites.frame(this.side);
    sprites.paint();
    for (let turn = 1; turn < this.coils * 2; turn += 2)
      this.drawCoil(sprites, parts.farCoil, turn);
    for (let turn = 0; turn < this.coils * 2; turn += 2) {
      sprites.paint();
      this.drawCoil(sprites, parts.nearCoil, turn);
      sprites.shine(firelight, this.mouth.heat * Math.min(1, turn / this.coils));
      this.drawCoil(sprites, parts.coilSheen, turn);
    }
  }

  drawHorn(sprites: Sprites, { time }: FoePose): void {
    const { horn, mouth, side, squeeze } = this;
    sprites.frame(side, horn.x * side, horn.y, horn.angle * side);
    sprites.paint();
    sprites.add(
      parts.bulb,
      BULB_X,
      0,
      GLOVE_LEAN,
      1 + squeeze * SQUEEZE * 0.5,
      1 - squeeze * SQUEEZE,
    );
    sprites.add(parts.horn, 0, 0);
    sprites.paint(UNTINTED, mouth.lunge);
    sprites.add(parts.litHorn, 0, 0);
    sprites.paint();
    sprites.add(parts.glove, BULB_X, 0, GLOVE_LEAN, 1 - squeeze * SQUEEZE * 0.3, 1);
    sprites.shine(UNTINTED, Math.min(1, mouth.heat * 2));
    const reach = 0.5 + mouth.blast * (0.5 + Math.sin(time * 19) * 0.04);
    sprites.add(parts.flare, 14, 0, 0, -reach, reach);
  }

  private wind({ time, sink, recoil, slump }: FoePose): void {
    const { horn, wire, side, coils } = this;
    const lean = GLOVE_LEAN + horn.angle;
    const cuffX = horn.x + Math.cos(horn.angle) * BULB_X + Math.sin(lean) * CUFF_REACH;
    const cuffY = horn.y + Math.sin(horn.angle) * BULB_X - Math.cos(lean) * CUFF_REACH;
    const bounce = Math.sin(time * 4.4 + side) * 7 - recoil * 30 + slump * 130;
    const [x0, y0] = [SHOULDER.x, SHOULDER.y + sink];
    const [x1, y1] = [x0 + THRUST.x, y0 + THRUST.y + bounce];
    const x2 = cuffX + Math.sin(lean) * this.sweep;
    const y2 = cuffY - Math.cos(lean) * this.sweep + bounce;
    for (let turn = 0; turn <= coils * 2; turn++) {
      const share = turn / (coils * 2);
      const t = share + Math.sin(share * Math.PI) * Math.sin(share * 9 - time * 5) * 0.012;
      const x = cubic(x0, x1, x2, cuffX, t);
      const y = cubic(y0, y1, y2, cuffY, t);
      const heading = Math.atan2(
        cubic(y0, y1, y2, cuffY, t + 0.01) - y,
        cubic(x0, x1, x2, cuffX, t + 0.01) - x,
      );
      const girth =
        lerp(GIRTH.shoulder, GIRTH.cuff, share) + Math.sin(share * Math.PI) * GIRTH.swell;
      const out = turn % 2 ? -girth : girth;
      wire[turn * 2] = x + Math.sin(heading) * out;
      wire[turn * 2 + 1] = y - Math.cos(heading) * out;
    }
  }

  private drawCoil(sprites: Sprites, part: Part, turn: number): void {
    const { wire } = this;
    const x = wire[turn * 2];
    const y = wire[turn * 2 + 1];
    const across = wire[turn * 2 + 2] - x;
    const down = wire[turn * 2 + 3] - y;
    const size = Math.sqrt(across * across + down * down) / COIL_SPAN;
    sprites.add(part, x, y, Math.atan2(down, across), size, -Math.sqrt(size));
  }
}
