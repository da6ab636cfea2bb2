import type { InputFrame } from '../../core/input-frame';
import { NO_INPUT } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import type { Obstacle } from '../arena';
import type { Fight, Fighter } from '../fight';
import { ahead, bearing, gap } from '../ground';
import { BUTTON } from '../input';
import type { Bow } from '../kit';
import { RANKS } from '../ranks';
import { LUNGE_METRES } from '../rules/control';
import {
  foesOf,
  formOf,
  isOutOfReach,
  lowestBy,
  nearestFoe,
  STILL,
  targetOf,
} from '../rules/fighter';
import { isGhostReady } from '../rules/ghost';
import { FLEEING_SPEED } from '../rules/motion';
import type { Technique } from '../technique';
import { coverUp, defend } from './defence';
import { escapeYaw, goTo, heading, hover, pressing } from './steering';

const RETHINK_TICKS = 30;
const TURN_TICKS = toTicks(3);
/** An archer runs from anyone nearer than the first, and closes on a target beyond the second. */
const BOW_METRES = [8, 15] as const;
const CHASE_TICKS = toTicks(2.5);
/** With a foe this near he looses at once, and each tick has this chance of springing away. */
const ESCAPE_METRES = 3.4;
const ESCAPE_CHANCE = 0.005;
const GHOST_METRES = 3.5;

/** The nearest foe, leaning away from one that is already mobbed, and as its role suggests. */
function chooseTarget(fight: Fight, fighter: Fighter): Fighter | undefined {
  const allies = fight.fighters.filter(
    (other) => other.team === fighter.team && other !== fighter && other.hp > 0,
  );
  const isFlanker = fighter.kit.temperament.footwork === 'flanks';
  return lowestBy(foesOf(fight, fighter), (foe) => {
    const mobbing = allies.filter(({ targetId }) => targetId === foe.id).length;
    const isDistracted = foe.targetId !== fighter.id;
    const threatensArcher = allies.some((ally) => ally.id === foe.targetId && formOf(ally).bow);
    return (
      gap(fighter, foe) +
      (isFlanker ? (isDistracted ? -3 : 0) : mobbing * 2) +
      (threatensArcher ? -2.5 : 0) +
      (foe.fade > 0 ? 5 : 0) +
      (foe.id === fighter.targetId ? -1 : 0)
    );
  });
}

function reachOf({ kit }: Fighter, { step, span }: Technique): number {
  return (step + span) * kit.size + LUNGE_METRES * 0.4;
}

function rest({ level, random, tick }: Fight, { bot, kit }: Fighter): void {
  bot.restUntil = tick + Math.round(random.between(...level.pauseTicks) * kit.temperament.patience);
}

/** Heroes and bosses go when they like. The rest take turns, so that a crowd stays readable. */
function takeTurn(fight: Fight, fighter: Fighter, target: Fighter): boolean {
  const { bot, rank } = fighter;
  if (!RANKS[rank].takesTurns || fight.tick < bot.turnUntil) return true;
  const hasTurn = (other: Fighter) =>
    fight.tick < other.bot.turnUntil ||
    (other.action.kind === 'attack' && RANKS[other.rank].takesTurns);
  const hasWaitedLonger = (other: Fighter) =>
    other.rank === rank &&
    other.action.kind === 'free' &&
    !formOf(other).bow &&
    other.bot.restUntil < bot.restUntil;
  const queue = fight.fighters.filter(
    (other) =>
      other.hp > 0 && other.targetId === target.id && (hasTurn(other) || hasWaitedLonger(other)),
  );
  if (queue.length >= fight.level.attackers) return false;
  bot.restUntil = fight.tick;
  bot.turnUntil = fight.tick + TURN_TICKS;
  return true;
}

function planChain({ random }: Fight, fighter: Fighter, target: Fighter): number[] {
  const { light, heavy } = formOf(fighter);
  // An archer does not wait for a slow blow.
  const heavies = formOf(target).bow ? 0 : fighter.kit.temperament.heavies;
  const isOpen = target.action.kind === 'stagger' || target.action.kind === 'guard';
  if (heavy.length > 0 && random.chance(isOpen ? heavies + 0.3 : heavies))
    return heavy.slice(random.index(heavy.length)).map(() => BUTTON.heavy);
  const lights = light.slice(random.index(light.length)).map((): number => BUTTON.light);
  return heavy.length > 0 && random.chance(heavies) ? [...lights, BUTTON.heavy] : lights;
}

/** Presses the next button of the plan once the last attack has struck, if the foe is still there. */
function carryOn(fight: Fight, fighter: Fighter, target: Fighter): InputFrame {
  const { action, bot } = fighter;
  rest(fight, fighter);
  bot.turnUntil = 0;
  if (
    action.kind !== 'attack' ||
    fighter.hitStop > 0 ||
    action.tick !== action.move.startUp + action.move.active
  )
    return NO_INPUT;
  if (isOutOfReach(target) || gap(fighter, target) > reachOf(fighter, action.technique) + 0.5)
    bot.plan = [];
  const next = bot.plan.shift();
  return next ? pressing(next) : NO_INPUT;
}

