import { Animator, type Posed } from '../../../../game/body/animator';
import { bladesAt, type Segment } from '../../../../game/body/blade-path';
import { point } from '../../../../game/body/transform';
import { mix, type V3 } from '../../../../game/body/vector';
import { lerp, progress, smoothstep } from '../../../../game/core/maths';
import { SECONDS_PER_TICK } from '../../../../game/core/time';
import { floorHeight } from '../../../../game/storm/arena';
import type { Attack, Fight, Fighter } from '../../../../game/storm/fight';
import { formOf, targetOf } from '../../../../game/storm/rules/fighter';
import { CORPSE_TICKS } from '../../../../game/storm/simulation/step-fight';
import { type BodyState, Interpolator } from '../../../engine/fight/interpolator';
import type { Figure, Look } from '../../../engine/figures/figure';
import type { Detail } from '../../../engine/graphics/shapes/geometry';
import { animationOf } from './animation-state';
import type { World } from './world';

const ARRIVAL_TICKS = 24;
const TELEPORT_METRES = 1.5;
const FADED_OPACITY = 0.5;
/** A trail is sampled this often, in ticks, and reaches this far back. */
const TRAIL = { step: 0.4, ticks: 9, reach: 1 } as const;
/** In Ghost Mode it is a brush stroke, which stays longer and reaches beyond the blade. */
const STROKE = { step: 0.2, ticks: 22, reach: 1.35 } as const;
/** With no colour to tell the teams by, the player's allies go pale. */
const ALLY_PALLOR = 0.48;
const TINTS = {
  plain: [1.1, 1.15, 1.3],
  unblockable: [2.2, 0.3, 0.2],
  poison: [0.7, 1.8, 0.3],
} as const;

function bodyOf({ x, y, z, yaw, action: { move, tick } }: Fighter): BodyState {
  return { at: [x, y, z], yaw, move, tick };
}

/** A computer player on the player's own team. */
export function isAlly({ setup }: Fight, { seat, team }: Fighter): boolean {
  return setup.mode === 'battle' && seat === null && team === setup.team;
}

/** One fighter as it is drawn, between its last two ticks. */
export class Actor {
  posed: Posed | null = null;
  /** Falls from 1 to 0 while it stands in the way of a close-up. */
  presence = 1;
  private readonly figure: Figure;
  private readonly animator: Animator;
  private readonly body: Interpolator;
  private flashSeconds = 0;
  private swept: {
    readonly began: number;
    tick: number;
    blades: Segment[][];
    drawn: { tick: number; at: V3 };
  } | null = null;

  constructor(
    private readonly world: World,
    private fight: Fight,
    public fighter: Fighter,
  ) {
    this.figure = world.borrowFigure(fighter.kit.id);
    this.animator = new Animator((x, z) => floorHeight(fight.arena, x, z), fighter.id * 0.7);
    this.body = new Interpolator(bodyOf(fighter), TELEPORT_METRES);
  }

  /** Call after every tick. */
  follow(fight: Fight, fighter: Fighter): void {
    this.fight = fight;
    this.fighter = fighter;
    this.body.push(bodyOf(fighter), fighter.hitStop > 0);
  }

  /** One white frame: a tick's worth on a fast display. */
  flash(): void {
    this.flashSeconds = SECONDS_PER_TICK;
  }

  placeAt(blend: number): V3 {
    return this.body.at(blend);
  }

  /** A point along the right hand's weapon, as a share of its length. */
  alongBlade(share: number): V3 | null {
    const { posed, fighter } = this;
    return (
      posed &&
      point(
        posed.place,
        point(posed.bones.weaponR, [0, formOf(fighter).stance.blade.to * share, 0]),
      )
    );
  }

