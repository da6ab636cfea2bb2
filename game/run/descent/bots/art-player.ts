import { type InputFrame, NO_INPUT, quantiseAxis } from '../../../core/input-frame';
import { cos, magnitude, type Point, QUARTER_TURN, sin } from '../../../core/maths';
import { SECONDS_PER_TICK, toTicks } from '../../../core/time';
import { ACT } from '../../bots/dodger';
import type { ArtPlay } from '../art';
import type { Battle } from '../battle';
import { CHARGE_SECONDS } from '../rules/arts/charge';
import { SWEEP_SPEED } from '../rules/arts/cross';
import { markAt } from '../rules/arts/mark';
import { READY_TICKS } from '../rules/arts/scoring';

export interface Hands {
  readonly reactionTicks: number;
  /** How many ticks off the next press will be. */
  error(): number;
}

const NEAR_UNITS = 0.15;

function steerTo(soul: Point, { x, y }: Point): InputFrame {
  const distance = magnitude(x - soul.x, y - soul.y);
  if (distance < NEAR_UNITS) return NO_INPUT;
  const [across, up] = [(x - soul.x) / distance, (y - soul.y) / distance].map(quantiseAxis);
  return { ...NO_INPUT, x: across, y: up };
}

/** Plays one Art, as late and as loosely as its hands are. */
export class ArtPlayer {
  private readonly errors: number[];
  private caught = { left: Infinity, tick: 0 };

  constructor(
    private readonly battle: Battle,
    private readonly hands: Hands,
  ) {
    this.errors = [hands.error(), hands.error(), hands.error()];
  }

  next(play: ArtPlay): InputFrame {
    const { errors } = this;
    const { soul, stepTick } = this.battle.state;
    const { reactionTicks } = this.hands;
    const pressIf = (isDue: boolean) => (isDue ? ACT : NO_INPUT);
    switch (play.kind) {
      case 'charge':
        return pressIf(play.level * toTicks(CHARGE_SECONDS) < toTicks(CHARGE_SECONDS) + errors[0]);
      case 'beats': {
        const index = play.scores.length;
        return pressIf(stepTick + 1 === play.beats[index].tick + errors[index]);
      }
      case 'mark':
        return steerTo(soul, markAt(play.phase, stepTick - reactionTicks / 2));
      case 'arrows': {
        const index = play.scores.length;
        if (stepTick < READY_TICKS + (index + 1) * (reactionTicks + errors[0] / 2 + 8))
          return NO_INPUT;
        const angle = (play.ways[index] ?? 0) * QUARTER_TURN;
        return steerTo({ x: 0, y: 0 }, { x: cos(angle), y: sin(angle) });
      }
      case 'gather': {
        if (play.wisps.length < this.caught.left)
          this.caught = { left: play.wisps.length, tick: stepTick };
        const isLooking = stepTick < this.caught.tick + reactionTicks / 2;
        return isLooking || !play.wisps[0] ? NO_INPUT : steerTo(soul, play.wisps[0]);
      }
      case 'cross': {
        const { sight, target, lockedTick } = play;
        const ahead = lockedTick ? sight.y - target.y : target.x - sight.x;
        const ticksAhead = ahead / (SWEEP_SPEED * SECONDS_PER_TICK);
        return pressIf(ticksAhead + errors[Number(lockedTick > 0)] <= 1);
      }
    }
  }
}
