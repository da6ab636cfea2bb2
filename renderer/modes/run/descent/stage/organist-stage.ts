import type { Texture } from 'three';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import { ORGANIST_BOSS } from '../../../../../game/run/descent/content/organist/organist';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { rgb } from '../../../../engine/graphics/palette';
import fugue from '../baked/stage/fugue.webp';
import organist from '../baked/stage/organist.webp';
import prelude from '../baked/stage/prelude.webp';
import requiem from '../baked/stage/requiem.webp';
import { Air } from './air';
import { Arm } from './arm';
import { PIXELS_PER_UNIT, WHOLE_ROOM_BOX } from './atlas';
import { Bearing } from './bearing';
import { Cues } from './cues';
import { COAT_FALL, drawForearm, drawHand, drawHeld, drawUpperArm } from './draw-arm';
import { drawBells, drawKeyboard, drawPipeFire, drawSheets, drawSlams } from './draw-organ';
import { Head } from './head';
import { ORGANIST_ATLAS } from './parts';
import { PHASE_LOOKS } from './phase-looks';
import { Room } from './room';
import { Sprites, UNTINTED } from './sprites';
import type { BossSet } from './stage-set';

const { parts } = ORGANIST_ATLAS;

const PICTURES = { prelude, fugue, requiem, organist };

type Picture = keyof typeof PICTURES;

const WAIST_Y = -262;
/** The hand that plays shades his coat, and so stands out from it. */
const UNDER_HAND = rgb('#54486c');

/** The Organist at his organ, in the nave. */
export class OrganistStage {
  readonly room: Room;
  readonly back: Sprites;
  readonly front: Sprites;
  readonly cues = new Cues();
  private readonly air: Air;
  private readonly bearing = new Bearing({
    looks: PHASE_LOOKS,
    bpm: ORGANIST_BOSS.bpm,
    cry: 'shout',
    blow: 'slam',
  });
  private readonly head = new Head();
  private readonly arms = [new Arm(-1), new Arm(1)];

  constructor(
    private readonly graphics: Graphics,
    private readonly art: Record<Picture, Texture>,
  ) {
    this.room = new Room(graphics, art.prelude, WHOLE_ROOM_BOX);
    this.back = new Sprites(ORGANIST_ATLAS, art.organist);
    this.front = new Sprites(ORGANIST_ATLAS, art.organist);
    this.air = new Air(this.back, parts);
  }

  react(event: BattleEvent, { state }: Battle): void {
    this.cues.react(event, state);
    this.bearing.react(event);
  }

  draw(battle: Battle, seconds: number, isCalm: boolean): void {
    const { bearing, cues, arms } = this;
    cues.advance(battle.state, seconds);
    bearing.update(battle, cues, seconds, isCalm);
    const edge = this.graphics.flat.camera.right * PIXELS_PER_UNIT;
    for (let index = 0; index < arms.length; index++)
      arms[index].update(bearing, cues, edge, seconds);
    this.head.update(bearing, arms[0], arms[1], seconds);
    if (bearing.isStirred) this.lightRoom();
    this.drawRoom();
    this.drawBody();
    this.drawFront();
  }

  private lightRoom(): void {
    const { bow, roar, collapse, gloat, look } = this.bearing;
    const light = (1 - bow * 0.85) * (1 + roar * 0.2 - collapse * 0.25);
    this.room.show(this.art[look.room]);
    this.room.illuminate(light, light * (1 - gloat * 0.35));
  }

  private drawRoom(): void {
    const { back, air, bearing, cues } = this;
    const { look } = bearing;
    for (let side = -1; side <= 1; side += 2) drawPipeFire(back, cues, bearing, side);
    air.time = bearing.time;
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
