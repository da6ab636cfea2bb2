// Hair grows along +x from its root at the origin.
import { at, fill, linear, solid, stroke } from '../kit/paint';
import { alpha, mix, type Tone, tone } from '../kit/palette';
import { type Curve, cubic, oval, range, tube } from '../kit/paths';

const LOCKS: readonly (readonly [Curve, radius: number])[] = [
  [[0, 8, 44, -6, 66, 52, 112, 18], 14],
  [[0, -6, 30, -44, 78, 6, 96, -58], 14],
  [[0, 0, 66, -44, 104, 52, 144, -30], 19],
];

export function hair(base: string, light: string): Tone {
  return tone(base, mix(base, '#070a1e', 0.62), mix(base, light, 0.8), mix(base, '#8c1650', 0.3));
}

export function tuft(shade: Tone): void {
  for (const [curve, radius] of LOCKS) {
    const detail = () => {
      for (const dy of [-7, -2, 4]) {
        at(0, dy, 0, 1, () => stroke(cubic(curve), alpha(shade.rim, 0.22), 0.8));
      }
      const sheen = tube(curve, (t) => Math.sin((t - 0.25) * 6.28) * 2.6, 0.25, 0.75);
      at(0, -5, 0, 1, () => fill(sheen, alpha(shade.rim, 0.45)));
    };
    const lock = tube(curve, (t) => radius * (1 - t ** 1.6));
    solid(lock, shade, 8, { light: [0, -1], ink: 2.4, rim: 1.3, detail });
  }
}

export function flameTuft(): void {
  const coats = [
    [1.12, 1, '#140f50', '#4a2ad0'],
    [0.78, 0.9, '#1c3ab8', '#3a9cff'],
    [0.34, 0.72, '#3aa8ff', '#d8ffff'],
  ] as const;
  for (const [width, length, root, tip] of coats) {
    for (const [curve, radius] of LOCKS) {
      const tongue = tube(curve, (t) => radius * width * (1 - (t / length) ** 1.7), 0, length);
      fill(tongue, linear(0, 0, 110, 0, root, tip));
    }
  }
}

/** One roll of a powdered wig, seen from its side with the coil showing. */
export function curl(): void {
  const powder = tone('#6f86a8', '#252c54', '#c4ffe9', '#a86a8a');
  solid('M0 -15Q26 -21 52 -16A13 16 0 0 1 52 16Q26 21 0 15Z', powder, 9, {
    light: [0, -1],
    detail: () => {
      for (const i of range(7)) stroke(`M${i * 7} -19q-9 19 0 38`, alpha(powder.shade, 0.6), 1.1);
      stroke('M8 -8Q26 -13 42 -10', alpha(powder.rim, 0.5), 3.4, [3, 4]);
      fill('M0 -22H30V22H0Z', linear(0, 0, 30, 0, '#0a0c24', '#0a0c2400'));
    },
  });
  solid(oval(52, 0, 11, 15), powder, 3, { ink: 2.2, rim: 1 });
  stroke('M52 12C42 8 44 -10 53 -9C60 -7 59 6 53 5Q49 3 52 -2', '#10122e', 2.2);
}
