import { measureFrames } from './bench/frames';
import { measureLaunch, measureSize } from './bench/launch';
import { runSuites } from './support/report';
import { buildGame } from './support/web-build';

await buildGame();
await runSuites({ frames: measureFrames, launch: measureLaunch, size: measureSize });
