import { describe, expect, it } from 'vitest';
import { loadSave } from '../../../game/profile/load-save';
import { freshSave } from '../../../game/profile/save';
import { RUN_SECTION } from '../../../game/run/progress/run-section';
import { isamu } from '../../../game/storm/content/fighters/isamu';
import {
  firstFoes,
  isMapOpen,
  isUnlocked,
  recordWin,
  rosterOf,
  stormOf,
  TUTORIAL_SETUP,
} from '../../../game/storm/progress/progress';
import { STORM_SECTION, tallyOf } from '../../../game/storm/progress/storm-section';
import { STORM_MANIFEST } from '../../../renderer/modes/storm/manifest';
import { fixture } from '../../support/saves';
import { setupOf } from '../../support/storm';

const SECTIONS = [RUN_SECTION, STORM_SECTION];
const FRESH = freshSave(SECTIONS);
const WON = recordWin(FRESH, setupOf());
const army = (name) =>
  ['swordsman', 'spearman', 'shieldBearer', 'archer'].map((role) => `${name}/${role}`);
const FOLK = ['ren', 'suzu', 'genzo', 'akagi'];

it.each([
  ['before', FRESH, 'castle', [...FOLK, 'hayato'], army('invader')],
  ['after', WON, 'castle', FOLK, ['hayato', ...army('invader')]],
  ['after', WON, 'island', [...FOLK, 'isamu'], ['hayato', ...army('raider')]],
])('%s the castle is won, the teams are as they should be', (_, save, map, blue, red) => {
  expect(
    ['blue', 'red'].map((team) => rosterOf(save, 'battle', map, team).map(({ id }) => id)),
  ).toEqual([blue, red]);
});

it('opens the island and Isamu for the castle’s battle, and for nothing less', () => {
  const afterDuel = recordWin(FRESH, setupOf({ mode: 'duel' }));
  const opened = (save) => [isMapOpen(save, 'island'), isUnlocked(save, isamu)];
  expect([FRESH, afterDuel, WON].map(opened)).toEqual([
    [false, false],
    [false, false],
    [true, true],
  ]);
});

it('sends Hayato against blue once he has turned, and never a boss’s own self', () => {
  const ids = (save, map, team) => firstFoes(save, map, team, 1).map(({ kitId }) => kitId);
  expect(ids(FRESH, 'castle', 'blue').sort()).toEqual(army('invader').sort());
  expect(ids(WON, 'castle', 'blue')).toContain('hayato');
  expect(ids(WON, 'castle', 'red')).not.toContain('akagi');
  expect(ids(WON, 'island', 'red')).toEqual(['suzu', 'genzo', 'akagi', 'isamu']);
});

it('pays Shards by mode and difficulty, once for the tutorial, and none between two people', () => {
  const pays = (setup, save = FRESH) => recordWin(save, setup).profile.shards - save.profile.shards;
  expect([
    pays(setupOf({ difficulty: 'hard' })),
    pays(setupOf({ mode: 'duel' })),
    pays(TUTORIAL_SETUP),
  ]).toEqual([120, 24, 20]);
  expect(pays(TUTORIAL_SETUP, recordWin(FRESH, TUTORIAL_SETUP))).toBe(0);
  expect(pays({ ...setupOf({ mode: 'duel' }), foes: [{ kitId: 'suzu', seat: 1 }] })).toBe(0);
});

it.each([
  ['slowed', {}, true],
  ['with less damage', { damageTaken: 0.5 }, false],
  ['with wider timing', { wideTiming: true }, false],
])('marks a win %s, and pays the same', (_name, change, wasSlowed) => {
  const plain = setupOf({ mode: 'duel' });
  const save = recordWin(WON, { ...plain, assists: { ...plain.assists, ...change } }, wasSlowed);
  const { standing } = STORM_MANIFEST.entries[0].poster;
  expect(tallyOf(stormOf(save), 'duel')).toEqual([1, 1]);
  expect(tallyOf(stormOf(save), 'battle')).toEqual([1, 0]);
  expect([standing(WON), standing(save)]).toEqual(['Fights won: 1', 'Fights won: 2 (1 assisted)']);
  expect(save.profile).toEqual(recordWin(WON, plain).profile);
});

describe('its section of the save', () => {
  const load = (text) => loadSave({ kind: 'text', text }, [], SECTIONS);
  const text = fixture('save-v1-storm.json');

  it('opens whole from a real file', () => {
    expect(load(text).save).toEqual(JSON.parse(text));
    expect(isMapOpen(load(text).save, 'island')).toBe(true);
  });

  it.each([null, 'junk', { battlesWon: { castle: -1 } }])(
    'costs nothing else when it is %j',
    (storm) => {
      const { profile, run } = JSON.parse(text);
      const { save, outcome } = load(JSON.stringify({ ...JSON.parse(text), storm }));
      expect([save.profile, save.run, stormOf(save), outcome.kind]).toEqual([
        profile,
        run,
        STORM_SECTION.fresh(),
        'repaired',
      ]);
    },
  );
});
