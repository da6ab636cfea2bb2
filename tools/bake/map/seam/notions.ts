// What the Seam is furnished with: the contents of a workbox, at any size.
import { sliver } from '../../events/modelling';
import { at, fill, inside, solid, stroke } from '../../kit/paint';
import { alpha, fogged, INK, mix, type Tone, tone } from '../../kit/palette';
import { along, box, type Curve, cubic, mirrored, oval, random, range } from '../../kit/paths';

export const [VOID, VIOLET_FOG, LILAC] = ['#0a0720', '#35237a', '#c9b4ff'];
const RIM = '#e8dcff';

export const LINEN = tone('#d8d2ea', '#7a6cb0', '#ffffff', '#e8b8d8');
export const THREAD = tone('#f0b840', '#a8562a', '#fff3c4', '#ffd070');
export const ROSE = tone('#d8407c', '#701c64', RIM, '#ff7ca8');
export const JADE = tone('#38b8a0', '#1c4c74', RIM, '#58a8c8');
export const WOAD = tone('#5868d8', '#2c2484', RIM, '#8868e0');
export const BEECH = tone('#d8a878', '#7c4c60', '#fff0dc', '#c88890');
export const NICKEL = tone('#c4c8ec', '#585a9c', '#ffffff', '#a890e0');
const DYES = [ROSE, JADE, THREAD, WOAD, LINEN];
const SIDELIT = { light: [1, 0] };

export const dyeAt = (index: number) => DYES[index % DYES.length];

/** A twisted cord. */
export function cord(d: string, look: Tone, width: number): void {
  stroke(d, look.ink, width + 2.4);
  stroke(d, look.shade, width);
  stroke(d, look.base, width * 0.8, [width * 0.5, width * 0.95]);
  at(0, -width * 0.14, 0, 1, () =>
    stroke(d, alpha(look.rim, 0.7), width * 0.22, [width * 0.5, width * 0.95]),
  );
}

/** One stitch, which goes into a hole at each end. */
export function stitch(
  [x0, y0]: readonly number[],
  [x1, y1]: readonly number[],
  width: number,
  look = THREAD,
) {
  fill(oval(x0, y0, width * 0.95) + oval(x1, y1, width * 0.95), alpha(INK, 0.8));
  cord(
    `M${x0} ${y0}Q${(x0 + x1) / 2 + (y1 - y0) * 0.12} ${(y0 + y1) / 2 - (x1 - x0) * 0.12} ${x1} ${y1}`,
    look,
    width,
  );
}

/** About its middle. `squash` lays it flat. */
export function button(x: number, y: number, r: number, look: Tone, squash = 1): void {
  at(x, y, 0, [r / 20, (r / 20) * squash], () => {
    solid(oval(0, 0, 20), look, Math.min(4, 90 / r), { ink: 56 / r });
    stroke(oval(0, 0, 15.5), look.shade, 1.5);
    fill([-4.5, 4.5].map((dx) => oval(dx, -4.5, 2.3) + oval(dx, 4.5, 2.3)).join(''), look.ink);
    stroke('M-4.5 -4.5L4.5 4.5M4.5 -4.5L-4.5 4.5', look.rim, 1.5);
  });
}

/** Its point is at (x, y). */
export function pin(
  x: number,
  y: number,
  angle: number,
  length: number,
  head: Tone,
  steel = NICKEL,
) {
  at(x, y, angle, length / 50, () => {
    solid('M0 0L-1.3 -8V-46H1.3V-8Z', steel, 0.8, { ink: 70 / length, rim: 0.4, ...SIDELIT });
    solid(oval(0, -48, 5.4), head, 1.8, { ink: 90 / length + 0.3, rim: 0.7 });
    fill(oval(1.6, -50, 1.3), head.rim);
  });
}

/** Its eye is at the origin, and its point 300 below. */
export function needle(look = NICKEL): void {
  solid(mirrored('M0 -30C13 -30 11 10 7 40L5 220L0 300'), look, 5, {
    ...SIDELIT,
    ink: 2.6,
    rim: 1,
  });
  fill(oval(0, -2, 3.4, 18), look.ink);
}

