import { magnitude } from '../../../core/maths';
import type { Pattern, Script } from '../../pattern';
import { anyGate, HALF_HEIGHT, HALF_WIDTH, toward } from '../pattern-kit';

const wrap: Script = (knife, wave) => {
  const leavesSide = Math.abs(knife.x) > HALF_WIDTH && knife.x * knife.vx > 0;
  const leavesEnd = Math.abs(knife.y) > HALF_HEIGHT && knife.y * knife.vy > 0;
  if (!leavesSide && !leavesEnd) return;
  knife.vanish();
  const [x, y] = leavesSide ? [-knife.x, knife.y] : [knife.x, -knife.y];
  wave.fire({ x, y, heading: knife.heading, speed: magnitude(knife.vx, knife.vy), script: wrap });
};

/** Files of knives that leave by one wall come straight back in by the other. */
export const shortCut: Pattern = {
  id: 'short-cut',
  name: 'Short Cut',
  volleys: [
    {
      every: [0.9, 0.26],
      fire(wave) {
        const gate = anyGate(wave);
        const veer = wave.random.pick([0, 0.5, -0.5]);
        for (const lag of [0, 0.14, 0.28]) {
          wave.fire({
            ...gate,
            heading: toward(gate, wave.soul) + veer,
            speed: wave.by(3.8, 6.2),
            warning: 0.3 + lag,
            script: wrap,
          });
        }
      },
    },
  ],
};
