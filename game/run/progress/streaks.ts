import type { BestStreak, RunProgress, Win } from './run-section';

/** The run's latest wins in a row at `difficulty` or above. */
function streakAt(streak: readonly Win[], difficulty: number): BestStreak {
  const lastEasier = streak.map((win) => win.difficulty < difficulty).lastIndexOf(true);
  const wins = streak.slice(lastEasier + 1);
  const assists = [...new Set(wins.flatMap((win) => win.assists))];
  return { wins: wins.length, assists };
}

function beats(streak: BestStreak, best: BestStreak | undefined): boolean {
  if (!best || streak.wins > best.wins) return streak.wins > 0;
  return streak.wins === best.wins && streak.assists.length < best.assists.length;
}

/** Raising the difficulty mid-run keeps the easier streaks going; lowering it ends the harder. */
export function extendStreak(run: RunProgress, win: Win): RunProgress {
  const streak = [...run.streak, win];
  const bestStreaks = { ...run.bestStreaks };
  for (const difficulty of new Set(streak.map((past) => past.difficulty))) {
    const current = streakAt(streak, difficulty);
    const best = bestStreaks[difficulty];
    if (beats(current, best)) bestStreaks[difficulty] = { ...best, ...current };
  }
  return { ...run, streak, bestStreaks };
}
