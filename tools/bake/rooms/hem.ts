// The Seam's ground: a quilt that frays into nothing.
import { at, both, fill, glow, haze, lit, solid, stroke } from '../kit/paint';
import { alpha, fogged, INK, mix, type Tone, VIOLET } from '../kit/palette';
import { oval, poly, random, range } from '../kit/paths';
import { button, GILT, LINEN, PEACOCK, PLUM, reel, tape } from '../rigs/notions';
import type { Mood } from '../stage/mood';
import { DAIS } from '../stage/nave-fittings';
import type { Ground } from './chamber';
import { FLOOR_Y, FRIEZE_Y, footlight, recess, shadeFloor } from './footing';

const PATCHES = [PLUM, PEACOCK, LINEN, PLUM, GILT];
const QUILT = { rows: 8, columns: 22 };

const inShade = (cloth: Tone, { fog, deep }: Mood, dark: number) =>
  fogged(fogged(cloth, fog, 0.35), deep, dark);

/** A corner of a patch. The quilt billows, and comes toward the player. */
function corner(column: number, row: number): readonly number[] {
  const x = (column - QUILT.columns / 2) * (80 + row * 7);
  return [x, FLOOR_Y + row * 26 + row * row * 3.6 + Math.sin(x / 90 + row * 0.6) * (7 + row)];
}

function quilt(mood: Mood): void {
  const roll = random(14);
  for (const row of range(QUILT.rows))
    for (const column of range(QUILT.columns)) {
      const corners = [
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ];
      const [x, y] = corners[3];
      if (roll(3.6, QUILT.rows) < row) {
        const [left, top] = corners[0];
        for (const i of range(3))
          stroke(
            `M${left + i * 30} ${top}q${roll(-24, 24)} 30 ${roll(-10, 10)} ${roll(40, 90)}`,
            alpha(GILT.base, 0.4),
            1.4,
          );
        continue;
      }
      const cloth = inShade(PATCHES[Math.floor(roll(0, PATCHES.length))], mood, 0.5);
      solid(poly(corners), cloth, 9, {
        light: [0, -1],
        rim: 1,
        ink: 2.4,
        detail: () => (column + row) % 2 && fill(poly(corners.slice(1)), alpha(cloth.shade, 0.6)),
      });
      stroke(`M${corners[0]}L${x} ${y}L${corners[2]}`, alpha(GILT.base, 0.6), 1.8, [6, 7]);
    }
}

/** Lit fog lies in banks behind the rig, which stands dark against it. */
function fogBanks({ light, glass }: Mood): void {
  const mist = mix(glass, VIOLET, 0.55);
  both((side) => {
    glow(430, -20, 330, mist, 0.5, 0.9);
    for (const i of range(4))
      haze(520 + side * (i % 2 ? 70 : -40), i * 62 - 50, 300, mix(mist, light, 0.3), 0.22, 0.12);
  });
}

/** What the fighter stands on, before a shadow that it shows against. */
function buttonDais(mood: Mood): void {
  at(DAIS.x, DAIS.y, 0, 1, () => {
    haze(0, -70, 170, mood.deep, 0.9, 1.1);
    at(0, 70, 0, 1, () => reel(74, 66, inShade(PLUM, mood, 0.4), inShade(PLUM, mood, 0.6)));
    solid('M-92 0V8A92 17 0 0 0 92 8V0Z', inShade(PEACOCK, mood, 0.6), 4);
    solid(oval(0, 0, 92, 17), inShade(PEACOCK, mood, 0.35), 2);
    footlight();
  });
}

export const HEM: Ground = {
  gloom: ({ fog, deep }) => mix(fog, deep, 0.6),
  reach: 1060,
  hush: 0.3,
  floor(mood) {
    fogBanks(mood);
    quilt(mood);
    buttonDais(mood);
    shadeFloor();
  },
  casing(mood) {
    recess();
    lit(INK, 8, () =>
      at(0, FRIEZE_Y - 6, 0, 1, () => tape(-330, 330, 13, inShade(GILT, mood, 0.25))),
    );
    both(() => {
      stroke('M318 214V268', alpha(GILT.base, 0.5), 2.4, [7, 8]);
      button(320, FRIEZE_Y - 6, 21, inShade(LINEN, mood, 0.3));
    });
  },
};
