import { Group } from 'three';
import type { Skin, Trail } from '../../../../../game/run/content/wardrobe';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { patternOf } from '../../../../../game/run/descent/rules/waves';
import type { FightFrame } from '../../../../engine/fight/fight-frame';
import type { PresenterScene } from '../../../../engine/fight/presenter';
import { type Comfort, Shake } from '../../../../engine/graphics/comfort';
import type { FlatQuads } from '../../../../engine/graphics/flat-quads';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { COLOURS, rgb } from '../../../../engine/graphics/palette';
import { createSparkBatch } from '../../../../engine/graphics/spark-shapes';
import { MarkerLayer } from '../../scene/marker-layer';
import { isBath } from '../../scene/soap';
import { SoulTrail } from '../../scene/soul-trail';
import { createStage, type Stage } from '../sets/stage';
import { approach } from '../stage/motion';
import { fix, turn } from '../stage/placing';
import type { BattleArt } from '../stage/stage-set';
import { ACT_LOOKS } from './act-looks';
import { Ally } from './ally';
import { BattleEffects } from './battle-effects';
import { Bullets } from './bullets';
import { Cast } from './cast';
import { AimBar } from './draw-aim';
import { ArtBoard } from './draw-art';
import { drawDare } from './draw-dare';
import { drawTails, type Tails, tailsOf } from './draw-tails';
import { Floor } from './floor';
import { FloorGlyphs } from './floor-glyphs';
import { Glyphs } from './glyphs';
import { Guides, shiftOf } from './guides';
import { IdleBatches } from './idle-batches';
import { ALARM } from './looks';
import { Score } from './score';
import { SoulFigure } from './soul-figure';

/** In units. */
const SHAKES: Partial<Record<BattleEvent['kind'], number>> = {
  hit: 0.16,
  shieldBroke: 0.08,
  phaseShifted: 0.3,
  lost: 0.3,
};
const BLOW_SHAKES = { perfect: 0.26, good: 0.1, miss: 0.03 };

const LEVELLING = { rate: 10, leastAngle: 0.0005 };

function levelled(tilt: number, seconds: number): number {
  return Math.abs(tilt) < LEVELLING.leastAngle ? 0 : approach(tilt, 0, LEVELLING.rate, seconds);
}

export interface Viewer {
  readonly comfort: Comfort;
  readonly outfit: { readonly skin: Skin; readonly trail: Trail };
  /** Where the choice that has the focus is, across the arena. */
  pointerX(): number;
  forcesHitbox(): boolean;
  usesTouch(): boolean;
}

/** Draws a battle of the Descent. It reads the battle and reacts to events, and changes neither. */
export class BattleScene implements PresenterScene<Battle, BattleEvent> {
  private readonly stage: Stage;
  private readonly tails: Tails;
  private readonly cast: Cast;
  private readonly ally: Ally;
  private readonly floor: Floor;
  private readonly bullets: Bullets;
  private readonly markers: MarkerLayer;
  /** Under the bullets, and over everything. */
  private readonly under: FloorGlyphs;
  private readonly over: Glyphs;
  private readonly sparkBatch: FlatQuads;
  private readonly batches: readonly FlatQuads[];
  /** These two turn with the arena. The stage's front lies between them. */
  private readonly arena = new Group();
  private readonly air = new Group();
  private readonly soul: SoulFigure;
  private readonly trail: SoulTrail;
  private readonly guides: Guides;
  private readonly aim: AimBar;
  private readonly board: ArtBoard;
  private readonly score: Score;
  private readonly effects: BattleEffects;
  private readonly shake: Shake;
  private readonly idle: IdleBatches;
  private tilt = 0;

  constructor(
    private readonly graphics: Graphics,
    art: BattleArt,
    private battle: Battle,
    private readonly viewer: Viewer,
  ) {
    const { flat, flashes } = graphics;
    const { skin, trail } = viewer.outfit;
    const soulColour = skin.colour ? rgb(skin.colour) : COLOURS.cyan;
    const accent = rgb(battle.player.fighter.accent);
    const look = ACT_LOOKS[actOf(battle.setup).id];
    this.stage = createStage(graphics, art, battle);
    this.tails = tailsOf(look, this.stage.dress?.taillessRadius);
    this.cast = new Cast(battle, flashes, this.stage.fillsWings);
    this.floor = new Floor(graphics, this.stage.motif ?? look.motif);
    this.bullets = new Bullets(flat.pixel, look, this.floor, battle);
    this.markers = new MarkerLayer(flat.pixel);
    this.under = new FloorGlyphs(flat.pixel);
    this.over = new Glyphs(flat.pixel);
    this.ally = new Ally(flat, this.over, battle);
    this.sparkBatch = createSparkBatch(flat.pixel);
    this.aim = new AimBar(flat.pixel, this.under, battle);
    this.score = new Score(this.under);
    this.batches = [this.aim.batch, this.under, this.over, this.sparkBatch, this.markers.batch];
    this.soul = new SoulFigure(this.under, this.markers, soulColour, skin.cut);
    this.trail = new SoulTrail(trail, soulColour, trail.cost === 0);
    this.guides = new Guides(this.markers, look.telegraph, this.stage.warnsOf);
    this.board = new ArtBoard(this.under, accent, battle);
    const wearer = { soul: this.soul.at, chest: this.cast.chest, soulColour, accent };
    this.effects = new BattleEffects(this.under, this.over, wearer, flashes, battle);
    this.shake = new Shake(viewer.comfort);
    this.idle = new IdleBatches([
      ...this.floor.batches,
      this.aim.batch,
      this.over,
      this.sparkBatch,
      this.under.ornate,
    ]);
    this.assemble();
  }

