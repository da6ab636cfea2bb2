import type { Random } from '../../core/random';
import type { Profile } from '../../profile/profile';
import type { Stats } from '../fighter';

const UPGRADE_KINDS = ['hp', 'atk', 'def', 'spd', 'special'] as const;
export type UpgradeKind = (typeof UPGRADE_KINDS)[number];
export type Ranks = Readonly<Record<UpgradeKind, number>>;

/** A purse of Shards stands in when fewer than three upgrades are left. */
const CHOICES = [...UPGRADE_KINDS, 'purse'] as const;
export type Choice = (typeof CHOICES)[number];

export function isChoice(name: string): name is Choice {
  return CHOICES.some((choice) => choice === name);
}

export const NO_RANKS: Ranks = { hp: 0, atk: 0, def: 0, spd: 0, special: 0 };
export const RANK_LIMITS: Ranks = { hp: Infinity, atk: Infinity, def: 5, spd: 5, special: 5 };
export const GAIN_PER_RANK: Stats = { hp: 3, atk: 1, def: 1, spd: 0.25 };
export const PURSE_SHARDS = 30;

const OFFER_SIZE = 3;
const FIRST_REROLL_SHARDS = 20;

export function ranksOf(profile: Profile, fighterId: string): Ranks {
  const stored = profile.upgrades[fighterId] ?? NO_RANKS;
  const ranks: Record<UpgradeKind, number> = { ...NO_RANKS };
  for (const kind of UPGRADE_KINDS) ranks[kind] = Math.min(stored[kind], RANK_LIMITS[kind]);
  return ranks;
}

export function upgradeCount(ranks: Ranks): number {
  return UPGRADE_KINDS.reduce((count, kind) => count + ranks[kind], 0);
}

export function upgradedStats(stats: Stats, ranks: Ranks): Stats {
  const upgraded = (stat: keyof Stats) => stats[stat] + GAIN_PER_RANK[stat] * ranks[stat];
  return { hp: upgraded('hp'), atk: upgraded('atk'), def: upgraded('def'), spd: upgraded('spd') };
}

function openUpgrades(ranks: Ranks): UpgradeKind[] {
  return UPGRADE_KINDS.filter((kind) => ranks[kind] < RANK_LIMITS[kind]);
}

/** Whether a reroll could show anything new. */
export function hasOtherChoices(ranks: Ranks): boolean {
  return openUpgrades(ranks).length > OFFER_SIZE;
}

/** Three different choices. If it can be helped, they are not the three of `rejected`. */
export function drawChoices(
  random: Random,
  ranks: Ranks,
  rejected: readonly string[] = [],
): Choice[] {
  const drawn: Choice[] = random.sample(openUpgrades(ranks), OFFER_SIZE);
  if (drawn.length < OFFER_SIZE) return [...drawn, 'purse'];
  const isRepeat = drawn.every((choice) => rejected.includes(choice));
  return isRepeat && hasOtherChoices(ranks) ? drawChoices(random, ranks, rejected) : drawn;
}

export function rerollCost(rerolls: number): number {
  return rerolls === 0 ? FIRST_REROLL_SHARDS : 2 * rerollCost(rerolls - 1);
}
