import type { Arena } from '../../../../game/storm/arena';
import type { Fight, Fighter } from '../../../../game/storm/fight';
import { gap, type Spot } from '../../../../game/storm/ground';
import { fighterById, targetOf } from '../../../../game/storm/rules/fighter';

/** Long enough to carry from one finishing move into the next, so that the camera does not pump. */
const LINGER_SECONDS = 0.5;
/** A finishing move cannot reach a foe who is further off than this. */
const REACH_METRES = 3.6;
/** Those so near behind the pair would tangle with them. The next foe must stay in sight. */
const CLEAR_METRES = { foe: 0.5, ally: 3 } as const;

/** A close-up is taken from within this patch of ground, south of the player. */
const SIGHT_METRES = { deep: 4.6, aside: 2 } as const;

export function hasClearSight({ obstacles }: Arena, player: Spot): boolean {
  return !obstacles.some(({ x, z }) => {
    const south = z - player.z;
    return south > 0 && south < SIGHT_METRES.deep && Math.abs(x - player.x) < SIGHT_METRES.aside;
  });
}

/** While the player makes a finishing move, the camera leaves the crowd and holds just the two. */
export class CloseUp {
  pair: readonly [Fighter, Fighter] | null = null;
  private secondsLeft = 0;

  watch(fight: Fight): void {
    const player = fight.fighters.find(({ seat }) => seat !== null);
    const [hero, foe] = this.pair?.map((each) => fighterById(fight, each.id) ?? each) ?? [];
    this.pair = hero && gap(hero, foe) <= REACH_METRES ? [hero, foe] : null;
    if (player?.action.kind !== 'attack') return;
    if (!player.kit.finishers?.includes(player.action.technique)) return;
    const isWindingUp = player.action.tick < player.action.move.startUp;
    const victim = isWindingUp ? targetOf(fight, player) : this.pair?.[1];
    if (!victim || gap(player, victim) > REACH_METRES) return;
    if (!hasClearSight(fight.arena, player)) return;
    this.pair = [player, victim];
    this.secondsLeft = LINGER_SECONDS;
  }

  /** Whether a bystander would spoil the picture from `camera`. A boss is too dangerous to hide. */
  isHiddenBy(fighter: Fighter, camera: Spot): boolean {
    const { pair } = this;
    if (!pair || pair.includes(fighter) || fighter.rank === 'boss') return false;
    if (fighter.hp <= 0) return true;
    const clear = CLEAR_METRES[fighter.team === pair[0].team ? 'ally' : 'foe'];
    return gap(fighter, camera) < Math.min(...pair.map((each) => gap(each, camera))) + clear;
  }

  age(seconds: number): void {
    this.secondsLeft -= seconds;
    if (this.secondsLeft <= 0) this.pair = null;
  }
}
