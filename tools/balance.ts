import { measureFights } from './balance/battles';
import { measureDescent } from './balance/descent';
import { measureDescentExploits } from './balance/descent-exploits';
import { measureDescentFairness } from './balance/descent-fairness';
import { measureClasses, measureRepeats } from './balance/duel-bouts';
import { measureCareers } from './balance/duel-career';
import { measureChampions, measureFairness, measurePressure } from './balance/fairness';
import { measureJourney } from './balance/journey';
import { measurePatterns } from './balance/patterns';
import { measureStormBattles, measureStormDuels } from './balance/storm';
import { runSuites } from './support/report';

await runSuites({
  fairness: measureFairness,
  pressure: measurePressure,
  champions: measureChampions,
  battles: measureFights,
  patterns: measurePatterns,
  descent: measureDescent,
  'descent-exploits': measureDescentExploits,
  'descent-fairness': measureDescentFairness,
  'storm-duels': measureStormDuels,
  'storm-battles': measureStormBattles,
  'duel-classes': measureClasses,
  'duel-repeats': measureRepeats,
  'duel-careers': measureCareers,
  journey: measureJourney,
});
