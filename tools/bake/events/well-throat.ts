import { at, both, fill, glow, haze, inside, linear, radial, stroke, wash } from '../kit/paint';
import { alpha, fogged, INK, mix } from '../kit/palette';
import { mirrored, oval, range, TAU } from '../kit/paths';
import { crack, pits, rounded, sliver } from './modelling';
import { BEAST, ENAMEL, fang, GULLET } from './well-skull';

export const RIM = { y: 500, across: 228, deep: 96 };
const RINGS = 7;

/** Ring within ring of teeth, darker toward the bottom. */
function throat(): void {
  for (const ring of range(RINGS)) {
    const scale = 0.77 ** ring;
    const [y, heat] = [RIM.y + 34 * (1 - scale), ring / (RINGS - 1)];
    const [across, deep] = [RIM.across * scale, RIM.deep * scale * (1 + heat * 0.4)];
    const flesh = mix(GULLET, '#12041a', 0.15 + heat * 1.1);
    const wall = linear(0, y - deep, 0, y, mix(flesh, INK, 0.6), flesh);
    fill(oval(0, y, across, deep), wall);
    stroke(oval(0, y, across, deep), alpha(INK, 0.7 - heat * 0.5), 3 * scale);
    const look = fogged(ENAMEL, flesh, 0.12 + heat * 0.7);
    for (const i of range(26)) {
      const angle = ((i + (ring % 2) / 2) * TAU) / 26;
      const [x, down] = [Math.cos(angle) * across, Math.sin(angle) * deep];
      const inward = Math.atan2(-down * 1.8, -x) + TAU / 4;
      fang(x, y + down, 13 * scale, (24 + Math.abs(Math.cos(angle)) * 16) * scale, inward, look);
    }
  }
}

export function maw(): void {
  const cheeks = mirrored('M0 240L215 240C250 330 250 420 232 500L0 520');
  fill(cheeks, radial(0, 520, 300, GULLET, '#5c0f38', '#23082a', '#0c0618'));
  inside(cheeks, () => {
    for (const i of range(7)) {
      const [reach, top] = [228 - i * 24, 290 + i * 18];
      const ridge = [-reach, 500, -reach, top - 60, reach, top - 60, reach, 500];
      sliver(ridge, 7, alpha(INK, 0.45));
      at(0, 7, 0, 1, () => sliver(ridge, 1.8, alpha('#ff6a7a', 0.14 + i * 0.05)));
    }
  });
  throat();
  glow(0, 520, 270, '#ff2a4a', 0.34, 0.75);
  haze(0, 530, 120, '#12041a', 0.95, 0.6);
  both(hinge);
}

function hinge(): void {
  const ramus =
    'M214 250L258 240C236 310 238 350 268 392L300 386L284 424C304 450 300 490 280 530L226 520' +
    'C246 460 226 410 208 372C200 330 216 290 214 250Z';
  for (const i of range(4)) {
    const sinew = [190 + i * 9, 280, 186 + i * 12, 370, 214 + i * 6, 420, 222 + i * 6, 520];
    sliver(sinew, 8, INK);
    sliver(sinew, 6, mix(GULLET, '#23082a', 0.65 - i * 0.1));
    sliver(sinew, 1, alpha('#ffc4d2', 0.5));
  }
  const detail = () => {
    sliver([232, 300, 222, 370, 276, 420, 264, 500], 8, alpha('#1a1638', 0.55));
    sliver([214, 330, 208, 390, 250, 430, 234, 500], 4, '#ff8a7a');
    wash(linear(0, 260, 0, 480, alpha('#0c0618', 0.95), alpha('#0c0618', 0.1)));
    crack(296, 440, 2.7, 44);
    pits(60, [200, 300, 300, 520]);
  };
  rounded(ramus, fogged(BEAST, '#1a1638', 0.25), 9, { detail });
}
