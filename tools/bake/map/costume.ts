// Cloth for the bosses who lean over the lower maps.
import { sliver } from '../events/modelling';
import { at, solid } from '../kit/paint';
import { alpha, mix, type Tone } from '../kit/palette';
import { between, type Curve, polar, type Spot, TAU } from '../kit/paths';
import { edgeLight } from '../stage/shading';

export type Arm = readonly [shoulder: Spot, elbow: Spot, wrist: Spot];

export const headingOf = (from: Spot, to: Spot) => Math.atan2(to[1] - from[1], to[0] - from[0]);

export const wristHeading = ([, elbow, wrist]: Arm) => headingOf(elbow, wrist);

/** Lit from above and behind. Each fold is a hollow with a ridge beside it. */
export function cloth(d: string, look: Tone, folds: readonly Curve[], print = () => {}): void {
  const sheen = mix(look.base, look.under, 0.75);
  const detail = () => {
    edgeLight(d, sheen, 5, 17);
    print();
    for (const fold of folds) {
      at(-2, -5, 0, 1, () => sliver(fold, 3.4, sheen));
      sliver(fold, 4.4, look.shade);
      sliver(fold, 1, look.ink);
    }
    edgeLight(d, alpha(look.shade, 0.85), -6, -20);
    edgeLight(d, alpha(look.rim, 0.3), 3, 8, 5);
    edgeLight(d, look.rim, 1.5, 3);
    edgeLight(d, alpha(look.rim, 0.7), 1, -2);
  };
  solid(d, look, 1, { ink: 5, rim: 0, detail });
}

/** One bent tube, which creases in the crook of the elbow. `girths` are its radii at each joint. */
export function sleeve(arm: Arm, girths: readonly number[], look: Tone, print?: () => void): void {
  const [shoulder, elbow, wrist] = arm;
  const [upper, lower] = [headingOf(shoulder, elbow), headingOf(elbow, wrist)];
  const bend = Math.atan2(Math.sin(lower - upper), Math.cos(lower - upper));
  const outward = (-Math.sign(bend) * TAU) / 4;
  /** So far along a bone, and so far toward the outside of the bend, as shares. */
  const on = (bone: number) => (t: number, aside: number) =>
    polar(
      ...between(arm[bone], arm[bone + 1], t),
      (girths[bone] + (girths[bone + 1] - girths[bone]) * t) * aside,
      (bone ? lower : upper) + outward,
    );
  const [top, fore] = [on(0), on(1)];
  const corner = (aside: number) =>
    polar(...elbow, (girths[1] * aside) / Math.cos(bend / 2), upper + bend / 2 + outward);
  const crook = corner(-0.8);
  const outline =
    `M${top(0, 1)}Q${top(0.5, 1.25)} ${top(0.9, 1)}Q${corner(1.05)} ${fore(0.1, 1)}` +
    `Q${fore(0.3, 1.2)} ${fore(0.55, 1)}Q${fore(0.8, 0.9)} ${fore(1, 1)}L${fore(1, -1)}` +
    `Q${fore(0.75, -1.4)} ${fore(0.48, -1.1)}Q${fore(0.34, -1.3)} ${crook}` +
    `Q${top(0.68, -1.25)} ${top(0.56, -1)}Q${top(0.3, -1.25)} ${top(0, -1)}Z`;
  const folds = [
    [crook, corner(-0.4), corner(0), fore(0.04, 0.6)],
    [crook, top(0.82, -0.2), top(0.74, 0.3), top(0.56, 0.7)],
    [top(0.56, -1), top(0.54, -0.4), top(0.4, 0.1), top(0.16, 0.4)],
    [fore(0.48, -1.1), fore(0.42, -0.5), fore(0.36, 0), fore(0.22, 0.5)],
    [fore(1, -0.3), fore(0.84, -0.5), fore(0.7, -0.3), fore(0.5, 0.2)],
    [fore(1, 0.4), fore(0.9, 0.3), fore(0.8, 0.3), fore(0.62, 0.6)],
  ];
  cloth(
    outline,
    look,
    folds.map((points) => points.flat()),
    print,
  );
}

/** A gathered shoulder about the origin, 60 in radius, which is tied in toward +x. */
export function puff(look: Tone, band: Tone): void {
  const gathers = [-44, -16, 16, 44].map((y) => [
    -54,
    y * 0.4,
    -24,
    y * 1.3,
    30,
    y * 1.3,
    62,
    y * 0.6,
  ]);
  cloth(
    'M-62 0C-66 -34 -44 -56 -22 -56Q0 -70 20 -60C44 -60 58 -48 62 -36V36C56 52 40 62 18 60Q-2 68 -22 56C-46 54 -64 32 -62 0Z',
    look,
    gathers,
  );
  solid('M56 -40Q68 0 56 40L69 38Q81 0 69 -38Z', band, 4, { ink: 3.4 });
}
