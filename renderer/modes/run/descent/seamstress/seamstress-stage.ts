import type { Object3D, Texture } from 'three';
import type { Battle } from '../../../../../game/run/descent/battle';
import { BPM } from '../../../../../game/run/descent/content/seamstress/workbox';
import type { Graphics } from '../../../../engine/graphics/graphics';
import cutting from '../baked/seamstress/cutting.webp';
import measuring from '../baked/seamstress/measuring.webp';
import seamstress from '../baked/seamstress/seamstress.webp';
import sewing from '../baked/seamstress/sewing.webp';
import { ARENA_HALF_WIDTH } from '../stage/atlas';
import { BossStage } from '../stage/boss-stage';
import { Sprites } from '../stage/sprites';
import type { BossSet } from '../stage/stage-set';
import { Arm } from './arm';
import { Cloth } from './cloth';
import { drawArm, drawRaisedHand, drawWorkingHand } from './draw-arm';
import { Head } from './head';
import { Leads } from './leads';
import { SEAMSTRESS_LOOKS, type SeamstressLook } from './looks';
import { Needlework } from './needlework';
import { ROLLER_Y, SEAMSTRESS_ATLAS } from './parts';
import { STATIONS } from './stations';
import { Weather } from './weather';

const { parts } = SEAMSTRESS_ATLAS;

const PICTURES = { measuring, cutting, sewing, seamstress };

type Picture = keyof typeof PICTURES;

const THROAT_Y = -262;
const UPRIGHT_X = ARENA_HALF_WIDTH + 23;
/** How far her shoulders sink when she is felled, in pixels. */
const SLUMP = 50;

/** The Seamstress at her frame, under the four skies. */
class SeamstressStage extends BossStage<SeamstressLook> {
  readonly onFloor: Object3D;
  private readonly floor: Sprites;
  private readonly head = new Head();
  private readonly arms = STATIONS.flatMap((station) => [
    new Arm(station, -1),
    new Arm(station, 1),
  ]);
  private readonly weather: Weather;
  private readonly cloth: Cloth;
  private readonly needlework: Needlework;
  private readonly leads: readonly Leads[];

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
    this.weather = new Weather(this.back, this.bearing);
    this.cloth = new Cloth(this.floor);
    this.needlework = new Needlework(this.floor);
    this.leads = this.arms
      .filter(({ station }) => station.works)
      .map((arm) => new Leads(this.floor, arm));
  }

  dispose(): void {
    this.floor.dispose();
  }

  protected drawBoss({ state }: Battle, seconds: number): void {
    const { bearing, cues, arms, leads, floor, edge } = this;
    for (let index = 0; index < arms.length; index++)
      arms[index].update(bearing, cues, edge, seconds);
    this.head.update(bearing);
    this.drawBack();
    floor.clear();
    floor.isRich = this.back.isRich;
    this.cloth.draw(state, bearing.time, seconds);
    this.needlework.draw(state, cues, arms);
    for (let index = 0; index < leads.length; index++)
      leads[index].draw(state.bullets, bearing.time);
    this.head.draw(this.front, bearing);
    for (let index = 0; index < arms.length; index++)
      if (arms[index].station.works) drawWorkingHand(this.front, arms[index], bearing);
  }

  protected override lightRoom(): void {
    const { bow, roar, collapse, gloat, peace } = this.bearing;
    const light = (1 - bow * 0.85) * (1 + roar * 0.2 - collapse * 0.5 - gloat * 0.2);
    this.room.illuminate(light * (1 + peace * 0.3), light * (1 + peace * 0.08));
  }

  private drawBack(): void {
    const { back, bearing, arms, weather, air } = this;
    if (back.isRich) {
      air.drawDust(bearing.look.light, 0.04 + bearing.look.frenzy * 0.1);
      weather.drawHairs();
    }
    weather.drawLooseEnds();
    this.head.drawHair(back, bearing);
    back.paint();
    for (let side = -1; side <= 1; side += 2) {
      back.frame(side, bearing.x, THROAT_Y + bearing.y + bearing.collapse * SLUMP);
      back.add(parts.mantle, 0, 0);
    }
    for (let index = 0; index < arms.length; index++) {
      drawArm(back, arms[index], bearing);
      if (!arms[index].station.works) drawRaisedHand(back, arms[index], bearing);
    }
    back.paint();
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
