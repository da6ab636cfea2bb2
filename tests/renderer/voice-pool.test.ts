import { expect, it } from 'vitest';
import { VoicePool } from '../../renderer/engine/audio/voice-pool';

it('lends each voice to one sound at a time, and drops a sound that finds none', () => {
  const pool = new VoicePool(2);
  expect([pool.take(0, 1), pool.take(0.5, 1), pool.take(1, 1)]).toEqual([true, true, false]);
  expect([pool.take(1.1, 1), pool.take(1.2, 1)]).toEqual([true, false]);
});
