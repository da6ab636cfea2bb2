// The ways a special's power is written for the player.

export const asNumber = (value: number): string => String(Math.round(value * 1000) / 1000);
export const asPercent = (share: number): string => `${Math.round(share * 100)}%`;
export const asSeconds = (seconds: number): string => `${asNumber(seconds)}s`;
export const asFactor = (factor: number): string => `×${asNumber(factor)}`;
