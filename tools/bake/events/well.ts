import { EVENT_LAYOUTS } from '../../../renderer/modes/run/descent/event/event-layouts';
import { heap } from '../kit/bones';
import { dust, mist, rays, vault, vignette } from '../kit/ossuary';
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
import {
  alpha,
  BRASS,
  CYAN,
  DEEP,
  dyed,
  fogged,
  GOLD,
  INK,
  MINT,
  OLD_BONE,
  tone,
} from '../kit/palette';
import { box, diamond, mirrored, oval, random, range } from '../kit/paths';
import { casting, crack, pits, relit, rounded, sliver } from './modelling';
import {
  COIN,
  candles,
  coin,
  flagstones,
  footShadow,
  foreground,
  glint,
  IRON,
  niches,
  pillar,
  vertebra,
} from './props';
import { scenePictures } from './scene-pictures';
import { BEAST, beastEyes, beastSkull, ENAMEL, fang } from './well-skull';
import { maw, RIM } from './well-throat';

const MIDDLE = 450;
const centred = (draw: () => void) => at(MIDDLE, 0, 0, 1, draw);

function cavern(): void {
  vault(MIDDLE, 160);
  niches(-30, 7, 18, '#0d4552');
  glow(MIDDLE, 90, 560, '#1fb59f', 0.75);
  rays(MIDDLE, -120, 900, MINT, 0.3, 40);
  for (const x of [170, 760, 1010]) pillar(x, 520, 26, fogged(OLD_BONE, '#0d4552', 0.72));
  for (const x of [24, 1250]) pillar(x, 560, 48, fogged(OLD_BONE, DEEP, 0.7));
  const crest = (x: number) => 455 + Math.sin(x / 90) * 22;
  heap(0, 1300, crest, 560, 14, (row) => fogged(OLD_BONE, '#0b3444', 0.62 + row * 0.04));
  flagstones(MIDDLE, 400, 540, '#1b4a5a');
  for (const x of [60, 820, 1200]) mist(x, 540, 330, 0.7);
  haze(MIDDLE, 640, 420, INK, 1, 0.25);
}

function prize(): void {
  glow(0, 530, 108, '#ff9a3c', 0.75);
  glow(0, 530, 46, GOLD, 1);
  inside(oval(0, 520, 118, 108), () => rays(0, 530, 108, GOLD, 1, 14));
  at(0, 532, -0.14, 0.8, () => {
    solid(mirrored('M0 -24L8 -6L17 -18L20 -3L30 -14L23 12Q12 16 0 16'), COIN, 4, { ink: 3 });
    stroke('M-24 5Q0 12 24 5', COIN.shade, 1.6);
    solid(diamond(0, 0, 5, 7), dyed(CYAN), 2, { ink: 1.6, rim: 0.6 });
  });
  glint(20, 508, 17);
  glint(-32, 534, 8);
}

function bucket(): void {
  for (const i of range(11)) {
    vertebra(0, 262 + i * 11.5, 11 - i * 0.25, fogged(ENAMEL, '#23082a', 0.55 - i * 0.05));
  }
  for (const [style, width] of [[INK, 6] as const, [BRASS.base, 3] as const]) {
    stroke('M-36 416C-36 368 36 368 36 416', style, width);
  }
  solid(oval(0, 414, 38, 10), IRON, 4);
  for (const x of [-20, 18, 6, -7]) fang(x, 420, 7, 24, x / 40, ENAMEL);
  const pail = 'M-38 414Q0 432 38 414L30 466Q0 480 -30 466Z';
  rounded(pail, tone('#7a4636', '#2c1428', '#ffb08a', '#ffc56b'), 6, {
    detail: () => {
      stroke('M-22 420L-17 474M-6 420L-5 476M10 420L8 476M25 420L20 474', alpha(INK, 0.6), 1.4);
      for (const y of [424, 454])
        solid(`M-40 ${y}q40 18 80 0v7q-40 18 -80 0Z`, BRASS, 2, { ink: 2 });
      glow(0, 484, 44, GOLD, 0.7);
    },
  });
}

function masonry(): void {
  const roll = random(6);
  const stone = tone('#44748a', '#14243a', '#6fd6c2', '#1b3048');
  for (const row of [1, 0]) {
    for (const i of [0, 12, 1, 11, 2, 10, 3, 9, 4, 8, 5, 7, 6]) {
      const angle = ((i + 0.25 + row / 2) / 13) * Math.PI;
      const [x, y] = [Math.cos(angle) * (268 + row * 14), 556 + Math.sin(angle) * 92 + row * 30];
      const half = 12 + Math.sin(angle) * 23;
      at(x, y, -Math.cos(angle) * 0.42, 1, () =>
        rounded(box(-half, -18, half * 2, 38), fogged(stone, DEEP, roll(0, 0.4) + row * 0.2), 4, {
          detail: () => pits(14 + i, [-half, -18, half, 18]),
        }),
      );
    }
  }
}

function lowerTeeth(): void {
  both((side) => {
    for (const [i, height] of [44, 52, 58, 150, 50, 42, 36, 38].entries()) {
      const angle = 0.02 + i * 0.208;
      const [x, y] = [Math.cos(angle) * 240, RIM.y + 12 + Math.sin(angle) * 98];
      const look = side > 0 && i === 5 ? COIN : ENAMEL;
      fang(x, y, height > 100 ? 31 : 21, height, height > 100 ? 0.14 : -x / 1400, look);
    }
  });
}

function jaw(): void {
  const mandible = mirrored(
    'M0 606C120 606 232 568 246 492Q266 474 288 494C300 560 250 616 170 642C110 660 70 664 44 680Q20 684 0 676',
  );
  masonry();
  lowerTeeth();
  const detail = () => {
    wash(linear(0, 560, 0, 690, alpha('#1c2448', 0), alpha('#1c2448', 0.7)));
    both(() => {
      sliver([20, 620, 130, 618, 240, 580, 262, 505], 3.5, alpha('#fff2d8', 0.75));
      sliver([40, 656, 130, 640, 240, 610, 280, 530], 6, alpha('#2a2450', 0.5));
      at(128, 625, -0.35, 1, () => fill(oval(0, 0, 9, 5), '#140a22'));
    });
    crack(-4, 606, 1.5, 76, 3);
    crack(-214, 556, 2.2, 60);
    crack(190, 574, 1.1, 56);
    pits(170, [-290, 500, 290, 680]);
  };
  casting(14, () => rounded(mandible, BEAST, 9, { detail }));
}

function rim(): void {
  relit(
    () => centred(jaw),
    () => {
      wash(radial(MIDDLE, 560, 330, alpha(DEEP, 0), alpha(DEEP, 0), alpha('#141838', 0.45)));
      haze(MIDDLE, 540, 280, '#ff7a4a', 0.4, 0.45);
    },
  );
  candles(752, 640, 8, '#ff5a7a');
  for (const x of [226, 258, 668, 700, 690]) coin(x, 672 + (x % 23), 10, (x % 5) / 10 - 0.2);
}

export const WELL = scenePictures('well', EVENT_LAYOUTS.well, {
  back() {
    cavern();
    vignette(0.85);
    dust(70, MINT);
    foreground('#3f9c94', (x) => 760 - 110 * Math.sin((x / 1280) ** 3 * 1.9));
    footShadow(EVENT_LAYOUTS.well.fighter);
    centred(maw);
  },
  prize: () => centred(prize),
  bucket: () => centred(bucket),
  skull: () => centred(beastSkull),
  eyes: () => centred(beastEyes),
  jaw: rim,
});
