import { clamp } from '../../../../../game/core/maths';
import type { Battle } from '../../../../../game/run/descent/battle';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import { drawHead, drawHood } from '../stage/draw-foe';
import type { FoeFigure } from '../stage/foe-figure';
import type { FoePose } from '../stage/foe-pose';
import { FoeStage } from '../stage/foe-stage';
import { approach, waver } from '../stage/motion';
import { Sprites, UNTINTED } from '../stage/sprites';
import type { BattleArt } from '../stage/stage-set';
import { Source } from '../stage/volleys';
import { Flight } from './flight';
import { EYESPOT, LANTERN, MOTH_ATLAS, SHOULDER, WING_ROLL, WING_ROOT_Y } from './parts';

const { parts } = MOTH_ATLAS;

const HEAD = { scale: 1.12, lift: 6 };
/** In pixels: how far the eyes on its wings turn for each unit that the soul moves, and at most. */
const GAZE = { perUnit: 2, most: 9 };
/** In radians: how far an arm draws back at rest, as it rears or is struck, and as it fires. */
const SWING = { rest: 0.05, rearing: 0.1, firing: 0.025 };

/** Moth alone. Its wings fill the room, and it holds a lantern to each side of the arena. */
export class MothStage extends FoeStage {
  readonly fillsWings = true;
  readonly dress: Flight;
  private readonly limbs: Sprites;
  private readonly floor: Sprites;
  private readonly ironwork: Sprites;
  private readonly lanterns = [new Source(-ARENA_HALF_WIDTH, 0), new Source(ARENA_HALF_WIDTH, 0)];
  private gaze = 0;
  /** How clearly the ways from the lanterns to the flame are traced, from 0 to 1. */
  private tracery = 0;

  constructor(graphics: Graphics, art: BattleArt, battle: Battle) {
    super(graphics, art, battle);
    const [{ body, head }] = this.figures;
    this.dress = new Flight(art.works);
    this.limbs = new Sprites(MOTH_ATLAS, art.works);
    this.floor = new Sprites(MOTH_ATLAS, art.works);
    this.ironwork = new Sprites(MOTH_ATLAS, art.works);
    this.onFloor.add(this.floor.mesh);
    this.back.mesh.add(this.limbs.mesh, body.mesh);
    this.front.mesh.add(this.ironwork.mesh, head.mesh);
    // What the flame spits needs no sigil to come from.
    this.volleys.horns.push(...this.lanterns, new Source(0, 0));
  }

  override draw(battle: Battle, seconds: number, isCalm: boolean): void {
    const wanted = clamp(battle.state.soul.x * GAZE.perUnit, -GAZE.most, GAZE.most);
    this.gaze = approach(this.gaze, isCalm ? 0 : wanted, 8, seconds);
    this.tracery = approach(this.tracery, Number(this.dress.hasFlame), 4, seconds);
    super.draw(battle, seconds, isCalm);
  }

  override dispose(): void {
    super.dispose();
    for (const each of [this.dress.sprites, this.limbs, this.floor, this.ironwork]) each.dispose();
  }

  protected override drawWorks(pose: FoePose): void {
    const { limbs, floor, ironwork, front, dress } = this;
    dress.time = pose.time;
    dress.sprites.isRich = front.isRich;
    limbs.clear();
    floor.clear();
    ironwork.clear();
    for (let side = -1; side <= 1; side += 2) {
      ironwork.frame(side);
      ironwork.paint();
      ironwork.add(parts.post, ARENA_HALF_WIDTH, 0);
      ironwork.add(parts.lintel, 0, -ARENA_HALF_HEIGHT);
      this.drawPupil(pose, side);
      this.drawArm(pose, side);
      floor.frame(side);
      floor.shine(UNTINTED, front.isRich ? this.tracery : 0);
      floor.add(parts.veins, 0, 0);
      limbs.frame(side);
      limbs.paint();
      limbs.add(parts.ruff, pose.head.x * side, pose.sink * 0.5 - ARENA_HALF_HEIGHT);
    }
  }

  protected override drawFigure({ body, head, pose }: FoeFigure): void {
    pose.scale = HEAD.scale;
    pose.head.y -= HEAD.lift;
    body.clear();
    head.clear();
    drawHood(body, pose);
    drawHead(head, pose);
  }

  /** It is a slit while Moth attacks, and wide at peace. */
  private drawPupil({ fury, peace }: FoePose, side: number): void {
    const { limbs } = this;
    const x = side * (EYESPOT.x - GAZE.most / 2) + this.gaze;
    limbs.frame(1, 0, WING_ROOT_Y, WING_ROLL);
    limbs.paint();
    limbs.add(parts.pupil, x, EYESPOT.y - WING_ROOT_Y, 0, 1.4 - fury * 0.5 + peace * 0.6, 1);
  }

  private drawArm(pose: FoePose, side: number): void {
    const { limbs, ironwork } = this;
    const { time, fury, windUp, recoil, slump, fling, sink, vigour } = pose;
    const { heat, blast } = this.lanterns[side < 0 ? 0 : 1];
    const flicker = waver(time, 2.2, side);
    const rest = (1 - fury) * (1 + waver(time, 0.25, side) * 0.5) * (1 - slump);
    const swing =
      rest * SWING.rest + (windUp + recoil) * SWING.rearing + fling * heat * SWING.firing;
    limbs.frame(side, SHOULDER.x * side, SHOULDER.y + sink * 0.5, -swing * side);
    limbs.paint();
    limbs.add(side < 0 ? parts.leftArm : parts.rightArm, 0, 0);
    limbs.shine(UNTINTED, (0.15 + heat * 0.6 + flicker * 0.08) * vigour);
    limbs.add(parts.blaze, LANTERN.x - SHOULDER.x, LANTERN.y - SHOULDER.y);
    ironwork.frame(side);
    ironwork.shine(UNTINTED, Math.min(1, heat * 1.6 + this.tracery));
    ironwork.add(parts.flare, ARENA_HALF_WIDTH, 0, 0, 0.85 + blast * 0.2 + flicker * 0.04);
  }
}
