import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../../game/core/input-frame';
import { ROSTER } from '../../../../game/run/content/fighters/roster';
import { ArtPlayer } from '../../../../game/run/descent/bots/art-player';
import { artOf } from '../../../../game/run/descent/content/arts';
import { ART_GAMES } from '../../../../game/run/descent/rules/arts/games';
import { GRAZES_PER_PIP } from '../../../../game/run/descent/rules/resolve';
import {
  ACT,
  BOSS,
  choose,
  emptyBattle,
  eventsOf,
  place,
  step,
  until,
} from '../../../support/descent';

const STEADY = { reactionTicks: 0, error: () => 0 };

function playArt(playerId, inputFor, seed = 1) {
  const battle = emptyBattle({ ...BOSS, playerId, seed, resolve: 2 * GRAZES_PER_PIP, startHp: 20 });
  until(battle, 'choose').state.playerHp = 20;
  choose(battle, 'art');
  const player = new ArtPlayer(battle, STEADY);
  return until(battle, 'strike', ({ state }) => inputFor?.(state) ?? player.next(state.step.play));
}

/** Whatever an Art may leave behind, as the next wave begins. */
function aftermathOf(battle) {
  const { damage } = battle.state.step.result;
  const { shields, playerHp, resolve, lullTicks, mirrorTicks, soul } = until(battle, 'dodge').state;
  return {
    damage,
    shields,
    healed: playerHp - 20,
    pips: resolve / GRAZES_PER_PIP,
    lull: lullTicks / 60,
    mirror: mirrorTicks / 60,
    veil: soul.shieldTicks / 60,
  };
}

const PLAIN = { shields: 0, healed: 0, pips: 0, lull: 0, mirror: 0, veil: 0 };
const TWISTS = {
  sentry: { damage: 32, shields: 1 },
  blaster: { damage: 55 },
  classic: { damage: 42, pips: 1 },
  vanguard: { damage: 32, shields: 1 },
  little: { damage: 32, healed: 4 },
  undersell: { damage: 42, pips: 1 },
  phase: { damage: 46, veil: 2.5 },
  scientist: { damage: 44, lull: 3 },
  dust: { damage: 58, lull: 4 },
  'swap-skeleton': { damage: 34, mirror: 2.5 },
  'last-breath': { damage: 35, healed: 4 },
  blade: { damage: 48 },
  rift: { damage: 42, veil: 2 },
  'fallen-child': { damage: 35, healed: 5 },
  // Its special crits on this seed.
  mercybreaker: { damage: 90 },
  'red-echo': { damage: 38, mirror: 3 },
  'swap-child': { damage: 53, pips: 1 },
};

describe.each(ROSTER.map(({ id }) => id))('the Art of %s', (id) => {
  it('lands a Perfect when it is played well, with its twist', () => {
    const battle = playArt(id);
    expect(battle.state.step.result.grade).toBe('perfect');
    expect(aftermathOf(battle)).toEqual({ ...PLAIN, ...TWISTS[id] });
  });

  it('ends by itself, and misses with no twist, when it is left alone', () => {
    const battle = playArt(id, () => NO_INPUT);
    expect(battle.state.step.result.grade).toBe('miss');
    expect(aftermathOf(battle)).toMatchObject(PLAIN);
  });

  it('is no Perfect for one who only mashes', () => {
    for (const seed of [1, 2, 3]) {
      const { grade } = playArt(id, () => ACT, seed).state.step.result;
      expect(grade).toBe('miss');
    }
  });
});

describe('Arts', () => {
  it('come in six kinds, all in use, and no two fighters share a name or a whole design', () => {
    const arts = ROSTER.map(artOf);
    expect(new Set(arts.map(({ kind }) => kind))).toEqual(new Set(Object.keys(ART_GAMES)));
    expect(Object.keys(ART_GAMES)).toHaveLength(6);
    expect(new Set(arts.map(({ name }) => name)).size).toBe(ROSTER.length);
    expect(new Set(arts.map(({ kind, twist }) => kind + twist)).size).toBe(ROSTER.length);
  });

  it('are not cut short by an ability', () => {
    const after = (id) => step(step(until(playArt(id), 'dodge'), ACT), NO_INPUT, 100);
    expect(after('phase').state.soul.shieldTicks).toBe(49);
    expect(eventsOf(step(place(after('red-echo'), 1)), 'reflected')).toMatchObject([{ damage: 2 }]);
    expect(after('dust').state.bullets.pace).toBe(0.5);
  });

  it('are played by a plain soul after a soul shift', () => {
    const battle = emptyBattle({ playerId: 'little', shift: 'guard', resolve: 2 * GRAZES_PER_PIP });
    step(choose(battle, 'art'), { ...NO_INPUT, y: 127 }, 10);
    expect(battle.state.soul.y).toBeGreaterThan(1);
  });
});
