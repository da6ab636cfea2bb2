// What a run does to the save. Each function returns a new save, or the same one if it refuses.

import type { AssistName } from '../../core/assists';
import { Random } from '../../core/random';
import { addCounts, gainShards, gainXp, type Profile } from '../../profile/profile';
import { readSection, type Save } from '../../profile/save';
import type { Checkpoint } from '../checkpoint';
import { ENEMIES, fighterById } from '../content/fighters/roster';
import { championBonus, type Rewards, victoryRewards } from '../difficulty';
import type { FightSetup } from '../fight-setup';
import {
  type Choice,
  drawChoices,
  hasOtherChoices,
  NO_RANKS,
  PURSE_SHARDS,
  ranksOf,
  rerollCost,
} from '../rules/upgrades';
import { type Offer, RUN_SECTION, type RunProgress } from './run-section';
import { extendStreak } from './streaks';
import { dueUnlocks, grantUnlocks } from './unlocks';

export function runOf(save: Save): RunProgress {
  return readSection(save, RUN_SECTION);
}

export function changeRun(save: Save, run: Partial<RunProgress>, profile = save.profile): Save {
  return { ...save, profile, [RUN_SECTION.key]: { ...runOf(save), ...run } };
}

export function recordFightStart(save: Save, setup: FightSetup): Save {
  const battle = { setup, checkpoint: null };
  return changeRun(save, { battle, lastFighterId: setup.playerId, lastEnemyId: setup.enemyId });
}

export function recordCheckpoint(save: Save, checkpoint: Checkpoint): Save {
  const { battle } = runOf(save);
  return battle ? changeRun(save, { battle: { ...battle, checkpoint } }) : save;
}

/** The battle that a quit or a crash broke off, if this version has all who were in it. */
export function unfinishedBattle(save: Save): RunProgress['battle'] {
  const { battle } = runOf(save);
  if (!battle) return null;
  const { playerId, enemyId, partnerId = enemyId } = battle.setup;
  const isKnown = (id: string) => ENEMIES.some((fighter) => fighter.id === id);
  return [playerId, enemyId, partnerId].every(isKnown) ? battle : null;
}

/** For one that is left before it has begun, which costs nothing. */
export function dropBattle(save: Save): Save {
  return runOf(save).battle ? changeRun(save, { battle: null }) : save;
}

/** What winning a fight pays, with a champion's bonus or a bounty. */
export function rewardsFor({ difficulty, partnerId, enemyId }: FightSetup): Rewards {
  const { xp, shards } = victoryRewards(difficulty);
  const bonus = partnerId ? championBonus(difficulty) : (fighterById(enemyId).asEnemy.bounty ?? 0);
  return { xp, shards: shards + bonus };
}

/** Pays the rewards and fixes the offer in one change, so quitting neither loses nor rerolls. */
export function recordVictory(save: Save, setup: FightSetup, assists: AssistName[]): Save {
  const { difficulty, playerId } = setup;
  const { xp, shards } = rewardsFor(setup);
  const paid = gainShards(gainXp(save.profile, xp), shards);
  const run = extendStreak(runOf(save), { difficulty, assists });
  const random = new Random(~setup.seed);
  const offer: Offer = {
    fighterId: playerId,
    choices: drawChoices(random, ranksOf(paid, playerId)),
    rerolls: 0,
    seed: random.seed(),
    reward: { xp, shards, levels: paid.level - save.profile.level },
  };
  const unseenUnlocks = [...run.unseenUnlocks, ...dueUnlocks(paid).map(({ id }) => id)];
  return changeRun(save, { ...run, battle: null, offer, unseenUnlocks }, grantUnlocks(paid));
}

export function recordDefeat(save: Save): Save {
  return changeRun(save, { streak: [], battle: null });
}

export function rerollObstacle(profile: Profile, offer: Offer): 'choices' | 'shards' | null {
  if (!hasOtherChoices(ranksOf(profile, offer.fighterId))) return 'choices';
  return profile.shards < rerollCost(offer.rerolls) ? 'shards' : null;
}

export function rerollOffer(save: Save): Save {
  const { offer } = runOf(save);
  if (!offer || rerollObstacle(save.profile, offer)) return save;
  const random = new Random(offer.seed);
  const choices = drawChoices(random, ranksOf(save.profile, offer.fighterId), offer.choices);
  return changeRun(
    save,
    { offer: { ...offer, choices, rerolls: offer.rerolls + 1, seed: random.seed() } },
    gainShards(save.profile, -rerollCost(offer.rerolls)),
  );
}

function applyChoice(profile: Profile, fighterId: string, choice: Choice): Profile {
  if (choice === 'purse') return gainShards(profile, PURSE_SHARDS);
  const ranks = profile.upgrades[fighterId] ?? NO_RANKS;
  const raised = { ...ranks, [choice]: addCounts(ranks[choice], 1) };
  return { ...profile, upgrades: { ...profile.upgrades, [fighterId]: raised } };
}

export function takeChoice(save: Save, choice: Choice): Save {
  const { offer } = runOf(save);
  if (!offer?.choices.includes(choice)) return save;
  return changeRun(save, { offer: null }, applyChoice(save.profile, offer.fighterId, choice));
}

export function markUnlockSeen(save: Save, fighterId: string): Save {
  const unseenUnlocks = runOf(save).unseenUnlocks.filter((id) => id !== fighterId);
  return changeRun(save, { unseenUnlocks });
}
