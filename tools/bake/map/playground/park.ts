// The map's view: rides that stand one behind another in the fog, against a sun as big as the sky.
import { relit } from '../../events/modelling';
import { dust, rays, vignette } from '../../kit/ossuary';
import {
  at,
  both,
  erased,
  fill,
  g,
  glow,
  haze,
  inside,
  linear,
  lit,
  paintCanvas,
  stroke,
  using,
  wash,
} from '../../kit/paint';
import { alpha, INK } from '../../kit/palette';
import { box, mirrored, oval, polar, range, TAU } from '../../kit/paths';
import { bareTree, bigWheel, cloud, hopscotch, railings, switchback, terraces } from './sunset';
import { CHALK, clockFace, LAMPLIGHT, NIGHT, SUNSET } from './toys';

const SUN = { x: 640, y: 384, r: 212 };
const HORIZON = 420;
const SHADOW = { casterHeight: 84, length: 330 };

function heavens(): void {
  wash(linear(0, 0, 0, HORIZON, '#1a0520', '#400a30', '#781434', '#b82838', '#e8503c'));
  haze(SUN.x, SUN.y, 700, '#ff5a3c', 0.9, 0.7);
  rays(SUN.x, SUN.y, 1000, '#ff7a4c', 0.26, 30);
  const disc = oval(SUN.x, SUN.y, SUN.r);
  lit('#ff9a4c', 60, () =>
    fill(disc, linear(0, SUN.y - SUN.r, 0, HORIZON, '#fffbe0', '#ffe494', '#ffb858', '#ff8444')),
  );
  at(SUN.x, SUN.y, 0, SUN.r / 100, () => clockFace(alpha('#e85830', 0.5)));
  // The minute hand, which she is holding back.
  at(SUN.x, SUN.y, -TAU / 12, SUN.r / 100, () => {
    fill(
      mirrored('M0 -96Q1 -80 3 -68L0 -67') + mirrored('M0 -55L2.4 -54L1.4 -40L3.4 0L0 0'),
      '#78142f',
    );
    stroke(oval(0, -61, 6.4), '#78142f', 2.4);
  });
  haze(1090, 240, 420, '#ff6b44', 1);
  glow(1094, 270, 300, '#ffb060', 1);
  for (const [x, y, length, colour] of [
    [40, 130, 300, '#380a2c'],
    [30, 250, 280, '#500e30'],
  ] as const)
    cloud(x, y, length, colour, '#f0604c');
}

/** Each ride stands on the origin. */
function chairSwings(): void {
  fill(mirrored('M0 -186L3 -160Q20 -136 70 -124L66 -110L8 -108L12 0L0 0'), INK);
  fill('M0 -186V-204L22 -196L0 -188Z', INK);
  both(() => {
    for (const i of range(3)) {
      const seat = polar(22 + i * 20, -110, 62, 1.35 - i * 0.3);
      stroke(`M${22 + i * 20} -110L${seat}`, INK, 1.2);
      at(...seat, -0.3 - i * 0.25, 1, () => fill('M-7 -7V3H7V-7H5V0H-5V-7Z', INK));
    }
  });
}

function bigTop(): void {
  fill(mirrored('M0 -112Q26 -66 96 -50L90 -42L94 0L0 0'), INK);
  fill('M-1 -110V-138L24 -130L1 -122V-110Z', INK);
  erased(() => fill('M-16 0Q-4 -14 0 -36Q4 -14 16 0Z', INK));
}

function swings(): void {
  stroke('M-66 0L-50 -84L-36 0M66 0L50 -84L36 0M-54 -84H54', INK, 5);
  stroke('M-28 -84V-22M-10 -84V-22M10 -84L20 -26M28 -84L38 -28', INK, 1.6);
  stroke('M-30 -21H-8M18 -25L40 -28', INK, 4);
}

function lampPost(): void {
  fill(mirrored('M0 -84L8 -74L5 -62L2 -60L3 -16L7 0L0 0'), INK);
}

