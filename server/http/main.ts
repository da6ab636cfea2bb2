// The hosted server, without the tools that build the game. The Dockerfile bundles this.

import { runServeCommand } from './command';

await runServeCommand();
