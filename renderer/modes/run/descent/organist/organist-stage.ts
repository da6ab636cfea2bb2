import type { Texture } from 'three';
import type { Battle } from '../../../../../game/run/descent/battle';
import { ORGANIST_BOSS } from '../../../../../game/run/descent/content/organist/organist';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { rgb } from '../../../../engine/graphics/palette';
import fugue from '../baked/stage/fugue.webp';
import organist from '../baked/stage/organist.webp';
import prelude from '../baked/stage/prelude.webp';
import requiem from '../baked/stage/requiem.webp';
import { BossStage } from '../stage/boss-stage';
import { UNTINTED } from '../stage/sprites';
import type { BossSet } from '../stage/stage-set';
import { Arm } from './arm';
import { COAT_FALL, drawForearm, drawHand, drawHeld, drawUpperArm } from './draw-arm';
import { drawBells, drawKeyboard, drawPipeFire, drawSheets, drawSlams } from './draw-organ';
import { Head } from './head';
import { ORGANIST_LOOKS, type OrganistLook } from './looks';
import { ORGANIST_ATLAS } from './parts';

const { parts } = ORGANIST_ATLAS;

const PICTURES = { prelude, fugue, requiem, organist };

type Picture = keyof typeof PICTURES;

const WAIST_Y = -262;
/** The hand that plays shades his coat, and so stands out from it. */
const UNDER_HAND = rgb('#54486c');

/** The Organist at his organ, in the nave. */
class OrganistStage extends BossStage<OrganistLook> {
  readonly musicCues = this.cues;
  private readonly head = new Head();
  private readonly arms = [new Arm(-1), new Arm(1)];

  constructor(graphics: Graphics, art: Record<Picture, Texture>) {
    super(graphics, art, {
      atlas: ORGANIST_ATLAS,
      sheet: art.organist,
      looks: ORGANIST_LOOKS,
      bpm: ORGANIST_BOSS.bpm,
      cry: 'shout',
      blow: 'slam',
    });
  }

  protected drawBoss(_battle: Battle, seconds: number): void {
    const { bearing, cues, arms, edge } = this;
    for (let index = 0; index < arms.length; index++)
      arms[index].update(bearing, cues, edge, seconds);
    this.head.update(bearing, arms[0], arms[1], seconds);
    this.drawRoom();
    this.drawBody();
    this.drawFront();
  }

  private drawRoom(): void {
    const { back, air, bearing, cues } = this;
    const { look } = bearing;
    for (let side = -1; side <= 1; side += 2) drawPipeFire(back, cues, bearing, side);
    if (!back.isRich) return;
    air.drawDust(look.dust, 0.05 + look.frenzy * 0.12);
    drawSheets(back, bearing);
  }

  private drawBody(): void {
    const { back, bearing, arms } = this;
    const { collapse } = bearing;
    const y = WAIST_Y + bearing.y + collapse * COAT_FALL;
    this.head.drawMane(back, bearing);
    for (let index = 0; index < arms.length; index++) {
      const arm = arms[index];
      drawUpperArm(back, arm, bearing);
      back.frame(arm.side, bearing.x, y, bearing.x * 0.002);
      back.paint(arm.isConductor ? UNTINTED : UNDER_HAND, 1 - collapse);
      back.add(parts.torso, 0, 0);
    }
    drawHeld(back, arms[1], bearing);
    for (let index = 0; index < arms.length; index++) drawForearm(back, arms[index], bearing);
  }

  private drawFront(): void {
    const { front, bearing, cues, arms } = this;
    drawKeyboard(front, cues);
    for (let side = -1; side <= 1; side += 2) drawBells(front, cues, side);
    // His hands pass behind his face, until he folds them under it.
    const areFolded = bearing.peace > 0;
    if (areFolded) this.head.draw(front, bearing);
    for (let index = 0; index < arms.length; index++) drawHand(front, arms[index], bearing);
    drawSlams(front, cues);
    if (!areFolded) this.head.draw(front, bearing);
  }
}

export const ORGANIST_SET: BossSet<Picture> = {
  pictures: PICTURES,
  create: (graphics, art) => new OrganistStage(graphics, art),
};
