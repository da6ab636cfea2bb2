import { describe, expect, it } from 'vitest';
import { hashData } from '../../../../game/core/hash';
import { ARENA, WALL_MARGIN } from '../../../../game/run/arena';
import { PATTERNS, ROSTER } from '../../../../game/run/content/fighters/roster';
import { ribcage } from '../../../../game/run/content/patterns/ribcage';
import { ACTS } from '../../../../game/run/descent/content/acts';
import { foeById } from '../../../../game/run/descent/content/bestiary';
import { FIERCE_FORMS } from '../../../../game/run/descent/content/foes/fierce-forms';
import { copyBattle } from '../../../../game/run/descent/simulation/simulation';
import { OWN_WAVES, startOf } from '../../../../tools/balance/descent/own-waves';
import { step } from '../../../support/descent';

const [X, Y] = [ARENA.halfWidth - WALL_MARGIN, ARENA.halfHeight - WALL_MARGIN];
const CORNERS = [-X, X].flatMap((x) => [-Y, Y].map((y) => ({ x, y })));
const SEEDS = [1, 2, 3];
const RIGHT = { x: 127, y: 40, held: 0, pressed: 0 };

const named = (waves) => waves.map((wave) => [wave.pattern.id, wave]);
const bulletsOf = ({ state: { bullets } }) =>
  hashData(['x', 'y', 'facingX', 'warning'].flatMap((name) => [...bullets.column(name)]));

function hitsStandingAt(wave, seed, spot) {
  const battle = startOf(wave, seed);
  Object.assign(battle.state.soul, spot);
  while (battle.state.step.kind === 'dodge' && battle.state.wave.hits === 0) step(battle);
  return battle.state.wave.hits;
}

describe('the Descent’s own waves', () => {
  it('give each fighter a new pattern and a fiercer form, and each native two patterns', () => {
    for (const { id } of ROSTER) {
      expect(foeById(id).waves, id).toHaveLength(1);
      expect(FIERCE_FORMS[id].volleys, id).not.toEqual([]);
    }
    for (const { fighter } of ACTS.flatMap(({ natives }) => natives))
      expect(fighter.asEnemy.patterns).toHaveLength(2);
  });

  it('share no id or name, with one another or with Play’s', () => {
    const all = [...PATTERNS, ...OWN_WAVES.map(({ pattern }) => pattern)];
    for (const key of ['id', 'name'])
      expect(new Set(all.map((pattern) => pattern[key])).size).toBe(all.length);
  });

  it.each(named(OWN_WAVES))('%s goes on in a copy as if it had never been copied', (_id, wave) => {
    const [original, copy, twin] = [1, 1, 1].map((seed) => startOf(wave, seed));
    step(twin, undefined, 240);
    copyBattle(step(original, undefined, 130), copy);
    // A script that had kept the original's soul would now follow it.
    step(original, RIGHT, 40);
    while (copy.state.stepTick < twin.state.stepTick) step(copy);
    expect(twin.state.bullets.nextId).toBeGreaterThan(0);
    expect(bulletsOf(copy)).toBe(bulletsOf(twin));
  });

  it.each(named(OWN_WAVES.filter(({ isOverlay }) => !isOverlay)))(
    '%s hits a soul that stands in the middle, or in any corner',
    (_id, wave) => {
      const safe = [{ x: 0, y: 0 }, ...CORNERS].filter((spot) =>
        SEEDS.some((seed) => hitsStandingAt(wave, seed, spot) === 0),
      );
      expect(safe).toEqual([]);
    },
  );
});

describe('Ribcage', () => {
  const enemyId = 'last-breath';
  const columns = Array.from({ length: 33 }, (_, index) => (index - 16) * 0.29);
  const safeIn = (pattern) =>
    columns.filter((x) => hitsStandingAt({ act: 0, enemyId, pattern }, 1, { x, y: 0 }) === 0);

  it('has safe columns between its ribs in Play, and none in the Descent', () => {
    const met = foeById(enemyId).fighter.asEnemy.patterns.find(({ id }) => id === ribcage.id);
    expect(safeIn(ribcage)).toHaveLength(16);
    expect(safeIn(met)).toEqual([]);
  });
});
