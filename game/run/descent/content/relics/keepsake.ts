import type { Tuning } from '../../../effect';
import { specialPower } from '../../../fighter';
import { totalDamage } from '../../../rules/strike';
import type { Foe } from '../../foe';
import type { Relic } from '../../relic';
import { show } from '../../rules/relic-kit';

const TEMPERED_RANK = 2;
/** The tunings that are felt as a strike is aimed. The rest are felt in a wave. */
const OF_AIM: readonly (keyof Tuning)[] = ['timingWindowScale', 'firstPassSpeedScale'];

export function keepsakeId(fighterId: string): string {
  return `keepsake-${fighterId}`;
}

/** A fighter's own special, as a relic. All that it adds is to show when the special acts. */
export function keepsakeOf({ fighter: { id, special }, keepsake }: Foe): Relic {
  const { ability } = special;
  const tuned = Object.keys(special.tuning?.(special.power.base) ?? {});
  const isOfAim = OF_AIM.some((name) => tuned.includes(name));
  return {
    ...special,
    id: keepsakeId(id),
    family: 'keepsake',
    power: [specialPower(special, 0), specialPower(special, TEMPERED_RANK)],
    describe: (power) => `${special.describe(special.power.format(power))}.`,
    ...keepsake,
    makes: isOfAim ? ['perfects'] : [],
    ability: ability && {
      ...ability,
      use(battle, power, own) {
        ability.use(battle, power, own);
        show(battle, own);
      },
    },
    onAim(battle, _power, _aim, own) {
      if (isOfAim) show(battle, own);
    },
    onWaveStart(battle, _power, _wave, own) {
      if (tuned.length > 0 && !isOfAim) show(battle, own);
    },
    afterWave(battle, power, wave, own) {
      const before = battle.state.playerHp;
      special.afterWave?.(battle, power, wave, own);
      if (battle.state.playerHp > before) show(battle, own, 'mend');
    },
    onGraze(battle, power, graze, own) {
      special.onGraze?.(battle, power, graze, own);
      if (special.onGraze) show(battle, own, 'glint', 0, graze.at);
    },
    onHit(battle, _power, _wound, own) {
      if (special.beforeHit) show(battle, own, 'ward');
    },
    onLethalHit(battle, power, wound, own) {
      const before = battle.state.playerHp;
      special.onLethalHit?.(battle, power, wound, own);
      if (battle.state.playerHp > before) show(battle, own, 'ward');
    },
    onStrike(battle, power, blow, own) {
      const worth = () => totalDamage({ ...blow, damage: blow.bonus }) + blow.multiplier;
      const before = worth();
      special.onStrike?.(battle, power, blow, own);
      if (worth() > before) show(battle, own, 'shards');
    },
  };
}
