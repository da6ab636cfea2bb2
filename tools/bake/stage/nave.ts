// The Organist's room: one great window, and a forest of pipes that fades into the dark.

import { LEFT_HORNS, RIGHT_HORNS } from '../../../renderer/modes/run/descent/organist/layout';
import {
  ARENA_HALF_HEIGHT,
  ARENA_HALF_WIDTH,
} from '../../../renderer/modes/run/descent/stage/atlas';
import { pipe } from '../kit/organ';
import { dust, rays } from '../kit/ossuary';
import { at, both, fill, glow, haze, linear, radial, using, wash } from '../kit/paint';
import { alpha, EMBER, INK, mix, OLD_BONE, type Tone, tone } from '../kit/palette';
import { box, random, range } from '../kit/paths';
import { eclipse, lightning, sunbeams, WINDOW_Y, wholeWindow } from './great-window';
import { horn } from './horn';
import { fadeEdges, type Mood } from './mood';
import { banner, doorway, floorFire, naveFloor } from './nave-fittings';

const MOODS = {
  prelude: { light: '#9cffdc', glass: '#18b8a0', fog: '#135660', deep: '#050e1a', bone: OLD_BONE },
  fugue: { light: '#b4ecff', glass: '#3c8cdc', fog: '#213f6c', deep: '#06091a', bone: OLD_BONE },
  requiem: { light: '#ffe2a0', glass: '#e07840', fog: '#2c2454', deep: '#080616', bone: OLD_BONE },
} satisfies Record<string, Mood>;

const SUNLIGHT = '#ffbc40';

/** From the farthest: where a rank begins, how it climbs, its pipes' radius, and how dark it is. */
const RANKS = {
  left: [
    { x: 420, top: -300, climb: 16, radius: 7, dark: 0, isLit: false },
    { x: 400, top: -200, climb: 23, radius: 10, dark: 0.42, isLit: true },
    { x: 326, top: -62, climb: 17, radius: 12, dark: 0.76, isLit: true },
  ],
  right: [
    { x: 470, top: -340, climb: 20, radius: 7, dark: 0, isLit: false },
    { x: 480, top: -290, climb: 17, radius: 10, dark: 0.42, isLit: true },
    { x: 328, top: -44, climb: 12, radius: 12, dark: 0.76, isLit: true },
  ],
};

/** A shape in the fog, which has an edge of light and no black in it. */
function silhouette({ glass, fog, deep }: Mood, dark: number): Tone {
  const base = mix(mix(fog, '#8c98a8', 0.14), deep, dark);
  const shade = mix(base, deep, 0.5);
  return { base, shade, rim: mix(base, glass, 0.8), under: base, ink: mix(base, deep, 0.7) };
}

function pipeForest(mood: Mood, side: number): void {
  const roll = random(8 + side);
  for (const { x, top, climb, radius, dark, isLit } of side < 0 ? RANKS.left : RANKS.right) {
    haze(x + 110, top + 10, 220, mood.fog, 0.7, 0.6);
    for (const i of range(20)) {
      const height = top - Math.min(i, 11) * climb + (i % 2) * 5;
      const sounding = isLit && roll() < dark * 1.5 - 0.3;
      const look = { mouth: radius * 7.5, facing: -1, sounding };
      pipe(x + i * radius * 2.5, height, radius, silhouette(mood, dark + i * 0.015), look);
    }
    if (!isLit) wash(linear(0, top, 0, top + 260, alpha(mood.deep, 0), alpha(mood.deep, 0.6)));
  }
}

function vignette({ deep }: Mood, strength: number): void {
  const dusk = [0, 0, 0, 0, 0.06, 0.34, 0.68, 0.9, 1].map((each) => alpha(deep, each * strength));
  at(0, WINDOW_Y + 90, 0, [1, 0.9], () => wash(radial(0, 0, 820, ...dusk)));
}

function horns({ light, fog, deep }: Mood, side: number): void {
  const [upper, lower] = side < 0 ? LEFT_HORNS : RIGHT_HORNS;
  const under = '#ff9440';
  horn(lower, tone(mix(fog, '#98a0a8', 0.42), mix(fog, deep, 0.72), light, under));
  horn(upper, tone('#e0d0b0', mix('#3c3054', fog, 0.3), light, under));
}

/** The dark about the arena, and under it for the foe's health to be written on. */
function arenaShadow(): void {
  const [x, y] = [ARENA_HALF_WIDTH + 10, ARENA_HALF_HEIGHT];
  using({ filter: 'blur(14px)' }, () => fill(box(-x, -y, x * 2, y * 2 + 56), INK));
}

export function nave(phase: keyof typeof MOODS): void {
  const mood = MOODS[phase];
  wash(radial(0, WINDOW_Y, 900, mood.fog, mood.fog, mood.fog, mood.deep));
  if (phase === 'requiem') eclipse(mood);
  else if (phase === 'prelude') wholeWindow(mood, '#ff4c78', SUNLIGHT);
  else wholeWindow(mood, '#c890ff');
  both((side) => pipeForest(mood, side));
  using({ filter: 'blur(5px)' }, () => rays(0, WINDOW_Y - 60, 760, mood.glass, 0.2, 15));
  at(-486, -480, 0, 1, () => banner(mood));
  both(() => glow(440, -230, 250, phase === 'requiem' ? '#6c54c8' : mood.glass, 0.2));
  vignette(mood, 0.86);
  if (phase === 'prelude') sunbeams('#58f0d0');
  if (phase === 'fugue') lightning(mood);
  if (phase === 'requiem') both(floorFire);
  else both(() => glow(440, 140, 220, mood.glass, 0.42, 0.5));
  doorway(mood);
  both((side) => horns(mood, side));
  vignette(mood, 0.36);
  naveFloor(mood);
  dust(phase === 'requiem' ? 130 : 40, EMBER, [-700, -300, 700, 160]);
  arenaShadow();
  both(fadeEdges);
}
