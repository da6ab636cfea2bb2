// The giant whose mouth is the way in. His threshold is the origin, and he is about 700 tall.
import { candle } from '../kit/bones';
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, BRASS, CYAN, dyed, fogged, INK, MINT, mix, tone } from '../kit/palette';
import { box, diamond, lancet, mirrored, oval, random, range } from '../kit/paths';

const IVORY = tone('#9aa9b8', '#3b4470', '#c9fff0', '#4fe0d0');
const JAW = fogged(IVORY, '#1a2148', 0.35);
const TOOTH = tone('#d5dcd0', '#5d6a92', '#eafff6', '#7dffe4');
const TARNISH = { ...fogged(BRASS, '#2c2450', 0.42), ink: INK };
const HOLLOW = '#090a20';

const CRANIUM = mirrored(
  'M0 -570C116 -570 204 -510 214 -410C217 -368 202 -340 206 -314C234 -296 238 -258 210 -236' +
    'C184 -220 156 -230 144 -204L134 -168Q72 -204 0 -206',
);
const MANDIBLE = 'M206 -262C222 -190 206 -150 214 -96Q208 -30 176 8H112C134 -56 140 -130 124 -220Z';
const SOCKET =
  'M30 -338C58 -362 124 -404 168 -386C194 -356 182 -298 144 -282C102 -270 42 -284 30 -338Z';
const BROW = 'M14 -352C50 -384 130 -436 190 -400Q196 -384 188 -372C150 -420 70 -372 28 -332Z';
const NOSE = mirrored('M0 -316C12 -304 38 -258 32 -236Q18 -222 0 -242');
const THROAT = 'M-140 6V-230H140V6Z';
const CRACKS =
  'M-44 -520l14 34l-18 22l22 30l-8 26M-48 -464l-28 8l-12 24M-26 -434l24 -4M150 -284l-8 26l14 18' +
  'M-186 -300l22 22l-4 24M120 -500l18 30l28 6l6 22';

function throat(): void {
  inside(THROAT, () => {
    wash(HOLLOW);
    for (const i of range(7)) {
      const [w, floor] = [128 * 0.8 ** i, -44 + 50 * 0.72 ** i];
      const colour =
        i < 4 ? mix('#0a1230', '#17a8b0', i / 3.6) : mix('#2fd8cc', '#f0fff8', (i - 4) / 2);
      fill(lancet(0, floor, w, w * 1.9), colour);
      stroke(lancet(0, floor, w, w * 1.9), alpha(MINT, 0.35), 1.4);
      fill(box(-w, floor - 3, w * 2, 3), alpha(INK, 0.5));
    }
    glow(0, -60, 170, CYAN, 0.4);
  });
}

function weathering(): void {
  const roll = random(5);
  both(() => {
    fill('M214 -420C176 -440 190 -470 168 -500L230 -480V-310L200 -316Z', alpha(IVORY.shade, 0.55));
    fill('M196 -262C150 -250 96 -268 66 -236Q110 -244 140 -200L220 -220Z', alpha(IVORY.shade, 0.7));
    for (const i of range(4)) stroke(`M${17 + i * 32} ${-222 + i * i * 1.6}v26`, IVORY.shade, 4);
  });
  for (const _ of range(120)) {
    fill(oval(roll(-210, 210), roll(-540, -210), roll(0.8, 3)), alpha(IVORY.shade, roll(0.2, 0.6)));
  }
  for (const _ of range(16)) {
    const [x, drop] = [roll(-200, 200), roll(40, 130)];
    const stain = linear(0, -500, 0, -500 + drop, alpha('#1d6a6a', 0.5), alpha('#1d6a6a', 0));
    fill(box(x, -500, roll(5, 16), drop), stain);
  }
  at(1.5, 1.5, 0, 1, () => stroke(CRACKS, alpha(IVORY.rim, 0.6), 2.4));
  stroke(CRACKS, HOLLOW, 3);
  wash(linear(0, -540, 0, -400, alpha('#141338', 0.75), alpha('#141338', 0)));
  haze(0, -190, 190, '#5ff5dc', 0.5, 0.6);
}

