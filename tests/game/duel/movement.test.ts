import { describe, expect, test } from 'vitest';
import { ARENA_METRES } from '../../../game/duel/fight';
import { BUFFER_TICKS } from '../../../game/duel/rules/control';
import { isAirborne } from '../../../game/duel/rules/fighter';
import { CLOSEST_METRES } from '../../../game/duel/rules/motion';
import { moveListOf } from '../../../game/duel/rules/move-list';
import { wayOf } from '../../../game/duel/rules/stick';
import { bout } from '../../support/duel';

const swings = ({ events }) =>
  events.filter(({ kind }) => kind === 'swung').map(({ technique }) => technique.name);

test('the stick has eight directions, mirrored for a fighter who faces left', () => {
  const ways = (facing) =>
    Array.from({ length: 8 }, (_, eighth) => {
      const angle = (eighth * Math.PI) / 4 + 0.3;
      return wayOf({ x: 127 * Math.cos(angle), y: 127 * Math.sin(angle) }, facing);
    }).join(' ');
  expect(ways(1)).toBe('forward upForward up upBack back downBack down downForward');
  expect(ways(-1)).toBe('back upBack up upForward forward downForward down downBack');
  expect(wayOf({ x: 30, y: 20 }, 1)).toBe('neutral');
});

describe('footwork', () => {
  function travel(orders, ticks) {
    const { you, step, hold } = bout({ gap: 8 });
    you.x = -2;
    for (const order of orders) step(order);
    const { kind } = you.action;
    hold(ticks);
    return [kind, Number((you.x + 2).toFixed(1))];
  }

  test.each([
    ['walking', Array(60).fill('forward'), 'free', 2.3],
    ['backing away', Array(60).fill('back'), 'free', -1.9],
    ['a dash', ['forward', 'neutral', 'forward'], 'dash', 1.5],
    ['a dash back', ['back', 'neutral', 'back'], 'dash', -1.4],
    ['a duck', ['down'], 'duck', 0],
    ['a roll', ['downForward'], 'roll', 2.9],
    ['a roll back', ['downBack'], 'roll', -2.2],
    ['a jump', ['up'], 'jump', 0],
    ['a flip', ['upForward'], 'jump', 3.2],
    ['a flip whose keys came apart', ['up', 'up', 'upBack'], 'jump', -2.4],
  ])('%s', (_, orders, kind, metres) => {
    expect(travel(orders, 80)).toEqual([kind, metres]);
  });

  test('two slow taps are no dash', () => {
    expect(travel(['forward', ...Array(20).fill('neutral'), 'forward'], 0)[0]).toBe('free');
  });

  test('fighters stop at each other and at the walls', () => {
    const { you, them, hold } = bout();
    hold(120, 'forward');
    expect([them.x, them.x - you.x]).toEqual([0.75, expect.closeTo(CLOSEST_METRES)]);
    hold(400, 'back');
    expect(you.x).toBe(-ARENA_METRES);
  });

  test.each(['upForward', 'downForward'])('%s goes past the foe, and both turn round', (way) => {
    const { you, them, step, hold } = bout();
    step(way);
    hold(80);
    expect([you.x > them.x, you.facing, them.facing]).toEqual([true, -1, 1]);
  });
});

describe('buttons', () => {
  test('every listed move starts on the tick after its press', () => {
    const listings = moveListOf(bout().you.kit.armed);
    expect(listings.length).toBeGreaterThan(14);
    for (const { way, button, string } of listings) {
      const { you, step } = bout({ gap: string[0].throws ? 1 : 5 });
      step(`${way} ${button}`);
      expect([you.action.technique.name, you.action.tick]).toEqual([string[0].name, 1]);
    }
  });

  test('repeated presses play a string, and one press plays its first move', () => {
    const [once, again] = [0, 1].map(() => bout({ gap: 9, player: { weapon: 'pilgrims-edge' } }));
    once.perform('neutral strike');
    again.hold(60, 'neutral strike');
    expect(swings(once)).toEqual(['Score']);
    expect(swings(again)).toEqual(['Score', 'Cross-score', 'Snap']);
  });

  test.each([2, 6, 10, 18])(
    'three presses %i ticks apart play three moves, hit or miss',
    (apart) => {
      for (const gap of [1.5, 9]) {
        const made = bout({ gap, player: { weapon: 'pilgrims-edge' } });
        for (let tick = 0; tick < 130; tick++)
          made.step(tick % apart === 0 && tick < apart * 3 ? 'neutral strike' : 'neutral');
        expect(swings(made)).toEqual(['Score', 'Cross-score', 'Snap']);
      }
    },
  );

  test('a press early in a dash waits for its end', () => {
    const made = bout({ gap: 9 });
    for (const order of ['forward', 'neutral', 'forward', 'neutral kick']) made.step(order);
    made.hold(25);
    expect(swings(made)).toEqual(['Reed Flick']);
  });

  test('nothing cancels a move', () => {
    for (const order of ['neutral kick', 'down strike', 'up', 'downBack', 'neutral ranged']) {
      const { you, step, hold } = bout({ gap: 9 });
      step('neutral strike');
      const { action } = you;
      hold(action.move.ticks - 2, order);
      expect(you.action).toBe(action);
    }
  });

  test.each([
    [BUFFER_TICKS - 1, false, 2],
    [BUFFER_TICKS + 1, false, 1],
    [BUFFER_TICKS + 1, true, 2],
  ])('a press %i ticks early (wide timing: %s) makes %i moves', (early, wideTiming, count) => {
    const made = bout({ gap: 9, assists: { damageTaken: 1, wideTiming } });
    made.step('neutral strike');
    made.hold(made.you.action.move.ticks - 1 - early);
    made.step('neutral kick');
    made.hold(20);
    expect(swings(made)).toHaveLength(count);
  });

  test('a direction that lands just before its button still picks the move', () => {
    const made = bout({ gap: 9, player: { weapon: 'pilgrims-edge' } });
    made.hold(3, 'up');
    made.step('up strike');
    expect([swings(made), isAirborne(made.you)]).toEqual([['First Light'], false]);
  });
});
