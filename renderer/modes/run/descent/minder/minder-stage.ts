import type { Object3D, Texture } from 'three';
import { toSeconds } from '../../../../../game/core/time';
import type { Battle } from '../../../../../game/run/descent/battle';
import { BPM, SECONDS_PER_BEAT } from '../../../../../game/run/descent/content/minder/hands';
import { roundabout, wayRound } from '../../../../../game/run/descent/content/minder/roundabout';
import { patternOf } from '../../../../../game/run/descent/rules/waves';
import type { Graphics } from '../../../../engine/graphics/graphics';
import bedtime from '../baked/minder/bedtime.webp';
import manners from '../baked/minder/manners.webp';
import minder from '../baked/minder/minder.webp';
import playtime from '../baked/minder/playtime.webp';
import { BossStage } from '../stage/boss-stage';
import type { Cue } from '../stage/cues';
import { Sprites } from '../stage/sprites';
import type { BossSet } from '../stage/stage-set';
import { Arm, type Chore } from './arm';
import {
  drawCape,
  drawHand,
  drawKey,
  drawRuff,
  drawSleeve,
  drawSpill,
  drawStrings,
} from './draw-body';
import { drawCanopy } from './draw-canopy';
import { GameFloor } from './game-floor';
import { Head } from './head';
import { Horse } from './horse';
import { MINDER_LOOKS, type MinderLook } from './looks';
import { MINDER_ATLAS } from './parts';
import { ToyBox } from './toy-box';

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

/** The Minder, who leans over a carousel whose middle is the arena. */
class MinderStage extends BossStage<MinderLook> {
  readonly fillsWings = true;
  readonly motif = 'BARE';
  readonly onFloor: Object3D;
  readonly dress: ToyBox;
  private readonly floor: GameFloor;
  private readonly head = new Head();
  private readonly arms = [new Arm(-1), new Arm(1)];
  private readonly horses = [new Horse(-1), new Horse(1)];
  private wound = 0;

  constructor(graphics: Graphics, art: Record<Picture, Texture>) {
    super(graphics, art, {
      atlas: MINDER_ATLAS,
      sheet: art.minder,
      looks: MINDER_LOOKS,
      bpm: BPM,
      cry: 'scold',
      blow: 'chalk',
    });
    this.floor = new GameFloor(new Sprites(MINDER_ATLAS, art.minder));
    this.onFloor = this.floor.sprites.mesh;
    this.dress = new ToyBox(new Sprites(MINDER_ATLAS, art.minder), this.floor.sprites);
  }

  dispose(): void {
    this.floor.sprites.dispose();
    this.dress.sprites.dispose();
  }

  protected drawBoss(battle: Battle, seconds: number, isCalm: boolean): void {
    const game = gameOf(battle);
    this.act(game, seconds, isCalm);
    this.drawBehind();
    this.floor.draw(game, battle.state, seconds);
    this.dress.isStreaming = game === roundabout.id;
    const { flip, clock } = battle.state.wave;
    const way = game === roundabout.id ? wayRound(flip, toSeconds(clock) / SECONDS_PER_BEAT) : 0;
    for (let index = 0; index < this.arms.length; index++) {
      drawSpill(this.floor.sprites, this.arms[index]);
      this.horses[index].drawSpill(this.floor.sprites, way);
    }
    this.drawInFront();
  }

  private act(game: string | null, seconds: number, isCalm: boolean): void {
    const { bearing, cues, arms, edge } = this;
    const isLooking = cues.all.some(game === 'minder-statues' ? isGlaring : isScolding);
    for (let index = 0; index < arms.length; index++) {
      let chore: Chore = game === 'minder-hide' && !isLooking ? 'count' : 'none';
      this.horses[index].update(bearing, cues, seconds);
      if (game === roundabout.id) chore = 'spin';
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

  private drawBehind(): void {
    const { back, air, bearing } = this;
    if (back.isRich) air.drawDust(bearing.look.dust, 0.05 + bearing.look.frenzy * 0.05);
    drawKey(back, bearing, this.wound);
  }

  private drawInFront(): void {
    const { front, bearing, arms } = this;
    for (let index = 0; index < arms.length; index++) this.horses[index].draw(front, bearing);
    drawCanopy(front, bearing);
    for (let index = 0; index < arms.length; index++) drawSleeve(front, arms[index], bearing);
    drawCape(front, bearing);
    drawRuff(front, bearing);
    this.head.drawBonnet(front, bearing);
    this.head.draw(front, bearing, this.wound);
    for (let index = 0; index < arms.length; index++) {
      this.horses[index].drawFire(front, bearing);
      drawStrings(front, arms[index], this.horses[index], bearing);
      drawHand(front, arms[index], bearing);
    }
  }
}

export const MINDER_SET: BossSet<Picture> = {
  pictures: PICTURES,
  create: (graphics, art) => new MinderStage(graphics, art),
};
