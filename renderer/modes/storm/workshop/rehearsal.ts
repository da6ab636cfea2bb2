import { Animator } from '../../../../game/body/animator';
import type { Move } from '../../../../game/body/move';
import { repertoireOf } from '../../../../game/body/moves/repertoire';
import { type V3, ZERO } from '../../../../game/body/vector';
import { TICKS_PER_SECOND } from '../../../../game/core/time';
import type { Form, Kit } from '../../../../game/storm/kit';
import type { DeedName } from '../../../engine/figures/deed';
import type { Figure } from '../../../engine/figures/figure';
import { PLAIN_LOOK } from '../../../engine/figures/figure';
import type { Comfort } from '../../../engine/graphics/comfort';
import { Lens, type Opening, type Shot } from '../../../engine/world/lens';
import type { World } from '../scene/world';

const MARK: V3 = [0, 0, 1];
const YAW = -0.6;
const SHOT: Shot = { points: [MARK, [0, 1.9, 1]], margin: 0.55, around: 0, above: 5 };
const REST_TICKS = 30;
const SPEEDS: Partial<Record<DeedName, number>> = { walk: 1.4, run: 4 };

/** The move whose frames a deed is stretched to. */
function moveFor(deed: DeedName, { stance, light, heavy, ability, bow }: Form): Move | null {
  const shared = repertoireOf(stance);
  const moves: Partial<Record<DeedName, Move>> = {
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
  return moves[deed] ?? null;
}

/** One fighter in the castle yard, doing one thing over and over. */
export class Rehearsal {
  private readonly figure: Figure;
  private readonly lens: Lens;
  private readonly animator = new Animator(() => 0);
  private deed: DeedName = 'idle';
  private ticks = 0;

  constructor(
    private readonly world: World,
    private readonly kit: Kit,
    comfort: Comfort,
  ) {
    this.figure = world.borrowFigure(kit.id);
    this.lens = new Lens(world, comfort);
  }

  draw(deed: DeedName, opening: Opening, seconds: number): void {
    const [form] = this.kit.forms;
    const move = moveFor(deed, form);
    this.ticks = deed === this.deed ? this.ticks + seconds * TICKS_PER_SECOND : 0;
    this.deed = deed;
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
        isGuarding: deed === 'guard',
        walks: false,
        lookAt: null,
      },
      seconds,
    );
    const doing = { name: deed, yaw: YAW, speed: SPEEDS[deed] ?? 0, timing: move, tick };
    this.lens.update(SHOT, opening, seconds);
    this.world.clearEffects();
    this.figure.show(posed, PLAIN_LOOK, seconds, this.world.wind, doing);
    this.world.sprites.flat('disc', MARK, [0, 0, 0, 0.35], 0.62);
  }
}
