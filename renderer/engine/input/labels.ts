import type { PadControl, PadFamily } from './pad-layout';

const KEY_NAMES: Partial<Record<string, string>> = {
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  MouseLeft: 'Left click',
  MouseRight: 'Right click',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
};

export function keyLabel(code: string, legends: ReadonlyMap<string, string>): string {
  const legend = code.startsWith('Numpad') ? undefined : legends.get(code);
  const spelt = code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  return KEY_NAMES[code] ?? legend?.toUpperCase() ?? spelt;
}

/** For Xbox, PlayStation and Switch, or one label for all three. */
const PAD_LABELS: Record<PadControl, string | readonly [string, string, string]> = {
  south: ['A', '✕', 'B'],
  east: ['B', '○', 'A'],
  west: ['X', '□', 'Y'],
  north: ['Y', '△', 'X'],
  leftBumper: ['LB', 'L1', 'L'],
  rightBumper: ['RB', 'R1', 'R'],
  leftTrigger: ['LT', 'L2', 'ZL'],
  rightTrigger: ['RT', 'R2', 'ZR'],
  select: ['View', 'Create', '−'],
  start: ['Menu', 'Options', '+'],
  stickPress: ['LS', 'L3', 'L Stick'],
  aimPress: ['RS', 'R3', 'R Stick'],
  dpadUp: 'D-pad ↑',
  dpadDown: 'D-pad ↓',
  dpadLeft: 'D-pad ←',
  dpadRight: 'D-pad →',
  stickUp: 'Stick ↑',
  stickDown: 'Stick ↓',
  stickLeft: 'Stick ←',
  stickRight: 'Stick →',
  aimUp: 'Right stick ↑',
  aimDown: 'Right stick ↓',
  aimLeft: 'Right stick ←',
  aimRight: 'Right stick →',
};
const FAMILY_COLUMN: Record<PadFamily, number> = { xbox: 0, playstation: 1, switch: 2 };

export function padLabel(control: PadControl, family: PadFamily): string {
  const labels = PAD_LABELS[control];
  return typeof labels === 'string' ? labels : labels[FAMILY_COLUMN[family]];
}

/** One name for four controls given as up, left, down and right: "WASD", "Arrows", "D-pad". */
export function clusterLabel(labels: readonly string[]): string {
  const [up] = labels;
  const prefix = up.slice(0, -1);
  if (labels.join() === [...'↑←↓→'].map((arrow) => prefix + arrow).join()) {
    return prefix.trim() || 'Arrows';
  }
  return labels.join(labels.every((label) => label.length === 1) ? '' : ' ');
}
