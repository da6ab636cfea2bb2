import fc from 'fast-check';
import { expect, it } from 'vitest';
import { framesOf } from '../../../game/core/input-log';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { stepFight } from '../../../game/run/rules/step-fight';
import { RUN_SIMULATION } from '../../../game/run/simulation/simulation';
import { fightOf } from '../../support/run';

const fighterId = fc.constantFrom(...ROSTER.map(({ id }) => id));
const setup = fc.record({
  seed: fc.nat(),
  difficulty: fc.integer({ min: 1, max: 20 }),
  playerId: fighterId,
  enemyId: fighterId,
});
const axis = fc.integer({ min: -127, max: 127 });
const inputs = fc.array(
  fc.tuple(fc.integer({ min: 1, max: 60 }), axis, axis, fc.nat(1), fc.nat(1)),
  { minLength: 60, maxLength: 120 },
);

it('keeps HP in range and the soul in the arena, whatever is pressed', () => {
  fc.assert(
    fc.property(setup, inputs, (options, log) => {
      const fight = fightOf(options);
      const { state, player, enemy } = fight;
      return [...framesOf(log)].every((frame) => {
        stepFight(fight, frame);
        return (
          state.playerHp >= 0 &&
          state.playerHp <= player.stats.hp &&
          state.enemyHp >= 0 &&
          state.enemyHp <= enemy.stats.hp &&
          (state.enemyHp === 0) === (state.step.kind === 'won') &&
          (state.playerHp === 0) === (state.step.kind === 'lost') &&
          Math.abs(state.soul.x) <= 4.75 &&
          Math.abs(state.soul.y) <= 3.25
        );
      });
    }),
    { numRuns: 60 },
  );
});

it('reaches the same state from the same seed and inputs, and another from another seed', () => {
  fc.assert(
    fc.property(setup, inputs, (options, log) => {
      const [first, again, other] = [0, 0, 1].map((shift) => {
        const fight = fightOf({ ...options, seed: options.seed + shift });
        for (const frame of framesOf(log)) stepFight(fight, frame);
        return RUN_SIMULATION.hash(fight);
      });
      expect(again).toBe(first);
      expect(other).not.toBe(first);
    }),
    { numRuns: 20 },
  );
});
