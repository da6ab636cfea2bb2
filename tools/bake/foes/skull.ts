// A foe's skull and jaw, about the bridge of its nose.
import { at, both, fill, glow, haze, linear, lit, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, EMBER, FLAME, INK, mix, type Tone } from '../kit/palette';
import { mirrored, oval, random, range, star } from '../kit/paths';
import { edgeLight, multiplied } from '../stage/shading';
import { type Dyes, type Head, HOLLOW, SHADOW } from './costume';
import type { Face } from './faces';

const GENTLE_SOCKET = 'M13 -6C20 -22 46 -16 66 4C70 14 64 22 58 26C44 33 24 31 15 21Z';
const SHEEN = '#fffaf0';
const MOUTH_WIDTH = 88;

/** `way` is 1 for the upper row and -1 for the lower. */
function teeth(y: number, way: number, bone: Tone, { count, length, point, fang }: Face['teeth']) {
  const roll = random(count + way);
  const half = MOUTH_WIDTH / count / 2;
  for (const i of range(count)) {
    const place = i + 0.5 - count / 2;
    const x = place * half * 2;
    const isFang = way > 0 && Math.abs(place) === fang;
    const h = length * roll(0.85, 1.1) * (isFang ? 1.6 : 1) * (way > 0 ? 1 : -0.72);
    const tip = half * (1 - point);
    const tooth = `M${-half} 0Q0 ${-h * 0.3} ${half} 0Q${half} ${h * 0.5} ${tip} ${h}H${-tip}Q${-half} ${h * 0.5} ${-half} 0Z`;
    const detail = () =>
      wash(linear(0, 0, 0, h, alpha(SHADOW, 0.35), alpha(FLAME, 0), alpha(EMBER, 0.55)));
    at(x, y - x * x * 0.006, roll(-0.06, 0.06), 1, () =>
      solid(tooth, bone, 2, { ink: 2.8, rim: 0.01, detail }),
    );
  }
}

function jaw({ bone }: Dyes, face: Face): void {
  const throat = mirrored('M0 24L60 24L52 90L26 108L0 112');
  fill(throat, radial(0, 92, 62, SHEEN, '#ffb040', '#f0482c', '#7d0c38', HOLLOW, INK));
  teeth(106, -1, bone, face.teeth);
  const detail = () => {
    wash(linear(0, 30, 0, 100, HOLLOW, alpha(SHADOW, 0.5), alpha(SHADOW, 0)));
    edgeLight(mirrored(face.jaw), alpha(SHADOW, 0.7), -5, 0, 3);
    edgeLight(mirrored(face.jaw), alpha(EMBER, 0.9), 0, -8, 5);
    edgeLight(mirrored(face.jaw), FLAME, 0, -2);
    stroke('M14 110l-4 8l5 6M-36 104l-3 7', INK, 1.5);
  };
  solid(mirrored(face.jaw), bone, 5, { ink: 5, detail });
}

function halfFace(socket: string, fire: string, side: number): void {
  const dark = side < 0 ? 0.9 : 0.55;
  fill('M44 -86C64 -64 64 -44 62 -28L72 4L92 14V-86Z', alpha(SHADOW, dark * 0.8));
  fill('M90 20C74 36 56 32 43 42C37 48 38 56 39 70L90 70Z', alpha(SHADOW, dark));
  fill('M86 32C70 40 58 38 50 46Q45 54 47 70H86Z', alpha(HOLLOW, 0.85));
  fill('M16 28C24 38 22 48 16 56L28 58C27 48 32 42 44 39Q28 38 16 28Z', alpha(SHADOW, 0.4));
  haze(46, 30, 34, '#ff9040', 0.45, 0.5);
  at(-1, -14, 0, 1, () => fill(socket, alpha(SHADOW, 0.5)));
  at(0, -8, 0, 1, () => fill(socket, linear(8, 0, 70, 0, SHEEN, SHEEN, '#b498a0')));
  lit(HOLLOW, 10, () => fill(socket, HOLLOW));
  at(0, 3.4, 0, 1, () => stroke(socket, '#ffc888', 3.4));
  fill(socket, radial(41, 10, 36, fire, mix(fire, '#480a2c', 0.5), mix(fire, HOLLOW, 0.85), INK));
  edgeLight(socket, INK, 0, 8, 4);
  stroke(socket, INK, 4);
  stroke('M56 31Q68 28 78 18', SHEEN, 2);
  stroke('M12 54V63M23 51V61M33 50V58M4 -6Q4 -22 10 -36', alpha(SHADOW, 0.85), 1.8);
}

function skull({ bone }: Dyes, face: Face, isFierce: boolean): void {
  const roll = random(face.teeth.count);
  const detail = () => {
    multiplied(() => wash(linear(0, -88, 0, 72, '#6874ac', '#d8d8e4', SHEEN, SHEEN, '#ffb070')));
    haze(14, -42, 40, SHEEN, 0.55, 0.6);
    for (const _ of range(50))
      fill(oval(roll(-70, 70), roll(-80, -22), roll(0.4, 1.3)), alpha(HOLLOW, 0.3));
    edgeLight(mirrored(face.cranium), alpha('#1c1838', 0.6), 11, 4, 9);
    edgeLight(mirrored(face.cranium), alpha('#1c1838', 0.5), -9, 4, 7);
    both((side) => {
      const socket = isFierce ? face.sockets[side < 0 ? 0 : 1] : GENTLE_SOCKET;
      halfFace(socket, isFierce ? face.fire : '#1c3c58', side);
    });
    fill(mirrored('M0 24L3 20C8 28 13 40 11 50L3 47L0 40'), HOLLOW);
    stroke('M-56 29L-48 38L-52 46M-20 -60l-6 14l7 8l-5 14', INK, 1.6);
    edgeLight(mirrored(face.cranium), alpha(EMBER, 0.95), 0, -7, 4);
    edgeLight(mirrored(face.cranium), FLAME, 0, -1.8);
  };
  solid(mirrored(face.cranium), bone, 6, { rim: 2.4, ink: 6, detail });
  teeth(66, 1, bone, face.teeth);
}

function eye({ fire }: Face): void {
  glow(0, 0, 34, fire, 0.75);
  lit(fire, 7, () => fill(oval(0, 0, 10), radial(0, 0, 10, '#ffffff', '#ffffff', fire)));
  fill(star(0, 0, 25, 13), SHEEN);
}

export const skullHead = (face: Face): Head => ({
  face: (dyes, isFierce) => skull(dyes, face, isFierce),
  jaw: (dyes) => jaw(dyes, face),
  glint: () => eye(face),
});
