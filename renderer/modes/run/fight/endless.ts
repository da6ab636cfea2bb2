import type { AssistName, RuleAssists } from '../../../../game/core/assists';
import type { FightSetup } from '../../../../game/run/fight-setup';
import { BEST, recordBest } from '../../../../game/run/progress/records';
import { nextEndlessSetup } from '../../../../game/run/progress/training';
import type { FightContext } from './fight-context';
import { BACK_TO_TRAINING, hasWon } from './fight-contexts';

interface Tally {
  readonly wins: number;
  readonly score: number;
  /** An assist in any one fight marks the whole attempt. */
  readonly marks: readonly AssistName[];
}

interface Surroundings {
  /** As they are set by now. */
  assists(): RuleAssists;
  onNext(next: FightContext): void;
  onLeave(): void;
}

export function endless(
  setup: FightSetup,
  around: Surroundings,
  { wins, score, marks: earlierMarks }: Tally = { wins: 0, score: 0, marks: [] },
): FightContext {
  let marks = [...earlierMarks];
  return {
    setup,
    title: `Endless • Foe ${wins + 1}`,
    stakes:
      wins > 0
        ? `It ends this attempt, with ${wins} beaten. Your records are kept.`
        : 'It ends this attempt.',
    isUnderWay: wins > 0,
    spoils: `${wins + 1} beaten`,
    wayOn: { ...BACK_TO_TRAINING, won: 'face the next' },
    record(save, { kind }, { state }, assists) {
      if (kind !== 'won' && kind !== 'lost') return save;
      marks = [...new Set([...earlierMarks, ...assists])];
      const scored = recordBest(save, BEST.endlessScore, score + state.score, marks);
      return kind === 'won' ? recordBest(scored, BEST.endlessWins, wins + 1, marks) : scored;
    },
    onEnd(fight) {
      if (!hasWon(fight)) return around.onLeave();
      const { state, player } = fight;
      const next = {
        ...nextEndlessSetup(setup, state.playerHp, player.stats.hp),
        assists: around.assists(),
        newShifts: [...state.newShifts],
      };
      around.onNext(endless(next, around, { wins: wins + 1, score: score + state.score, marks }));
    },
    onLeave: around.onLeave,
  };
}
