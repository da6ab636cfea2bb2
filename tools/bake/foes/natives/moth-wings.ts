// Moth's wings, which a light shines through. Each is the one on the right, in stage pixels.
import { EYESPOT } from '../../../../renderer/modes/run/descent/moth/parts';
import {
  at,
  atop,
  fill,
  glow,
  inside,
  layer,
  linear,
  lit,
  radial,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, INK, mix } from '../../kit/palette';
import {
  along,
  type Curve,
  lerp,
  line,
  oval,
  polar,
  poly,
  random,
  range,
  type Spot,
  TAU,
} from '../../kit/paths';
import { edgeLight } from '../../stage/shading';
import { AMBER, IVORY, VELVET } from './moth-fur';

interface Wing {
  /** Its leading edge, its middle and its trailing edge, each from the root outward. */
  readonly ribs: readonly [Curve, Curve, Curve];
  readonly cells: number;
  /** How much of the light it keeps back, from 0 to 1. */
  readonly gloom: number;
  readonly eyespot: readonly [x: number, y: number, r: number];
}

const FOREWING: Wing = {
  ribs: [
    [100, -290, 250, -340, 400, -478, 622, -440],
    [100, -270, 240, -290, 420, -345, 590, -330],
    [100, -240, 240, -230, 400, -206, 540, -226],
  ],
  cells: 6,
  gloom: 0,
  eyespot: [EYESPOT.x, EYESPOT.y, EYESPOT.r],
};
const HINDWING: Wing = {
  ribs: [
    [120, -260, 300, -290, 480, -270, 596, -186],
    [120, -230, 300, -190, 470, -100, 584, 50],
    [120, -200, 190, -100, 210, 60, 330, 190],
  ],
  cells: 8,
  gloom: 0.16,
  eyespot: [528, -150, 27],
};
const STEPS = 16;
const PEACOCK_EYE = ['#e0fff0', '#50f0d0', '#1090b8', '#0c1450'];
const LEAD = '#0a0620';
/** Each glass, where the light strikes through it and where it is thickest. */
const GLASSES = {
  teal: ['#50f8e0', '#086090'],
  sapphire: ['#58b0ff', '#1424a0'],
  amethyst: ['#a880ff', '#3818a0'],
  amber: ['#ffe488', '#e07018'],
} as const;
type Glass = keyof typeof GLASSES;
/** The courses of panes, from the margin in to the root: where each ends, and its glasses. */
const COURSES: readonly (readonly [out: number, ...glasses: Glass[]])[] = [
  [0.86, 'sapphire', 'amethyst'],
  [0.73, 'teal', 'teal'],
  [0.58, 'sapphire', 'sapphire'],
  [0.4, 'sapphire', 'amethyst'],
];
/** How far each course's pointed arches rise, as a share of the wing's length. */
const ARCH = 0.06;

/** A spot so far across a wing from its leading edge, and so far out from its root. */
function spotOn({ ribs }: Wing, across: number, out: number): Spot {
  const weights = [
    (1 - across) * (1 - 2 * across),
    4 * across * (1 - across),
    across * (2 * across - 1),
  ];
  const spots = ribs.map((rib) => along(rib, out));
  const blend = (axis: number) => weights.reduce((sum, w, i) => sum + w * spots[i][axis], 0);
  return [blend(0), blend(1)];
}

const trace = (steps: number, spot: (t: number) => Spot) =>
  range(steps + 1).map((i) => spot(i / steps));

/** A line across a wing, which swells outward by `swell` in the middle of each cell. */
const scallops = (wing: Wing, out: number, swell: number) =>
  trace(wing.cells * 10, (t) =>
    spotOn(wing, t, out + swell * Math.abs(Math.sin(t * wing.cells * Math.PI))),
  );

/** A pane between two veins, like a petal. */
function pane(wing: Wing, cell: number, from: number, to: number, girth = 0.43): string {
  const side = (way: number) =>
    trace(STEPS, (t) => {
      const eased = (1 - Math.cos(t * Math.PI)) / 2;
      const width = girth * Math.sin(t * Math.PI) ** 0.45;
      return spotOn(wing, (cell + 0.5 + way * (width || 0)) / wing.cells, lerp(from, to, eased));
    });
  return poly([...side(-1), ...side(1).reverse()]);
}

function leaded(d: string, width: number): void {
  stroke(d, LEAD, width + 3);
  stroke(d, AMBER.base, width * 0.55 - 0.9);
}

/** One piece of glass, which is brightest at `from`. */
function glaze(d: string, glass: Glass, from: Spot, reach: number, shade: number): void {
  const [bright, thick] = GLASSES[glass].map((each) => mix(each, VELVET.shade, shade));
  fill(d, radial(...from, reach, bright, mix(bright, thick, 0.55), thick));
  edgeLight(d, alpha(VELVET.shade, 0.3), -3, -4);
  edgeLight(d, alpha(GLASSES[glass][0], 0.8 - shade), 2.4, 2.6);
  stroke(d, LEAD, 2.6);
}

