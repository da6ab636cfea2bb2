import { add, type V3 } from '../../../../game/body/vector';
import { lerp, progress, TAU } from '../../../../game/core/maths';
import { SECONDS_PER_TICK, toTicks } from '../../../../game/core/time';
import type { Projectile } from '../../../../game/duel/fight';
import { projectileCapsule } from '../../../../game/duel/rules/hitboxes';
import type { MissileLook } from '../../../../game/duel/technique';
import type { Rgba } from '../../../engine/effects/sprites';
import {
  arc,
  type Canvas,
  type Curve,
  WIDTH_PROFILES,
  type WidthProfile,
} from '../../../engine/effects/strokes';
import { BONE, glow, HUES, soot } from './colours';
import { inHighContrast } from './high-contrast';
import { outlineOf } from './outlines';
import type { World } from './world';

/** Draws in the missile's own metres: +x is the way that it flies. */
interface Pen {
  readonly radius: number;
  /** From its centre to its top. */
  readonly tall: number;
  /** In seconds. */
  readonly age: number;
  readonly colour: Rgba;
  stroke(curve: Curve, colour: Rgba, width: number, profile?: WidthProfile): void;
}

const CENTRE: V3 = [0, 0, 0];
const WHITE = glow(BONE, 3, 1);
/** These keep upright, however they fly. */
const UPRIGHT: readonly MissileLook[] = ['tide', 'thorn', 'nova', 'crescent'];

function line(from: number, to: number, y = 0): Curve {
  return (share) => [lerp(from, to, share), y, 0];
}

function blot({ stroke }: Pen, radius: number, colour: Rgba): void {
  stroke(arc(CENTRE, radius * 0.45), colour, radius * 0.72, WIDTH_PROFILES.even);
}

function wake({ stroke, colour, radius, age }: Pen, metres: number, count = 1): void {
  const length = Math.min(metres, age * 9);
  for (let index = 0; index < count; index++) {
    const y = (index - (count - 1) / 2) * radius * 0.7;
    stroke(
      line(-radius - length * (1 - Math.abs(y / radius) * 0.5), -radius * 0.5, y),
      colour,
      0.011,
      WIDTH_PROFILES.comet,
    );
  }
}

function shaft(pen: Pen, metres: number, head: number): void {
  const { stroke, radius } = pen;
  wake(pen, metres + 0.8);
  stroke(line(-metres, 0), soot(1), 0.022, WIDTH_PROFILES.even);
  stroke(line(radius - head, radius), soot(1), radius * 1.3);
  stroke(line(radius - head, radius), WHITE, radius * 0.55);
}

const LOOKS: Record<MissileLook, (pen: Pen) => void> = {
  dart: (pen) => shaft(pen, 0.22, 0.22),
  javelin: (pen) => shaft(pen, 1.1, 0.36),
  ring(pen) {
    const { stroke, radius, age } = pen;
    wake(pen, 0.7, 2);
    stroke(arc(CENTRE, radius * 1.5, radius), soot(1), 0.036, WIDTH_PROFILES.even);
    for (const lead of [0, Math.PI])
      stroke(
        arc(CENTRE, radius * 1.5, radius, lead - age * 30, lead + 2.8 - age * 30),
        WHITE,
        0.016,
      );
  },
  crescent({ stroke, radius, tall, colour }) {
    for (const echo of [3, 2, 1, 0]) {
      const bowed = arc(
        [-radius * (1.15 + echo * 0.8), 0, 0],
        radius * 1.85,
        tall * (1.05 - echo * 0.14),
        -1.6,
        1.6,
      );
      if (echo === 0) stroke(bowed, soot(0.9), radius * 0.75);
      stroke(bowed, colour, (radius * 0.42) / (1 + echo * 3));
    }
  },
  tide({ stroke, radius, colour, age }) {
    for (const crest of [3, 2, 1, 0]) {
      const size = 1 - crest * 0.2 + Math.sin(age * 18 + crest * 2) * 0.04;
      const curl: Curve = (share) => {
        const angle = lerp(3.4, -0.9, share);
        const reach = radius * size * (1 - share * share * 0.25);
        return [
          Math.cos(angle) * reach - (1 - share) ** 3 * 0.7 - crest * 0.26,
          Math.sin(angle) * reach - radius * (1 - size + (1 - share) ** 3 * 0.65),
          0,
        ];
      };
      stroke(curl, colour, 0.06 / (1 + crest), WIDTH_PROFILES.comet);
    }
  },
  nova(pen) {
    const { stroke, radius, colour } = pen;
    blot(pen, radius, soot(0.6));
    stroke(arc(CENTRE, radius), colour, 0.05, WIDTH_PROFILES.even);
    for (let ray = 0; ray < 14; ray++) {
      const angle = (share: number) => (ray / 14) * TAU + share * 0.9;
      stroke(
        (share) => arc(CENTRE, lerp(0.35, 1, share) * radius, undefined, 0, angle(share))(1),
        colour,
        0.03,
        WIDTH_PROFILES.comet,
      );
    }
  },
  thorn({ stroke, radius, tall, colour }) {
    for (const [lean, height] of [
      [-1, 0.5],
      [1, 0.66],
      [0, 1],
    ]) {
      const spike: Curve = (share) => [
        radius * (lean * share * share + Math.sin(share * 6) * 0.14),
        tall * (share * height * 2 - 1),
        0,
      ];
      stroke(spike, colour, radius * height * 1.15, (share) => 1 - share);
      stroke(spike, soot(1), radius * height * 0.75, (share) => Math.max(0, 0.9 - share));
    }
  },
  star(pen) {
    const { stroke, radius, colour, age } = pen;
    wake(pen, 1.5, 3);
    for (let side = 0; side < 5; side++) {
      const tip = (index: number) => arc(CENTRE, radius)(index / 5 + age);
      const [from, to] = [tip(side), tip(side + 1)];
      stroke(
        (share) => add(add(CENTRE, from, (1 - share) ** 2), to, share * share),
        colour,
        0.028,
        WIDTH_PROFILES.even,
      );
    }
    blot(pen, radius * 0.42, WHITE);
  },
  orb(pen) {
    const { stroke, radius, colour, age } = pen;
    blot(pen, radius * 1.15, colour);
    blot(pen, radius * 0.9, soot(1));
    for (const lead of [0, Math.PI])
      stroke(
        (share) => [(share - 1) * 0.9, Math.sin(share * 9 + age * 12 + lead) * radius * share, 0],
        colour,
        0.013,
      );
  },
  moon(pen) {
    const { stroke, radius, colour } = pen;
    wake(pen, 0.5);
    blot(pen, radius, soot(0.9));
    stroke(arc(CENTRE, radius), colour, 0.008, WIDTH_PROFILES.even);
    stroke(arc(CENTRE, radius * 0.8, radius * 0.92, -1.9, 1.9), colour, radius * 0.36);
  },
};

