import type { Object3D, Texture } from 'three';
import type { Battle } from '../../../../../game/run/descent/battle';
import { BPM } from '../../../../../game/run/descent/content/seamstress/workbox';
import { allyAtHand } from '../../../../../game/run/descent/rules/allies';
import type { Graphics } from '../../../../engine/graphics/graphics';
import seam from '../baked/seamstress/seam.webp';
import seamstress from '../baked/seamstress/seamstress.webp';
import { ARENA_HALF_WIDTH } from '../stage/atlas';
import { BossStage } from '../stage/boss-stage';
import { approach } from '../stage/motion';
import { Sprites } from '../stage/sprites';
import type { BossSet } from '../stage/stage-set';
import { Arm } from './arm';
import { Cloth } from './cloth';
import { Findings } from './findings';
import { Head } from './head';
import { Heart } from './heart';
import { PALE_THREAD, SEAMSTRESS_LOOKS, type SeamstressLook } from './looks';
import { Needlework } from './needlework';
import { ROLLER_Y, SEAMSTRESS_ATLAS } from './parts';
import { Stork } from './stork';
import { Weather } from './weather';

const { parts } = SEAMSTRESS_ATLAS;

const PICTURES = { seam, seamstress };

type Picture = keyof typeof PICTURES;

const SIDES = [-1, 1] as const;
const ALLY_REEL = { x: 522, y: 262 };
const HALO = { y: -330, size: 1.04 };
const UPRIGHT_X = ARENA_HALF_WIDTH + 21;

/** The Seamstress at her frame, between her two storks. */
class SeamstressStage extends BossStage<SeamstressLook> {
  readonly fillsWings = true;
  readonly onFloor: Object3D;
  readonly dress: Findings;
  private readonly floor: Sprites;
  private readonly head = new Head();
  private readonly arms = SIDES.map((side) => new Arm(side));
  private readonly storks = SIDES.map((side) => new Stork(side));
  private readonly weather: Weather;
  private readonly cloth: Cloth;
  private readonly needlework: Needlework;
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
    this.heart = new Heart(this.floor);
  }

  dispose(): void {
    this.floor.dispose();
    this.dress.sprites.dispose();
  }

  protected drawBoss(battle: Battle, seconds: number, isCalm: boolean): void {
    const { state } = battle;
    const { bearing, cues, arms, storks, floor, front } = this;
    for (let index = 0; index < SIDES.length; index++) {
      arms[index].update(bearing, cues, seconds);
      storks[index].update(bearing, cues, seconds, isCalm);
    }
    this.head.update(bearing);
    this.reelShown = approach(this.reelShown, allyAtHand(battle) ? 1 : 0, 9, seconds);
    this.drawBack();
    floor.clear();
    floor.isRich = this.back.isRich;
    this.cloth.draw(state, bearing.time, seconds);
    this.dress.cuts = state.staging.handiwork === 'shears' ? cues : null;
    this.needlework.draw(state, cues);
    if (state.staging.handiwork === 'sampler' && state.step.kind === 'dodge')
      this.heart.draw(battle, arms);
    for (let index = 0; index < SIDES.length; index++) arms[index].draw(front, bearing);
    this.head.drawHair(front, bearing);
    this.head.draw(front, bearing);
    for (let index = 0; index < SIDES.length; index++) storks[index].drawHead(front, bearing);
  }

  protected override lightRoom(): void {
    const { bow, roar, collapse, gloat, peace } = this.bearing;
    const light = (1 - bow * 0.85) * (1 + roar * 0.2 - collapse * 0.5 - gloat * 0.2);
    this.room.illuminate(light * (1 + peace * 0.3), light * (1 + peace * 0.08));
  }

  private drawBack(): void {
    const { back, bearing, storks, weather, air } = this;
    if (back.isRich) air.drawDust(bearing.look.light, 0.04 + bearing.look.frenzy * 0.1);
    weather.drawLooseEnds();
    back.frame();
    back.paint();
    back.add(parts.halo, 0, HALO.y, 0, HALO.size);
    for (let index = 0; index < storks.length; index++) storks[index].drawBody(back);
    back.frame();
    back.paint(PALE_THREAD, this.reelShown);
    back.add(parts.reel, ALLY_REEL.x, ALLY_REEL.y);
    back.paint();
    for (let side = -1; side <= 1; side += 2) {
      back.frame(side);
      back.add(parts.lining, 0, 0);
      back.add(parts.upright, UPRIGHT_X, 0);
      back.add(parts.roller, 0, ROLLER_Y);
    }
  }
}

export const SEAMSTRESS_SET: BossSet<Picture> = {
  pictures: PICTURES,
  create: (graphics, art) => new SeamstressStage(graphics, art),
};
