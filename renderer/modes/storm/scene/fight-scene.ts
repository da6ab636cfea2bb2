import { add, type V3 } from '../../../../game/body/vector';
import { clamp, smoothstep } from '../../../../game/core/maths';
import type { FightEvent } from '../../../../game/storm/events';
import type { Fight, Fighter } from '../../../../game/storm/fight';
import { gap } from '../../../../game/storm/ground';
import { fighterById, isFighting } from '../../../../game/storm/rules/fighter';
import { hasEnded } from '../../../../game/storm/rulesets/staging';
import { markOf } from '../../../../game/storm/rulesets/tutorial';
import { SpriteParticles } from '../../../engine/effects/sprite-particles';
import type { FightFrame } from '../../../engine/fight/fight-frame';
import type { PresenterScene } from '../../../engine/fight/presenter';
import type { Comfort, FlashGate } from '../../../engine/graphics/comfort';
import type { Tier } from '../../../engine/graphics/quality';
import { Emitter } from '../../../platform/emitter';
import { LIGHTS } from '../places/lights';
import { Actor } from './actor';
import { windStreak } from './bursts';
import { CloseUp } from './close-up';
import { FightCamera, type Framing } from './fight-camera';
import { drawArrows, drawClouds } from './hazards';
import { type DamageNumber, type EffectTargets, showEvent } from './impacts';
import { drawFighterSigns, drawHitbox, drawMark, drawMarkers } from './signs';
import type { World } from './world';

const DRAIN_SECONDS = 0.5;
const STEP_ASIDE_SECONDS = 0.12;
/** So many figures, the nearest, get the fine mesh. */
const FINE_FIGURES: Record<Tier, number> = { low: 0, medium: 3, high: 6 };
/** Foes within this of the player are kept in the picture. */
const FRAMED_METRES = 6.5;
/** A lesson's mark is framed as if it were this much nearer, to keep it clear of the lesson's text. */
const COACH_METRES = 1.5;
const STREAKS_PER_SECOND = 110;
/** Framing fighters as if they were smaller brings the camera nearer and lower. */
const PORTRAIT_STATURE = 0.8;
const PORTRAIT_ASIDE_METRES = 1;

export class FightScene implements PresenterScene<Fight, FightEvent>, EffectTargets {
  readonly camera: FightCamera;
  readonly particles = new SpriteParticles();
  readonly floated = new Emitter<DamageNumber>();
  private readonly closeUp = new CloseUp();
  private actors: Actor[] = [];
  private streaksDue = 0;

  constructor(
    private readonly world: World,
    private fight: Fight,
    private readonly comfort: Comfort,
    readonly flashes: FlashGate,
  ) {
    const { map } = fight.setup;
    world.goTo(map, LIGHTS[map][0]);
    this.camera = new FightCamera(world.camera, comfort);
    this.follow(fight, []);
  }

  follow(fight: Fight, events: readonly FightEvent[]): void {
    this.fight = fight;
    for (const actor of this.actors) if (!fighterById(fight, actor.fighter.id)) actor.dispose();
    this.actors = fight.fighters.map((fighter) => {
      const actor = this.actorOf(fighter.id) ?? new Actor(this.world, fight, fighter);
      actor.follow(fight, fighter);
      return actor;
    });
    for (const event of events) showEvent(this, fight, event);
    if (!this.comfort.reducesMotion) this.closeUp.watch(fight);
  }

  get isPlayerFighting(): boolean {
    return this.fight.fighters.some(({ seat, action }) => seat !== null && action.kind !== 'free');
  }

  flash(fighterId: number): void {
    this.actorOf(fighterId)?.flash();
  }

  floatText(text: DamageNumber): void {
    if (!this.closeUp.pair || text.tone !== 'other') this.floated.emit(text);
  }

