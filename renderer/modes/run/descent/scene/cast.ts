import { type Point, QUARTER_TURN } from '../../../../../game/core/maths';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { FlashGate } from '../../../../engine/graphics/comfort';
import { FlatQuads } from '../../../../engine/graphics/flat-quads';
import type { FlatView } from '../../../../engine/graphics/flat-view';
import { COLOURS, rgb } from '../../../../engine/graphics/palette';
import type { ClipName } from '../../puppet/clips';
import { Puppet } from '../../puppet/puppet';
import { approach, waver } from '../stage/motion';
import { GLYPH, type Glyphs } from './glyphs';
import { CHAMPION_SPOT, DUELLIST_SPOT, FIGHTER_SPOT, FOE_SPOT, PERCH_SPOT } from './layout';
import { EMBER } from './looks';
import shadeShader from './shaders/shade.frag?raw';

const SHADE = { shape: 0, colour: rgb('#07101f'), length: 3.9, width: 3.6, glow: 0, alpha: 0.85 };
const SHADE_PER_SIZE = 0.14;
const CROWN = { flames: 9, width: 1.8, height: 1.2, rise: 0.55, spread: 0.3 };
/** A fallen foe is lifted by so much, to lie on the arena's lid and not behind it. */
const FALLEN_LIFT_UNITS = 0.9;
const HIT_STOP_PACE = 0.3;

const FIGHTER_CLIPS: Partial<Record<BattleEvent['kind'], ClipName>> = {
  effectBegan: 'strike',
  struck: 'strike',
  artStep: 'cast',
  darePassed: 'greet',
  dareSet: 'talk',
  spared: 'bow',
  lost: 'fall',
};
const FOE_CLIPS: Partial<Record<BattleEvent['kind'], ClipName>> = {
  waveCued: 'cast',
  phaseShifted: 'shift',
  dareSet: 'talk',
  darePassed: 'talk',
  dareFailed: 'talk',
  spared: 'bow',
  won: 'fall',
  lost: 'cheer',
};

/** Directs the player's fighter, and any foe that is a puppet. */
export class Cast {
  readonly fighter: Puppet;
  readonly foe: Puppet | null;
  readonly shades = new FlatQuads(shadeShader, {});
  /** Follows the fighter from one spot to the other. */
  readonly chest: Point = { x: 0, y: 0 };
  private readonly placement = { x: 0.5, y: 0.5, size: 0.5, pixels: 0.5, facing: 1 as 1 | -1 };
  /** A thumb's controls may have the fighter's usual spot. */
  isCrowded = false;
  private lift = 0;
  private time = 0;
  private hasCheered = false;

  constructor(
    { player, enemy, setup }: Battle,
    private readonly flashes: FlashGate,
  ) {
    this.fighter = new Puppet(player.fighter);
    const hasPuppet = setup.kind === 'battle' || setup.kind === 'champion';
    this.foe = hasPuppet ? new Puppet(enemy.fighter) : null;
    this.fighter.animator.play('greet');
    this.foe?.animator.play('talk');
  }

  react(event: BattleEvent): void {
    const { fighter, foe } = this;
    const [own, other] = [FIGHTER_CLIPS[event.kind], FOE_CLIPS[event.kind]];
    if (own) fighter.animator.play(own);
    if (other) foe?.animator.play(other);
    if (event.kind === 'fired' && foe?.animator.isAtRest) foe.animator.play('cast');
    if (event.kind === 'hit') this.wound(fighter);
    if (foe && (event.kind === 'struck' || event.kind === 'reflected')) this.wound(foe);
    if (event.kind === 'chose' && event.choice !== 'talk')
      fighter.animator.play(event.choice === 'mend' ? 'cheer' : 'windUp');
  }

  draw(battle: Battle, flat: FlatView, backing: Glyphs, elapsed: number, isCalm: boolean): void {
    const { fighter, foe } = this;
    const { step, hitStop } = battle.state;
    const seconds = hitStop > 0 ? elapsed * HIT_STOP_PACE : elapsed;
    this.shades.clear();
    if (!isCalm) this.time += seconds;
    if (step.kind === 'won' && !this.hasCheered && fighter.animator.isAtRest) {
      this.hasCheered = true;
      fighter.animator.play('cheer');
    }
    const ledge = battle.boss ? DUELLIST_SPOT : FIGHTER_SPOT;
    const hasRoom = !this.isCrowded && flat.camera.left < ledge.x - ledge.size * 0.25;
    const spot = hasRoom ? ledge : PERCH_SPOT;
    this.chest.x = spot.x;
    this.chest.y = spot.y - spot.size * 0.1;
    // A boss's keyboard leaves no perch.
    fighter.mesh.visible = hasRoom || !battle.boss;
    this.place(fighter, spot, 0, flat);
    fighter.update(seconds, !isCalm);
    if (hasRoom) this.shades.add(SHADE, spot.x, spot.y, 0, 1, spot.size * SHADE_PER_SIZE);
    if (foe) this.drawFoe(foe, battle, flat, backing, seconds, isCalm);
  }

  dispose(): void {
    this.fighter.dispose();
    this.foe?.dispose();
    this.shades.dispose();
  }

  private drawFoe(
    foe: Puppet,
    battle: Battle,
    flat: FlatView,
    backing: Glyphs,
    seconds: number,
    isCalm: boolean,
  ) {
    const { state, setup, enemy } = battle;
    const isChampion = setup.kind === 'champion';
    const spot = isChampion ? CHAMPION_SPOT : FOE_SPOT;
    const { secondPhase } = enemy.fighter.asEnemy;
    if (secondPhase && state.phase === 2) foe.accent = secondPhase.accent;
    this.lift = approach(this.lift, state.step.kind === 'won' ? FALLEN_LIFT_UNITS : 0, 4, seconds);
    this.place(foe, spot, this.lift, flat);
    foe.update(seconds, !isCalm);
    const { life } = foe.animator.pose;
    // The window behind is brighter than any bone.
    this.shades.add(SHADE, spot.x, spot.y, 1, 0, 1, life);
    if (isChampion) this.drawCrown(backing, spot.y + CROWN.rise, life);
  }

  private drawCrown(glyphs: Glyphs, y: number, life: number): void {
    for (let flame = 0; flame < CROWN.flames; flame++) {
      const turn = (flame - (CROWN.flames - 1) / 2) * CROWN.spread;
      const flicker = waver(this.time, 1.6, flame);
      const height = ((flame % 2 ? 0.7 : 0.95) + flicker * 0.12) * life;
      const x = -Math.sin(turn) * CROWN.width;
      const top = y + Math.cos(turn) * CROWN.height;
      const angle = QUARTER_TURN + turn * 0.6 + flicker * 0.1;
      glyphs.ink(EMBER, life, 0.5).put(GLYPH.FLAME, x, top, height, height * 0.6, angle);
      glyphs.ink(COLOURS.gold, life, 0);
      glyphs.put(GLYPH.FLAME, x, top - height * 0.25, height * 0.55, height * 0.32, angle);
    }
  }

  private place(puppet: Puppet, spot: Point & { size: number }, lift: number, flat: FlatView) {
    const { placement } = this;
    placement.x = spot.x;
    placement.y = spot.y + lift;
    placement.size = spot.size;
    placement.pixels = spot.size / flat.pixel.value;
    placement.facing = spot.x < 0 ? 1 : -1;
    puppet.place(placement);
  }

  private wound(puppet: Puppet): void {
    puppet.animator.play('flinch');
    if (this.flashes.allows()) puppet.flash();
  }
}
