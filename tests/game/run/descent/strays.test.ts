import { describe, expect, it } from 'vitest';
import { loadSave } from '../../../../game/profile/load-save';
import { formatSave, freshSave } from '../../../../game/profile/save';
import { fighterById } from '../../../../game/run/content/fighters/roster';
import { STRAYS } from '../../../../game/run/descent/content/strays/catalogue';
import { battleSetupOf, settleBattle } from '../../../../game/run/descent/progress/battles';
import { openNodes } from '../../../../game/run/descent/progress/map';
import {
  beginDescent,
  changeDescent,
  changeProgress,
  descentOf,
  progressOf,
} from '../../../../game/run/descent/progress/progress';
import { codeOf, dailyRecipe, readSeed } from '../../../../game/run/descent/progress/seed-code';
import { plainRecipe } from '../../../../game/run/descent/progress/travel';
import { dareOf } from '../../../../game/run/descent/rules/dares';
import { createBattle } from '../../../../game/run/descent/simulation/create-battle';
import { MODES } from '../../../../renderer/manifests';
import { atFoe, atGate } from '../../../../tools/drive/descent/situations';
import { until } from '../../../support/descent';

const SECTIONS = MODES.flatMap(({ sections }) => sections);
const FRESH = freshSave(SECTIONS);
const VETERAN = changeProgress(FRESH, { runs: 1 });
const IDS = STRAYS.map(({ id }) => id);
const [FIRST] = STRAYS;

const begin = (save, seed = 1) => beginDescent(save, fighterById('sentry'), seed);
const restarted = (save) => loadSave({ kind: 'text', text: formatSave(save) }, [], SECTIONS).save;
const battleOf = (run) => createBattle(battleSetupOf(run, run.place));
const battleAt = (gate, node) => battleOf({ ...atFoe(gate), path: [node.id] });

function dieInFirstWave(run) {
  const battle = until(battleOf(run), 'dodge');
  battle.state.step = { kind: 'lost' };
  return settleBattle(run, battle, []);
}

describe('a stray wave', () => {
  it('is in no first run, daily seed or plain recipe', () => {
    for (const recipe of [descentOf(begin(FRESH)), dailyRecipe('2030-01-31'), plainRecipe(1)])
      expect(recipe.strayId).toBeUndefined();
  });

  it('is the first that has not been met, however soon each run ends', () => {
    let save = VETERAN;
    for (const id of IDS) {
      save = begin(save);
      expect(descentOf(save).strayId).toBe(id);
      save = changeDescent(save, (run) => dieInFirstWave(atFoe(run)));
    }
    expect(progressOf(save).wavesMet).toEqual(IDS);
  });

  it('is drawn by the seed once all have been met', () => {
    const save = changeProgress(VETERAN, { wavesMet: IDS });
    const drawn = [1, 1, 2, 3, 4].map((seed) => descentOf(begin(save, seed)).strayId);
    expect(IDS).toEqual(expect.arrayContaining(drawn));
    expect(drawn[0]).toBe(drawn[1]);
    expect(new Set(drawn).size).toBeGreaterThan(1);
  });

  it.each([0, 1, 2])(
    'opens each first battle of act %i before a shift, and is in no other',
    (act) => {
      const gate = atGate(act, 3, { strayId: FIRST.id });
      for (const node of gate.map.filter(({ foeId }) => foeId)) {
        const [waves] = battleAt(gate, node).rotations;
        expect(waves.indexOf(FIRST)).toBe(openNodes(gate).includes(node) ? 0 : -1);
        if (node.floor === 0) expect(waves[1].shift).toBeDefined();
      }
    },
  );

  it('has nothing laid over it, and no dare but to go untouched', () => {
    const gate = atGate(0, 1, { strayId: FIRST.id });
    const battle = battleOf(atFoe(gate, { foeId: 'dust', isFierce: true, hasHazard: true }));
    expect(battle.rotations[0][0]).toBe(FIRST);
    expect(dareOf(battle).id).toBe('untouched');
  });

  it('comes back from a seed’s code, which is mistyped without its last letter', () => {
    for (const strayId of IDS) {
      const recipe = { ...plainRecipe(77), depth: 4, strayId };
      const code = codeOf(recipe);
      for (const text of [code, `try ${code.replaceAll('-', '').toLowerCase()} next`])
        expect(readSeed(text, 0)).toEqual(recipe);
      expect(readSeed(code.slice(0, -1), 0)).toBe('mistyped');
    }
  });

  it('is still there after a quit, and a run that was stored without one has none', () => {
    const [withOne, without] = [VETERAN, FRESH].map((save) => changeDescent(begin(save), atFoe));
    expect(battleOf(descentOf(restarted(withOne))).rotations[0][0]).toBe(FIRST);
    expect(formatSave(without)).not.toContain('strayId');
    expect(STRAYS).not.toContain(battleOf(descentOf(restarted(without))).rotations[0][0]);
  });

  it('is left out if this version does not know it', () => {
    const waves = (strayId) => battleOf(atFoe(atGate(0, 1, { strayId }))).rotations;
    expect(waves('from-the-future')).toEqual(waves(undefined));
  });
});