function slide(): void {
  stroke('M-44 0L-30 -76H-14V0M-42 -16H-14M-39 -32H-14M-36 -48H-14M-33 -62H-14', INK, 3);
  stroke('M-14 -74C20 -70 20 -6 66 -6', INK, 8);
  fill('M-38 -94L-22 -116L-6 -94H-12V-76H-15V-94H-29V-76H-32V-94Z', INK);
}

/** Draws a row of shapes in one colour, which thins into the fog at their feet. */
function silhouetted(draw: () => void, colour: string, fog: string, top: number): void {
  relit(draw, () => wash(linear(0, top, 0, HORIZON + 10, colour, colour, fog)));
}

function nearRides(): void {
  for (const [x, size, ride] of [
    [240, 0.8, swings],
    [540, 0.7, swings],
    [690, 0.7, slide],
    [850, 0.8, swings],
  ] as const)
    at(x, HORIZON, 0, size, ride);
  railings(HORIZON, 22, INK);
  // Lamp posts, for the sake of their shadows.
  for (const i of range(14)) at(70 + i * 86, HORIZON, 0, 1, lampPost);
}

/** The shadows are laid a line at a time, so that they fan out from the sun. */
function longShadows(): void {
  const shapes = paintCanvas(
    [0, HORIZON - SHADOW.casterHeight, 1280, SHADOW.casterHeight],
    2,
    nearRides,
  );
  for (const row of range(SHADOW.length)) {
    const spread = 1 + row / 110;
    const source = shapes.height * (1 - (row + 1) / SHADOW.length);
    g.drawImage(
      shapes,
      0,
      source,
      shapes.width,
      1,
      SUN.x * (1 - spread),
      HORIZON + row,
      1280 * spread,
      1.6,
    );
  }
}

function ground(): void {
  const yard = box(0, HORIZON, 1280, 720);
  fill(yard, linear(0, HORIZON, 0, 720, '#500e30', '#300a2c', '#1c0620'));
  inside(yard, () => {
    haze(SUN.x, HORIZON, 600, '#f05038', 0.8, 0.42);
    using({ globalAlpha: 0.72 }, () => relit(longShadows, () => wash('#2a0824')));
    at(250, 540, 0, [1.5, 0.5], () => at(0, 0, 0.7, 1, () => hopscotch(alpha(CHALK, 0.2))));
  });
}

export function park(): void {
  heavens();
  silhouetted(() => switchback(560, 1100, HORIZON + 30, INK), '#f4844c', '#ff8c50', 260);
  silhouetted(
    () => {
      terraces(HORIZON - 14, 13, INK, 3);
      at(850, HORIZON - 10, 0, 0.9, bigTop);
      at(400, HORIZON - 10, 0, 0.9, chairSwings);
    },
    '#b82c3c',
    '#e04c40',
    300,
  );
  silhouetted(
    () => {
      bigWheel(236, 236, 128, INK);
      bareTree(20, HORIZON, 80, INK, 7);
    },
    '#380a28',
    '#78142f',
    140,
  );
  ground();
  haze(SUN.x, HORIZON, 700, SUNSET, 0.4, 0.07);
  silhouetted(nearRides, '#4c0c2c', '#4c0c2c', 300);
  // The light fails toward the gate.
  wash(linear(0, 0, 480, 0, ...[0.42, 0.24, 0.1, 0].map((amount) => alpha('#1a0520', amount))));
  dust(40, LAMPLIGHT);
  wash(linear(0, 0, 0, 120, alpha(NIGHT, 0.8), alpha(NIGHT, 0)));
  vignette(0.55);
}

/** The edge of the sandpit. */
export function sandpit(): void {
  const crest = 'M0 590C120 570 260 620 380 680Q500 700 620 722';
  fill(`${crest}H0Z`, '#12040d');
  stroke(crest, alpha(SUNSET, 0.4), 1.4);
}
