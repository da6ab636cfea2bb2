import { FULL_TILT, type InputFrame, NO_INPUT } from '../../../core/input-frame';
import { magnitude, type Point } from '../../../core/maths';
import { Random } from '../../../core/random';
import { ACT, Dodger } from '../../bots/dodger';
import type { Lure } from '../../bots/foresight';
import { type Battle, CHOICE_BUTTON, type Choice } from '../battle';
import { COUNT_TICKS } from '../content/dares';
import type { Family } from '../relic';
import { CURSOR_GAP_TICKS } from '../rules/aim';
import { canSpare, isFaltering, obstacleTo } from '../rules/choices';
import { lightRadiusOf } from '../rules/waves';
import { ArtPlayer } from './art-player';

export interface Style {
  readonly reactionSeconds: number;
  /** It never dodges, but holds the stick this way. Its strikes and Arts are then perfect. */
  readonly holds?: Point;
  /** How many times in a battle it will try a dare, so as to spare the foe, unless it is badly hurt. */
  readonly dares?: number;
  /** It leaves the foe alive for as long as it has health to win back. */
  readonly stalls?: boolean;
  /** It takes this family's relics whenever it can. */
  readonly favours?: Family;
}

const LURE_WEIGHT = 0.09;
const MEND_BELOW_SHARE = 0.55;
/** Even a staller gives up at some point. */
const STALL_TURNS = 12;

function lureOf({ state: { dare } }: Battle): Lure | undefined {
  if (!dare || dare.hasFailed) return undefined;
  return ({ x, y }, ticksAhead, isMoving) => {
    const isCounting = ticksAhead >= dare.untilCount - COUNT_TICKS / 3;
    if (isCounting) return isMoving ? LURE_WEIGHT * 4 : 0;
    const outside = magnitude(x - dare.x, y - dare.y) - dare.radius / 2;
    return dare.radius > 0 ? Math.max(0, outside) * LURE_WEIGHT : 0;
  };
}

/** Plays a battle of the Descent with a person's limits, and chooses by simple rules. */
export class BattleBot {
  private readonly dodger: Dodger;
  private artPlayer: ArtPlayer | null = null;
  private pressTick: number | null = null;
  private daresTried = 0;

  constructor(
    private readonly battle: Battle,
    private readonly style: Style,
    seed: number,
  ) {
    this.dodger = new Dodger(battle, new Random(seed), style.holds ? 0 : style.reactionSeconds);
  }

  next(): InputFrame {
    const { battle, dodger, style } = this;
    const { step } = battle.state;
    if (step.kind === 'dodge' && style.holds)
      return { ...ACT, x: style.holds.x * FULL_TILT, y: style.holds.y * FULL_TILT };
    if (step.kind === 'dodge') return dodger.dodge(lureOf(battle), lightRadiusOf(battle));
    dodger.letGo();
    if (step.kind === 'art') {
      this.artPlayer ??= new ArtPlayer(battle, dodger);
      return this.artPlayer.next(step.play);
    }
    this.artPlayer = null;
    if (step.kind === 'aim') return this.aim(step.stops.length);
    if (step.kind === 'choose') return { ...NO_INPUT, pressed: CHOICE_BUTTON[this.choose()] };
    if (step.kind === 'talk' && battle.state.stepTick === 0) this.daresTried++;
    return ['intro', 'lesson', 'talk'].includes(step.kind) ? ACT : NO_INPUT;
  }

  private aim(cursor: number): InputFrame {
    const { dodger } = this;
    this.pressTick ??= dodger.centreTick() + cursor * CURSOR_GAP_TICKS + dodger.error();
    if (this.battle.state.stepTick + 1 < this.pressTick) return NO_INPUT;
    this.pressTick = null;
    return ACT;
  }

  private choose(): Choice {
    const { battle, style } = this;
    const { state, player } = battle;
    const isOpen = (choice: Choice) => obstacleTo(battle, choice) === null;
    const share = state.playerHp / player.stats.hp;
    if (canSpare(battle) && !style.stalls) return 'talk';
    if (share < (style.stalls ? 0.8 : MEND_BELOW_SHARE) && isOpen('mend')) return 'mend';
    if (style.stalls && share < 0.8 && !battle.boss && state.turn < STALL_TURNS)
      if (isOpen('talk') && !canSpare(battle)) return 'talk';
    const isDaring = share >= MEND_BELOW_SHARE && this.daresTried < (style.dares ?? 0);
    if (isDaring && isFaltering(battle)) return 'talk';
    const isSaving = share < MEND_BELOW_SHARE && !state.hasMended;
    return isOpen('art') && !isSaving && !style.stalls ? 'art' : 'strike';
  }
}
