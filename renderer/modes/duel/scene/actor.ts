import { Animator, type Posed } from '../../../../game/body/animator';
import type { Bone } from '../../../../game/body/skeleton';
import { point } from '../../../../game/body/transform';
import { type V3, ZERO } from '../../../../game/body/vector';
import { clamp, QUARTER_TURN } from '../../../../game/core/maths';
import type { Fighter } from '../../../../game/duel/fight';
import { styleOf } from '../../../../game/duel/rules/fighter';
import { type BodyState, Interpolator } from '../../../engine/fight/interpolator';
import { LooseWeapon } from './loose-weapon';

const TURN_SECONDS = 0.13;
const TELEPORT_METRES = 1;
/** A struck body is already giving way in the frames that it is frozen for. */
const STRUCK_TICK = 2;

function bodyOf({ x, action: { move, tick } }: Fighter): BodyState {
  return { at: [x, 0, 0], yaw: 0, move, tick };
}

/** One fighter's body, between its last two ticks. */
export class Actor {
  posed: Posed;
  /** Where it is drawn, and the moment of its action that is shown. */
  x: number;
  tick = 0;
  readonly loose = new LooseWeapon();
  private animator: Animator;
  private readonly body: Interpolator;
  /** From −1 to 1. Turning takes it through 0, which faces the camera. */
  private facing: number;

  constructor(public fighter: Fighter) {
    this.animator = new Animator(() => 0, fighter.side * 0.9);
    this.body = new Interpolator(bodyOf(fighter), TELEPORT_METRES);
    this.x = fighter.x;
    this.facing = fighter.facing;
    this.posed = this.animate(0);
  }

  /** Call after every tick. */
  follow(fighter: Fighter, isStopped: boolean): void {
    this.fighter = fighter;
    if (this.body.push(bodyOf(fighter), isStopped)) this.animator = new Animator(() => 0);
  }

  /** A point of a bone, in the world. */
  at(bone: Bone, offset: V3 = ZERO): V3 {
    return point(this.posed.place, point(this.posed.bones[bone], offset));
  }

  /** `seconds` are the fight's, which slow motion stretches. */
  update(blend: number, seconds: number, isStopped: boolean): void {
    const { body, fighter } = this;
    const { action, facing } = fighter;
    const isStruck = isStopped && ['hurt', 'down', 'block', 'duckBlock'].includes(action.kind);
    const isStriking = action.kind === 'attack' && action.tick > action.move.startUp;
    [this.x] = body.at(blend);
    this.tick = Math.max(body.tick(blend), isStruck ? STRUCK_TICK : 0);
    this.facing = isStriking
      ? facing
      : clamp(this.facing + (facing * 2 * seconds) / TURN_SECONDS, -1, 1);
    this.posed = this.loose.apply(
      this.animate(isStopped ? 0 : seconds),
      fighter,
      isStopped ? 0 : seconds,
    );
  }

  private animate(seconds: number): Posed {
    const { fighter, x, tick } = this;
    return this.animator.update(
      {
        at: [x, 0, 0],
        yaw: this.facing * QUARTER_TURN,
        size: 1,
        velocity: [fighter.walk, 0, 0],
        stance: styleOf(fighter).stance,
        isGuarding: false,
        move: fighter.action.move,
        tick,
        walks: false,
        lookAt: null,
      },
      seconds,
    );
  }
}
