import { describe, expect, it } from 'vitest';
import { KITS, kitById } from '../../../game/storm/content/roster';
import { gap } from '../../../game/storm/ground';
import { BUTTON } from '../../../game/storm/input';
import { BUFFER_TICKS } from '../../../game/storm/rules/control';
import { spawn } from '../../../game/storm/rules/fighter';
import { faceOff, hold, IDLE, ofKind, play, playUntil, press } from '../../support/storm';

const CONTACTS = ['hit', 'blocked', 'parried', 'guardBroken', 'evaded'];

/** What comes of a swordsman's chop when Block goes down so many milliseconds before it lands. */
function blockBefore(milliseconds, options, input = press(BUTTON.block)) {
  const rehearsal = faceOff('ren', 'invader/swordsman', options).fight;
  playUntil(rehearsal, 'hit', IDLE, press(BUTTON.light));
  const { fight, ...fighters } = faceOff('ren', 'invader/swordsman', options);
  play(fight, rehearsal.tick - 1 - Math.round(milliseconds * 0.06), IDLE, press(BUTTON.light));
  return { fight, ...fighters, outcome: playUntil(fight, CONTACTS, input).kind };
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
    const { fight, own, foe } = blockBefore(50);
    expect([own.hp, own.guard, foe.action.kind]).toEqual([own.maxHp, own.kit.guard, 'stagger']);
    expect(playUntil(fight, CONTACTS, press(BUTTON.heavy), hold(BUTTON.block))).toMatchObject({
      kind: 'hit',
      victimId: foe.id,
    });
  });

  it('is not earned by mashing Block', () => {
    const { fight } = faceOff('ren', 'invader/swordsman', { difficulty: 'hard' });
    play(fight, 12, IDLE, press(BUTTON.light));
    const events = [1, 2, 3, 4, 5].flatMap(() => play(fight, 4, press(BUTTON.block)));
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
      const { fight, own, foe } = faceOff(kitId, 'hayato');
      const { damage } = playUntil(fight, 'hit', press(button));
      const frozen = [own.action.tick, foe.action.tick, foe.x];
      expect([foe.hp, foe.action.kind]).toEqual([foe.maxHp - damage, reaction]);
      play(fight, ticks);
      expect([own.action.tick, foe.action.tick, foe.x]).toEqual(frozen);
      play(fight, 1);
      expect([own.action.tick, foe.action.tick]).toEqual([frozen[0] + 1, 1]);
      play(fight, 10);
      expect(foe.x).toBeGreaterThan(frozen[2] + 0.2);
    },
  );

  it('leaves the fallen out of reach until they are up again', () => {
    const { fight, foe } = faceOff('akagi', 'hayato');
    playUntil(fight, 'hit', press(BUTTON.heavy));
    const kinds = new Set(Array.from({ length: 110 }, () => play(fight, 1) && foe.action.kind));
    expect([...kinds]).toEqual(['down', 'rise', 'free']);
  });

  it('can be blocked by one who is getting up, however it is timed', () => {
    for (let wait = 0; wait < 38; wait++) {
      const { fight, own, foe } = faceOff('genzo', 'hayato');
      playUntil(fight, 'hit', press(BUTTON.light));
      play(fight, 54 + wait, IDLE, hold(BUTTON.block));
      own.x = foe.x - 1.3;
      expect(
        ofKind(play(fight, 30, press(BUTTON.light), hold(BUTTON.block)), 'hit'),
        `${wait}`,
      ).toEqual([]);
    }
  });

  it('kills at 0 HP, with a death that plays out', () => {
    const { fight, foe } = faceOff('ren', 'hayato');
    foe.hp = 1;
    expect(playUntil(fight, 'hit', press(BUTTON.light)).kills).toBe(true);
    play(fight, 200, IDLE, press(BUTTON.light));
    expect(foe.action.kind).toBe('dead');
  });

  it.each([
    [0.5, 5],
    [0, 0],
  ])('with the damage assist at %f deals %i', (damageTaken, damage) => {
    const { fight } = faceOff('ren', 'hayato', { assists: { damageTaken, wideTiming: false } });
    expect(playUntil(fight, 'hit', press(BUTTON.light)).damage).toBe(damage);
  });

  it('misses from out of reach', () => {
    expect(
      playUntil(faceOff('ren', 'hayato', { metres: 4 }).fight, CONTACTS, press(BUTTON.light)),
    ).toBeUndefined();
  });
});

