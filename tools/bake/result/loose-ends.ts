// The threads are cut. She shelters an empty reel as if it were a candle, about x = 0.
import { LONELY_Y } from '../../../renderer/modes/run/descent/result/ending-places';
import { fadeEdges } from '../camp/hall';
import { dust, rays } from '../kit/ossuary';
import {
  at,
  atop,
  both,
  fill,
  glow,
  layer,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha } from '../kit/palette';
import { arc, cubic, mirrored, oval, polar, random, range, star, TAU } from '../kit/paths';
import { BEECH, cord, spool, THREAD } from '../map/seam/notions';
import { tears } from '../seamstress/face';
import { goldThread, sliver, VELVET, WALNUT } from '../seamstress/materials';
import { seamstressFace, seamstressHair } from './bosses';
import { type Lighting, relit } from './relight';
import { damask, GOWN, hand, LACE, lace, limb, puff, shape, TAILCOAT } from './tailoring';

export const [FROST, ABYSS] = ['#d8ecff', '#050818'];
const [CANDLE, AMBER, MOONLIGHT] = ['#fff4d0', '#ffa838', '#3c78d0'];
const FACE_Y = 184;
const FLAME_Y = LONELY_Y - 110;

const FROM_BELOW: Lighting = {
  falloff: () =>
    radial(
      0,
      FLAME_Y,
      560,
      '#ffffff',
      '#fff4d0',
      '#ffd898',
      '#c89898',
      '#5860a8',
      '#303c80',
      '#1c2458',
    ),
  rim: {
    source: [0, FLAME_Y],
    share: 0.008,
    colour: () => radial(0, FLAME_Y, 520, CANDLE, CANDLE, AMBER, alpha(AMBER, 0)),
  },
};

function emptiness(): void {
  const roll = random(5);
  wash(radial(0, 200, 780, '#8cc4f8', MOONLIGHT, '#16306c', '#0a1434', ABYSS));
  for (const _ of range(130))
    fill(star(roll(-840, 840), roll(-120, 780), roll(1, 3.2)), alpha(FROST, roll(0.1, 0.5)));
  rays(0, 200, 760, MOONLIGHT, 0.26, 34);
}

/** Her hoop, or the pieces of it, which are already too far apart to be put back. */
function brokenHoop(): void {
  const roll = random(12);
  for (const piece of range(6)) {
    const from = ((piece + 4.8) * TAU) / 11;
    const d = arc(0, 0, 216, from, from + roll(0.42, 0.52));
    at(...polar(0, 220, roll(0, 22), from + 0.3), roll(-0.08, 0.08), 1, () => {
      stroke(d, ABYSS, 16);
      lit(FROST, 16, () => stroke(d, '#a8d0f8', 10));
      stroke(d, MOONLIGHT, 2, [8, 8]);
    });
  }
}

/** Below the waist, she has come down to her warp. */
function gown(): void {
  const roll = random(17);
  const bodice = mirrored('M0 300L50 300Q120 330 206 338Q216 470 150 570Q200 680 290 790L0 790');
  solid(bodice, VELVET, 14, {
    detail() {
      damask([0, 480], 26);
      both(() => {
        for (const x of [96, 150, 196])
          goldThread(`M${x} 330Q${x * 0.45} 570 ${x} 790`, 1.8, [7, 6]);
      });
      wash(linear(0, 330, 0, 640, alpha(ABYSS, 0.35), alpha(ABYSS, 0.45), alpha(ABYSS, 0.92)));
    },
  });
  layer(() => {
    lace((t) => [(t - 0.5) * 270, 342 + Math.sin(t * Math.PI) * 70], 17, 13);
    atop(() => wash(alpha('#48285c', 0.4)));
  });
  const throat = mirrored('M0 260L40 260Q34 330 134 334C116 372 60 404 0 406');
  shape(throat, LACE, () => {
    wash(alpha('#48285c', 0.5));
    fill(oval(8, 290, 64, 60), alpha('#301450', 0.7));
    both(() => fill(sliver([20, 366, 44, 356, 70, 362, 100, 350], 2.4), LACE.shade));
  });
  for (const _ of range(50)) {
    const x = roll(-240, 240);
    const fall = [x * 0.6, 540, x * 0.6, 620, x * 1.1, 660, x * 1.3 + roll(-40, 40), 760];
    stroke(
      cubic(fall),
      linear(0, 540, 0, 760, alpha(AMBER, 0), alpha(AMBER, 0.5), alpha(AMBER, 0)),
      1,
    );
  }
}

function arm(): void {
  const [elbow, wrist] = [
    [296, 600, 32],
    [222, 538, 24],
  ] as const;
  limb(GOWN, [[214, 410, 36], elbow], () => damask([260, 500], 26));
  at(204, 384, -0.42, 2.3, () => puff(TAILCOAT, GOWN));
  limb(GOWN, [elbow, wrist], () => damask([260, 560], 26));
  atop(() => wash(linear(190, 420, 330, 440, alpha(ABYSS, 0.1), alpha('#0c1448', 0.7))));
  hand([200, 518], -2.16, [2.3, -2.3]);
}

function mourner(): void {
  const pose = (draw: () => void) => at(0, FACE_Y, -0.08, 1.3, draw);
  lit(FROST, 10, () =>
    layer(() => relit(FROM_BELOW, () => pose(() => seamstressHair('undone', 0.86)))),
  );
  relit(FROM_BELOW, gown);
  glow(0, FLAME_Y, 280, '#ff7828', 0.6);
  rays(0, FLAME_Y, 240, AMBER, 0.3, 30);
  glow(0, FLAME_Y + 20, 160, CANDLE, 0.9);
  relit(FROM_BELOW, () => both(() => layer(arm)));
  relit(FROM_BELOW, () => pose(() => seamstressFace('undone')));
  glow(8, FACE_Y + 90, 140, AMBER, 0.26, 0.8);
  pose(() => lit(AMBER, 12, () => both(tears)));
  glow(0, FLAME_Y, 240, AMBER, 0.2);
}

function emptyReel(): void {
  layer(() => {
    at(0, LONELY_Y, 0, 1, () =>
      spool(82, 56, WALNUT, { ...BEECH, shade: WALNUT.shade, rim: CANDLE }),
    );
    atop(() =>
      wash(
        linear(
          0,
          LONELY_Y,
          0,
          LONELY_Y + 100,
          alpha('#ffc060', 0.5),
          alpha('#601c18', 0.5),
          alpha(ABYSS, 0.7),
        ),
      ),
    );
  });
  at(0, LONELY_Y, 0, 1, () =>
    lit(AMBER, 10, () => cord('M-63 46q63 30 126 -2C110 24 120 84 176 66', THREAD, 4)),
  );
}

export function looseEnds(): void {
  at(640, 0, 0, 1, () => {
    emptiness();
    brokenHoop();
    mourner();
    emptyReel();
    dust(30, CANDLE, [-220, 300, 220, 620]);
    fadeEdges();
  });
}
