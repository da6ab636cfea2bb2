import { lerp } from '../../../../../game/core/maths';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import { Air } from './air';
import { PIXELS_PER_UNIT, WHOLE_ROOM_BOX } from './atlas';
import { drawBody, drawHand, drawHead, drawHeld, drawStream } from './draw-foe';
import { drawGlory } from './draw-glory';
import { drawRig, drawSigils } from './draw-rig';
import { lookOf } from './foe-looks';
import { FOE_ATLAS } from './foe-parts';
import { FoePose } from './foe-pose';
import { approach } from './motion';
import { CRYPT_CANDLES } from './rig';
import { RIG_ATLAS } from './rig-parts';
import { Room } from './room';
import { ROOM_COLOURS } from './room-looks';
import { Sprites } from './sprites';
import type { BattleArt } from './stage-set';
import { Volleys } from './volleys';

const { parts } = RIG_ATLAS;

/** In lives a second. */
const DUST_PACE = { plain: 0.05, champion: 0.14 };

/** The room of ordinary battles, and the foe that looms over its arena. A trial has no foe. */
export class FoeStage {
  readonly room: Room;
  readonly back: Sprites;
  readonly front: Sprites;
  private readonly body: Sprites;
  private readonly head: Sprites;
  private readonly air: Air;
  private readonly dust: Rgb;
  private readonly pose = new FoePose();
  private readonly volleys = new Volleys();
  private light = 1;
  private redness = 0;

  constructor(
    private readonly graphics: Graphics,
    art: BattleArt,
    { setup }: Battle,
  ) {
    this.room = new Room(graphics, art.room, WHOLE_ROOM_BOX);
    this.back = new Sprites(RIG_ATLAS, art.rig);
    this.front = new Sprites(RIG_ATLAS, art.rig);
    this.body = new Sprites(FOE_ATLAS, art.foe0 ?? art.rig);
    this.head = new Sprites(FOE_ATLAS, art.foe0 ?? art.rig);
    this.back.mesh.add(this.body.mesh);
    this.front.mesh.add(this.head.mesh);
    this.air = new Air(this.back, parts);
    this.dust = rgb(ROOM_COLOURS[lookOf(setup).light].light);
  }

  react(event: BattleEvent, { state }: Battle): void {
    this.pose.react(event);
    if (event.kind === 'fired') this.volleys.add(state.bullets);
    else if (event.kind === 'hit') this.redness = 1;
  }

  draw(battle: Battle, seconds: number, isCalm: boolean): void {
    const { back, front, air, pose } = this;
    const { kind } = battle.setup;
    this.settle(battle, seconds, isCalm);
    back.frame();
    air.drawFlames(CRYPT_CANDLES, 0);
    drawRig(front, this.volleys, pose);
    air.drawDust(this.dust, kind === 'champion' ? DUST_PACE.champion : DUST_PACE.plain);
    if (kind === 'trial') return;
    const { body, head } = this;
    for (let side = -1; kind === 'champion' && side <= 1; side += 2) drawGlory(back, pose, side);
    body.clear();
    head.clear();
    drawBody(body, pose);
    drawHeld(body, pose);
    drawStream(body, pose);
    drawSigils(front, this.volleys, pose);
    drawHand(head, pose);
    drawHead(head, pose);
  }

  dispose(): void {
    this.body.dispose();
    this.head.dispose();
  }

  private settle({ state }: Battle, seconds: number, isCalm: boolean): void {
    const { air, pose } = this;
    pose.update(state, this.graphics.flat.camera.right * PIXELS_PER_UNIT, seconds, isCalm);
    this.volleys.advance(state.bullets, seconds);
    air.time = pose.time;
    air.flare = 1 + pose.windUp + pose.recoil;
    this.redness = approach(this.redness, 0, 2.5, seconds);
    const light = state.step.kind === 'lost' ? 0.45 : lerp(1, 0.8, pose.slump);
    this.light = approach(this.light, light, 7, seconds);
    this.room.illuminate(this.light, this.light * (1 - this.redness * 0.2));
  }
}
