/** The shopkeeper, a walking cabinet with six arms. The counter's edge is at the origin. */
import { bone } from '../kit/bones';
import { at, both, fill, glow, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, FLAME, INK, LINING, MINT } from '../kit/palette';
import {
  along,
  between,
  box,
  lancet,
  mirrored,
  oval,
  polar,
  range,
  type Spot,
  star,
  tube,
} from '../kit/paths';
import { GILT, IVORY, NIGHT, VELVET, WOOD } from '../relics/materials';
import {
  band,
  bead,
  chain,
  deathsHead,
  etch,
  gem,
  glassware,
  glint,
  heart,
  part,
  scroll,
  studs,
  wire,
} from '../relics/parts';
import { head, jaw, OLD_IVORY, PEACOCK } from './pedlar-head';

/** Its fingers point along x, and close toward +y by `curl` radians a joint. */
function hand(curl: number): void {
  for (const i of range(4)) {
    let heading = (i - 1.5) * 0.17;
    let from: Spot = [4, (i - 1.5) * 3];
    for (const [joint, length] of [22, 15, 14].entries()) {
      const to = polar(...from, length, heading);
      bone(from, to, 3.7 - joint * 0.3, OLD_IVORY, { claw: joint === 2, ink: 2.4 });
      if (joint === 1 && i % 2) bead(...between(from, to, 0.4), 3.2, i === 1 ? VELVET : GILT);
      from = to;
      heading += curl;
    }
  }
  bone([3, 6], [14, 19], 4, OLD_IVORY, { ink: 2.4 });
  bone([14, 19], [28, 24], 3.6, OLD_IVORY, { claw: true, ink: 2.4 });
  part(oval(2, 0, 7, 9), OLD_IVORY);
}

function arm(shoulder: Spot, elbow: Spot, wrist: Spot, turn: number, curl: number): void {
  const heading = Math.atan2(wrist[1] - elbow[1], wrist[0] - elbow[0]);
  for (const side of [-4, 4])
    bone(
      polar(...elbow, side, heading + 1.57),
      polar(...wrist, side * 0.7, heading + 1.57),
      5.4,
      OLD_IVORY,
    );
  const sleeve = [
    ...shoulder,
    ...between(shoulder, elbow, 0.8),
    ...elbow,
    ...between(elbow, wrist, 0.34),
  ];
  solid(
    tube(sleeve, (t) => 17 + t * t * 8),
    PEACOCK,
    9,
    {
      detail() {
        for (const i of range(6))
          fill(star(...between(shoulder, elbow, i / 5), 5), alpha(GILT.base, 0.7));
      },
    },
  );
  const [x, y, facing] = along(sleeve, 1);
  at(x, y, facing + 1.57, 1, () => {
    band(0, 0, 23, 11, VELVET);
    studs('M-21 0H23', GILT.base, 3, 7);
  });
  for (const share of [0.72, 0.8])
    at(...between(elbow, wrist, share), heading + 1.5, 1, () => band(0, 0, 10, 4.4));
  at(...wrist, heading + turn, 1, () => hand(curl));
}

function lanternArm(): void {
  at(0, 0, 0, [-1, 1], () => {
    arm([70, -205], [170, -250], [212, -356], 0.75, 0.75);
    at(258, -318, 0, 1, () => {
      chain([0, -56, 0, -48, 0, -40, 0, -34], 5, GILT);
      glow(0, 4, 70, '#ffb03c', 0.8);
      glassware(mirrored('M0 -18L20 -18Q30 6 15 28L0 28'), FLAME, () =>
        wash(radial(0, 6, 30, '#fff6c8', '#ffb03c', '#ff6a24')),
      );
      deathsHead(0, 4, 12, '#ff6a24');
      both(() => wire('M20 -18Q30 6 15 28', GILT, 2));
      part(mirrored('M0 -36Q8 -24 25 -20L23 -15L0 -15'), GILT);
      part(mirrored('M0 27L17 27Q10 36 0 44'), GILT);
    });
  });
}

