// Plays a bot's win into the fight that the server has just issued.

import type { Page } from '@playwright/test';
import { hashState } from '../../../game/core/hash';
import { summarise } from '../../../game/duel/simulation/create-fight';
import type { FightSession } from '../../../renderer/modes/duel/fight/fight-session';
import { probe, waitForScreen } from '../game-page';
import { type Hand, Performance } from '../perform';
import { recordWin } from './recording';

export async function fightOf(page: Page) {
  return (await probe(page)).play as ReturnType<FightSession['snapshot']>;
}

/** The page must be on a stepped clock, with the fight yet to take its first tick. */
export async function rehearseWin(page: Page, hand: Hand) {
  await waitForScreen(page, 'duel/bout');
  const recording = recordWin((await fightOf(page)).setup);
  const frames = recording.frames.map((frame) => [frame]);
  const hash = hashState(summarise(recording.fight));
  return {
    recording: { ...recording, hash },
    performance: new Performance(page, { frames }, [hand]),
  };
}
