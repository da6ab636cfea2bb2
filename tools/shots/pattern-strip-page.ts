// Runs in a blank page.
import { NO_INPUT } from '../../game/core/input-frame';
import { SECONDS_PER_TICK, toSeconds } from '../../game/core/time';
import type { BattleSetup } from '../../game/run/battle-setup';
import { BUTTON } from '../../game/run/battle-state';
import { HumanLikeBot } from '../../game/run/bots/human-like';
import { tryOut } from '../../game/run/bulletml/imported';
import { patternById } from '../../game/run/content/fighters/roster';
import { drillSetup, importedSetup, PLAIN_ENTRANT } from '../../game/run/progress/training';
import { stepBattle } from '../../game/run/rules/step-battle';
import { createBattle } from '../../game/run/simulation/create-battle';
import { pictureOf } from '../../game/run/simulation/picture';
import { bareScene, bareStage } from '../support/bare-scene';
import { Sheet } from './sheet';

const DIFFICULTY = 8;
const RANK = 0.5;
const MOMENTS = [70, 165, 260, 355];

const stage = bareStage();

export function strip(patternId: string): string {
  return stripOf(drillSetup(PLAIN_ENTRANT, [patternById(patternId)], DIFFICULTY, 1));
}

export function importedStrip(fileName: string, source: string): string {
  return stripOf(importedSetup(PLAIN_ENTRANT, tryOut(fileName, source, RANK).imported, 1));
}

/** Four moments of one wave, as a bot dodges it. */
function stripOf(setup: BattleSetup): string {
  const battle = createBattle(setup);
  const { show, scene } = bareScene(stage, battle);
  const bot = new HumanLikeBot(battle, 1, false);
  const sheet = new Sheet(stage.renderer.domElement, MOMENTS.length, 1);
  stage.flat.frame({
    width: 10.6,
    height: 7.6,
    centreY: 0,
    cell: stage.renderer.domElement.getBoundingClientRect(),
  });
  while (battle.state.step.kind !== 'dodge')
    stepBattle(battle, { ...NO_INPUT, pressed: BUTTON.act });
  for (const moment of MOMENTS) {
    while (battle.state.stepTick < moment) {
      stepBattle(battle, bot.next());
      show.advance(pictureOf(battle), []);
      scene.draw(SECONDS_PER_TICK, 1);
    }
    stage.draw({ seconds: 1, elapsed: 1 });
    sheet.add(`${show.picture.waveName} ${toSeconds(moment).toFixed(1)} s`);
  }
  scene.dispose();
  return sheet.toBase64();
}
