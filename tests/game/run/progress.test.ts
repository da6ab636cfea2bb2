import { describe, expect, it } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { gainXp, xpToNextLevel } from '../../../game/profile/profile';
import { unbroken } from '../../../game/run/content/fighters/final-boss';
import { fighterById, ROSTER } from '../../../game/run/content/fighters/roster';
import { defaultDifficulty, highestDifficulty } from '../../../game/run/difficulty';
import { arrangeFight, rewardsAhead } from '../../../game/run/progress/matchmaking';
import {
  markUnlockSeen,
  recordDefeat,
  recordFightStart,
  recordVictory,
  rerollOffer,
  rewardsFor,
  runOf,
  takeChoice,
} from '../../../game/run/progress/progress';
import { isUnlocked, nextUnlock } from '../../../game/run/progress/unlocks';
import { NO_RANKS, ranksOf, upgradedStats } from '../../../game/run/rules/upgrades';
import { seeds, setupOf } from '../../support/run';
import { saveWith } from '../../support/saves';

const win = (save, options = {}, assists = []) => recordVictory(save, setupOf(options), assists);
const withRanks = (ranks, profile = {}) =>
  saveWith({ ...profile, upgrades: { sentry: { ...NO_RANKS, ...ranks } } });
const choicesOf = (save) => runOf(save).offer.choices;

describe('difficulty', () => {
  it.each([
    [1, 3],
    [10, 12],
    [18, 20],
    [40, 20],
  ])('at level %i goes up to %i', (level, highest) => {
    expect(highestDifficulty(level)).toBe(highest);
  });

  it.each([
    [1, 10, 1],
    [9, 0, 1],
    [9, 1, 1],
    [9, 7, 4],
    [5, 20, 5],
    [30, 60, 13],
  ])('at level %i with %i upgrades defaults to %i', (level, upgrades, difficulty) => {
    expect(defaultDifficulty(level, upgrades)).toBe(difficulty);
  });
});

describe('the enemy draw', () => {
  const arrange = (save, id, seed, difficulty = 1) =>
    arrangeFight(save, { fighter: fighterById(id), difficulty, seed, assists: NO_ASSISTS });
  const enemies = (level, id) =>
    new Set(seeds(200).map((seed) => arrange(saveWith({ level }), id, seed).enemyId));

  it('is from the other faction, up to two levels ahead', () => {
    expect(enemies(3, 'sentry')).toEqual(
      new Set(['blade', 'rift', 'fallen-child', 'mercybreaker']),
    );
    expect(enemies(4, 'sentry')).toContain('red-echo');
    expect(enemies(1, 'rift')).toEqual(new Set(['sentry', 'blaster', 'classic', 'vanguard']));
  });

  it('is seeded, and never the same twice running', () => {
    let save = saveWith();
    for (const seed of seeds(100)) {
      const setup = arrange(save, 'sentry', seed);
      expect(arrange(save, 'sentry', seed)).toEqual(setup);
      expect(setup.enemyId).not.toBe(runOf(save).lastEnemyId);
      save = recordFightStart(save, setup);
    }
  });

  it('keeps the difficulty a whole number in range', () => {
    expect([0, 2.2, 9].map((asked) => arrange(saveWith(), 'sentry', 1, asked).difficulty)).toEqual([
      1, 2, 3,
    ]);
  });
});

describe('a victory', () => {
  it.each([
    [1, 34, 14],
    [4, 64, 26],
  ])('at difficulty %i pays %i XP and %i Shards', (difficulty, xp, shards) => {
    expect(win(saveWith(), { difficulty }).profile).toMatchObject({ level: 1, xp, shards });
  });

  it('needs 50 + 24 × level XP for a level, and carries the rest through several', () => {
    expect([1, 2, 10].map(xpToNextLevel)).toEqual([74, 98, 290]);
    expect(gainXp(saveWith().profile, 74)).toMatchObject({ level: 2, xp: 0 });
    expect(gainXp(saveWith().profile, 74 + 98 + 5)).toMatchObject({ level: 3, xp: 5 });
  });

  it.each(ROSTER)('unlocks $name at level $unlockLevel', (fighter) => {
    expect(isUnlocked(saveWith({ level: fighter.unlockLevel }).profile, fighter)).toBe(true);
    expect(
      isUnlocked(saveWith({ level: fighter.unlockLevel - 1, unlocked: {} }).profile, fighter),
    ).toBe(false);
  });

  it('queues new fighters until each has been seen', () => {
    const save = win(saveWith({ xp: 73 }));
    expect(runOf(save).unseenUnlocks).toEqual(['classic', 'fallen-child']);
    expect(runOf(markUnlockSeen(save, 'classic')).unseenUnlocks).toEqual(['fallen-child']);
    expect(nextUnlock(save.profile, 'bonecraft').unlockLevel).toBe(3);
  });
});

