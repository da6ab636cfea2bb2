// The shape of a flight of stairs between two landings, as SVG paths.
import { clamp, lerp, type Point } from '../../../../../game/core/maths';

interface Step {
  readonly tread: string;
  readonly riser: string;
}

export interface Flight {
  readonly spine: string;
  readonly isGentle: boolean;
  /** The wall that carries it, from the middle of one tower to the middle of the other. */
  readonly wall: string;
  /** The underside of that wall. */
  readonly arch: string;
  /** From the top down, which is the order to paint them in. */
  readonly steps: readonly Step[];
}

export const LANDING_RADIUS = 42;
/** How far back or forward of the middle a flight meets a landing, once it drops this far. */
const RIM_DEPTH = 7;
const FULL_LEAN_DROP = 80;
const SHAFT_RADIUS = 27;
const STEP_LENGTH = 14;
const RISER_HEIGHT = 11;
/** How far below a landing an arch leaves its tower. */
const SPRING = 72;
/** The rise over the run. */
const GENTLE_SLOPE = 1.25;

const text = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A level flight is seen from its side, and a steep one from its foot. */
function stepsBetween(top: Point, foot: Point, bulk: number): Step[] {
  const [dx, dy] = [foot.x - top.x, foot.y - top.y];
  const length = Math.hypot(dx, dy);
  const count = Math.max(2, Math.round(length / (STEP_LENGTH * bulk)));
  const steepness = Math.abs(dy) / length;
  const width = Math.abs(dx) / count + 24 * bulk * steepness ** 2;
  const depth = lerp(17, 6, steepness) * bulk;
  return Array.from({ length: count }, (_, step) => {
    const share = (step + 0.5) / count;
    const corner = text(top.x + dx * share - width / 2, top.y + dy * share + depth / 2);
    return {
      tread: `M${corner}h${width}l-1 ${-depth}h${2 - width}Z`,
      riser: `M${corner}h${width}v${RISER_HEIGHT * bulk}h${-width}Z`,
    };
  });
}

function supportBetween(upper: Point, lower: Point): Pick<Flight, 'wall' | 'arch'> {
  const [way, drop] = [Math.sign(lower.x - upper.x), lower.y - upper.y];
  const [nearX, nearY] = [lower.x - way * SHAFT_RADIUS, lower.y + SPRING];
  const [farX, farY] = [upper.x + way * SHAFT_RADIUS, upper.y + SPRING + drop * 0.45];
  const lift = SPRING * 0.8 + drop * 0.28;
  const curve = `C${text(nearX, nearY - lift)} ${text(farX, farY - lift)} ${text(farX, farY)}`;
  const arch = `M${text(nearX, nearY)}${curve}`;
  const deck = `h${way * LANDING_RADIUS}L${text(lower.x - way * LANDING_RADIUS, lower.y)}`;
  return { arch, wall: `${arch}H${upper.x}V${upper.y + 8}${deck}H${lower.x}V${nearY}Z` };
}

/** From the rim of one landing to the rim of the other. */
export function spineBetween(from: Point, to: Point): [Point, Point] {
  const dx = to.x - from.x;
  const reach = Math.sign(dx) * Math.min(LANDING_RADIUS, Math.abs(dx) / 3);
  // Flights that share a landing leave it from the back and from the front, and so stay apart.
  const lean = clamp((to.y - from.y) / FULL_LEAN_DROP, -1, 1) * RIM_DEPTH;
  return [
    { x: from.x + reach, y: from.y + lean },
    { x: to.x - reach, y: to.y - lean },
  ];
}

/** `bulk` scales its steps. */
export function flightBetween(from: Point, to: Point, bulk: number): Flight {
  const [upper, lower] = [from, to].sort((a, b) => a.y - b.y);
  const [top, foot] = spineBetween(upper, lower);
  return {
    spine: `M${text(top.x, top.y)}L${text(foot.x, foot.y)}`,
    isGentle: foot.y - top.y < Math.abs(foot.x - top.x) * GENTLE_SLOPE,
    steps: stepsBetween(top, foot, bulk),
    ...supportBetween(upper, lower),
  };
}
