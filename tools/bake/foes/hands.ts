import { HELD } from '../../../renderer/modes/run/descent/stage/rig';
import { bone as longBone } from '../kit/bones';
import { at, atop, layer, linear, solid, stroke, using, wash } from '../kit/paint';
import { alpha, BRASS, EMBER, fogged, type Tone } from '../kit/palette';
import { between, box, diamond, range, type Spot } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { type Dyes, type Hands, HOLLOW, SHADOW } from './costume';

const LOOK = { ink: 4.8, light: [0.4, -0.5] };
/** Each finger's knuckle and two joints. */
const FINGERS: readonly (readonly Spot[])[] = [
  [
    [46, 20],
    [62, 48],
    [62, 70],
  ],
  [
    [68, 2],
    [98, 32],
    [106, 63],
  ],
  [
    [80, -18],
    [132, 8],
    [150, 54],
  ],
  [
    [84, -40],
    [156, -20],
    [194, 42],
  ],
];
const CLAW_TIPS: readonly Spot[] = [
  [58, 99],
  [98, 102],
  [142, 102],
  [186, 99],
];
const THUMB: readonly Spot[] = [
  [-4, 14],
  [6, 44],
  [14, 72],
  [40, 98],
];
const CARPALS = [
  'M-16 -14Q-6 -26 6 -20Q16 -8 4 2Q-20 6 -16 -14Z',
  'M-17 4Q-4 -4 6 6Q12 22 -4 26Q-22 22 -17 4Z',
  'M6 -4Q16 -18 26 -6Q32 10 18 17Q2 16 6 -4Z',
];

function carpals(bone: Tone): void {
  for (const d of CARPALS) {
    solid(d, bone, 5, { ...LOOK, ink: 3.4 });
    edgeLight(d, alpha(SHADOW, 0.6), 3, -5, 2);
  }
}

function limb(
  joints: readonly (readonly number[])[],
  radius: number,
  bone: Tone,
  isClawed = true,
): void {
  for (const i of range(joints.length - 1).reverse()) {
    const claw = isClawed && i === joints.length - 2;
    const [from, to] = [joints[i], joints[i + 1]];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const detail = () => {
      const tip = claw ? alpha(EMBER, 0.6) : alpha('#ffffff', 0.2);
      wash(linear(0, 0, 0, length, alpha(HOLLOW, 0.55), alpha(SHADOW, 0.08), tip));
      if (!claw)
        stroke(`M-1 ${length * 0.3}v${length * 0.3}M0 ${length}v-5`, alpha(SHADOW, 0.6), 1);
    };
    longBone(from, to, radius - i * 0.7, bone, { ...LOOK, claw, detail });
  }
}

export function withShadow(draw: () => void): void {
  at(3, 7, 0, 1, () => using({ filter: 'brightness(0)', globalAlpha: 0.55 }, () => layer(draw)));
  layer(draw);
}

function claw({ bone, lining }: Dyes): void {
  const heat = [
    alpha(SHADOW, 0.15),
    alpha(SHADOW, 0),
    alpha(EMBER, 0.05),
    alpha(EMBER, 0.25),
    alpha(EMBER, 0.45),
  ];
  const draw = () => {
    for (const y of [-8, 12]) longBone([-34, y + 16], [0, y], 11, bone, LOOK);
    limb(THUMB, 11, bone);
    for (const [i, joints] of FINGERS.entries())
      limb([between([0, 0], joints[0], 0.2), ...joints, CLAW_TIPS[i]], 12, bone);
    carpals(bone);
    atop(() => wash(linear(0, -50, 0, 116, ...heat)));
  };
  withShadow(draw);
  at(120, -30, -1.3, 1.3, () => {
    solid(box(-8, -4, 16, 8), BRASS, 2, { ink: 2.6 });
    solid(diamond(0, 0, 6), lining, 1, { ink: 2, rim: 0.6 });
  });
}

const WRIST: Spot = [HELD.wristX + 6, HELD.wristY - 10];
/** From the knuckle to the tip, round a globe at the origin. The last is the thumb. */
const CUPPING: readonly (readonly Spot[])[] = [
  [
    [-88, -28],
    [-56, -66],
    [-12, -77],
    [30, -60],
  ],
  [
    [-72, -16],
    [-44, -46],
    [-10, -51],
    [24, -36],
  ],
  [
    [-62, 2],
    [-36, -22],
    [-8, -23],
    [16, -6],
  ],
  [
    [-56, 24],
    [-36, 8],
    [-16, 8],
    [0, 26],
  ],
  [
    [-62, 60],
    [-26, 70],
    [14, 64],
  ],
];
/** The way that a pole lies from straight down, which is toward the hopper. */
export const POLE_LEAN = -Math.atan2(HELD.hopperX, HELD.hopperY);
/** Round a pole that hangs along y: where each finger crosses it. */
const GRIP_HEIGHTS = [-39, -14, 11, 35];

function wrist(bone: Tone): void {
  for (const dx of [-9, 9])
    longBone(
      [WRIST[0] - 16 + dx, WRIST[1] + 30 + dx / 2],
      [WRIST[0] + dx, WRIST[1]],
      10,
      bone,
      LOOK,
    );
  at(WRIST[0], WRIST[1], -0.7, 0.92, () => carpals(bone));
}

/** Fingers throw their shadow on what they hold, and on nothing else. */
export function over(held: () => void, fingers: () => void): void {
  layer(() => {
    held();
    atop(() =>
      at(3, 6, 0, 1, () =>
        using({ filter: 'brightness(0)', globalAlpha: 0.45 }, () => layer(fingers)),
      ),
    );
    layer(() => {
      fingers();
      atop(() =>
        wash(linear(-70, -50, 50, 50, alpha(HOLLOW, 0.1), alpha(EMBER, 0.04), alpha(EMBER, 0.34))),
      );
    });
  });
}

/** A hand spread round a vessel's belly. */
function cupped({ bone }: Dyes, vessel: () => void): void {
  over(vessel, () => {
    for (const joints of CUPPING) limb([between(WRIST, joints[0], 0.2), ...joints], 9.6, bone);
    wrist(bone);
  });
}

/** A hand closed on a pole, which is drawn hanging straight down from the grip. */
function gripping({ bone }: Dyes, pole: () => void): void {
  const leaning = (draw: () => void) => at(0, 0, POLE_LEAN, 1, draw);
  const behind = () => {
    limb(
      [
        [-90, -8],
        [-62, -46],
        [-26, -66],
        [22, -62],
      ],
      11,
      bone,
    );
    pole();
  };
  over(
    () => leaning(behind),
    () => {
      leaning(() => {
        for (const [i, y] of [...GRIP_HEIGHTS.entries()].reverse()) {
          const knuckle: Spot = [-34 - Math.abs(i - 1) * 3, y * 0.9 - 4];
          const bend: Spot = [15 - Math.abs(i - 1), y];
          limb([bend, [-24, y + 19]], 9, fogged(bone, SHADOW, 0.3));
          limb([[-90, y * 0.2], knuckle, bend], 10.6, bone, false);
        }
      });
      wrist(bone);
    },
  );
}

export const BONE_HANDS: Hands = { claw, cupped, gripping };
