import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { folderCycles, layerFaults } from '../../tools/lint/layers';

function importsOf(...pairs) {
  const specifier = (file, target) =>
    target.includes('/') ? `./${posix.relative(posix.dirname(file), target)}` : target;
  return new Map(pairs.map(([file, target]) => [file, [specifier(file, target)]]));
}

it.each([
  ['renderer/modes/storm/fight/a.ts', 'game/storm/rules/b'],
  ['renderer/modes/storm/fight/a.ts', 'game/core/b'],
  ['renderer/shell/a.ts', 'renderer/engine/input/b'],
  ['renderer/main.tsx', 'renderer/modes/duel/manifest'],
  ['server/a.ts', 'game/duel/progress/b'],
  ['electron/a.ts', 'server/http/b'],
  ['game/run/a.ts', 'zod'],
])('lets %s import %s', (...pair) => {
  expect(layerFaults(importsOf(pair))).toEqual([]);
});

it.each([
  ['renderer/modes/storm/a.ts', 'game/duel/b'],
  ['renderer/modes/storm/a.ts', 'renderer/modes/duel/manifest'],
  ['renderer/shell/a.ts', 'renderer/modes/run/manifest'],
  ['renderer/shell/a.ts', 'game/run/b'],
  ['renderer/main.tsx', 'renderer/modes/duel/fight/b'],
  ['renderer/engine/a.ts', 'renderer/ui/b'],
  ['renderer/platform/a.ts', 'electron/b'],
  ['renderer/ui/a.ts', 'node:fs'],
  ['game/core/a.ts', 'game/body/b'],
  ['game/storm/a.ts', 'game/run/b'],
  ['game/storm/a.ts', 'tools/b'],
  ['game/storm/a.ts', 'three'],
  ['server/a.ts', 'game/run/b'],
  ['server/a.ts', 'electron/b'],
])('does not let %s import %s', (...pair) => {
  expect(layerFaults(importsOf(pair))).toHaveLength(1);
});

it('finds folders that import each other, by way of a third too', () => {
  const chain = [
    ['game/run/a.ts', 'game/run/rules/b'],
    ['game/run/rules/b.ts', 'game/run/bots/c'],
  ];
  expect(folderCycles(importsOf(...chain))).toEqual([]);
  expect(folderCycles(importsOf(...chain, ['game/run/bots/c.ts', 'game/run/d']))).toEqual([
    'game/run imports game/run/rules imports game/run/bots imports game/run',
  ]);
});
