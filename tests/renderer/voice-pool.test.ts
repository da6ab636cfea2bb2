import { describe, expect, it } from 'vitest';
import { VoicePool } from '../../renderer/engine/audio/voice-pool';

function poolOf(...voices) {
  const plugged = [];
  const pool = new VoicePool(voices, {
    plug: (voice) => plugged.push(voice),
    unplug: (voice) => plugged.splice(plugged.indexOf(voice), 1),
  });
  return { pool, plugged };
}

describe('a pool of voices', () => {
  it('lends each to one sound at a time, and drops a sound that finds none', () => {
    const { pool } = poolOf('a', 'b');
    expect([pool.take(0, 1), pool.take(0.5, 1), pool.take(1, 1)]).toEqual(['a', 'b', null]);
    expect(pool.take(1.1, 1)).toBe('a');
  });

  it('keeps a voice in the mix only from its first sound until it has fallen silent', () => {
    const { pool, plugged } = poolOf('a', 'b', 'c');
    pool.take(0, 1);
    pool.take(0, 5);
    pool.take(2, 1);
    expect(plugged).toEqual(['a', 'b']);
    pool.unplugSilentSince(4);
    expect(plugged).toEqual(['b']);
    pool.take(4.5, 1);
    expect(plugged).toEqual(['b', 'a']);
  });
});
