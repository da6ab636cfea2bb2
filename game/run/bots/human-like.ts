import { type InputFrame, NO_INPUT } from '../../core/input-frame';
import { Random } from '../../core/random';
import { TICKS_PER_SECOND, toTicks } from '../../core/time';
import { BulletField } from '../bullet-field';
import { BUTTON, type Fight } from '../fight';
import { createSoul, moveSoul } from '../rules/soul';
import { acceptsStrike, cursorAt } from '../rules/timing';
import { safestMove } from './foresight';

const REACTION_TICKS = toTicks(0.25);
/** The standard deviation of every key press from when it was meant. */
const TIMING_ERROR_SECONDS = 0.06;
const DECISION_TICKS = 6;
/** It means each change of keys for this far ahead, so that an error can be early as well as late. */
const INTENT_TICKS = 5;
/** It uses its ability when even the safest move is this dangerous. */
const PANIC_DANGER = 1.2;
/** An ability that recharges is not worth saving. */
const UNEASE_DANGER = 0.5;
const ACT: InputFrame = { ...NO_INPUT, held: BUTTON.act, pressed: BUTTON.act };

/**
 * Plays with a person's limits: it sees only what is drawn, 250 ms late, and its presses are off by
 * 60 ms. It knows no pattern, and expects every bullet to fly straight on.
 */
export class HumanLikeBot {
  private readonly random: Random;
  private readonly sights = Array.from({ length: 4 }, () => new BulletField());
  private intents: { at: number; move: InputFrame }[] = [];
  private held = NO_INPUT;
  private strikeTick = 0;

  constructor(
    private readonly fight: Fight,
    seed: number,
    private readonly neverMoves = false,
  ) {
    this.random = new Random(seed);
  }

  next(): InputFrame {
    const { step, stepTick, hitStop } = this.fight.state;
    if (step.kind === 'dodge' && !this.neverMoves)
      return hitStop > 0 ? this.held : this.dodge(stepTick);
    this.intents = [];
    this.held = NO_INPUT;
    if (step.kind !== 'aim')
      return step.kind === 'intro' || step.kind === 'lesson' ? ACT : NO_INPUT;
    if (stepTick === 0) this.strikeTick = this.centreTick() + this.error();
    return stepTick + 1 >= this.strikeTick ? ACT : NO_INPUT;
  }

  /** In ticks, and close to normally distributed. */
  private error(): number {
    const { random } = this;
    return Math.round(
      (random.spread(1) + random.spread(1) + random.spread(1)) *
        TIMING_ERROR_SECONDS *
        TICKS_PER_SECOND,
    );
  }

  private centreTick(): number {
    const distance = (tick: number) => Math.abs(cursorAt(this.fight, tick) - 0.5);
    let tick = REACTION_TICKS;
    while (!acceptsStrike(tick) || distance(tick + 1) < distance(tick)) tick++;
    return tick;
  }

  private dodge(tick: number): InputFrame {
    const { sights } = this;
    const slot = (at: number) => sights[Math.floor(at / DECISION_TICKS) % sights.length];
    if (tick % DECISION_TICKS === 0) slot(tick).copyFrom(this.fight.state.bullets);
    const seenAt = tick - REACTION_TICKS;
    if (seenAt >= 0 && seenAt % DECISION_TICKS === 0) this.decide(tick, slot(seenAt));

    let pressed = 0;
    while (this.intents.length > 0 && this.intents[0].at <= tick) {
      this.held = this.intents.splice(0, 1)[0].move;
      pressed |= this.held.pressed;
    }
    return { ...this.held, pressed };
  }

  private decide(tick: number, sight: BulletField): void {
    const { state, player } = this.fight;
    const footing = {
      shift: state.wave.shift,
      arena: state.arena,
      speed: player.stats.spd,
      dashSpeed: 0,
    };
    const last = this.intents.at(-1);
    const current = last?.move ?? this.held;
    const soul = Object.assign(createSoul(), state.soul);
    for (let ahead = 0; ahead < INTENT_TICKS; ahead++) moveSoul(soul, current, footing);
    const { move, danger } = safestMove({
      sight,
      soul,
      footing,
      current,
      usesFocus: true,
      staleness: REACTION_TICKS + INTENT_TICKS,
    });
    const at = Math.max((last?.at ?? 0) + 1, tick + INTENT_TICKS + this.error());
    const limit = player.fighter.special.ability?.cooldownSeconds ? UNEASE_DANGER : PANIC_DANGER;
    this.intents.push({ at, move: danger > limit ? { ...move, pressed: BUTTON.act } : move });
  }
}
