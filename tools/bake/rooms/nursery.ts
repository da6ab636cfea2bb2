// The nursery is an attic. The sun fills its round window, and shines down on a town of toys.
import {
  at,
  both,
  fill,
  haze,
  layer,
  linear,
  lit,
  radial,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, INK, mix } from '../kit/palette';
import { along, type Curve, cubic, oval, polar, poly, range, TAU } from '../kit/paths';
import type { Mood } from '../stage/mood';
import type { Scenery } from './chamber';
import { BOARDS } from './tarmac';
import { rockingHorse, toyTown } from './toy-town';

const WINDOW = { y: -318, r: 384, sun: 268, panes: 20 };
/** From the far end of the attic to the near: each truss's half-width, its girth, and how dark it is. */
const TRUSSES = [
  [470, 22, 0.1],
  [566, 32, 0.4],
  [716, 54, 0.82],
];
/** Each falls between two angles, in radians. */
const SHAFTS = [
  [0.6, 0.66],
  [0.73, 0.83],
  [0.88, 0.91],
  [0.97, 1.06],
];
const BUNTING: Curve = [300, -520, 420, -400, 580, -380, 760, -440];

function roundWindow({ light, glass, fog, deep, isEclipsed }: Mood): void {
  const { y, r, sun, panes } = WINDOW;
  const bars = mix(fog, glass, 0.3);
  fill(oval(0, y, r), radial(0, y, r, '#fff8d8', '#ffe8a0', '#ffc860', '#ff9040', glass));
  if (isEclipsed) lit(light, 40, () => fill(oval(0, y, sun - 10), INK));
  for (const i of range(panes))
    at(0, y, (i * TAU) / panes, 1, () => {
      const ray = `M${polar(0, 0, sun, -TAU / panes / 2)}Q${sun + 60} -34 ${r} 0Q${sun + 60} 34 ${polar(0, 0, sun, TAU / panes / 2)}`;
      fill(
        `${ray}A${sun} ${sun} 0 0 0 ${polar(0, 0, sun, -TAU / panes / 2)}`,
        alpha(light, i % 2 ? 0.3 : 0),
      );
      stroke(ray, bars, 5);
    });
  stroke(oval(0, y, sun), bars, 7);
  stroke(oval(0, y, r + 8), mix(fog, deep, 0.2), 24);
  stroke(oval(0, y, r - 3), light, 2.4);
  stroke(oval(0, y, r + 10), alpha(glass, 0.8), 7, [0.1, 22]);
}

function truss([x, girth, dark]: readonly number[], { glass, fog, deep }: Mood): void {
  const d = `M${x} 300V-200C${x} -420 ${x * 0.66} ${-330 - x * 0.5} 0 ${-420 - x * 0.6}`;
  at(-2.5, 1, 0, 1, () => stroke(d, alpha(glass, 0.9 - dark * 0.3), girth));
  stroke(d, mix(fog, deep, dark), girth);
}

function bunting({ glass, fog, deep }: Mood): void {
  stroke(cubic(BUNTING), deep, 2.4);
  for (const i of range(9))
    at(...along(BUNTING, (i + 0.5) / 9), 1, () => {
      at(-1.6, 0.6, 0, 1, () => fill('M-20 0H20L0 46Z', glass));
      fill('M-20 0H20L0 46Z', mix(fog, deep, i % 2 ? 0.45 : 0.8));
    });
}

function shafts({ light, glass }: Mood): void {
  const beam = mix(glass, light, 0.3);
  const fade = linear(300, -330, 640, 200, ...[0.4, 0.17, 0].map((each) => alpha(beam, each)));
  using({ filter: 'blur(2.5px)', globalCompositeOperation: 'lighter' }, () => {
    for (const [from, to] of SHAFTS)
      fill(poly([[0, -560], polar(0, -560, 1100, from), polar(0, -560, 1100, to)]), fade);
  });
}

function attic(mood: Mood): void {
  const { glass, fog, deep } = mood;
  const red = mix(glass, '#e01830', 0.55);
  wash(radial(0, WINDOW.y, 960, glass, glass, mix(fog, red, 0.7), mix(fog, red, 0.2), fog, deep));
  using({ filter: 'blur(1.2px)' }, () =>
    layer(() => {
      roundWindow(mood);
      both(() => truss(TRUSSES[0], mood));
    }),
  );
  both(() => truss(TRUSSES[1], mood));
  toyTown(mood, red);
  both(() => shafts(mood));
  rockingHorse(mood);
  using({ filter: 'blur(2px)' }, () =>
    layer(() =>
      both(() => {
        truss(TRUSSES[2], mood);
        bunting(mood);
      }),
    ),
  );
  both(() => haze(680, -480, 330, deep, 0.8));
}

export const NURSERY: Scenery = { ground: BOARDS, backdrop: attic };