describe('an offer', () => {
  const offered = (save) => new Set(seeds(60).flatMap((seed) => choicesOf(win(save, { seed }))));

  it('is three different choices out of five', () => {
    for (const seed of seeds(60))
      expect(new Set(choicesOf(win(saveWith(), { seed }))).size).toBe(3);
    expect(offered(saveWith())).toEqual(new Set(['hp', 'atk', 'def', 'spd', 'special']));
  });

  it('drops DEF, Speed and Special at five ranks, and a purse fills the gap', () => {
    expect(offered(withRanks({ def: 5, spd: 4, special: 5 }))).toEqual(
      new Set(['hp', 'atk', 'spd']),
    );
    const mastered = win(withRanks({ hp: 50, atk: 50, def: 5, spd: 5, special: 5 }));
    expect(new Set(choicesOf(mastered))).toEqual(new Set(['hp', 'atk', 'purse']));
    expect(takeChoice(mastered, 'purse').profile.shards).toBe(14 + 30);
  });

  it('gives +3 HP, +1 ATK, +1 DEF or +0.25 speed a rank', () => {
    const ranks = { hp: 1, atk: 1, def: 1, spd: 1, special: 0 };
    expect(upgradedStats(fighterById('sentry').stats, ranks)).toEqual({
      hp: 37,
      atk: 8,
      def: 4,
      spd: 7.25,
    });
  });

  it('belongs to the fighter who won, and is taken once', () => {
    const won = win(saveWith(), { playerId: 'blaster' });
    const [choice] = choicesOf(won);
    const taken = takeChoice(won, choice);
    expect(ranksOf(taken.profile, 'blaster')).toEqual({ ...NO_RANKS, [choice]: 1 });
    expect(ranksOf(taken.profile, 'sentry')).toEqual(NO_RANKS);
    expect(takeChoice(taken, choice)).toBe(taken);
    expect(takeChoice(won, 'purse')).toBe(won);
  });

  it('rerolls for 20, 40, then 80 Shards, each time to something else', () => {
    let save = win(saveWith({ shards: 136 }));
    for (const left of [130, 90, 10]) {
      const before = new Set(choicesOf(save));
      save = rerollOffer(save);
      expect(save.profile.shards).toBe(left);
      expect(new Set(choicesOf(save))).not.toEqual(before);
    }
    expect(rerollOffer(save)).toBe(save);
  });

  it('does not charge for a reroll that could show nothing new', () => {
    const save = win(withRanks({ def: 5, spd: 5 }, { shards: 500 }));
    expect(rerollOffer(save)).toBe(save);
  });

  it('rerolls the same way after a restart', () => {
    const save = win(saveWith({ shards: 50 }));
    expect(rerollOffer(JSON.parse(JSON.stringify(save)))).toEqual(rerollOffer(save));
  });
});

describe('streaks', () => {
  const winAll = (save, difficulties) =>
    difficulties.reduce((last, difficulty) => win(last, { difficulty }), save);
  const bests = (save) =>
    Object.entries(runOf(save).bestStreaks).map(([at, { wins }]) => `${at}:${wins}`);

  it('end at a defeat, and the best is kept', () => {
    const save = winAll(recordDefeat(winAll(saveWith(), [1, 1, 1])), [1]);
    expect([runOf(save).streak.length, bests(save)]).toEqual([1, ['1:3']]);
  });

  it('count harder wins toward easier records, but not the other way', () => {
    expect(bests(winAll(saveWith(), [1, 3, 3, 2, 3]))).toEqual(['1:5', '2:4', '3:2']);
  });

  it('are marked with their assists until matched without them', () => {
    const assisted = win(saveWith(), {}, ['speed']);
    expect(runOf(assisted).bestStreaks[1].assists).toEqual(['speed']);
    expect(runOf(win(recordDefeat(assisted))).bestStreaks[1].assists).toEqual([]);
  });
});

describe('the reward that is shown ahead', () => {
  it('is what the battle pays, whoever is drawn', () => {
    let save = saveWith({ level: 20 });
    for (const [index, seed] of seeds(60).entries()) {
      const enemy = index % 7 === 0 ? unbroken : undefined;
      const request = {
        fighter: ROSTER[index % ROSTER.length],
        difficulty: 1 + (index % 20),
        enemy,
      };
      const setup = arrangeFight(save, { ...request, seed, assists: NO_ASSISTS });
      expect(rewardsAhead(save, request)).toEqual(rewardsFor(setup));
      save = recordVictory(save, setup, []);
    }
  });
});
