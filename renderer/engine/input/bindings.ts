import type { Settings } from '../../platform/settings';
import { type Action, type ActionSet, MENU_ACTIONS } from './actions';
import { isPadControl } from './pad-layout';

export type BindingKind = 'keyBindings' | 'padBindings';
export type Bindings = Pick<Settings, BindingKind>;

/** How many controls one action can have on one kind of device. */
export const SLOT_COUNT = 2;

const KEY_CODE = /^[A-Z][A-Za-z0-9]+$/;
/** These belong to the system, the browser or the window. */
const RESERVED_KEY = /^(Control|Alt|Meta|OS|Tab$|F3$|F11$)/;

export function isBindable(kind: BindingKind, control: string): boolean {
  if (kind === 'padBindings') return isPadControl(control);
  return KEY_CODE.test(control) && !RESERVED_KEY.test(control);
}

/** Each action is looked up on every tick, so its name is put together only once. */
const settingNames: Record<string, Record<string, string>> = {};

function settingNameOf(set: ActionSet, action: Action): string {
  settingNames[set.id] ??= {};
  settingNames[set.id][action.id] ??= `${set.id}.${action.id}`;
  return settingNames[set.id][action.id];
}

/** Never empty: an action with nothing usable stored has its defaults. */
export function controlsOf(
  bindings: Bindings,
  kind: BindingKind,
  set: ActionSet,
  action: Action,
): readonly string[] {
  const stored = bindings[kind][settingNameOf(set, action)]?.filter((name) =>
    isBindable(kind, name),
  );
  if (stored?.length) return stored;
  return kind === 'keyBindings' ? action.keys : action.pad;
}

export function actionsUsing(
  bindings: Bindings,
  kind: BindingKind,
  set: ActionSet,
  control: string,
): Action[] {
  return set.actions.filter((action) => controlsOf(bindings, kind, set, action).includes(control));
}

export interface Rebinding {
  readonly kind: BindingKind;
  readonly set: ActionSet;
  readonly action: Action;
  readonly slot: number;
  readonly control: string;
}

/** The menus' action that would take the control first. Pausing may share Back's and Settings'. */
export function menuRivalOf(
  bindings: Bindings,
  { kind, set, action, control }: Rebinding,
): Action | undefined {
  if (!set.sharesMenus) return undefined;
  const shared = action.id === 'pause' ? ['back', 'settings'] : [];
  return actionsUsing(bindings, kind, MENU_ACTIONS, control).find(({ id }) => !shared.includes(id));
}

/**
 * Puts a control in an action's slot. An action that had it gets the slot's old control in
 * exchange. Gives null if that would leave the other action with no control at all.
 */
export function rebind(bindings: Bindings, change: Rebinding): Partial<Bindings> | null {
  const { kind, set, action, slot, control } = change;
  const replaced = controlsOf(bindings, kind, set, action).at(slot);
  const table = { ...bindings[kind] };
  for (const each of new Set([action, ...actionsUsing(bindings, kind, set, control)])) {
    const controls = controlsOf(bindings, kind, set, each).map((had) =>
      had === control ? replaced : had,
    );
    if (each === action) controls[slot] = control;
    const kept = controls.filter((name) => name !== undefined);
    if (kept.length === 0) return null;
    table[`${set.id}.${each.id}`] = kept;
  }
  return { [kind]: table };
}

export function resetBindings(
  bindings: Bindings,
  kind: BindingKind,
  set: ActionSet,
): Partial<Bindings> {
  const others = Object.entries(bindings[kind]).filter(([key]) => !key.startsWith(`${set.id}.`));
  return { [kind]: Object.fromEntries(others) };
}
