import { EVENT_LAYOUTS } from '../../../renderer/modes/run/descent/event/event-layouts';
import { skull } from '../kit/bones';
import { dust, mist, rays, vault, vignette } from '../kit/ossuary';
import {
  at,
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
import {
  alpha,
  BONE,
  BRASS,
  CYAN,
  DEEP,
  dyed,
  fogged,
  GOLD,
  INK,
  MINT,
  OLD_BONE,
  STONE,
} from '../kit/palette';
import { box, diamond, lancet, mirrored, oval, polar, range, star, TAU } from '../kit/paths';
import { casting, rounded } from './modelling';
import {
  COIN,
  chain,
  coin,
  flagstones,
  footShadow,
  glint,
  hoard,
  IRON,
  niches,
  pillar,
} from './props';
import { scenePictures } from './scene-pictures';
import { keeperArms, keeperHead, keeperRobe } from './toll-keeper';

const MIDDLE = 460;
const BEAM = { y: 325, reach: 230, tilt: -0.085 };
const GATE_FOOT = 628;
const centred = (draw: () => void) => at(MIDDLE, 0, 0, 1, draw);
const endOfBeam = (side: number) => polar(MIDDLE, BEAM.y, BEAM.reach * side, BEAM.tilt);

function hall(): void {
  vault(MIDDLE, 200);
  niches(-20, 8, 16, '#10304a');
  wash(alpha('#1c0c3c', 0.6));
  for (const x of [60, 870, 1230]) pillar(x, 580, 34, fogged(OLD_BONE, '#160e30', 0.84));
  glow(MIDDLE, 150, 660, '#e0482a', 0.8);
  rays(MIDDLE, 150, 860, '#ff9a2c', 0.45, 34);
  flagstones(MIDDLE, 430, 570, '#27405a');
  for (const x of [90, 860, 1150]) hoard(x, 590, 190, 110, 9, 0.5);
  for (const x of [60, 900]) mist(x, 590, 300, 0.5);
}

/** Her halo is a coin. */
function halo(): void {
  lit(GOLD, 30, () => fill(oval(0, 0, 196), radial(0, 0, 196, '#fffbe8', '#ffe08a', '#f0a03c')));
  stroke(oval(0, 0, 190), COIN.shade, 9, [1, 13]);
  for (const r of [197, 178, 138]) stroke(oval(0, 0, r), COIN.shade, 3);
  for (const i of range(28)) {
    at(0, 0, (i * TAU) / 28, 1, () => {
      if (i % 2) fill(star(0, -158, 9, 13), COIN.shade);
      else skull(0, -159, 11, { ...COIN, ink: COIN.shade });
    });
  }
}

function gate(): void {
  const opening = lancet(0, GATE_FOOT, 70, 216);
  rounded(lancet(0, GATE_FOOT, 98, 256), fogged(STONE, '#3a4a70', 0.4), 6);
  both(() => {
    for (const i of range(5)) skull(84, 610 - i * 28, 10, fogged(BONE, DEEP, 0.3));
    for (const [x, y] of [
      [77, 468],
      [58, 440],
      [32, 414],
    ])
      skull(x, y, 10, fogged(BONE, DEEP, 0.3), 0.6);
  });
  fill(opening, radial(0, 560, 170, '#f0fff4', MINT, '#1fb59f', '#0d4552'));
  inside(opening, () => {
    for (const i of range(4))
      stroke(lancet(0, GATE_FOOT - i * 12, 56 - i * 12, 180 - i * 38), alpha('#11616c', 0.35), 5);
    for (const y of [480, 540, 590]) solid(box(-70, y, 140, 6), IRON, 2, { ink: 2 });
    for (const x of [-50, -25, 0, 25, 50])
      solid(`M${x - 3} 400h6V610l-3 16l-3 -16Z`, IRON, 2, { ink: 2 });
  });
  stroke(opening, INK, 4);
  solid(mirrored('M0 518L20 522C22 546 12 556 0 564'), COIN, 4);
  fill(`${oval(0, 535, 5)}M-2 536h4l2 15h-8Z`, INK);
  glow(0, 560, 170, MINT, 0.3);
  fill(
    `M-70 ${GATE_FOOT}H70L190 720H-190Z`,
    linear(0, GATE_FOOT, 0, 720, alpha(MINT, 0.6), alpha(MINT, 0)),
  );
  for (const x of [-50, -25, 0, 25, 50])
    stroke(`M${x} ${GATE_FOOT + 2}L${x * 2.7} 720`, alpha(DEEP, 0.6), 6);
}

function burnish(top: number, bottom: number): void {
  const bands = [alpha('#fff6c8', 0.9), alpha(GOLD, 0), alpha('#8a2c2c', 0.75), alpha(GOLD, 0.4)];
  wash(linear(0, top, 0, bottom, ...bands));
}

function beam(): void {
  both(() => {
    stroke('M30 8C70 50 110 40 118 18C120 4 100 4 102 18M130 6C150 30 176 24 180 6', INK, 7);
    stroke(
      'M30 8C70 50 110 40 118 18C120 4 100 4 102 18M130 6C150 30 176 24 180 6',
      BRASS.base,
      3.4,
    );
    rounded('M0 -13C80 -22 150 4 226 -8Q246 -16 244 -28Q262 -4 232 6C150 16 80 4 0 13Z', COIN, 4, {
      detail: () => burnish(-16, 14),
    });
    solid(oval(BEAM.reach, 0, 9), COIN, 3);
  });
  solid('M-8 0L0 62L8 0Z', COIN, 3);
  solid(oval(0, 0, 26), COIN, 5, { detail: () => burnish(-26, 26) });
  solid(diamond(0, 0, 12, 16), dyed('#d62a52'), 4, { ink: 2.4 });
}

function pan(side: number, load: () => void): void {
  at(...endOfBeam(side), 0, 1, () => {
    chain([0, 4], [0, 138], 4, fogged(BRASS, DEEP, 0.4));
    solid(oval(0, 146, 78, 13), fogged(COIN, '#3c1228', 0.5), 4);
    load();
    both(() => chain([0, 4], [74, 144], 4.5, BRASS));
    rounded('M-80 146Q0 170 80 146C70 200 -70 200 -80 146Z', COIN, 7, {
      light: [0.4, -0.8],
      detail() {
        burnish(148, 190);
        stroke('M-70 160Q0 184 70 160', COIN.rim, 4, [0.1, 11]);
      },
    });
    solid(diamond(0, 196, 6, 11), COIN, 3, { ink: 2.4 });
  });
}

function soul(): void {
  glow(0, 112, 96, CYAN, 0.8);
  solid(diamond(0, 112, 25, 32), dyed(CYAN), 5);
  fill(diamond(0, 112, 11, 15), '#ffffff');
}

function treasure(): void {
  for (const x of [262, 706]) glow(x, 640, 220, '#ff9a3c', 0.4, 0.5);
  hoard(262, 672, 120, 96, 11);
  hoard(706, 684, 160, 128, 11);
  skull(742, 628, 22, BONE, 0.4);
  coin(733, 628, 7, 0, COIN, 1);
  coin(751, 636, 7, 0, COIN, 1);
  for (const x of [384, 420, 528, 180]) coin(x, 676 + (x % 27), 11, (x % 5) / 10 - 0.2);
  hoard(-10, 790, 220, 110, 19, 0.6);
  hoard(1080, 790, 340, 130, 19, 0.55);
}

export const TOLL = scenePictures('toll', EVENT_LAYOUTS.toll, {
  back() {
    hall();
    vignette(0.9);
    at(MIDDLE + 10, 150, 0, 1, halo);
    haze(MIDDLE, 640, 420, INK, 1, 0.2);
    centred(keeperRobe);
    centred(gate);
    centred(keeperArms);
    treasure();
    dust(70, GOLD);
    footShadow(EVENT_LAYOUTS.toll.fighter);
  },
  head: () => centred(keeperHead),
  coins: () => pan(-1, () => hoard(0, 156, 56, 46, 10)),
  soul: () => pan(1, soul),
  beam: () => at(MIDDLE, BEAM.y, BEAM.tilt, 1, () => casting(6, beam)),
  glints() {
    for (const [x, y, size] of [
      [262, 582, 15],
      [704, 560, 19],
      [650, 630, 11],
      [310, 640, 10],
      [790, 650, 12],
    ]) {
      glint(x, y, size);
    }
  },
});