function eye(side: number): void {
  stroke(SOCKET, IVORY.shade, 12);
  stroke(SOCKET, INK, 4);
  fill(SOCKET, radial(108, -312, 86, '#1690b0', '#102a5c', HOLLOW));
  solid(BROW, IVORY, 7, { light: [side * -0.5, 0.6], ink: 3 });
  glow(108, -330, 70, CYAN, 0.6);
  fill(diamond(108, -332, 12, 19), CYAN);
  fill(diamond(108, -332, 5.5, 9), '#ffffff');
  for (const [x, y, height] of [
    [70, -286, 14],
    [146, -284, 22],
    [158, -292, 12],
  ]) {
    stroke(`M${x - 2} ${y}v${height * 1.3}M${x + 4} ${y}v${height * 0.6}`, '#d8cdb8', 4);
    candle(x, y, height, 4);
  }
}

function teeth(side: number): void {
  const look = { light: [side * -0.8, 0.3] };
  for (const i of range(4).reverse()) {
    const length = [44, 38, 78, 34][i];
    const tip =
      i === 2
        ? `Q14 50 -2 ${length}Q-16 40 -15 0`
        : `L13 ${length - 6}Q0 ${length + 5} -13 ${length - 6}L-15 0`;
    at(17 + i * 32, -204 + i * i * 2.8, i * 0.03, 1, () =>
      solid(`M-15 0Q0 -16 15 0${tip}Z`, TOOTH, 8, look),
    );
  }
  for (const [x, height] of [
    [142, 46],
    [112, 70],
    [84, 28],
  ]) {
    solid(
      `M${x - 15} 12Q${x - 16} ${-height * 0.5} ${x - 4} ${-height}Q${x + 16} ${-height * 0.5} ${x + 15} 12Z`,
      TOOTH,
      9,
      look,
    );
  }
}

function crown(): void {
  for (const i of [-3, 3, -2, 2, -1, 1, 0]) {
    const height = i === 2 ? 60 : 150 - Math.abs(i) * 14 - (i % 2 ? 36 : 0);
    const top =
      i === 2
        ? `L-18 ${-height}l12 12l10 -18l14 22`
        : `Q-8 ${-height * 0.4} 0 ${-height}Q8 ${-height * 0.4} 28 -14`;
    at(i * 57, -522 + i * i * 3.6, i * 0.09, 1, () => {
      solid(`M-30 10L-28 -14${top}L30 10Z`, TARNISH, 16, { light: [-1, 0.2] });
      fill(lancet(0, -10, 6, 30), i % 2 ? HOLLOW : '#ffb35c');
    });
  }
  solid('M-204 -492Q0 -566 204 -492L208 -456Q0 -526 -208 -456Z', TARNISH, 9);
  for (const i of [-3, -2, -1, 0, 1, 2, 3]) {
    const size = i === 0 ? 20 : 10;
    solid(
      diamond(i * 57, -510 + i * i * 2.9, size * 0.8, size),
      dyed(i % 2 ? '#2fb8b0' : '#c8246c'),
      4,
    );
  }
}

export function deadKing(): void {
  throat();
  both((side) => solid(MANDIBLE, JAW, 30, { light: [side * -1, 0.1], ink: 5, rim: 3 }));
  both(() => stroke('M196 -150l-22 18l6 24M150 -60l20 8', HOLLOW, 2.6));
  solid(CRANIUM, IVORY, 34, { light: [-0.9, 0.2], ink: 6, rim: 3.4, detail: weathering });
  stroke(NOSE, IVORY.shade, 9);
  fill(NOSE, HOLLOW);
  both(eye);
  both(teeth);
  at(0, 0, -0.02, 1, crown);
}
