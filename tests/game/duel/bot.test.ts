import { expect, test } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { createBot, think } from '../../../game/duel/bots/bot';
import { MATCHUPS, matchupById } from '../../../game/duel/content/story/chapters';
import { ARENA_METRES } from '../../../game/duel/fight';
import { frameOf } from '../../../game/duel/rules/stick';
import { createFight } from '../../../game/duel/simulation/create-fight';
import { DUEL_SIMULATION } from '../../../game/duel/simulation/simulation';
import { stepFight } from '../../../game/duel/simulation/step-fight';
import { recordFight } from '../../../tools/drive/duel/recording';
import { bout } from '../../support/duel';

const setupFor = (encounterId, seed = 1) => ({
  seed,
  encounterId,
  assists: NO_ASSISTS,
  player: matchupById(encounterId).foes[0],
});

test('even a master learns of a move no sooner than 233 ms after it starts', () => {
  const firstDifferences = [1, 2, 3, 4, 5, 6].map((seed) => {
    const [calm, attacked] = [frameOf('neutral', 1), frameOf('down', 1, 'kick')].map((sweep) => {
      const { fight, them } = bout({ gap: 9, foe: { ranged: undefined } });
      const bot = createBot(seed, 1);
      return Array.from({ length: 70 }, (_, tick) => {
        const frame = think(bot, fight, them);
        stepFight(fight, tick === 20 ? sweep : frameOf('neutral', 1), frame);
        return JSON.stringify(frame);
      });
    });
    const first = calm.findIndex((frame, tick) => frame !== attacked[tick]);
    return first < 0 ? Infinity : first - 20;
  });
  expect(Math.min(...firstDifferences)).toBe(15);
});

test('opponents keep their distance, punish a recovery and use shadow form', () => {
  const seen = { retreats: 0, punishes: 0, abilities: 0 };
  const onTick = ({ events, fighters: [player, foe] }) => {
    if (foe.walk * foe.facing < 0) seen.retreats++;
    for (const { kind, fighterId, technique } of events) {
      if (kind !== 'swung' || fighterId !== foe.side) continue;
      const { action } = player;
      if (action.kind === 'attack' && action.tick > action.move.startUp + action.move.active)
        seen.punishes++;
      if (technique.source === 'shadow') seen.abilities++;
    }
  };
  recordFight(setupFor('orrery-7'), { onTick });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
});

test.each(MATCHUPS.filter(({ rule, isBoss }) => rule || isBoss))(
  '$id ends, in range, and replays the same',
  ({ id }) => {
    let isInRange = true;
    const onTick = ({ fighters }) => {
      for (const { x, hp, energy } of fighters)
        isInRange &&=
          Math.abs(x) <= ARENA_METRES && [hp, energy].every((each) => each >= 0 && each <= 100);
    };
    const { fight, frames } = recordFight(setupFor(id), { onTick });
    const again = createFight(setupFor(id));
    for (const frame of frames) stepFight(again, frame);
    expect([isInRange, DUEL_SIMULATION.hash(again)]).toEqual([true, DUEL_SIMULATION.hash(fight)]);
  },
);
