import { lerp, progress } from '../../../../../game/core/maths';
import type { BattleEvent, BattleState } from '../../../../../game/run/descent/battle';
import { approach, waver } from './motion';
import { HELD, HOPPER } from './rig';

const HEAD = { x: 14, narrowX: 10, y: -333 };
/** How far from the middle the window ends when the arms are drawn in, when they are spread, and when it shows the engine. */
const EDGE = { narrow: 330, wide: 630, engine: 590 };
const CHIN_DROP = 90;
const TALK_SECONDS = 1.1;
const WRIST = { x: 338, narrowX: 232, y: -314, narrowY: -288 };
const NARROW_HELD_SCALE = 0.64;
const NARROW_HAND_SCALE = 0.74;

/** Two who share the arena's lid are smaller, stand apart and are out of step by so many seconds. */
const PAIRED = { scale: 0.86, narrowScale: 0.8, x: 128, narrowX: 104, clawX: 66, lag: 1.3 };

/** A lone foe is in the middle. Of a pair, the left one grips the arena and the right one feeds the rig. */
export type Station = -1 | 0 | 1;

/** How a foe holds itself. Each of its moods runs from 0 to 1, and each arm is posed on the right. */
export class FoePose {
  time = 0;
  fury = 0;
  windUp = 0;
  recoil = 0;
  slump = 0;
  peace = 0;
  /** How far the window lets it spread its arms. */
  spread = 1;
  /** Its claw is smaller while its arms are drawn in. */
  handScale = 1;
  /** Whether the window lets it reach out to the engine. */
  isReaching = true;
  /** How freely it feeds the hopper. */
  flow = 0;
  /** How far its shoulders have dropped and its jaw hangs, in pixels. */
  sink = 0;
  gape = 0;
  readonly head = { x: 0, y: HEAD.y, angle: 0 };
  readonly wrist = { x: 0.5, y: 0.5 };
  /** What it holds is drawn to the hopper's scale. */
  readonly hopper = { x: 0.5, y: 0.5, scale: 0.5 };
  readonly grip = { x: 0.5, y: 0.5, angle: 0.5 };
  /** Follows `impulse`, which a volley sets. */
  fling = 0;
  private impulse = 0;
  private blow = 0;
  private gloat = 0;
  private talkLeft = TALK_SECONDS;

  /** How large it is, and how far from the middle it stands, in pixels. */
  scale = 1;
  offset = 0;

  constructor(private readonly station: Station = 0) {
    if (station > 0) this.time = PAIRED.lag;
  }

  /** From 1 while it fights to 0 once it is beaten or spared. */
  get vigour(): number {
    return 1 - Math.max(this.slump, this.peace);
  }

  /** Each of a pair has its inner arm behind the other. */
  hasArm(side: number): boolean {
    return this.station !== -side;
  }

  react(event: BattleEvent): void {
    const { kind } = event;
    if (kind === 'fired' && this.impulse < 0.45) this.impulse = 1;
    else if (kind === 'struck') this.blow = event.result.grade === 'miss' ? 0.2 : 1.3;
    else if (kind === 'reflected') this.blow = Math.max(this.blow, 0.45);
    else if (kind === 'hit' || kind === 'phaseShifted' || kind === 'lost') this.gloat = 1;
    else if (kind === 'dareSet' || kind === 'darePassed' || kind === 'dareFailed')
      this.talkLeft = TALK_SECONDS;
  }

