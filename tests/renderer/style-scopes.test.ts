import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { filesUnder } from '../../tools/support/files';

const MODES = readdirSync('renderer/modes');

function matchesIn(mode, extension, pattern) {
  return filesUnder(`renderer/modes/${mode}`)
    .filter((path) => path.endsWith(extension))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(pattern)].map(([, match]) => match));
}

// Every style sheet applies to the whole page.
it.each(MODES)('no class that %s styles without a scope is worn in another mode', (mode) => {
  const unscoped = matchesIn(mode, '.css', /^\.([\w-]+)(?:,| \{)$/gm);
  const worn = MODES.filter((other) => other !== mode)
    .flatMap((other) => matchesIn(other, '.tsx', /class=(?:"|\{`)([\w -]+)/g))
    .flatMap((names) => names.split(' '));
  expect([unscoped.length, worn.length]).not.toContain(0);
  expect(unscoped.filter((name) => worn.includes(name))).toEqual([]);
});
