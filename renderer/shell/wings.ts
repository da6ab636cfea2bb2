import { faScrewdriverWrench } from '@fortawesome/free-solid-svg-icons/faScrewdriverWrench';
import { faToriiGate } from '@fortawesome/free-solid-svg-icons/faToriiGate';
import type { Workbench } from '../workshop/workbench';
import type { ModeManifest } from './mode';
import type { Wing } from './sub-menu';

export function workbenchesOf(modes: readonly ModeManifest[]): Workbench[] {
  return modes.flatMap(({ workbench }) => workbench ?? []);
}

export function wingsOf(modes: readonly ModeManifest[]): Wing[] {
  return [
    {
      entry: { id: 'realms', label: 'Realms', hint: 'Other ways to fight', icon: faToriiGate },
      doors: modes
        .slice(1)
        .flatMap(({ entries, load }) => entries.map((entry) => ({ entry, load }))),
    },
    {
      entry: {
        id: 'workshop',
        label: 'Workshop',
        hint: 'Bring your own creations',
        icon: faScrewdriverWrench,
      },
      doors: workbenchesOf(modes),
    },
  ];
}
