import { measureBattles } from './balance/battles';
import { measureChampions, measureFairness } from './balance/fairness';
import { measurePatterns } from './balance/patterns';
import { runSuites } from './support/report';

await runSuites({
  fairness: measureFairness,
  champions: measureChampions,
  battles: measureBattles,
  patterns: measurePatterns,
});
