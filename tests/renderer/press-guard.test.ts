import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NEVER } from '../../renderer/ui/press-guard/control';
import { KEY_CALM_MS, KeyGuard } from '../../renderer/ui/press-guard/key-guard';
import {
  isMeantFor,
  POINTER_CALM_MS,
  PointerGuard,
} from '../../renderer/ui/press-guard/pointer-guard';

const SEEDED = { seed: 1 };
const HOLD_MS = 40;

const control = (id, facts = {}) => ({
  id,
  shownAt: NEVER,
  arrivedAt: NEVER,
  rewordedAt: NEVER,
  repeats: false,
  isQuick: false,
  ...facts,
});
const arrived = (id, time, facts = {}) => control(id, { shownAt: time, arrivedAt: time, ...facts });

/** Gives a function that makes one whole press, and says whether it acted. */
function hand(guard = new PointerGuard()) {
  return (time, target, place = {}) => {
    const press = { x: 0, y: 0, isMouse: false, isInFight: false, time, ...place };
    const contact = guard.down(press, target);
    guard.up(contact, time + HOLD_MS);
    return isMeantFor(contact, target);
  };
}

const gaps = fc.array(fc.integer({ min: HOLD_MS, max: 300 }), { minLength: 1, maxLength: 30 });
function timesOf(gapList) {
  let time = 0;
  return gapList.map((gap) => {
    time += gap;
    return time;
  });
}

describe('clicks and taps', () => {
  it('act once, however long a run on one spot lasts and whatever comes under it', () => {
    const newcomer = fc.record({ repeats: fc.boolean(), isQuick: fc.boolean() });
    const drift = fc.integer({ min: -8, max: 8 });
    fc.assert(
      fc.property(gaps, newcomer, drift, fc.boolean(), (gapList, marks, x, isMouse) => {
        const press = hand();
        const next = control('next', { shownAt: HOLD_MS, ...marks });
        expect(press(0, control('first'), { isMouse })).toBe(true);
        for (const time of timesOf(gapList)) expect(press(time, next, { x, isMouse })).toBe(false);
      }),
      SEEDED,
    );
  });

  it('buy once from a control that stays, wherever on it the second lands, and again after a pause', () => {
    const [press, buy] = [hand(), control('buy')];
    const later = 300 + HOLD_MS + POINTER_CALM_MS;
    expect([press(0, buy), press(300, buy, { x: 200 }), press(later, buy)]).toEqual([
      true,
      false,
      true,
    ]);
  });

  it('go on buying from a control that is pressed steadily', () => {
    const [press, buy] = [hand(), control('buy')];
    const acts = [0, 300, 600, 900, 1200].map((time) => press(time, buy));
    expect(acts).toEqual([true, false, true, false, true]);
  });

  it('all act when each is on a spot of its own, even on a screen that the last one opened', () => {
    fc.assert(
      fc.property(gaps, (gapList) => {
        const press = hand();
        for (const [index, time] of timesOf(gapList).entries())
          expect(press(time, control(index, { shownAt: time - 1 }), { y: index * 44 })).toBe(true);
      }),
      SEEDED,
    );
  });

  it.each([
    ['on a control that repeats', { repeats: true }, {}],
    ['in a fight', {}, { isInFight: true }],
  ])('all act %s, also on neighbours', (_, marks, place) => {
    fc.assert(
      fc.property(gaps, (gapList) => {
        const press = hand();
        for (const [index, time] of timesOf(gapList).entries())
          expect(press(time, control(index % 2, marks), place)).toBe(true);
      }),
      SEEDED,
    );
  });

  it('do not act on what has only just come by itself, or been reworded by a server', () => {
    for (const target of [arrived('charge', 1000), control('upgrade', { rewordedAt: 1000 })]) {
      const acts = [900, 1100, 1000 + POINTER_CALM_MS].map((time) => hand()(time, target));
      expect(acts).toEqual([false, false, true]);
    }
  });

  it('do not act on what came while they were down', () => {
    const press = { x: 0, y: 0, isMouse: false, isInFight: false, time: 0 };
    const contact = new PointerGuard().down(press, control('skip'));
    expect(isMeantFor(contact, control('skip'))).toBe(true);
    expect(isMeantFor(contact, control('guard', { shownAt: 900 }))).toBe(false);
  });

  it('wait from when a slow machine showed its answer', () => {
    const guard = new PointerGuard();
    const press = hand(guard);
    press(0, control('fight'));
    guard.noteAnswer(900);
    expect(press(1000, control('guard', { shownAt: 900 }))).toBe(false);
  });

  it('follow a hand that wanders as it mashes its way out of a fight', () => {
    const press = hand();
    press(0, control('scene'), { isMouse: true, isInFight: true });
    for (const step of [1, 2, 3, 4])
      expect(press(step * 250, arrived('again', 100), { isMouse: true, x: step * 60 })).toBe(false);
  });

  it('lose only the double of Resume to a fight, however the player goes on mashing', () => {
    const press = hand();
    press(0, control('resume'));
    const acts = [250, 500, 750].map((time) => press(time, control('act'), { isInFight: true }));
    expect(acts).toEqual([false, true, true]);
  });

  it('always act from the time that the guard gives', () => {
    fc.assert(
      fc.property(gaps, fc.nat(5000), (gapList, arrival) => {
        const guard = new PointerGuard();
        const press = hand(guard);
        for (const time of timesOf(gapList)) press(time, control('old'));
        expect(press(guard.calmAfter(arrival), arrived('new', arrival))).toBe(true);
      }),
      SEEDED,
    );
  });
});

