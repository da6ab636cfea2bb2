import { describe, expect, it } from 'vitest';
import { NO_INPUT, quantiseAxis } from '../../../../game/core/input-frame';
import { confirms, solveChallenge } from '../../../../game/run/descent/bots/solver';
import { DARES } from '../../../../game/run/descent/content/dares';
import { dareOf } from '../../../../game/run/descent/rules/dares';
import { GRAZES_PER_PIP } from '../../../../game/run/descent/rules/resolve';
import { CHALLENGE_KINDS } from '../../../../tools/balance/descent/challenges';
import { choose, emptyBattle, eventsOf, graze, takeHit, until } from '../../../support/descent';

const seek = ({ state: { dare, soul } }) => ({
  ...NO_INPUT,
  x: quantiseAxis((dare.x - soul.x) * 4),
  y: quantiseAxis((dare.y - soul.y) * 4),
});
const fidget = ({ state }) => ({ ...NO_INPUT, x: state.tick % 20 < 10 ? 127 : -127 });
const finish = (inputFor) => (battle) => until(battle, 'choose', inputFor);

const WAYS = {
  light: { obey: finish(seek), defy: finish() },
  still: {
    obey: finish((battle) => (battle.state.dare.untilCount > 3 ? fidget(battle) : NO_INPUT)),
    defy: finish(fidget),
  },
  graze: { obey: (b) => finish()(graze(b, 4)), defy: (b) => finish()(graze(b, 3)) },
  fetch: { obey: finish(seek), defy: finish(fidget) },
  untouched: { obey: finish(), defy: (b) => finish()(takeHit(b)) },
  cadenza: { obey: finish(seek), defy: (b) => finish(seek)(takeHit(b)) },
};

function dared(id, changes) {
  const battle = { ...emptyBattle(changes), dares: [DARES[id], DARES.untouched] };
  return until(choose(battle, 'talk'), 'dodge');
}

const verdictsOf = (battle) =>
  [...eventsOf(battle, 'darePassed'), ...eventsOf(battle, 'dareFailed')].map(({ kind }) => kind);

// These two need their bosses' own waves, and are tested with them.
const IDS = Object.keys(DARES).filter((id) => id !== 'hide' && id !== 'thread');

describe.each(IDS)('the dare "%s"', (id) => {
  it('is passed by doing what it asks', () => {
    const battle = WAYS[id].obey(dared(id));
    expect([verdictsOf(battle), battle.state.hasPassedDare]).toEqual([['darePassed'], true]);
    expect(battle.state.resolve).toBeGreaterThanOrEqual(GRAZES_PER_PIP);
  });

  it('is failed, once, by not doing it', () => {
    const battle = WAYS[id].defy(dared(id));
    expect([verdictsOf(battle), battle.state.hasPassedDare]).toEqual([['dareFailed'], false]);
  });
});

describe('dares', () => {
  it('count a hit that a shield stopped as a touch', () => {
    expect(verdictsOf(WAYS.untouched.defy(dared('untouched', { shields: 1 })))).toEqual([
      'dareFailed',
    ]);
  });

  it('ask a shifted soul only to come through untouched', () => {
    expect(dareOf(dared('fetch', { shift: 'guard' })).id).toBe('untouched');
  });
});

describe('with every curse on, the solver finds a way', () => {
  const sample = [
    'organist/organist-',
    'sentry/picket-line/plain',
    'classic/waltz/plain',
    'blaster/flak/plain',
    'little/bouncy-balls/plain',
    'sexton/hurdles',
  ];
  const challenges = Object.values(CHALLENGE_KINDS)
    .flatMap((challengesFor) => challengesFor(0, 0))
    .filter(({ label }) => sample.some((start) => label.startsWith(`ossuary/${start}`)));

  it.each(challenges.map((challenge) => [challenge.label, challenge]))(
    'through %s, which the simulation confirms, and which standing still is not',
    (_name, challenge) => {
      expect(confirms(challenge, solveChallenge(challenge))).toBe(true);
      expect(confirms(challenge, [])).toBe(false);
    },
    120_000,
  );
});
