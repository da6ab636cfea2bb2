import { PALETTE } from '../../../engine/graphics/palette';
import { box, diamond, oval, ribbon } from './paths';
import { INK, type Material, type Part } from './pen';

const HEMS = {
  straight: (width: number) =>
    `L${width + 4} 64Q${width + 4} 71 ${width - 3} 71H${-width + 1}Q${-width - 6} 71 ${-width - 5} 64`,
  tails: (width: number) => `L${width + 7} 80L8 72L-4 66L${-width - 20} 90L${-width - 6} 56`,
  ragged: (width: number) =>
    `L${width + 5} 76L${width - 9} 68L12 92L0 74L-18 104L-22 78L${-width - 24} 96L${-width - 7} 58`,
};

const TRIMS = {
  ribs:
    'M2 33Q-6 33 -11 28M12 33Q19 33 23 28M2 42Q-4 42 -9 38' +
    'M12 42Q17 42 21 38M2 51Q-2 51 -5 48M12 51Q15 51 18 48',
  pocket: 'M0 24V38M14 24V35M-13 56L-7 45H20L26 56',
  buttons: 'M-12 20L7 44L24 20M1 51h0.1M13 51h0.1',
  chevrons: 'M-10 31L7 41L24 31M-10 42L7 52L24 42',
};

export const hoodie =
  (width = 31, hem: keyof typeof HEMS = 'straight', trim: keyof typeof TRIMS = 'ribs'): Part =>
  (pen) => {
    const path = `M${-width} 18Q${-width} 6 ${-width + 12} 5H${width - 12}Q${width} 6 ${width} 18${HEMS[hem](width)}Z`;
    pen.solid(path, 'cloth', 12);
    pen.inside(path, () => {
      pen.line('M-60 62H60', INK, 7);
      pen.neon('M-60 62H60', 3.4);
      pen.line('M7 12V58', INK, 2);
      pen.neon(TRIMS[trim], 2.6);
    });
    pen.solid('M-36 0Q-42 14 -26 19Q-6 22 7 27Q18 21 30 18Q42 13 35 0Z', 'dyed', 5);
  };

const CAPSULE = box(-26, 2, 53, 72, 26);

/** The Fallen's body, with `markings` kept inside its outline. */
const capsule =
  (markings: Part): Part =>
  (pen) => {
    pen.solid(CAPSULE, 'cloth', 11);
    pen.inside(CAPSULE, markings);
  };

const belt: Part = (pen) => {
  pen.line('M-30 50Q0 62 30 54', INK, 8);
  pen.line('M-30 50Q0 62 30 54', pen.tones.dyed.edge, 4.4);
};

export const OUTFITS = {
  wrap: (pen) => {
    pen.solid('M-25 52L-35 78L-4 74L2 62L10 75L36 74L26 52Z', 'dyed', 6);
    capsule(() => {
      pen.line('M-14 22L12 50M24 22L7 43', pen.tones.bone.shade, 3.4);
      pen.solid('M-32 47Q0 55 32 47V60Q0 68 -32 60Z', 'accent', 4);
    })(pen);
    pen.solid(diamond(10, 57, 6, 7), 'gold', 3);
  },
  jacket: (pen) => {
    capsule(belt)(pen);
    pen.solid('M-24 12Q-34 34 -48 58L-8 50L2 20Z', 'dyed', 6);
    pen.solid('M14 20L20 49L31 45L27 14Z', 'dyed', 4);
    pen.neon('M10 27L5 35L13 38L8 48', 2);
  },
  dungarees: (pen) => {
    capsule(() => {
      pen.solid('M-30 52L-10 48V34H22V48L30 52V80H-30Z', 'dyed', 6);
      pen.line('M-8 35L-14 18M20 35L22 18', pen.tones.dyed.edge, 4);
      pen.flat(oval(-5, 39, 2.4) + oval(17, 39, 2.4), PALETTE.gold);
      pen.at(13, 60, -12, 1, () => pen.solid(box(-6, -5, 12, 10, 2), 'accent', 2));
    })(pen);
  },
  gown: (pen) => {
    const skirt = 'M-22 44Q-34 72 -50 96L-24 88L-12 102L6 90L22 100L40 88Q34 64 24 44Z';
    pen.solid(skirt, 'cloth', 11);
    pen.inside(skirt, () => {
      pen.flat('M6 56L-8 104H28Z', pen.tones.dyed.base);
      pen.neon('M-8 100L6 56L27 100', 1.8, PALETTE.gold);
    });
    pen.solid(box(-25, 2, 51, 58, 24), 'cloth', 11);
    pen.solid('M-22 46L6 54L24 46L22 53L6 62L-20 53Z', 'gold', 3);
  },
  pleats: (pen) => {
    capsule(() => {
      pen.neon(oval(7, 40, 10), 2);
      pen.lit(oval(7, 40, 4), pen.bright);
    })(pen);
    pen.solid('M-26 53Q0 60 27 53L40 74Q2 86 -40 74Z', 'dyed', 6);
    pen.line('M-16 58L-22 77M-2 59L-3 80M12 59L16 79M22 57L30 75', pen.tones.dyed.shade, 2);
    pen.neon('M-38 74Q2 85 38 74', 2);
  },
  halves: (pen) => {
    capsule(() => {
      pen.solid('M7 0H40V80H7Z', 'gold', 6);
      pen.flat(diamond(-8, 42, 5, 7), PALETTE.gold);
      pen.flat(diamond(18, 42, 4, 7), pen.tones.dark.base);
      belt(pen);
    })(pen);
  },
} satisfies Record<string, Part>;

export const scarfRing: Part = (pen) => {
  pen.solid('M-30 -2Q-40 10 -28 20Q2 35 30 20Q40 10 31 -2Z', 'accent', 7);
  pen.line('M-27 10Q-4 23 22 17', pen.tones.accent.shade, 2);
};

export const scarfTail =
  (curve: readonly number[], width = 9, material: Material = 'accent'): Part =>
  (pen) =>
    pen.solid(ribbon(curve, 5, width, 0), material, 6);
