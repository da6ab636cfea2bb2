import { heap } from '../kit/bones';
import { pipe } from '../kit/organ';
import { rays } from '../kit/ossuary';
import { at, both, fill, glow, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BRASS, EMBER, FLAME, fogged, INK, MINT, OLD_BONE } from '../kit/palette';
import { lancet, oval, polar, poly, range, TAU } from '../kit/paths';
import { organistHead } from '../stage/organist-still';
import { relit, sliver } from './modelling';
import { chain, flagstones, IRON } from './props';

export const MIDDLE = 450;
export const SMOKE = '#3a1230';

function gear(x: number, y: number, r: number, fog: number): void {
  const look = fogged({ ...IRON, base: '#1c0c24', rim: EMBER }, SMOKE, fog - 0.5);
  const teeth = range(72).map((i) => polar(x, y, r * (i % 4 < 2 ? 1 : 0.88), (i * TAU) / 72));
  solid(poly(teeth), look, 5);
  for (const i of range(6)) {
    const hole = oval(...polar(x, y, r * 0.52, (i * TAU) / 6), r * 0.19);
    fill(hole, linear(0, 300, 0, 590, SMOKE, '#7a1c34', '#d8482a'));
    stroke(hole, look.ink, 3);
  }
  stroke(oval(x, y, r * 0.78), alpha(EMBER, 0.3), 2);
  solid(oval(x, y, r * 0.16), look, 3);
}

export function loft(): void {
  wash(linear(0, 0, 0, 620, '#0a3442', '#1c1434', '#4a1234', '#a8322c'));
  glow(MIDDLE, -20, 520, '#1fb59f', 0.8, 0.6);
  for (const i of range(44)) {
    const look = fogged(OLD_BONE, '#1c1838', 0.84);
    pipe(i * 30, 20 + Math.abs((i % 10) - 5) * 34, 12, look, { mouth: 170, sounding: i % 3 === 0 });
  }
  rays(MIDDLE, -80, 620, MINT, 0.3, 40);
  wash(linear(0, 220, 0, 590, alpha(SMOKE, 0), alpha('#5a1432', 0.7), alpha('#d8482a', 0.85)));
  gear(70, 440, 130, 0.72);
  gear(850, 470, 150, 0.68);
  gear(1090, 380, 110, 0.78);
  gear(1230, 540, 110, 0.72);
  for (const x of [36, 96, 830, 1240])
    chain([x, -10], [x, 180 + (x % 170)], 9, fogged(IRON, SMOKE, 0.3));
  flagstones(MIDDLE, 420, 570, '#4a2038');
  heap(
    -10,
    1300,
    (x) => 552 + Math.sin(x / 60) * 10,
    590,
    11,
    () => fogged(IRON, '#5a1432', 0.6),
  );
  glow(MIDDLE, 590, 620, EMBER, 0.5, 0.22);
}

/** Two ranks of pipes, which stand on the collarbones. */
export function brassPipes(): void {
  for (const i of range(6).reverse()) {
    both(() => {
      const [x, r] = [104 + i * 34, 18 - i];
      const foot = 166 + Math.sin(i * 0.8) * 10;
      const detail = () => {
        sliver(
          [x - r * 0.3, -120, x - r * 0.3, 0, x - r * 0.3, 60, x - r * 0.3, foot],
          2.6,
          BRASS.rim,
        );
        wash(
          linear(0, -10, 0, foot, alpha('#082838', 0.9), alpha('#3a1230', 0.3), alpha(SMOKE, 0)),
        );
      };
      const body = `M${x - r} -20H${x + r}V${foot - 44}L${x + 5} ${foot}h-10L${x - r} ${foot - 44}Z`;
      solid(body, BRASS, r * 0.7, { light: [-1, 0], detail });
      const mouth = lancet(x, foot - 48, r * 0.55, 30);
      stroke(mouth, INK, 3);
      fill(mouth, linear(0, foot - 48, 0, foot - 78, FLAME, EMBER, '#6d1140'));
      glow(x, foot - 58, 34, EMBER, 0.45);
    });
  }
}

/** Far overhead, through the gap in his pipes. */
export function organistAbove(): void {
  glow(0, 60, 190, MINT, 0.8);
  relit(
    () => at(0, 76, 0, 0.42, organistHead),
    () => wash(linear(0, 0, 0, 150, alpha('#11616c', 0.25), alpha('#0a3442', 0.6))),
  );
}
