// Six o'clock, about x = 0. The three who could not stop are tucked in under the world.
import { fadeEdges } from '../camp/hall';
import { dust, rays } from '../kit/ossuary';
import {
  at,
  atop,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, MINT, mix } from '../kit/palette';
import { box, diamond, lerp, oval, poly, random, range, star, TAU } from '../kit/paths';
import { shoulders } from '../map/organ-loft';
import { bigWheel } from '../map/playground/sunset';
import { crossStitches } from '../map/seam/notions';
import { bodice } from '../minder/body';
import { dial } from '../minder/sky';
import { puff } from '../minder/sleeves';
import { mantle } from '../seamstress/limbs';
import { goldThread, LINEN } from '../seamstress/materials';
import { mane } from '../stage/mane';
import { cranium, jaw } from '../stage/skull';
import { minderAtPeace, posedSeamstress } from './bosses';
import { type Hang, hang, WORLDS } from './cloth';
import { type Lighting, relit } from './relight';

const [CREAM, PEACH, ROSE, PLUM] = ['#fff8dc', '#ffc488', '#f48c9c', '#4c2864'];
const SUN = { y: 140, radius: 122 };
const QUILT = { columns: 14, rows: 5, patch: 170, hem: 44, top: 462 };
const CALICOS = ['#e8a8b0', '#f4cca8', '#d8a8bc', '#ecbcac'];

const [GOLD, NIGHT] = ['#ffc860', '#0c0a30'];

const AGAINST_SUN: Lighting = {
  falloff: () => radial(0, 290, 540, '#f8dcd0', '#fcdcc8', '#ecbcb8', '#8c6098', '#48386c'),
  rim: {
    source: [0, SUN.y - 110],
    share: 0.017,
    colour: () => radial(0, SUN.y, 560, CREAM, CREAM, GOLD, GOLD, alpha(ROSE, 0.4)),
  },
};
const POOLED: Lighting = {
  falloff: () => radial(0, 500, 740, '#fff0d0', '#f0b8a0', '#a06088', '#442c68', '#1c1440'),
};

function sky(): void {
  const roll = random(3);
  wash(linear(0, 0, 0, 480, NIGHT, '#181450', '#402470', '#a04880', '#f08868'));
  for (const _ of range(110))
    fill(star(roll(-840, 840), roll(-120, 280), roll(1, 3)), alpha(CREAM, roll(0.1, 0.5)));
  haze(0, 270, 720, '#f05878', 0.9, 0.7);
  haze(0, 250, 600, '#ffa050', 1, 0.75);
  rays(0, SUN.y, 680, '#ffb060', 0.36, 28);
  haze(0, 220, 400, '#ffe8a8', 1);
  at(0, 290, 0, [1, 0.7], () =>
    wash(radial(0, 0, 760, ...[0, 0, 0.1, 0.5, 0.7].map((dark) => alpha(NIGHT, dark)))),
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
  const far = mix(NIGHT, PLUM, 0.4);
  if (side < 0)
    for (const i of range(8)) {
      const [x, top] = [470 + i * 24, 300 + Math.abs(i - 3) * 15 + (i % 2) * 16];
      fill(`M${x - 9} 430V${top + 36}L${x} ${top}L${x + 9} ${top + 36}V430Z`, far);
      fill(box(x - 2, top + 44, 4, 9), CREAM);
    }
  else bigWheel(540, 336, 56, far);
  for (const ridge of range(2)) {
    const y = 392 + ridge * 30;
    const hill = `M200 560V${y + 24}C340 ${y + 30 - ridge * 70} 440 ${y - 30 + ridge * 50} 580 ${y}S760 ${y - 30} 860 ${y}V560Z`;
    stroke(hill, alpha(PEACH, 0.7), 3);
    fill(hill, far);
    inside(hill, () => {
      for (const i of range(64)) {
        const field = diamond(
          200 + (i % 16) * 46 + ((i >> 4) % 2) * 23,
          y - 20 + (i >> 4) * 20,
          46,
          22,
        );
        fill(field, mix(CALICOS[(i + (i >> 4) + ridge) % 4], far, 0.84 + ridge * 0.08));
        stroke(field, alpha(PEACH, 0.2), 1, [3, 3]);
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

/** She is in the middle, and the other two have dropped off on her shoulders. */
function sleepers(): void {
  const figures = [
    () => {
      at(0, 456, 0, 0.95, () => both(mantle));
      at(0, 326, 0, 1, () => posedSeamstress('resting', 0.45));
    },
    () => at(-240, 350, 0.04, 0.9, organistAtPeace),
    () => {
      at(242, 488, -0.04, 0.76, () => {
        both(bodice);
        both(() => at(214, -20, 0.9, 1, puff));
      });
      at(236, 344, -0.2, 0.76, minderAtPeace);
    },
  ];
  for (const figure of figures)
    relit(AGAINST_SUN, () => {
      figure();
      atop(() => wash(linear(0, 400, 0, 490, alpha(PLUM, 0), alpha(NIGHT, 0.6))));
    });
  glow(0, 220, 300, '#ff9040', 0.16, 0.6);
}

function patch(column: number, row: number): void {
  const half = QUILT.patch / 2;
  const square = box(-half, -half, half * 2, half * 2);
  const calico = CALICOS[((column >> 1) + row * 3) % 4];
  inside(square, () => {
    if ((column + row) % 2) {
      at(0, 0, 0, 0.5, WORLDS[((column >> 1) + row) % 4]);
      wash(alpha(calico, 0.52));
    } else {
      wash(calico);
      stroke(diamond(0, 0, 60, 60) + diamond(0, 0, 30, 30), alpha(PLUM, 0.25), 2.4, [7, 7]);
    }
    lit(PLUM, 22, () => stroke(square, alpha(PLUM, 0.7), 5));
  });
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
      6,
      2,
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
    relit(POOLED, () => hang([0, 0, columns * side, hem + rows * side], flatQuilt, OVER_KNEES));
    glow(0, top + 90, 380, GOLD, 0.4, 0.3);
    dust(30, CREAM, [-420, 40, 420, 560]);
    fadeEdges();
  });
}
