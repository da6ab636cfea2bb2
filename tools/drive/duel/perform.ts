// Plays a bot's win into the fight that the server has just issued.

import type { Page } from '@playwright/test';
import { hashData } from '../../../game/core/hash';
import type { snapshotOf } from '../../../game/duel/simulation/snapshot';
import { summarise } from '../../../game/duel/simulation/snapshot';
import { probe, waitForScreen } from '../game-page';
import { type Hand, Performance } from '../perform';
import { recordWin } from './recording';

export async function fightOf(page: Page) {
  return (await probe(page)).play as ReturnType<typeof snapshotOf>;
}

/** The page must be on a stepped clock, with the fight yet to take its first tick. */
export async function rehearseWin(page: Page, hand: Hand) {
  await waitForScreen(page, 'duel/bout');
  const recording = recordWin((await fightOf(page)).setup);
  const frames = recording.frames.map((frame) => [frame]);
  const hash = hashData(summarise(recording.fight));
  return {
    recording: { ...recording, hash },
    performance: new Performance(page, { frames }, [hand]),
  };
}
