/** Stained glass, with a motif for each family. A window stands on the origin. */
import { at, both, fill, glow, haze, inside, linear, stroke, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { diamond, oval, polar, poly, random, range, star, TAU } from '../kit/paths';
import { heart } from '../relics/parts';

const ROSE_Y = -284;
const LEADING = '#0b0820';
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

function pane(d: string, tint: string, lead = 2.2): void {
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
  const roll = random(8);
  fill(oval(0, 0, 142), mix(deep, LEADING, 0.5));
  for (const i of range(16)) {
    at(0, 0, (i * TAU) / 16, 1, () => {
      const tint = i % 2 ? mix(deep, '#2a1478', 0.4) : mix(colour, deep, 0.45);
      pane('M-21 -102L-24 -120Q-20 -136 0 -144Q20 -136 24 -120L21 -102Z', tint, 2.6);
      at(0, -123, 0, 0.8, () => pane(motif, i % 2 ? accent : PALE, 1.4));
    });
  }
  for (const i of range(48)) {
    const corner = (r: number, step: number) => polar(0, 0, r, ((i + step) * TAU) / 48);
    const tint = i % 2 ? mix(accent, deep, roll(0.1, 0.4)) : mix(colour, deep, roll(0.4, 0.8));
    pane(poly([corner(98, 0), corner(107, 0), corner(107, 1), corner(98, 1)]), tint, 1.8);
  }
  // Dark in the middle, or a relic would be lost against glass of its own colour.
  fill(oval(0, 0, 98), LEADING);
  for (const i of range(16)) {
    at(0, 0, (i * TAU) / 16, 1, () =>
      pane('M0 0L-15 -76Q-12 -92 0 -97Q12 -92 15 -76Z', mix(deep, LEADING, i % 2 ? 0.5 : 0.68)),
    );
  }
  haze(0, 0, 170, LEADING, 0.7);
  stroke(oval(0, 0, 145), LEADING, 6);
  stroke(oval(0, 0, 145), accent, 2);
}

export function glass(glazing: Glazing): void {
  const { colour } = glazing;
  quarries(glazing);
  at(0, ROSE_Y, 0, 1, () => rose(glazing));
  glow(-40, -410, 130, colour, 0.25);
  fill('M-150 -330L40 -470H80L-150 -300Z', alpha(PALE, 0.1));
  const tablet = 'M-150 -130Q-120 -166 -70 -160H70Q120 -166 150 -130V4H-150Z';
  fill(tablet, linear(0, -190, 0, 0, mix(glazing.deep, LEADING, 0.72), LEADING, LEADING));
  stroke(tablet, LEADING, 7);
  stroke(tablet, mix(colour, '#ffc84f', 0.4), 2);
  both(() => glow(140, 0, 70, colour, 0.3));
  wash(linear(0, -30, 0, 0, alpha(colour, 0), alpha(colour, 0.14)));
}
