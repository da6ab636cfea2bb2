// Where a run ends in the Ossuary: a tomb under the great window.
import { candle, heap, skull } from '../kit/bones';
import { dust, rays } from '../kit/ossuary';
import { at, both, fill, glow, haze, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, fogged, INK, LINING, mix, type Tone, tone } from '../kit/palette';
import { box, lancet, mirrored, range } from '../kit/paths';
import { GILT } from '../relics/materials';
import { boneAgainst, flagstones, greatWindow, type Light, nave, WINDOW_Y } from './nave';

export const LID_Y = 490;
export const LID = mirrored('M0 468L290 468L332 504L0 504');
const FLOOR_Y = 540;

function stoneIn({ glass, air, fog, dark }: Light, shadow: number): Tone {
  const base = mix(fog, dark, shadow);
  return tone(base, mix(base, dark, 0.55), mix(glass, air, shadow), mix(base, air, 0.2));
}

function tomb(light: Light): void {
  const { glass, air, fog, dark } = light;
  haze(0, 630, 520, INK, 0.9, 0.15);
  solid(box(-312, 514, 624, 90), stoneIn(light, 0.4), 8);
  for (const i of range(15)) fill(lancet((i - 7) * 40, 596, 13, 66), alpha(dark, 0.6));
  solid(box(-334, 600, 668, 14), stoneIn(light, 0.2), 4, { light: [0, -1] });
  stroke(LID, INK, 3.4);
  fill(LID, linear(0, 468, 0, 504, mix(glass, air, 0.5), mix(air, fog, 0.55)));
  solid(box(-332, 504, 664, 14), { ...stoneIn(light, 0), rim: air }, 4, { light: [0, -1] });
}

/** They stand on the tomb, in front of whoever looms behind it. */
export function tapers(): void {
  both(() => {
    candle(288, 492, 40, 6, '#ffb347', '#fff6ea');
    candle(306, 498, 24, 5.4, '#ffb347', '#fff6ea');
  });
}

function banner({ fog }: Light): void {
  const cloth = fogged(LINING, fog, 0.35);
  solid('M676 -130H760V250L718 214L676 250Z', cloth, 12, { light: [1, 0] });
  skull(718, 130, 20, fogged(GILT, fog, 0.4));
}

function foreground(light: Light): void {
  const toneAt = (row: number) => boneAgainst(light, light.dark, 0.82 + row * 0.03);
  heap(520, 860, (x) => 760 - (x - 520) * 0.5, 790, 24, toneAt);
}

/** A window that is larger than the picture goes on in this colour. */
export function fadeEdges(): void {
  const fade = [alpha(INK, 0), INK];
  both(() => wash(linear(560, 0, 836, 0, ...fade)));
  wash(linear(0, 20, 0, -118, ...fade));
  wash(linear(0, 640, 0, 776, ...fade));
}

/** Far from the window, everything sinks into the dark. */
export function gloom(dark: string, strength = 1): void {
  const shades = [0, 0, 0.2, 0.66, 0.86, 0.94].map((amount) => alpha(dark, amount * strength));
  at(0, 270, 0, [1, 0.74], () => wash(radial(0, 0, 740, ...shades)));
}

export function hall(light: Light): void {
  at(640, 0, 0, 1, () => {
    nave(light, FLOOR_Y);
    both(() => haze(420, 160, 420, light.dark, 0.75, 1.2));
    greatWindow(light);
    both(() => banner(light));
    flagstones(light, FLOOR_Y);
    both(() => glow(520, 470, 460, '#14789c', 0.6, 0.6));
    gloom(light.dark);
    rays(0, WINDOW_Y, 640, mix(light.air, light.body, 0.2), 0.5, 22);
    tomb(light);
    glow(0, 640, 600, light.air, 0.36, 0.1);
    both(() => foreground(light));
    dust(50, light.glass, [-420, 20, 420, 460]);
    fadeEdges();
  });
}
