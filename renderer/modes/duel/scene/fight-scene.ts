import type { V3 } from '../../../../game/body/vector';
import { lerp, type Point } from '../../../../game/core/maths';
import type { FightEvent } from '../../../../game/duel/events';
import type { Fight, Fighter } from '../../../../game/duel/fight';
import { isCharged, isFlowing, isShrugging } from '../../../../game/duel/rules/fighter';
import type { FightFrame } from '../../../engine/fight/fight-frame';
import type { PresenterScene } from '../../../engine/fight/presenter';
import type { Comfort, FlashGate } from '../../../engine/graphics/comfort';
import type { Tier } from '../../../engine/graphics/quality';
import { figureIdOf } from '../wardrobe/recipe';
import { Actor } from './actor';
import { drawArcs } from './arcs';
import { drawGlint, drawSchool, drawShadowForm } from './auras';
import { Bursts } from './bursts';
import { HUES } from './colours';
import { drawEmbers } from './embers';
import { FightCamera } from './fight-camera';
import { type EffectTargets, showEvent } from './impacts';
import { drawProjectile } from './missiles';
import { Mood } from './mood';
import { drawHitboxes } from './outlines';
import { aimCamera, type Shot } from './shot';
import type { Silhouette, SilhouetteLook } from './silhouette';
import type { World } from './world';

const ROLES = ['player', 'foe'] as const;
const RIM = { metres: 0.0095, leastPixels: 1.4 } as const;
const FLASH_SECONDS = 0.14;
/** In metres a second, from in front of each fighter. */
const HEADWIND = 1.1;
const FRAMED_BONES = ['head', 'toeL', 'toeR'] as const;

function isLeaping({ action }: Fighter): boolean {
  return (
    action.kind === 'jump' || (action.kind === 'attack' && action.technique.isAirborne === true)
  );
}

export class FightScene implements PresenterScene<Fight, FightEvent> {
  showsHitboxes = false;
  /** A shot to hold, in place of the camera's own. */
  heldShot: Shot | null = null;
  private readonly camera: FightCamera;
  private readonly targets: EffectTargets;
  private readonly bursts = new Bursts();
  private readonly mood = new Mood();
  private readonly silhouettes: Silhouette[] = [];
  private readonly figureIds: string[] = [];
  private readonly actors: Actor[] = [];
  private readonly flashSeconds = [0, 0];
  private clock = 0;
  private round = -1;
  private furthestRound = -1;

  constructor(
    private readonly world: World,
    private fight: Fight,
    private readonly comfort: Comfort,
    flashes: FlashGate,
  ) {
    this.camera = new FightCamera(comfort);
    this.targets = {
      bursts: this.bursts,
      shake: (metres) => this.camera.shake.kick(metres),
      flash: (side) => {
        if (flashes.allows()) this.flashSeconds[side] = FLASH_SECONDS;
      },
    };
    this.follow(fight, []);
  }

  follow(fight: Fight, events: readonly FightEvent[]): void {
    this.fight = fight;
    this.cast();
    for (const fighter of fight.fighters)
      this.actors[fighter.side].follow(fighter, fight.hitStop > 0);
    for (const event of events) showEvent(this.targets, fight, event);
  }

  draw({ blend, seconds, realSeconds, tier }: FightFrame): void {
    const { world, fight, mood } = this;
    const isStopped = fight.hitStop > 0;
    this.cast();
    this.clock += seconds;
    mood.update(fight, realSeconds);
    world.clearEffects();
    for (const actor of this.actors) actor.update(blend, seconds, isStopped);

    const shot = this.frame(realSeconds);
    const pixel = shot.height / world.viewport.height;
    for (const actor of this.actors) this.drawActor(actor, seconds, pixel, tier);
    const { highContrast, showHitbox } = this.comfort.value;
    for (const projectile of fight.projectiles)
      drawProjectile(world, projectile, isStopped ? 1 : blend, highContrast);
    if (!this.comfort.reducesMotion) drawEmbers(world.sprites, this.clock, mood.exposure);
    this.bursts.draw(world, seconds);
    if (this.showsHitboxes || showHitbox) drawHitboxes(world.topStrokes, fight, pixel);
    for (const side of ROLES.keys()) this.flashSeconds[side] -= realSeconds;
  }

