// Replay files that no battle would leave, such as a player might be sent.

import { deflateRawSync } from 'node:zlib';
import { hashData, hexOf } from '../../game/core/hash';
import { NO_INPUT } from '../../game/core/input-frame';
import { TICKS_PER_SECOND } from '../../game/core/time';
import { IMPORTED_ID } from '../../game/run/bulletml/imported';
import { BUTTON } from '../../game/run/fight';
import type { FightSetup } from '../../game/run/fight-setup';
import type { Replay } from '../../game/run/replay/replay';
import { recordReplay } from './record-replay';

/** As a file's text, with the checksum that its contents now need. */
export function sealed(replay: Replay): string {
  return JSON.stringify({ ...replay, checksum: hexOf(hashData({ ...replay, checksum: '' })) });
}

/** As a track is packed, though it need not be JSON. */
export function packText(text: string): string {
  return deflateRawSync(text).toString('base64');
}

/** It fires nothing, and so its state is cheap to hash, but it spends `steps` on every tick. */
function busyDrill(steps: number): FightSetup {
  const spin = `<repeat><times>${steps}</times><action><wait>0</wait></action></repeat>`;
  const source = `<bulletml><action label="top">${spin}<wait>1</wait></action></bulletml>`;
  const imported = { fileName: 'busy.xml', source, rank: 0.5, waveTicks: 3600 };
  return {
    seed: 1,
    difficulty: 1,
    playerId: 'sentry',
    enemyId: 'sentry',
    ranks: { hp: 0, atk: 0, def: 0, spd: 0, special: 0 },
    assists: { damageTaken: 1, wideTiming: false },
    drill: { patternIds: [IMPORTED_ID], phase: 1, imported },
  };
}

/**
 * A drill of a pattern that takes milliseconds a tick. How busy it is leaves no mark on the state,
 * so the hashes are those of an idle twin, which is quick to record.
 */
export function busyReplay({
  seconds = 1200,
  rightHashes = seconds,
}: {
  seconds?: number;
  rightHashes?: number;
} = {}): string {
  const replay = recordReplay(busyDrill(1), function* () {
    yield { ...NO_INPUT, pressed: BUTTON.act };
    for (let tick = 1; tick < seconds * TICKS_PER_SECOND; tick++) yield NO_INPUT;
  });
  return sealed({
    ...replay,
    setup: busyDrill(100_000),
    hashes: replay.hashes.slice(0, rightHashes),
  });
}
