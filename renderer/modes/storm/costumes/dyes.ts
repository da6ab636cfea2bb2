export const DYES = {
  linen: 0xe9e2d0,
  indigo: 0x2c3d70,
  red: 0xc4222a,
  gold: 0xd2a548,
  straw: 0xd9b56c,
  leather: 0x4a3022,
  bone: 0xe2d3b0,
  fur: 0x94826c,
} as const;

export const SKINS = {
  pale: 0xe6b896,
  warm: 0xc98f68,
  weathered: 0xb98460,
  dark: 0x9a6240,
} as const;
