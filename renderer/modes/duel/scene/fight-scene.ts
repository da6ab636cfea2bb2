import type { V3 } from '../../../../game/body/vector';
import { lerp, type Point } from '../../../../game/core/maths';
import type { Duellist, Fight, FightEvent } from '../../../../game/duel/fight';
import type { Equipped } from '../../../../game/duel/outfit';
import { isCharged, isFlowing, isShrugging } from '../../../../game/duel/rules/duellist';
import { type FightFrame, SlowMotion } from '../../../engine/fight/fight-time';
import { createMould, type Mould } from '../../../engine/figures/mould';
import type { Comfort, FlashGate } from '../../../engine/graphics/comfort';
import type { Tier } from '../../../engine/graphics/quality';
import { keyOf, recipeOf } from '../wardrobe/recipe';
import { Actor } from './actor';
import { drawArcs } from './arcs';
import { drawGlint, drawSchool, drawShadowForm } from './auras';
import { Bursts } from './bursts';
import { drawEmbers } from './embers';
import { FightCamera } from './fight-camera';
import { type Audience, showEvent } from './impacts';
import { HUES } from './inks';
import { aimLens, type Shot } from './lens';
import { drawFlight } from './missiles';
import { Mood } from './mood';
import { drawHitboxes } from './outlines';
import type { Silhouette } from './silhouette';
import type { Theatre } from './theatre';

const ROLES = ['player', 'foe'] as const;
const RIM = { metres: 0.0095, leastPixels: 1.4 } as const;
const FLASH_SECONDS = 0.14;
/** In metres a second, from in front of each fighter. */
const HEADWIND = 1.1;
const FRAMED_BONES = ['head', 'toeL', 'toeR'] as const;

function isLeaping({ action }: Duellist): boolean {
  return (
    action.kind === 'jump' || (action.kind === 'attack' && action.technique.isAirborne === true)
  );
}

/** Draws a fight in the theatre. It reads the state and reacts to events, and changes neither. */
export class FightScene {
  showsHitboxes = false;
  readonly slowMotion = new SlowMotion();
  /** A shot to hold, in place of the camera's own. */
  heldShot: Shot | null = null;
  private readonly camera: FightCamera;
  private readonly audience: Audience;
  private readonly bursts = new Bursts();
  private readonly mood = new Mood();
  private readonly moulds = new Map<string, Mould>();
  private readonly silhouettes: Silhouette[] = [];
  private readonly actors: Actor[] = [];
  private readonly flashSeconds = [0, 0];
  private clock = 0;

  constructor(
    private readonly theatre: Theatre,
    private readonly fight: Fight,
    private readonly comfort: Comfort,
    flashes: FlashGate,
  ) {
    this.camera = new FightCamera(comfort);
    this.audience = {
      bursts: this.bursts,
      shake: (metres) => this.camera.shake.kick(metres),
      flash: ({ side }) => {
        if (flashes.allows()) this.flashSeconds[side] = FLASH_SECONDS;
      },
      slowFor: (seconds) => this.slowMotion.begin(seconds),
    };
    // Making a mould takes long enough to drop frames, so a gauntlet's are all made now.
    for (const { equipped } of fight.encounter.foes) this.mouldOf(equipped, 1);
    this.follow([]);
  }

  /** Call after every tick. */
  follow(events: readonly FightEvent[]): void {
    this.cast();
    for (const actor of this.actors) actor.note(this.fight.hitStop > 0);
    for (const event of events) showEvent(this.audience, event);
  }

  draw({ blend, seconds, realSeconds, tier }: FightFrame): void {
    const { theatre, fight, mood } = this;
    const isStopped = fight.hitStop > 0;
    this.cast();
    this.slowMotion.age(realSeconds);
    this.clock += seconds;
    mood.update(fight, realSeconds);
    theatre.clearEffects();
    for (const actor of this.actors) actor.update(blend, seconds, isStopped);

    const shot = this.frame(realSeconds);
    const pixel = shot.height / theatre.viewport.height;
    for (const actor of this.actors) this.drawActor(actor, seconds, pixel, tier);
    const { highContrast, showHitbox } = this.comfort.value;
    for (const flight of fight.flights)
      drawFlight(theatre, flight, isStopped ? 1 : blend, highContrast);
    if (!this.comfort.reducesMotion) drawEmbers(theatre.sprites, this.clock, mood.exposure);
    this.bursts.draw(theatre, seconds);
    if (this.showsHitboxes || showHitbox) drawHitboxes(theatre.topStrokes, fight, pixel);
    for (const side of ROLES.keys()) this.flashSeconds[side] -= realSeconds;
  }

