import './tabs.css';
import { useRef, useState } from 'preact/hooks';
import { focus } from './focus';
import { Shortcut } from './shortcut';
import { turned } from './use-menu';

/** Gives the open tab's name, the row of tabs, and the `onTurn` for their screen. */
export function useTabs<Name extends string>(label: string, names: readonly Name[]) {
  const [open, setOpen] = useState(names[0]);
  const row = useRef<HTMLDivElement>(null);
  const turn = (step: -1 | 1) => {
    const next = turned(names, open, step);
    setOpen(next);
    focus(row.current?.querySelectorAll('button')[names.indexOf(next)]);
  };
  const tabs = (
    <div ref={row} class="tabs" role="tablist" aria-label={label}>
      <Shortcut action="previousTab" />
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          class="tab selectable"
          aria-selected={name === open}
          onClick={() => setOpen(name)}
        >
          {name}
        </button>
      ))}
      <Shortcut action="nextTab" />
    </div>
  );
  return { open, tabs, turn };
}
