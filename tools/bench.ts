import { measureBullets } from './bench/bullets';
import { measureDuelFrames } from './bench/duel-frames';
import { measureDuelServer } from './bench/duel-server';
import { measureFrames } from './bench/frames';
import { measureLaunch, measureSize } from './bench/launch';
import { measureSoak } from './bench/soak';
import { measureStorm, measureStormResources } from './bench/storm';
import { runSuites } from './support/report';
import { buildGame } from './support/web-build';

await buildGame();
await runSuites({
  bullets: measureBullets,
  soak: measureSoak,
  frames: measureFrames,
  storm: measureStorm,
  'storm-resources': measureStormResources,
  duel: measureDuelFrames,
  'duel-server': measureDuelServer,
  launch: measureLaunch,
  size: measureSize,
});
