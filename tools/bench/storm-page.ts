// Runs in a blank page.
import { SECONDS_PER_TICK } from '../../game/core/time';
import { stepFight } from '../../game/storm/simulation/step-fight';
import { FightScene } from '../../renderer/modes/storm/scene/fight-scene';
import { World } from '../../renderer/modes/storm/scene/world';
import { BARE_COMFORT, bareGraphics } from '../support/bare-scene';
import { crowdedFight } from './storm-crowd';

const TICKS = 900;
const DRAW_EVERY = 90;

/** The most that a frame of the crowded fight draws on the high tier, shadows and passes included. */
export function crowdCosts(): { calls: number; triangles: number } {
  const graphics = bareGraphics('high');
  const world = new World();
  const fight = crowdedFight();
  const scene = new FightScene(world, fight, BARE_COMFORT, graphics.flashes);
  const costs = { calls: 0, triangles: 0 };
  graphics.realmView = world;
  graphics.fit();
  for (let tick = 1; tick <= TICKS; tick++) {
    scene.follow(fight, stepFight(fight, []));
    scene.draw({
      blend: 1,
      seconds: SECONDS_PER_TICK,
      realSeconds: SECONDS_PER_TICK,
      tier: 'high',
    });
    if (tick % DRAW_EVERY > 0) continue;
    graphics.draw({ seconds: SECONDS_PER_TICK, elapsed: 0 });
    costs.calls = Math.max(costs.calls, graphics.renderer.info.render.calls);
    costs.triangles = Math.max(costs.triangles, graphics.renderer.info.render.triangles);
  }
  return costs;
}
