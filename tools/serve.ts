import { runServeCommand } from '../server/command';
import { buildGameIfChanged } from './support/web-build';

await runServeCommand(buildGameIfChanged);
