/** The scene's colours. The same tokens for the page are in ui/tokens.css. */
export const PALETTE = {
  ink: '#05060a',
  white: '#f1eeff',
  cyan: '#2fe4ff',
  blue: '#4d8dff',
  violet: '#8f72ff',
  magenta: '#ff3d9e',
  gold: '#ffd35a',
  mint: '#6dffc4',
} as const;

/** Each channel from 0 to 1. */
export type Rgb = readonly [number, number, number];

export function rgb(hex: string): Rgb {
  const packed = Number.parseInt(hex.slice(1), 16);
  return [(packed >> 16) / 255, ((packed >> 8) & 255) / 255, (packed & 255) / 255];
}

export function mixHex(from: string, to: string, amount: number): string {
  const target = rgb(to);
  const channels = rgb(from).map((value, index) => value + (target[index] - value) * amount);
  const digits = channels.map((value) =>
    Math.round(value * 255)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${digits.join('')}`;
}

export const COLOURS = Object.fromEntries(
  Object.entries(PALETTE).map(([name, hex]) => [name, rgb(hex)]),
) as Record<keyof typeof PALETTE, Rgb>;
