// The Seam's ground: a quilt that frays into nothing, with a buttonhole for a door.
import { at, both, fill, linear, lit, solid, stroke, wash } from '../kit/paint';
import { alpha, fogged, INK, mix, type Tone } from '../kit/palette';
import { along, type Curve, cubic, diamond, oval, poly, random, range } from '../kit/paths';
import { button, GILT, LINEN, PEACOCK, PLUM, pin, reel, tape, WALNUT } from '../rigs/notions';
import type { Mood } from '../stage/mood';
import { DAIS } from '../stage/nave-fittings';
import type { Ground } from './chamber';
import { FLOOR_Y, FRIEZE_Y, footlight, recess, shadeBackdrop, shadeFloor, wayIn } from './footing';

const PATCHES = [PLUM, PEACOCK, LINEN, PLUM, GILT];
const QUILT = { rows: 8, columns: 22 };
/** The right edge of the buttonhole, from its top down. */
const EDGE: Curve = [0, -206, 56, -170, 78, -90, 62, 10];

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

/** A scrap of linen, pinned up on nothing. */
function buttonhole(mood: Mood): void {
  const cloth = inShade(LINEN, mood, 0.3);
  const scrap =
    'M-92 14L-100 -60L-90 -120L-98 -226Q-50 -214 -20 -238Q30 -216 92 -232L86 -150L98 -80L90 14Z';
  solid(scrap, cloth, 6, {
    ink: 4,
    detail() {
      for (const i of range(44))
        stroke(`M-100 ${-i * 6 + 14}H100M${i * 6 - 100} -240V14`, alpha(cloth.shade, 0.3), 1);
      both(() => {
        for (const i of range(3))
          fill(diamond(72 - i * 5, -196 + i * 17, 5, 7), alpha(PLUM.base, 0.9));
      });
      wash(linear(0, -200, 0, 14, alpha(INK, 0), alpha(INK, 0.5)));
    },
  });
  wayIn(`${cubic(EDGE)}H-62C-78 -90 -56 -170 0 -206Z`);
  both((side) => {
    stroke(cubic(EDGE), GILT.shade, 13);
    for (const i of range(56))
      at(...along(EDGE, i / 55), 1, () => stroke('M-2 -6L2 6', i % 3 ? GILT.base : GILT.rim, 2.2));
    pin(80, -212, 0.5, 44, side < 0 ? GILT : PEACOCK);
  });
}

export function buttonDais(mood: Mood): void {
  const shell = inShade(PEACOCK, mood, 0.35);
  at(0, 70, 0, 1, () => reel(74, 66, inShade(GILT, mood, 0.3), inShade(WALNUT, mood, 0.4)));
  solid('M-92 0V8A92 17 0 0 0 92 8V0Z', inShade(PEACOCK, mood, 0.6), 4);
  solid(oval(0, 0, 92, 17), shell, 2);
  footlight();
}

export const HEM: Ground = {
  gloom: ({ fog, deep }) => mix(fog, deep, 0.6),
  reach: 1060,
  hush: 0.7,
  floor(mood) {
    shadeBackdrop(mood);
    quilt(mood);
    at(DAIS.x, DAIS.y, 0, 1, () => {
      buttonhole(mood);
      buttonDais(mood);
    });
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
