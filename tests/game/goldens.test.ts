import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { traceDuel } from '../../tools/goldens/duel';
import { traceJourney } from '../../tools/goldens/journey';
import { traceStorm } from '../../tools/goldens/storm';
import { fixture } from '../support/saves';

describe.each([
  ['storm', traceStorm],
  ['duel', traceDuel],
  ['journey', traceJourney],
])('a golden of %s', (mode, trace) => {
  it.each(readdirSync(`tests/fixtures/golden/${mode}`))('%s plays out as it did', (name) => {
    const golden = JSON.parse(fixture(`golden/${mode}/${name}`));
    expect(trace(golden)).toEqual(golden.trace);
  });
});
