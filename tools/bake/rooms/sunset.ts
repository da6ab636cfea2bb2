// The sun that never sets on the Playground, and the clock that never strikes.
import { at, fill, glow, linear, lit, radial, solid, stroke, using, wash } from '../kit/paint';
import { alpha, INK, mix, type Tone } from '../kit/palette';
import { oval, polar, random, range, TAU, tube } from '../kit/paths';
import type { Mood } from '../stage/mood';

const SUN = { y: -290, r: 236 };
export const HORIZON_Y = -70;
const FIVE_TO_SIX = { minutes: -TAU / 12, hours: (TAU * 71) / 144 };

function cloud(x: number, y: number, length: number, { light, glass, fog }: Mood): void {
  const bank = (dy: number) =>
    tube(
      [
        x,
        y + dy,
        x + length * 0.3,
        y - 14 + dy,
        x + length * 0.6,
        y + 8 + dy,
        x + length,
        y - 4 + dy,
      ],
      (t) => Math.sin(t * Math.PI) ** 2 * length * 0.034 * (1 + Math.sin(t * 23) * 0.14),
    );
  fill(bank(3), alpha(light, 0.75));
  fill(bank(0), mix(fog, glass, (y + 620) / 800));
}

export function sunset(mood: Mood): void {
  const { light, glass, fog, deep } = mood;
  const roll = random(6);
  wash(
    linear(
      0,
      -640,
      0,
      HORIZON_Y,
      mix(fog, deep, 0.5),
      fog,
      mix(fog, glass, 0.45),
      glass,
      mix(glass, light, 0.7),
    ),
  );
  glow(0, SUN.y, 700, glass, 0.5, 0.7);
  for (const ring of [1.5, 1.3, 1.13]) fill(oval(0, SUN.y, SUN.r * ring), alpha(light, 0.11));
  fill(
    oval(0, SUN.y, SUN.r),
    radial(0, SUN.y, SUN.r, '#ffffff', '#fff8e0', mix(light, '#fff8e0', 0.5), light),
  );
  if (mood.isEclipsed) lit(light, 40, () => fill(oval(0, SUN.y, SUN.r - 10), INK));
  for (const i of range(20)) {
    const length = roll(260, 460);
    cloud(i % 2 ? roll(70, 620) : -roll(70, 620) - length, -580 + i * 21, length, mood);
  }
  using({ globalCompositeOperation: 'overlay' }, () => wash(alpha(glass, 0.42)));
}

export function clockFace(x: number, y: number, r: number, rim: Tone, { light }: Mood): void {
  at(x, y, 0, r / 40, () => {
    solid(oval(0, 0, 46), rim, 3, { ink: 4 });
    stroke(oval(0, 0, 38), INK, 3);
    fill(oval(0, 0, 38), radial(0, 0, 40, '#fffbe8', '#fff0d0', light));
    for (const i of range(12))
      stroke(
        `M${polar(0, 0, i % 3 ? 31 : 27, (i * TAU) / 12)}L${polar(0, 0, 34, (i * TAU) / 12)}`,
        INK,
        i % 3 ? 1.6 : 3.2,
      );
    at(0, 0, FIVE_TO_SIX.minutes, 1, () => fill('M-3 5L0 -33L3 5Z', INK));
    at(0, 0, FIVE_TO_SIX.hours, 1, () => fill('M-3 5L-5 -13L0 -24L5 -13L3 5Z', INK));
    fill(oval(0, 0, 4), INK);
  });
}

/** Terraced houses against the sky, with a few lamps lit. */
export function rooftops(y: number, scale: number, colour: string, { light }: Mood): void {
  const roll = random(-y);
  for (let x = -900; x < 900; x += 96 * scale)
    at(x, y + roll(-12, 12), 0, scale, () => {
      fill('M0 400V0L20 -30H58V-50h5v-9h5v9h4v-9h5v9h4V-26L98 0V400Z', colour);
      for (const left of [20, 60])
        if (roll() < 0.4) fill(`M${left} 12h13v20h-13Z`, alpha(light, 0.8));
    });
}
