import { type InputFrame, NO_INPUT } from '../../core/input-frame';
import { lerp } from '../../core/maths';
import { Random } from '../../core/random';
import { ARENA_METRES, type BotState, type Fight, type Fighter, type Sighting } from '../fight';
import { LINK_TICKS } from '../rules/attacks';
import { PICK_UP_METRES } from '../rules/control';
import { foeOf } from '../rules/fighter';
import { canTransform } from '../rules/shadow';
import { frameOf } from '../rules/stick';
import type { Button, Technique, Way } from '../technique';
import { answerTo, evasionOf } from './defence';
import { favouriteOf, likelySequel, noteHabits } from './habits';
import { favouriteGap, opening, punishment } from './offence';
import { allows, type Option, reachOf } from './options';
import { reactionTicksOf, watch } from './sight';

/** Each from a novice's to a master's. */
const ALERTNESS = [0.25, 0.95] as const;
const PAUSE_TICKS = [70, 22] as const;

type Order = readonly [Way, Button?];

export function createBot(seed: number, skill: number): BotState {
  return {
    skill,
    random: new Random(seed),
    sightings: [],
    habits: { opener: null, repeats: 0, last: null, quietTicks: 0, stops: [] },
    isAlert: false,
    footwork: 'neutral',
    footworkTicks: 0,
    pauseTicks: 20,
    pressesLeft: 0,
  };
}

/** Works a stick and four buttons, and never sees its foe's. */
export function think(bot: BotState, fight: Fight, self: Fighter): InputFrame {
  if (fight.phase !== 'fight') return NO_INPUT;
  if (fight.hitStop > 0) return frameOf(self.way, self.facing);
  const foe = watch(bot, foeOf(fight, self));
  if (noteHabits(bot.habits, foe))
    bot.isAlert = bot.random.chance(lerp(...ALERTNESS, bot.skill) + (bot.habits.repeats - 1) * 0.2);
  bot.pauseTicks--;
  const [way, button] = decide(bot, fight, self, foe);
  return frameOf(way, self.facing, button);
}

function decide(bot: BotState, fight: Fight, self: Fighter, foe: Sighting): Order {
  const { action } = self;
  if (action.kind === 'attack') {
    const isLink = action.tick === action.move.startUp + action.move.active + LINK_TICKS - 1;
    return isLink && bot.pressesLeft-- > 0 ? ['neutral', action.button] : ['neutral'];
  }
  const gap = Math.abs(foe.x - self.x);
  const isFree = action.kind === 'free' || action.kind === 'duck';
  const evasion = bot.isAlert ? evasionOf(fight, self, reactionTicksOf(bot)) : null;
  if (evasion) return [evasion];
  const sequel = bot.isAlert ? likelySequel(bot.habits, foe) : null;
  if (sequel && foe.move && foe.tick > foe.move.startUp + foe.move.active)
    return [answerTo(sequel, gap)];
  if (foe.technique && foe.move && foe.tick < foe.move.ticks) {
    const reply = meet(bot, fight, self, foe, foe.technique, isFree);
    if (reply) return reply;
  }
  if (!isFree) return [guess(bot, gap) ?? 'neutral'];
  if (canTransform(self) && allows(fight, 'shadow') && bot.random.chance(0.05))
    return ['neutral', 'shadow'];
  return (
    fetchWeapon(self, foe) ??
    press(bot, fight, self, foe) ?? [guess(bot, gap) ?? step(bot, fight, self, gap)]
  );
}

/** Guards the blow that it sees coming, and punishes its recovery. */
function meet(
  bot: BotState,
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
    return [bot.isAlert ? answerTo(technique, gap) : 'neutral'];
  const option = bot.isAlert && isFree ? punishment(fight, self, foe, ticks - foe.tick) : undefined;
  return option ? commit(bot, option, option.length) : null;
}

/** The guard for a foe's habit, when it is near enough to use it. */
function guess(bot: BotState, gap: number): Way | null {
  const technique = favouriteOf(bot.habits);
  if (!technique || gap > reachOf(technique).standing + 0.5) return null;
  return answerTo(technique, gap) === 'down' ? 'down' : 'neutral';
}

function fetchWeapon({ droppedAt, x, facing }: Fighter, foe: Sighting): Order | null {
  if (droppedAt === null) return null;
  if (Math.abs(droppedAt - x) < PICK_UP_METRES) return ['down'];
  if ((droppedAt - x) * facing < 0) return ['back'];
  return Math.abs(droppedAt - x) < Math.abs(foe.x - x) ? ['forward'] : null;
}

function press(bot: BotState, fight: Fight, self: Fighter, foe: Sighting): Order | null {
  const isDown =
    foe.isUntouchable && (foe.kind !== 'rise' || foe.tick < (foe.move?.ticks ?? 0) - 10);
  const isOpen = foe.kind === 'hurt' && (foe.move?.ticks ?? 0) - foe.tick > 12;
  const isWary = bot.pauseTicks > 0 || guess(bot, Math.abs(foe.x - self.x)) !== null;
  if (isDown || (isWary && !isOpen)) return null;
  const option = isOpen
    ? punishment(fight, self, foe, (foe.move?.ticks ?? 0) - foe.tick)
    : opening(fight, self, foe, bot.random, bot.skill);
  if (!option) bot.pauseTicks = 5;
  return option ? commit(bot, option, 1 + bot.random.index(option.length)) : null;
}

function commit(bot: BotState, { way, button, technique }: Option, presses: number): Order {
  bot.pressesLeft = presses - 1;
  bot.pauseTicks =
    technique.move.ticks +
    Math.round(lerp(...PAUSE_TICKS, bot.skill) * bot.random.between(0.3, 2.2));
  return [way, button];
}

/** Drifts in and out about its favourite gap, and gets out of a corner. */
function step(bot: BotState, fight: Fight, self: Fighter, gap: number): Way {
  if (--bot.footworkTicks > 0) return bot.footwork;
  const { random } = bot;
  const isEager = bot.pauseTicks < 12;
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
  bot.footwork = way;
  bot.footworkTicks = way.endsWith('Forward') ? 2 : 8 + random.index(10);
  return way;
}
