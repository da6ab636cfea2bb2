/**
 * Where each control is on a pad with the standard mapping. A source is `button:N`, `axis:N:+`,
 * `axis:N:-` or `hat:N:direction`. Bindings name controls, so they hold on every pad.
 */
export const STANDARD_LAYOUT = {
  south: 'button:0',
  east: 'button:1',
  west: 'button:2',
  north: 'button:3',
  leftBumper: 'button:4',
  rightBumper: 'button:5',
  leftTrigger: 'button:6',
  rightTrigger: 'button:7',
  select: 'button:8',
  start: 'button:9',
  stickPress: 'button:10',
  aimPress: 'button:11',
  dpadUp: 'button:12',
  dpadDown: 'button:13',
  dpadLeft: 'button:14',
  dpadRight: 'button:15',
  stickLeft: 'axis:0:-',
  stickRight: 'axis:0:+',
  stickUp: 'axis:1:-',
  stickDown: 'axis:1:+',
  aimLeft: 'axis:2:-',
  aimRight: 'axis:2:+',
  aimUp: 'axis:3:-',
  aimDown: 'axis:3:+',
} as const;

export type PadControl = keyof typeof STANDARD_LAYOUT;
export type PadLayout = Partial<Record<PadControl, string>>;
export type PadFamily = 'xbox' | 'playstation' | 'switch';

export const PAD_CONTROLS = Object.keys(STANDARD_LAYOUT) as PadControl[];

export function isPadControl(name: string): name is PadControl {
  return Object.hasOwn(STANDARD_LAYOUT, name);
}

/** By USB vendor id or name. Xbox is tested first: Sony's pads are just "Wireless Controller". */
export function padFamily(id: string): PadFamily {
  if (/045e|xbox|xinput/i.test(id)) return 'xbox';
  if (/054c|playstation|dualshock|dualsense|^wireless controller/i.test(id)) return 'playstation';
  return /057e|nintendo|joy-con|pro controller/i.test(id) ? 'switch' : 'xbox';
}
