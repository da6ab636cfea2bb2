// A computer player sees attacks as they are drawn, late, and never the buttons behind them.

import type { InputFrame } from '../../core/input-frame';
import { NO_INPUT } from '../../core/input-frame';
import { QUARTER_TURN } from '../../core/maths';
import type { BotState, Fight, Fighter } from '../fight';
import { bearing, gap } from '../ground';
import { BUTTON } from '../input';
import { RANKS } from '../ranks';
import { LUNGE_METRES } from '../rules/control';
import { foesOf, formOf, lowestBy } from '../rules/fighter';
import { heading, pressing } from './steering';

const ARROW_METRES_PER_TICK = 0.43;

interface Threat {
  readonly key: string;
  readonly from: Fighter;
  readonly ticksLeft: number;
  readonly mustDodge: boolean;
  readonly isUnblockable?: boolean;
  readonly isArrow?: boolean;
}

function threatFrom({ level, arrows }: Fight, fighter: Fighter, from: Fighter): Threat | null {
  const { action } = from;
  const metres = gap(from, fighter);
  if (from.fade > 0 || from.targetId !== fighter.id) return null;
  const arrow = arrows.find(({ ownerId }) => ownerId === from.id);
  if (arrow) {
    const ticksLeft = metres / ARROW_METRES_PER_TICK - arrow.ticks - 2;
    // A full draw gives an arrow away before it flies.
    const isSeen = (from.drawn === 1 || arrow.ticks >= level.reactionTicks) && ticksLeft > -3;
    return isSeen
      ? { key: `${from.id} arrow`, from, ticksLeft, mustDodge: false, isArrow: true }
      : null;
  }
  if (action.kind !== 'attack' || action.tick < level.reactionTicks) return null;
  const { blow, step, span, shock = 0 } = action.technique;
  const { startUp, active } = action.move;
  const isInReach = metres < (step + span) * from.kit.size + shock + LUNGE_METRES;
  if (!blow || !isInReach || action.tick > startUp + active) return null;
  const mustDodge = Boolean(blow.isUnblockable || blow.breaksGuard);
  return {
    key: `${from.id} ${action.began}`,
    from,
    ticksLeft: startUp + 1 - action.tick,
    mustDodge,
    isUnblockable: blow.isUnblockable,
  };
}

function choose(
  { level, random }: Fight,
  fighter: Fighter,
  { mustDodge, isUnblockable, isArrow }: Threat,
): BotState['answer'] {
  // It learns the rhythm of a foe who keeps to one kind of attack.
  const wise = 1 + Math.min(1.5, Math.max(0, fighter.bot.repeats - 2) * 0.3);
  // Two archers who dodged everything would never be done.
  const isBusyAiming = isArrow && formOf(fighter).bow !== undefined;
  if (!random.chance(level.answers * RANKS[fighter.rank].alertness * (isBusyAiming ? 0.4 : wise)))
    return 'none';
  const isCrowd = fighter.rank === 'soldier';
  if (isArrow) return isCrowd ? 'block' : 'dodge';
  if (!isUnblockable && wise > 2 && random.chance(level.parries * wise)) return 'parry';
  if (mustDodge || random.chance(fighter.kit.temperament.dodges / wise))
    return isCrowd && !mustDodge ? 'block' : 'dodge';
  return !isCrowd && random.chance(level.parries * wise) ? 'parry' : 'block';
}

/** Null if there is nothing that it means to answer. */
export function defend(fight: Fight, fighter: Fighter): InputFrame | null {
  const { bot } = fighter;
  const threats = foesOf(fight, fighter)
    .map((foe) => threatFrom(fight, fighter, foe))
    .filter((threat) => threat !== null);
  const threat = lowestBy(threats, ({ ticksLeft }) => ticksLeft);
  const holding: InputFrame = { ...NO_INPUT, held: BUTTON.block };
  if (!threat || fighter.ghost > 0) {
    bot.noticed = '';
    return fight.tick < bot.guardUntil && fighter.ghost === 0 ? holding : null;
  }
  if (threat.key !== bot.noticed) {
    const { action } = threat.from;
    const isLight =
      action.kind === 'attack' && formOf(threat.from).light.includes(action.technique);
    bot.repeats = isLight === bot.wasLight ? bot.repeats + 1 : 0;
    bot.wasLight = isLight;
    bot.noticed = threat.key;
    bot.answer = choose(fight, fighter, threat);
    if (bot.answer !== 'none') bot.plan = [];
  }
  switch (bot.answer) {
    case 'none':
      return fight.tick < bot.guardUntil ? holding : null;
    case 'block':
      return holding;
    case 'parry':
      return threat.ticksLeft <= 1 ? pressing(BUTTON.block) : NO_INPUT;
    case 'dodge': {
      // Away from a blade, or round it, but in past an arrow, to get at the archer.
      const isFlanker = fighter.kit.temperament.footwork === 'flanks';
      const isClosing = threat.isArrow && !formOf(fighter).bow;
      const way = heading(
        bearing(threat.from, fighter) +
          bot.way * QUARTER_TURN * (isClosing ? 1.8 : isFlanker ? 1.2 : 0.8),
      );
      if (threat.ticksLeft <= (isClosing ? 6 : 3)) return pressing(BUTTON.dodge, way);
      return isClosing ? null : NO_INPUT;
    }
  }
}

/** After a hit, an alert fighter covers up. */
export function coverUp({ level, random, tick }: Fight, fighter: Fighter): void {
  const { action, bot } = fighter;
  if (action.kind !== 'flinch' || action.tick !== 1 || fighter.hitStop > 0) return;
  bot.plan = [];
  if (random.chance(level.answers * RANKS[fighter.rank].alertness)) bot.guardUntil = tick + 34;
}
