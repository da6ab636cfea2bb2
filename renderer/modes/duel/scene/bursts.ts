// The marks that events leave in the air. Each has a shape of its own, so none depends on colour.

import { add, scale, type V3, ZERO } from '../../../../game/body/vector';
import { lerp, TAU } from '../../../../game/core/maths';
import { type Particle, Particles } from '../../../engine/effects/particles';
import { anyWay, spread } from '../../../engine/effects/scatter';
import { sparks } from '../../../engine/effects/sparks';
import { SpriteParticles } from '../../../engine/effects/sprite-particles';
import { faded, type Rgba } from '../../../engine/effects/sprites';
import {
  arc,
  type Curve,
  WIDTH_PROFILES,
  type WidthProfile,
} from '../../../engine/effects/strokes';
import { BONE, glow, soot } from './colours';
import type { World } from './world';

interface Mark {
  readonly colour: Rgba;
  readonly width: number;
  readonly seconds: number;
  readonly profile?: WidthProfile;
  /** `grown` runs from 0 to 1, quickly at first. */
  shape(grown: number): Curve;
}

const WHITE = glow(BONE, 3.4, 1);
const GUARD = { radius: 0.62, radians: 0.95 } as const;

function guardArc([x, y]: V3, way: number, from: number, to: number, grow = 0): Curve {
  return arc(
    [x + way * GUARD.radius, y, 0],
    -way * (GUARD.radius + grow),
    GUARD.radius + grow,
    from * GUARD.radians,
    to * GUARD.radians,
  );
}

/** `way` is the blow's, and is 1 to the right. */
export class Bursts {
  private readonly particles = new SpriteParticles();
  private readonly marks = new Particles<Mark & Particle>();

  sparks(at: V3, way: number, hue: V3, force: number): void {
    sparks(
      this.particles,
      at,
      (way * Math.PI) / 2,
      glow([hue[0], hue[1] + 0.15, hue[2] + 0.1], 4.5),
      force,
    );
  }

  ring(at: V3, colour: Rgba, radius: number, seconds = 0.3): void {
    this.add({
      colour,
      seconds,
      width: 0.02,
      profile: WIDTH_PROFILES.even,
      shape: (grown) => arc(at, radius * lerp(0.55, 1, grown)),
    });
  }

  /** A long, bowed cut through the point. */
  slash([x, y]: V3, slope: number, metres: number, hue: V3): void {
    const shape =
      (grown: number): Curve =>
      (share) => {
        const along = (share - 0.5) * metres * lerp(0.7, 1, grown);
        return [x + along, y + along * slope - along * along * 0.08, 0];
      };
    this.add({ shape, colour: soot(0.8), width: 0.11, seconds: 0.42 });
    this.add({ shape, colour: glow(hue, 5, 1), width: 0.045, seconds: 0.42 });
  }

  /** A crescent that stands before the guard. */
  shield(at: V3, way: number): void {
    this.add({
      colour: WHITE,
      width: 0.036,
      seconds: 0.26,
      shape: (grown) => guardArc(at, way, -1, 1, grown * 0.05),
    });
    this.add({
      colour: WHITE,
      width: 0.012,
      seconds: 0.2,
      shape: (grown) => guardArc(at, way, -0.6, 0.6, 0.08 + grown * 0.14),
    });
    this.sparks(at, -way, BONE, 0.36);
  }

  /** The same crescent, in pieces. */
  shatter(at: V3, way: number): void {
    for (let piece = -3; piece < 3; piece++) {
      const [shard, flies] = [
        guardArc(at, way, piece / 2.6, (piece + 0.8) / 2.6),
        [way * (0.5 + spread(0.5)), piece * 0.2 + 0.1, 0] as const,
      ];
      const twist = spread(0.4);
      this.add({
        colour: WHITE,
        width: 0.045,
        seconds: 0.55,
        shape: (grown) => (share) =>
          add(add(shard(share), flies, grown), [twist * share * grown, 0, 0]),
      });
    }
  }

  /** Chips of stone, which fall. */
  chips(at: V3, way: number): void {
    this.particles.addMany(14, () => ({
      shape: 'bar',
      kind: 'facing',
      colour: soot(1),
      at,
      velocity: scale(anyWay([-way, 0.8, 0]), 2 + Math.random() * 2),
      gravity: 11,
      seconds: 0.6,
      size: [0.032, 0.018],
      spin: spread(1),
      isOnTop: true,
    }));
  }

  /** Jagged rays. */
  bolts(at: V3): void {
    for (let bolt = 0; bolt < 7; bolt++) {
      const angle = (bolt / 7) * TAU + spread(0.3);
      const shape =
        (grown: number): Curve =>
        (share) => {
          const zigzag = (Math.abs(((share * 4) % 2) - 1) - 0.5) * 0.42 * (1 - share * 0.6);
          return arc(
            at,
            lerp(0.15, lerp(0.8, 1.15, grown), share),
            undefined,
            0,
            angle + zigzag,
          )(1);
        };
      this.add({ shape, colour: WHITE, width: 0.022, seconds: 0.45 });
    }
  }

  dust(x: number, count: number): void {
    this.particles.addMany(count, () => {
      const way = spread(1);
      return {
        shape: 'smoke',
        kind: 'facing',
        colour: [0.1, 0.065, 0.03, 0.22],
        at: [x + way * 0.4, 0.12, 0.3],
        velocity: [way * 2, 0.3, 0],
        drag: 4,
        seconds: 0.55,
        size: [0.12, 0.34],
      };
    });
  }

  draw({ sprites, topSprites, topStrokes }: World, seconds: number): void {
    this.particles.drawInto(sprites, topSprites, seconds);
    this.marks.draw(seconds, ({ shape, colour, width, profile }, { life }) => {
      const left = 1 - life;
      topStrokes.add(
        shape(1 - left ** 3),
        faded(colour, Math.min(1, left * 2)),
        width * lerp(0.3, 1, left),
        profile,
        profile ? 48 : 16,
      );
    });
  }

  /** Its shape says where it is. */
  private add(mark: Mark): void {
    this.marks.add({ ...mark, at: ZERO });
  }
}
