import type { FightEvent } from '../../../../game/run/events';
import { isDecided, type RenderState } from '../../../../game/run/simulation/render-state';
import type { FlashGate } from '../../../engine/graphics/comfort';
import type { FlatView } from '../../../engine/graphics/flat-view';
import type { ClipName } from '../puppet/clips';
import { Puppet } from '../puppet/puppet';
import { enemyAccent, type FightView } from './fight-view';
import { FIGHTER_SPOT } from './layout';

const PARTNER_SPOT = { x: 6.7, y: 4.9, size: 2.9 };

/** Directs the puppets above the arena. */
export class FightCast {
  /** Back to front. */
  readonly puppets: Puppet[];
  private readonly player: Puppet;
  private readonly enemy: Puppet;
  private readonly partner: Puppet | null;
  private step: RenderState['step'] = 'intro';
  private hasCheered = false;

  constructor(
    private readonly view: FightView,
    private readonly flashes: FlashGate,
  ) {
    const { player, enemy, partner } = view.info;
    this.player = new Puppet(player);
    this.enemy = new Puppet(enemy);
    this.partner = partner && new Puppet(partner);
    this.puppets = [this.partner ?? [], this.player, this.enemy].flat();
    this.player.animator.play('greet');
    this.directFoes('cast');
  }

  react(event: FightEvent): void {
    switch (event.kind) {
      case 'fired':
        if (this.enemy.animator.isAtRest) this.directFoes('cast');
        break;
      case 'hit':
        this.wound(this.player);
        break;
      case 'effectBegan':
        this.player.animator.play('strike');
        break;
      case 'reflected':
        this.wound(this.enemy);
        break;
      case 'struck':
        this.player.animator.play('strike');
        this.wound(this.enemy);
        break;
    }
  }

  update(flat: FlatView, seconds: number, sways: boolean): void {
    const { info, renderState } = this.view;
    if (renderState.step !== this.step) {
      this.enter(renderState);
      // While time stands still, only scrubbing changes the step, and no clip would ever play out.
      if (seconds === 0) for (const { animator } of this.puppets) animator.finish();
    }
    this.enemy.accent = enemyAccent(info, renderState);
    const winner = renderState.step === 'won' ? this.player : this.enemy;
    if (isDecided(renderState) && !this.hasCheered && winner.animator.isAtRest) {
      this.hasCheered = true;
      winner.animator.play('cheer');
    }

    // Each faces the middle.
    const place = (puppet: Puppet | null, x: number, { y, size }: typeof PARTNER_SPOT) =>
      puppet?.place({ x, y, size, facing: x < 0 ? 1 : -1, pixels: size / flat.pixel.value });
    place(this.player, -FIGHTER_SPOT.x, FIGHTER_SPOT);
    place(this.enemy, FIGHTER_SPOT.x, FIGHTER_SPOT);
    place(this.partner, Math.min(PARTNER_SPOT.x, flat.camera.right - 0.7), PARTNER_SPOT);
    for (const puppet of this.puppets) puppet.update(seconds, sways);
  }

  /** Held poses follow the step, not events, so that they are right wherever a replay is scrubbed to. */
  private enter({ step }: RenderState): void {
    const wasHolding =
      this.step === 'won' ||
      this.step === 'lost' ||
      (this.step === 'aim' && step !== 'strike' && step !== 'won');
    if (wasHolding) for (const { animator } of this.puppets) animator.play('idle');
    if (step === 'aim') this.player.animator.play('windUp');
    if (step === 'phaseShift') this.enemy.animator.play('shift');
    if (step === 'won') this.directFoes('fall');
    if (step === 'lost') this.player.animator.play('fall');
    this.step = step;
    this.hasCheered = false;
  }

  private directFoes(clip: ClipName): void {
    this.enemy.animator.play(clip);
    this.partner?.animator.play(clip);
  }

  private wound(puppet: Puppet): void {
    puppet.animator.play('flinch');
    if (this.flashes.allows()) puppet.flash();
  }
}
