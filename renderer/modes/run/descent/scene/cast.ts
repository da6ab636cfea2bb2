import type { Point } from '../../../../../game/core/maths';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { FlashGate } from '../../../../engine/graphics/comfort';
import type { FlatView } from '../../../../engine/graphics/flat-view';
import type { ClipName } from '../../puppet/clips';
import { Puppet } from '../../puppet/puppet';
import { FIGHTER_SPOT, PERCH_SPOT } from './layout';

const HIT_STOP_PACE = 0.3;

const CLIPS: Partial<Record<BattleEvent['kind'], ClipName>> = {
  effectBegan: 'strike',
  struck: 'strike',
  artStep: 'cast',
  darePassed: 'greet',
  dareSet: 'talk',
  hit: 'flinch',
  spared: 'bow',
  lost: 'fall',
};

/** Directs the player's fighter. The foe is the stage's. */
export class Cast {
  readonly fighter: Puppet;
  /** Follows the fighter from one spot to the other, or the soul while the fighter is offstage. */
  readonly chest: Point = { x: 0, y: 0 };
  private readonly placement = { x: 0.5, y: 0.5, size: 0.5, pixels: 0.5, facing: 1 as const };
  /** A thumb's controls may have the fighter's usual spot. */
  isCrowded = false;
  private hasCheered = false;

  constructor(
    { player }: Battle,
    private readonly flashes: FlashGate,
    private readonly isOffstage: boolean,
  ) {
    this.fighter = new Puppet(player.fighter);
    this.fighter.animator.play('greet');
  }

  react(event: BattleEvent): void {
    const { fighter } = this;
    const clip = CLIPS[event.kind];
    if (clip) fighter.animator.play(clip);
    if (event.kind === 'hit' && this.flashes.allows()) fighter.flash();
    if (event.kind === 'chose' && event.choice !== 'talk')
      fighter.animator.play(event.choice === 'mend' ? 'cheer' : 'windUp');
  }

  draw(battle: Battle, soul: Point, flat: FlatView, elapsed: number, isCalm: boolean): void {
    const { fighter } = this;
    if (this.isOffstage) {
      fighter.mesh.visible = false;
      this.chest.x = soul.x;
      this.chest.y = soul.y;
      return;
    }
    const { step, hitStop } = battle.state;
    if (step.kind === 'won' && !this.hasCheered && fighter.animator.isAtRest) {
      this.hasCheered = true;
      fighter.animator.play('cheer');
    }
    const hasRoom = !this.isCrowded && flat.camera.left < FIGHTER_SPOT.x - FIGHTER_SPOT.size * 0.25;
    // A foe fills the arena's lid, and leaves no perch.
    fighter.mesh.visible = hasRoom || battle.setup.kind === 'trial';
    this.place(hasRoom ? FIGHTER_SPOT : PERCH_SPOT, flat);
    fighter.update(hitStop > 0 ? elapsed * HIT_STOP_PACE : elapsed, !isCalm);
  }

  dispose(): void {
    this.fighter.dispose();
  }

  private place(spot: Point & { size: number }, flat: FlatView): void {
    const { placement, chest } = this;
    chest.x = spot.x;
    chest.y = spot.y - spot.size * 0.1;
    placement.x = spot.x;
    placement.y = spot.y;
    placement.size = spot.size;
    placement.pixels = spot.size / flat.pixel.value;
    this.fighter.place(placement);
  }
}
