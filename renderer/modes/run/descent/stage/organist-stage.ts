import { lerp } from '../../../../../game/core/maths';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { rgb } from '../../../../engine/graphics/palette';
import { Air } from './air';
import { Arm } from './arm';
import { PIXELS_PER_UNIT, slice } from './atlas';
import { Bearing } from './bearing';
import { Cues } from './cues';
import { COAT_FALL, drawForearm, drawGhostHand, drawHand, drawUpperArm } from './draw-arm';
import { drawBells, drawKeyboard, drawPipeFire, drawSlams } from './draw-organ';
import { Head } from './head';
import { NAVE_CANDLES } from './layout';
import { approach, scatter, waver } from './motion';
import { ORGANIST_ATLAS, TORSO_SLICES } from './parts';
import { Room } from './room';
import { Sprites } from './sprites';
import type { StageArt } from './stage-art';

const { parts } = ORGANIST_ATLAS;

const TORSO = slice(parts.torso, TORSO_SLICES);
const WAIST_Y = -262;
const PAGES = 6;
const SHARDS = 16;
const GLASS = rgb('#7a8cff');

/** The Organist at his organ, in the nave. */
export class OrganistStage {
  readonly room: Room;
  readonly back: Sprites;
  readonly front: Sprites;
  readonly cues = new Cues();
  private readonly air: Air;
  private readonly bearing = new Bearing();
  private readonly head = new Head();
  private readonly arms = [new Arm(-1), new Arm(1)];
  private readonly ghostArms = this.arms.map((arm) => new Arm(arm.side, arm));
  private light = 1;

  constructor(
    private readonly graphics: Graphics,
    private readonly art: StageArt,
  ) {
    this.room = new Room(graphics, art.prelude);
    this.back = new Sprites(ORGANIST_ATLAS, art.organist);
    this.front = new Sprites(ORGANIST_ATLAS, art.organist);
    this.air = new Air(this.back, parts);
  }

  react(event: BattleEvent, { state }: Battle): void {
    if (event.kind === 'gestured') {
      const { gesture, at, ticks } = event;
      this.cues.advance(state, 0);
      this.cues.add(gesture, at.x * PIXELS_PER_UNIT, -at.y * PIXELS_PER_UNIT, ticks);
    } else if (event.kind === 'struck' && event.result.grade !== 'miss') {
      this.bearing.flinch = event.result.grade === 'perfect' ? 1 : 0.7;
      this.air.flare = 2;
    } else if (event.kind === 'reflected') {
      this.bearing.flinch = Math.max(this.bearing.flinch, 0.25);
    } else if (event.kind === 'hit') {
      this.air.flare = 0.3;
    }
  }

  draw(battle: Battle, seconds: number, isCalm: boolean): void {
    const { bearing, cues, arms } = this;
    cues.advance(battle.state, seconds);
    bearing.update(battle, cues, seconds, isCalm);
    const edge = this.graphics.flat.camera.right * PIXELS_PER_UNIT;
    for (let index = 0; index < arms.length; index++) {
      arms[index].update(bearing, cues, edge, seconds);
      if (bearing.look.isSpectral) this.ghostArms[index].update(bearing, cues, edge, seconds);
    }
    this.head.update(bearing, arms[0], arms[1], seconds);
    this.lightRoom(battle, seconds);
    this.drawRoom();
    this.drawBody();
    this.drawFront();
  }

  private lightRoom({ state }: Battle, seconds: number): void {
    const { bearing, air, room } = this;
    const { bow, roar, collapse, gloat } = bearing;
    const isDark = state.staging.lightRadius < Infinity;
    this.light = approach(this.light, isDark ? 0.55 : 1, 3, seconds);
    const light = this.light * (1 - bow * 0.85) * (1 + roar * 0.2 - collapse * 0.25);
    const cooled = light * (1 - gloat * 0.35);
    room.show(this.art[bearing.look.room], bearing.look.chill);
    room.illuminate(light, cooled);
    air.time = bearing.time;
    air.gust = roar * 0.7;
    air.flare = approach(air.flare, 1 + roar - bow * 0.8, 3, seconds);
  }

  private drawRoom(): void {
    const { back, air, bearing } = this;
    const { look } = bearing;
    for (let side = -1; side <= 1; side += 2) {
      back.frame(side);
      drawPipeFire(back, this.cues, bearing, side);
      air.drawFlames(NAVE_CANDLES, side);
      air.drawMist(look.air, side);
    }
    air.drawVanitas();
    air.drawDust(look.dust, 0.05 + look.frenzy * 0.12);
    this.drawPages();
    if (look.isSpectral) this.drawShards();
  }

  private drawPages(): void {
    const { back } = this;
    const { time, look } = this.bearing;
    for (let page = 0; page < PAGES; page++) {
      const age = (time * (0.04 + look.frenzy * 0.04) + page / PAGES + 0.1) % 1;
      const x = lerp(400, 610, scatter(page + 3)) + waver(time, 0.15, page) * 36;
      const size = 0.5 + scatter(page) * 0.25;
      const turn = size * (0.7 + waver(time, 0.4, page) * 0.3);
      back.paint(look.fingertips, Math.min(1, Math.sin(age * Math.PI) * 4));
      back.add(
        parts.page,
        page % 2 ? x : -x,
        lerp(60, -560, age),
        waver(time, 0.2, page + 5),
        turn,
        size,
      );
    }
  }

  /** What is left of the window hangs in the air about him. */
  private drawShards(): void {
    const { back } = this;
    const { time, vigour } = this.bearing;
    for (let shard = 0; shard < SHARDS; shard++) {
      const angle = (shard / SHARDS + time * 0.012) * Math.PI * 2;
      const reach = lerp(220, 400, scatter(shard));
      const glint = waver(time, 0.3, shard);
      back.shine(GLASS, (0.65 + glint * 0.3) * vigour);
      const y = -370 + Math.sin(angle) * reach * 0.45;
      back.add(parts.shard, Math.cos(angle) * reach, y, shard + time * 0.4, 0.8 + glint * 0.3, 1);
    }
  }

  private drawBody(): void {
    const { back, bearing, arms } = this;
    const { collapse } = bearing;
    const y = WAIST_Y + bearing.y + collapse * COAT_FALL;
    for (let index = 0; index < arms.length; index++) {
      const arm = arms[index];

      drawUpperArm(back, arm, bearing);
      back.frame(arm.side, bearing.x, y, bearing.x * 0.002);
      back.addSlices(TORSO, 0, 0);
      back.add(parts.epaulette, 204, -92 - arm.raise * 6, 0.2 - arm.raise * 0.1);
    }
    this.head.drawMane(back, bearing);
    for (let index = 0; index < arms.length; index++) drawForearm(back, arms[index], bearing);
  }

  private drawFront(): void {
    const { front, bearing, cues, arms } = this;
    drawKeyboard(front, cues, bearing);
    for (let side = -1; side <= 1; side += 2) drawBells(front, cues, side);
    if (bearing.look.wearsWig) this.head.drawWig(front, bearing);
    // His hands pass behind his face, until he folds them under it.
    const areFolded = bearing.peace > 0;
    if (areFolded) this.head.draw(front, bearing);
    for (let index = 0; index < arms.length; index++) {
      if (bearing.look.isSpectral) drawGhostHand(front, this.ghostArms[index], bearing);
      drawHand(front, arms[index], bearing);
    }
    if (!areFolded) this.head.draw(front, bearing);
    drawSlams(front, cues);
  }
}
