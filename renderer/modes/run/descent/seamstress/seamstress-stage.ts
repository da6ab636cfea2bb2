import type { Texture } from 'three';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import { BPM } from '../../../../../game/run/descent/content/seamstress/workbox';
import type { Graphics } from '../../../../engine/graphics/graphics';
import cutting from '../baked/seamstress/cutting.webp';
import measuring from '../baked/seamstress/measuring.webp';
import seamstress from '../baked/seamstress/seamstress.webp';
import sewing from '../baked/seamstress/sewing.webp';
import { Air } from '../stage/air';
import { ARENA_HALF_WIDTH, PIXELS_PER_UNIT, WHOLE_ROOM_BOX } from '../stage/atlas';
import { Bearing } from '../stage/bearing';
import { Cues } from '../stage/cues';
import { Room } from '../stage/room';
import { Sprites } from '../stage/sprites';
import type { BossSet, StageSet } from '../stage/stage-set';
import { Arm } from './arm';
import { Cloth } from './cloth';
import { drawArm, drawHand } from './draw-arm';
import { Head } from './head';
import { LOOKS } from './looks';
import { Needlework } from './needlework';
import { ROLLER_Y, SEAMSTRESS_ATLAS } from './parts';
import { STATIONS } from './stations';
import { Weather } from './weather';

const { parts } = SEAMSTRESS_ATLAS;

const PICTURES = { measuring, cutting, sewing, seamstress };

type Picture = keyof typeof PICTURES;

const THROAT_Y = -236;
const UPRIGHT_X = ARENA_HALF_WIDTH + 23;
/** How far her shoulders sink when she is felled, in pixels. */
const SLUMP = 50;

/** The Seamstress at her frame, under the four skies. */
class SeamstressStage implements StageSet {
  readonly room: Room;
  readonly back: Sprites;
  readonly front: Sprites;
  private readonly floor: Sprites;
  private readonly cues = new Cues();
  private readonly poise = new Bearing({ looks: LOOKS, bpm: BPM, cry: 'draw', blow: 'snip' });
  private readonly head = new Head();
  private readonly arms = STATIONS.flatMap((station) => [
    new Arm(station, -1),
    new Arm(station, 1),
  ]);
  private readonly air: Air;
  private readonly weather: Weather;
  private readonly cloth: Cloth;
  private readonly needlework: Needlework;

  constructor(
    private readonly graphics: Graphics,
    private readonly art: Record<Picture, Texture>,
  ) {
    this.room = new Room(graphics, art.measuring, WHOLE_ROOM_BOX);
    this.back = new Sprites(SEAMSTRESS_ATLAS, art.seamstress);
    this.front = new Sprites(SEAMSTRESS_ATLAS, art.seamstress);
    this.floor = new Sprites(SEAMSTRESS_ATLAS, art.seamstress);
    this.air = new Air(this.back, parts);
    this.weather = new Weather(this.back, this.poise);
    this.cloth = new Cloth(this.floor);
    this.needlework = new Needlework(this.floor);
  }

  get onFloor() {
    return this.floor.mesh;
  }

  react(event: BattleEvent, { state }: Battle): void {
    this.cues.react(event, state);
    this.poise.react(event);
  }

  draw(battle: Battle, seconds: number, isCalm: boolean): void {
    const { poise, cues, arms, floor } = this;
    const { state } = battle;
    cues.advance(state, seconds);
    poise.update(battle, cues, seconds, isCalm);
    const edge = this.graphics.flat.camera.right * PIXELS_PER_UNIT;
    for (let index = 0; index < arms.length; index++)
      arms[index].update(poise, cues, edge, seconds);
    this.head.update(poise);
    if (poise.isStirred) this.lightRoom();
    this.drawBack();
    floor.clear();
    floor.isRich = this.back.isRich;
    this.cloth.draw(state, poise.time, seconds);
    this.needlework.draw(state, cues, arms);
    this.head.draw(this.front, poise);
    for (let index = 0; index < arms.length; index++)
      if (arms[index].station.works)
        drawHand(this.front, arms[index], poise, state.staging.handiwork === 'shears');
  }

  dispose(): void {
    this.floor.dispose();
  }

  private lightRoom(): void {
    const { bow, roar, collapse, gloat, peace, look } = this.poise;
    const light = (1 - bow * 0.85) * (1 + roar * 0.2 - collapse * 0.5 - gloat * 0.2);
    this.room.show(this.art[look.room]);
    this.room.illuminate(light * (1 + peace * 0.3), light * (1 + peace * 0.08));
  }

  private drawBack(): void {
    const { back, poise, arms, weather, air } = this;
    if (back.isRich) {
      air.time = poise.time;
      air.drawDust(poise.look.light, 0.04 + poise.look.frenzy * 0.1);
      weather.drawRain();
      weather.drawHairs();
    }
    this.head.drawHair(back, poise);
    for (let index = 0; index < arms.length; index++) {
      const arm = arms[index];
      drawArm(back, arm, poise);
      if (arm.station.works) continue;
      weather.drawReins(arm);
      drawHand(back, arm, poise, false);
    }
    back.paint();
    for (let side = -1; side <= 1; side += 2) {
      back.frame(side, poise.x, THROAT_Y + poise.y + poise.collapse * SLUMP);
      back.add(parts.mantle, 0, 0);
      back.frame(side);
      back.add(parts.upright, UPRIGHT_X, 0);
      back.add(parts.roller, 0, ROLLER_Y);
    }
    weather.drawLooseEnds();
    if (back.isRich) weather.drawMoths();
  }
}

export const SEAMSTRESS_SET: BossSet<Picture> = {
  pictures: PICTURES,
  create: (graphics, art) => new SeamstressStage(graphics, art),
};
