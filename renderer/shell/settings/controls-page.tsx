import { useState } from 'preact/hooks';
import type { ActionSet } from '../../engine/input/actions';
import {
  type BindingKind,
  controlsOf,
  resetBindings,
  SLOT_COUNT,
} from '../../engine/input/bindings';
import { RANGES } from '../../platform/settings';
import { useApp } from '../../ui/app';
import { ActionRow, SliderRow } from '../../ui/rows';
import { modeOf } from '../../ui/screen';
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

/** Opens on the controls of the mode that the player came from. */
export function BindingsPage({ sets, kind }: { sets: readonly ActionSet[]; kind: BindingKind }) {
  const modeIds = useApp().screens.value.map(({ name }) => modeOf(name));
  const current = sets.findIndex(({ id }) => modeIds.includes(id));
  const [index, setIndex] = useState(Math.max(0, current));
  const [slot, setSlot] = useState<Slot | null>(null);
  return (
    <>
      <SliderRow
        label="Controls for"
        range={{ min: 0, max: sets.length - 1, step: 1 }}
        value={index}
        text={sets[index].label}
        onChange={setIndex}
      />
      <BindingTable set={sets[index]} kind={kind} onPick={setSlot} />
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
        hint="Raise it if you drift with the stick at rest"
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