  follow(battle: Battle, events: readonly BattleEvent[]): void {
    this.battle = battle;
    this.stage.follow(battle, events);
    for (let index = 0; index < events.length; index++) this.react(events[index]);
  }

  draw(frame: FightFrame): void {
    const { seconds, blend } = frame;
    const { battle, batches, graphics, viewer } = this;
    const isCalm = viewer.comfort.reducesMotion;
    const { staging, step } = battle.state;
    for (let index = 0; index < batches.length; index++) batches[index].clear();
    graphics.flat.jolt(this.shake.update(seconds));
    const tilt = step.kind === 'dodge' ? staging.tilt : levelled(this.tilt, seconds);
    this.tilt = tilt;
    turn(this.arena, tilt);
    turn(this.air, tilt);
    this.stage.draw(battle, tilt, seconds, isCalm);
    this.cast.isCrowded = viewer.usesTouch();
    this.cast.draw(battle, this.soul.at, graphics.flat, seconds, isCalm);
    this.ally.draw(battle, this.cast.isCrowded, seconds, isCalm);
    this.soul.move(battle, viewer.pointerX(), blend, seconds);
    this.drawArena(frame, isCalm);
    this.trail.follow(
      this.effects.common.sparks,
      this.soul.at,
      battle.state.effect?.kind === 'dash',
    );
    this.effects.common.sparks.draw(this.sparkBatch, seconds);
    this.effects.drawHigh(seconds);
    this.idle.hide();
  }

  dispose(): void {
    const { stage, cast, floor, bullets, batches, arena, air } = this;
    for (const part of [stage, cast, this.ally, bullets, floor, ...batches]) part.dispose();
    arena.removeFromParent();
    air.removeFromParent();
    this.graphics.flat.jolt({ x: 0, y: 0 });
  }

  /** Back to front. */
  private assemble(): void {
    const { stage, cast, arena, air } = this;
    arena.add(this.floor.group);
    if (stage.onFloor) arena.add(stage.onFloor);
    arena.add(this.aim.batch.mesh, this.under.mesh);
    arena.add(...this.bullets.meshes);
    if (stage.dress) arena.add(stage.dress.sprites.mesh);
    // A foe's chin hangs into the arena, and must not hide the soul.
    air.add(this.markers.batch.mesh, this.sparkBatch.mesh, this.over.mesh);
    fix(arena, air);
    this.graphics.flat.add(
      stage.behind,
      arena,
      stage.inFront,
      cast.fighter.mesh,
      ...this.ally.meshes,
      air,
    );
  }

  private react(event: BattleEvent): void {
    // Asked before the puppets are, so that the one flash goes to the walls, or to an Art.
    const isAlarm = event.kind === 'hit' || event.kind === 'dareFailed';
    if (isAlarm && this.graphics.flashes.allows()) this.floor.tint(ALARM);
    this.effects.react(event, this.battle);
    this.cast.react(event);
    this.ally.react(event);
    this.shake.kick(
      event.kind === 'struck' ? BLOW_SHAKES[event.result.grade] : (SHAKES[event.kind] ?? 0),
    );
  }

  private drawArena({ seconds, blend, tier }: FightFrame, isCalm: boolean): void {
    const { battle, soul, under, floor, viewer } = this;
    const { step, stepTick, bullets } = battle.state;
    const { highContrast, showHitbox } = viewer.comfort.value;
    floor.draw(battle, soul.at, seconds, isCalm);
    floor.keepStill(this.tilt === 0);
    drawDare(under, battle, soul.at);
    this.aim.draw(battle, blend);
    if (step.kind === 'art') this.board.draw(step.play, soul.at, stepTick + blend, isCalm);
    this.effects.drawLow(battle, seconds);
    soul.isRich = tier !== 'low';
    const { musicCues } = this.stage;
    if (musicCues && soul.isRich && !highContrast) this.score.drawCues(musicCues);
    if (musicCues && !highContrast) this.score.drawStems(bullets, blend);
    const hasSoap = step.kind === 'dodge' && isBath(patternOf(battle).name);
    // A tail would show through a bubble.
    if (!highContrast && !hasSoap) drawTails(under, this.tails, bullets, blend, floor, soul.isRich);
    this.bullets.draw(bullets, blend, highContrast, hasSoap);
    if (!highContrast) this.stage.dress?.draw(bullets, blend, floor);
    this.effects.common.ripples.draw(this.markers.batch, seconds);
    this.guides.draw(battle, soul.at, seconds, highContrast);
    if (step.kind !== 'lost')
      soul.draw(battle, shiftOf(battle) === 'twin', showHitbox || viewer.forcesHitbox(), blend);
  }
}
