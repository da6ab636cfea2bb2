import type { Posed } from '../../../../game/body/animator';
import { localDirection, localPoint } from '../../../../game/body/placement';
import {
  movedTo,
  ORIGIN,
  point,
  shift,
  type Transform,
  turn,
} from '../../../../game/body/transform';
import { add, mix, type V3, ZERO } from '../../../../game/body/vector';
import type { Fighter } from '../../../../game/duel/fight';

const FLIGHT_SECONDS = 0.7;
const FLIGHT = { metres: 1.1, degrees: 900 } as const;
/** Along the floor, and rolled so that its flat is turned to the camera. */
const LYING = turn(turn(ORIGIN, [90, 90, 0]), [155, 0, 0]);
const REST_METRES = 0.05;

function inSpaceOf(place: Transform, { at, x, y, z }: Transform): Transform {
  const axis = (world: V3) => localDirection(place, world);
  return { at: localPoint(place, at), x: axis(x), y: axis(y), z: axis(z) };
}

/** A weapon that has been knocked away. It is still part of its owner's mesh, on its own bones. */
export class LooseWeapon {
  /** Where its middle is, or null while it is held. */
  at: V3 | null = null;
  private from = ZERO;
  private share = 0;

  get hasLanded(): boolean {
    return this.at !== null && this.share === 1;
  }

  apply(posed: Posed, { droppedAt, kit }: Fighter, seconds: number): Posed {
    const { bones, place } = posed;
    if (droppedAt === null) {
      this.at = null;
      this.share = 0;
      return posed;
    }
    if (!this.at) this.from = point(place, bones.weaponR.at);
    const share = Math.min(1, this.share + seconds / FLIGHT_SECONDS);
    const height = FLIGHT.metres * 4 * share * (1 - share);
    const at = add(mix(this.from, [droppedAt, REST_METRES, 0.3], share), [0, height, 0]);
    const spun = turn(ORIGIN, [0, 0, FLIGHT.degrees * (1 - share)]);
    const tumbling = {
      at,
      x: point(spun, LYING.x),
      y: point(spun, LYING.y),
      z: point(spun, LYING.z),
    };
    const weapon = shift(tumbling, [0, -kit.weapon.class.stance.blade.to * 0.4, 0]);
    const twin = movedTo(weapon, add(weapon.at, [0.12, 0, 0.3]));
    this.at = at;
    this.share = share;
    return {
      place,
      bones: { ...bones, weaponR: inSpaceOf(place, weapon), weaponL: inSpaceOf(place, twin) },
    };
  }
}
