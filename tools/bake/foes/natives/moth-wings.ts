// Moth's wings, which a light shines through. Each is the one on the right, in stage pixels.
import { EYESPOT } from '../../../../renderer/modes/run/descent/moth/parts';
import { at, fill, glow, inside, linear, lit, radial, stroke, wash } from '../../kit/paint';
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

/** The light behind the wings, at its brightest and as it comes through them. */
interface Backlight {
  readonly light: string;
  readonly glass: string;
  readonly fog: string;
}

interface Wing {
  /** Its leading edge, its middle and its trailing edge, each from the root outward. */
  readonly ribs: readonly [Curve, Curve, Curve];
  readonly cells: number;
  readonly eyespot: readonly [x: number, y: number, r: number];
}

const FOREWING: Wing = {
  ribs: [
    [70, -290, 230, -330, 390, -490, 634, -446],
    [70, -270, 240, -290, 420, -345, 590, -338],
    [70, -240, 240, -225, 400, -205, 566, -226],
  ],
  cells: 7,
  eyespot: [EYESPOT.x, EYESPOT.y, EYESPOT.r],
};
const HINDWING: Wing = {
  ribs: [
    [120, -250, 300, -260, 480, -260, 612, -176],
    [120, -230, 300, -190, 470, -100, 590, 46],
    [120, -200, 190, -100, 210, 60, 290, 200],
  ],
  cells: 9,
  eyespot: [556, -108, 30],
};
const STEPS = 16;
const PEACOCK_EYE = ['#98f0f0', '#28a8d0', '#2048a8', '#0c1450'];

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

function eyespot(r: number): void {
  const lashes = poly(range(56).map((i) => polar(0, 0, r * (i % 2 ? 1.12 : 1.3), (i * TAU) / 56)));
  lit(INK, 10, () => fill(lashes, VELVET.shade));
  fill(oval(0, 0, r), linear(-r, -r, r, r, AMBER.rim, AMBER.base, AMBER.shade));
  fill(oval(0, 0, r * 0.88), INK);
  fill(oval(0, 0, r * 0.76), radial(0, r * 0.12, r * 0.84, PEACOCK_EYE[0], ...PEACOCK_EYE));
  for (const i of range(36))
    stroke(
      line([0.42, 0.74].map((far) => polar(0, 0, r * far, (i * TAU) / 36))),
      alpha(INK, 0.3),
      1,
    );
  edgeLight(oval(0, 0, r * 0.76), alpha(INK, 0.6), 0, r * 0.2, 2);
}

export function pupil(r: number): void {
  fill(`M0 ${-r * 0.62}Q${r * 0.46} 0 0 ${r * 0.62}Q${-r * 0.46} 0 0 ${-r * 0.62}Z`, INK);
  fill(oval(-r * 0.16, -r * 0.22, r * 0.09), IVORY.rim);
}

function scales(wing: Wing, light: string, fog: string): void {
  const roll = random(wing.cells);
  for (const i of range(1500)) {
    const [across, out] = [roll(), roll(0.25, 1)];
    const dash = line([spotOn(wing, across, out), spotOn(wing, across, out + 0.012)]);
    stroke(dash, i % 3 ? alpha(fog, 0.14) : alpha(light, 0.12), 1.2);
  }
}

function draw(wing: Wing, { light, glass, fog }: Backlight): void {
  const edge = (across: number) => trace(STEPS, (t) => spotOn(wing, across, t));
  const d = poly([...edge(0), ...scallops(wing, 1, 0.022), ...edge(1).reverse()]);
  const [x, y] = wing.ribs[1];
  const through = (reach: number) =>
    radial(
      x,
      y - 40,
      reach,
      light,
      light,
      mix(light, glass, 0.6),
      glass,
      mix(glass, fog, 0.6),
      fog,
    );
  lit(INK, 18, () => stroke(d, INK, 7));
  fill(d, mix(VELVET.shade, fog, 0.2));
  inside(d, () => {
    for (const cell of range(wing.cells)) {
      const [long, short] = [pane(wing, cell, 0.12, 0.62, 0.45), pane(wing, cell, 0.69, 0.9)];
      lit(glass, 10, () => fill(long, through(760)));
      edgeLight(long, alpha(glass, 0.55), 0, -6);
      lit(glass, 8, () => fill(short, through(800)));
      edgeLight(short, alpha(fog, 0.35), 0, -7);
      fill(pane(wing, cell, 0.79, 0.875, 0.2), alpha(VELVET.shade, 0.75));
      fill(pane(wing, cell, 0.935, 0.975, 0.24), mix(light, glass, 0.35));
    }
    stroke(line(scallops(wing, 0.625, 0.035)), AMBER.base, 3.4);
    scales(wing, light, fog);
    wash(linear(0, -200, 0, 220, alpha(VELVET.shade, 0), alpha(VELVET.shade, 0.35)));
  });
  stroke(line(scallops(wing, 0.998, 0.022)), alpha(AMBER.base, 0.9), 2);
  edgeLight(d, VELVET.shade, 2, 11);
  edgeLight(d, light, 0, 2.4);
  const [eyeX, eyeY, r] = wing.eyespot;
  at(eyeX, eyeY, 0, 1, () => {
    eyespot(r);
    glow(0, 0, r * 1.5, PEACOCK_EYE[1], 0.25);
    if (wing === HINDWING) fill(oval(0, 0, r * 0.34), INK);
  });
}

export const forewing = (backlight: Backlight) => draw(FOREWING, backlight);
export const hindwing = (backlight: Backlight) => draw(HINDWING, backlight);
