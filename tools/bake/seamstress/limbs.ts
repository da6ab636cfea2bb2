// Her arms. Each piece points to the right from the joint that it hangs on.
import { LENGTHS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { fill, haze, linear, solid, stroke } from '../kit/paint';
import { alpha, fogged, type Tone } from '../kit/palette';
import { between, type Curve, oval, polar, range } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import {
  BROCADE,
  GILT,
  GLEAM,
  goldThread,
  LINEN,
  OUTLINE,
  sliver,
  sutures,
  VELVET,
  weave,
} from './materials';

const TOP_LIT = { light: [0, -1] };

/** Stuffed linen, rounded by its shadow and edged with her own gold light. */
export function limb(d: string, tone: Tone, depth: number, more = () => {}): void {
  const detail = () => {
    weave(290, '#5a4494', 0.1);
    edgeLight(d, alpha('#38207c', 0.6), 0, -depth * 1.3, 4);
    edgeLight(d, alpha('#54389c', 0.5), 0, depth * 0.8, 3);
    more();
    edgeLight(d, GLEAM, 0, 2);
    edgeLight(d, '#ff8cc8', 0, -1.8);
  };
  solid(d, tone, depth, { ...TOP_LIT, rim: 1.2, ink: 5, detail });
}

/** A seam that has begun to part, and shows the light that she is stuffed with. */
function partedSeam(seam: Curve, stitches: number): void {
  fill(sliver(seam, 4), '#34144c');
  fill(sliver(seam, 2.2), '#ffc050');
  stroke(sutures(seam, stitches, 6), OUTLINE, 1.4);
}

function armlet(x: number, radius: number): void {
  solid(
    `M${x} ${-radius}h11q7 ${radius} 0 ${radius * 2}h-11q7 ${-radius} 0 ${-radius * 2}Z`,
    GILT,
    5,
    TOP_LIT,
  );
}

export function forearm(): void {
  const { forearm: length } = LENGTHS;
  const shape = `M0 -18C20 -22 36 -28 62 -23S120 -12 ${length} -12V12C110 12 84 22 52 25Q24 26 0 18Z`;
  limb(shape, LINEN, 10, () => {
    fill(shape, linear(0, 0, 110, 0, alpha('#38207c', 0.5), alpha('#38207c', 0)));
    partedSeam([34, -4, 60, -9, 100, 0, 136, -2], 6);
  });
  limb(oval(0, 0, 21), LINEN, 8);
  solid(oval(0, 0, 11), GILT, 3);
  stroke('M-4 -4L4 4M4 -4L-4 4', OUTLINE, 2);
}

/** The upper arm, which comes out of a puffed and slashed shoulder. */
export function sleeve(): void {
  const { sleeve: length } = LENGTHS;
  const arm = `M60 -26C100 -34 130 -30 160 -25S230 -15 ${length} -16V16C220 16 200 26 160 27S100 28 60 26Z`;
  limb(arm, LINEN, 12, () => {
    fill(
      arm,
      linear(80, 0, 220, 0, alpha('#1c0c4c', 0.75), alpha('#38207c', 0.15), alpha('#38207c', 0.25)),
    );
    partedSeam([128, -6, 160, -10, 200, 0, 236, -2], 7);
  });
  const puff = 'M-14 0C-14 -50 56 -58 90 -29V29C56 54 -14 48 -14 0Z';
  const slashes = () => {
    for (const y of [-36, -13, 13, 36]) {
      const slash = sliver([-8, y * 0.3, 14, y * 1.15, 58, y * 1.15, 92, y * 0.6], 6.5);
      fill(slash, VELVET.base);
      goldThread(slash, 1);
    }
    edgeLight(puff, alpha(OUTLINE, 0.75), 6, -18, 8);
    edgeLight(puff, GLEAM, 0, 2.4);
  };
  solid(puff, BROCADE, 10, { ...TOP_LIT, ink: 5, detail: slashes });
  armlet(84, 32);
}

/** Its right half, about the foot of her throat: a shoulder, and a collar that is boned with needles. */
export function mantle(): void {
  const ribs = range(5).map((rib) => polar(30, 20, 160 + rib * 7, -1.12 + rib * 0.17));
  const scallops = ribs
    .slice(1)
    .map((rib, i) => `Q${between([30, 20], between(ribs[i], rib, 0.5), 0.8)} ${rib}`);
  const collar = `M30 20L${ribs[0]}${scallops.join('')}Z`;
  solid(collar, VELVET, 4, { detail: () => haze(50, 0, 190, OUTLINE, 1) });
  for (const rib of ribs) goldThread(`M30 20L${rib}`, 2);
  solid('M0 -24Q70 -16 120 -34C170 -56 214 -36 216 22H0Z', BROCADE, 8, TOP_LIT);
  limb('M-8 -70H28Q26 -30 60 -20Q40 22 -8 22Z', fogged(LINEN, '#6c54a8', 0.3), 8);
}
