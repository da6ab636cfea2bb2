import { expect, it } from 'vitest';
import { FoePose } from '../../../renderer/modes/run/descent/stage/foe-pose';
import { HELD } from '../../../renderer/modes/run/descent/stage/rig';

const SETTLE_SECONDS = 10;

it.each([328, 480, 576, 640, 860])(
  'a foe pours straight down, in view of an edge at %i',
  (edge) => {
    const pose = new FoePose();
    pose.update({ step: { kind: 'dodge' } }, edge, SETTLE_SECONDS, true);
    const { grip, hopper } = pose;
    const across = hopper.x - (grip.x + HELD.lipX * hopper.scale);
    const down = hopper.y - (grip.y + HELD.lipY * hopper.scale);
    expect(down).toBeGreaterThan(Math.abs(across) * 10);
    expect(hopper.x).toBeLessThan(edge);
  },
);
