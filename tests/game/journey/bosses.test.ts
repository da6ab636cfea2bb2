import { expect, it } from 'vitest';
import { brack } from '../../../game/journey/content/bosses/brack';
import { curator } from '../../../game/journey/content/bosses/curator';
import { grudge, keepsake } from '../../../game/journey/content/bosses/keepsake';
import { noonKing } from '../../../game/journey/content/bosses/noon-king';
import { odrun } from '../../../game/journey/content/bosses/odrun';
import { rival } from '../../../game/journey/content/bosses/rival';
import { tallow } from '../../../game/journey/content/bosses/tallow';
import { wave } from '../../../game/journey/content/bosses/wave';
import { aro } from '../../../game/journey/content/hero';
import { encased } from '../../../game/journey/content/statuses';
import { give, stacksOf } from '../../../game/journey/rules/holding';
import { awaited } from '../../../game/journey/rules/turns';
import {
  act,
  damageIn,
  FRIEND,
  order,
  POST,
  runOn,
  skirmish,
  statusesOf,
  THUG,
} from '../../support/journey';

/** With its mechanic, and nothing to do. */
const idle = (boss) => ({ ...boss, techniques: [] });
const dealtBy = (fight, ...ids) => ids.map((id) => damageIn(act(fight, id), 1));

it('Brack’s shell stops all but a beam, which cracks it for three of his turns', () => {
  const fight = skirmish([aro], [idle(brack)]);
  expect(
    dealtBy(fight, 'attack', 'skipping-stone', 'tide-cannon', 'attack', 'attack', 'attack'),
  ).toEqual([10, 17, 300, 100, 100, 10]);
});

it('Kessa dodges and answers a move that is made twice running', () => {
  const fight = skirmish([aro], [idle(rival)]);
  expect(dealtBy(fight, 'attack', 'attack', 'gull-rush', 'attack')).toEqual([100, 0, 225, 100]);
  expect(fight.fighters[0].hp).toBe(930);
});

it.each([
  ['attack', 0],
  ['guard', 520],
  ['anchor-drop', 1000],
])('Odrun’s salvo is announced a turn ahead, and after %s leaves %i health', (answer, hp) => {
  const fight = skirmish([aro], [odrun]);
  expect(act(fight, 'attack').at(-1)).toMatchObject({
    kind: 'woundUp',
    technique: { name: 'Last Salvo' },
  });
  act(fight, answer);
  expect(fight.fighters[0].hp).toBe(hp);
  expect(fight.fighters[1].intent?.technique.windUp).toBeUndefined();
});

it('Tallow relights a wick while another burns, and gutters when all go out together', () => {
  const fight = skirmish([aro], [idle(tallow), POST, POST]);
  const [, boss, first, second] = fight.fighters;
  Object.assign(boss, { hp: 500 });
  first.hp = 1;
  act(fight, 'attack', first.id);
  expect([boss.hp, first.hp, ...dealtBy(fight, 'attack')]).toEqual([520, 1000, 20]);
  [first.hp, second.hp] = [1, 1];
  act(fight, 'squall');
  expect([statusesOf(boss), first.hp, ...dealtBy(fight, 'attack')]).toEqual([
    ['guttering'],
    0,
    150,
  ]);
  dealtBy(fight, 'guard', 'guard');
  expect([first.hp, second.hp]).toEqual([1000, 1000]);
});

it('the Noon King is hurt by ki and by strikes in turn', () => {
  const fight = skirmish([aro], [idle(noonKing)]);
  expect(dealtBy(fight, 'attack', 'skipping-stone', 'skipping-stone', 'attack', 'attack')).toEqual([
    0, 170, 0, 100, 0,
  ]);
});

it('the Keepsake’s grudge grows with each hit, and drains when his blow is guarded', () => {
  const fight = skirmish([aro], [{ ...keepsake, techniques: THUG.techniques }]);
  const rounds = ['attack', 'attack', 'attack'].map((id) => act(fight, id));
  expect(rounds.map((events) => [damageIn(events, 1), damageIn(events, 0)])).toEqual([
    [100, 112],
    [89, 124],
    [81, 136],
  ]);
  act(fight, 'guard');
  expect(stacksOf(fight.fighters[1], grudge)).toBe(0);
});

it('the Curator undoes a round of small wounds, but not one of large ones', () => {
  const fight = skirmish([aro, FRIEND], [idle(curator)]);
  const after = (...ids) => {
    for (const id of ids) act(fight, id);
    return fight.fighters[2].hp;
  };
  expect([after('attack', 'guard'), after('attack', 'attack'), after('guard', 'attack')]).toEqual([
    1000, 800, 800,
  ]);
});

it('amber takes an ally’s turns until it is cleansed', () => {
  const fight = skirmish([aro, FRIEND]);
  give(fight, fight.fighters[1], [encased, 2]);
  act(fight, 'attack');
  expect(awaited(fight).id).toBe(0);
  act(fight, 'sour-plum', 1);
  expect(awaited(fight).id).toBe(1);
});

it('the Wave yields only to the Sun, and falls on its twentieth turn whatever the assists', () => {
  const fight = skirmish([aro], [idle(wave)], { damageTaken: 0.25 });
  expect(dealtBy(fight, 'tide-cannon', 'gathered-sun', 'throw-the-sun')).toEqual([30, 0, 210]);
  while (!fight.outcome) act(fight, 'guard');
  expect([fight.outcome, fight.fighters[1].turn]).toEqual(['lost', 20]);
});

it('a boss’s fall wins the battle, though its guard still stands', () => {
  const fight = skirmish([aro], [odrun, THUG]);
  fight.fighters[1].hp = 1;
  order(fight, 'attack');
  expect([fight.outcome, runOn(fight)]).toEqual(['won', []]);
});
