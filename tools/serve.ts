import { runServeCommand } from '../server/http/command';
import { buildGameIfChanged } from './support/web-build';

await runServeCommand(buildGameIfChanged);
