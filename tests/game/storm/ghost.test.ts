import { describe, expect, it } from 'vitest';
import { BUTTON } from '../../../game/storm/command';
import { faceOff, hold, IDLE, play, playUntil, press } from '../../support/match';

const CHORD = press(BUTTON.block | BUTTON.ability);

function inGhost(foeId, options) {
  const scene = faceOff('ren', foeId, options);
  play(scene.match, 1, CHORD);
  return scene;
}

const ordinaryDamage = () =>
  playUntil(faceOff('ren', 'hayato').match, 'hit', press(BUTTON.heavy)).damage;

describe('Ghost Mode', () => {
  it('lasts 8 s, and then cools down for 30', () => {
    const { match, own } = inGhost('hayato');
    play(match, 479);
    expect(own.ghost).toBeGreaterThan(0);
    expect(play(match, 1)).toMatchObject([{ kind: 'ghostEnded' }]);
    play(match, 1798);
    play(match, 1, CHORD);
    expect(own.ghost).toBe(0);
    play(match, 1, CHORD);
    expect(own.ghost).toBe(480);
  });

  it.each([BUTTON.block, BUTTON.ability])(
    'starts when button %i comes a moment early, in the same stance',
    (first) => {
      const { match, own } = faceOff('ren', 'hayato');
      play(match, 4, press(first));
      play(match, 30, { ...CHORD, pressed: CHORD.held & ~first });
      expect([own.ghost > 0, own.form]).toEqual([true, 0]);
    },
  );

  it('is Ren’s alone', () => {
    const { match, own } = faceOff('hayato', 'ren');
    play(match, 1, CHORD);
    expect(own.ghost).toBe(0);
  });

  it('kills outright, through a guard, with a different finishing move each time', () => {
    const { match, own, foe } = inGhost('akagi');
    const finishers = [1, 2, 3, 4].map(() => {
      Object.assign(foe, {
        hp: foe.maxHp,
        x: own.x + 2,
        z: own.z,
        action: { kind: 'guard', move: null, tick: 0 },
      });
      expect(playUntil(match, 'hit', press(BUTTON.light), hold(BUTTON.block)).kills).toBe(true);
      const { name } = own.action.technique;
      play(match, 50);
      own.x = 0;
      return name;
    });
    expect(finishers).toEqual(own.kit.finishers.map(({ name }) => name));
  });

  it('lets nothing stagger him, though he is still hurt', () => {
    const { match, own } = inGhost('akagi');
    play(match, 20);
    playUntil(match, 'hit', IDLE, press(BUTTON.heavy));
    expect([own.action.kind, own.hp < own.maxHp]).toEqual(['free', true]);
  });

  it.each(['iron-khan', 'heron'])('does normal damage to %s, who can still hurt him', (bossId) => {
    const { match, own, foe } = inGhost(bossId, { metres: 2.2 });
    const { damage } = playUntil(match, 'hit', press(BUTTON.heavy));
    expect([damage, foe.hp]).toEqual([ordinaryDamage(), foe.maxHp - damage]);
    play(match, 40);
    expect(playUntil(match, 'hit', IDLE, press(BUTTON.light)).victim).toBe(own);
    expect([own.ghost > 0, own.hp < own.maxHp]).toEqual([true, true]);
  });

  it.each([{ mode: 'duel' }, { team: 'red' }])(
    'does double damage to a rival, or to the player’s team: %j',
    (setup) => {
      const { match } = inGhost('hayato', setup);
      expect(playUntil(match, 'hit', press(BUTTON.heavy))).toMatchObject({
        kills: false,
        damage: ordinaryDamage() * 2,
      });
    },
  );
});
