import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Host } from './host';
import { RetryingWriter } from './retrying-writer';
import { parseSettings, type Settings } from './settings';

/** The settings in memory, stored apart from the save so that Reset Save keeps them. */
export class SettingsKeeper {
  private readonly current: Signal<Settings>;
  private readonly writer = new RetryingWriter();
  private readonly systemReducesMotion = signal(false);

  static async open(host: Host): Promise<SettingsKeeper> {
    return new SettingsKeeper(host, parseSettings(await host.readSettings()));
  }

  private constructor(
    private readonly host: Host,
    settings: Settings,
  ) {
    this.current = signal(settings);
    const query = matchMedia('(prefers-reduced-motion: reduce)');
    this.systemReducesMotion.value = query.matches;
    query.addEventListener('change', ({ matches }) => {
      this.systemReducesMotion.value = matches;
    });
  }

  get value(): Settings {
    return this.current.value;
  }

  get failure(): ReadonlySignal<string | null> {
    return this.writer.failure;
  }

  get reducesMotion(): boolean {
    const { reducedMotion } = this.value;
    return reducedMotion === 'system' ? this.systemReducesMotion.value : reducedMotion === 'on';
  }

  change(changes: Partial<Settings>): void {
    this.current.value = { ...this.current.peek(), ...changes };
    const text = `${JSON.stringify(this.current.peek(), null, 2)}\n`;
    this.writer.send(() => this.host.writeSettings(text));
  }
}
