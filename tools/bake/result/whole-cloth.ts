// Six o'clock, about x = 0. The three who could not stop are tucked in under the world.
import { fadeEdges } from '../camp/hall';
import { dust, rays } from '../kit/ossuary';
import {
  at,
  atop,
  both,
  fill,
  haze,
  inside,
  layer,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, dyed, MINT, mix } from '../kit/palette';
import { box, diamond, lerp, oval, poly, random, range, star, TAU } from '../kit/paths';
import { cuffedHand, shoulders } from '../map/organ-loft';
import { bigWheel } from '../map/playground/sunset';
import { balloon, CHERRY } from '../map/playground/toys';
import { crossStitches } from '../map/seam/notions';
import { bodice, HANDS, hand } from '../minder/body';
import { dial } from '../minder/sky';
import { mantle, open } from '../seamstress/limbs';
import { goldThread, LINEN } from '../seamstress/materials';
import { mane } from '../stage/mane';
import { cranium, jaw } from '../stage/skull';
import { minderAtPeace, posedSeamstress, seamstressArm } from './bosses';
import { type Hang, hang, WORLDS } from './cloth';

const [CREAM, PEACH, ROSE, PLUM] = ['#fff8dc', '#ffc488', '#f48c9c', '#4c2864'];
const SUN = { y: 128, radius: 112 };
const QUILT = { columns: 14, rows: 5, patch: 170, hem: 60, top: 432 };
const CALICOS = ['#f8b8c0', '#ffe4a8', '#a8e4d4', '#c4c0f8'];

function cloud(x: number, y: number, size: number): void {
  const roll = random(Math.abs(x));
  const puffs = range(8).map((i) => {
    const r = Math.sin(((i + 0.6) / 8.2) * Math.PI) * roll(26, 44);
    return oval((i - 3.5) * 36, -r * 0.5, r * 1.2, r);
  });
  at(x, y, 0, size, () =>
    inside(box(-220, -120, 440, 126), () => {
      at(Math.sign(-x) * 4, -4, 0, 1, () => fill(puffs.join(''), CREAM));
      fill(puffs.join(''), linear(0, -70, 0, 6, '#ffd8c4', '#e898b4'));
      stroke('M-140 -3H140', alpha(CREAM, 0.9), 1.6, [7, 7]);
    }),
  );
}

function sky(): void {
  wash(linear(0, -120, 0, 440, '#1c2c78', '#3858b0', '#8c80cc', ROSE, PEACH, CREAM));
  haze(0, 190, 620, PEACH, 0.95, 0.75);
  rays(0, SUN.y, 900, '#ffd890', 0.3, 28);
  haze(0, SUN.y, 330, CREAM, 1);
  both((side) => {
    cloud(side * 470, 300 + side * 14, 1);
    cloud(side * 690, 350, 0.8);
  });
  const roll = random(3);
  for (const _ of range(18))
    at(roll(-420, 420), roll(30, 190), roll(-0.4, 0.4), roll(0.4, 0.9), () =>
      stroke('M-13 -4Q-5 -8 0 0Q5 -9 14 -5', alpha(PLUM, 0.7), 2.4),
    );
}

function clockAtSix(): void {
  const { y, radius } = SUN;
  at(0, y, 0, 1, () => {
    for (const i of range(32))
      at(0, 0, (i * TAU) / 32, 1, () =>
        fill(
          poly([
            [-11, -radius],
            [0, -radius - (i % 2 ? 22 : 44)],
            [11, -radius],
          ]),
          i % 2 ? '#ff9c48' : '#ffc850',
        ),
      );
    lit('#ffffff', 24, () =>
      fill(oval(0, 0, radius), radial(0, 0, radius, '#ffffff', '#fffce8', '#ffe498')),
    );
    goldThread(oval(0, 0, radius), 5);
    dial(radius, '#a8502c');
    fill('M-4 0L0 -92L4 0L3 26L10 40L0 62L-10 40L-3 26Z', PLUM);
    fill(oval(0, 0, 7), PLUM);
    fill(oval(0, 0, 3), CREAM);
  });
}

/** The far hills are patchwork too, and a piece of each world has come up through them. */
function country(side: number): void {
  const far = mix(ROSE, PLUM, 0.36);
  if (side < 0)
    for (const i of range(8)) {
      const [x, top] = [470 + i * 24, 300 + Math.abs(i - 3) * 15 + (i % 2) * 16];
      fill(`M${x - 9} 430V${top + 36}L${x} ${top}L${x + 9} ${top + 36}V430Z`, far);
      fill(box(x - 2, top + 44, 4, 9), CREAM);
    }
  else bigWheel(540, 336, 56, far);
  for (const ridge of range(2)) {
    const y = 392 + ridge * 30;
    const hill = `M200 520V${y + 24}C340 ${y + 30 - ridge * 70} 440 ${y - 30 + ridge * 50} 580 ${y}S760 ${y - 30} 860 ${y}V520Z`;
    stroke(hill, CREAM, 4);
    inside(hill, () => {
      for (const i of range(64)) {
        const field = diamond(
          200 + (i % 16) * 46 + ((i >> 4) % 2) * 23,
          y - 20 + (i >> 4) * 20,
          46,
          22,
        );
        fill(field, mix(CALICOS[(i + (i >> 4) + ridge) % 4], far, 0.55 - ridge * 0.22));
        stroke(field, alpha(CREAM, 0.8), 1, [3, 3]);
      }
    });
  }
}

