import { describe, expect, it } from 'vitest';
import { HEROES } from '../../../game/storm/content/roster';
import { INVADERS } from '../../../game/storm/content/soldiers';
import { gap } from '../../../game/storm/ground';
import { BUTTON } from '../../../game/storm/input';
import { techniquesOf } from '../../../game/storm/kit';
import { formOf } from '../../../game/storm/rules/fighter';
import { faceOff, hold, IDLE, ofKind, play, playUntil, press } from '../../support/storm';

const ABILITY = press(BUTTON.ability);
const BLOCK = hold(BUTTON.block);

it('gives each of the six moves, reach, speed and a temperament of their own', () => {
  const names = HEROES.flatMap(techniquesOf).map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  for (const trait of [
    ({ forms }) => forms[0].light[0].span,
    ({ forms }) => forms[0].light[0].move.startUp,
    ({ temperament }) => JSON.stringify(temperament),
  ])
    expect(new Set(HEROES.map(trait)).size).toBe(6);
});

it.each([...HEROES.slice(1), ...INVADERS])(
  '$id must wait for its ability',
  ({ id, forms: [{ ability }] }) => {
    const { fight, own } = faceOff(id, 'ren', { metres: 11 });
    play(fight, ability.cooldownSeconds * 60 - 30, ABILITY);
    play(fight, 1, ABILITY);
    expect(own.action.kind).toBe('free');
    play(fight, 40);
    play(fight, 1, ABILITY);
    expect(own.action.technique).toBe(ability.technique);
  },
);

it('Ren changes to a stance with other moves, more reach and less speed, and back', () => {
  const reaches = (isStone) => {
    const { fight, own } = faceOff('ren', 'hayato', { metres: 3.45 });
    if (isStone) play(fight, 40, ABILITY);
    return [playUntil(fight, 'hit', press(BUTTON.light)) !== undefined, formOf(own).speed];
  };
  expect([reaches(false), reaches(true)]).toEqual([
    [false, 5.1],
    [true, 4.5],
  ]);
  const { fight, own } = faceOff('ren', 'hayato');
  expect([1, 2].map(() => play(fight, 40, ABILITY) && formOf(own).name)).toEqual([
    'Stone',
    'River',
  ]);
});

describe('Suzu', () => {
  it('fades, and dashes through her foe to his far side', () => {
    const { fight, own, foe } = faceOff('suzu', 'ren', { metres: 3 });
    play(fight, 24, ABILITY);
    expect(own.fade).toBeGreaterThan(0);
    expect(own.x).toBeGreaterThan(foe.x + 0.8);
    expect(playUntil(fight, 'hit', press(BUTTON.light)).damage).toBe(
      Math.round(formOf(own).light[0].blow.damage * 1.6),
    );
  });

  it('dashes where she is steered', () => {
    const { fight, own } = faceOff('suzu', 'ren');
    play(fight, 1, { ...ABILITY, y: -127 });
    play(fight, 24);
    expect(own.z).toBeGreaterThan(6.5);
  });

  it('cuts deeper into a foe who is looking elsewhere', () => {
    const { own, foe } = faceOff('suzu', 'ren');
    expect([own.id, 99].map((targetId) => own.kit.damageScale(own, { ...foe, targetId }))).toEqual([
      1, 1.6,
    ]);
  });
});

describe('Genzo', () => {
  const shot = (drawTicks, aim) => {
    const { fight, foe } = faceOff('genzo', 'ren', { metres: 9 });
    expect(ofKind(play(fight, drawTicks, { ...press(BUTTON.heavy), aim }), 'loosed')).toEqual([]);
    const hit = playUntil(fight, 'hit', { ...IDLE, aim });
    return hit && { ...hit, victim: foe };
  };

  it('shoots when he lets go, and harder from a full draw', () => {
    expect(shot(90)).toMatchObject({ force: 'heavy' });
    expect(shot(14).damage).toBeLessThan(shot(90).damage * 0.65);
  });

  it('stops nobody with a snatched shot', () => {
    expect(shot(14).victim.action.kind).toBe('free');
  });

  it('shoots where he aims, with a little help', () => {
    expect(shot(60, { x: 127, y: 15 })).toBeDefined();
    expect(shot(60, { x: 90, y: 90 })).toBeUndefined();
  });

  it('leaps back and fans three arrows', () => {
    const { fight, own } = faceOff('genzo', 'ren');
    expect(ofKind(play(fight, 45, ABILITY), 'loosed')).toHaveLength(3);
    expect(own.x).toBeLessThan(-3);
  });
});

describe('Lord Akagi', () => {
  it('swings on through a light blow', () => {
    const { fight } = faceOff('akagi', 'suzu', { metres: 1.4 });
    const hits = ofKind(play(fight, 45, press(BUTTON.light), press(BUTTON.light)), 'hit');
    expect(hits.map(({ attackerId }) => fight.fighters[attackerId].kit.id)).toEqual([
      'suzu',
      'akagi',
    ]);
  });

  it('floors even a guarding foe whom the blade itself misses', () => {
    const { fight, foe } = faceOff('akagi', 'ren', { metres: 3 });
    play(fight, 38, ABILITY, BLOCK);
    foe.z += 1.6;
    expect(playUntil(fight, 'shock', IDLE, BLOCK)).toBeDefined();
    expect(foe.action.kind).toBe('down');
  });
});

it('Hayato crosses five metres in one thrust, and of those with a blade has the least HP and guard', () => {
  const { fight, own } = faceOff('hayato', 'ren', { metres: 5 });
  expect(playUntil(fight, 'hit', ABILITY)).toBeDefined();
  for (const stat of ['hp', 'guard'])
    expect(own.kit[stat]).toBe(
      Math.min(...HEROES.filter(({ forms }) => !forms[0].bow).map((kit) => kit[stat])),
    );
});

it.each([press(BUTTON.heavy), ABILITY])('Isamu breaks the strongest guard in one blow', (input) => {
  const { fight, foe } = faceOff('isamu', 'akagi');
  expect(playUntil(fight, ['guardBroken', 'blocked', 'hit'], input, BLOCK).kind).toBe(
    'guardBroken',
  );
  expect(foe.action.kind).toBe('stagger');
});

it.each(INVADERS)('$id’s ability lands', ({ id }) => {
  const { fight, own, foe } = faceOff(id, 'ren', { metres: 2.3 });
  expect(playUntil(fight, 'hit', ABILITY)).toBeDefined();
  expect(gap(own, foe)).toBeGreaterThan(0.9);
});
