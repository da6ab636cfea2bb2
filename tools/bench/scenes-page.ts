// Runs in a blank page.
import { OrthographicCamera, Scene, WebGLRenderer } from 'three';
import { NO_ASSISTS } from '../../game/core/assists';
import { TAU } from '../../game/core/maths';
import { Random } from '../../game/core/random';
import { BULLET_SHAPE } from '../../game/run/bullet-shapes';
import { createBattle } from '../../game/run/create-battle';
import { NO_RANKS } from '../../game/run/upgrades';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';
import { BattleScene } from '../../renderer/run/scene/battle-scene';
import { Loop } from '../../renderer/stage/loop';
import { Stage } from '../../renderer/stage/stage';

function fullWindowCanvas(): HTMLCanvasElement {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
  return canvas;
}

export function showEmptyScene(): void {
  const renderer = new WebGLRenderer({ canvas: fullWindowCanvas() });
  const [scene, camera] = [new Scene(), new OrthographicCamera()];
  renderer.setSize(innerWidth, innerHeight, false);
  renderer.setAnimationLoop(() => renderer.render(scene, camera));
}

/** A battle scene that is kept topped up with flying bullets. Gives its count of draw calls. */
export function showBullets(count: number): () => number {
  const comfort = { value: { ...DEFAULT_SETTINGS, quality: 'low' as const }, reducesMotion: false };
  const stage = new Stage(fullWindowCanvas(), comfort);
  const battle = createBattle({
    seed: 1,
    difficulty: 1,
    playerId: 'sentry',
    enemyId: 'blade',
    ranks: NO_RANKS,
    assists: NO_ASSISTS,
  });
  const scene = new BattleScene(stage, comfort, battle);
  const { bullets } = battle.state;
  const random = new Random(1);
  new Loop((callback) => requestAnimationFrame(callback)).on('draw', (frame) => {
    while (bullets.count < count) {
      const shape = random.pick(Object.values(BULLET_SHAPE));
      bullets.add({
        shape,
        x: random.spread(5),
        y: random.spread(3.5),
        heading: random.spread(TAU),
        speed: 1,
        warningTicks: 0,
      });
    }
    bullets.advance(1);
    scene.draw(frame.seconds, 1);
    stage.draw(frame);
  });
  return () => stage.renderer.info.render.calls;
}
