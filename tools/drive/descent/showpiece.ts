// The moment at which an act's first native is best photographed.

import { magnitude } from '../../../game/core/maths';
import { ARENA, isInsideArena } from '../../../game/run/arena';
import type { BulletField } from '../../../game/run/bullet-field';
import type { Battle } from '../../../game/run/descent/battle';
import { ACTS } from '../../../game/run/descent/content/acts';
import { toTheFlame } from '../../../game/run/descent/content/waves/to-the-flame';
import { HORNS, WIRE, woundUp } from '../../../game/run/descent/content/waves/wound-up';
import { GILDED_RADIUS } from '../../../game/run/descent/formation';
import { patternOf } from '../../../game/run/descent/rules/waves';
import type { Pattern } from '../../../game/run/pattern';
import { bestMoment } from './best-moment';
import { atFoe, atGate, quietRelics } from './situations';

interface Signature {
  readonly pattern: Pattern;
  readonly ticks: readonly [first: number, last: number];
  /** Those from which a bullet must be leaving. */
  readonly walls: readonly number[];
  /** Anything more that must be in the picture. */
  readonly shows?: (bullets: BulletField) => boolean;
}

const SEEDS = Array.from({ length: 16 }, (_, index) => index + 1);
const HEALTH = { hp: 58, maxHp: 70 };
const LEAST_HEALTH = 25;
const LEAST_BEADS = 44;
/** For each act, the native's signature wave, and the ticks between which it is in full flower. */
const SIGNATURES: Record<1 | 2, Signature> = {
  1: { pattern: woundUp, ticks: [100, 480], walls: [-1, 1], shows: hasSpringAndClearHorn },
  2: { pattern: toTheFlame, ticks: [0, 480], walls: [-1, 1], shows: hasMothsInFlight },
};
/** In units. */
const MUZZLE_REACH = 0.8;
const IN_THE_FLASH = { from: 0.22, to: 1.4 };
const OPEN = { from: 1.7, to: 3 };

/** A bullet has just left that wall, whose muzzle is therefore lit. */
function isFiringFrom(side: number, { count, x, vx, warning }: BulletField): boolean {
  return Array.from({ length: count }).some(
    (_, index) =>
      warning[index] <= 0 &&
      x[index] * side > ARENA.halfWidth - MUZZLE_REACH &&
      vx[index] * side < 0,
  );
}

/** A spring is most of the way out of one horn, and no arc is caught in the flash of the other. */
function hasSpringAndClearHorn({ count, x, y, radius, warning }: BulletField): boolean {
  const flying = Array.from({ length: count }, (_, index) => index).filter((i) => warning[i] <= 0);
  const beads = flying.filter(
    (i) => radius[i] === WIRE.radius && isInsideArena({ x: x[i], y: y[i] }),
  );
  const isClear = flying
    .map((i) => magnitude(x[i] - HORNS.right.x, y[i] - HORNS.right.y))
    .every((reach) => reach < IN_THE_FLASH.from || reach > IN_THE_FLASH.to);
  return isClear && beads.length >= LEAST_BEADS;
}

/** The gilded moths have parted from the flame, and have not yet reached a wall. */
function hasMothsInFlight({ count, x, y, radius }: BulletField): boolean {
  const reaches = Array.from({ length: count }, (_, index) => index)
    .filter((index) => radius[index] === GILDED_RADIUS)
    .map((index) => magnitude(x[index], y[index]));
  return reaches.length > 0 && reaches.every((reach) => reach > OPEN.from && reach < OPEN.to);
}

export function showpieceOf(act: 1 | 2): ReturnType<typeof bestMoment> {
  const { pattern, ticks, walls, shows } = SIGNATURES[act];
  const node = { foeId: ACTS[act].natives[0].fighter.id, isFierce: false, hasHazard: false };
  const counts = (battle: Battle) => {
    const { stepTick, dare, bullets, playerHp } = battle.state;
    if (patternOf(battle).id !== pattern.id || dare || playerHp < LEAST_HEALTH) return false;
    if (stepTick < ticks[0] || stepTick > ticks[1] || shows?.(bullets) === false) return false;
    return walls.every((side) => isFiringFrom(side, bullets));
  };
  return SEEDS.map((seed) => atFoe(atGate(act, seed, { ...HEALTH, relics: quietRelics() }), node))
    .map((battle) => bestMoment(battle, counts))
    .reduce((best, moment) => (moment.worth > best.worth ? moment : best));
}