function organistAtPeace(): void {
  at(0, 60, 0, 0.8, shoulders);
  at(0, 0, 0.16, 1, () => {
    mane('calm');
    at(0, -14, 0, 1, jaw);
    cranium('calm');
    both(() => lit(MINT, 8, () => stroke('M24 10Q37 -6 51 10', '#eafff6', 4)));
  });
}

function sleepers(): void {
  layer(() => {
    at(0, 0, 0, 0.7, () => both(() => seamstressArm([300, 610], [560, 590], -1.25, open)));
    at(0, 420, 0, 0.9, () => both(mantle));
    at(0, 318, 0, 0.86, () => posedSeamstress('resting', 0.9));
    at(-214, 316, 0, 0.8, organistAtPeace);
    at(214, 448, 0, 0.66, () => both(bodice));
    at(214, 322, -0.16, 0.68, minderAtPeace);
    atop(() =>
      wash(linear(0, 170, 0, 460, alpha(CREAM, 0.2), alpha(PEACH, 0.06), alpha(ROSE, 0.2))),
    );
  });
}

function patch(column: number, row: number): void {
  const half = QUILT.patch / 2;
  const square = box(-half, -half, half * 2, half * 2);
  inside(square, () => {
    if ((column + row) % 2) {
      at(0, 0, 0, 0.5, WORLDS[((column >> 1) + row) % 4]);
      wash(alpha(PEACH, 0.1));
      return;
    }
    const calico = dyed(CALICOS[((column >> 1) + row * 3) % 4]);
    wash(calico.base);
    fill(diamond(0, 0, half, half), alpha(CREAM, 0.7));
    for (const turn of range(8))
      at(0, 0, (turn * TAU) / 8, 1, () =>
        fill(diamond(0, -32, 13, 32), turn % 2 ? calico.shade : ROSE),
      );
    fill(star(0, 0, 18), CREAM);
  });
  inside(square, () => lit(PLUM, 22, () => stroke(square, PLUM, 5)));
}

function flatQuilt(): void {
  const { columns, rows, patch: side, hem } = QUILT;
  const [width, foot] = [columns * side, hem + rows * side];
  for (const row of range(rows))
    for (const column of range(columns))
      at((column + 0.5) * side, hem + (row + 0.5) * side, 0, 1, () => patch(column, row));
  for (const column of range(columns)) {
    const x = column * side;
    crossStitches(
      [x, hem, x, lerp(hem, foot, 1 / 3), x, lerp(hem, foot, 2 / 3), x, foot],
      30,
      9,
      3,
    );
  }
  for (const row of range(rows)) goldThread(`M0 ${hem + row * side}H${width}`, 5, [12, 12]);
  for (const i of range(width / 34))
    solid(oval(i * 34, hem, 19, 24), { ...LINEN, base: CREAM }, 3, { ink: 3 });
  fill(box(0, 0, width, hem), CREAM);
  stroke(`M0 0H${width}`, PLUM, 12);
  stroke(`M0 ${hem * 0.6}H${width}`, ROSE, 7, [12, 14]);
}

const swell = (across: number, down: number) => across * 21 + 0.5 + down * 5 * Math.sin(across * 6);

const OVER_KNEES: Hang = {
  place: (across, down) => [
    (across - 0.5) * lerp(1700, 2900, down),
    QUILT.top +
      down * 330 +
      down * down * 110 +
      (across - 0.5) ** 2 * 190 +
      Math.sin(swell(across, down)) * (7 + down * 30),
  ],
  relief: (across, down) => Math.cos(swell(across, down) + 0.8) * 0.26 + 0.22 - down * 0.8,
  light: CREAM,
  shadow: '#241040',
};

export function wholeCloth(): void {
  const { columns, rows, patch: side, hem, top } = QUILT;
  at(640, 0, 0, 1, () => {
    sky();
    clockAtSix();
    both(country);
    sleepers();
    hang([0, 0, columns * side, hem + rows * side], flatQuilt, OVER_KNEES);
    at(-318, top - 24, 0.1, [-0.44, 0.44], () => cuffedHand());
    at(318, top - 26, -0.1, 0.5, () => hand(HANDS.splayed));
    haze(0, top + 104, 620, CREAM, 0.86, 0.16);
    dust(60, CREAM, [-600, 40, 600, 560]);
    fadeEdges();
  });
}

export const looseBalloon = () => balloon(0, 0, 15, CHERRY, [4, 66]);
