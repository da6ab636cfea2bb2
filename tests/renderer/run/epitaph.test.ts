import { expect, it } from 'vitest';
import { OSSUARY_FOES } from '../../../game/run/descent/content/foes/ossuary';
import { createBattle } from '../../../game/run/descent/simulation/create-battle';
import { epitaphOf } from '../../../renderer/modes/run/descent/result/epitaph';
import { BOSS, setupWith } from '../../support/descent';

it('names whichever wave of whichever foe ended the run', () => {
  for (const setup of [BOSS, ...OSSUARY_FOES.map(({ fighter }) => ({ enemyId: fighter.id }))])
    for (const { id, name } of createBattle(setupWith(setup)).repertoire) {
      const killer = { foeId: setup.enemyId, waveId: id };
      expect(epitaphOf({ path: [0] }, { ending: 'died', killer }).cause).toContain(name);
    }
});
