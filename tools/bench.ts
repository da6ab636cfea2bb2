import { measureBeat } from './bench/beat';
import { measureBullets } from './bench/bullets';
import { measureContrast } from './bench/contrast';
import { measureCycle } from './bench/cycle';
import { measureDescent, measureKills } from './bench/descent';
import { measureEndings } from './bench/descent-endings';
import { measureDuel } from './bench/duel';
import { measureDuelServer } from './bench/duel-server';
import { measureFrames } from './bench/frames';
import { measureHostileReplays } from './bench/hostile-replays';
import { measureJourney } from './bench/journey';
import { measureLaunch, measureSize } from './bench/launch';
import { measureDescentMonkey, measureMonkey } from './bench/monkey';
import { measureScriptedBullets } from './bench/scripted-bullets';
import { measureSoak } from './bench/soak';
import { measureSound } from './bench/sound';
import { measureStorm, measureStormResources } from './bench/storm';
import { measureTiers } from './bench/tiers';
import { runSuites } from './support/report';
import { buildGame } from './support/web-build';

await buildGame();
const usual = {
  bullets: measureBullets,
  scripted: measureScriptedBullets,
  replays: measureHostileReplays,
  soak: measureSoak,
  cycle: measureCycle,
  monkey: measureMonkey,
  'descent-monkey': measureDescentMonkey,
  frames: measureFrames,
  descent: measureDescent,
  storm: measureStorm,
  'storm-resources': measureStormResources,
  duel: measureDuel,
  'duel-server': measureDuelServer,
  journey: measureJourney,
  contrast: measureContrast,
  sound: measureSound,
  beat: measureBeat,
  launch: measureLaunch,
  size: measureSize,
};
// Without a graphics card, `tiers` takes five minutes and says little. `endings` and `kills`
// take longer.
await runSuites(usual, { tiers: measureTiers, endings: measureEndings, kills: measureKills });
