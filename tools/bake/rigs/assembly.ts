// How any rig's pieces are joined and lit.
import { ARENA_HALF_WIDTH } from '../../../renderer/modes/run/descent/stage/atlas';
import {
  CHANNEL,
  ENGINE,
  MUZZLE_GAP,
  muzzleScale,
  PORT_X,
  SPOUT_OFFSETS,
} from '../../../renderer/modes/run/descent/stage/rig';
import { at, atop, layer, linear, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { type Curve, range } from '../kit/paths';
import { blast, EMBERS, flameOf, glare, streak, wrath } from './fire';
import type { Ornaments, Rig } from './rig';

const DUSK = '#0c1030';
const portOn = (side: number) => side * (ARENA_HALF_WIDTH + PORT_X * muzzleScale(side));
const PORT = portOn(1);
/** From the arena's edge: it joins the lintel to the top muzzle. */
const RISER = [26, CHANNEL.y, 120, CHANNEL.y, PORT_X + 6, CHANNEL.y - 4, PORT_X + 2, -MUZZLE_GAP];
/** It drops to a muzzle on the left from the one above. */
const TRUNK = [0, -MUZZLE_GAP, 0, -100, 0, -40, 0, 0];
/** From the engine to each muzzle on the right. */
const BRANCHES = [
  [516, -56, 484, -84, 514, -MUZZLE_GAP, PORT, -MUZZLE_GAP],
  [494, 0, 480, 0, 460, 0, PORT, 0],
  [510, 40, 470, 66, 500, MUZZLE_GAP, PORT, MUZZLE_GAP],
];

const blank = () => {};
const UNADORNED: Ornaments = { pendant: blank, wheel: blank, flake: blank, otherFlake: blank };

/** What is lit catches the fire at its lip, and what is not sinks into the dark. */
function inLight(isLit: boolean, draw: () => void, [, body] = EMBERS): void {
  const shades = isLit
    ? [alpha(body, 0.3), alpha(body, 0), alpha(body, 0)]
    : [alpha(DUSK, 0.24), alpha(DUSK, 0.16), alpha(DUSK, 0.4)];
  layer(() => {
    draw();
    atop(() => wash(linear(0, 0, PORT_X, 0, ...shades)));
  });
}

/** The parts of its atlas that differ from rig to rig. */
export function rigParts(rig: Rig) {
  const { fire = EMBERS, ornaments } = rig;
  const muzzle = (i: number, isLit: boolean) => () =>
    inLight(isLit, () => rig.muzzles[i](isLit), fire);
  const litConduit = (curve: Curve) => () => rig.conduit(curve, true);
  return {
    ...UNADORNED,
    ...ornaments,
    fireball: () => flameOf(fire),
    streak: () => streak(fire),
    blast: () => blast(fire),
    wrath: () => wrath(fire),
    glare: () => glare(fire),
    lintel() {
      rig.lintel();
      for (const x of SPOUT_OFFSETS) at(x, 0, 0, 1, () => inLight(false, () => rig.spout(false)));
    },
    post: rig.post,
    hopper: rig.hopper,
    kindling: rig.kindling,
    litEngine: () => rig.engine(true),
    firstMuzzle: muzzle(0, false),
    secondMuzzle: muzzle(1, false),
    thirdMuzzle: muzzle(2, false),
    litFirstMuzzle: muzzle(0, true),
    litSecondMuzzle: muzzle(1, true),
    litThirdMuzzle: muzzle(2, true),
    riser: () => inLight(false, () => rig.conduit(RISER, false)),
    litRiser: litConduit(RISER),
    litTrunk: litConduit(TRUNK),
    litUpperBranch: litConduit(BRANCHES[0]),
    litMiddleBranch: litConduit(BRANCHES[1]),
    litLowerBranch: litConduit(BRANCHES[2]),
    litSpout: () => rig.spout(true),
  };
}

/** The pieces that never move and that nothing passes behind, cold, as part of a room. */
export function fixtures(rig: Rig): void {
  at(ENGINE.x, ENGINE.y, 0, 1, rig.stand);
  inLight(false, () => {
    at(ENGINE.x, ENGINE.y, 0, 1, () => rig.engine(false));
    for (const branch of BRANCHES) rig.conduit(branch, false);
    for (const i of range(2)) at(portOn(-1), i * MUZZLE_GAP, 0, 1, () => rig.conduit(TRUNK, false));
  });
}
