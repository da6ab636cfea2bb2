// What the guests sit on and sleep in.
import { FIRE, RING } from '../../../renderer/modes/run/descent/camp/seats';
import { bone } from '../kit/bones';
import { at, atop, fill, haze, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, FLAME, fogged, INK, tone } from '../kit/palette';
import { box, oval, range } from '../kit/paths';
import { NIGHT } from './sky';

const BARK = tone('#7c3c20', '#3c1a18', '#ffb860', '#c8602c');
const SAWN = tone('#e8a458', '#b06830', '#ffe0a0', '#e8a458');
const WOOL = tone('#9c2c28', '#50141c', '#ff9a54', '#c8482c');
const CANVAS = tone('#3c2434', '#101428', '#b86038', '#3c2434');

/** These are drawn for a figure 160 tall that faces right, with its feet at the origin. */
function log(): void {
  haze(-14, -2, 96, INK, 0.9, 0.2);
  const grain = () => {
    for (const i of range(4)) {
      stroke(`M-70 ${-29 + i * 7}q40 -3 120 1`, alpha(INK, 0.4), 1.4, [30 + i * 9, 8]);
    }
    wash(linear(-70, 0, 20, 0, alpha(NIGHT, 0.6), alpha(NIGHT, 0)));
  };
  solid('M-56 -35H44V-3H-56Q-70 -19 -56 -35Z', BARK, 8, { light: [0, -1], detail: grain });
  solid(oval(44, -19, 10, 16), SAWN, 3);
  for (const r of [3, 6.5]) stroke(oval(44, -19, r, r * 1.6), SAWN.shade, 1.2);
}

function mug(): void {
  stroke(oval(-9, -9, 5), INK, 5);
  stroke(oval(-9, -9, 5), SAWN.shade, 2.4);
  solid('M-8 -18H8V-2Q0 3 -8 -2Z', SAWN, 5, { light: [1, 0], ink: 2.6 });
  fill(oval(0, -17, 6.5, 2), BARK.shade);
  stroke('M0 -22q-6 -7 0 -13t0 -13', alpha(FLAME, 0.4), 2.4);
}

function blanket(): void {
  const check = () => {
    for (const i of range(7)) stroke(`M${-62 + i * 22} -36l-16 46`, alpha(FLAME, 0.3), 4);
    for (const y of [-22, -9]) stroke(`M-90 ${y}H90`, alpha(INK, 0.3), 4);
  };
  haze(0, -6, 110, INK, 0.7, 0.24);
  solid('M-54 -32Q10 -36 72 -30L60 2Q-10 -2 -78 3Z', WOOL, 4, { ink: 2.6, detail: check });
  for (const i of range(17)) stroke(`M${-76 + i * 8.4} 3l-2 5`, '#c8783c', 1.6);
  at(54, -14, 0, 1, mug);
}

/** Logs are behind the fire and beside it, and blankets are before it. */
export function seating(): void {
  for (const { x, y, size } of RING.slice(1)) {
    const scale = size / 160;
    at(x, y, 0, [x < FIRE.x ? scale : -scale, scale], y > FIRE.y ? blanket : log);
  }
  atop(() =>
    wash(radial(FIRE.x, FIRE.y, 720, alpha(NIGHT, 0), alpha(NIGHT, 0.15), alpha(NIGHT, 0.6))),
  );
}

/** Its door is to the right. */
export function tent(): void {
  const look = { light: [1, 0] };
  const patch = () => {
    fill(box(66, -44, 20, 18), '#6c4030');
    stroke(box(66, -44, 20, 18), INK, 1.2, [3, 3]);
  };
  solid('M-130 6Q-70 -50 -50 -132L40 -140L20 8Z', fogged(CANVAS, NIGHT, 0.6), 20, look);
  solid('M-44 10Q14 -50 40 -140Q62 -50 118 4Z', CANVAS, 14, { ...look, detail: patch });
  fill('M4 8Q32 -40 40 -100Q46 -40 64 6Z', linear(0, -90, 0, 8, '#0c0818', '#a85428'));
  const pole = fogged(BONE, NIGHT, 0.6);
  bone([36, -132], [50, -168], 4.6, pole);
  bone([44, -132], [28, -166], 4.6, pole);
}