it('lands every blow of every kit on a foe who stands at its range', () => {
  const misses = KITS.flatMap((kit) =>
    kit.forms.flatMap(({ light, heavy }, form) =>
      [...light, ...heavy].filter((technique) => {
        const metres = (technique.step + technique.span * 0.85) * kit.size;
        const { fight, own } = faceOff(kit.id, 'suzu', { metres });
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
        return ofKind(play(fight, technique.move.ticks), 'hit').length !== 1;
      }),
    ),
  );
  expect(misses.map(({ name }) => name)).toEqual([]);
});

describe('chains', () => {
  const namesAfter = (buttons) => {
    const { fight, own } = faceOff('ren', 'hayato', { metres: 8 });
    return buttons.map((button) => {
      playUntil(fight, 'swung', press(button));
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
    const { fight, own } = faceOff('akagi', 'hayato', { metres: 8 });
    play(fight, 1, press(BUTTON.light));
    expect(own.action).toMatchObject({ kind: 'attack', tick: 1 });
    expect(own.action.move.startUp).toBeGreaterThan(BUFFER_TICKS);
    expect(ofKind(play(fight, 120, press(BUTTON.light)), 'swung')).toHaveLength(1);
  });
});

describe('soft targeting', () => {
  it('turns an attack on to a foe behind', () => {
    const { fight, own } = faceOff('ren', 'hayato');
    own.yaw = -1.2;
    expect(playUntil(fight, 'hit', press(BUTTON.light))).toBeDefined();
  });

  it('prefers the foe that the stick points at', () => {
    const { fight, own } = faceOff('ren', 'hayato');
    const other = spawn(fight, {
      kit: kitById('suzu'),
      team: 'red',
      seat: 2,
      x: -2.2,
      z: 2,
      yaw: 0,
    });
    play(fight, 1, { ...IDLE, x: -127 });
    expect(own.targetId).toBe(other.id);
  });
});

describe('defence', () => {
  it('blocks until the guard is spent, and the guard comes back', () => {
    const { fight, foe } = faceOff('akagi', 'hayato');
    const outcomes = [1, 2].map(() => {
      const { kind } = playUntil(fight, CONTACTS, press(BUTTON.light), hold(BUTTON.block));
      play(fight, 45, IDLE, hold(BUTTON.block));
      return kind;
    });
    expect([outcomes, foe.hp]).toEqual([['blocked', 'guardBroken'], foe.maxHp]);
    play(fight, 300);
    expect(foe.guard).toBe(foe.kit.guard);
  });

  it('is no use against an attack that glints, but a dodge is', () => {
    const blocking = faceOff('ren', 'invader/swordsman').fight;
    expect(playUntil(blocking, 'glinted', IDLE, press(BUTTON.heavy))).toBeDefined();
    play(blocking, 37);
    expect(playUntil(blocking, CONTACTS, press(BUTTON.block)).kind).toBe('hit');

    const { fight, own } = faceOff('ren', 'invader/swordsman');
    play(fight, 37, IDLE, press(BUTTON.heavy));
    play(fight, 60, { ...press(BUTTON.dodge), x: 127 });
    expect(own.hp).toBe(own.maxHp);
  });

  it.each([
    [0, 127],
    [90, -90],
    [-127, 0],
  ])('dodges 2.5 m the way that it is steered: %i, %i', (x, y) => {
    const { fight, own } = faceOff('ren', 'hayato', { metres: 8 });
    play(fight, 1, { ...press(BUTTON.dodge), x, y });
    play(fight, 30);
    const tilt = Math.hypot(x, y);
    expect(gap(own, { x: (2.5 * x) / tilt, z: 2 - (2.5 * y) / tilt })).toBeLessThan(0.05);
  });
});

it('walks up the steps on to a platform, and no further than the wall', () => {
  const { fight, own } = faceOff('ren', 'hayato', { metres: 11 });
  play(fight, 300, { ...IDLE, y: 127 });
  expect([own.y, own.z]).toEqual([expect.closeTo(0.6), expect.closeTo(-7.52)]);
});