function brawl(fight: Fight, fighter: Fighter, target: Fighter): InputFrame {
  const { bot } = fighter;
  const { light, heavy } = formOf(fighter);
  const { kind } = target.action;
  const isOpening = kind === 'stagger' || kind === 'draw' || fighter.ghost > 0;
  const isEager =
    (isOpening || fight.tick >= bot.restUntil) && !isOutOfReach(target) && target.fade === 0;
  const isAllowed = isEager && takeTurn(fight, fighter, target);
  const isPatient =
    fighter.kit.temperament.footwork === 'holdsCentre' &&
    !formOf(target).bow &&
    fight.tick < bot.restUntil + toTicks(2.5);
  const isCrowded = fighter.rank === 'soldier' || fighter.rank === 'double';
  if (!isAllowed) return hover(fight, fighter, target, reachOf(fighter, light[0]), isCrowded);

  if (bot.plan.length === 0) bot.plan = planChain(fight, fighter, target);
  const reach = reachOf(fighter, bot.plan[0] === BUTTON.heavy ? heavy[0] : light[0]);
  const isFleeing = gap(STILL, target.velocity) > FLEEING_SPEED;
  if (gap(fighter, target) <= reach - (isFleeing ? 0.15 : 0))
    return pressing(bot.plan.shift() ?? BUTTON.light);
  return isPatient ? hover(fight, fighter, target, reach, false) : goTo(fight, fighter, target);
}

function shoot(fight: Fight, fighter: Fighter, target: Fighter, bow: Bow): InputFrame {
  const { action, bot } = fighter;
  const nearest = nearestFoe(fight, fighter) ?? target;
  const room = gap(fighter, nearest);
  const [tooNear, tooFar] = BOW_METRES;
  const retreat = room < tooFar * 0.7 ? heading(escapeYaw(fight, fighter)) : NO_INPUT;
  if (action.kind === 'draw') {
    const isDone = action.tick >= bow.draw.ticks || room < ESCAPE_METRES;
    return { ...retreat, held: isDone ? 0 : BUTTON.heavy };
  }
  const isRested = fight.tick >= bot.restUntil;
  if (room < reachOf(fighter, formOf(fighter).light[0]) && isRested) {
    fighter.targetId = nearest.id;
    return pressing(BUTTON.light);
  }
  const isNimble = fighter.rank !== 'soldier' && fight.random.chance(ESCAPE_CHANCE);
  if (room < ESCAPE_METRES && isNimble) return pressing(BUTTON.dodge, retreat);
  const isChased = nearest.targetId === fighter.id;
  // One who cannot be caught must still turn and fight, or the chase would never end.
  const hasRunEnough = fight.tick > bot.restUntil + CHASE_TICKS;
  if (room < (isChased ? tooNear : tooNear * 0.6) && !hasRunEnough) return retreat;
  if (gap(fighter, target) > tooFar) return goTo(fight, fighter, target);
  const line = bearing(fighter, target);
  const isInTheWay = (obstacle: Obstacle) =>
    gap(fighter, obstacle) < gap(fighter, target) &&
    gap(obstacle, ahead(fighter, line, gap(fighter, obstacle))) < obstacle.radius + 0.2;
  if (fight.arena.obstacles.some(isInTheWay)) return goTo(fight, fighter, STILL);
  const mayShoot = isRested && !isOutOfReach(target) && takeTurn(fight, fighter, target);
  if (mayShoot) return pressing(BUTTON.heavy);
  return isChased ? retreat : NO_INPUT;
}

/** A computer player's buttons for one tick. It plays by the same rules as a person. */
export function think(fight: Fight, fighter: Fighter): InputFrame {
  const { action, bot } = fighter;
  const isRethinking =
    (fight.tick + fighter.id) % RETHINK_TICKS === 0 &&
    action.kind === 'free' &&
    fight.tick >= bot.turnUntil;
  const target = (!isRethinking && targetOf(fight, fighter)) || chooseTarget(fight, fighter);
  fighter.targetId = target?.id ?? null;
  if (!target) return NO_INPUT;

  coverUp(fight, fighter);
  const answer = defend(fight, fighter);
  if (answer) return answer;
  if (action.kind === 'attack') return carryOn(fight, fighter, target);
  if (action.move && action.kind !== 'draw' && action.kind !== 'deflect') return NO_INPUT;

  const metres = gap(fighter, target);
  const { ability, bow } = formOf(fighter);
  const isPressed = fighter.hp < fighter.maxHp * 0.6 || foesOf(fight, fighter).length > 4;
  if (isGhostReady(fighter) && isPressed && metres < GHOST_METRES)
    return pressing(BUTTON.block | BUTTON.ability);
  const mayUseAbility =
    fighter.cooldown === 0 &&
    fighter.rank !== 'soldier' &&
    fighter.rank !== 'double' &&
    fighter.ghost === 0;
  if (
    mayUseAbility &&
    !isOutOfReach(target) &&
    ability.suits(metres, fighter, target) &&
    fight.random.chance(0.12)
  ) {
    bot.plan = [];
    return pressing(BUTTON.ability);
  }
  return bow ? shoot(fight, fighter, target, bow) : brawl(fight, fighter, target);
}
