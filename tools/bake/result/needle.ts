// The work goes on by lamplight, about x = 0, with the four worlds hanging from the stool.
import {
  HEM,
  hemY,
  NEEDLE,
  STOOL_Y,
} from '../../../renderer/modes/run/descent/result/ending-places';
import { fadeEdges } from '../camp/hall';
import { dust, rays } from '../kit/ossuary';
import {
  at,
  atop,
  both,
  fill,
  g,
  glow,
  haze,
  inside,
  layer,
  linear,
  lit,
  radial,
  solid,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, CYAN, fogged, INK, mix, tone } from '../kit/palette';
import { box, diamond, lerp, line, mirrored, oval, polar, range, TAU } from '../kit/paths';
import { BEECH, cord, dyeAt, patchwork, pin, spool } from '../map/seam/notions';
import { GILT, goldThread, LINEN, VELVET, WALNUT, weave } from '../seamstress/materials';
import { cushion, moth, needle } from '../seamstress/notions';
import { edgeLight } from '../stage/shading';
import { posedSeamstress } from './bosses';
import { type Hang, hang, WORLDS } from './cloth';
import { type Lighting, relit } from './relight';

const [FLAME, AMBER, UMBER, SOOT] = ['#fff4c8', '#f09838', '#5c2418', '#12070c'];
/** From now on, the thread is the soul's own. */
const SOUL_THREAD = tone('#b8f8ff', '#18a8e0', '#ffffff', CYAN);
const GLOBE = { y: 250, radius: 196 };
/** Where the stool's front leg meets the cloth. */
const FLOOR_Y = 566;
const REELS = [
  [640, 250, 84],
  [490, 290, 62],
  [366, 310, 46],
];
const PANEL = { width: 380, height: 400 };

/** A few great reels stand back in the haze, and each pays out its thread toward the stool. */
function reels(side: number): void {
  for (const [i, [x, top, radius]] of REELS.entries()) {
    const fog = mix(UMBER, SOOT, (x - 300) / 420);
    const dye = fogged(dyeAt(i + side + 1), fog, 0.8);
    const y = top - side * 26;
    at(x, y, 0, [-1, 1], () => spool(radius, 560 - y, dye, fogged(BEECH, fog, 0.8)));
  }
}

function lamp(): void {
  const { y, radius } = GLOBE;
  glow(0, y, 400, AMBER, 0.45);
  at(0, y, 0, 1, () => {
    stroke(oval(0, 0, radius), alpha(UMBER, 0.8), 5);
    fill(oval(0, 0, radius), radial(0, 0, radius, '#ffffff', '#ffffff', FLAME, '#ffc860'));
    for (const share of [0.3, 0.6, 0.85])
      stroke(oval(0, 0, radius * share, radius), alpha(AMBER, 0.4), 1.6);
    g.translate(0, -22);
    g.scale(1.16, 1.16);
    stroke('M0 -200V-330', GILT.shade, 9, [14, 9]);
    for (const i of range(23)) {
      const x = (i - 11) * 16;
      stroke(`M${x} -124v${18 + (i % 2) * 9}`, GILT.shade, 1.6);
      solid(diamond(x, -102 + (i % 2) * 9, 4, 7), i % 2 ? GILT : VELVET, 1.5, {
        ink: 1.6,
        rim: 0.8,
      });
    }
    const shade = mirrored('M0 -206L36 -206C70 -176 150 -176 186 -122Q90 -132 0 -130');
    const jade = { ...WALNUT, base: '#17705c', shade: '#0a3438', rim: '#b8f0b0', under: AMBER };
    solid(shade, jade, 8, {
      detail: () =>
        both(() =>
          goldThread('M0 -206V-130M14 -206Q50 -170 66 -130M28 -206Q100 -170 130 -126', 1.6),
        ),
    });
    goldThread('M-186 -122Q-90 -132 0 -130Q90 -132 186 -122', 5);
  });
}

export function workroom(): void {
  at(640, 0, 0, 1, () => {
    wash(radial(0, 280, 720, '#ffc060', '#c05820', '#4c1818', '#1c0a12', SOOT));
    both(reels);
    rays(0, GLOBE.y, 560, AMBER, 0.24, 30);
    both(() => haze(280, 470, 340, AMBER, 0.5, 0.45));
    lamp();
    const [x, y] = polar(NEEDLE.x, NEEDLE.y, NEEDLE.eye, NEEDLE.lean - TAU / 4);
    const flourish = `M${x} ${y}C230 70 400 110 370 210S220 270 250 210S300 290 200 330S130 440 92 486`;
    lit(CYAN, 14, () => cord(flourish, SOUL_THREAD, 5));
    dust(40, FLAME, [-520, 20, 520, 480]);
    fadeEdges();
  });
}

function panels(): void {
  const { width, height } = PANEL;
  for (const [i, world] of WORLDS.entries())
    inside(box(i * width, 0, width, height), () =>
      at((i + 0.5) * width, height * 0.4, 0, [1, 0.66], world),
    );
  at(width * 2, 0, 0, 1, () => weave(width * 2, INK, 0.12, 5));
  for (const seam of [1, 2, 3]) {
    const x = seam * width;
    stroke(`M${x} 0V${height}`, INK, 10);
  }
  for (const x of [0, width * 4]) {
    stroke(`M${x} 0V${height}`, INK, 50);
    stroke(`M${x} 0V${height}`, LINEN.base, 42);
    stroke(`M${x} 0V${height}`, VELVET.base, 8, [10, 14]);
  }
}

