import type { Save } from '../../../../game/profile/save';
import { fighterById } from '../../../../game/run/content/fighters/roster';
import { changeProgress, progressOf } from '../../../../game/run/descent/progress/progress';
import type { Fight } from '../../../../game/run/fight';
import type { FightSetup } from '../../../../game/run/fight-setup';
import {
  changeRun,
  recordCheckpoint,
  recordDefeat,
  recordVictory,
  rewardsFor,
  runOf,
} from '../../../../game/run/progress/progress';
import { BEST, recordBest } from '../../../../game/run/progress/records';
import { dailySetup, type Entrant } from '../../../../game/run/progress/training';
import { isOver, type RenderState } from '../../../../game/run/simulation/render-state';
import { RUN_SIMULATION } from '../../../../game/run/simulation/simulation';
import type { Pace } from '../screens/pace-rows';
import type { ControlNames, FightContext } from './fight-context';

export const BACK_TO_TRAINING = { won: 'return to Training', lost: 'return to Training' };
export const hasWon = ({ state }: Fight) => state.step.kind === 'won';

const SUGGESTION = 'For higher stakes, try the Descent on the menu: one life, relics and a boss.';

export function runFight(
  start: Save,
  { setup, checkpoint }: Pick<FightContext, 'setup' | 'checkpoint'>,
  exits: { onWon(): void; onLost(): void },
): FightContext {
  const wins = runOf(start).streak.length;
  const { xp, shards } = rewardsFor(setup);
  const isFinal = fighterById(setup.enemyId).asEnemy.ordeal === true;
  const suggests = !progressOf(start).wasSuggested;
  return {
    setup,
    checkpoint,
    keep: recordCheckpoint,
    coach: (renderState) => (suggests && isOver(renderState) ? SUGGESTION : null),
    title: isFinal ? 'The Last Shift' : `${setup.partnerId ? 'Champion • ' : ''}Battle ${wins + 1}`,
    stakes:
      wins > 0
        ? `It counts as a defeat, and ends your streak of ${wins}.`
        : 'It counts as a defeat.',
    spoils: `+${xp} XP • +${shards} Shards`,
    wayOn: { won: isFinal ? 'go on' : 'choose an upgrade', lost: 'return to menu' },
    record(before, { kind }, fight, assists) {
      if (kind !== 'won' && kind !== 'lost') return before;
      // A battle that is given up ends without its last screen, and so without the suggestion.
      const isSeen = suggests && RUN_SIMULATION.result(fight) !== null;
      const save = isSeen ? changeProgress(before, { wasSuggested: true }) : before;
      if (kind === 'lost') return recordDefeat(save);
      const paid = recordBest(
        recordVictory(save, setup, assists),
        BEST.fightScore,
        fight.state.score,
        assists,
      );
      return isFinal
        ? changeRun(recordBest(paid, BEST.lastShift, setup.difficulty, assists), {
            isEndingDue: true,
          })
        : paid;
    },
    onEnd: (fight) => (hasWon(fight) ? exits.onWon() : exits.onLost()),
    onLeave: exits.onLost,
  };
}

export function practice(setup: FightSetup, pace: Pace, onLeave: () => void): FightContext {
  const key = BEST.practice(setup.drill?.patternIds[0] ?? '');
  return {
    speed: pace.speedPercent / 100,
    showsGhost: pace.showsGhost,
    setup,
    onLeave,
    title: 'Practice',
    wayOn: BACK_TO_TRAINING,
    record: (save, event, _fight, assists) =>
      event.kind === 'waveEnded' && event.hits === 0
        ? recordBest(save, key, setup.difficulty, assists)
        : save,
    onEnd: onLeave,
  };
}

/** A file can change under its name, so it keeps no record. */
export function importedPractice(setup: FightSetup, pace: Pace, onLeave: () => void): FightContext {
  const title = `Practice • Rank ${setup.drill?.imported?.rank.toFixed(2)}`;
  return { ...practice(setup, pace, onLeave), title, record: (save) => save };
}

/** One fight that keeps its best score, won or lost, under `key`. */
function forScore(
  title: string,
  key: string,
  setup: FightSetup,
  onLeave: () => void,
): FightContext {
  return {
    title,
    setup,
    onLeave,
    wayOn: BACK_TO_TRAINING,
    record: (save, { kind }, { state }, assists) =>
      kind === 'won' || kind === 'lost' ? recordBest(save, key, state.score, assists) : save,
    onEnd: onLeave,
  };
}

export function daily(date: string, entrant: Entrant, onLeave: () => void): FightContext {
  return {
    ...forScore(`Daily • ${date}`, BEST.dailyScore(date), dailySetup(date, entrant), onLeave),
    stakes: 'Your score so far counts, and you can try again.',
  };
}

function coachTutorial(
  { step, turn, result }: RenderState,
  { move, confirm, focus }: ControlNames,
): string {
  if (step === 'intro')
    return `The diamond is your soul. Try moving it with ${move}. You cannot lose here.`;
  if (step === 'aim') return 'Wait for the gold diamond to close on your soul. There is no hurry.';
  if (step === 'won') return 'That is all there is to it. The rest is practice.';
  if (result)
    return result.grade === 'perfect'
      ? 'Dead centre: that hits hardest.'
      : 'Nearer the centre hits harder.';
  if (turn === 1)
    return 'Arrows on the walls show where a bullet will come in. Only your white core can be hit.';
  if (turn === 2) return `${focus} to move at half speed and see your hitbox. Near misses score.`;
  return `Every fighter has a special. Press ${confirm} for Blaster's: it slows the bullets.`;
}

export function tutorial(setup: FightSetup, onLeave: () => void): FightContext {
  return { ...forScore('Tutorial', BEST.tutorialScore, setup, onLeave), coach: coachTutorial };
}
