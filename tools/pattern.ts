import { parseArgs } from 'node:util';
import { DurableFiles } from '../electron/files/durable-files';
import { messageOf } from '../game/core/message-of';
import { compile } from '../game/run/bulletml/compile';
import { dryRun } from '../game/run/bulletml/dry-run';
import { decodePattern } from '../game/run/bulletml/elements';
import { LIMITS } from '../game/run/bulletml/limits';
import { orPatternError, PatternError } from '../game/run/bulletml/pattern-error';
import { stop } from './support/stop';

const USAGE = 'Usage: npm run pattern -- FILE [--rank 0.5]';

function readArguments(): { path: string; rank: number } {
  try {
    const options = { rank: { type: 'string', default: '0.5' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const rank = Number(values.rank.trim() || NaN);
    if (!(rank >= 0 && rank <= 1)) stop(`The rank is from 0 to 1, not "${values.rank}".`, 2);
    return positionals.length === 1 ? { path: positionals[0], rank } : stop(USAGE, 2);
  } catch (error) {
    return stop(`${messageOf(error)}\n${USAGE}`, 2);
  }
}

const { path, rank } = readArguments();
const bytes = await new DurableFiles()
  .readBytes(path, LIMITS.megabytes)
  .catch((error) => stop(`${path}: ${messageOf(error)}.`));
const trial = orPatternError(() => dryRun(compile(decodePattern(bytes)), rank));
if (trial instanceof PatternError) stop(trial.in(path));
console.log(`{"shots": ${trial.shots}, "ticks": ${trial.ticks}, "ends": ${trial.ends}}`);
