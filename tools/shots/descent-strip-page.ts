// Runs in a blank page. It draws a wave's bullets, warnings and soul alone, with no stage behind.
import { Vector4 } from 'three';
import { toSeconds } from '../../game/core/time';
import { BattleBot } from '../../game/run/descent/bots/battle-bot';
import { actOf } from '../../game/run/descent/content/acts';
import { GILDED_RADIUS } from '../../game/run/descent/formation';
import { stepBattle } from '../../game/run/descent/rules/step-battle';
import { COLOURS } from '../../renderer/engine/graphics/palette';
import { ACT_LOOKS } from '../../renderer/modes/run/descent/scene/act-looks';
import { BulletLayer } from '../../renderer/modes/run/scene/bullet-layer';
import { MarkerLayer, ripple } from '../../renderer/modes/run/scene/marker-layer';
import { OWN_WAVES, startOf } from '../balance/descent/own-waves';
import { bareGraphics } from '../support/bare-scene';
import { Sheet } from './sheet';

const MOMENTS = [75, 125, 175, 225, 300];
const DAYLIGHT = { value: new Vector4(0, 0, 99, 0) };
const SOUL = ripple(COLOURS.white, 0.22, 0.1);

const graphics = bareGraphics();

/** Moments of one of `OWN_WAVES`, as a bot dodges it. */
export function strip(index: number): string {
  const { flat, renderer } = graphics;
  const battle = startOf(OWN_WAVES[index], 1);
  const { state } = battle;
  const { embers, accent, telegraph } = ACT_LOOKS[actOf(battle.setup).id];
  const bullets = new BulletLayer(flat.pixel, { embers, lamp: DAYLIGHT });
  const markers = new MarkerLayer(flat.pixel);
  const bot = new BattleBot(battle, { reactionSeconds: 0.17 }, 1);
  const sheet = new Sheet(renderer.domElement, MOMENTS.length, 1);
  const cell = renderer.domElement.getBoundingClientRect();
  bullets.accent = { radius: GILDED_RADIUS, colour: accent };
  flat.frame({ width: 10.3, height: 7.3, centreY: 0, cell });
  flat.add(bullets.batch.mesh, markers.batch.mesh);
  for (const moment of MOMENTS) {
    while (state.stepTick < moment) stepBattle(battle, bot.next());
    bullets.draw(state.bullets, 1, embers.body, false);
    markers.batch.clear();
    markers.drawWarnings(state.bullets, telegraph, false);
    markers.batch.add(SOUL, state.soul.x, state.soul.y);
    graphics.draw({ seconds: 1, elapsed: 1 });
    sheet.add(`${OWN_WAVES[index].pattern.name} ${toSeconds(moment).toFixed(1)} s`);
  }
  for (const { batch } of [bullets, markers]) batch.dispose();
  return sheet.toBase64();
}
