import { clamp, lerp } from '../../../game/core/maths';

export const INK = '#05060d';

export const CYAN = '#2fe4ff';
export const GOLD = '#ffd35a';
export const VIOLET = '#8f72ff';
export const MAGENTA = '#ff3d9e';

export const DEEP = '#071221';
export const FOG = '#11616c';
export const MINT = '#8dffd9';
/** Kept for the foe and for whatever hurts. */
export const EMBER = '#ff6a24';
export const FLAME = '#ffd08a';

export const FAMILY = {
  Nerve: '#ff4fa3',
  Tempo: GOLD,
  Scars: '#ff5a4d',
  Orbit: '#6fa8ff',
  Shift: CYAN,
  Mercy: '#7dffb4',
  Curse: '#a67cff',
};

const channels = (hex: string) => [1, 3, 5].map((i) => Number.parseInt(hex.slice(i, i + 2), 16));
const byte = (value: number) => Math.round(value).toString(16).padStart(2, '0');

export const alpha = (hex: string, amount: number) =>
  hex.slice(0, 7) + byte(clamp(amount, 0, 1) * 255);

export function mix(from: string, to: string, amount: number): string {
  const ends = channels(to);
  const mixed = channels(from).map((value, i) => byte(lerp(value, ends[i], clamp(amount, 0, 1))));
  return `#${mixed.join('')}`;
}

/** A material: its base, a cel shadow, a rim from behind, a bounce from below and an outline. */
export interface Tone {
  readonly base: string;
  readonly shade: string;
  readonly rim: string;
  readonly under: string;
  readonly ink: string;
}

export function tone(base: string, shade: string, rim: string, under: string): Tone {
  return { base, shade, rim, under, ink: INK };
}

export const BONE = tone('#e6d3b3', '#62607e', '#b5ffe6', '#ffb36b');
export const OLD_BONE = tone('#7fb0aa', '#1c3350', '#9dffdf', '#3f6f80');
export const COAT = tone('#1d0f38', '#0b0820', '#7dffd4', '#4a1646');
export const LINING = tone('#8c1650', '#450f3e', '#e2538a', '#ff6a4a');
export const BRASS = tone('#e0a24a', '#8a4a2c', '#fff0b8', '#ffc56b');
export const STEEL = tone('#b9bff0', '#5b5fa0', '#ffffff', '#8f94d8');
export const STONE = tone('#27465a', '#14243a', '#5cc9b6', '#1b3048');

export const dyed = (hex: string) =>
  tone(hex, mix(hex, '#2a0f66', 0.5), mix(hex, '#ffffff', 0.6), hex);

export function fogged(source: Tone, fog: string, amount: number): Tone {
  return {
    base: mix(source.base, fog, amount),
    shade: mix(source.shade, fog, amount),
    rim: mix(source.rim, fog, amount),
    under: mix(source.under, fog, amount),
    ink: mix(source.ink, fog, amount),
  };
}
