import { launchChromium } from '../drive/launch';
import type { Measurement } from '../support/report';
import { inBlankPage } from './blank-page';
import type { theme } from './sound-page';

/** The ceiling flattens at 0.95, so an overdriven mix would read just under that. */
export const SOUND_LIMITS = { quietestBar: 0.03, peak: 0.8, busyPeak: 0.92 } as const;
/** These are rendered with their extra layer, under a battle's din. */
const BUSY_THEMES = ['bonecraft', 'fallen', 'ossuary', 'organist', 'orrery', 'beyond'];

/** Renders every theme offline, to its last bar. */
export async function measureSound(): Promise<Measurement[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const measurements: Measurement[] = [];
    for (const name of await inBlankPage<string[]>(page, 'sound-page', 'THEME_NAMES')) {
      const isBusy = BUSY_THEMES.includes(name);
      const { peak, levels } = await page.evaluate<Awaited<ReturnType<typeof theme>>>(
        `scenes.theme('${name}', ${isBusy})`,
      );
      measurements.push(
        {
          name: `Theme "${name}": peak`,
          value: peak,
          atMost: isBusy ? SOUND_LIMITS.busyPeak : SOUND_LIMITS.peak,
        },
        {
          name: `Theme "${name}": quietest bar, RMS`,
          value: Math.min(...levels),
          atLeast: SOUND_LIMITS.quietestBar,
        },
      );
    }
    return measurements;
  } finally {
    await browser.close();
  }
}
