import { faScrewdriverWrench } from '@fortawesome/free-solid-svg-icons/faScrewdriverWrench';
import { faToriiGate } from '@fortawesome/free-solid-svg-icons/faToriiGate';
import type { ModeManifest } from '../mode';
import { workbenchesOf } from '../mode';
import type { Submenu } from './submenu-screen';

export const WORKSHOP_ID = 'workshop';

export function submenusOf(modes: readonly ModeManifest[]): Submenu[] {
  return [
    {
      entry: { id: 'realms', label: 'Realms', hint: 'Other ways to fight', icon: faToriiGate },
      items: modes
        .slice(1)
        .flatMap(({ entries, load, preload }) =>
          entries.map((entry) => ({ entry, load, preload })),
        ),
    },
    {
      entry: {
        id: WORKSHOP_ID,
        label: 'Workshop',
        hint: 'Bring your own creations',
        icon: faScrewdriverWrench,
      },
      items: workbenchesOf(modes),
    },
  ];
}
