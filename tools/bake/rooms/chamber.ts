// What every foe's room has in front of its backdrop: the fighter's door, the floor and the rig.
import { CRYPT_CANDLES } from '../../../renderer/modes/run/descent/stage/rig';
import { rays } from '../kit/ossuary';
import { at, atop, both, glow, haze, inside, layer, radial, using, wash } from '../kit/paint';
import { alpha, INK, mix } from '../kit/palette';
import { fixtures } from '../rigs/assembly';
import type { Rig } from '../rigs/rig';
import { arenaCase, taper } from '../stage/masonry';
import { fadeEdges, type Mood } from '../stage/mood';
import { doorway, naveFloor } from '../stage/nave-fittings';

const LIGHT_Y = -390;

function vignette(gloom: string, reach: number): void {
  const shades = [0, 0, 0.22, 0.62, 0.92].map((amount) => alpha(gloom, amount));
  at(0, -220, 0, [1, 0.8], () => wash(radial(0, 0, reach, ...shades)));
}

function hush(gloom: string, depth: number): void {
  const shades = [0, 0, 0.5, 0.9, 1].map((amount) => alpha(gloom, amount * depth));
  at(0, LIGHT_Y + 40, 0, [1, 0.8], () => wash(radial(0, 0, 600, ...shades)));
}

/** What all of an act's rooms stand on. */
export interface Ground {
  /** What a room's corners sink into. */
  gloom(mood: Mood): string;
  /** How far the light gets, in pixels. */
  readonly reach: number;
  /** How deeply all but the foe's backlight is sunk in shadow, furniture too, from 0 to 1. */
  readonly hush?: number;
  /** How far the rig's fixtures are sunk in the fog, from 0 to 1. */
  readonly veil?: number;
  /** The fighter's door, and the floor. */
  floor(mood: Mood): void;
  /** What holds the arena, in front of the rig's fixtures. */
  casing(mood: Mood): void;
}

const CRYPT: Ground = {
  gloom: () => INK,
  reach: 820,
  floor(mood) {
    doorway(mood);
    naveFloor(mood);
  },
  casing(mood) {
    both(() => inside('M-1 -300H900V700H-1Z', () => arenaCase(mood)));
    for (const spot of CRYPT_CANDLES) taper(spot);
  },
};

export interface Scenery {
  /** The crypt's, unless told. */
  readonly ground?: Ground;
  backdrop(mood: Mood): void;
  /** What stands or hangs over the fighter's door, and shines through the gloom there. */
  lamp?(mood: Mood): void;
}

export function chamber(
  mood: Mood,
  rig: Rig | null,
  { ground = CRYPT, backdrop, lamp }: Scenery,
  subject?: () => void,
): void {
  const { light, glass, fog, deep } = mood;
  wash(radial(0, -260, 1000, fog, fog, mix(fog, deep, 0.5), deep));
  backdrop(mood);
  subject?.();
  using({ filter: 'blur(5px)' }, () => layer(() => rays(0, LIGHT_Y, 820, glass, 0.14, 24)));
  // Fog hides the backdrop behind the muzzles, whose outlines must be clear.
  if (rig) both(() => haze(400, 10, 300, mix(fog, deep, 0.3), 1, 1.2));
  vignette(ground.gloom(mood), ground.reach);
  glow(0, LIGHT_Y, 400, light, 0.3, 0.7);
  lamp?.(mood);
  ground.floor(mood);
  if (rig)
    layer(() => {
      fixtures(rig);
      atop(() => wash(alpha(mix(fog, deep, 0.6), ground.veil ?? 0)));
    });
  ground.casing(mood);
  if (ground.hush) hush(mix(fog, deep, 0.68), ground.hush);
  both(fadeEdges);
}
