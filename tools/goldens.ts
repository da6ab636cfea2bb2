// Has bots play the fights that pin each mode's rules. With no mode named, it records Run's.
import { mkdirSync, writeFileSync } from 'node:fs';
import { recordDuel, traceDuel } from './goldens/duel';
import { recordJourney, traceJourney } from './goldens/journey';
import { recordRun } from './goldens/run';
import { recordStorm, traceStorm } from './goldens/storm';

const FOLDER = 'tests/fixtures/golden';

function write(folder: string, goldens: Record<string, unknown>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, golden] of Object.entries(goldens))
    writeFileSync(`${folder}/${name}.json`, `${JSON.stringify(golden)}\n`);
}

function traced<Played>(fights: Record<string, Played>, trace: (played: Played) => object) {
  return Object.fromEntries(
    Object.entries(fights).map(([name, played]) => [name, { ...played, trace: trace(played) }]),
  );
}

const RECORDERS: Record<string, () => void> = {
  run: () => write(FOLDER, recordRun()),
  storm: () => write(`${FOLDER}/storm`, traced(recordStorm(), traceStorm)),
  duel: () => write(`${FOLDER}/duel`, traced(recordDuel(), traceDuel)),
  journey: () => write(`${FOLDER}/journey`, traced(recordJourney(), traceJourney)),
};

const modes = process.argv.length > 2 ? process.argv.slice(2) : ['run'];
const unknown = modes.find((mode) => !Object.hasOwn(RECORDERS, mode));
if (unknown) {
  console.error(
    `There is no mode "${unknown}". Choose from: ${Object.keys(RECORDERS).join(', ')}.`,
  );
  process.exit(2);
}
for (const mode of modes) RECORDERS[mode]();
