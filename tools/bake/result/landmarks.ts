// What has come up through the quilt from each world. Each stands on the origin, about 100 tall.
import { at, both, fill, solid, stroke } from '../kit/paint';
import { fogged, mix, type Tone } from '../kit/palette';
import { box, lancet, mirrored, oval, random } from '../kit/paths';
import { DYES } from './patches';
import { type Air, crestY, type Swell } from './quilt';

type Part = (d: string, isPale?: boolean) => void;

const WINDOW = '#fff0a0';

function spire(part: Part): void {
  both(() => part('M9 14V-44H7L16 -72L25 -44H23V14Z'));
  part(box(-11, -66, 22, 80), true);
  part(mirrored('M0 -122Q4 -88 16 -64L0 -64'));
  fill(lancet(0, -36, 4.5, 20) + lancet(-17, -18, 2, 12) + lancet(17, -18, 2, 12), WINDOW);
}

function sword(part: Part): void {
  part(mirrored('M0 -78L9 -78L7 16L0 16'), true);
  part(box(-3.5, -106, 7, 26));
  part(mirrored('M0 -86L18 -84L27 -90L25 -77L0 -74') + oval(0, -110, 6.5));
}

function tree(part: Part): void {
  part(mirrored('M0 -50L3 -50Q3 0 9 14L0 14'));
  const boughs = [oval(-20, -44, 17), oval(20, -46, 18), oval(0, -68, 24), oval(0, -42, 16)];
  part(boughs.join(''), true);
  both(() => fill(oval(7, -54, 3, 4.4), WINDOW));
}

function signpost(part: Part): void {
  part(box(-3, -92, 6, 106));
  part('M-18 -86H24L36 -76L24 -66H-18Z', true);
  part('M18 -60H-24L-36 -51L-24 -42H18Z', true);
  stroke('M-10 -76H20M10 -51H-20', WINDOW, 2.4, [5, 5]);
}

const LANDMARKS = [spire, sword, tree, signpost];
/** In radians, how far from upright each kind may stand. */
const LEANS = [0.04, 0.3, 0.1, 0.16];

/** Stands a landmark of the right world behind a swell's crest at each of its places. */
export function landmarks(swell: Swell, air: Air): void {
  const roll = random(swell.square);
  for (const [x, scale] of swell.landmarks ?? []) {
    const world = swell.seams.filter((seam) => seam < x).length;
    const { bright, deep } = DYES[world];
    const dyed = (base: string): Tone => ({
      base,
      shade: air.light,
      rim: air.light,
      under: base,
      ink: mix(deep, air.shadow, 0.85),
    });
    const [dark, pale] = [mix(deep, air.shadow, 0.5), mix(bright, deep, 0.6)].map((base) =>
      fogged(dyed(base), air.fog, swell.far),
    );
    const light = [Math.sign(x - air.source[0]), 0.6];
    const part: Part = (d, isPale) => solid(d, isPale ? pale : dark, 2.4, { light, rim: 0 });
    at(x, crestY(swell, x), roll(-1, 1) * LEANS[world], scale, () => LANDMARKS[world](part));
  }
}