const pleat = (across: number, down: number) => across * 52 + Math.sin(down * 4 + across * 9) * 1.4;

const FROM_STOOL: Hang = {
  place(across, down) {
    const side = across * 2 - 1;
    const reach = lerp(HEM.nearest, HEM.furthest, down);
    const middle = lerp(hemY(HEM.nearest) + 6, 790, down ** 1.15);
    const y = lerp(middle, hemY(reach), Math.abs(side) ** 2.4);
    const fold = Math.sin(pleat(across, down)) * (2 + down * 9) * (1 - side ** 8);
    return [Math.sin(side * 1.2) * reach * 1.073, y + fold];
  },
  relief: (across, down) => Math.cos(pleat(across, down)) * 0.26 + 0.3 - down * 0.5,
  light: '#ffc870',
  shadow: SOOT,
};

const LAMPLIT: Lighting = {
  falloff: () => radial(0, 440, 760, '#ffffff', '#ffe0b0', '#d89068', '#70383c', '#281420'),
};

/** The seams are the fighter's own work, and shine as its thread does. */
function newSeams(): void {
  const count = 11;
  for (const across of [0.25, 0.5, 0.75])
    for (const i of range(count)) {
      const [from, to] = [i, i + 0.6].map((step) => (step / count) ** 1.3 * 0.7);
      const reach = 0.02 / (1 + from * 2);
      const { place } = FROM_STOOL;
      const cross = [-reach, reach].map((by) =>
        line([place(across - by, from), place(across + by, to)]),
      );
      using({ globalAlpha: 1 - from * 1.3 }, () =>
        lit(CYAN, 10, () => cord(cross.join(''), SOUL_THREAD, 2.2 + from * 4)),
      );
    }
}

function stoolShadow(): void {
  haze(0, FLOOR_Y - 16, 210, SOOT, 0.9, 0.24);
  for (const [x, rise] of [
    [-100, 16],
    [0, 0],
    [100, 16],
  ]) {
    const y = FLOOR_Y - rise;
    const fading = linear(0, y, 0, y + 120, alpha(SOOT, 0.8), alpha(SOOT, 0));
    fill(`M${x - 11} ${y}h22L${x * 1.8 + 26} ${y + 120}h-52Z`, fading);
    haze(x, y, 44, INK, 1, 0.3);
    fill(oval(x, y, 19, 6), alpha(INK, 0.8));
  }
}

function stool(): void {
  const leg = (x: number, lean: number, length: number) =>
    at(x, STOOL_Y + 30, lean, 1, () => {
      solid(
        mirrored(`M0 0L13 0L10 20Q23 36 10 54L7 ${length - 10}L12 ${length}L0 ${length + 3}`),
        { ...WALNUT, rim: AMBER },
        6,
        { light: [1, 0], rim: 2.4 },
      );
      goldThread(`M-10 19H10M-10 55H10M-9 ${length - 7}H9`, 3.4);
    });
  const height = FLOOR_Y - STOOL_Y - 30;
  solid(box(-90, FLOOR_Y - 58, 180, 10), WALNUT, 3);
  both(() => leg(78, -0.2, height - 14));
  leg(0, 0, height);
  at(0, STOOL_Y, 0, 1.3, () => {
    for (const i of range(2)) pin(-68 - i * 10, 6, -0.4 - i * 0.5, 40, dyeAt(i));
    solid(mirrored('M0 14L84 14Q90 30 78 32Q40 40 0 40'), WALNUT, 5);
    solid(mirrored('M0 -12C50 -12 92 -6 88 14Q50 28 0 28'), VELVET, 8, { light: [0, -1] });
    haze(-4, 4, 84, INK, 0.9, 0.2);
    goldThread('M-86 16Q0 40 86 16', 4, [0.1, 9]);
  });
}

export function work(): void {
  layer(() => {
    relit(LAMPLIT, () => hang([0, 0, PANEL.width * 4, PANEL.height], panels, FROM_STOOL));
    atop(() => {
      glow(0, FLOOR_Y - 40, 400, AMBER, 0.6, 0.34);
      stoolShadow();
      newSeams();
      fadeEdges();
    });
  });
  stool();
}

/** About the place where it is held. */
export function greatNeedle(): void {
  const length = 2.64;
  at(0, 0, NEEDLE.lean + TAU / 4, 1, () =>
    at(56 * length - NEEDLE.eye, 0, 0, [length, 1.7], needle),
  );
}

export const lampMoth = () => both(moth);

/** About the bridge of her nose. She has dropped off at last, against a pincushion. */
export function sleeper(): void {
  const blanket = 'M-230 310C-220 190 -150 120 -70 96Q20 130 110 84C190 110 228 200 228 310Z';
  layer(() => {
    at(50, 10, 0.3, [2.9, 2.3], cushion);
    at(0, 0, 0.34, 1, () => posedSeamstress('resting', 0.4));
    stroke(blanket, INK, 6);
    patchwork(blanket, [-240, 70, 240, 320], 44, 0.25);
    edgeLight(blanket, alpha(SOOT, 0.6), -40, 0, 14);
    for (const [colour, width] of [
      [INK, 24],
      [LINEN.base, 19],
    ] as const)
      stroke('M-100 108L-70 96Q20 130 110 84L134 94', colour, width);

    atop(() =>
      wash(linear(-160, 0, 220, 0, alpha(AMBER, 0.22), alpha(UMBER, 0.14), alpha(SOOT, 0.6))),
    );
  });
}
