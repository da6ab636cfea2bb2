// The shape of a flight of stairs between two landings, as SVG paths.
import { lerp, type Point } from '../../../../../game/core/maths';

export interface Flight {
  readonly spine: string;
  readonly masonry: string;
  readonly risers: string;
  readonly treads: string;
  readonly posts: string;
  readonly ropes: string;
  readonly lamps: readonly Point[];
}

const LANDING_RADIUS = 41;
const HALF_WIDTH = 9;
const STEP_LENGTH = 10.5;
/** The ground is seen at a slant, which shortens what runs into the picture. */
const FORESHORTENING = 0.56;
const THICKNESS = 6;
const POST_HEIGHT = 10;

const text = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
const lowered = ({ x, y }: Point, drop: number) => ({ x, y: y + drop });
const polygon = (...corners: Point[]) => `M${corners.map(text).join('L')}Z`;

/** Where it leaves one landing, and where it reaches the other. */
function endsOf(from: Point, to: Point): [Point, Point] {
  const lean = Math.max(-1, Math.min(1, (to.y - from.y) / 130));
  const reach = Math.sign(to.x - from.x) * (LANDING_RADIUS - Math.abs(lean) * 6);
  return [
    { x: from.x + reach, y: from.y + lean * 10 },
    { x: to.x - reach, y: to.y - lean * 8 },
  ];
}

export function flightBetween(from: Point, to: Point): Flight {
  const [top, foot] = endsOf(from, to).sort((a, b) => a.y - b.y);
  const [dx, dy] = [foot.x - top.x, foot.y - top.y];
  const count = Math.max(3, Math.round(Math.hypot(dx, dy) / STEP_LENGTH));
  const rise = Math.max(1.6, (dy / count) * 0.46);
  const heading = Math.atan2(dy * 0.54 + Math.abs(dx) * 0.12, dx * FORESHORTENING);
  const side = {
    x: -Math.sin(heading) * HALF_WIDTH,
    y: Math.cos(heading) * HALF_WIDTH * FORESHORTENING,
  };
  const at = (step: number, edge: number, drop = 0): Point => ({
    x: lerp(top.x, foot.x, step / count) + side.x * edge,
    y: lerp(top.y, foot.y, step / count) + side.y * edge + drop,
  });
  const near = dx < 0 ? -1 : 1;
  const steps = Array.from({ length: count }, (_, step) => step);
  const bays = Math.max(1, Math.round(count / 5));
  const rails = [-1, 1].map((edge) =>
    Array.from({ length: bays + 1 }, (_, bay) =>
      at(0.5 + ((count - 1) * bay) / bays, edge, -POST_HEIGHT),
    ),
  );
  const rope = ([start, ...rest]: Point[]) =>
    `M${text(start)}${rest.map((post) => `Q${text({ x: post.x - dx / bays / 2, y: post.y - dy / bays / 2 + 7 })} ${text(post)}`).join('')}`;
  const arch = `M${text(at(0, near))}L${text(at(count, near))}v34Q${text(at(count / 2, near, -10))} ${text(at(0, near, 38))}Z`;
  return {
    spine: `M${text(top)}L${text(foot)}`,
    masonry:
      arch +
      polygon(
        at(0, -near),
        at(count, -near),
        at(count, -near, THICKNESS),
        at(count, near, THICKNESS),
        at(0, near, THICKNESS),
      ),
    risers: steps
      .map((i) =>
        polygon(
          at(i, near),
          at(i, -near),
          at(i + 1, -near, -rise),
          at(i + 1, -near),
          at(i + 1, near),
          at(i + 1, near, 3),
          at(i, near, 3),
        ),
      )
      .join(''),
    treads: steps
      .map((i) => polygon(at(i, -1), at(i, 1), at(i + 1, 1, -rise), at(i + 1, -1, -rise)))
      .join(''),
    posts: rails
      .flat()
      .map((post) => `M${text(post)}v${POST_HEIGHT}`)
      .join(''),
    ropes: rails.map(rope).join(''),
    lamps: rails.flat().map((post) => lowered(post, -2)),
  };
}
