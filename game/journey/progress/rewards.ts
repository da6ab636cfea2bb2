import { addCounts, gainShards } from '../../profile/profile';
import type { Save } from '../../profile/save';
import type { Fight } from '../fight';
import { xpToLeave } from '../rules/levels';
import type { Stage } from '../stage';
import { boonOf } from './buying';
import { isCleared, isOpen, progressOf, withProgress } from './campaign';
import { levelOf } from './fight-setup';
import type { Progress } from './journey-section';

const BOSS_COIN_SCALE = 1.8;
/** What a stage pays again, as a share of the first time. */
const REPLAY = { coin: 0.6, xp: 0.3, shards: 0.2 } as const;

export interface Reward {
  readonly isFirst: boolean;
  readonly coin: number;
  readonly xp: number;
  readonly shards: number;
}

export function isBossStage({ foes }: Stage): boolean {
  return foes[0].isBoss ?? false;
}

export function rewardFor(progress: Progress, stage: Stage): Reward {
  const level = levelOf(stage);
  const isFirst = !isCleared(progress, stage);
  const share = (name: keyof typeof REPLAY) => (isFirst ? 1 : REPLAY[name]);
  const coin = (60 + 22 * level) * (isBossStage(stage) ? BOSS_COIN_SCALE : 1);
  return {
    isFirst,
    coin: Math.round(coin * (1 + boonOf(progress, 'coin')) * share('coin')),
    xp: Math.round(xpToLeave(level) * share('xp')),
    shards: isBossStage(stage) ? Math.round((26 + level) * share('shards')) : 0,
  };
}

/** A first win with the assist marks a stage, and any win without it lifts the mark. */
function assistedAfter(progress: Progress, stage: Stage, isAssisted: boolean): string[] {
  const { assisted = [] } = progress;
  if (!isAssisted) return assisted.filter((id) => id !== stage.id);
  return isCleared(progress, stage) ? assisted : [...assisted, stage.id];
}

/** Only a win changes the save: a lost fight gives back even the items that were used in it. */
export function recordFight(save: Save, stage: Stage, fight: Fight): Save {
  const { outcome, bag, damageTaken } = fight;
  const progress = progressOf(save);
  // The save may have been reset, or replaced, while the fight was paused.
  if (outcome !== 'won' || !isOpen(progress, stage)) return save;
  const { coin, xp, shards, isFirst } = rewardFor(progress, stage);
  return withProgress(
    { ...save, profile: gainShards(save.profile, shards) },
    {
      ...progress,
      wins: { ...progress.wins, [stage.id]: addCounts(progress.wins[stage.id] ?? 0, 1) },
      assisted: assistedAfter(progress, stage, damageTaken < 1),
      xp: addCounts(progress.xp, xp),
      coin: addCounts(progress.coin, coin),
      owned: { ...progress.owned, ...bag },
      untold: isFirst ? stage.id : progress.untold,
    },
  );
}