function scales(): void {
  at(260, -372, 0, 1, () => {
    chain([0, 0, 0, 8, 0, 16, 0, 24], 5, GILT);
    at(0, 30, 0.14, 1, () => wire('M-50 0Q-20 -12 0 -2Q20 -12 50 0', GILT, 3.4));
    gem(0, 28, 6, 11, MINT);
    at(-49, 66, 0, 1, () => part(heart(13), VELVET));
    for (const i of range(4)) band(49 + (i % 2) * 4, 89 - i * 5, 8, 5);
    for (const [x, y] of [
      [-49, 23],
      [49, 37],
    ]) {
      stroke(`M${x - 22} ${y + 55}L${x} ${y}L${x + 22} ${y + 55}`, GILT.base, 1.2);
      part(`M${x - 24} ${y + 55}h48q-6 15 -24 15t-24 -15Z`, GILT, 4);
    }
  });
}

function ledgerArm(): void {
  at(0, 0, 0, [-1, 1], () => {
    arm([80, -165], [170, -136], [244, -178], 0.3, -0.3);
    at(280, -212, -0.14, 1, () => {
      part('M-50 -32H50V22H-50Z', VELVET);
      part('M-3 16H5V48L1 42L-3 48Z', GILT, 1);
      both(() =>
        part('M0 -30Q20 -44 46 -37V14Q20 8 0 19Z', IVORY, 3, () => {
          for (const i of range(6))
            stroke(`M8 ${-25 + i * 6.4}q14 -7 32 -5`, alpha(NIGHT, 0.65), 1.3, [7 + i, 3, 3, 2]);
        }),
      );
    });
  });
}

function coin(): void {
  part(oval(280, -217, 17), GILT, 3, () => studs(oval(280, -217, 14), GILT.shade, 1.4, 3.4));
  fill(star(280, -217, 11), GILT.shade);
  glint(271, -228, 9);
}

function cabinet(): void {
  part(lancet(0, 10, 58, 220), WOOD, 6);
  fill(lancet(0, -112, 40, 82), linear(0, -190, 0, -112, NIGHT, '#0c5058'));
  glow(0, -144, 56, MINT, 0.7);
  at(0, -146, 0, 1, () => part(heart(17), GILT, 4, () => etch('M0 -3v9', 3, 1)));
  both(() => {
    for (const i of range(3)) wire(`M40 ${-160 + i * 16}q-8 10 -22 9`, OLD_IVORY, 4);
  });
  wire(lancet(0, -112, 40, 82), GILT, 2.4);
  for (const row of range(4)) {
    for (const x of [-33, 0, 33]) {
      part(box(x - 15, -104 + row * 28, 30, 23), WOOD, 3);
      bead(x, -92 + row * 28, 3, GILT);
    }
  }
}

function body(): void {
  both(() => {
    for (const i of range(5)) {
      at(22, -206, 0.32 + i * 0.27, 1 - i * 0.04, () =>
        solid('M-16 0L-22 -96L0 -122L22 -96L16 0Z', LINING, 8, {
          detail: () => stroke('M-17 -94L0 -114L17 -94M0 -110V0', GILT.base, 1.4),
        }),
      );
    }
  });
  solid(mirrored('M0 -232Q60 -232 98 -204Q112 -100 150 8L0 8'), PEACOCK, 16, {
    detail() {
      for (const i of range(70))
        fill(star(((i * 37) % 300) - 150, -210 + i * 3.2, 4.4), alpha(GILT.base, 0.5));
    },
  });
  fill(oval(0, -222, 44, 22), INK);
  cabinet();
  both(() => {
    solid('M34 -230Q78 -222 88 -190L72 -176L84 -160Q70 -80 84 8H56Q48 -130 34 -230Z', VELVET, 6, {
      detail() {
        for (const i of range(7)) scroll(62 + i * 1.2, -196 + i * 28, 1.5, 1.1, GILT.base);
      },
    });
    arm([100, -130], [150, -60], [96, -22], 0.5, -0.12);
  });
  for (const i of range(15)) {
    const [x, y] = along([-52, -222, -40, -176, 40, -176, 52, -222], i / 14);
    bead(x, y, 4.6, i % 2 ? GILT : IVORY);
  }
}

export const PEDLAR_DRAWINGS = {
  'lantern-arm': lanternArm,
  'scales-arm': () => arm([70, -205], [170, -250], [212, -356], 0.75, 0.75),
  scales,
  'ledger-arm': ledgerArm,
  'coin-arm': () => arm([80, -165], [170, -136], [250, -168], 0.3, -0.5),
  coin,
  body,
  jaw,
  head,
};
