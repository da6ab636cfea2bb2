// How a thread starts from source, since Node gives it no loader. A bundle has the real thing here.

import { require } from 'tsx/cjs/api';

require('./verify-thread.ts', import.meta.url);
