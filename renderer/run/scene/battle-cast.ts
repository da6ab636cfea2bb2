import type { Battle, BattleEvent, Step } from '../../../game/run/battle-state';
import type { FlashGate } from '../../stage/comfort';
import type { FlatView } from '../../stage/flat-view';
import { Puppet } from '../puppet/puppet';
import { FIGHTER_SPOT } from './layout';

/** The enemy's accent for the phase that it is in. */
export function enemyAccent({ enemy: { fighter }, state }: Battle): string {
  return (state.phase === 2 && fighter.asEnemy?.secondPhase?.accent) || fighter.accent;
}

/** Directs the two puppets above the arena. */
export class BattleCast {
  readonly player: Puppet;
  readonly enemy: Puppet;
  private step: Step['kind'] = 'intro';
  private hasCheered = false;

  constructor(
    private readonly battle: Battle,
    private readonly flashes: FlashGate,
  ) {
    this.player = new Puppet(battle.player.fighter);
    this.enemy = new Puppet(battle.enemy.fighter);
    this.player.animator.play('greet');
    this.enemy.animator.play('cast');
  }

  react(event: BattleEvent): void {
    const { player, enemy } = this;
    switch (event.kind) {
      case 'fired':
        if (enemy.animator.isAtRest) enemy.animator.play('cast');
        break;
      case 'hit':
        this.wound(player);
        break;
      case 'effectBegan':
        player.animator.play('strike');
        break;
      case 'reflected':
        this.wound(enemy);
        break;
      case 'waveEnded':
        player.animator.play('windUp');
        enemy.animator.play('idle');
        break;
      case 'struck':
        player.animator.play('strike');
        this.wound(enemy);
        break;
      case 'won':
        enemy.animator.play('fall');
        break;
      case 'lost':
        player.animator.play('fall');
        break;
    }
  }

  update(view: FlatView, seconds: number, sways: boolean): void {
    const { kind } = this.battle.state.step;
    if (kind === 'shift' && this.step !== 'shift') this.enemy.animator.play('shift');
    this.step = kind;
    this.enemy.accent = enemyAccent(this.battle);
    if (kind === 'won' || kind === 'lost') this.cheer(kind === 'won' ? this.player : this.enemy);

    const spot = { ...FIGHTER_SPOT, pixels: FIGHTER_SPOT.size / view.pixel.value };
    this.player.place({ ...spot, x: -spot.x, facing: 1 });
    this.enemy.place({ ...spot, facing: -1 });
    this.player.update(seconds, sways);
    this.enemy.update(seconds, sways);
  }

  private cheer({ animator }: Puppet): void {
    if (this.hasCheered || !animator.isAtRest) return;
    this.hasCheered = true;
    animator.play('cheer');
  }

  private wound(puppet: Puppet): void {
    puppet.animator.play('flinch');
    if (this.flashes.allows()) puppet.flash();
  }
}
