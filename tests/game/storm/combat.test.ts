import { describe, expect, it } from 'vitest';
import { BUTTON } from '../../../game/storm/command';
import { KITS, kitById } from '../../../game/storm/content/roster';
import { gap } from '../../../game/storm/ground';
import { BUFFER_TICKS } from '../../../game/storm/rules/control';
import { spawn } from '../../../game/storm/rules/fighter';
import { faceOff, hold, IDLE, ofKind, play, playUntil, press } from '../../support/match';

const CONTACTS = ['hit', 'blocked', 'parried', 'guardBroken', 'evaded'];

/** What comes of a swordsman's chop when Block goes down so many milliseconds before it lands. */
function blockBefore(milliseconds, options, command = press(BUTTON.block)) {
  const rehearsal = faceOff('ren', 'invader/swordsman', options).match;
  playUntil(rehearsal, 'hit', IDLE, press(BUTTON.light));
  const { match, ...fighters } = faceOff('ren', 'invader/swordsman', options);
  play(match, rehearsal.tick - 1 - Math.round(milliseconds * 0.06), IDLE, press(BUTTON.light));
  return { match, ...fighters, outcome: playUntil(match, CONTACTS, command).kind };
}

describe('a perfect parry', () => {
  it.each([
    ['easy', 300],
    ['medium', 200],
    ['hard', 100],
  ])('on %s is a block within %i ms', (difficulty, window) => {
    expect(blockBefore(0, { difficulty }).outcome).toBe('parried');
    expect(blockBefore(window - 17, { difficulty }).outcome).toBe('parried');
    expect(blockBefore(window, { difficulty }).outcome).toBe('blocked');
  });

  it('is 1.4 times as wide with the assist', () => {
    const assists = { damageTaken: 1, wideTiming: true };
    expect([267, 284].map((early) => blockBefore(early, { assists }).outcome)).toEqual([
      'parried',
      'blocked',
    ]);
  });

  it('needs only a tap', () => {
    expect(blockBefore(150, {}, { ...IDLE, pressed: BUTTON.block }).outcome).toBe('parried');
  });

  it('costs nothing, and staggers the attacker for long enough to land a heavy blow', () => {
    const { match, own, foe } = blockBefore(50);
    expect([own.hp, own.guard, foe.action.kind]).toEqual([own.maxHp, own.kit.guard, 'stagger']);
    expect(playUntil(match, CONTACTS, press(BUTTON.heavy), hold(BUTTON.block))).toMatchObject({
      kind: 'hit',
      victim: foe,
    });
  });

  it('is not earned by mashing Block', () => {
    const { match } = faceOff('ren', 'invader/swordsman', { difficulty: 'hard' });
    play(match, 12, IDLE, press(BUTTON.light));
    const events = [1, 2, 3, 4, 5].flatMap(() => play(match, 4, press(BUTTON.block)));
    expect(events.map(({ kind }) => kind)).toEqual(['swung', 'blocked']);
  });
});

describe('a hit', () => {
  it.each([
    ['ren', BUTTON.light, 3, 'flinch'],
    ['ren', BUTTON.heavy, 4, 'stagger'],
    ['akagi', BUTTON.heavy, 5, 'down'],
  ])(
    'by %s with button %i stops both for %i ticks, then knocks back into a %s',
    (kitId, button, ticks, reaction) => {
      const { match, own, foe } = faceOff(kitId, 'hayato');
      const { damage } = playUntil(match, 'hit', press(button));
      const frozen = [own.action.tick, foe.action.tick, foe.x];
      expect([foe.hp, foe.action.kind]).toEqual([foe.maxHp - damage, reaction]);
      play(match, ticks);
      expect([own.action.tick, foe.action.tick, foe.x]).toEqual(frozen);
      play(match, 1);
      expect([own.action.tick, foe.action.tick]).toEqual([frozen[0] + 1, 1]);
      play(match, 10);
      expect(foe.x).toBeGreaterThan(frozen[2] + 0.2);
    },
  );

  it('leaves the fallen out of reach until they are up again', () => {
    const { match, foe } = faceOff('akagi', 'hayato');
    playUntil(match, 'hit', press(BUTTON.heavy));
    const kinds = new Set(Array.from({ length: 110 }, () => play(match, 1) && foe.action.kind));
    expect([...kinds]).toEqual(['down', 'rise', 'free']);
  });

  it('can be blocked by one who is getting up, however it is timed', () => {
    for (let wait = 0; wait < 38; wait++) {
      const { match, own, foe } = faceOff('genzo', 'hayato');
      playUntil(match, 'hit', press(BUTTON.light));
      play(match, 54 + wait, IDLE, hold(BUTTON.block));
      own.x = foe.x - 1.3;
      expect(
        ofKind(play(match, 30, press(BUTTON.light), hold(BUTTON.block)), 'hit'),
        `${wait}`,
      ).toEqual([]);
    }
  });

  it('kills at 0 HP, with a death that plays out', () => {
    const { match, foe } = faceOff('ren', 'hayato');
    foe.hp = 1;
    expect(playUntil(match, 'hit', press(BUTTON.light)).kills).toBe(true);
    play(match, 200, IDLE, press(BUTTON.light));
    expect(foe.action.kind).toBe('dead');
  });

  it.each([
    [0.5, 5],
    [0, 0],
  ])('with the damage assist at %f deals %i', (damageTaken, damage) => {
    const { match } = faceOff('ren', 'hayato', { assists: { damageTaken, wideTiming: false } });
    expect(playUntil(match, 'hit', press(BUTTON.light)).damage).toBe(damage);
  });

  it('misses from out of reach', () => {
    expect(
      playUntil(faceOff('ren', 'hayato', { metres: 4 }).match, CONTACTS, press(BUTTON.light)),
    ).toBeUndefined();
  });
});

