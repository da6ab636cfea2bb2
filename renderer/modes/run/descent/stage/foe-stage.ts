import type { Object3D } from 'three';
import { lerp } from '../../../../../game/core/maths';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import { Air } from './air';
import { PIXELS_PER_UNIT, WHOLE_ROOM_BOX } from './atlas';
import { drawGlare, drawGlory, drawWrath } from './draw-glory';
import { drawBlasts, drawRig, drawSigils } from './draw-rig';
import { FoeFigure } from './foe-figure';
import { type Look, lookOf } from './foe-looks';
import { FoePose } from './foe-pose';
import { approach } from './motion';
import { RIG_ATLAS } from './rig-parts';
import { Room } from './room';
import { ACT_AIRS, drawDrift, drawPendants, drawWheel, ORNAMENTS } from './room-life';
import { ROOM_COLOURS } from './room-looks';
import { Sprites } from './sprites';
import type { BattleArt } from './stage-set';
import { Volleys } from './volleys';

const { parts } = RIG_ATLAS;

/** In lives a second. */
const DUST_PACE = { plain: 0.05, champion: 0.14 };
/** In radians a second. */
const WHEEL_PACE = { idle: 0.5, racing: 3.4 };

function figuresOf({ foes }: Look, art: BattleArt): FoeFigure[] {
  if (foes.length < 2) return foes.map(() => new FoeFigure(art.foe0, 0));
  return [new FoeFigure(art.foe0, -1), new FoeFigure(art.foe1, 1)];
}

/** The room of ordinary battles, and the foe or the pair that looms over its arena. A trial has neither. */
export class FoeStage {
  readonly room: Room;
  readonly back: Sprites;
  readonly front: Sprites;
  readonly onFloor: Object3D;
  protected readonly blasts: Sprites;
  /** What burns behind a champion or a fierce form. */
  protected readonly aura: Sprites;
  /** Over the foes' faces. */
  private readonly foremost: Sprites;
  private readonly look: Look;
  protected readonly figures: readonly FoeFigure[];
  /** The last is of whoever feeds the rig, which the room keeps time with. */
  private readonly poses: readonly FoePose[];
  private readonly air: Air;
  private readonly dust: Rgb;
  protected readonly volleys = new Volleys();
  private volleyCount = 0;
  protected wheelAngle = 0;
  private light = 1;
  private redness = 0;

  constructor(
    private readonly graphics: Graphics,
    art: BattleArt,
    { setup }: Battle,
  ) {
    this.look = lookOf(setup);
    this.room = new Room(graphics, art.room, WHOLE_ROOM_BOX);
    this.back = new Sprites(RIG_ATLAS, art.rig);
    this.front = new Sprites(RIG_ATLAS, art.rig);
    this.aura = new Sprites(RIG_ATLAS, art.rig);
    this.back.mesh.add(this.aura.mesh);
    this.foremost = new Sprites(RIG_ATLAS, art.rig);
    this.blasts = new Sprites(RIG_ATLAS, art.rig);
    this.onFloor = this.blasts.mesh;
    this.figures = figuresOf(this.look, art);
    this.poses = this.figures.length > 0 ? this.figures.map(({ pose }) => pose) : [new FoePose()];
    for (const { body, head } of [...this.figures].reverse()) {
      this.back.mesh.add(body.mesh);
      this.front.mesh.add(head.mesh);
    }
    if (setup.isFierce) this.front.mesh.add(this.foremost.mesh);
    this.air = new Air(this.back, parts);
    this.dust = rgb(ROOM_COLOURS[this.look.light].light);
  }

  /** A pair take the volleys in turn, and everything else together. */
  react(event: BattleEvent, { state }: Battle): void {
    const { poses } = this;
    if (event.kind === 'fired') {
      poses[this.volleyCount++ % poses.length].react(event);
      this.volleys.add(state.bullets);
      return;
    }
    for (let index = 0; index < poses.length; index++) poses[index].react(event);
    if (event.kind === 'hit') this.redness = 1;
  }

  draw(battle: Battle, seconds: number, isCalm: boolean): void {
    const { figures, poses } = this;
    const feeder = poses[poses.length - 1];
    this.settle(battle, feeder, seconds, isCalm);
    this.drawAir(battle, feeder);
    this.blasts.clear();
    drawBlasts(this.blasts, this.volleys, feeder);
    this.drawWorks(feeder, seconds);
    if (figures.length === 0) return;
    drawSigils(this.front, this.volleys, feeder);
    for (let index = 0; index < figures.length; index++) this.drawFigure(figures[index]);
    if (figures.length === 1) this.drawRank(battle, feeder);
  }

  warnsOf(x: number, y: number): boolean {
    return this.volleys.hornAt(x * PIXELS_PER_UNIT, -y * PIXELS_PER_UNIT) !== null;
  }

  dispose(): void {
    for (const each of [...this.figures, this.aura, this.foremost, this.blasts]) each.dispose();
  }

  protected drawFigure(figure: FoeFigure): void {
    figure.draw();
  }

  protected drawWorks(feeder: FoePose, _seconds: number): void {
    const { front, look } = this;
    const actAir = ACT_AIRS[look.act];
    const ornaments = ORNAMENTS[look.rig];
    drawRig(front, this.volleys, feeder, actAir);
    if (ornaments) drawWheel(front, ornaments, this.wheelAngle, actAir.dusk);
  }

  private drawAir({ setup }: Battle, feeder: FoePose): void {
    const { back, air, look } = this;
    const { candles, drift, dusk } = ACT_AIRS[look.act];
    const ornaments = ORNAMENTS[look.rig];
    back.frame();
    air.drawFlames(candles, 0);
    // A trial's room is a scene of its own, with nothing to hang them from.
    if (ornaments && setup.kind !== 'trial') drawPendants(back, ornaments, feeder.time, dusk);
    if (drift) drawDrift(back, drift, feeder.time);
    air.drawDust(this.dust, setup.kind === 'champion' ? DUST_PACE.champion : DUST_PACE.plain);
  }

  private drawRank({ setup }: Battle, pose: FoePose): void {
    const { aura, foremost } = this;
    aura.clear();
    foremost.clear();
    for (let side = -1; side <= 1; side += 2) {
      if (setup.kind === 'champion') drawGlory(aura, pose, side);
      if (!setup.isFierce) continue;
      drawWrath(aura, pose, side);
      drawGlare(foremost, pose, side);
    }
  }

  private settle({ state }: Battle, feeder: FoePose, seconds: number, isCalm: boolean): void {
    const { air, poses } = this;
    const edge = this.graphics.flat.camera.right * PIXELS_PER_UNIT;
    for (let index = 0; index < poses.length; index++)
      poses[index].update(state, edge, seconds, isCalm);
    this.volleys.advance(state.bullets, seconds);
    air.time = feeder.time;
    air.flare = 1 + feeder.windUp + feeder.recoil;
    const pace = lerp(WHEEL_PACE.idle, WHEEL_PACE.racing, feeder.fury) * feeder.vigour;
    if (!isCalm) this.wheelAngle += pace * seconds;
    this.redness = approach(this.redness, 0, 2.5, seconds);
    const light = state.step.kind === 'lost' ? 0.45 : lerp(1, 0.8, feeder.slump);
    this.light = approach(this.light, light, 7, seconds);
    this.room.illuminate(this.light, this.light * (1 - this.redness * 0.2));
  }
}
