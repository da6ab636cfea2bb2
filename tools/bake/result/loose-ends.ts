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
  haze,
  layer,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, fogged } from '../kit/palette';
import { along, arc, cubic, mirrored, oval, polar, random, range, star, TAU } from '../kit/paths';
import { BEECH, cord, spool, THREAD } from '../map/seam/notions';
import { tears } from '../seamstress/face';
import { open } from '../seamstress/hands';
import { BROCADE, goldThread, LINEN, sliver, VELVET, WALNUT } from '../seamstress/materials';
import { edgeLight } from '../stage/shading';
import { posedSeamstress, seamstressArm } from './bosses';
import { type Lighting, relit } from './relight';

export const [FROST, ABYSS] = ['#d8ecff', '#050818'];
const [CANDLE, AMBER, MOONLIGHT] = ['#fff4d0', '#ffa838', '#3c78d0'];
const LACE = fogged(LINEN, '#48285c', 0.55);
const FACE_Y = 172;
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
    share: 0.012,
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
      both(() => {
        for (const x of [96, 150, 196])
          goldThread(`M${x} 330Q${x * 0.45} 570 ${x} 790`, 1.8, [7, 6]);
      });
      wash(linear(0, 330, 0, 640, alpha(ABYSS, 0.35), alpha(ABYSS, 0.45), alpha(ABYSS, 0.92)));
    },
  });
  both(() => {
    for (const i of range(7)) {
      const [x, y] = along([134, 334, 120, 380, 60, 412, 0, 414], i / 6);
      solid(oval(x, y, 14), LACE, 4, { ink: 2.6 });
    }
  });
  const throat = mirrored('M0 260L36 260Q36 312 130 328C116 372 60 404 0 406');
  solid(throat, LACE, 8, { detail: () => haze(6, 296, 96, '#54308c', 0.9, 0.6) });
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

/** About the shoulder. */
function slashedPuff(): void {
  const puff =
    'M0 -56C40 -58 62 -26 58 8Q54 40 38 58Q0 68 -38 58Q-54 40 -56 8C-58 -26 -36 -54 0 -56Z';
  solid(puff, BROCADE, 10, {
    ink: 5,
    detail() {
      for (const x of [-36, -12, 12, 36])
        solid(sliver([x * 0.4, -56, x * 1.4, -24, x * 1.4, 24, x * 0.5, 56], 4), VELVET, 3, {
          ink: 2,
        });
      edgeLight(puff, alpha(ABYSS, 0.6), -22, 14, 10);
      goldThread('M-46 50Q0 66 46 50', 5);
    },
  });
}

function arm(): void {
  const shelter = () => at(0, 0, -0.78, 1.06, open);
  at(0, 0, 0, 1.14, () => seamstressArm([186, 330], [314, 512], 3.3, shelter));
  at(220, 380, -0.56, 1, slashedPuff);
}

function mourner(): void {
  const pose = (draw: () => void) => at(0, FACE_Y, -0.08, 1.36, draw);
  relit(FROM_BELOW, gown);
  glow(0, FLAME_Y, 280, '#ff7828', 0.6);
  rays(0, FLAME_Y, 240, AMBER, 0.4, 30);
  glow(0, FLAME_Y, 170, CANDLE, 0.95);
  relit(FROM_BELOW, () => both(arm));
  relit(FROM_BELOW, () => pose(() => posedSeamstress('undone', 0.86)));
  glow(8, FACE_Y + 110, 120, AMBER, 0.24, 0.8);
  pose(() => lit(AMBER, 12, () => both(tears)));
  glow(0, FLAME_Y, 240, AMBER, 0.26);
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
