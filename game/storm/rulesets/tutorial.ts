import { NO_INPUT } from '../../core/input-frame';
import { TAU } from '../../core/maths';
import { toTicks } from '../../core/time';
import { goTo, pressing } from '../bots/steering';
import { BUTTON } from '../command';
import { LESSONS, type Lesson } from '../content/lessons';
import { kitById } from '../content/roster';
import { ahead, bearing, gap, type Spot } from '../ground';
import type { Director, Fighter, Match } from '../match';
import { foesOf, nearestFoe, spawn } from '../rules/fighter';
import { GHOST_COOLDOWN_TICKS } from '../rules/ghost';
import { celebrate, decide, enterPhase, lineUp } from './staging';

const PRAISE_TICKS = toTicks(1.3);
const SWING_EVERY_TICKS = toTicks(2.2);
const SWING_METRES = 2.1;
const CROWD_METRES = 3.6;

export function lessonOf({ round }: Match): Lesson {
  return LESSONS[round];
}

/** Where the player is being asked to walk to, if anywhere. */
export function markOf(match: Match): Spot | undefined {
  const isAsking = match.setup.mode === 'tutorial' && match.phase === 'fight';
  return isAsking ? lessonOf(match).marks?.[match.score.blue] : undefined;
}

function pupilOf({ fighters }: Match): Fighter {
  return fighters[0];
}

/** Keeps the lesson possible however it goes: enough partners, and nobody worn down. */
function provide(match: Match): void {
  const pupil = pupilOf(match);
  const { partners = 0, needsGhost } = lessonOf(match);
  const present = foesOf(match, pupil);
  for (const fighter of [pupil, ...present]) {
    fighter.hp = fighter.maxHp;
    fighter.guard = fighter.kit.guard;
  }
  pupil.ghostCooldown = needsGhost ? 0 : GHOST_COOLDOWN_TICKS;
  const wanted = needsGhost ? partners - match.score.blue : partners;
  for (let index = present.length; index < wanted; index++) {
    const spot = ahead(pupil, TAU * (0.25 + index * 0.22), CROWD_METRES);
    const fighter = spawn(match, {
      ...spot,
      kit: kitById(match.setup.foes[0].kitId),
      team: 'red',
      yaw: bearing(spot, pupil),
    });
    match.events.push({ kind: 'smoked', fighter });
  }
}

/** One thing at a time. Each lesson waits for as long as the player needs. */
export const TUTORIAL: Director = {
  begin(match) {
    lineUp(match, match.setup.own, 'blue', 2);
    match.phase = 'fight';
  },
  review(match) {
    const { phase, score } = match;
    if (phase === 'over') celebrate(match);
    if (phase === 'lull' && match.phaseTick >= PRAISE_TICKS) {
      match.round++;
      score.blue = 0;
      enterPhase(match, 'fight');
    }
    if (phase !== 'fight') return;
    const lesson = lessonOf(match);
    const pupil = pupilOf(match);
    const mark = markOf(match);
    const gained = mark
      ? Number(gap(pupil, mark) < 1)
      : match.events.filter((event) => lesson.counts?.(event, pupil, nearestFoe(match, pupil)))
          .length;
    score.blue = Math.min(lesson.times, score.blue + gained);
    if (gained > 0) match.events.push({ kind: 'learnt' });
    if (score.blue < lesson.times) provide(match);
    else if (match.round + 1 < LESSONS.length) enterPhase(match, 'lull');
    else decide(match, 'blue', 'over');
  },
  command(match, partner) {
    const pupil = pupilOf(match);
    const { swings } = lessonOf(match);
    partner.targetId = pupil.id;
    if (!swings) return NO_INPUT;
    if (gap(partner, pupil) > SWING_METRES) return goTo(match, partner, pupil, 0.6);
    if (match.tick < partner.mind.restUntil || partner.action.kind !== 'free') return NO_INPUT;
    partner.mind.restUntil = match.tick + SWING_EVERY_TICKS;
    return pressing(BUTTON[swings]);
  },
};
