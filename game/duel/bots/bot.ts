import { type InputFrame, NO_INPUT } from '../../core/input-frame';
import { lerp } from '../../core/maths';
import { Random } from '../../core/random';
import { ARENA_METRES, type Fight, type Fighter } from '../fight';
import { LINK_TICKS } from '../rules/attacks';
import { PICK_UP_METRES } from '../rules/control';
import { foeOf } from '../rules/fighter';
import { canTransform } from '../rules/shadow';
import { frameOf } from '../rules/stick';
import type { Button, Technique, Way } from '../technique';
import { answerTo, evasionOf } from './defence';
import { Habits } from './habits';
import { favouriteGap, opening, punishment } from './offence';
import { allows, type Option, reachOf } from './options';
import { Sight, type Sighting } from './sight';

/** Each from a novice's to a master's. */
export const REACTION_TICKS = [28, 14] as const;
const ALERTNESS = [0.25, 0.95] as const;
const PAUSE_TICKS = [70, 22] as const;

type Order = readonly [Way, Button?];

/** A computer player. It works a stick and four buttons, and never sees its foe's. */
export class Bot {
  private readonly random: Random;
  private readonly sight: Sight;
  private readonly habits = new Habits();
  /** Whether it is alert to the foe's latest attack. */
  private isAlert = false;
  private footwork: { way: Way; ticks: number } = { way: 'neutral', ticks: 0 };
  private pauseTicks = 20;
  private pressesLeft = 0;

  constructor(
    seed: number,
    private readonly skill: number,
  ) {
    this.random = new Random(seed);
    this.sight = new Sight(Math.round(lerp(...REACTION_TICKS, skill)));
  }

  think(fight: Fight, self: Fighter): InputFrame {
    if (fight.phase !== 'fight') return NO_INPUT;
    if (fight.hitStop > 0) return frameOf(self.way, self.facing);
    this.sight.watch(foeOf(fight, self));
    const { foe } = this.sight;
    if (this.habits.note(foe))
      this.isAlert = this.random.chance(
        lerp(...ALERTNESS, this.skill) + (this.habits.repeats - 1) * 0.2,
      );
    this.pauseTicks--;
    const [way, button] = this.decide(fight, self, foe);
    return frameOf(way, self.facing, button);
  }

  private decide(fight: Fight, self: Fighter, foe: Sighting): Order {
    const { action } = self;
    if (action.kind === 'attack') {
      const isLink = action.tick === action.move.startUp + action.move.active + LINK_TICKS - 1;
      return isLink && this.pressesLeft-- > 0 ? ['neutral', action.button] : ['neutral'];
    }
    const gap = Math.abs(foe.x - self.x);
    const isFree = action.kind === 'free' || action.kind === 'duck';
    const evasion = this.isAlert ? evasionOf(fight, self, this.sight.delayTicks) : null;
    if (evasion) return [evasion];
    const sequel = this.isAlert ? this.habits.sequelOf(foe) : null;
    if (sequel && foe.move && foe.tick > foe.move.startUp + foe.move.active)
      return [answerTo(sequel, gap)];
    if (foe.technique && foe.move && foe.tick < foe.move.ticks) {
      const reply = this.meet(fight, self, foe, foe.technique, isFree);
      if (reply) return reply;
    }
    if (!isFree) return [this.guess(gap) ?? 'neutral'];
    if (canTransform(self) && allows(fight, 'shadow') && this.random.chance(0.05))
      return ['neutral', 'shadow'];
    return (
      this.fetchWeapon(self, foe) ??
      this.press(fight, self, foe) ?? [this.guess(gap) ?? this.step(fight, self, gap)]
    );
  }

  /** Guards the blow that it sees coming, and punishes its recovery. */
  private meet(
    fight: Fight,
    self: Fighter,
    foe: Sighting,
    technique: Technique,
    isFree: boolean,
  ): Order | null {
    const { startUp, active, ticks } = technique.move;
    const gap = Math.abs(foe.x - self.x);
    const hasBlocked = self.action.kind === 'block' || self.action.kind === 'duckBlock';
    if (foe.tick <= startUp + active && !hasBlocked)
      return [this.isAlert ? answerTo(technique, gap) : 'neutral'];
    const option =
      this.isAlert && isFree ? punishment(fight, self, foe, ticks - foe.tick) : undefined;
    return option ? this.commit(option, option.length) : null;
  }

  /** The guard for a foe's habit, when it is near enough to use it. */
  private guess(gap: number): Way | null {
    const technique = this.habits.favourite;
    if (!technique || gap > reachOf(technique).standing + 0.5) return null;
    return answerTo(technique, gap) === 'down' ? 'down' : 'neutral';
  }

  private fetchWeapon({ droppedAt, x, facing }: Fighter, foe: Sighting): Order | null {
    if (droppedAt === null) return null;
    if (Math.abs(droppedAt - x) < PICK_UP_METRES) return ['down'];
    if ((droppedAt - x) * facing < 0) return ['back'];
    return Math.abs(droppedAt - x) < Math.abs(foe.x - x) ? ['forward'] : null;
  }

  private press(fight: Fight, self: Fighter, foe: Sighting): Order | null {
    const isDown =
      foe.isUntouchable && (foe.kind !== 'rise' || foe.tick < (foe.move?.ticks ?? 0) - 10);
    const isOpen = foe.kind === 'hurt' && (foe.move?.ticks ?? 0) - foe.tick > 12;
    const isWary = this.pauseTicks > 0 || this.guess(Math.abs(foe.x - self.x)) !== null;
    if (isDown || (isWary && !isOpen)) return null;
    const option = isOpen
      ? punishment(fight, self, foe, (foe.move?.ticks ?? 0) - foe.tick)
      : opening(fight, self, foe, this.random, this.skill);
    if (!option) this.pauseTicks = 5;
    return option ? this.commit(option, 1 + this.random.index(option.length)) : null;
  }

  private commit({ way, button, technique }: Option, presses: number): Order {
    this.pressesLeft = presses - 1;
    this.pauseTicks =
      technique.move.ticks +
      Math.round(lerp(...PAUSE_TICKS, this.skill) * this.random.between(0.3, 2.2));
    return [way, button];
  }

  /** Drifts in and out about its favourite gap, and gets out of a corner. */
  private step(fight: Fight, self: Fighter, gap: number): Way {
    if (--this.footwork.ticks > 0) return this.footwork.way;
    const { random } = this;
    const isEager = this.pauseTicks < 12;
    const excess =
      gap -
      favouriteGap(fight, self) -
      (isEager ? random.between(-0.9, -0.1) : random.between(0, 0.7));
    const isCornered = -self.x * self.facing > ARENA_METRES - 0.5 && gap < 1.8;
    const way =
      isCornered && random.chance(0.3)
        ? random.pick(['upForward', 'downForward'] as const)
        : Math.abs(excess) < 0.15
          ? 'neutral'
          : excess > 0
            ? 'forward'
            : 'back';
    this.footwork = { way, ticks: way.endsWith('Forward') ? 2 : 8 + random.index(10) };
    return way;
  }
}
