import { flame, wax } from '../kit/bones';
import { at, both, fill, glow, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BRASS, CYAN, EMBER, FLAME, INK, VIOLET } from '../kit/palette';
import { box, diamond, mirrored, oval, poly, random, range, tube } from '../kit/paths';
import { braid, HEAVY, roundOff, spike } from './cloth';
import { type Headgear, HOLLOW } from './costume';
import { cowl, crack, gem, hoodBrow, hose, jarredBrain, lens, mane } from './head-parts';
import { bolt } from './lightning';

export const HEADGEAR = {
  watchHood: {
    behind(dyes) {
      spike([30, -84, 100, -130, 150, -110, 176, -50], 34, dyes.cloth);
      gem(176, -36, 7, CYAN);
      cowl(dyes);
    },
    over(dyes) {
      hoodBrow(dyes);
      gem(0, -80, 10, CYAN);
    },
  },
  goggles: {
    behind: ({ lining }) => mane(lining, 170, 26),
    over({ cloth }) {
      solid('M-80 -34Q0 -62 80 -34L74 -58Q0 -88 -74 -58Z', cloth, 5);
      both(() => lens(32, -66, 21, CYAN));
    },
  },
  topHat: {
    behind: ({ cloth }) => mane(cloth, 140, 34),
    over({ cloth, lining, steel }) {
      at(0, -48, -0.1, 1, () => {
        solid('M-66 0L-80 -112Q0 -128 80 -112L66 0Z', cloth, 30, { ...HEAVY, light: [1, 0] });
        solid('M-70 -38Q0 -30 70 -38L66 -6H-66Z', lining, 8);
        solid(
          'M-136 -30Q-90 -4 0 -12Q90 -4 136 -30Q128 16 0 14Q-128 16 -136 -30Z',
          cloth,
          7,
          HEAVY,
        );
        gem(0, -25, 7, CYAN);
      });
      const whisker = tube(
        [2, 54, 40, 40, 84, 84, 112, 30],
        (t) => 3 + Math.sin(t ** 0.6 * Math.PI) * 8 - t * 3,
      );
      both(() => solid(whisker, { ...steel, base: '#e4e8ff' }, 5));
    },
  },
  helm: {
    behind(dyes) {
      mane(dyes.lining, 140, -20);
      both(() => spike([60, -50, 130, -40, 176, -60, 160, -128], 22, dyes.bone));
    },
    over({ steel }) {
      const shell = mirrored('M0 -104C52 -102 88 -74 90 -22L98 40L72 82L74 14L78 -32L12 -2L0 26');
      const detail = () => roundOff(steel, -104, 20);
      solid(shell, steel, 16, { ...HEAVY, light: [0.8, 0.4], detail });
      both(() => {
        braid('M84 -38L12 -8L0 18', 4.5);
        for (const y of [-12, 12, 36]) solid(oval(84, y, 3), BRASS, 1, { ink: 2 });
      });
      solid(mirrored('M0 -122L11 -96L6 -24L0 -10'), BRASS, 5);
      stroke('M-50 -80l16 14l-6 10M40 -70l14 12', INK, 2.2);
    },
  },
  earHood: {
    behind(dyes) {
      const ear = [50, -70, 110, -140, 176, -110, 178, 0];
      both(() => {
        solid(
          tube(ear, (t) => 14 * (1 - t) + Math.sin(t * Math.PI) * 20),
          dyes.cloth,
          8,
          HEAVY,
        );
        fill(
          tube(ear, (t) => Math.sin(t * Math.PI) ** 2 * 12),
          dyes.lining.base,
        );
      });
      cowl(dyes);
    },
    over(dyes) {
      hoodBrow(dyes);
      stroke('M0 -118V-54M-8 -106h16M-8 -90h16M-8 -74h16', dyes.bone.base, 2.6);
    },
  },
  pedlarHat: {
    behind: ({ cloth }) => mane(cloth, 130, -30),
    over({ lining }) {
      const detail = () => {
        for (const i of range(5))
          stroke(`M-176 ${-52 - i * 16}q176 24 352 0`, alpha(lining.shade, 0.5), 1.4);
        roundOff(lining, -124, -22);
        for (const i of range(9)) stroke(`M0 -126L${(i - 4) * 42} -24`, lining.shade, 2.4);
      };
      fill('M-76 -40H76L78 -22Q0 -8 -78 -22Z', alpha(HOLLOW, 0.5));
      solid('M-176 -40Q-70 -70 0 -124Q70 -70 176 -40Q0 -16 -176 -40Z', lining, 14, {
        ...HEAVY,
        detail,
      });
      braid('M-174 -40Q0 -16 174 -40');
      both(() => {
        for (const x of [112, 154]) {
          stroke(`M${x} -32v26`, INK, 3);
          solid(oval(x, 2, 12), BRASS, 4);
          fill(diamond(x, 2, 5), INK);
        }
      });
    },
  },
  sweptHood: {
    behind(dyes) {
      mane(dyes.cloth, 184, 44);
      cowl(dyes);
    },
    over(dyes) {
      hoodBrow(dyes);
      solid('M-26 -100C-30 -50 30 -50 26 -100C16 -74 -16 -74 -26 -100Z', BRASS, 4);
    },
  },
  coil: {
    behind() {
      both(() => {
        hose('M60 -70C110 -128 178 -96 160 30');
        hose('M100 -30C140 -40 140 0 120 50');
      });
    },
    over({ steel }) {
      jarredBrain();
      const gleam = () =>
        wash(
          linear(
            -84,
            0,
            84,
            0,
            alpha(HOLLOW, 0.8),
            alpha(FLAME, 0),
            alpha('#ffffff', 0.5),
            alpha(HOLLOW, 0.5),
          ),
        );
      solid(mirrored('M0 -66Q44 -68 84 -54L86 -36Q44 -52 0 -50'), BRASS, 4, {
        ...HEAVY,
        detail: gleam,
      });
      both(() => {
        for (const i of range(3)) {
          const detail = () => roundOff(steel, -56, -16);
          solid(box(82 + i * 12, -56 + i * 4, 10, 40 - i * 8), BRASS, 3, { detail });
          solid(oval(14 + i * 26, -58 + i * i * 2, 2.6), steel, 1, { ink: 2 });
        }
        bolt([118, -36], [170, -84], VIOLET, 2.2);
      });
      stroke('M-70 30L-42 44M-64 28l-4 9M-56 32l-4 9M-48 36l-4 9', INK, 1.8);
      braid(oval(42, 8, 33), 6);
    },
  },
  crumble: {
    behind(dyes) {
      mane(dyes.cloth, 180, 30);
      cowl(dyes);
    },
    over({ bone }) {
      const roll = random(5);
      const breach = 'M8 -88L16 -70L30 -72L36 -54L54 -58L62 -42L79 -40Q76 -86 8 -88Z';
      stroke(breach, INK, 5);
      fill(breach, radial(50, -66, 46, '#fff1cf', FLAME, EMBER, '#8c1640'));
      crack('M16 -70L0 -60L4 -44L-8 -30M36 -54L28 -40L32 -28M0 -60L-24 -64L-34 -52');
      glow(52, -72, 64, EMBER, 0.6);
      for (const i of range(12)) {
        const r = 13 - i * 0.8;
        const chip = poly([
          [-r, -r * 0.5],
          [r * 0.3, -r],
          [r, r * 0.3],
          [-r * 0.3, r * 0.8],
        ]);
        at(46 + i * 11, -86 - i * 1.2 + roll(-20, 20), roll(0, 6), 1, () => solid(chip, bone, 3));
      }
    },
  },
  jester: {
    behind: ({ cloth }) => mane(cloth, 124, -10),
    over({ cloth, lining }) {
      both((side) => {
        spike([30, -56, 70, -140, 160, -130, 168, -36], 36, side < 0 ? lining : cloth);
        solid(oval(168, -26, 13), BRASS, 5);
        stroke('M168 -24v10', INK, 3);
        fill(diamond(42, 42, 5, 11), lining.base);
      });
      solid('M-82 -34Q0 -60 82 -34L78 -58Q0 -86 -78 -58Z', BRASS, 7, HEAVY);
      for (const x of [-54, -27, 0, 27, 54])
        fill(diamond(x, -59 + x * x * 0.002, 7, 9), lining.shade);
    },
  },
  candles: {
    behind: ({ steel }) => mane({ ...steel, base: '#2c2444', shade: '#100c20' }, 168, -24),
    over(dyes) {
      crack('M8 -48L2 -36L9 -28L3 -14M2 -36L-12 -32');
      for (const x of [-66, 66, -34, 34, 0]) {
        const foot = -58 + x * x * 0.002;
        wax(x, foot, 28, 9);
        flame(x, foot - 28, 12);
      }
      const band = 'M0 -82L17 -62L34 -76L50 -56L70 -68L76 -50L98 -66L80 -32Q40 -52 0 -44';
      const detail = () =>
        wash(
          linear(
            -98,
            0,
            98,
            0,
            alpha(HOLLOW, 0.75),
            alpha(FLAME, 0),
            alpha('#ffffff', 0.4),
            alpha(HOLLOW, 0.5),
          ),
        );
      solid(mirrored(band), BRASS, 7, { ...HEAVY, detail });
      both(() => {
        for (const x of [30, 60]) solid(diamond(x, -54 + x * 0.1, 4, 5), dyes.cloth, 1, { ink: 2 });
      });
      gem(0, -58, 5, EMBER);
    },
  },
} satisfies Record<string, Headgear>;
