import { type InputFrame, NO_INPUT } from '../../core/input-frame';
import type { Random } from '../../core/random';
import { TICKS_PER_SECOND, toTicks } from '../../core/time';
import { BulletField } from '../bullet-field';
import { BUTTON, type Combat } from '../fight';
import { createSoul, moveSoul } from '../rules/soul';
import { acceptsStrike, cursorAt } from '../rules/timing';
import { type Lure, safestMove } from './foresight';

/** The standard deviation of every key press from when it was meant, as a share of the reaction. */
const TIMING_ERROR_SHARE = 0.24;
const DECISION_TICKS = 6;
/** It means each change of keys for this far ahead, so that an error can be early as well as late. */
const INTENT_TICKS = 5;
/** It uses its ability when even the safest move is this dangerous. */
const PANIC_DANGER = 1.2;
/** An ability that recharges is not worth saving. */
const UNEASE_DANGER = 0.5;

export const ACT: InputFrame = { ...NO_INPUT, held: BUTTON.act, pressed: BUTTON.act };

/**
 * A person's eyes and hands: it sees only what is drawn, late, and its presses are a little off. It
 * knows no pattern, and expects every bullet to fly straight on.
 */
export class Dodger {
  readonly reactionTicks: number;
  private readonly sights: readonly BulletField[];
  private intents: { at: number; move: InputFrame }[] = [];
  private held = NO_INPUT;

  constructor(
    private readonly fight: Combat,
    private readonly random: Random,
    private readonly reactionSeconds: number,
  ) {
    this.reactionTicks = toTicks(reactionSeconds);
    const length = Math.ceil(this.reactionTicks / DECISION_TICKS) + 1;
    this.sights = Array.from({ length }, () => new BulletField());
  }

  /** In ticks, and close to normally distributed. */
  error(): number {
    const { random } = this;
    const seconds = this.reactionSeconds * TIMING_ERROR_SHARE;
    return Math.round(
      (random.spread(1) + random.spread(1) + random.spread(1)) * seconds * TICKS_PER_SECOND,
    );
  }

  /** The first tick of aiming, once it has had time to look, at which the cursor is in the middle. */
  centreTick(): number {
    const distance = (tick: number) => Math.abs(cursorAt(this.fight, tick) - 0.5);
    let tick = this.reactionTicks;
    while (!acceptsStrike(tick) || distance(tick + 1) < distance(tick)) tick++;
    return tick;
  }

  /** Between waves. */
  letGo(): void {
    this.intents = [];
    this.held = NO_INPUT;
  }

  /** One tick of a wave. It sees no flying bullet beyond `lightRadius`. */
  dodge(lure?: Lure, lightRadius = Infinity): InputFrame {
    const { stepTick: tick, hitStop } = this.fight.state;
    if (hitStop > 0) return this.held;
    if (tick % DECISION_TICKS === 0) this.look(this.sightAt(tick), lightRadius);
    const seenAt = tick - this.reactionTicks;
    if (seenAt >= 0 && seenAt % DECISION_TICKS === 0) this.decide(tick, this.sightAt(seenAt), lure);

    let pressed = 0;
    while (this.intents.length > 0 && this.intents[0].at <= tick) {
      this.held = this.intents.splice(0, 1)[0].move;
      pressed |= this.held.pressed;
    }
    return { ...this.held, pressed };
  }

  private sightAt(tick: number): BulletField {
    return this.sights[Math.floor(tick / DECISION_TICKS) % this.sights.length];
  }

  private look(sight: BulletField, lightRadius: number): void {
    const { bullets, soul } = this.fight.state;
    sight.copyFrom(bullets);
    for (let index = sight.count - 1; index >= 0 && lightRadius < Infinity; index--)
      if (sight.isFlying(index) && sight.gap(index, soul.x, soul.y) > lightRadius)
        sight.remove(index);
  }

  private decide(tick: number, sight: BulletField, lure?: Lure): void {
    const { state, player } = this.fight;
    const footing = {
      shift: state.wave.shift,
      arena: state.arena,
      speed: player.stats.spd,
      dashSpeed: 0,
      ground: state.ground,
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
      lure,
      usesFocus: true,
      staleness: this.reactionTicks + INTENT_TICKS,
    });
    const at = Math.max((last?.at ?? 0) + 1, tick + INTENT_TICKS + this.error());
    const limit = player.fighter.special.ability?.cooldownSeconds ? UNEASE_DANGER : PANIC_DANGER;
    this.intents.push({ at, move: danger > limit ? { ...move, pressed: BUTTON.act } : move });
  }
}
