import { expect, test } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { freshCareer } from '../../../game/duel/progress/career';
import { moveListOf } from '../../../game/duel/rules/move-list';
import {
  DOJO_SIMULATION,
  MENDING_TICKS,
  resetDojo,
  showMove,
} from '../../../game/duel/simulation/dojo';

function open(changes = {}) {
  const dojo = Object.assign(
    DOJO_SIMULATION.create({ player: freshCareer(), assists: NO_ASSISTS, seed: 1 }),
    changes,
  );
  const wait = (ticks) =>
    Array.from({ length: ticks }, () => DOJO_SIMULATION.step(dojo, [])).flat();
  dojo.fight.random.chance = (chance) => chance > 0.5;
  return { dojo, wait, moves: moveListOf(dojo.fight.fighters[0].kit.armed) };
}

test('every move in the list can be shown, to the end of its string, and reaches the dummy', () => {
  const { dojo, wait, moves } = open();
  for (const listing of moves) {
    showMove(dojo, listing);
    const events = wait(170);
    expect(dojo.reading.technique).toBe(listing.string.at(-1));
    expect(
      events.some(({ kind }) => kind === 'hit'),
      listing.string[0].name,
    ).toBe(true);
  }
});

test.each(['open', 'guard'])('the advantage shown is the real one, against "%s"', (dummyMode) => {
  const { dojo, wait, moves } = open({ dummyMode });
  showMove(dojo, { ...moves[0], string: moves[0].string.slice(0, 1) });
  while (dojo.reading.result === 'pending') wait(1);
  const busyTicks = [0, 0];
  for (let tick = 0; tick < 80; tick++, wait(1))
    for (const { side, action } of dojo.fight.fighters) if (action.move) busyTicks[side]++;
  expect(dojo.reading).toMatchObject({
    result: dummyMode === 'open' ? 'hit' : 'blocked',
    advantage: busyTicks[1] - busyTicks[0],
  });
});

test.each([
  ['duck', 'duck'],
  ['jump', 'jump'],
  ['spar', 'attack'],
])('a dummy set to %s does', (dummyMode, kind) => {
  const { dojo, wait } = open({ dummyMode });
  const kinds = Array.from({ length: 300 }, () => wait(1) && dojo.fight.fighters[1].action.kind);
  expect(kinds).toContain(kind);
});

test('nobody falls for good, health comes back, and a reset restores the places', () => {
  const { dojo, wait, moves } = open({ hasEndlessShadow: true });
  showMove(dojo, moves[0]);
  const [player, dummy] = dojo.fight.fighters;
  dummy.hp = 2;
  wait(60);
  expect([dummy.hp, player.energy, dojo.fight.phase]).toEqual([1, 100, 'fight']);
  wait(MENDING_TICKS + 100);
  expect([dummy.hp, dummy.action.kind]).toEqual([100, 'free']);
  resetDojo(dojo);
  expect(dojo.fight.fighters.map(({ x }) => x)).toEqual([-1.9, 1.9]);
});
