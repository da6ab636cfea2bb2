import { casting, crack, pits, relit, rounded, sliver } from '../events/modelling';
import { glint, IRON, stub } from '../events/props';
import { bone, flame, skull } from '../kit/bones';
import { at, fill, glow, haze, linear, lit, solid, stroke } from '../kit/paint';
import {
  alpha,
  BONE,
  BRASS,
  EMBER,
  FLAME,
  fogged,
  GOLD,
  INK,
  LINING,
  MINT,
  STEEL,
  type Tone,
  tone,
} from '../kit/palette';
import { box, diamond, lancet, oval, range, star, tube } from '../kit/paths';
import { firelight } from './ghost-fire';

const TOMB = tone('#4a6a84', '#1a2848', '#9dffdf', '#27465a');
const LINEN = tone('#f1e8e0', '#8a80ac', '#ffffff', '#b5ffe6');

function tomb(): void {
  rounded(lancet(160, 560, 30, 226), TOMB, 7, { detail: () => pits(50, [130, 340, 190, 560]) });
  skull(160, 386, 17, fogged(BONE, TOMB.base, 0.3));
  rounded(box(150, 470, 296, 84), TOMB, 6, { detail: () => crack(420, 470, 1.7, 70) });
  for (const i of range(6)) {
    fill(lancet(182 + i * 47, 544, 16, 54), TOMB.shade);
    skull(182 + i * 47, 527, 11, fogged(BONE, TOMB.base, 0.45));
  }
  rounded(box(128, 550, 332, 18), TOMB, 4);
  rounded(box(138, 458, 318, 18), TOMB, 4);
}

export function bedding(cloth: Tone): void {
  rounded('M176 460C170 436 200 434 240 436L440 438Q456 448 448 462Z', LINEN, 5);
  rounded('M178 396Q216 404 262 404Q256 428 272 448Q220 456 180 444Q190 420 178 396Z', LINEN, 7, {
    detail: () => sliver([200, 416, 214, 432, 230, 434, 248, 428], 3, alpha(LINEN.shade, 0.7)),
  });
  const quilt =
    'M270 424C320 408 400 412 444 428C466 444 460 490 468 524Q430 540 396 526Q350 544 318 526Q286 534 258 516C270 480 256 446 270 424Z';
  const detail = () => {
    for (const i of range(48)) {
      const row = Math.floor(i / 8);
      const [x, y] = [264 + (i % 8) * 36 + (row % 2) * 18, 420 + row * 22];
      if (row % 2) fill(diamond(x, y, 18, 22), alpha('#3a1a68', 0.75));
      else fill(star(x, y, 5, 7), GOLD);
      stroke(diamond(x, y, 18, 22), alpha(FLAME, 0.4), 0.9, [3, 3]);
    }
    for (const x of [322, 394, 444])
      sliver([x - 6, 440, x + 6, 470, x, 500, x, 540], 6, alpha(INK, 0.35));
    sliver([290, 436, 340, 424, 400, 426, 446, 444], 6, alpha('#ffffff', 0.2));
  };
  casting(6, () => rounded(quilt, cloth, 6, { detail }));
  rounded(
    'M268 422Q284 414 302 416C290 450 302 490 290 530Q270 528 256 518C268 480 254 446 268 422Z',
    LINEN,
    5,
  );
}

/** A tomb that somebody has made up. */
export function bed(): void {
  relit(() => {
    tomb();
    bedding({ ...LINING, base: '#b02460' });
  }, firelight);
}

function vertebraAnvil(): void {
  const shape =
    'M800 408C850 412 880 402 910 400L1066 400C1084 384 1110 372 1138 378C1128 400 1116 410 1120 432' +
    'C1090 430 1060 440 1044 458C1030 484 1044 504 1076 518Q1086 534 1060 536L900 536Q872 534 884 518' +
    'C920 500 930 478 914 458C870 452 826 436 800 408Z';
  const detail = () => {
    fill('M860 410Q980 432 1080 408L1066 398H900Z', '#fff6e0');
    sliver([840, 426, 920, 446, 1020, 446, 1110, 414], 6, alpha(BONE.shade, 0.6));
    for (const x of [934, 1026])
      sliver(
        [x, 456, x + (980 - x) / 4, 480, x, 506, x + (x - 980) / 2, 530],
        5,
        alpha(BONE.shade, 0.6),
      );
    crack(1060, 402, 1.9, 50);
    pits(120, [820, 400, 1130, 536]);
  };
  for (const spur of [
    [1030, 480, 1070, 490, 1104, 480, 1128, 456],
    [930, 480, 890, 490, 860, 484, 836, 464],
  ]) {
    rounded(
      tube(spur, (t) => 17 - t * 13),
      fogged(BONE, TOMB.base, 0.25),
      6,
    );
  }
  rounded(shape, BONE, 8, { light: [-0.6, 0.5], ink: 5, detail });
  const canal = 'M980 456C1010 456 1012 486 980 508C948 486 950 456 980 456Z';
  stroke(canal, INK, 5);
  fill(canal, linear(0, 456, 0, 508, '#4a0f34', EMBER, FLAME));
  glow(980, 488, 56, EMBER, 0.5);
}

function hammer(): void {
  bone([0, 0], [0, 128], 9, fogged(BONE, '#27334e', 0.15));
  for (const y of [70, 79, 88, 97]) solid(box(-7, y, 14, 8), LINING, 2, { ink: 2 });
  rounded('M-38 -22L-14 -16H14L38 -22V22L14 16H-14L-38 22Z', fogged(STEEL, IRON.base, 0.45), 5);
  solid(box(-9, -19, 18, 38), BRASS, 3, { ink: 2.4 });
}

export function anvil(): void {
  relit(() => {
    rounded(
      'M884 528H1076Q1068 548 1100 556Q1112 570 1080 573H880Q848 570 860 556Q892 548 884 528Z',
      fogged(BONE, TOMB.base, 0.4),
      6,
      { detail: () => pits(50, [860, 536, 1100, 572]) },
    );
    solid(oval(980, 530, 104, 13), LINING, 4);
    vertebraAnvil();
    casting(5, () => at(846, 546, 3.55, 1, hammer));
    stub(1056, 402, 26, 7);
    haze(800, 440, 140, MINT, 0.4);
  }, firelight);
  flame(1056, 376, 9);
  anvilLight();
}

/** The hot spot that a relic is laid on. */
export function anvilLight(): void {
  glow(972, 400, 80, EMBER, 0.7, 0.4);
  lit(EMBER, 8, () => stroke(oval(972, 406, 42, 6), FLAME, 2));
  glint(1014, 380, 8);
}
