import { DurableFiles } from '../electron/files/durable-files';
import { describeVerdict, examineReplay } from '../game/run/replay/verify';
import { stop } from './support/stop';

const [path] = process.argv.slice(2);
if (!path) stop('Usage: npm run replay -- FILE', 2);

const file = await new DurableFiles().read(path);
if (file.kind !== 'text')
  stop(`${path}: ${file.kind === 'missing' ? 'there is no such file' : file.cause}.`);
const examination = examineReplay(file.text);
if ('refusal' in examination) stop(`${path}: ${examination.refusal}.`);
const { verdict, summary } = examination;
if (verdict.kind !== 'verified') stop(`${path}: ${describeVerdict(verdict)}.`);

const { player, outcome, enemy, difficulty, turns, score } = summary;
console.log(
  `Verified: ${player} ${outcome} against ${enemy} at difficulty ${difficulty}, in ${turns} turns, scoring ${score}.`,
);
