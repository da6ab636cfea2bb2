// The work goes on by lamplight, about x = 0, with the four worlds hanging from the stool.
import { EYE, HEM, hemY, STOOL_Y } from '../../../renderer/modes/run/descent/result/ending-places';
import { fadeEdges } from '../camp/hall';
import { dust, rays } from '../kit/ossuary';
import {
  added,
  at,
  atop,
  both,
  fill,
  glow,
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
import { alpha, CYAN, fogged, INK, mix, tone } from '../kit/palette';
import { box, cubic, diamond, lerp, mirrored, oval, random, range, TAU } from '../kit/paths';
import { BEECH, cord, crossStitches, dyeAt, patchwork, pin, spool } from '../map/seam/notions';
import { GILT, goldThread, LINEN, VELVET, WALNUT, weave } from '../seamstress/materials';
import { cushion, moth, needle } from '../seamstress/notions';
import { edgeLight } from '../stage/shading';
import { posedSeamstress } from './bosses';
import { type Hang, hang, WORLDS } from './cloth';

const [FLAME, AMBER, UMBER, SOOT] = ['#fff4c8', '#f09838', '#5c2418', '#12070c'];
/** From now on, the thread is the soul's own. */
const SOUL_THREAD = tone('#b8f8ff', '#18a8e0', '#ffffff', CYAN);
const GLOBE = { y: 196, radius: 156 };
const PANEL = { width: 380, height: 400 };

/** Shelves of reels curve away round the lamp, and each pays out its thread toward the stool. */
function shelves(side: number): void {
  const roll = random(4 + side);
  for (const shelf of range(5)) {
    const shelfY = (x: number) => 300 + (shelf - 2.3) * (62 + x * x * 0.00019 + x * 0.05);
    const plank = `M190 ${shelfY(190)}Q520 ${shelfY(520) * 2 - (shelfY(190) + shelfY(850)) / 2} 850 ${shelfY(850)}`;
    stroke(plank, SOOT, 16);
    stroke(plank, linear(190, 0, 850, 0, AMBER, UMBER, SOOT), 9);
    for (let x = 214; x < 860; x += 14 + x * 0.085) {
      const radius = 5 + x * 0.037;
      const fog = mix(AMBER, SOOT, (x - 170) / 300);
      const dye = fogged(dyeAt(Math.floor(roll(0, 5))), fog, 0.34);
      const top = shelfY(x) - radius * 2.3 - 6;
      at(x, top, 0, [-1, 1], () => spool(radius, radius * 2.2, dye, fogged(BEECH, fog, 0.5)));
      if (roll() < 0.4)
        added(() =>
          stroke(
            cubic([x, top + radius, x * 0.7, top + 90, x * 0.3, 400, 0, 380]),
            alpha(AMBER, 0.3),
            1,
          ),
        );
    }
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
    wash(radial(0, 240, 800, '#ffc060', '#8c3818', '#2c0e18', SOOT));
    both(shelves);
    wash(
      radial(0, 260, 760, alpha(SOOT, 0), alpha(SOOT, 0.05), alpha(SOOT, 0.5), alpha(SOOT, 0.86)),
    );
    rays(0, GLOBE.y, 620, AMBER, 0.22, 30);
    both(() => haze(380, 480, 380, AMBER, 0.55, 0.4));
    lamp();
    const flourish = `M${EYE.x} ${EYE.y - 6}C170 60 330 110 300 200S150 320 -60 290S-300 330 -290 250S-110 220 0 450`;
    lit(CYAN, 16, () => cord(flourish, SOUL_THREAD, 6));
    dust(70, FLAME, [-520, 20, 520, 480]);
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
    glow(x, height / 2, 60, AMBER, 0.5, 5);
    stroke(`M${x} 0V${height}`, INK, 10);
    stroke(`M${x} 0V${height}`, FLAME, 3);
    crossStitches([x, 0, x, height / 3, x, (height * 2) / 3, x, height], 11, 22, 6);
  }
  for (const x of [0, width * 4]) {
    stroke(`M${x} 0V${height}`, INK, 64);
    stroke(`M${x} 0V${height}`, LINEN.base, 54);
    stroke(`M${x} 0V${height}`, VELVET.base, 26, [0.1, 36]);
  }
}

const pleat = (across: number, down: number) => across * 52 + Math.sin(down * 4 + across * 9) * 1.4;

const FROM_STOOL: Hang = {
  place(across, down) {
    const side = across * 2 - 1;
    const reach = lerp(HEM.nearest, HEM.furthest, down);
    const middle = lerp(hemY(HEM.nearest) + 14, 790, down ** 1.15);
    const y = lerp(middle, hemY(reach), Math.abs(side) ** 2.4);
    const fold = Math.sin(pleat(across, down)) * (2 + down * 9) * (1 - side ** 8);
    return [Math.sin(side * 1.2) * reach * 1.073, y + fold];
  },
  relief: (across, down) => Math.cos(pleat(across, down)) * 0.26 + 0.3 - down * 0.5,
  light: '#ffc870',
  shadow: SOOT,
};

function stool(): void {
  const foot = hemY(HEM.nearest) + 44;
  haze(0, foot - 4, 130, SOOT, 0.9, 0.22);
  const leg = (x: number, lean: number) =>
    at(x, STOOL_Y + 24, lean, 1, () => {
      const length = foot - STOOL_Y - 24;
      solid(
        mirrored(`M0 0L9 0L7 14Q17 26 7 40L5 ${length - 8}L9 ${length}L0 ${length + 2}`),
        WALNUT,
        5,
        { light: [1, 0] },
      );
      goldThread(`M-7 13H7M-7 41H7M-7 ${length - 5}H7`, 3);
    });
  solid(box(-66, foot - 34, 132, 8), WALNUT, 3);
  both(() => leg(56, -0.2));
  leg(0, 0);
  at(0, STOOL_Y, 0, 1, () => {
    for (const i of range(4))
      pin(
        (i < 2 ? -1 : 1) * (62 + (i % 2) * 12),
        6,
        (i < 2 ? -1 : 1) * (0.4 + (i % 2) * 0.5),
        44,
        dyeAt(i),
      );
    solid(mirrored('M0 14L84 14Q90 30 78 32Q40 40 0 40'), WALNUT, 5);
    solid(mirrored('M0 -12C50 -12 92 -6 88 14Q50 28 0 28'), VELVET, 8, { light: [0, -1] });
    goldThread('M-86 16Q0 40 86 16', 4, [0.1, 9]);
  });
}

export function work(): void {
  layer(() => {
    hang([0, 0, PANEL.width * 4, PANEL.height], panels, FROM_STOOL);
    atop(fadeEdges);
  });
  stool();
}

/** About its eye. */
export const greatNeedle = () => at(0, 118, TAU / 4, [2.1, 1.3], needle);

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
