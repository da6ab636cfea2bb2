import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TRIALS } from '../../../game/run/descent/content/events/catalogue';
import { OSSUARY_FOES } from '../../../game/run/descent/content/foes/ossuary';
import { lookOf } from '../../../renderer/modes/run/descent/stage/foe-looks';

const isBaked = (name) => existsSync(`renderer/modes/run/descent/baked/${name}.webp`);

it.each(OSSUARY_FOES)('$fighter.name looms as itself, in a room that is baked', ({ fighter }) => {
  for (const kind of ['battle', 'champion']) {
    const { foe, room } = lookOf({ kind, enemyId: fighter.id });
    expect([foe, isBaked(`foes/${foe}`), isBaked(`crypt/${room}`)]).toEqual([
      fighter.id,
      true,
      true,
    ]);
  }
});

it.each(TRIALS)('$pattern.name is played in a room of its own', ({ pattern }) => {
  const { room } = lookOf({ kind: 'trial', enemyId: 'organist', trialId: pattern.id });
  expect([room, isBaked(`crypt/${room}`)]).toEqual([pattern.id, true]);
});
