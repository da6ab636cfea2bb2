import { DurableFiles } from '../electron/files/durable-files';
import { describeVerdict, parseReplay, verifyReplay } from '../game/run/replay/replay';

import { stop } from './support/stop';

const [path] = process.argv.slice(2);
if (!path) stop('Usage: npm run replay -- FILE', 2);

const file = await new DurableFiles().read(path);
if (file.kind !== 'text')
  stop(`${path}: ${file.kind === 'missing' ? 'there is no such file' : file.cause}.`);
const parsed = parseReplay(file.text);
if ('refusal' in parsed) stop(`${path}: ${parsed.refusal}.`);
const verdict = verifyReplay(parsed.replay);
if (verdict.kind !== 'verified') stop(`${path}: ${describeVerdict(verdict)}.`);

const { player, outcome, enemy, difficulty, turns, score } = parsed.replay.summary;
console.log(
  `Verified: ${player} ${outcome} against ${enemy} at difficulty ${difficulty}, in ${turns} turns, scoring ${score}.`,
);