  /** `seconds` are the fight's, which slow motion stretches. */
  draw(blend: number, seconds: number, realSeconds: number, detail: Detail): void {
    const { fighter, body } = this;
    const { action, kit, velocity } = fighter;
    const at = this.placeAt(blend);
    const yaw = body.yaw(blend);
    const tick = body.tick(blend);
    const target =
      fighter.hp > 0 && action.kind !== 'down' ? targetOf(this.fight, fighter) : undefined;
    const isStopped = fighter.hitStop > 0;
    this.posed = this.animator.update(
      {
        at,
        yaw,
        // A struck body is already giving way in the frames that it is frozen for.
        tick: isStopped && action.kind !== 'attack' ? Math.max(tick, 2) : tick,
        size: kit.size,
        velocity: [velocity.x, 0, velocity.z],
        stance: formOf(fighter).stance,
        isGuarding: action.kind === 'guard',
        move: action.move,
        walks: action.kind === 'draw',
        lookAt: target ? [target.x, target.y, target.z] : null,
      },
      isStopped ? 0 : seconds,
    );
    const animation = animationOf(fighter, tick, yaw);
    this.figure.show(this.posed, this.look(detail), seconds, this.world.wind, animation);
    this.flashSeconds -= realSeconds;
    this.figure.object.visible = this.presence > 0;
    if (action.kind === 'attack' && this.presence > 0) this.drawTrails(action, tick, at, yaw);
  }

  dispose(): void {
    this.world.giveBack(this.figure);
  }

  private look(detail: Detail): Look {
    const { rank, action, age, fade } = this.fighter;
    const isLeaving = rank === 'soldier' && action.kind === 'dead';
    const opacity = Math.min(
      rank === 'soldier' ? progress(age, 0, ARRIVAL_TICKS) : 1,
      isLeaving ? progress(action.tick, CORPSE_TICKS, CORPSE_TICKS - ARRIVAL_TICKS * 2) : 1,
      lerp(1, FADED_OPACITY, smoothstep(fade, 0, 10)),
      this.presence,
    );
    return { detail, opacity, wash: this.wash(), castsShadow: rank !== 'double' };
  }

  private wash(): Look['wash'] {
    const { fighter, world, fight } = this;
    if (this.flashSeconds > 1e-4) return [1.4, 1.4, 1.4, 1];
    if (world.ghost > 0 && isAlly(fight, fighter))
      return [0.8, 0.8, 0.8, ALLY_PALLOR * world.ghost];
    return [0.2, 0.7, 0.05, fighter.poison > 0 ? 0.22 : 0];
  }

  /** The move is sampled between ticks, so a trail is round at any frame rate. */
  private drawTrails(attack: Attack, tick: number, at: V3, yaw: number): void {
    const {
      move,
      technique: { blow, blade, hands },
    } = attack;
    const [start, end] = [move.startUp - 4, move.startUp + move.active + 3];
    const { step, ticks, reach } = this.fighter.ghost > 0 ? STROKE : TRAIL;
    if (!blow || tick < start || tick > end + ticks) return;
    if (this.swept?.began !== attack.began)
      this.swept = { began: attack.began, tick: start, blades: [], drawn: { tick: tick - 1, at } };
    const { swept } = this;
    const { drawn } = swept;
    const bladesThen = (moment: number) => {
      const then = mix(drawn.at, at, tick > drawn.tick ? progress(moment, drawn.tick, tick) : 1);
      const place = { at: then, yaw, size: this.fighter.kit.size };
      return bladesAt(move, moment, blade, hands, place).map(
        ([hilt, tip]): Segment => [mix(hilt, tip, reach - 1), mix(hilt, tip, reach)],
      );
    };
    swept.drawn = { tick, at };
    for (; swept.tick < Math.min(tick, end); swept.tick += step)
      swept.blades.unshift(bladesThen(swept.tick));
    const kept = Math.max(0, Math.round((ticks - Math.max(0, tick - end)) / step));
    const blades = [...(tick < end ? [bladesThen(tick)] : []), ...swept.blades.slice(0, kept)];
    const tint = blow.isUnblockable ? TINTS.unblockable : blow.poisons ? TINTS.poison : TINTS.plain;
    for (const hand of hands.keys())
      this.world.trails.add(
        blades.map((each) => each[hand]),
        tint,
        progress(tick, end + ticks, end),
      );
  }
}
