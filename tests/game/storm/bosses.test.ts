import { describe, expect, it } from 'vitest';
import { BOSSES } from '../../../game/storm/content/roster';
import { BUTTON } from '../../../game/storm/input';
import { formOf } from '../../../game/storm/rules/fighter';
import { faceOff, IDLE, ofKind, play, playUntil, press } from '../../support/storm';

const ABILITY = press(BUTTON.ability);

/** The names of all that a boss throws in a minute of one phase, at a foe who stands still. */
function thrownIn(bossId, form) {
  const { fight, own, foe } = faceOff('ren', bossId, {
    metres: 4,
    assists: { damageTaken: 0, wideTiming: false },
  });
  Object.assign(foe, { form, seat: null });
  const names = new Set();
  for (let tick = 0; tick < 3600; tick++) {
    if (tick % 400 === 0) Object.assign(own, { x: foe.x > 0 ? foe.x - 4 : foe.x + 4 });
    play(fight, 1, IDLE);
    if (foe.action.kind === 'attack') names.add(foe.action.technique.name);
  }
  return names;
}

describe.each(BOSSES)('$id', ({ id, forms }) => {
  it('changes phase at two thirds and at one third, and cannot be hit as it does', () => {
    const { fight, own, foe } = faceOff('ren', id, { metres: 2 });
    const strikeAt = (hp) => {
      Object.assign(foe, { hp, x: own.x + 2 });
      playUntil(fight, 'hit', press(BUTTON.light));
      const phase = [foe.form, foe.action.kind === 'roar'];
      if (phase[1]) expect(ofKind(play(fight, 50, press(BUTTON.light)), 'hit')).toEqual([]);
      play(fight, 90);
      return phase;
    };
    const third = Math.floor(foe.maxHp / 3);
    expect([third * 2 + 14, third * 2 + 5, third + 14, third + 5].map(strikeAt)).toEqual([
      [0, false],
      [1, true],
      [1, false],
      [2, true],
    ]);
  });

  it.each([0, 1, 2])('in phase %i uses three patterns or more, with that phase’s own', (form) => {
    const names = thrownIn(id, form);
    expect(names.size).toBeGreaterThanOrEqual(3);
    expect(names).toContain(forms[form].ability.technique.name);
  });
});

describe('the Iron Khan', () => {
  it('has a new threat in each phase, and is faster', () => {
    const [first, second, third] = BOSSES[0].forms;
    expect(thrownIn('iron-khan', 0)).not.toContain('Iron Road');
    expect(thrownIn('iron-khan', 1)).not.toContain('The Earth Kneels');
    expect(first.speed < second.speed && second.speed < third.speed).toBe(true);
  });

  it('is not stopped by a blow, but is by a parry', () => {
    const { fight, foe } = faceOff('ren', 'iron-khan', { metres: 2.3 });
    playUntil(fight, 'hit', press(BUTTON.light), press(BUTTON.light));
    expect(foe.action.kind).toBe('attack');
    const parrying = faceOff('ren', 'iron-khan', { metres: 2.3 });
    play(parrying.fight, 27, IDLE, press(BUTTON.light));
    playUntil(parrying.fight, 'parried', press(BUTTON.block));
    expect(parrying.foe.action.kind).toBe('stagger');
  });
});

describe('the Heron', () => {
  it('does not keep her foe’s eye when she calls her doubles', () => {
    const kept = Array.from({ length: 30 }, (_, seed) => {
      const { fight, own, foe } = faceOff('ren', 'heron', { metres: 6, seed });
      foe.form = 1;
      play(fight, 30, IDLE, ABILITY);
      return own.targetId === foe.id;
    }).filter(Boolean);
    expect(kept.length).toBeGreaterThan(3);
    expect(kept.length).toBeLessThan(17);
  });
  it('poisons with her point, and poison never takes the last HP', () => {
    const { fight, own } = faceOff('ren', 'heron', { metres: 2.3 });
    playUntil(fight, 'hit', IDLE, press(BUTTON.light));
    own.hp = 6;
    expect(ofKind(play(fight, 300), 'poisoned').map(({ damage }) => damage)).toEqual([2, 2, 1]);
  });

  it.each([
    [IDLE, true],
    [{ ...IDLE, x: -127 }, false],
  ])('throws a cloud that can be walked out of', (input, isPoisoned) => {
    const { fight, own } = faceOff('ren', 'heron', { metres: 6 });
    play(fight, 26, IDLE, ABILITY);
    play(fight, 90, input);
    expect([fight.clouds.length, own.poison > 0]).toEqual([1, isPoisoned]);
  });

  it.each([
    [1, 2],
    [2, 3],
  ])('in phase %i calls %i doubles, who do no harm and vanish at a touch', (form, count) => {
    const { fight, own, foe } = faceOff('ren', 'heron', { metres: 6 });
    const doubles = () => fight.fighters.filter(({ rank }) => rank === 'double');
    foe.form = form;
    play(fight, 30, IDLE, ABILITY);
    expect(doubles().map((each) => formOf(each).stance)).toEqual(
      Array(count).fill(formOf(foe).stance),
    );
    fight.clouds = [];
    play(fight, 1500);
    expect([doubles(), own.hp]).toEqual([[], own.maxHp]);
  });
});