  draw({ blend, seconds, realSeconds, tier }: FightFrame): void {
    const { world, fight } = this;
    const boss = fight.fighters.find(({ rank }) => rank === 'boss');
    const isGhostly = fight.fighters.some(({ ghost }) => ghost > 0);
    const { highContrast, showHitbox } = this.comfort.value;
    world.light = LIGHTS[fight.setup.map][boss && boss.hp > 0 ? boss.form + 1 : 0];
    world.ghost = clamp(world.ghost + ((isGhostly ? 1 : -1) * realSeconds) / DRAIN_SECONDS, 0, 1);
    world.clearEffects();

    this.closeUp.age(seconds);
    const framing = this.framing(blend, boss);
    this.camera.update(framing, world.ghost, realSeconds);
    const [focus] = framing.subjects;
    world.leadDepth = focus[2];
    const centre = { x: focus[0], z: focus[2] };
    const nearestFirst = [...this.actors].sort(
      (a, b) => gap(a.fighter, centre) - gap(b.fighter, centre),
    );
    for (const [place, actor] of nearestFirst.entries()) {
      const isInTheWay = this.closeUp.isHiddenBy(actor.fighter, world.camera.position);
      actor.presence = clamp(
        actor.presence + ((isInTheWay ? -1 : 1) * realSeconds) / STEP_ASIDE_SECONDS,
        0,
        1,
      );
      actor.draw(blend, seconds, realSeconds, place < FINE_FIGURES[tier] ? 'fine' : 'coarse');
      drawFighterSigns(world, fight, actor, blend, tier !== 'low');
      if (this.isMarked(actor.fighter)) drawMarkers(world, fight, actor, blend);
      if (showHitbox && actor.fighter.seat !== null) drawHitbox(world, actor, blend);
    }
    drawArrows(world, fight, blend, highContrast);
    drawClouds(world, fight);
    drawMark(world, fight);
    this.streaksDue +=
      world.ghost * seconds * STREAKS_PER_SECOND * (this.comfort.reducesMotion ? 0.25 : 1);
    for (; this.streaksDue >= 1; this.streaksDue--) windStreak(this.particles, focus);
    this.particles.drawInto(world.sprites, world.overlay, seconds);
  }

  dispose(): void {
    for (const actor of this.actors) actor.dispose();
    this.world.clearEffects();
    this.world.ghost = 0;
  }

  /** A close-up keeps the markers of the foes who are still to come, and no others. */
  private isMarked(fighter: Fighter): boolean {
    const { pair } = this.closeUp;
    return !pair || (fighter.team !== pair[0].team && fighter !== pair[1]);
  }

  private actorOf(id: number): Actor | undefined {
    return this.actors.find((actor) => actor.fighter.id === id);
  }

  /** Off centre in a wide window, which has the outcome written at its left. */
  private portraitOf(fighter: Fighter, blend: number): Framing {
    const aside = this.world.camera.aspect > 1 ? -PORTRAIT_ASIDE_METRES * fighter.kit.size : 0;
    const subject = add(this.placeOf(fighter, blend), [aside, 0, 0]);
    return { subjects: [subject], crowd: 0, stature: PORTRAIT_STATURE * fighter.kit.size };
  }

  private placeOf(fighter: Fighter, blend: number): V3 {
    return this.actorOf(fighter.id)?.placeAt(blend) ?? [fighter.x, fighter.y, fighter.z];
  }

  private framing(blend: number, boss?: Fighter): Framing {
    const { fighters, phase, setup } = this.fight;
    const placeOf = (fighter: Fighter) => this.placeOf(fighter, blend);
    if (boss && phase === 'intro')
      return { subjects: [placeOf(boss)], crowd: 0, stature: boss.kit.size };
    const { pair } = this.closeUp;
    if (pair) return { subjects: pair.map(placeOf), crowd: 0, stature: 1, isHeroic: true };
    const lead =
      fighters.find(({ seat }) => seat !== null) ?? fighters.find(isFighting) ?? fighters[0];
    const victor = fighters.find((each) => each.team === this.fight.winner && isFighting(each));
    // Once the outcome is up, the camera leaves the field for whoever won it.
    if (hasEnded(this.fight) && victor)
      return this.portraitOf(lead.team === victor.team && isFighting(lead) ? lead : victor, blend);
    const isFramed = (other: Fighter) =>
      other.team !== lead.team &&
      (setup.mode === 'duel' ||
        other.kit.rank === 'boss' ||
        (other.hp > 0 && (gap(lead, other) < FRAMED_METRES || other.id === lead.targetId)));
    const others = fighters.filter(isFramed).sort((a, b) => gap(lead, a) - gap(lead, b));
    const crowd = smoothstep(fighters.filter(isFighting).length, 2, 6);
    const mark = markOf(this.fight);
    const marks: V3[] = mark ? [[mark.x, 0, mark.z + COACH_METRES]] : [];
    return {
      subjects: [...[lead, ...others].map(placeOf), ...marks],
      crowd,
      stature: Math.max(1, lead.kit.size, boss?.kit.size ?? 1),
    };
  }
}
