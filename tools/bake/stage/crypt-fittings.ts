// What hangs, stands and flies in the crypt.
import { CHANDELIER_CANDLES } from '../../../renderer/modes/run/descent/stage/layout';
import { bone, skull } from '../kit/bones';
import { at, both, fill, glow, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, BRASS, fogged, INK, LINING, MINT, type Tone } from '../kit/palette';
import { along, box, diamond, line, mirrored, oval, polar, range, TAU, tube } from '../kit/paths';
import { spine, stoneIn, taper } from './masonry';
import { boneIn, CANDLELIGHT, type Mood, warm } from './mood';

const WARM_BONE = { ...fogged(BONE, '#5a3a40', 0.2), shade: '#3c3458' };
const IRON = fogged(BRASS, INK, 0.5);

export function chain(): void {
  for (const i of range(14)) {
    const link = oval(0, 5 + i * 10, i % 2 ? 1 : 4, 7);
    stroke(link, INK, 4.6);
    stroke(link, IRON.rim, 1.8);
  }
}

export function chandelier(): void {
  for (const [x, y, height, r] of CHANDELIER_CANDLES) {
    const strand = `M0 146Q${x * 0.2} ${y - 14} ${x} ${y}`;
    stroke(strand, INK, 4.4);
    stroke(strand, WARM_BONE.base, 2.6, [0.1, 5]);
    const rib = [0, 250, x * 0.5, 280, x * 1.1, y + 44, x, y + 4];
    solid(
      tube(rib, (t) => 5.5 - t * 2),
      WARM_BONE,
      3,
      { ink: 2.8, rim: 1 },
    );
    const [dropX, dropY] = along(rib, 0.6);
    bone([dropX, dropY + 6], [dropX, dropY + 32], 3.4, WARM_BONE, { claw: true, ink: 2.2 });
    taper([x, y, height, r]);
  }
  spine(0, 142, 250, 0.62, WARM_BONE);
  for (const [x, y] of CHANDELIER_CANDLES) skull(x, y + 8, 10, WARM_BONE, x * 0.002);
  bone([0, 274], [0, 302], 5, WARM_BONE, { claw: true });
  skull(0, 262, 17, WARM_BONE, 0, CANDLELIGHT);
}

export function banner(): void {
  const cloth = 'M-34 0H34L36 300L22 284L16 312L0 276L-12 322L-20 290L-36 308Z';
  const detail = () => {
    for (const x of [-20, 6, 26]) {
      fill(
        tube([x, 0, x + 4, 90, x - 5, 200, x, 320], (t) => 1 + t * 5),
        alpha('#2a0628', 0.5),
      );
    }
    stroke('M-27 0V284M27 0L28 280', BRASS.base, 1.8);
    for (const i of range(16)) {
      const angle = (i * TAU) / 16;
      stroke(
        line([polar(0, 208, 17, angle), polar(0, 208, i % 2 ? 21 : 26, angle)]),
        BRASS.base,
        2,
      );
    }
    skull(0, 207, 12, BRASS);
    for (const y of [110, 134, 160, 250]) fill(diamond(0, y, 5, 9), BRASS.base);
    wash(linear(0, 40, 0, 230, alpha(INK, 0.85), alpha(INK, 0)));
    wash(linear(-20, 0, 36, 0, alpha(INK, 0), alpha(INK, 0.45)));
  };
  solid(cloth, { ...LINING, base: '#b01a52' }, 9, { light: [-1, 0], detail });
}

/** The right half of the arena's top edge, on which the foe leans. */
export function rail(): void {
  const ivory = fogged(BONE, '#2a4a5c', 0.3);
  solid(box(-10, -20, 330, 19), { ...IRON, base: '#141830', shade: '#0a0c1c' }, 3);
  for (const i of range(4)) {
    bone([12 + i * 74, -10], [62 + i * 74, -10], 6.5, ivory, { ink: 2.6 });
    skull(i * 74, -13, 11, ivory);
  }
  for (const i of range(4)) {
    at(316, -12, -0.9 + i * 0.42, 1, () => bone([0, -8], [0, -33], 5, ivory, { claw: true }));
  }
  skull(317, -8, 19, ivory, 0.08, MINT);
}

