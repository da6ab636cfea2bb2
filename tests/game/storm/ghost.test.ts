import { describe, expect, it } from 'vitest';
import { BUTTON } from '../../../game/storm/input';
import { faceOff, hold, IDLE, play, playUntil, press } from '../../support/storm';

const CHORD = press(BUTTON.block | BUTTON.ability);

function inGhost(foeId, options) {
  const scene = faceOff('ren', foeId, options);
  play(scene.fight, 1, CHORD);
  return scene;
}

const ordinaryDamage = () =>
  playUntil(faceOff('ren', 'hayato').fight, 'hit', press(BUTTON.heavy)).damage;

describe('Ghost Mode', () => {
  it('lasts 8 s, and then cools down for 30', () => {
    const { fight, own } = inGhost('hayato');
    play(fight, 479);
    expect(own.ghost).toBeGreaterThan(0);
    expect(play(fight, 1)).toMatchObject([{ kind: 'ghostEnded' }]);
    play(fight, 1798);
    play(fight, 1, CHORD);
    expect(own.ghost).toBe(0);
    play(fight, 1, CHORD);
    expect(own.ghost).toBe(480);
  });

  it.each([BUTTON.block, BUTTON.ability])(
    'starts when button %i comes a moment early, in the same stance',
    (first) => {
      const { fight, own } = faceOff('ren', 'hayato');
      play(fight, 4, press(first));
      play(fight, 30, { ...CHORD, pressed: CHORD.held & ~first });
      expect([own.ghost > 0, own.form]).toEqual([true, 0]);
    },
  );

  it('is Ren’s alone', () => {
    const { fight, own } = faceOff('hayato', 'ren');
    play(fight, 1, CHORD);
    expect(own.ghost).toBe(0);
  });

  it('kills outright, through a guard, with a different finishing move each time', () => {
    const { fight, own, foe } = inGhost('akagi');
    const finishers = [1, 2, 3, 4].map(() => {
      Object.assign(foe, {
        hp: foe.maxHp,
        x: own.x + 2,
        z: own.z,
        action: { kind: 'guard', move: null, tick: 0 },
      });
      expect(playUntil(fight, 'hit', press(BUTTON.light), hold(BUTTON.block)).kills).toBe(true);
      const { name } = own.action.technique;
      play(fight, 50);
      own.x = 0;
      return name;
    });
    expect(finishers).toEqual(own.kit.finishers.map(({ name }) => name));
  });

  it('lets nothing stagger him, though he is still hurt', () => {
    const { fight, own } = inGhost('akagi');
    play(fight, 20);
    playUntil(fight, 'hit', IDLE, press(BUTTON.heavy));
    expect([own.action.kind, own.hp < own.maxHp]).toEqual(['free', true]);
  });

  it.each(['iron-khan', 'heron'])('does normal damage to %s, who can still hurt him', (bossId) => {
    const { fight, own, foe } = inGhost(bossId, { metres: 2.2 });
    const { damage } = playUntil(fight, 'hit', press(BUTTON.heavy));
    expect([damage, foe.hp]).toEqual([ordinaryDamage(), foe.maxHp - damage]);
    play(fight, 40);
    expect(playUntil(fight, 'hit', IDLE, press(BUTTON.light)).victimId).toBe(own.id);
    expect([own.ghost > 0, own.hp < own.maxHp]).toEqual([true, true]);
  });

  it.each([{ mode: 'duel' }, { team: 'red' }])(
    'does double damage to a rival, or to the player’s team: %j',
    (setup) => {
      const { fight } = inGhost('hayato', setup);
      expect(playUntil(fight, 'hit', press(BUTTON.heavy))).toMatchObject({
        kills: false,
        damage: ordinaryDamage() * 2,
      });
    },
  );
});
