import type { Object3D, Texture } from 'three';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import { BPM } from '../../../../../game/run/descent/content/minder/hands';
import { patternOf } from '../../../../../game/run/descent/rules/waves';
import type { Graphics } from '../../../../engine/graphics/graphics';
import bedtime from '../baked/minder/bedtime.webp';
import manners from '../baked/minder/manners.webp';
import minder from '../baked/minder/minder.webp';
import playtime from '../baked/minder/playtime.webp';
import { Air } from '../stage/air';
import { PIXELS_PER_UNIT, WHOLE_ROOM_BOX } from '../stage/atlas';
import { Bearing } from '../stage/bearing';
import { type Cue, Cues } from '../stage/cues';
import { Room } from '../stage/room';
import { Sprites } from '../stage/sprites';
import type { BossSet } from '../stage/stage-set';
import { Arm, type Chore } from './arm';
import { drawBlocks, drawForearm, drawKey, drawPlayground, drawShoulder } from './draw-body';
import { GameFloor } from './game-floor';
import { Head } from './head';
import { MINDER_LOOKS } from './looks';
import { MINDER_ATLAS } from './parts';

const PICTURES = { playtime, manners, bedtime, minder };

type Picture = keyof typeof PICTURES;

/** How fast her key turns, in radians a second: at rest, at her worst, and to wind a toy. */
const WINDING = { rest: 0.9, frenzy: 1.6, gesture: 9 };
const GLARE_TICKS = 70;

const isScolding = (cue: Cue) => cue.gesture === 'scold' && cue.isLive;
/** For as long as its bands take to cross the arena. */
const isGlaring = (cue: Cue) => cue.gesture === 'scold' && cue.ticksLeft > -GLARE_TICKS;

/** The id of the movement that is being cued or dodged, or null between them. */
function gameOf(battle: Battle): string | null {
  const { kind } = battle.state.step;
  return kind === 'cue' || kind === 'dodge' ? patternOf(battle).id : null;
}

/** The Minder, whose apron is the arena, in the playground. */
class MinderStage {
  readonly room: Room;
  readonly back: Sprites;
  readonly front: Sprites;
  readonly onFloor: Object3D;
  private readonly floor: GameFloor;
  private readonly air: Air;
  private readonly cues = new Cues();
  private readonly bearing = new Bearing({
    looks: MINDER_LOOKS,
    bpm: BPM,
    cry: 'scold',
    blow: 'chalk',
  });
  private readonly head = new Head();
  private readonly arms = [new Arm(-1), new Arm(1)];
  private wound = 0;

  constructor(
    private readonly graphics: Graphics,
    private readonly art: Record<Picture, Texture>,
  ) {
    this.room = new Room(graphics, art.playtime, WHOLE_ROOM_BOX);
    this.back = new Sprites(MINDER_ATLAS, art.minder);
    this.front = new Sprites(MINDER_ATLAS, art.minder);
    this.floor = new GameFloor(new Sprites(MINDER_ATLAS, art.minder));
    this.onFloor = this.floor.sprites.mesh;
    this.air = new Air(this.back, MINDER_ATLAS.parts);
  }

  react(event: BattleEvent, { state }: Battle): void {
    this.cues.react(event, state);
    this.bearing.react(event);
  }

  draw(battle: Battle, seconds: number, isCalm: boolean): void {
    const { bearing, cues } = this;
    const game = gameOf(battle);
    cues.advance(battle.state, seconds);
    bearing.update(battle, cues, seconds, isCalm);
    this.act(game, seconds, isCalm);
    if (bearing.isStirred) this.lightRoom();
    this.drawBehind();
    this.floor.draw(game, battle.state, seconds);
    this.drawInFront();
  }

  dispose(): void {
    this.floor.sprites.dispose();
  }

  private act(game: string | null, seconds: number, isCalm: boolean): void {
    const { bearing, cues, arms } = this;
    const isLooking = cues.all.some(game === 'minder-statues' ? isGlaring : isScolding);
    const edge = this.graphics.flat.camera.right * PIXELS_PER_UNIT;
    for (let index = 0; index < arms.length; index++) {
      let chore: Chore = game === 'minder-hide' && !isLooking ? 'count' : 'none';
      if (game === 'minder-tea' && arms[index].side > 0) chore = 'pour';
      arms[index].update(bearing, cues, chore, edge, seconds);
    }
    this.head.update(bearing, game === 'minder-statues' && !isLooking, seconds);
    const winding =
      WINDING.rest +
      WINDING.frenzy * bearing.look.frenzy +
      WINDING.gesture * cues.greatest('charge', 'wind');
    if (!isCalm) this.wound += winding * bearing.vigour * seconds;
  }

  private lightRoom(): void {
    const { bow, roar, collapse, gloat, look } = this.bearing;
    const light = (1 - bow * 0.85) * (1 + roar * 0.2 - collapse * 0.25);
    this.room.show(this.art[look.room]);
    this.room.illuminate(light, light * (1 - gloat * 0.35));
  }

  private drawBehind(): void {
    const { back, air, bearing, arms } = this;
    drawPlayground(back, bearing);
    air.time = bearing.time;
    if (back.isRich) air.drawDust(bearing.look.dust, 0.05 + bearing.look.frenzy * 0.05);
    drawKey(back, bearing, this.wound);
    for (let index = 0; index < arms.length; index++) drawShoulder(back, arms[index], bearing);
    this.head.drawBonnet(back, bearing);
  }

  private drawInFront(): void {
    const { front, bearing, arms } = this;
    drawBlocks(front, bearing);
    this.head.draw(front, bearing, this.wound);
    for (let index = 0; index < arms.length; index++) drawForearm(front, arms[index], bearing);
  }
}

export const MINDER_SET: BossSet<Picture> = {
  pictures: PICTURES,
  create: (graphics, art) => new MinderStage(graphics, art),
};
