// What it costs to refuse small replay files that are made to be expensive.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { busyReplay, packText, sealed } from '../support/forged-replays';
import type { Measurement } from '../support/report';

const MOST_SECONDS = 1;
const MOST_MEGABYTES = 100;
const KILOBYTES_PER_MEGABYTE = 1024;

/** A process inherits its parent's peak of memory, so each is run by tsx's small launcher. */
const EXAMINE = `
  import { readFileSync } from 'node:fs';
  import { examineReplay } from './game/run/replay/verify.ts';
  const text = readFileSync(0, 'utf8');
  const [start, { rss }] = [performance.now(), process.memoryUsage()];
  const { refusal } = examineReplay(text);
  const kilobytes = process.resourceUsage().maxRSS - rss / 1024;
  console.log(JSON.stringify({ refusal, kilobytes, seconds: (performance.now() - start) / 1000 }));`;

function measure([name, input]: [string, string]): Measurement[] {
  const options = ['node_modules/tsx/dist/cli.mjs', '--input-type=module', '--eval', EXAMINE];
  const output = execFileSync(process.execPath, options, { input, encoding: 'utf8' });
  const { refusal, kilobytes, seconds } = JSON.parse(output);
  if (!refusal) throw new Error(`The replay with ${name} was not refused`);
  const megabytes = kilobytes / KILOBYTES_PER_MEGABYTE;
  return [
    { name: `Refusing ${name}, s`, value: seconds, atMost: MOST_SECONDS, detail: refusal },
    { name: `Refusing ${name}, MB`, value: megabytes, atMost: MOST_MEGABYTES },
  ];
}

export function measureHostileReplays(): Measurement[] {
  const golden = JSON.parse(readFileSync('tests/fixtures/golden/blade.json', 'utf8'));
  const withTrack = (json: string) => sealed({ ...golden, track: packText(json) });
  const withChanges = (count: number) => withTrack(`{"changes":[${'{},'.repeat(count)}{}]}`);
  return Object.entries({
    'a busy pattern and a wrong checksum': JSON.stringify({
      ...JSON.parse(busyReplay()),
      checksum: '',
    }),
    'a track of 11 million objects': withChanges(11e6),
    'a track of objects, just under the limit': withChanges(399_000),
    'a track of numbers, just under the limit': withTrack(
      `{"flights":[${'0.5,'.repeat(1_399_000)}0]}`,
    ),
    'a track with 3 MB of junk after it': sealed({
      ...golden,
      track: btoa(atob(packText('{}')) + '\0'.repeat(3e6)),
    }),
    'a track of 200 MB of text': withTrack(`"${' '.repeat(200e6)}"`),
    'a track of text, just under the limit': withTrack(`"${' '.repeat(23e6)}"`),
  }).flatMap(measure);
}
