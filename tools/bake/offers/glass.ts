/** Stained glass, with a motif for each family. A window stands on the origin. */
import { at, both, fill, glow, haze, inside, linear, stroke, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { diamond, oval, polar, poly, random, range, star, TAU } from '../kit/paths';
import { heart } from '../relics/parts';

const ROSE_Y = -274;
export const LEADING = '#0b0820';
const PALE = '#fff6ea';

export interface Glazing {
  readonly colour: string;
  readonly deep: string;
  readonly accent: string;
  /** A shape about 26 units across, which points away from the middle of the rose. */
  readonly motif: string;
}

export const GLAZINGS = {
  nerve: { deep: '#8a1468', accent: '#ffc08a', motif: 'M3 -15L-9 3H-1L-4 15L9 -4H1Z' },
  tempo: { deep: '#c4481c', accent: '#5fe0d0', motif: 'M0 -14Q12 -9 9 0L4 -6V8A7 6 0 1 1 0 2Z' },
  scars: {
    deep: '#8c1030',
    accent: '#ffd08a',
    motif: 'M0 -15Q10 0 10 5A10 9 0 0 1 -10 5Q-10 0 0 -15Z',
  },
  orbit: { deep: '#2c2ca8', accent: '#ffe08a', motif: star(0, 0, 14, 16) },
  shift: { deep: '#1454a8', accent: '#ff8fd0', motif: 'M0 -14L12 2H5V12H-5V2H-12Z' },
  curse: {
    deep: '#48189c',
    accent: '#8dffd9',
    motif: `M-14 0Q0 -15 14 0Q0 15 -14 0Z${diamond(0, 0, 3, 6)}`,
  },
  keepsake: { deep: '#0c7c70', accent: '#ffe08a', motif: heart(12) },
};

export function pane(d: string, tint: string, lead = 2.2): void {
  fill(d, tint);
  inside(d, () => stroke(d, alpha(LEADING, 0.2), lead + 5));
  stroke(d, LEADING, lead);
}

function quarries({ colour, deep, accent }: Glazing): void {
  const roll = random(5);
  for (const row of range(20)) {
    for (const column of range(11)) {
      const [x, y] = [(column - 5 + (row % 2) / 2) * 30, -460 + row * 22];
      const tint = roll() < 0.1 ? mix(accent, deep, 0.35) : mix(deep, colour, roll(0.1, 1));
      pane(diamond(x, y, 15, 22), tint, 1.8);
    }
  }
}

function rose({ colour, deep, accent, motif }: Glazing): void {
  for (const i of range(24)) {
    const corner = (r: number, step: number) => polar(0, 0, r, ((i + step) * TAU) / 24);
    const tint = mix(colour, i % 2 ? deep : PALE, i % 2 ? 0.3 : 0.12);
    pane(poly([corner(118, 0), corner(146, 0), corner(146, 1), corner(118, 1)]), tint, 2.4);
    at(0, 0, ((i + 0.5) * TAU) / 24, 1, () =>
      at(0, -131, 0, 0.5, () => fill(motif, i % 2 ? accent : deep)),
    );
  }
  // Dark in the middle, or a relic would be lost against glass of its own colour.
  fill(oval(0, 0, 118), mix(deep, LEADING, 0.55));
  haze(0, 0, 190, LEADING, 0.6);
  stroke(oval(0, 0, 118), LEADING, 4);
  stroke(oval(0, 0, 147), LEADING, 5);
}

export function glass(glazing: Glazing): void {
  const { colour } = glazing;
  quarries(glazing);
  at(0, ROSE_Y, 0, 1, () => rose(glazing));
  glow(-40, -410, 130, colour, 0.25);
  fill('M-150 -330L40 -470H80L-150 -300Z', alpha(PALE, 0.1));
  const tablet = 'M-150 -112Q-126 -138 -80 -134H80Q126 -138 150 -112V4H-150Z';
  fill(
    tablet,
    linear(
      0,
      -190,
      0,
      0,
      mix(glazing.deep, LEADING, 0.45),
      mix(glazing.deep, LEADING, 0.8),
      LEADING,
    ),
  );
  stroke(tablet, LEADING, 7);
  stroke(tablet, mix(colour, '#ffc84f', 0.4), 2);
  both(() => glow(140, 0, 70, colour, 0.3));
  wash(linear(0, -30, 0, 0, alpha(colour, 0), alpha(colour, 0.14)));
}
