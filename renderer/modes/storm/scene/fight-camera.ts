import type { PerspectiveCamera } from 'three';
import { add, mix, subtract, type V3 } from '../../../../game/body/vector';
import { clamp, lerp, smoothstep } from '../../../../game/core/maths';
import { toSeconds } from '../../../../game/core/time';
import { type Comfort, shakeStrength } from '../../../engine/graphics/comfort';

/** The camera always looks north, over ground that is kept clear, so no wall can come between. */
const CAMERA = { nearest: 5, furthest: 17, reachX: 9.5, lookHeight: 1.42 } as const;
/** Room that is left round a subject, in metres. */
const MARGIN = 1.7;
/** A subject must be at least this many times the camera's height ahead of it, to show its feet. */
const FOOT_ROOM = 2.15;
const FOLLOW_PER_SECOND = 4.5;
const GHOST_PULL = 1.32;
/** A close-up's camera, in metres. It stays inside the side walls. */
const HEROIC = { nearest: 4, reachX: 11.5, height: 0.85, lookHeight: 1.32, margin: 1.2 } as const;
const HEROIC_RADIANS = { turn: 0.5, roll: 0.06 } as const;
const HEROIC_FOLLOW_PER_SECOND = 9;
const PUNCH = { seconds: 0.42, share: 0.2 } as const;

export interface Framing {
  /** The first is the one that matters most. */
  readonly subjects: readonly V3[];
  /** From 0, for two fighters, to 1, for a crowd, which is seen from further and higher. */
  readonly crowd: number;
  /** The size of the largest fighter. */
  readonly stature: number;
  /** Taken from knee height and on a slant, with nothing but the subjects in mind. */
  readonly isHeroic?: boolean;
}

export interface Shot {
  readonly from: V3;
  readonly to: V3;
  /** In radians. */
  readonly roll?: number;
}

/** Square on to a pair, as far as it can turn without upsetting which way the controls go. */
export function heroicShot([first, second]: readonly V3[], tanHalfWidth: number): Shot {
  const middle = mix(first, second, 0.5);
  const [across, , deep] = subtract(second, first);
  const side = across < 0 ? -1 : 1;
  const limit = HEROIC_RADIANS.turn;
  const turn = clamp(Math.atan2(-deep * side, across * side), -limit, limit);
  const [sine, cosine] = [Math.sin(turn), Math.cos(turn)];
  const aside = Math.abs(across * cosine - deep * sine) / 2;
  const nearer = Math.abs(across * sine + deep * cosine) / 2;
  const metres = nearer + Math.max(HEROIC.nearest, (aside + HEROIC.margin) / tanHalfWidth);
  const x = clamp(middle[0] + sine * metres, -HEROIC.reachX, HEROIC.reachX);
  return {
    from: [x, middle[1] + HEROIC.height, middle[2] + cosine * metres],
    to: add(middle, [0, HEROIC.lookHeight, 0]),
    roll: HEROIC_RADIANS.roll * side,
  };
}

/** The nearest shot that holds every subject. */
export function frame({ subjects, crowd, stature }: Framing, tanHalfWidth: number, pull = 1): Shot {
  const middle = (axis: 0 | 1 | 2) => {
    const values = subjects.map((subject) => subject[axis]);
    return lerp((Math.min(...values) + Math.max(...values)) / 2, values[0], crowd * 0.4);
  };
  const [x, y, z] = [clamp(middle(0), -CAMERA.reachX, CAMERA.reachX), middle(1), middle(2)];
  // Two who stand one behind the other are seen from higher, so that neither hides the other.
  const [first, second = first] = subjects;
  const inLine = smoothstep(
    Math.abs(first[2] - second[2]) - Math.abs(first[0] - second[0]),
    -0.8,
    1.4,
  );
  const heightAt = (metres: number) => 0.85 + metres * 0.17 + Math.max(crowd, inLine * 1.15) * 1.15;
  const holdsAll = (metres: number) =>
    subjects.every(([subjectX, , subjectZ]) => {
      const ahead = z + metres - subjectZ;
      return (
        ahead >= heightAt(metres) * FOOT_ROOM &&
        ahead * tanHalfWidth >= Math.abs(subjectX - x) + MARGIN
      );
    });
  let metres = CAMERA.nearest * stature + crowd * 2;
  while (metres < CAMERA.furthest && !holdsAll(metres)) metres += 0.1;
  metres *= pull;
  const lookHeight = CAMERA.lookHeight * stature + (metres - CAMERA.nearest) * 0.12;
  // Where not even the furthest shot holds them all, the first is the one that it keeps.
  const slack = Math.max(0, (z + metres - first[2]) * tanHalfWidth - 1);
  const kept = clamp(x, first[0] - slack, first[0] + slack);
  return { from: [kept, y + heightAt(metres), z + metres], to: [kept, y + lookHeight, z] };
}

export class FightCamera {
  private shot: Shot | null = null;
  private punch: { readonly at: V3; age: number } | null = null;
  private shake = { seconds: 0, metres: 0, way: 1 };

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly comfort: Comfort,
  ) {}

  jolt(ticks: number, metres: number): void {
    this.shake = {
      seconds: toSeconds(ticks),
      metres: metres * shakeStrength(this.comfort),
      way: 1,
    };
  }

  /** A short jump towards a point. */
  punchIn(at: V3): void {
    if (!this.comfort.reducesMotion) this.punch = { at, age: 0 };
  }

  /** `seconds` are real ones, and `ghost` runs from 0 to 1. */
  update(framing: Framing, ghost: number, seconds: number): void {
    const { camera, shake } = this;
    const tanHalfWidth = Math.tan((camera.fov * Math.PI) / 360) * camera.aspect;
    const wanted = framing.isHeroic
      ? heroicShot(framing.subjects, tanHalfWidth)
      : frame(framing, tanHalfWidth, lerp(1, GHOST_PULL, ghost));
    const { from, to, roll = 0 } = this.shot ?? wanted;
    const share =
      1 - Math.exp(-seconds * (framing.isHeroic ? HEROIC_FOLLOW_PER_SECOND : FOLLOW_PER_SECOND));
    this.shot = {
      from: mix(from, wanted.from, share),
      to: mix(to, wanted.to, share),
      roll: lerp(roll, wanted.roll ?? 0, share),
    };

    const punched = this.punched(this.shot, seconds);
    const size = shake.seconds > 1e-4 ? shake.metres * shake.way : 0;
    const offset: V3 = [size, size * -0.7, 0];
    shake.seconds -= seconds;
    shake.way *= -0.8;
    camera.position.set(...add(punched.from, offset));
    camera.lookAt(...add(punched.to, offset));
    camera.rotateZ(punched.roll ?? 0).updateMatrixWorld();
  }

  private punched(shot: Shot, seconds: number): Shot {
    const { punch } = this;
    if (!punch || punch.age > PUNCH.seconds) return shot;
    punch.age += seconds;
    const life = punch.age / PUNCH.seconds;
    const share = PUNCH.share * Math.min(smoothstep(life, 0, 0.12), smoothstep(life, 1, 0.5));
    return {
      ...shot,
      from: mix(shot.from, punch.at, share),
      to: mix(shot.to, punch.at, share * 2),
    };
  }
}