  /** In CSS pixels. */
  toScreen({ x, y }: Point): Point {
    return this.theatre.toScreen([x, y, 0]);
  }

  dispose(): void {
    for (const silhouette of this.silhouettes) silhouette.undress();
    for (const { geometry } of this.moulds.values()) geometry.dispose();
    this.theatre.setting = null;
  }

  /** Each round brings new duellists. */
  private cast(): void {
    for (const duellist of this.fight.duellists) {
      const { side, kit } = duellist;
      if (this.actors[side]?.duellist === duellist) continue;
      this.actors[side] = new Actor(duellist);
      this.silhouettes[side]?.undress();
      this.silhouettes[side] = this.theatre.borrowSilhouette(
        this.mouldOf(kit.outfit.equipped, side),
      );
      this.camera.cut();
    }
  }

  private mouldOf(equipped: Equipped, side: 0 | 1): Mould {
    const key = keyOf(equipped, ROLES[side]);
    const mould = this.moulds.get(key) ?? createMould(recipeOf(equipped, ROLES[side]));
    this.moulds.set(key, mould);
    return mould;
  }

  /** Aims the camera, and spreads the haze behind all that it sees of the fighters. */
  private frame(realSeconds: number): Shot {
    const { theatre, fight, actors } = this;
    const framing = {
      points: actors.flatMap((actor) => FRAMED_BONES.map((bone) => actor.at(bone))),
      isLeaping: fight.duellists.some(isLeaping),
      isPushingIn: this.slowMotion.isOn,
    };
    const shot = this.heldShot ?? this.camera.update(framing, theatre.camera.aspect, realSeconds);
    const halfWidth = (shot.height * theatre.camera.aspect) / 2;
    const middle = this.heldShot ? shot.x : (actors[0].x + actors[1].x) / 2;
    aimLens(theatre.camera, shot);
    theatre.setting = {
      arena: fight.encounter.arena,
      x: lerp(shot.x, middle, 0.6),
      halfWidth: Math.max(1.9, halfWidth * 0.8),
      halfHeight: 0.85 + shot.height * 0.13,
      exposure: this.mood.exposure,
      isUnderText: false,
    };
    return shot;
  }

  private drawActor(actor: Actor, seconds: number, pixel: number, tier: Tier): void {
    const { theatre, mood, clock } = this;
    const { duellist } = actor;
    const { side, facing } = duellist;
    const shadow = mood.shadows[side];
    const wind: V3 = [-facing * HEADWIND, 0.3 + shadow * 1.6, 0];
    const isKeen = isCharged(duellist) || isFlowing(duellist);
    this.silhouettes[side].pose(actor.posed, seconds, wind);
    this.silhouettes[side].light({
      hue: HUES[side],
      bearing: side === 0 ? -0.55 : 0.55,
      rimMetres:
        Math.max(RIM.metres, (pixel * RIM.leastPixels) / theatre.pixelShare(tier)) *
        (isShrugging(duellist) ? 1.7 : 1),
      rim: lerp(1, 0.4, mood.night) + shadow * 0.15,
      trim: lerp(1, 0.1, mood.night) + shadow * 0.6,
      edge: (isKeen ? 3 : lerp(1, 0.3, mood.night)) + shadow,
      blaze: Math.max(0, this.flashSeconds[side] / FLASH_SECONDS),
      reflectedMetres: 1.15,
      detail: tier === 'low' ? 'coarse' : 'fine',
    });
    drawArcs(theatre, actor);
    drawSchool(theatre, actor, clock);
    drawGlint(theatre, actor, clock);
    if (shadow > 0.02) drawShadowForm(theatre, actor, clock, shadow);
  }
}
