import { type InputFrame, NO_INPUT } from '../../core/input-frame';
import { Random } from '../../core/random';
import type { Fight } from '../fight';
import { ACT, Dodger } from './dodger';

const REACTION_SECONDS = 0.25;

/** Plays a battle of Play's with a person's limits: it sees 250 ms late, and presses 60 ms off. */
export class HumanLikeBot {
  private readonly dodger: Dodger;
  private strikeTick = 0;

  constructor(
    private readonly fight: Fight,
    seed: number,
    private readonly neverMoves = false,
  ) {
    this.dodger = new Dodger(fight, new Random(seed), REACTION_SECONDS);
  }

  next(): InputFrame {
    const { dodger } = this;
    const { step, stepTick } = this.fight.state;
    if (step.kind === 'dodge' && !this.neverMoves) return dodger.dodge();
    dodger.letGo();
    if (step.kind !== 'aim')
      return step.kind === 'intro' || step.kind === 'lesson' ? ACT : NO_INPUT;
    if (stepTick === 0) this.strikeTick = dodger.centreTick() + dodger.error();
    return stepTick + 1 >= this.strikeTick ? ACT : NO_INPUT;
  }
}
