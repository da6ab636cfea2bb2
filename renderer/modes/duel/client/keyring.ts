import type { SettingsKeeper } from '../../../platform/settings-keeper';
import { isPersonal, type Server } from './ask';

const DEVICE_KEY_WORDS = 4;

/** What this device remembers about one server. Where other games can read it, that is nothing. */
export class Keyring {
  constructor(
    private readonly server: Server,
    private readonly settings: Pick<SettingsKeeper, 'value' | 'change'>,
  ) {}

  /** Whether to stay signed in is the player's to say. */
  get offersStaying(): boolean {
    return !isPersonal(this.server) && !this.server.host.isStorageShared;
  }

  get token(): string | null {
    return this.settings.value.signIns[this.server.address] ?? null;
  }

  /** Stores the token, or else forgets the one that is stored. */
  keep(token: string | null, wantsToStay: boolean): void {
    const { address } = this.server;
    const { [address]: stored, ...others } = this.settings.value.signIns;
    const stays = this.offersStaying ? wantsToStay : isPersonal(this.server);
    if (token && stays) this.settings.change({ signIns: { ...others, [address]: token } });
    else if (stored) this.settings.change({ signIns: others });
  }

  deviceKey(): string | undefined {
    const { address, host } = this.server;
    if (host.isStorageShared) return undefined;
    const { deviceKeys } = this.settings.value;
    if (deviceKeys[address]) return deviceKeys[address];
    const key = crypto.getRandomValues(new Uint32Array(DEVICE_KEY_WORDS)).join('-');
    this.settings.change({ deviceKeys: { ...deviceKeys, [address]: key } });
    return key;
  }
}
