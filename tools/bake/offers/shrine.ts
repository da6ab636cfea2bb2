/** A relic's shrine. Its sill is at the origin. */
import { bone, candle, skull } from '../kit/bones';
import { at, atop, both, fill, glow, inside, linear, lit, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, DEEP, fogged, INK, mix, OLD_BONE, STONE, type Tone } from '../kit/palette';
import { along, box, lancet, oval, polar, poly, range, TAU } from '../kit/paths';
import { GILT, IVORY } from '../relics/materials';
import { bead, chain, deathsHead, gem, part, scroll, studs } from '../relics/parts';
import { type Glazing, glass } from './glass';

const WINDOW = lancet(0, 0, 142, 452);
const ARCH = [153, -250, 153, -346, 102, -420, 0, -470];
const VERTEBRA = 'M-7 -8Q0 -5 7 -8V8L5 9L3 22L-3 9L-7 8Z';
const FEATHER = 'M-5 0Q-12 -30 2 -58Q11 -28 5 0Z';

function pillar(tone: Tone, colour: string): void {
  bone([153, -12], [153, -114], 10, tone);
  bone([153, -124], [153, -222], 10, tone);
  for (const y of [-7, -119])
    part(box(140, y - 5, 26, 10), GILT, 3, () => studs(`M144 ${y}h20`, GILT.shade, 2, 6));
  deathsHead(153, -238, 17, colour, tone);
}

function spine(tone: Tone): void {
  for (const i of range(17)) {
    const [x, y, heading] = along(ARCH, i / 17.6);
    at(x, y, heading, 1 - i * 0.015, () => solid(VERTEBRA, tone, 4));
  }
}

/** Mercy's shrine is in flower, and has wings in place of spines. */
function garland(): void {
  for (const i of range(15)) {
    const [x, y, heading] = along(ARCH, i / 15);
    at(x, y, heading + 2.1, 0.62 - i * 0.012, () => part(FEATHER, i % 2 ? GILT : IVORY, 4));
  }
  for (const i of range(30)) {
    const [x, y] =
      i < 14 ? [153 + Math.sin(i * 1.3) * 8, -20 - i * 15] : along(ARCH, (i - 14) / 16);
    at(x, y, i * 2.2, 0.36, () =>
      part(FEATHER, { ...IVORY, base: '#4fdc9c', shade: '#178070' }, 8),
    );
    if (i % 3 !== 1) continue;
    for (const petal of range(5))
      part(oval(...polar(x, y, 6, (petal * TAU) / 5 + i), 4.8), { ...IVORY, base: '#fff0f6' }, 2);
    bead(x, y, 3, GILT);
  }
}

function altar(colour: string): void {
  solid(box(-164, 10, 328, 38), fogged(STONE, DEEP, 0.45), 5);
  for (const i of range(9)) {
    const x = (i - 4) * 35;
    fill(lancet(x, 45, 14, 31), INK);
    skull(x, 34, 10, fogged(OLD_BONE, mix(colour, DEEP, 0.7), 0.5), 0, i % 2 ? colour : undefined);
  }
  solid(box(-172, 46, 344, 8), STONE, 3);
  solid(box(-176, 0, 352, 13), { ...STONE, rim: colour }, 5);
  part(
    'M-44 0H44V34L0 52L-44 34Z',
    { ...IVORY, base: mix(colour, '#2a0a48', 0.6), shade: '#1d0c34', rim: colour },
    4,
    () => {
      stroke('M-39 0V31L0 47L39 31V0', GILT.base, 1.6);
      both(() => scroll(10, 24, -0.3, 1.2, GILT.base));
    },
  );
  gem(0, 24, 9, 13, colour);
  both(() => {
    candle(135, 1, 18, 3.6, colour, '#fff6ea');
    candle(125, 1, 7, 3, colour, '#fff6ea');
  });
}

export function shrine(glazing: Glazing, isInFlower: boolean, isLit: boolean): void {
  const { colour } = glazing;
  const bones = isLit ? BONE : OLD_BONE;
  const tone = { ...fogged(isInFlower ? GILT : bones, colour, 0.08), ink: INK, under: colour };
  solid(lancet(0, 0, 160, 480), fogged(STONE, DEEP, 0.4), 8);
  inside(WINDOW, () => glass(glazing));
  lit(colour, 10, () => stroke(WINDOW, mix(colour, '#ffffff', 0.3), 2.4));
  both(() => {
    if (isInFlower) {
      pillar(tone, colour);
      garland();
    } else {
      spine(tone);
      pillar(tone, colour);
    }
  });
  const halo = range(32).map((i) => polar(0, -468, i % 2 ? 25 : i % 4 ? 32 : 39, (i * TAU) / 32));
  part(poly(halo), GILT, 2);
  deathsHead(0, -466, 20, colour, tone);
  altar(colour);
  if (!isLit)
    atop(() => wash(linear(0, -500, 0, 50, alpha('#2c0630', 0.26), alpha('#1c0624', 0.34))));
}

/** A wheel of light that turns behind a relic. It is a mask, so only its cover counts. */
export function aureole(): void {
  for (const i of range(24)) {
    at(0, 0, (i * TAU) / 24, 1, () =>
      fill(
        i % 2 ? 'M0 0L-5 -92L0 -98L5 -92Z' : 'M0 0L-9 -98L0 -112L9 -98Z',
        linear(0, 0, 0, -112, '#fff', '#fff6', '#fff3'),
      ),
    );
  }
  studs(oval(0, 0, 106), '#fff', 2.4, 13.87);
}

/** Hung on a tempered relic's shrine. */
export function temperedChains(): void {
  both(() => {
    chain([150, -222, 140, -150, 90, -112, 56, -134], 19, GILT, 1.35);
    chain([146, -258, 130, -350, 90, -400, 20, -452], 31, GILT, 1.5);
  });
  glow(0, -134, 70, '#ff9a3c', 0.5, 0.4);
}
