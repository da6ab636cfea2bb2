import { describe, expect, it } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { ampa, hob, kessa } from '../../../game/journey/content/allies';
import { STAGES } from '../../../game/journey/content/story/sagas';
import { buy, WARES } from '../../../game/journey/progress/buying';
import {
  field,
  formsOf,
  isOpen,
  progressOf,
  stonesOf,
  teamOf,
  withProgress,
} from '../../../game/journey/progress/campaign';
import { setupFor } from '../../../game/journey/progress/fight-setup';
import { JOURNEY_SECTION } from '../../../game/journey/progress/journey-section';
import { recordFight, rewardFor } from '../../../game/journey/progress/rewards';
import { levelAt } from '../../../game/journey/rules/levels';
import { loadSave } from '../../../game/profile/load-save';
import { freshSave } from '../../../game/profile/save';
import { MODES } from '../../../renderer/manifests';
import { JOURNEY_MANIFEST } from '../../../renderer/modes/journey/manifest';
import { progressAfter } from '../../support/journey';
import { fixture } from '../../support/saves';

const ware = (wanted) => WARES.find(({ id }) => id === wanted);
const saveAfter = (count, changes) => withProgress(freshSave([]), progressAfter(count, changes));
const win = (save, number, bag = {}, damageTaken = 1) =>
  recordFight(save, STAGES[number - 1], { outcome: 'won', bag, damageTaken });

it('stages open in order, and stay open', () => {
  expect(STAGES.map((stage) => isOpen(progressAfter(8), stage)).lastIndexOf(true)).toBe(8);
  expect(isOpen(progressAfter(8), STAGES[0])).toBe(true);
  const save = saveAfter(2);
  expect(win(save, 4)).toBe(save);
});

it('a win pays Coin and XP and keeps what was used spent, and a replay pays less', () => {
  const once = win(saveAfter(0), 1, { 'fish-cake': 1 });
  expect(progressOf(once)).toMatchObject({ coin: 122, xp: 100, owned: { 'fish-cake': 1 } });
  expect([levelAt(100).level, once.profile.shards]).toEqual([2, 0]);
  expect(progressOf(win(once, 1))).toMatchObject({ coin: 171, xp: 130, wins: { souvenirs: 2 } });
});

it('a stage is marked until it is won without the assist', () => {
  const { standing } = JOURNEY_MANIFEST.entries[0].poster;
  const helped = (save, number) => win(save, number, {}, 0.5);
  const marked = helped(saveAfter(1), 2);
  for (const save of [marked, helped(marked, 2), helped(marked, 1), win(marked, 1)])
    expect(standing(save)).toBe('Stages cleared: 2 (1 assisted)');
  expect(standing(win(marked, 2))).toBe('Stages cleared: 2');
});

it('a boss pays Shards, and gives its stone and its form', () => {
  const once = win(saveAfter(3), 4);
  expect([once.profile.shards, win(once, 4).profile.shards]).toEqual([30, 36]);
  expect([
    formsOf(progressAfter(3)),
    formsOf(progressOf(once)).map(({ id }) => id),
    stonesOf(progressOf(once)),
  ]).toEqual([[], ['kindle'], 1]);
});

it.each([
  ['squall', progressAfter(1, { coin: 999 }), 'After What the Tide Brought'],
  ['tide-cannon', progressAfter(1), 'Needs 20 more Coin'],
  ['tide-cannon', progressAfter(1, { owned: { 'tide-cannon': 1 } }), 'Already learnt'],
  ['fish-cake', progressAfter(0, { owned: { 'fish-cake': 4 } }), 'The bag holds no more'],
])('buying %s can be refused, with the reason', (id, progress, refusal) => {
  expect(buy(progress, ware(id))).toEqual({ refusal });
});

describe('what is bought changes the next battle', () => {
  const figuresOf = (progress) => {
    const {
      party: [hero, ally],
      startingKi,
      criticalChance,
    } = setupFor(progress, STAGES[0], 1, NO_ASSISTS);
    const { coin } = rewardFor(progress, STAGES[0]);
    return {
      ...hero.stats,
      allyHp: ally.stats.hp,
      known: hero.techniques.length,
      startingKi,
      criticalChance,
      coin,
    };
  };
  const rich = progressAfter(24, { coin: 9999 });
  const RESULTS = {
    'deep-breathing': { ki: 108 },
    'chain-hauling': { hp: 242, allyHp: 179 },
    'sun-salute': { power: 33 },
    'standing-still': { defence: 20 },
    'warm-flask': { startingKi: 0.6 },
    'tracker-lens': { criticalChance: 0.13 },
    'coin-sieve': { coin: 54 },
    'light-sandals': { speed: 61 },
    'tide-cannon': { known: figuresOf(rich).known + 1 },
  };

  it.each([...WARES.filter(({ boons }) => boons).map(({ id }) => id), 'tide-cannon'])(
    '%s',
    (id) => {
      expect(figuresOf(buy(rich, ware(id)).progress)).toEqual({
        ...figuresOf(rich),
        ...RESULTS[id],
      });
      expect(RESULTS[id]).toBeDefined();
    },
  );
});

it('two allies fight, and only those who have joined', () => {
  const ids = (progress) => teamOf(progress).map(({ id }) => id);
  const progress = progressAfter(6);
  expect([ids(progressAfter(0)), ids(progress)]).toEqual([[], ['pim', 'hob']]);
  expect(ids(field(progress, ampa, 0).progress)).toEqual(['ampa', 'hob']);
  expect(ids(field(progress, hob, 0).progress)).toEqual(['hob', 'pim']);
  expect(field(progress, kessa, 0)).toEqual({ refusal: 'Kessa has not joined yet' });
  expect(ids({ ...progress, team: ['kessa', 'nobody', 'ampa', 'ampa'] })).toEqual(['ampa', 'pim']);
});

describe('its section of the save', () => {
  const load = (text) =>
    loadSave(
      { kind: 'text', text },
      [],
      MODES.flatMap(({ sections }) => sections),
    );
  const text = fixture('save-v1-journey.json');

  it('opens whole from a real file, with every id still known', () => {
    const { save } = load(text);
    const { wins, owned, team } = progressOf(save);
    expect(save).toEqual(JSON.parse(text));
    expect(Object.keys(wins)).toEqual(STAGES.map(({ id }) => id));
    expect(Object.keys(owned).filter((id) => !ware(id))).toEqual([]);
    expect(teamOf(progressOf(save)).map(({ id }) => id)).toEqual(team);
  });

  it.each([null, 'junk', { ...JOURNEY_SECTION.fresh(), coin: -1 }])(
    'costs nothing else when it is %j',
    (journey) => {
      const { journey: _, ...rest } = JSON.parse(text);
      const { save, outcome } = load(JSON.stringify({ ...rest, journey }));
      expect(save).toMatchObject(rest);
      expect([progressOf(save), outcome.kind]).toEqual([JOURNEY_SECTION.fresh(), 'repaired']);
    },
  );
});
