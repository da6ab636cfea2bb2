import type { Object3D, Texture } from 'three';
import type { Battle } from '../../../../../game/run/descent/battle';
import { BPM } from '../../../../../game/run/descent/content/seamstress/workbox';
import { allyAtHand } from '../../../../../game/run/descent/rules/allies';
import type { Graphics } from '../../../../engine/graphics/graphics';
import cutting from '../baked/seamstress/cutting.webp';
import measuring from '../baked/seamstress/measuring.webp';
import seamstress from '../baked/seamstress/seamstress.webp';
import sewing from '../baked/seamstress/sewing.webp';
import { ARENA_HALF_WIDTH } from '../stage/atlas';
import { BossStage } from '../stage/boss-stage';
import { approach } from '../stage/motion';
import { Sprites } from '../stage/sprites';
import type { BossSet } from '../stage/stage-set';
import { Arm } from './arm';
import { Cloth } from './cloth';
import { drawBlaze, drawHand, drawSleeve, drawStreamer } from './draw-arm';
import { Findings } from './findings';
import { Head } from './head';
import { Heart } from './heart';
import { Leads } from './leads';
import { PALE_THREAD, SEAMSTRESS_LOOKS, type SeamstressLook } from './looks';
import { Needlework } from './needlework';
import { ROLLER_Y, SEAMSTRESS_ATLAS } from './parts';
import { STATIONS } from './stations';
import { Thread } from './thread';
import { Weather } from './weather';

const { parts } = SEAMSTRESS_ATLAS;

const PICTURES = { measuring, cutting, sewing, seamstress };

type Picture = keyof typeof PICTURES;

const THROAT_Y = -222;
const ALLY_REEL = { x: 522, y: 262 };
const UPRIGHT_X = ARENA_HALF_WIDTH + 21;
/** How far her shoulders sink when she is felled, in pixels. */
const SLUMP = 50;

/** The Seamstress at her frame, under the four skies. */
class SeamstressStage extends BossStage<SeamstressLook> {
  readonly fillsWings = true;
  readonly onFloor: Object3D;
  readonly dress: Findings;
  private readonly floor: Sprites;
  private readonly head = new Head();
  private readonly arms = STATIONS.map((station) => new Arm(station));
  private readonly reins = new Thread(this.front);
  private readonly weather: Weather;
  private readonly cloth: Cloth;
  private readonly needlework: Needlework;
  private readonly leads: readonly Leads[];
  private readonly heart: Heart;
  /** From 0 to 1, while an ally needs something to stand on. */
  private reelShown = 0;

  constructor(graphics: Graphics, art: Record<Picture, Texture>) {
    super(graphics, art, {
      atlas: SEAMSTRESS_ATLAS,
      sheet: art.seamstress,
      looks: SEAMSTRESS_LOOKS,
      bpm: BPM,
      cry: 'draw',
      blow: 'snip',
    });
    this.floor = new Sprites(SEAMSTRESS_ATLAS, art.seamstress);
    this.onFloor = this.floor.mesh;
    this.dress = new Findings(new Sprites(SEAMSTRESS_ATLAS, art.seamstress), this.floor);
    this.weather = new Weather(this.back, this.bearing);
    this.cloth = new Cloth(this.floor);
    this.needlework = new Needlework(this.floor);
    this.leads = this.arms.map((arm) => new Leads(this.floor, arm));
    this.heart = new Heart(this.floor);
  }

  dispose(): void {
    this.floor.dispose();
    this.dress.sprites.dispose();
  }

  protected drawBoss(battle: Battle, seconds: number): void {
    const { state } = battle;
    const { bearing, cues, arms, leads, floor, front, edge } = this;
    for (let index = 0; index < arms.length; index++)
      arms[index].update(bearing, cues, edge, seconds);
    this.head.update(bearing);
    this.reelShown = approach(this.reelShown, allyAtHand(battle) ? 1 : 0, 9, seconds);
    this.drawBack();
    floor.clear();
    floor.isRich = this.back.isRich;
    this.cloth.draw(state, bearing.time, seconds);
    this.dress.cuts = state.staging.handiwork === 'shears' ? cues : null;
    this.needlework.draw(state, cues, arms);
    if (state.staging.handiwork !== 'sampler')
      for (let index = 0; index < leads.length; index++)
        leads[index].draw(state.bullets, bearing.time);
    else if (state.step.kind === 'dodge') this.heart.draw(battle, arms);
    this.head.draw(front, bearing);
    drawStreamer(front, this.reins, arms[arms.length - 1], bearing.time);
    for (let index = 0; index < arms.length; index++) drawHand(front, arms[index]);
    for (let index = 0; index < arms.length; index++)
      drawBlaze(front, this.reins, arms[index], bearing);
  }

  protected override lightRoom(): void {
    const { bow, roar, collapse, gloat, peace } = this.bearing;
    const light = (1 - bow * 0.85) * (1 + roar * 0.2 - collapse * 0.5 - gloat * 0.2);
    this.room.illuminate(light * (1 + peace * 0.3), light * (1 + peace * 0.08));
  }

  private drawBack(): void {
    const { back, bearing, arms, weather, air } = this;
    if (back.isRich) air.drawDust(bearing.look.light, 0.04 + bearing.look.frenzy * 0.1);
    weather.drawLooseEnds();
    back.frame();
    back.paint(PALE_THREAD, this.reelShown);
    back.add(parts.reel, ALLY_REEL.x, ALLY_REEL.y);
    back.paint();
    const throatY = THROAT_Y + bearing.y * 0.6 + bearing.collapse * SLUMP;
    for (let side = -1; side <= 1; side += 2) {
      back.frame(side, bearing.x, throatY);
      back.add(parts.collar, 0, 0, 0, 1 + bearing.roar * 0.06, 1 - bearing.collapse * 0.3);
    }
    this.head.drawHair(back, bearing);
    back.frame();
    back.add(parts.shoulders, bearing.x, throatY);
    for (let index = 0; index < arms.length; index++) drawSleeve(back, arms[index]);
    for (let side = -1; side <= 1; side += 2) {
      back.frame(side);
      back.add(parts.upright, UPRIGHT_X, 0);
      back.add(parts.roller, 0, ROLLER_Y);
    }
  }
}

export const SEAMSTRESS_SET: BossSet<Picture> = {
  pictures: PICTURES,
  create: (graphics, art) => new SeamstressStage(graphics, art),
};