  /** In CSS pixels. */
  toScreen({ x, y }: Point): Point {
    return this.world.toScreen([x, y, 0]);
  }

  dispose(): void {
    for (const silhouette of this.silhouettes) this.world.fighters.giveBack(silhouette);
    this.world.setting = null;
  }

  /** A round opens with a cut, once: a rollback may cross its start many times. */
  private cast(): void {
    const { round, fighters } = this.fight;
    if (round === this.round) return;
    this.round = round;
    for (const fighter of fighters) this.dress(fighter);
    if (round <= this.furthestRound) return;
    this.furthestRound = round;
    this.camera.cut();
    for (const fighter of fighters) {
      this.actors[fighter.side] = new Actor(fighter);
      this.silhouettes[fighter.side].resetRibbons();
    }
  }

  /** Some fights bring a new foe for each round. */
  private dress({ side, kit }: Fighter): void {
    const figureId = figureIdOf(kit.outfit.equipped, ROLES[side]);
    if (figureId === this.figureIds[side]) return;
    this.figureIds[side] = figureId;
    this.world.fighters.giveBack(this.silhouettes[side]);
    this.silhouettes[side] = this.world.fighters.borrow(figureId);
  }

  /** Aims the camera, and spreads the haze behind all that it sees of the fighters. */
  private frame(realSeconds: number): Shot {
    const { world, fight, actors } = this;
    const framing = {
      points: actors.flatMap((actor) => FRAMED_BONES.map((bone) => actor.at(bone))),
      isLeaping: fight.fighters.some(isLeaping),
      isPushingIn: fight.slowMotionTicks > 0,
    };
    const shot = this.heldShot ?? this.camera.update(framing, world.camera.aspect, realSeconds);
    const halfWidth = (shot.height * world.camera.aspect) / 2;
    const middle = this.heldShot ? shot.x : (actors[0].x + actors[1].x) / 2;
    aimCamera(world.camera, shot);
    world.setting = {
      arena: fight.matchup.arena,
      x: lerp(shot.x, middle, 0.6),
      halfWidth: Math.max(1.9, halfWidth * 0.8),
      halfHeight: 0.85 + shot.height * 0.13,
      exposure: this.mood.exposure,
      isUnderText: false,
    };
    return shot;
  }

  private drawActor(actor: Actor, seconds: number, pixel: number, tier: Tier): void {
    const { world, mood, clock } = this;
    const { fighter } = actor;
    const { side, facing } = fighter;
    const shadow = mood.shadows[side];
    const wind: V3 = [-facing * HEADWIND, 0.3 + shadow * 1.6, 0];
    const isKeen = isCharged(fighter) || isFlowing(fighter);
    const look: SilhouetteLook = {
      hue: HUES[side],
      bearing: side === 0 ? -0.55 : 0.55,
      rimMetres:
        Math.max(RIM.metres, (pixel * RIM.leastPixels) / world.pixelShare(tier)) *
        (isShrugging(fighter) ? 1.7 : 1),
      rim: lerp(1, 0.4, mood.night) + shadow * 0.15,
      trim: lerp(1, 0.1, mood.night) + shadow * 0.6,
      edge: (isKeen ? 3 : lerp(1, 0.3, mood.night)) + shadow,
      blaze: Math.max(0, this.flashSeconds[side] / FLASH_SECONDS),
      reflectedMetres: 1.15,
      detail: tier === 'low' ? 'coarse' : 'fine',
    };
    this.silhouettes[side].show(actor.posed, look, seconds, wind);
    drawArcs(world, actor);
    drawSchool(world, actor, clock);
    drawGlint(world, actor, clock);
    if (shadow > 0.02) drawShadowForm(world, actor, clock, shadow);
  }
}
