// Runs in a blank page.
import { OrthographicCamera, Scene, WebGLRenderer } from 'three';
import { NO_ASSISTS } from '../../game/core/assists';
import { TAU } from '../../game/core/maths';
import { Random } from '../../game/core/random';
import { BULLET_SHAPE } from '../../game/run/bullet-shapes';
import { NO_RANKS } from '../../game/run/rules/upgrades';
import { createFight } from '../../game/run/simulation/create-fight';
import { Loop } from '../../renderer/engine/loop';
import { bareGraphics, bareScene, fullWindowCanvas } from '../support/bare-scene';

export function showEmptyScene(): void {
  const renderer = new WebGLRenderer({ canvas: fullWindowCanvas() });
  const [scene, camera] = [new Scene(), new OrthographicCamera()];
  renderer.setSize(innerWidth, innerHeight, false);
  renderer.setAnimationLoop(() => renderer.render(scene, camera));
}

/** A battle scene that is kept topped up with flying bullets. Gives its count of draw calls. */
export function showBullets(count: number): () => number {
  const graphics = bareGraphics();
  const fight = createFight({
    seed: 1,
    difficulty: 1,
    playerId: 'sentry',
    enemyId: 'blade',
    ranks: NO_RANKS,
    assists: NO_ASSISTS,
  });
  const { scene } = bareScene(graphics, fight);
  const { bullets } = fight.state;
  const random = new Random(1);
  new Loop((callback) => requestAnimationFrame(callback)).on('draw', (frame) => {
    while (bullets.count < count) {
      const shape = random.pick([BULLET_SHAPE.orb, BULLET_SHAPE.bone, BULLET_SHAPE.knife]);
      bullets.add({
        shape,
        x: random.spread(5),
        y: random.spread(3.5),
        heading: random.spread(TAU),
        speed: 1,
        warningTicks: 0,
      });
    }
    bullets.advance(1, fight.state.soul, 0, []);
    scene.draw(frame.seconds, 1);
    graphics.draw(frame);
  });
  return () => graphics.renderer.info.render.calls;
}