describe('Confirm and Back', () => {
  const choices = fc.constantFrom('confirm', 'back');

  it('do nothing for as long as mashing goes on after a fight, even on a quick menu', () => {
    fc.assert(
      fc.property(gaps, choices, fc.boolean(), (gapList, choice, isQuick) => {
        const [guard, target, times] = [
          new KeyGuard(),
          control('a', { isQuick }),
          timesOf(gapList),
        ];
        guard.noteFightPress(0);
        for (const time of times) {
          guard.noteMove();
          expect(guard.admits(choice, time, target)).toBe(false);
        }
        expect(guard.admits(choice, times.at(-1) + KEY_CALM_MS, target)).toBe(true);
      }),
      SEEDED,
    );
  });

  it.each(['confirm', 'back'])('%s waits on a menu that came by itself', (choice) => {
    const guard = new KeyGuard();
    const acts = [1100, 1400, 1800].map((time) => guard.admits(choice, time, arrived('a', 1000)));
    expect(acts).toEqual([false, false, true]);
  });

  it('work at once in the pause that the player asked for', () => {
    const guard = new KeyGuard();
    guard.noteFightPress(0);
    guard.noteAskedFor();
    expect(guard.admits('confirm', 1, control('resume'))).toBe(true);
  });

  it.each([
    ['what replaced it', control('next')],
    ['dialogue that replaced it', control('next', { repeats: true })],
  ])('a run of Confirms does not go on to %s', (_, next) => {
    fc.assert(
      fc.property(gaps, (gapList) => {
        const guard = new KeyGuard();
        expect(guard.admits('confirm', 0, control('first'))).toBe(true);
        for (const time of timesOf(gapList))
          expect(guard.admits('confirm', time, next)).toBe(false);
      }),
      SEEDED,
    );
  });

  it.each([false, true])('a double Confirm buys one, and steady ones go on buying', (isQuick) => {
    const [guard, buy] = [new KeyGuard(), control('buy', { isQuick })];
    const acts = [0, 300, 600, 900, 1200].map((time) => guard.admits('confirm', time, buy));
    expect(acts).toEqual([true, false, true, false, true]);
  });

  it('lose no press of deliberate play, however quick', () => {
    const ways = fc.array(fc.constantFrom('quick', 'moved', 'back', 'paged'), { maxLength: 30 });
    fc.assert(
      fc.property(ways, (wayList) => {
        const guard = new KeyGuard();
        for (const [time, way] of wayList.entries()) {
          if (way === 'moved') guard.noteMove();
          const isQuick = way === 'quick' || way === 'paged';
          const target = control(time, { shownAt: time, isQuick, repeats: way === 'paged' });
          expect(guard.admits(way === 'back' ? 'back' : 'confirm', time, target)).toBe(true);
          if (way === 'paged') expect(guard.admits('confirm', time, target)).toBe(true);
        }
      }),
      SEEDED,
    );
  });

  it('wait from when a slow machine or a server answered', () => {
    const guard = new KeyGuard();
    guard.admits('confirm', 0, control('reroll'));
    guard.noteAnswer(900);
    expect(guard.admits('confirm', 1000, control('reroll'))).toBe(false);
    const takeOff = control('equip', { isQuick: true, rewordedAt: 5000 });
    expect(guard.admits('confirm', 5100, takeOff)).toBe(false);
  });
});
