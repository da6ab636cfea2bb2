import { Animator } from '../../../../game/body/animator';
import type { Move } from '../../../../game/body/move';
import { repertoireOf } from '../../../../game/body/moves/repertoire';
import { type V3, ZERO } from '../../../../game/body/vector';
import { TICKS_PER_SECOND } from '../../../../game/core/time';
import type { Form, Kit } from '../../../../game/storm/kit';
import type { AnimationName } from '../../../engine/figures/animation-state';
import type { Figure } from '../../../engine/figures/figure';
import { PLAIN_LOOK } from '../../../engine/figures/figure';
import type { Comfort } from '../../../engine/graphics/comfort';
import { CameraRig, type Opening, type Shot } from '../../../engine/world/camera-rig';
import type { World } from '../scene/world';

const MARK: V3 = [0, 0, 1];
const YAW = -0.6;
const SHOT: Shot = { points: [MARK, [0, 1.9, 1]], margin: 0.55, around: 0, above: 5 };
const REST_TICKS = 30;
const SPEEDS: Partial<Record<AnimationName, number>> = { walk: 1.4, run: 4 };

/** The move whose frames an animation is stretched to. */
function moveFor(
  animation: AnimationName,
  { stance, light, heavy, ability, bow }: Form,
): Move | null {
  const shared = repertoireOf(stance);
  const moves: Partial<Record<AnimationName, Move>> = {
    light: light[0].move,
    followUp: (light[1] ?? light[0]).move,
    heavy: (heavy[0] ?? light[0]).move,
    ability: ability.technique.move,
    absorb: shared.absorb,
    parry: shared.deflect,
    dodge: shared.dodgeAhead,
    aim: bow?.draw,
    shoot: bow?.loose.move,
    flinch: shared.flinchHigh,
    fall: shared.knockDown,
    rise: shared.getUp,
    dying: shared.crumple,
    cheer: shared.salute,
  };
  return moves[animation] ?? null;
}

/** One fighter in the castle yard, doing one thing over and over. */
export class Rehearsal {
  private readonly figure: Figure;
  private readonly rig: CameraRig;
  private readonly animator = new Animator(() => 0);
  private animation: AnimationName = 'idle';
  private ticks = 0;

  constructor(
    private readonly world: World,
    private readonly kit: Kit,
    comfort: Comfort,
  ) {
    this.figure = world.borrowFigure(kit.id);
    this.rig = new CameraRig(world, comfort);
  }

  draw(animation: AnimationName, opening: Opening, seconds: number): void {
    const [form] = this.kit.forms;
    const move = moveFor(animation, form);
    this.ticks = animation === this.animation ? this.ticks + seconds * TICKS_PER_SECOND : 0;
    this.animation = animation;
    const tick = move ? Math.min(move.ticks, this.ticks % (move.ticks + REST_TICKS)) : 0;
    const posed = this.animator.update(
      {
        move,
        tick,
        at: MARK,
        yaw: YAW,
        size: this.kit.size,
        stance: form.stance,
        velocity: ZERO,
        isGuarding: animation === 'guard',
        walks: false,
        lookAt: null,
      },
      seconds,
    );
    const doing = { name: animation, yaw: YAW, speed: SPEEDS[animation] ?? 0, timing: move, tick };
    this.rig.update(SHOT, opening, seconds);
    this.world.clearEffects();
    this.figure.show(posed, PLAIN_LOOK, seconds, this.world.wind, doing);
    this.world.sprites.flat('disc', MARK, [0, 0, 0, 0.35], 0.62);
  }
}