/** A rose window, whose heart is an eye. */
function eyespot(r: number): void {
  const PETALS = 14;
  fill(oval(0, 0, r * 1.56), LEAD);
  for (const i of range(PETALS))
    at(0, 0, (i * TAU) / PETALS, r / 36, () =>
      glaze('M33 -7Q48 -12 56 0Q48 12 33 7Z', 'amber', [38, 0], 22, (i % 2) * 0.18),
    );
  fill(oval(0, 0, r * 0.9), radial(0, r * 0.2, r, ...PEACOCK_EYE));
  for (const i of range(24))
    stroke(line([0.5, 0.9].map((far) => polar(0, 0, r * far, (i * TAU) / 24))), alpha(INK, 0.35));
  edgeLight(oval(0, 0, r * 0.9), alpha(INK, 0.55), 0, r * 0.22);
  leaded(oval(0, 0, r * 0.92), 4);
}

export function pupil(r: number): void {
  fill(`M0 ${-r * 0.62}Q${r * 0.46} 0 0 ${r * 0.62}Q${-r * 0.46} 0 0 ${-r * 0.62}Z`, INK);
  fill(oval(-r * 0.16, -r * 0.22, r * 0.09), IVORY.rim);
}

/** Half of a lancet, from the wing's root out to its arch. */
function shard(wing: Wing, cell: number, half: number, out: number): string {
  const [vein, middle] = [(cell + half) / wing.cells, (cell + 0.5) / wing.cells];
  return poly([
    ...trace(STEPS, (t) => spotOn(wing, vein, out * t)),
    ...trace(8, (t) => spotOn(wing, lerp(vein, middle, t ** 1.7), out + ARCH * t)),
    ...trace(STEPS, (t) => spotOn(wing, middle, (out + ARCH) * (1 - t))),
  ]);
}

function panes(wing: Wing): void {
  const roll = random(wing.cells);
  for (const cell of range(wing.cells)) {
    const middle = (cell + 0.5) / wing.cells;
    const drop = pane(wing, cell, 0.935, 0.995, 0.3);
    glaze(drop, 'amber', spotOn(wing, middle, 0.95), 30, 0);
    for (const [out, ...glasses] of COURSES)
      for (const half of [0, 1]) {
        const [d, glass] = [shard(wing, cell, half, out), glasses[(cell + half) % 2]];
        glaze(d, glass, spotOn(wing, middle, out - 0.01), 74, wing.gloom + roll() ** 2 * 0.3);
      }
  }
  for (const vein of range(wing.cells + 1))
    leaded(line(trace(STEPS, (t) => spotOn(wing, vein / wing.cells, t))), 3.4);
}

function eye(wing: Wing): void {
  const [x, y, r] = wing.eyespot;
  at(x, y, 0, 1, () => {
    eyespot(r);
    if (wing === HINDWING) pupil(r);
  });
}

function draw(wing: Wing): void {
  const edge = (across: number) => trace(STEPS, (t) => spotOn(wing, across, t));
  const margin = scallops(wing, 1, 0.026);
  const d = poly([...edge(0), ...margin, ...edge(1).reverse()]);
  lit(INK, 10, () => stroke(d, INK, 9));
  fill(d, LEAD);
  inside(d, () => {
    panes(wing);
    glow(...spotOn(wing, 0.25, 0.42), 200, GLASSES.sapphire[0], 0.16);
    glow(...spotOn(wing, 0.45, 0.68), 150, GLASSES.teal[0], 0.3 - wing.gloom * 1.5);
    wash(linear(0, -240, 0, 220, alpha(VELVET.shade, 0), alpha(VELVET.shade, 0.2)));
  });
  leaded(line([...margin, ...edge(1).reverse()]), 5.5);
  leaded(line(edge(0)), 9);
  eye(wing);
}

/** From the body out to the tips, which alone catch the moon. */
const GLOOM = [1, 1, 0.97, 0.93, 0.86, 0.7, 0.42, 0.2, 0.1];
const FOG = '#0c0834';

/** Sinks a wing behind the arms and the face. Only its eye still shines. */
function drawInShadow(wing: Wing): void {
  layer(() => {
    draw(wing);
    atop(() => wash(radial(0, -230, 660, ...GLOOM.map((each) => alpha(FOG, each)))));
  });
  const [x, y, r] = wing.eyespot;
  glow(x, y, r * 3.4, PEACOCK_EYE[2], 0.5 - wing.gloom);
  inside(oval(x, y, r), () => eye(wing));
}

export const forewing = () => draw(FOREWING);
export const shadedForewing = () => drawInShadow(FOREWING);
export const hindwing = () => drawInShadow(HINDWING);
