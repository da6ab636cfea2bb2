import { Animator } from '../../../../game/body/animator';
import { placement } from '../../../../game/body/placement';
import type { Pose } from '../../../../game/body/pose';
import { SQUARE_POSE, type Stance } from '../../../../game/body/stance';
import { CENTRE_GUARD } from '../../../../game/body/stances';
import { type V3, ZERO } from '../../../../game/body/vector';
import { SECONDS_PER_TICK } from '../../../../game/core/time';
import { itemIn } from '../../../../game/duel/content/equipped';
import type { Equipped } from '../../../../game/duel/outfit';
import { arc, type Strokes, WIDTH_PROFILES } from '../../../engine/effects/strokes';
import { glow } from './colours';
import type { Preview } from './preview-viewport';
import type { Silhouette, SilhouetteLook } from './silhouette';

/** On one leg, with the blade drawn back over the head and the free hand sighting along it. */
const POISED: Pose = {
  ...SQUARE_POSE,
  pelvis: [0, 0.95, -0.04],
  hips: [-40, -4, 0],
  chest: [-24, 6, -6],
  head: [-6, 8, 0],
  onHilt: 0,
  handL: [0.04, 1.5, 0.85],
  handR: [-0.12, 2.05, -0.4],
  bladeL: [0, 0, 60],
  bladeR: [0, 180, 6],
  elbowL: 10,
  elbowR: 60,
  footL: [0.04, 0.5, 0.26],
  ankleL: [-8, 68, 0],
  footR: [-0.1, 0, -0.02],
  ankleR: [-55, 0, 0],
};

/** In radians from facing the camera, and in metres a second. */
const STAGING = {
  hero: { yaw: 1.5, wind: [-3.4, 0.7, 0] },
  whole: { yaw: 1.4, wind: [-0.3, 0, 0] },
} as const;
const SETTLE_TICKS = 40;
const EMBERS = 26;

/** A fighter who holds a pose for a page, and breathes. */
export class PreviewActor {
  clock = 0;
  private readonly animator = new Animator(() => 0);
  private readonly stance: Stance;

  constructor(
    equipped: Equipped,
    private readonly framing: Preview['framing'],
  ) {
    const own = itemIn(equipped, 'weapon', 'weapon')?.class.stance ?? CENTRE_GUARD;
    this.stance =
      framing === 'hero' ? { ...own, ready: { ...POISED, offHold: own.ready.offHold } } : own;
  }

  /** Lets the ribbons find the wind before they are first seen. */
  settle(silhouette: Silhouette, look: SilhouetteLook): void {
    for (let tick = 0; tick < SETTLE_TICKS; tick++)
      this.pose(silhouette, look, SECONDS_PER_TICK, 0);
  }

  /** `turn` is the camera's, in radians, so the feet do not step with it. */
  pose(silhouette: Silhouette, look: SilhouetteLook, seconds: number, turn: number): void {
    const { yaw, wind } = STAGING[this.framing];
    const { stance } = this;
    const { bones } = this.animator.update(
      {
        at: ZERO,
        yaw,
        size: 1,
        velocity: ZERO,
        stance,
        isGuarding: false,
        move: null,
        tick: 0,
        walks: false,
        lookAt: null,
      },
      seconds,
    );
    silhouette.show({ bones, place: placement(ZERO, yaw - turn, 0, 1) }, look, seconds, wind);
    this.clock += seconds;
  }
}

/** The arc that the hero's blade has just drawn, and embers on the wind. */
export function drawFlourish(strokes: Strokes, clock: number, hue: V3): void {
  for (const [ring, width] of [0.014, 0.005, 0.003].entries()) {
    const [radius, drift] = [0.8 - ring * 0.05, Math.sin(clock * 0.5 + ring * 2) * 0.08];
    strokes.add(
      arc(
        [0.05, 1.08, -0.7],
        radius,
        radius * 0.98,
        drift - 2.3 + ring * 0.5,
        drift + 0.6 - ring * 0.2,
      ),
      glow(hue, 2.4 - ring * 0.6),
      width,
      WIDTH_PROFILES.comet,
      60,
    );
  }
  for (let ember = 0; ember < EMBERS; ember++) {
    const life = (clock * (0.05 + (ember % 5) * 0.012) + ember * 0.618) % 1;
    const at = (share: number): V3 => {
      const age = life + share * 0.014;
      return [
        0.9 - age * 1.9,
        0.1 + ((ember * 0.377) % 1) * 1.5 + age * 0.6 + Math.sin(age * 7 + ember) * 0.06,
        (ember % 3) - 1,
      ];
    };
    strokes.add(at, glow(hue, 2.6 * Math.sin(life * Math.PI)), 0.005, WIDTH_PROFILES.crescent, 2);
  }
}