/** Its outline in dashes, a second one closing on it, and a mark on the floor beneath. */
function warn(strokes: Canvas, projectile: Projectile, colour: Rgba): void {
  const capsule = projectileCapsule(projectile);
  const left = progress(-projectile.age, 0, toTicks(projectile.missile.delay ?? 1));
  const outline = outlineOf(capsule);
  const dashes = Math.ceil(6 + (projectile.radius + capsule.to.y - capsule.from.y) * 9);
  for (let dash = 0; dash < dashes; dash++)
    strokes.add(
      (share) => outline((dash + share * 0.7) / dashes),
      colour,
      0.018,
      WIDTH_PROFILES.crescent,
      4,
    );
  strokes.add(
    outlineOf({ ...capsule, radius: capsule.radius * (1 - left) }),
    colour,
    0.008,
    WIDTH_PROFILES.even,
    40,
  );
  const { x, y, velocity, radius, missile } = projectile;
  if (missile.origin !== 'foe') return;
  const lands = velocity.y < 0 ? x - (velocity.x * y) / velocity.y : x;
  strokes.add(
    (share) => [lerp(x, lands, share), y * (1 - share), 0],
    colour,
    0.007,
    WIDTH_PROFILES.crescent,
    4,
  );
  for (const size of [1, 1 + left * 2])
    strokes.add(
      arc([lands, 0, 0], radius * 1.5 * size, radius * 0.25 * size),
      colour,
      0.02 / size,
      WIDTH_PROFILES.even,
      28,
    );
}

function paint(strokes: Canvas, projectile: Projectile, blend: number): void {
  const { missile, velocity, radius, facing, side } = projectile;
  const colour = glow(HUES[side], 3, 0.9);
  if (projectile.age < 0) {
    warn(strokes, projectile, colour);
    return;
  }
  const behind = projectile.age > 0 ? (1 - blend) * SECONDS_PER_TICK : 0;
  const [x, y] = [projectile.x - velocity.x * behind, projectile.y - velocity.y * behind];
  const way = Math.sign(velocity.x) || facing;
  const climb = UPRIGHT.includes(missile.look) ? 0 : Math.atan2(velocity.y, Math.abs(velocity.x));
  const [cosine, sine] = [Math.cos(climb), Math.sin(climb)];
  const placed = ([ahead, up]: V3): V3 => [
    x + (ahead * cosine - up * sine) * way,
    y + ahead * sine + up * cosine,
    0,
  ];
  LOOKS[missile.look]({
    radius,
    colour,
    tall: radius + (missile.stretch ?? 0),
    age: projectile.age * SECONDS_PER_TICK - behind,
    stroke: (curve, own, width, profile) =>
      strokes.add((share) => placed(curve(share)), own, width, profile, radius > 1 ? 40 : 20),
  });
}

/** `blend` is how far the picture is from the last tick but one to the last. */
export function drawProjectile(
  { topStrokes }: World,
  projectile: Projectile,
  blend: number,
  highContrast: boolean,
): void {
  if (highContrast && projectile.side === 1)
    inHighContrast(topStrokes, (canvas) => paint(canvas, projectile, blend));
  else paint(topStrokes, projectile, blend);
}
