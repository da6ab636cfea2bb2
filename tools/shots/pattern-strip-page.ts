// Runs in a blank page.
import { NO_INPUT } from '../../game/core/input-frame';
import { SECONDS_PER_TICK, toSeconds } from '../../game/core/time';
import { HumanLikeBot } from '../../game/run/bots/human-like';
import { tryOut } from '../../game/run/bulletml/try-out';
import { patternById } from '../../game/run/content/fighters/roster';
import { BUTTON } from '../../game/run/fight';
import type { FightSetup } from '../../game/run/fight-setup';
import { drillSetup, importedSetup, PLAIN_ENTRANT } from '../../game/run/progress/training';
import { stepFight } from '../../game/run/rules/step-fight';
import { createFight } from '../../game/run/simulation/create-fight';
import { renderStateOf } from '../../game/run/simulation/render-state';
import { bareGraphics, bareScene } from '../support/bare-scene';
import { Sheet } from './sheet';

const DIFFICULTY = 8;
const RANK = 0.5;
const MOMENTS = [70, 165, 260, 355];

const graphics = bareGraphics();

export function strip(patternId: string): string {
  return stripOf(drillSetup(PLAIN_ENTRANT, [patternById(patternId)], DIFFICULTY, 1));
}

export function importedStrip(fileName: string, source: string): string {
  return stripOf(importedSetup(PLAIN_ENTRANT, tryOut(fileName, source, RANK).imported, 1));
}

/** Four moments of one wave, as a bot dodges it. */
function stripOf(setup: FightSetup): string {
  const fight = createFight(setup);
  const { show, scene } = bareScene(graphics, fight);
  const bot = new HumanLikeBot(fight, 1, false);
  const sheet = new Sheet(graphics.renderer.domElement, MOMENTS.length, 1);
  graphics.flat.frame({
    width: 10.6,
    height: 7.6,
    centreY: 0,
    cell: graphics.renderer.domElement.getBoundingClientRect(),
  });
  while (fight.state.step.kind !== 'dodge') stepFight(fight, { ...NO_INPUT, pressed: BUTTON.act });
  for (const moment of MOMENTS) {
    while (fight.state.stepTick < moment) {
      stepFight(fight, bot.next());
      show.advance(renderStateOf(fight), []);
      scene.draw(SECONDS_PER_TICK, 1);
    }
    graphics.draw({ seconds: 1, elapsed: 1 });
    sheet.add(`${show.renderState.waveName} ${toSeconds(moment).toFixed(1)} s`);
  }
  scene.dispose();
  return sheet.toBase64();
}
