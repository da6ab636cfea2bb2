import { clamp } from '../../../../../game/core/maths';
import type { Battle } from '../../../../../game/run/descent/battle';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import { drawHead, drawHood } from '../stage/draw-foe';
import type { FoeFigure } from '../stage/foe-figure';
import type { FoePose } from '../stage/foe-pose';
import { FoeStage } from '../stage/foe-stage';
import { approach } from '../stage/motion';
import { Sprites, UNTINTED } from '../stage/sprites';
import type { BattleArt } from '../stage/stage-set';
import { Source } from '../stage/volleys';
import { drawBearer } from './arms';
import { Flight } from './flight';
import { MOTH_ATLAS } from './parts';
import { drawForewing, drawWingDust } from './wings';

const { parts } = MOTH_ATLAS;

const HEAD = { scale: 1.1, drop: 8 };
/** In pixels: how far the eyes on its wings turn for each unit that the soul moves, and at most. */
const GAZE = { perUnit: 2, most: 7 };
/** In pixels: how far outside the arena is the lens that each lantern shines through. */
const LENS_OUTSET = 10;

/** Moth alone. Its wings fill the room, and it holds a lantern to each side of the arena. */
export class MothStage extends FoeStage {
  readonly fillsWings = true;
  readonly dress: Flight;
  private readonly wings: Sprites;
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
    this.wings = new Sprites(MOTH_ATLAS, art.works);
    this.limbs = new Sprites(MOTH_ATLAS, art.works);
    this.floor = new Sprites(MOTH_ATLAS, art.works);
    this.ironwork = new Sprites(MOTH_ATLAS, art.works);
    this.onFloor.add(this.floor.mesh);
    this.back.mesh.add(this.wings.mesh, this.aura.mesh, this.limbs.mesh, body.mesh);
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
    for (const each of [this.dress.sprites, this.wings, this.limbs, this.floor, this.ironwork])
      each.dispose();
  }

  protected override drawWorks(pose: FoePose): void {
    const { wings, limbs, floor, ironwork, front, dress } = this;
    dress.time = pose.time;
    dress.sprites.isRich = front.isRich;
    wings.clear();
    limbs.clear();
    floor.clear();
    ironwork.clear();
    wings.isRich = front.isRich;
    for (let side = -1; side <= 1; side += 2) {
      drawForewing(wings, pose, side, this.gaze);
      drawWingDust(wings, pose, side);
    }
    for (let index = 0; index < this.lanterns.length; index++) this.drawSide(pose, index);
    for (let side = -1; side <= 1; side += 2) {
      limbs.frame(side);
      limbs.paint();
      limbs.add(parts.ruff, pose.head.x * side, pose.sink * 0.5 - ARENA_HALF_HEIGHT);
    }
  }

  protected override drawFigure({ body, head, pose }: FoeFigure): void {
    pose.scale = HEAD.scale;
    pose.head.y += HEAD.drop;
    body.clear();
    head.clear();
    drawHood(body, pose);
    drawHead(head, pose);
  }

  /** A lantern's light lies on the floor, so that it hides no bullet. */
  private drawSide(pose: FoePose, index: number): void {
    const { floor, ironwork, tracery } = this;
    const { x, heat, blast } = this.lanterns[index];
    const side = Math.sign(x);
    const glare = Math.min(1, heat * 1.6 + tracery);
    drawBearer(this.limbs, pose, index, heat);
    floor.frame(side);
    floor.shine(UNTINTED, this.front.isRich ? tracery : 0);
    floor.add(parts.veins, 0, 0);
    floor.shine(UNTINTED, glare);
    floor.add(parts.beam, ARENA_HALF_WIDTH, 0, 0, 0.85 + blast * 0.2);
    floor.paint();
    floor.add(parts.tongue, ARENA_HALF_WIDTH + LENS_OUTSET, 0, 0, Math.min(1, heat * 4));
    ironwork.frame(side);
    ironwork.paint();
    ironwork.add(parts.post, ARENA_HALF_WIDTH, 0);
    ironwork.add(parts.lintel, 0, -ARENA_HALF_HEIGHT);
    ironwork.add(parts.lens, ARENA_HALF_WIDTH + LENS_OUTSET, 0);
  }
}
