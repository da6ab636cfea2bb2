import { describe, expect, it } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { unbroken } from '../../../game/run/content/fighters/final-boss';
import { patternById, ROSTER } from '../../../game/run/content/fighters/roster';
import { SKINS, TRAILS } from '../../../game/run/content/wardrobe';
import { arrangeFight } from '../../../game/run/progress/matchmaking';
import { recordVictory, rewardsFor } from '../../../game/run/progress/progress';
import {
  bestOf,
  outfitOf,
  patternsMet,
  recordBest,
  recordPatternsMet,
  wear,
} from '../../../game/run/progress/records';
import {
  dailySetup,
  drillSetup,
  firstEndlessSetup,
  nextEndlessSetup,
  PLAIN_ENTRANT,
} from '../../../game/run/progress/training';
import { createFight } from '../../../game/run/simulation/create-fight';
import { kindsOf, PRESS, run, seeds, setupOf } from '../../support/run';
import { saveWith } from '../../support/saves';

const arrange = (save, seed = 1) =>
  arrangeFight(save, { fighter: ROSTER[0], difficulty: 1, assists: NO_ASSISTS, seed });

describe('the Last Shift', () => {
  it('is fought at difficulty 7 or more, though no other enemy need be', () => {
    const save = saveWith({ level: 12 });
    const foughtAt = (enemy) =>
      [1, 6, 7, 11].map(
        (difficulty) =>
          arrangeFight(save, {
            fighter: ROSTER[0],
            difficulty,
            enemy,
            assists: NO_ASSISTS,
            seed: 1,
          }).difficulty,
      );
    expect(foughtAt(unbroken)).toEqual([7, 7, 7, 11]);
    expect(foughtAt(undefined)).toEqual([1, 6, 7, 11]);
  });

  it('is still played as it was recorded, by a replay from before that rule', () => {
    expect(createFight(setupOf({ enemyId: unbroken.id, difficulty: 1 })).setup.difficulty).toBe(1);
  });
});

describe('champions', () => {
  it('come at each fifth win of a streak, with a different second', () => {
    let save = saveWith();
    const setups = seeds(10).map((seed) => {
      const setup = arrange(save, seed);
      save = recordVictory(save, setup, []);
      return setup;
    });
    expect(setups.flatMap(({ partnerId }, index) => (partnerId ? index + 1 : []))).toEqual([5, 10]);
    expect(setups.some(({ partnerId, enemyId }) => partnerId === enemyId)).toBe(false);
  });

  it('pay bonus Shards, as does the final boss', () => {
    const shards = [{}, { partnerId: 'blade' }, { enemyId: 'unbroken' }].map(
      (more) => rewardsFor(setupOf(more)).shards,
    );
    expect(shards).toEqual([14, 44, 214]);
  });
});

it('Practice repeats its wave and never kills', () => {
  const fight = createFight(drillSetup(PLAIN_ENTRANT, [patternById('cannonade')], 20, 1));
  run(fight, 1, PRESS);
  const events = run(fight, 1800);
  const hits = events.filter(({ kind }) => kind === 'waveEnded').map((event) => event.hits);
  expect(kindsOf(events)).not.toContain('lost');
  expect(hits).toEqual([hits[0], hits[0], hits[0]]);
  expect(hits[0]).toBeGreaterThan(5);
});

it('the Daily depends on the date alone', () => {
  const on = (date) => dailySetup(date, PLAIN_ENTRANT);
  expect(on('2030-01-31')).toEqual(on('2030-01-31'));
  expect(new Set(seeds(9).map((day) => on(`2030-02-0${day + 1}`).seed)).size).toBe(9);
});

it('Endless rises one difficulty a foe, and carries wounds over', () => {
  const first = firstEndlessSetup(PLAIN_ENTRANT, 5);
  const second = nextEndlessSetup(first, 4, 34);
  expect([second.difficulty, createFight(second).state.playerHp]).toEqual([2, 13]);
  expect(second.enemyId).not.toBe(first.enemyId);
  expect(nextEndlessSetup({ ...first, difficulty: 20 }, 33, 34)).toMatchObject({
    difficulty: 20,
    startHp: 34,
  });
});

describe('records', () => {
  it('keep the best, and prefer the one with fewer assists', () => {
    const save = [
      [5, ['speed']],
      [3, []],
      [5, []],
      [5, ['damage']],
    ].reduce((last, [value, assists]) => recordBest(last, 'key', value, assists), saveWith());
    expect(bestOf(save, 'key')).toEqual({ value: 5, assists: [] });
  });

  it('open a met pattern to Practice, and spare its hint', () => {
    const save = recordPatternsMet(saveWith(), [patternById('hurdles')]);
    expect(patternsMet(save).map(({ id }) => id)).toEqual(['crossfire', 'hurdles']);
    expect(arrange(save).newShifts).toEqual(['rails', 'guard', 'twin']);
  });
});

it('the wardrobe charges once, and refuses what cannot be afforded', () => {
  const bought = wear(saveWith({ shards: 70 }), 'skin', SKINS[1]);
  const again = wear(wear(bought, 'skin', SKINS[0]), 'skin', SKINS[1]);
  expect([again.profile.shards, outfitOf(again).skin]).toEqual([10, SKINS[1]]);
  expect(wear(again, 'trail', TRAILS[1])).toBe(again);
});
