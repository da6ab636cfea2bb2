// The upper half of the beast whose mouth is the well, drawn about x = 0.
import { at, both, fill, glow, haze, linear, lit, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, fogged, GOLD, INK, type Tone, tone } from '../kit/palette';
import { mirrored, oval, tube } from '../kit/paths';
import { casting, crack, pits, rounded, sliver, strung } from './modelling';
import { candles } from './props';

export const GULLET = '#d62a52';
export const BEAST = tone('#dcc8a8', '#4c4a70', '#b5ffe6', '#ff9a6b');
export const ENAMEL = tone('#fbeed2', '#8c6f86', '#ffffff', '#ffb36b');
const HORN = tone('#3f4a6c', '#151a36', '#9dffdf', '#7a3050');
const SHADOW = '#3b3560';
const HOLLOW = '#140a22';
const SOCKET = 'M48 196C70 176 120 140 172 140C186 168 176 204 146 216C110 228 66 222 48 196Z';

/** A tooth rooted at (x, y), pointing up until it is turned. */
export function fang(x: number, y: number, r: number, height: number, turn: number, look: Tone) {
  const d =
    `M${-r} 0C${-r} ${-height * 0.4} ${-r * 0.4} ${-height * 0.7} ${-r * 0.3} ${-height}` +
    `C${r * 0.7} ${-height * 0.8} ${r * 1.15} ${-height * 0.35} ${r} 0Q0 ${r * 0.6} ${-r} 0Z`;
  const detail = () => {
    wash(linear(0, 0, 0, -height * 0.55, alpha('#6a2a3c', 0.6), alpha('#6a2a3c', 0)));
    const gleam = [r * 0.4, -height * 0.1, r * 0.5, -height * 0.4, r * 0.3, -height * 0.6];
    sliver([...gleam, -r * 0.1, -height * 0.88], r * 0.1, alpha(look.rim, 0.8));
  };
  const style = { light: [1, 0], ink: Math.min(4, r * 0.2), rim: r * 0.07, detail };
  at(x, y, turn, 1, () => solid(d, look, r * 0.55, style));
}

function horn(): void {
  const curve = [140, 120, 290, -40, 440, 110, 318, 290];
  const radius = (t: number) => 52 * (1 - t ** 1.5) + 1;
  const ridges = () =>
    strung(curve, 26, (x, y, heading, t) =>
      at(x, y, heading, 1, () => {
        const ridge = `M0 ${-radius(t)}Q16 0 0 ${radius(t)}`;
        stroke(ridge, alpha(INK, 0.7), 3);
        at(3, 0, 0, 1, () => stroke(ridge, alpha(HORN.rim, 0.3), 1.4));
      }),
    );
  rounded(tube(curve, radius), HORN, 16, { light: [0, -0.9], rim: 2.4, detail: ridges });
}

function crest(): void {
  const look = fogged(BEAST, '#12344c', 0.6);
  fang(232, 222, 20, 72, 1.5, look);
  fang(196, 168, 16, 52, 1.2, look);
  fang(128, 72, 17, 52, 0.45, look);
}

function halfFace(): void {
  fill('M150 60C196 90 190 130 196 170L250 210L270 100Z', alpha(SHADOW, 0.6));
  fill('M270 226C230 262 190 244 168 262C160 280 170 300 176 330L280 330Z', alpha(SHADOW, 0.85));
  fill('M256 248C228 268 200 256 186 270L196 320L260 320Z', HOLLOW);
  fill('M14 160C50 120 110 84 176 100L184 122C120 112 70 150 26 184Z', alpha(SHADOW, 0.5));
  lit(SHADOW, 12, () => stroke(SOCKET, alpha(SHADOW, 0.9), 12));
  fill(SOCKET, radial(112, 192, 70, '#b3233f', '#4a0f34', HOLLOW, INK));
  stroke(SOCKET, INK, 3);
  solid('M26 190C56 150 120 108 186 122Q200 134 188 148C130 138 84 170 46 204Z', BEAST, 7, {
    light: [0, -1],
    ink: 3.4,
  });
  sliver([56, 226, 110, 246, 170, 232, 226, 204], 3, '#fff2d8');
  sliver([60, 238, 110, 258, 170, 244, 236, 220], 4, alpha(SHADOW, 0.45));
  fill('M4 206C18 212 42 240 38 260C26 270 10 262 4 250Z', HOLLOW);
  sliver([8, 268, 24, 276, 46, 270, 46, 248], 1.8, '#fff2d8');
  for (const x of [30, 62, 94, 140]) {
    sliver([x + 8, 266, x + 14, 276, x + 16, 286, x + 16, 304], 3, alpha(SHADOW, 0.55));
  }
  sliver([10, 70, 20, 100, 8, 130, 12, 176], 3, alpha(SHADOW, 0.5));
  fill(oval(104, 252, 4, 2.6) + oval(84, 104, 3, 4), HOLLOW);
}

export function beastSkull(): void {
  const skull = mirrored(
    'M0 52C60 46 130 52 172 84C200 106 204 140 208 170C226 184 256 196 262 220' +
      'C262 250 232 268 218 286L212 326C170 322 150 304 110 298C70 292 30 292 0 294',
  );
  both(horn);
  both(crest);
  both(() => {
    for (const [x, y, r, height] of [
      [198, 314, 15, 44],
      [20, 286, 18, 44],
      [57, 287, 18, 52],
      [95, 290, 18, 46],
      [148, 298, 30, 136],
    ]) {
      at(x, y, 0, [1, -1], () => fang(0, 0, r, height, -0.04, ENAMEL));
    }
  });
  const detail = () => {
    both(halfFace);
    wash(linear(0, 40, 0, 230, alpha('#0a2038', 0.96), alpha('#27346a', 0.55), alpha(SHADOW, 0)));
    wash(radial(0, 270, 290, alpha(SHADOW, 0), alpha(SHADOW, 0.08), alpha('#141838', 0.65)));
    for (const x of [-112, 112]) haze(x, 200, 110, '#ff7a3c', 0.3);
    haze(0, 330, 300, '#ff6a4a', 0.5, 0.35);
    crack(-50, 50, 1.75, 100, 4);
    crack(70, 52, 1.3, 60, 3);
    crack(-236, 196, 0.9, 60);
    crack(160, 214, 1.4, 50);
    pits(260, [-260, 50, 260, 300]);
  };
  casting(12, () => rounded(skull, BEAST, 10, { rim: 2.6, ink: 5.5, detail }));
  candles(-96, 72, 6, '#ff5a7a');
  candles(40, 62, 5, '#ff5a7a');
}

/** Both look down at whoever has come to the rim. */
export function beastEyes(): void {
  for (const x of [-120, 104]) {
    glow(x, 192, 62, '#ff7a3c', 0.7);
    lit(GOLD, 10, () => fill(oval(x, 192, 19), radial(x, 192, 19, '#fffbe8', GOLD, '#ff8a3c')));
    fill(`M${x - 5} 176q9 18 0 34q-9 -18 0 -34Z`, INK);
    fill(oval(x + 7, 185, 3.4), '#ffffff');
  }
}
