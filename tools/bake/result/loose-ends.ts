// The threads are cut. She comes undone over an empty reel, about x = 0.
import { LONELY_Y } from '../../../renderer/modes/run/descent/result/ending-places';
import { fadeEdges } from '../camp/hall';
import { dust, rays } from '../kit/ossuary';
import {
  at,
  atop,
  both,
  erased,
  fill,
  glow,
  haze,
  layer,
  linear,
  lit,
  radial,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, fogged, INK } from '../kit/palette';
import { arc, cubic, polar, random, range, star, TAU } from '../kit/paths';
import { BEECH, button, cord, dyeAt, NICKEL, pin, spool, THREAD } from '../map/seam/notions';
import { tears } from '../seamstress/face';
import { blade } from '../seamstress/notions';
import { posedSeamstress } from './bosses';

export const [FROST, ABYSS] = ['#d8ecff', '#060a14'];
const SLATE = '#27405c';
const FACE_Y = 190;

function emptiness(): void {
  const roll = random(5);
  wash(radial(0, 400, 760, '#7c9cbc', SLATE, '#111c30', ABYSS));
  for (const _ of range(240))
    fill(star(roll(-840, 840), roll(-120, 780), roll(1, 3.6)), alpha(FROST, roll(0.2, 0.8)));
  rays(0, LONELY_Y - 50, 820, '#8cb4dc', 0.2, 34);
}

/** Her hoop, or the pieces of it, which are already too far apart to be put back. */
function brokenHoop(): void {
  const roll = random(12);
  for (const piece of range(5)) {
    const from = ((piece + 4.4) * TAU) / 9;
    const d = arc(0, 0, 300, from, from + roll(0.36, 0.56));
    at(...polar(0, 270, roll(0, 60), from + 0.3), roll(-0.1, 0.1), 1, () => {
      stroke(d, ABYSS, 15);
      stroke(d, '#4c6888', 10);
      stroke(d, alpha(FROST, 0.6), 2, [8, 8]);
    });
  }
}

/** All the colour has run out of her. */
/** What is left of her hangs down in loose warp, all round the place where the fighter stands. */
function warp(): void {
  const roll = random(17);
  both(() => {
    for (const _ of range(46)) {
      const x = roll(70, 330);
      const end = roll(420, 700);
      const fall = [
        x * 0.8,
        230,
        x * 0.7,
        380,
        x * 1.3 + roll(-50, 50),
        end - 140,
        x * 1.1 + roll(-40, 60),
        end,
      ];
      stroke(
        cubic(fall),
        linear(0, 230, 0, end, alpha(FROST, 0), alpha(FROST, roll(0.2, 0.6)), alpha(FROST, 0)),
        roll(0.6, 1.4),
      );
    }
  });
}

/** All the colour has run out of her, but for the gold of her tears. */
function fadingSeamstress(): void {
  const pose = (draw: () => void) => at(0, FACE_Y, -0.1, 1.56, draw);
  layer(() => {
    using({ filter: 'grayscale(1) contrast(1.15) brightness(1.2)' }, () =>
      layer(() => pose(() => posedSeamstress('undone'))),
    );
    atop(() => {
      wash(alpha('#2c64c0', 0.26));
      wash(
        radial(
          0,
          380,
          640,
          alpha(FROST, 0.4),
          alpha(SLATE, 0.22),
          alpha(ABYSS, 0.62),
          alpha(ABYSS, 0.8),
        ),
      );
    });
    erased(() => {
      wash(radial(0, 260, 760, alpha(INK, 0), alpha(INK, 0), INK));
      both(() => haze(120, 384, 150, INK, 1, 0.6));
      haze(0, 384, 130, INK, 1, 0.3);
    });
  });
  pose(() => lit('#ffb040', 12, () => both(tears)));
}

function shears(): void {
  layer(() => {
    for (const side of [-1, 1]) at(0, 0, side * -0.26, [1, side], blade);
    atop(() => wash(alpha(SLATE, 0.5)));
  });
}

function strays(): void {
  const roll = random(31);
  for (const i of range(46)) {
    const [heading, far] = [roll(0, TAU), roll(250, 760)];
    const [x, y] = polar(0, 0, far, heading);
    const fog = roll(0.3, 0.7);
    at(x, 400 + y * 0.56, roll(0, TAU), far / 520, () => {
      if (i % 5 === 0) button(0, 0, 11, fogged(dyeAt(i / 5), SLATE, fog), roll(0.5, 1));
      else if (i % 5 === 1)
        pin(0, 0, 0, 44, fogged(dyeAt(i >> 1), SLATE, fog), fogged(NICKEL, SLATE, fog));
      else stroke('M-30 0C-10 -26 14 20 0 14S10 -20 36 -6', alpha(THREAD.base, 1 - fog), 1.4);
    });
  }
}

export function looseEnds(): void {
  at(640, 0, 0, 1, () => {
    emptiness();
    brokenHoop();
    strays();
    warp();
    fadingSeamstress();
    glow(0, LONELY_Y - 44, 250, '#8cb4dc', 0.7, 0.8);
    haze(0, LONELY_Y - 44, 130, '#ffffff', 1);
    at(0, LONELY_Y, 0, 1, () =>
      spool(44, 62, fogged(BEECH, SLATE, 0.7), fogged(BEECH, SLATE, 0.45)),
    );
    lit('#ffb040', 8, () =>
      cord(
        `M-33 ${LONELY_Y + 40}q33 20 68 -4C90 ${LONELY_Y + 10} 70 ${LONELY_Y + 80} 128 ${LONELY_Y + 62}`,
        THREAD,
        3,
      ),
    );
    at(-140, 570, 3.7, 0.3, shears);
    dust(50, FROST, [-420, 200, 420, 640]);
    fadeEdges();
  });
}
