import { describe, expect, it, vi } from 'vitest';
import { matchupById } from '../../game/duel/content/story/chapters';
import { DUEL_SIMULATION } from '../../game/duel/simulation/simulation';
import { FlashGate } from '../../renderer/engine/graphics/comfort';
import { FightCamera } from '../../renderer/modes/duel/scene/fight-camera';
import { FightScene } from '../../renderer/modes/duel/scene/fight-scene';
import { figureIdOf } from '../../renderer/modes/duel/wardrobe/recipe';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';
import { bout } from '../support/duel';

const COMFORT = { value: DEFAULT_SETTINGS, reducesMotion: false };

/** A scene that has followed a fight into its second round, with a clone from the end of the first. */
function intoSecondRound(changes) {
  const { fight, them, step } = bout({ luck: null, ...changes });
  const resetRibbons = vi.fn();
  const borrow = vi.fn(() => ({ resetRibbons }));
  const cut = vi.spyOn(FightCamera.prototype, 'cut').mockClear();
  const world = { fighters: { borrow, giveBack: vi.fn() } };
  const scene = new FightScene(world, fight, COMFORT, new FlashGate(COMFORT));
  them.hp = 0;
  let before = null;
  while (fight.round === 0) {
    before = DUEL_SIMULATION.clone(fight);
    step();
    scene.follow(fight, []);
  }
  return { scene, before, after: fight, borrow, cut, resetRibbons };
}

it('hangs both fighters’ sashes and hair afresh for each round', () => {
  expect(intoSecondRound().resetRibbons).toHaveBeenCalledTimes(4);
});

describe('a rollback across the start of a round', () => {
  it('rebuilds nothing, and does not cut the camera again', () => {
    const { scene, before, after, borrow, cut } = intoSecondRound();
    const actors = [...scene.actors];
    for (const state of [before, after, before, after]) {
      scene.follow(state, []);
      for (const side of [0, 1]) {
        expect(scene.actors[side]).toBe(actors[side]);
        expect(actors[side].fighter).toBe(state.fighters[side]);
      }
    }
    expect([cut.mock.calls.length, borrow.mock.calls.length]).toEqual([2, 2]);
  });

  it('brings back the foe of the round before, where each round has its own', () => {
    const foes = ['nave-1', 'nave-2'].map((id) => matchupById(id).foes[0]);
    const { scene, before, borrow } = intoSecondRound({ foes });
    expect(borrow).toHaveBeenLastCalledWith(figureIdOf(foes[1].equipped, 'foe'));
    scene.follow(before, []);
    expect(borrow).toHaveBeenLastCalledWith(figureIdOf(foes[0].equipped, 'foe'));
  });
});
