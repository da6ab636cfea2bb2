import { describe, expect, test } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { RULES } from '../../../game/duel/content/rules';
import { matchupById } from '../../../game/duel/content/story/chapters';
import { INTRO_TICKS } from '../../../game/duel/fight';
import { freshCareer } from '../../../game/duel/progress/career';
import { frameOf } from '../../../game/duel/rules/stick';
import { createFight } from '../../../game/duel/simulation/create-fight';
import { stepFight } from '../../../game/duel/simulation/step-fight';
import { bout, SWORD } from '../../support/duel';

/** Ends a round with that side's fall, and goes on to the next. */
function fell({ fight, step, until }, side) {
  fight.fighters[side].hp = 0;
  step();
  until(() => fight.phase === 'fight' || fight.phase === 'over');
}

test('the player starts on the left, and nothing answers until the round begins', () => {
  const fight = createFight({
    seed: 1,
    encounterId: 'nave-1',
    player: freshCareer(),
    assists: NO_ASSISTS,
  });
  for (let tick = 0; tick < INTRO_TICKS; tick++) stepFight(fight, frameOf('forward', 1, 'strike'));
  stepFight(fight, frameOf('neutral', 1), frameOf('neutral', -1));
  expect(fight.fighters.map(({ x, action }) => [x, action.kind])).toEqual([
    [-1.9, 'free'],
    [1.9, 'free'],
  ]);
});

test('a round lasts 99 s, and running out of time loses it even when ahead', () => {
  const { fight, them, hold, step } = bout();
  them.hp = 5;
  hold(99 * 60 - 1);
  expect(fight.phase).toBe('fight');
  step();
  expect(fight.rounds).toEqual([0, 1]);
});

test.each([
  ['nave-1', [1, 0, 1], 'won'],
  ['nave-1', [0, 0], 'lost'],
  ['nave-7', [1, 1, 0, 0, 1], 'won'],
])('in %s, falls by sides %j end it as %s', (id, falls, outcome) => {
  const made = bout({ roundsToWin: matchupById(id).roundsToWin });
  for (const side of falls) {
    expect([made.fight.outcome, ...made.fight.fighters.map(({ hp }) => hp)]).toEqual([
      null,
      100,
      100,
    ]);
    fell(made, side);
  }
  expect(made.fight.outcome).toBe(outcome);
});

describe('side fights', () => {
  test('kicks only', () => {
    const { events, hold, step } = bout({ rule: RULES.kicksOnly, gap: 6 });
    hold(5, 'neutral strike', 'neutral ranged');
    expect(events).toEqual([]);
    step('neutral kick');
    expect(events).toHaveLength(1);
  });

  test('no jumping, leaping attacks included', () => {
    const { events, hold } = bout({ rule: RULES.noJumping, gap: 6 });
    hold(5, 'upForward', 'upForward kick');
    expect(events).toEqual([]);
  });

  test("draining health is the player's alone, and can lose the round", () => {
    const { fight, you, them, hold } = bout({ rule: RULES.draining });
    you.hp = 9;
    hold(600);
    expect([you.hp, them.hp]).toEqual([expect.closeTo(1), 100]);
    hold(80);
    expect(fight.rounds).toEqual([0, 1]);
  });

  test('head hits only', () => {
    const damage = (order) => {
      const { them, perform } = bout({ rule: RULES.headHits, player: SWORD });
      them.keepsGuard = false;
      return perform(order).damage;
    };
    expect([damage('down kick'), damage('back strike') > 0]).toEqual([0, true]);
  });

  test('a gauntlet restores 25% between foes, and gives one life', () => {
    const made = bout(matchupById('orrery-side-2'));
    made.you.hp = 40;
    fell(made, 1);
    const [player, foe] = made.fight.fighters;
    expect([player.hp, foe.kit.name]).toEqual([65, 'Half']);
    fell(made, 0);
    expect(made.fight.outcome).toBe('lost');
  });
});
