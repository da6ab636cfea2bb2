import { useState } from 'preact/hooks';
import type { ActionSet } from '../../input/actions';
import { type BindingKind, controlsOf, resetBindings, SLOT_COUNT } from '../../input/bindings';
import { RANGES } from '../../platform/settings';
import { useApp } from '../../ui/app';
import { ActionRow } from '../../ui/rows';
import { RebindDialog, type Slot } from './rebind-dialog';
import { PercentRow, ToggleRow } from './rows';

const DEVICE_NAMES: Record<BindingKind, string> = {
  keyBindings: 'keys',
  padBindings: 'gamepad buttons',
};

function BindingTable({
  set,
  kind,
  onPick,
}: {
  set: ActionSet;
  kind: BindingKind;
  onPick(slot: Slot): void;
}) {
  const { settings, prompts } = useApp();
  return (
    <section aria-label={set.label}>
      <h3 class="eyebrow">{set.label}</h3>
      {set.actions.map((action) => (
        <div key={action.id} class="setting binding">
          <b>{action.label}</b>
          {Array.from({ length: SLOT_COUNT }, (_, slot) => {
            const control = controlsOf(settings.value, kind, set, action).at(slot);
            const name = control ? prompts.control(control) : 'Add';
            return (
              <button
                key={slot}
                type="button"
                class={control ? 'button' : 'button empty'}
                aria-label={`${set.label}, ${action.label}, slot ${slot + 1}: ${name}`}
                onClick={() => onPick({ kind, set, action, slot })}
              >
                {name}
              </button>
            );
          })}
        </div>
      ))}
      <ActionRow
        label={`Reset ${DEVICE_NAMES[kind]} for ${set.label}`}
        onClick={() => settings.change(resetBindings(settings.value, kind, set))}
      />
    </section>
  );
}

export function BindingsPage({ sets, kind }: { sets: readonly ActionSet[]; kind: BindingKind }) {
  const [slot, setSlot] = useState<Slot | null>(null);
  return (
    <>
      {sets.map((set) => (
        <BindingTable key={set.id} set={set} kind={kind} onPick={setSlot} />
      ))}
      {slot && <RebindDialog slot={slot} onClose={() => setSlot(null)} />}
    </>
  );
}

export function GamepadPage({ sets }: { sets: readonly ActionSet[] }) {
  const { settings } = useApp();
  const { padLayouts } = settings.value;
  const forget = (padId: string) => {
    const { [padId]: _forgotten, ...others } = padLayouts;
    settings.change({ padLayouts: others });
  };
  return (
    <>
      <PercentRow
        setting="deadZone"
        range={RANGES.deadZone}
        label="Dead zone"
        hint="Raise it if the soul drifts"
      />
      <ToggleRow setting="rumble" label="Rumble" />
      {Object.keys(padLayouts).map((padId) => (
        <ActionRow
          key={padId}
          label="Set up again at its next press"
          hint={padId}
          onClick={() => forget(padId)}
        />
      ))}
      <BindingsPage sets={sets} kind="padBindings" />
    </>
  );
}
