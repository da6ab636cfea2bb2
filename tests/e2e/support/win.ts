import { framesOf } from '../../../game/core/input-log';
import { replayHashOf } from '../../../game/run/replay/replay-hash';
import { stepFight } from '../../../game/run/rules/step-fight';
import { createFight } from '../../../game/run/simulation/create-fight';
import { fight } from '../../../tools/drive/fight';
import { hurry } from '../../../tools/drive/stepped-clock';
import { expect, expectCalm, expectScreen } from './fixtures';

/** Wins the battle on screen, and checks that Node reaches the same state from the same inputs. */
export async function winFight(page, controller, { isWatched = false } = {}) {
  if (!isWatched) await hurry(page, 2);
  const { setup, state, inputs, hash } = await fight(page, controller);
  expect(state.step.kind).toBe('won');
  const replayed = createFight(setup);
  for (const frame of framesOf(inputs)) stepFight(replayed, frame);
  expect(replayHashOf(replayed.state)).toBe(hash);
  await controller.act();
  await expectScreen(page, 'run/upgrade');
  await expectCalm(page);
}