export function bat(): void {
  fill(mirrored('M0 -4L2 -8L3 -3Q12 -16 25 -12Q19 -7 20 0Q14 -3 11 4Q6 1 3 8L0 10'), INK);
  both(() => fill(oval(1.4, -2, 0.8), '#ff5a4d'));
}

/** The fire that it holds is the stage's. */
export function brazier(x: number, y: number): void {
  warm(x, y - 20, 190, CANDLELIGHT, 0.8);
  at(x, y, 0, 1, () => {
    solid(mirrored('M0 20L8 20L6 42L24 52L0 52'), BRASS, 5);
    for (const i of [-2, 2, -1, 1]) bone([i * 13, 14], [i * 22, -20], 5, WARM_BONE, { claw: true });
    solid(mirrored('M0 0L38 0Q34 26 0 30'), fogged(BRASS, INK, 0.2), 12, { light: [0, -1] });
    skull(0, 13, 11, WARM_BONE);
  });
}

/** It is strung below and to the right of (x, y). */
export function cobweb(x: number, y: number, { light }: Mood): void {
  const spoke = (i: number, reach: number) => polar(x, y, reach, i * 0.3 + 0.1);
  for (const i of range(6)) {
    stroke(line([[x, y], spoke(i, 96)]), alpha(light, 0.22), 0.8);
    for (const reach of i < 5 ? [22, 40, 60, 82] : []) {
      const sag = `M${spoke(i, reach)}Q${spoke(i + 0.5, reach * 0.85)} ${spoke(i + 1, reach)}`;
      stroke(sag, alpha(light, 0.22), 0.8);
    }
  }
}

function robe(stone: Tone): void {
  const cloak =
    'M-4 -262C26 -258 38 -226 36 -202C58 -180 52 -90 66 0H-52C-40 -60 -50 -130 -40 -186C-40 -214 -34 -250 -4 -262Z';
  const detail = () => {
    for (const x of [-28, -6, 18, 40]) {
      const fold = tube([x * 0.5, -160, x * 0.9, -110, x * 0.8, -60, x * 1.2, 6], (t) => t * 6);
      at(-4, 0, 0, 1, () => fill(fold, alpha(stone.rim, 0.3)));
      fill(fold, alpha(INK, 0.65));
    }
  };
  solid(cloak, stone, 26, { light: [-1, 0.1], rim: 2.4, ink: 4, detail });
  solid('M-8 -246C14 -238 22 -208 -6 -182C-38 -196 -34 -232 -8 -246Z', fogged(stone, INK, 0.92), 2);
  solid(
    'M30 -184C40 -150 20 -130 -26 -152L-30 -132C-24 -100 -14 -84 -8 -66C20 -90 52 -130 30 -184Z',
    stone,
    9,
    { light: [-1, -0.6] },
  );
}

/** A hooded mourner on a plinth, who holds out a candle. */
export function mourner(x: number, y: number, mood: Mood): void {
  const [stone, bones] = [stoneIn(mood), boneIn(mood, 0.05, 0.1)];
  at(x, y, 0, 1, () => {
    stroke('M44 0L30 -318', INK, 9);
    stroke('M44 0L30 -318', bones.under, 4.6);
    solid(
      'M36 -320C-10 -348 -70 -330 -96 -284C-56 -308 -10 -312 34 -298Z',
      boneIn(mood, 0.25, 0.2),
      9,
      { light: [0, -1] },
    );
    robe(stone);
    skull(-9, -212, 16, bones, -0.16, mood.light);
    for (const i of range(4))
      bone([-26, -146 + i * 3], [-54 + i * 3, -156 + i * 5], 3.2, bones, { ink: 2 });
    solid(oval(-44, -157, 14, 4), BRASS, 2);
    solid(box(-60, 0, 134, 14), stone, 4);
    solid(box(-52, 14, 118, 110), stoneIn(mood, 0.3), 20, { light: [-1, 0] });
    glow(-40, -190, 70, CANDLELIGHT, 0.25);
  });
}
