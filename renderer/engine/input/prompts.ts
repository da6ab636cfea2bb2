import { type ActionSet, DIRECTIONS } from './actions';
import { actionsUsing, type BindingKind, type Bindings, controlsOf, SLOT_COUNT } from './bindings';
import type { Device, Input } from './input';
import { clusterLabel, keyLabel, padLabel } from './labels';
import { isPadControl, padFamily } from './pad-layout';

/** Names controls as the device in use labels them. Reading one in a component keeps it current. */
export class Prompts {
  constructor(
    private readonly input: Input,
    private readonly settings: { readonly value: Bindings },
    private readonly fixedDevice?: Device,
  ) {}

  /** For one player of several, whose device is not always the last that was used. */
  forDevice(device: Device): Prompts {
    return new Prompts(this.input, this.settings, device);
  }

  private get device(): Device {
    return this.fixedDevice ?? this.input.device.value;
  }

  private get kind(): BindingKind {
    return this.device === 'keyboard' || this.device === 'touch' ? 'keyBindings' : 'padBindings';
  }

  control(name: string): string {
    const { gamepads, keyboard } = this.input;
    const { device } = this;
    if (!isPadControl(name)) return keyLabel(name, keyboard.legends.value);
    const isPad = device !== 'keyboard' && device !== 'touch';
    return padLabel(name, isPad ? device : padFamily(gamepads.active?.gamepad.id ?? ''));
  }

  action(set: ActionSet, actionId: string): string {
    return this.labels(set, actionId)[0];
  }

  /** False where the player had given its first control to another action before it had one. */
  reaches(set: ActionSet, actionId: string): boolean {
    const action = set.actions.find(({ id }) => id === actionId);
    if (!action) return false;
    const [control] = controlsOf(this.settings.value, this.kind, set, action);
    return actionsUsing(this.settings.value, this.kind, set, control)[0] === action;
  }

  movement(set: ActionSet): string {
    const directions = DIRECTIONS.map((direction) => this.labels(set, direction));
    return Array.from({ length: SLOT_COUNT }, (_, slot) => directions.map((labels) => labels[slot]))
      .filter((cluster) => cluster.every(Boolean))
      .map(clusterLabel)
      .join('/');
  }

  private labels(set: ActionSet, actionId: string): string[] {
    const action = set.actions.find(({ id }) => id === actionId);
    if (!action) throw new RangeError(`"${set.id}" has no action "${actionId}"`);
    return controlsOf(this.settings.value, this.kind, set, action).map((name) =>
      this.control(name),
    );
  }
}