  /** `edge` is how far from the middle the window ends, in stage pixels. */
  update(
    { step }: Pick<BattleState, 'step'>,
    edge: number,
    seconds: number,
    isCalm: boolean,
  ): void {
    const { kind } = step;
    const isRearing = kind === 'cue' || kind === 'phaseShift' || kind === 'lost';
    if (!isCalm) this.time += seconds * lerp(0.3, 1, this.vigour);
    this.spread = progress(edge, EDGE.narrow, EDGE.wide);
    this.scale = this.station === 0 ? 1 : lerp(PAIRED.narrowScale, PAIRED.scale, this.spread);
    this.offset = this.station * lerp(PAIRED.narrowX, PAIRED.x, this.spread);
    this.handScale = lerp(NARROW_HAND_SCALE, 1, this.spread) * this.scale;
    this.isReaching = edge >= EDGE.engine;
    this.fury = approach(this.fury, isRearing || kind === 'dodge' ? 1 : 0, 6, seconds);
    this.windUp = approach(this.windUp, isRearing ? 1 : 0, 9, seconds);
    this.slump = approach(this.slump, kind === 'won' ? 1 : 0, 2.6, seconds);
    this.peace = approach(this.peace, kind === 'spared' ? 1 : 0, 2.6, seconds);
    this.impulse = approach(this.impulse, 0, 2.4, seconds);
    this.fling = approach(this.fling, isCalm ? this.fury * 0.5 : this.impulse, 22, seconds);
    this.blow = approach(this.blow, 0, 3, seconds);
    this.recoil = approach(this.recoil, this.blow, 30, seconds);
    this.gloat = approach(this.gloat, 0, 1.4, seconds);
    this.talkLeft = Math.max(0, this.talkLeft - seconds);
    this.poseHead();
    this.poseClaw();
    this.poseGrip();
  }

  private poseHead(): void {
    const { head, time, fury, windUp, fling, recoil, slump, peace } = this;
    const chatter = Math.abs(Math.sin(this.talkLeft * 14)) * 9;
    const cackle = this.gloat * Math.abs(Math.sin(time * 15)) * 12;
    this.sink = Math.sin(time * 1.9) * 3 - windUp * 8 - recoil * 8 + slump * 64 + peace * 10;
    this.gape =
      Math.min(22, fury * 16 + fling * 9 + windUp * 8 + recoil * 18 + chatter + cackle) - 7;
    head.x = lerp(HEAD.narrowX, HEAD.x, this.spread) + waver(time, 0.16, 1) * 7 + recoil * 26;
    head.y = HEAD.y + this.sink * 0.5 + Math.sin(time * 1.9 - 0.7) * 2 - recoil * 10 - slump * 16;
    head.angle =
      waver(time, 0.13, 4) * 0.04 -
      0.05 -
      fury * 0.08 +
      recoil * 0.26 -
      slump * 0.42 +
      peace * 0.12;
    if (this.station === 0) return;
    // A pair lean toward each other, with their chins still on the lintel.
    head.x += this.offset - HEAD.narrowX;
    head.y += (1 - this.scale) * CHIN_DROP;
    head.angle *= this.station;
  }

  private poseClaw(): void {
    const { wrist, spread, fury, windUp, fling, recoil } = this;
    wrist.x = lerp(WRIST.narrowX, WRIST.x, spread) - this.station * PAIRED.clawX;
    wrist.y =
      lerp(WRIST.narrowY, WRIST.y, spread) +
      (1 - this.scale) * CHIN_DROP -
      (windUp + recoil) * 26 -
      (1 - fury) * 10 +
      fling * 4;
  }

  /** It tips what it holds toward the hopper with each volley, and snatches it back when it rears. */
  private poseGrip(): void {
    const { grip, hopper, isReaching, time, fury, windUp, fling, recoil, slump, peace } = this;
    const scale = isReaching ? 1 : NARROW_HELD_SCALE;
    const lift = windUp * 10 + recoil * 12 - slump * 44 - peace * 20 - fling * 5;
    hopper.x = isReaching ? HOPPER.x : HOPPER.narrowX;
    hopper.y = isReaching ? HOPPER.y : HOPPER.narrowY;
    hopper.scale = scale;
    grip.x = hopper.x - (HELD.hopperX + windUp * 8 + (slump + peace) * 10) * scale;
    grip.y = hopper.y - (HELD.hopperY + lift - Math.sin(time * 1.9 - 2) * 3) * scale;
    grip.angle =
      (fury - 1) * 0.08 + fling * 0.04 - windUp * 0.2 - recoil * 0.16 + slump * 0.3 - peace * 0.3;
    this.flow = lerp(0.3, 1, fury) * lerp(1, 0.4, windUp) * this.vigour;
  }
}