/** The middle of its top is the origin. */
export function spool(r: number, height: number, thread: Tone, wood = BEECH): void {
  const flange = (y: number) => {
    solid(
      `M${-r} ${y}v${r * 0.16}a${r} ${r * 0.33} 0 0 0 ${r * 2} 0v${-r * 0.16}Z`,
      wood,
      r * 0.4,
      { ...SIDELIT, ink: 2.6 },
    );
    solid(oval(0, y, r, r * 0.33), wood, r * 0.05, { ink: 2.4 });
  };
  flange(height);
  const w = r * 0.78;
  const turns = () => {
    for (let y = 0; y < height; y += Math.max(3, r * 0.08))
      stroke(`M${-w} ${y}q${w} ${w * 0.6} ${w * 2} 1.5`, alpha(thread.ink, 0.3), 0.9);
    sliver(
      [w * 0.45, 0, w * 0.45, height * 0.4, w * 0.45, height * 0.7, w * 0.45, height * 1.2],
      w * 0.14,
      alpha(thread.rim, 0.45),
    );
  };
  solid(`M${-w} 0V${height - 2}a${w} ${w * 0.3} 0 0 0 ${w * 2} 0V0Z`, thread, w * 0.6, {
    ...SIDELIT,
    ink: 2.4,
    detail: turns,
  });
  flange(0);
  fill(oval(0, 0, r * 0.18, r * 0.06), wood.ink);
}

export function yarn(x: number, y: number, r: number, look: Tone): void {
  const turns = () => {
    for (const [turn, from] of [
      [0.3, -8],
      [2, -2],
      [-0.9, 3],
    ])
      at(0, 0, turn, 1, () => {
        for (const i of range(7)) {
          const d = `M-50 ${(from + i) * 5.4}q50 18 100 0`;
          stroke(d, look.shade, 6.4);
          stroke(d, mix(look.base, look.rim, (i % 3) * 0.1), 4);
        }
      });
    stroke(oval(4, -5, 49), alpha(look.shade, 0.6), 14);
  };
  at(x, y, 0, r / 44, () => solid(oval(0, 0, 44), look, 10, { detail: turns, ink: 130 / r }));
}

/** Its open end is at the origin, and its crown 100 above. */
export function thimble(look = NICKEL): void {
  const dimples = () => {
    for (const row of range(7))
      for (const i of range(9)) {
        const x = Math.sin((i - 4 + (row % 2) / 2) * 0.33) * (41 - row * 1.4);
        fill(
          oval(x, -28 - row * 10 - (x * x) / 260, 3 - Math.abs(x) / 26, 3),
          alpha(look.ink, 0.42),
        );
      }
  };
  solid(mirrored('M0 -102C22 -102 32 -94 34 -76L44 -6Q24 4 0 4'), look, 24, {
    ...SIDELIT,
    detail: dimples,
  });
  solid('M-47 -14Q0 0 47 -14V0Q0 16 -47 0Z', fogged(THREAD, look.base, 0.2), 16, SIDELIT);
}

/** Fills a shape with patches, each `size` across and sewn to the next. */
export function patchwork(
  d: string,
  [left, top, right, bottom]: readonly number[],
  size: number,
  fog: number,
) {
  const roll = random(size);
  inside(d, () => {
    for (let y = top; y < bottom; y += size)
      for (let x = left; x < right; x += size) {
        const look = fogged(dyeAt(Math.floor(roll(0, 5))), VOID, fog);
        fill(box(x, y, size, size), look.base);
        const motif = [
          `M${x} ${y}h${size}l${-size} ${size}Z`,
          oval(x + size / 2, y + size / 2, size * 0.22),
          '',
        ];
        fill(motif[Math.floor(roll(0, 3))], alpha(look.shade, 0.6));
        stroke(box(x, y, size, size), look.ink, size * 0.04);
        stroke(
          box(x + size * 0.1, y + size * 0.1, size * 0.8, size * 0.8),
          alpha(look.rim, 0.6),
          size * 0.025,
          [size * 0.08, size * 0.08],
        );
      }
  });
}

/** Cross-stitches over a curve. */
export function crossStitches(
  curve: Curve,
  count: number,
  reach: number,
  width: number,
  look = THREAD,
) {
  for (const i of range(count)) {
    const [x, y, heading] = along(curve, (i + 0.5) / count);
    at(x, y, heading, 1, () => {
      stitch([-reach * 0.5, -reach], [reach * 0.5, reach], width, look);
      stitch([reach * 0.5, -reach], [-reach * 0.5, reach], width, look);
    });
  }
}

export function looseThread(curve: Curve, look: Tone, width = 1.6): void {
  stroke(cubic(curve), alpha(look.ink, 0.7), width + 1.4);
  stroke(cubic(curve), look.base, width);
}
