import { signal } from '@preact/signals';
import { type DocumentHost, DocumentKeeper } from './document-keeper';
import { SETTINGS_FORMAT, type Settings } from './settings';

/** The settings in memory, stored apart from the save so that Reset Save keeps them. */
export class SettingsKeeper extends DocumentKeeper<Settings> {
  private readonly systemReducesMotion = signal(false);

  constructor(host: DocumentHost) {
    super(host, SETTINGS_FORMAT);
    const query = matchMedia('(prefers-reduced-motion: reduce)');
    this.systemReducesMotion.value = query.matches;
    query.addEventListener('change', ({ matches }) => {
      this.systemReducesMotion.value = matches;
    });
  }

  get reducesMotion(): boolean {
    const { reducedMotion } = this.value;
    return reducedMotion === 'system' ? this.systemReducesMotion.value : reducedMotion === 'on';
  }

  change(changes: Partial<Settings>): void {
    this.update((settings) => ({ ...settings, ...changes }));
  }
}