it('lands every blow of every kit on a foe who stands at its range', () => {
  const misses = KITS.flatMap((kit) =>
    kit.forms.flatMap(({ light, heavy }, form) =>
      [...light, ...heavy].filter((technique) => {
        const metres = (technique.step + technique.span * 0.85) * kit.size;
        const { match, own } = faceOff(kit.id, 'suzu', { metres });
        own.form = form;
        own.action = {
          kind: 'attack',
          technique,
          move: technique.move,
          tick: 0,
          link: 0,
          lunge: 1,
          began: 0,
          struck: [],
        };
        return ofKind(play(match, technique.move.ticks), 'hit').length !== 1;
      }),
    ),
  );
  expect(misses.map(({ name }) => name)).toEqual([]);
});

describe('chains', () => {
  const namesAfter = (buttons) => {
    const { match, own } = faceOff('ren', 'hayato', { metres: 8 });
    return buttons.map((button) => {
      playUntil(match, 'swung', press(button));
      return own.action.technique.name;
    });
  };

  it('go through the light attacks, and can turn heavy', () => {
    const { light, heavy } = BUTTON;
    expect(namesAfter([light, light, light])).toEqual([
      'Falling Leaf',
      'Returning Wave',
      'Waterfall',
    ]);
    expect(namesAfter([light, heavy])).toEqual(['Falling Leaf', 'Whirlpool']);
  });

  it('start on the tick of the press, and forget a press that came too early', () => {
    const { match, own } = faceOff('akagi', 'hayato', { metres: 8 });
    play(match, 1, press(BUTTON.light));
    expect(own.action).toMatchObject({ kind: 'attack', tick: 1 });
    expect(own.action.move.startUp).toBeGreaterThan(BUFFER_TICKS);
    expect(ofKind(play(match, 120, press(BUTTON.light)), 'swung')).toHaveLength(1);
  });
});

describe('soft targeting', () => {
  it('turns an attack on to a foe behind', () => {
    const { match, own } = faceOff('ren', 'hayato');
    own.yaw = -1.2;
    expect(playUntil(match, 'hit', press(BUTTON.light))).toBeDefined();
  });

  it('prefers the foe that the stick points at', () => {
    const { match, own } = faceOff('ren', 'hayato');
    const other = spawn(match, {
      kit: kitById('suzu'),
      team: 'red',
      seat: 2,
      x: -2.2,
      z: 2,
      yaw: 0,
    });
    play(match, 1, { ...IDLE, x: -127 });
    expect(own.targetId).toBe(other.id);
  });
});

describe('defence', () => {
  it('blocks until the guard is spent, and the guard comes back', () => {
    const { match, foe } = faceOff('akagi', 'hayato');
    const outcomes = [1, 2].map(() => {
      const { kind } = playUntil(match, CONTACTS, press(BUTTON.light), hold(BUTTON.block));
      play(match, 45, IDLE, hold(BUTTON.block));
      return kind;
    });
    expect([outcomes, foe.hp]).toEqual([['blocked', 'guardBroken'], foe.maxHp]);
    play(match, 300);
    expect(foe.guard).toBe(foe.kit.guard);
  });

  it('is no use against an attack that glints, but a dodge is', () => {
    const blocking = faceOff('ren', 'invader/swordsman').match;
    expect(playUntil(blocking, 'glinted', IDLE, press(BUTTON.heavy))).toBeDefined();
    play(blocking, 37);
    expect(playUntil(blocking, CONTACTS, press(BUTTON.block)).kind).toBe('hit');

    const { match, own } = faceOff('ren', 'invader/swordsman');
    play(match, 37, IDLE, press(BUTTON.heavy));
    play(match, 60, { ...press(BUTTON.dodge), x: 127 });
    expect(own.hp).toBe(own.maxHp);
  });

  it.each([
    [0, 127],
    [90, -90],
    [-127, 0],
  ])('dodges 2.5 m the way that it is steered: %i, %i', (x, y) => {
    const { match, own } = faceOff('ren', 'hayato', { metres: 8 });
    play(match, 1, { ...press(BUTTON.dodge), x, y });
    play(match, 30);
    const tilt = Math.hypot(x, y);
    expect(gap(own, { x: (2.5 * x) / tilt, z: 2 - (2.5 * y) / tilt })).toBeLessThan(0.05);
  });
});

it('walks up the steps on to a platform, and no further than the wall', () => {
  const { match, own } = faceOff('ren', 'hayato', { metres: 11 });
  play(match, 300, { ...IDLE, y: 127 });
  expect([own.y, own.z]).toEqual([expect.closeTo(0.6), expect.closeTo(-7.52)]);
});
