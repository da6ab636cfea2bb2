import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openSockets } from '../../../game/duel/content/equipped';
import { WEAPON_CLASSES } from '../../../game/duel/content/gear';
import { ITEMS, itemById } from '../../../game/duel/content/items';
import { RULES } from '../../../game/duel/content/rules';
import { CHAPTERS, MATCHUPS, matchupById } from '../../../game/duel/content/story/chapters';
import { isGear } from '../../../game/duel/item';
import { SOCKETS, socketsOf } from '../../../game/duel/outfit';
import {
  equip,
  freshCareer,
  isOpen,
  levelOf,
  recordWin,
  rewardFor,
  upgrade,
} from '../../../game/duel/progress/career';
import { awaitFight, creditShards, DUEL_SECTION } from '../../../game/duel/progress/duel-section';
import { factsOf } from '../../../game/duel/progress/item-facts';
import { kitOf } from '../../../game/duel/rules/kit';
import { importSave } from '../../../game/profile/load-save';
import { freshSave } from '../../../game/profile/save';
import { fixture } from '../../support/saves';

const rich = () => ({ ...freshCareer(), purse: 5000 });
const ofKind = (kind) => ITEMS.filter((item) => item.kind === kind);

describe('content', () => {
  test('has enough of everything, under distinct ids and names', () => {
    const gear = ITEMS.filter(isGear);
    expect(gear.length).toBeGreaterThanOrEqual(40);
    expect(new Set(gear.map(({ rarity }) => rarity)).size).toBe(5);
    expect(Math.min(ofKind('ability').length, ofKind('perk').length)).toBeGreaterThanOrEqual(12);
    for (const key of ['id', 'name'])
      expect(new Set(ITEMS.map((item) => item[key])).size).toBe(ITEMS.length);
  });

  test('each school has two classes, and each class ten moves of its own', () => {
    const names = WEAPON_CLASSES.map(({ strikes }) =>
      Object.values(strikes)
        .flat()
        .map(({ name }) => name),
    );
    expect(
      WEAPON_CLASSES.map(({ school }) => school)
        .sort()
        .join(' '),
    ).toBe('bastion bastion glass glass reed reed');
    expect(Math.min(...names.map(({ length }) => length))).toBeGreaterThanOrEqual(10);
    expect(new Set(names.flat()).size).toBe(names.flat().length);
  });

  test('three chapters of six fights and a boss use every rule, and open in order', () => {
    for (const { fights } of CHAPTERS)
      expect(fights.map(({ roundsToWin }) => roundsToWin)).toEqual([2, 2, 2, 2, 2, 2, 3]);
    expect(new Set(CHAPTERS.map(({ arena }) => arena)).size).toBe(3);
    expect(new Set(MATCHUPS.flatMap(({ rule }) => rule ?? []))).toEqual(
      new Set(Object.values(RULES)),
    );
    let career = freshCareer();
    expect(MATCHUPS.filter((each) => isOpen(career, each))).toHaveLength(1);
    for (const matchup of MATCHUPS) {
      expect([isOpen(career, matchup), matchup.reward.prizes.every((id) => itemById(id))]).toEqual([
        true,
        true,
      ]);
      career = recordWin(career, matchup);
    }
  });

  test('rarer gear has more places, and every level changes a number that is shown', () => {
    expect(socketsOf(itemById('pilgrims-edge'))).toEqual(['weapon.ability']);
    expect(socketsOf(itemById('meridian'))).toHaveLength(5);
    for (const item of ITEMS) expect(factsOf(item, 2), item.id).not.toEqual(factsOf(item, 1));
  });
});

describe('a career', () => {
  test('is paid in full once, and half for a rematch', () => {
    const first = matchupById('nave-1');
    const career = recordWin(freshCareer(), first);
    expect([career.purse, levelOf(career, itemById('straw-brim'))]).toEqual([120, 1]);
    expect(rewardFor(career, first)).toEqual({ marks: 60, shards: 5, prizes: [] });
  });

  test.each([
    [() => upgrade(freshCareer(), 'pilgrims-edge', 2), 'That takes 60 more Marks.'],
    [() => upgrade(rich(), 'pilgrims-edge', 3), 'cannot go to level 3'],
    [() => upgrade(rich(), 'meridian', 1), 'once Oxbow, the Flood has fallen'],
    [() => upgrade(rich(), 'constructor', 1), 'no such item'],
    [() => upgrade({ ...rich(), levels: { 'gate-bar': 8 } }, 'gate-bar', 9), 'highest level'],
    [() => equip(rich(), 'weapon', 'meridian'), 'You do not own Meridian.'],
    [() => equip(rich(), 'helm', 'road-wraps'), 'does not fit'],
    [() => equip(rich(), 'weapon.perk1', null), 'no such place'],
    [() => equip(rich(), 'weapon', null), 'needs their weapon'],
  ])('says why it refuses (%#)', (change, words) => {
    expect(change().refusal).toContain(words);
  });

  test('stays solvent and fit to fight, whatever is asked of it', () => {
    const ids = fc.constantFrom(...ITEMS.map(({ id }) => id));
    const wealthy = MATCHUPS.reduce(recordWin, freshCareer());
    const check = (asks) => {
      let career = wealthy;
      for (const id of asks) {
        career = upgrade(career, id, (career.levels[id] ?? 0) + 1).career ?? career;
        for (const socket of SOCKETS) career = equip(career, socket, id).career ?? career;
      }
      const worn = Object.values(career.equipped);
      expect([career.purse >= 0, new Set(worn).size, kitOf('', career).weapon.kind]).toEqual([
        true,
        worn.length,
        'weapon',
      ]);
      expect(openSockets(career.equipped)).toEqual(
        expect.arrayContaining(Object.keys(career.equipped)),
      );
    };
    fc.assert(fc.property(fc.array(ids, { maxLength: 60, size: 'max' }), check), {
      seed: 1,
      numRuns: 40,
    });
  });
});

describe('the save', () => {
  const history = ['mine', 'theirs'].map((id) => ({ id, reward: { shards: 10 } }));

  test('is paid once for each fight that it began', () => {
    const paid = creditShards(awaitFight(freshSave([DUEL_SECTION]), 'mine'), history);
    expect(paid.profile.shards - freshSave([]).profile.shards).toBe(10);
    expect(creditShards(paid, history)).toBe(paid);
  });

  test('of format 1 opens whole', () => {
    const text = fixture('save-v1-duel.json');
    expect(JSON.parse(text).duel.awaited).toHaveLength(1);
    expect(importSave(text, [DUEL_SECTION]).save).toEqual(JSON.parse(text));
  });
});
