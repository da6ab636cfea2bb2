import { NO_INPUT } from '../../core/input-frame';
import { TAU } from '../../core/maths';
import { toTicks } from '../../core/time';
import { goTo, pressing } from '../bots/steering';
import { LESSONS, type Lesson } from '../content/lessons';
import { kitById } from '../content/roster';
import type { Fight, Fighter, Ruleset } from '../fight';
import { ahead, bearing, gap, type Spot } from '../ground';
import { BUTTON } from '../input';
import { foesOf, nearestFoe, spawn, subjectOf } from '../rules/fighter';
import { GHOST_COOLDOWN_TICKS } from '../rules/ghost';
import { celebrate, decide, enterPhase, lineUp } from './staging';

const PRAISE_TICKS = toTicks(1.3);
const SWING_EVERY_TICKS = toTicks(2.2);
const SWING_METRES = 2.1;
const CROWD_METRES = 3.6;

export function lessonOf({ round }: Fight): Lesson {
  return LESSONS[round];
}

/** Where the player is being asked to walk to, if anywhere. */
export function markOf(fight: Fight): Spot | undefined {
  const isAsking = fight.ruleset === TUTORIAL && fight.phase === 'fight';
  return isAsking ? lessonOf(fight).marks?.[fight.score.blue] : undefined;
}

function pupilOf({ fighters }: Fight): Fighter {
  return fighters[0];
}

/** Keeps the lesson possible however it goes: enough partners, and nobody worn down. */
function provide(fight: Fight): void {
  const pupil = pupilOf(fight);
  const { partners = 0, needsGhost } = lessonOf(fight);
  const present = foesOf(fight, pupil);
  for (const fighter of [pupil, ...present]) {
    fighter.hp = fighter.maxHp;
    fighter.guard = fighter.kit.guard;
  }
  pupil.ghostCooldown = needsGhost ? 0 : GHOST_COOLDOWN_TICKS;
  const wanted = needsGhost ? partners - fight.score.blue : partners;
  for (let index = present.length; index < wanted; index++) {
    const spot = ahead(pupil, TAU * (0.25 + index * 0.22), CROWD_METRES);
    const fighter = spawn(fight, {
      ...spot,
      kit: kitById(fight.setup.foes[0].kitId),
      team: 'red',
      yaw: bearing(spot, pupil),
    });
    fight.events.push({ kind: 'smoked', ...subjectOf(fighter) });
  }
}

/** One thing at a time. Each lesson waits for as long as the player needs. */
export const TUTORIAL: Ruleset = {
  roamsInLull: true,
  sparesPlayer: true,
  hasOutrightKills: true,
  begin(fight) {
    lineUp(fight, fight.setup.own, 'blue', 2);
    fight.phase = 'fight';
  },
  review(fight) {
    const { phase, score } = fight;
    if (phase === 'over') celebrate(fight);
    if (phase === 'lull' && fight.phaseTick >= PRAISE_TICKS) {
      fight.round++;
      score.blue = 0;
      enterPhase(fight, 'fight');
    }
    if (phase !== 'fight') return;
    const lesson = lessonOf(fight);
    const pupil = pupilOf(fight);
    const mark = markOf(fight);
    const gained = mark
      ? Number(gap(pupil, mark) < 1)
      : fight.events.filter((event) => lesson.counts?.(event, pupil, nearestFoe(fight, pupil)))
          .length;
    score.blue = Math.min(lesson.times, score.blue + gained);
    if (gained > 0) fight.events.push({ kind: 'learnt' });
    if (score.blue < lesson.times) provide(fight);
    else if (fight.round + 1 < LESSONS.length) enterPhase(fight, 'lull');
    else decide(fight, 'blue', 'over');
  },
  think(fight, partner) {
    const pupil = pupilOf(fight);
    const { swings } = lessonOf(fight);
    partner.targetId = pupil.id;
    if (!swings) return NO_INPUT;
    if (gap(partner, pupil) > SWING_METRES) return goTo(fight, partner, pupil, 0.6);
    if (fight.tick < partner.bot.restUntil || partner.action.kind !== 'free') return NO_INPUT;
    partner.bot.restUntil = fight.tick + SWING_EVERY_TICKS;
    return pressing(BUTTON[swings]);
  },
};
