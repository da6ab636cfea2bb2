import { Animator } from '../../../../game/body/animator';
import { type Move, travelAt } from '../../../../game/body/move';
import { add, mix, type V3, ZERO } from '../../../../game/body/vector';
import { TICKS_PER_SECOND } from '../../../../game/core/time';
import type { Kit } from '../../../../game/storm/kit';
import { type Figure, type Look, PLAIN_LOOK } from '../../../engine/figures/figure';
import type { Shot } from './fight-camera';
import { drawRingOfLight } from './signs';
import type { World } from './world';

const GLIDE_PER_SECOND = 3.2;
const WASHES: Record<Standing['state'], Look['wash']> = {
  chosen: [0, 0, 0, 0],
  waiting: [0.02, 0.015, 0.04, 0.72],
  locked: [0.004, 0.003, 0.008, 1],
};

/** A fighter on show in a menu. */
export interface Standing {
  readonly kit: Kit;
  readonly at: V3;
  readonly yaw: number;
  readonly state: 'chosen' | 'waiting' | 'locked';
  /** The menu's focus is on it. */
  readonly isMarked?: boolean;
}

interface Model {
  standing: Standing;
  readonly figure: Figure;
  readonly animator: Animator;
  flourish: { readonly move: Move; tick: number } | null;
}

/** Stands fighters in the world behind the menus, and glides the camera between shots of them. */
export class LineUp {
  private models: Model[] = [];
  private shot: Shot | null = null;

  constructor(private readonly world: World) {}

  /** One who has just become the chosen shows a move. */
  arrange(standings: readonly Standing[]): void {
    const before = this.models;
    this.models = standings.map((standing, index) => {
      const kept = before.find(
        (model) =>
          model.standing.kit === standing.kit && `${model.standing.at}` === `${standing.at}`,
      );
      const model = kept ?? {
        standing,
        figure: this.world.borrowFigure(standing.kit.id),
        animator: new Animator(() => 0, index),
        flourish: null,
      };
      const [{ heavy, ability }] = standing.kit.forms;
      if (standing.state === 'chosen' && model.standing.state !== 'chosen')
        model.flourish ??= { move: (heavy[0] ?? ability.technique).move, tick: 0 };
      return Object.assign(model, { standing });
    });
    for (const model of before) if (!this.models.includes(model)) this.world.giveBack(model.figure);
  }

  draw(wanted: Shot, seconds: number, glides: boolean): void {
    const { camera } = this.world;
    const { from, to } = (glides && this.shot) || wanted;
    const share = 1 - Math.exp(-seconds * GLIDE_PER_SECOND);
    this.shot = { from: mix(from, wanted.from, share), to: mix(to, wanted.to, share) };
    camera.position.set(...this.shot.from);
    camera.lookAt(...this.shot.to);
    camera.updateMatrixWorld();
    this.world.clearEffects();
    for (const model of this.models) this.drawModel(model, seconds);
  }

  dispose(): void {
    this.arrange([]);
  }

  private drawModel(model: Model, seconds: number): void {
    const { kit, at, yaw, state, isMarked } = model.standing;
    if (model.flourish) model.flourish.tick += seconds * TICKS_PER_SECOND;
    if (model.flourish && model.flourish.tick > model.flourish.move.ticks) model.flourish = null;
    const { move = null, tick = 0 } = model.flourish ?? {};
    // It goes only part of the way that the move would take it, and comes back.
    const out = move ? travelAt(move, tick)[2] * 0.5 * Math.min(1, (move.ticks - tick) / 14) : 0;
    const place = add(at, [Math.sin(yaw), 0, Math.cos(yaw)], out);
    const bearing = {
      at: place,
      yaw,
      move,
      tick,
      size: kit.size,
      stance: kit.forms[0].stance,
      velocity: ZERO,
      isGuarding: false,
      walks: false,
      lookAt: null,
    };
    model.figure.show(
      model.animator.update(bearing, seconds),
      { ...PLAIN_LOOK, wash: WASHES[state] },
      seconds,
      this.world.wind,
      { name: move ? 'heavy' : 'idle', yaw, speed: 0, timing: move, tick },
    );
    this.world.sprites.flat('disc', place, [0, 0, 0, 0.35], 0.62);
    if (isMarked) drawRingOfLight(this.world, place, 0.35);
  }
}
