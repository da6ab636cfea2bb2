import type { Battle } from '../../../../../game/run/descent/battle';
import { HORNS } from '../../../../../game/run/descent/content/waves/wound-up';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import { drawHead, drawHood, drawMantle } from '../stage/draw-foe';
import type { FoeFigure } from '../stage/foe-figure';
import type { FoePose } from '../stage/foe-pose';
import { FoeStage } from '../stage/foe-stage';
import { RIG_ATLAS } from '../stage/rig-parts';
import { ACT_AIRS } from '../stage/room-life';
import { Sprites } from '../stage/sprites';
import type { BattleArt } from '../stage/stage-set';
import { CRANK_THROW, JACK_ATLAS } from './parts';
import { SpringArm } from './spring-arm';
import { Wire } from './wire';

const { parts } = JACK_ATLAS;
const { firelight } = ACT_AIRS.playground;

/** Out of his own box he is larger than other foes, and cocks his head the other way. */
const HEAD = { scale: 1.04, lift: 1, tilt: 0.22 };
const CRANK = { x: ARENA_HALF_WIDTH + 52, y: -150, shaft: 14 };

/** Jack alone. The arena is his box, and his arms are springs that reach round it to two horns. */
export class JackStage extends FoeStage {
  readonly fillsWings = true;
  readonly motif = 'HARLEQUIN';
  readonly dress: Wire;
  private readonly springs: Sprites;
  private readonly box: Sprites;
  private readonly arms = [
    new SpringArm(-1, HORNS.left, {
      coils: 10,
      droop: 0.34,
      rise: 0.42,
      thrust: 150,
      sweep: 170,
      blastSize: 0.8,
    }),
    new SpringArm(1, HORNS.right, {
      coils: 13,
      droop: 0.24,
      rise: 0.72,
      thrust: 260,
      sweep: 240,
      blastSize: 0.74,
    }),
  ];

  constructor(graphics: Graphics, art: BattleArt, battle: Battle) {
    super(graphics, art, battle);
    const [{ body, head }] = this.figures;
    this.dress = new Wire(art.works);
    this.springs = new Sprites(JACK_ATLAS, art.works);
    this.box = new Sprites(JACK_ATLAS, art.works);
    this.back.mesh.add(this.springs.mesh, body.mesh);
    this.front.mesh.add(this.box.mesh, head.mesh);
    this.volleys.horns.push(...this.arms.map(({ mouth }) => mouth));
  }

  override dispose(): void {
    super.dispose();
    for (const each of [this.dress.sprites, this.springs, this.box]) each.dispose();
  }

  protected override drawWorks(pose: FoePose, seconds: number): void {
    const { arms, springs, box, back } = this;
    springs.clear();
    box.clear();
    for (let index = 0; index < arms.length; index++) {
      const arm = arms[index];
      arm.update(pose, seconds);
      arm.drawSpring(springs, firelight);
      arm.drawCollar(box);
      arm.drawBlast(this.blasts, RIG_ATLAS.parts.blast);
      back.shine(firelight, back.isRich ? arm.mouth.heat * 0.16 : 0);
      back.add(RIG_ATLAS.parts.glow, arm.mouth.x, arm.mouth.y, 0, 8);
    }
    this.drawBox();
    for (let index = 0; index < arms.length; index++) arms[index].drawHorn(box);
  }

  protected override drawFigure({ body, head, pose }: FoeFigure): void {
    pose.scale = HEAD.scale;
    pose.head.y -= HEAD.lift;
    pose.head.angle += HEAD.tilt * pose.fury;
    body.clear();
    head.clear();
    drawHood(body, pose);
    for (let side = -1; side <= 1; side += 2) drawMantle(body, pose, side, 1);
    drawHead(head, pose);
  }

  private drawBox(): void {
    const { box, wheelAngle } = this;
    const swing = Math.cos(wheelAngle * 2);
    box.frame();
    box.paint();
    box.add(parts.crankArm, CRANK.x, CRANK.y, Math.PI / 2, 1, CRANK.shaft / CRANK_THROW);
    box.add(parts.crankArm, CRANK.x, CRANK.y, 0, 1, swing);
    box.add(parts.crankHandle, CRANK.x, CRANK.y + swing * CRANK_THROW);
    for (let side = -1; side <= 1; side += 2) {
      box.frame(side);
      box.add(parts.post, ARENA_HALF_WIDTH, 0);
      box.add(parts.lintel, 0, -ARENA_HALF_HEIGHT);
    }
  }
}
