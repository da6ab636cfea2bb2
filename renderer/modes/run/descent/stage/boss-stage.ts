import type { Texture } from 'three';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { Air } from './air';
import type { AirPart } from './air-parts';
import { type Atlas, PIXELS_PER_UNIT, WHOLE_ROOM_BOX } from './atlas';
import { Bearing, type Manner, type PhaseLook } from './bearing';
import { Cues } from './cues';
import { Room } from './room';
import { Sprites } from './sprites';
import type { BattleArt, StageSet } from './stage-set';

interface BossStageOptions<Look> extends Manner<Look> {
  readonly atlas: Atlas<AirPart>;
  /** The picture that the atlas is cut from. */
  readonly sheet: Texture;
}

/** What every boss's stage has: a room for each phase, two layers of sprites, and its bearing. */
export abstract class BossStage<Look extends PhaseLook> implements StageSet {
  readonly room: Room;
  readonly back: Sprites;
  readonly front: Sprites;
  protected readonly cues = new Cues();
  protected readonly bearing: Bearing<Look>;
  protected readonly air: Air;

  constructor(
    private readonly graphics: Graphics,
    private readonly art: BattleArt,
    { atlas, sheet, ...manner }: BossStageOptions<Look>,
  ) {
    this.bearing = new Bearing(manner);
    this.room = new Room(graphics, art[this.bearing.look.room], WHOLE_ROOM_BOX);
    this.back = new Sprites(atlas, sheet);
    this.front = new Sprites(atlas, sheet);
    this.air = new Air(this.back, atlas.parts);
  }

  react(event: BattleEvent, { state }: Battle): void {
    this.cues.react(event, state);
    this.bearing.react(event);
  }

  draw(battle: Battle, seconds: number, isCalm: boolean): void {
    const { bearing, cues } = this;
    cues.advance(battle.state, seconds);
    bearing.update(battle, cues, seconds, isCalm);
    this.air.time = bearing.time;
    if (bearing.isStirred) {
      this.room.show(this.art[bearing.look.room]);
      this.lightRoom();
    }
    this.drawBoss(battle, seconds, isCalm);
  }

  /** Poses it and draws it, once its cues and its bearing are up to date. */
  protected abstract drawBoss(battle: Battle, seconds: number, isCalm: boolean): void;

  /** From the middle of the window to its side, in pixels. */
  protected get edge(): number {
    return this.graphics.flat.camera.right * PIXELS_PER_UNIT;
  }

  protected lightRoom(): void {
    const { bow, roar, collapse, gloat } = this.bearing;
    const light = (1 - bow * 0.85) * (1 + roar * 0.2 - collapse * 0.25);
    this.room.illuminate(light, light * (1 - gloat * 0.35));
  }
}
