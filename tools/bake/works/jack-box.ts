// Jack's box, which is the arena.
import { CRANK_THROW } from '../../../renderer/modes/run/descent/jack/parts';
import { rivet, slab, turned } from '../foes/materials';
import { moulded } from '../foes/modelling';
import { CRIMSON, SATIN } from '../foes/natives/jack';
import { at, atop, fill, inside, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, tone } from '../kit/palette';
import { box, diamond, oval, pentacle, range } from '../kit/paths';
import { rod } from '../rigs/fittings';

export const GILT = tone('#eaa838', '#6c2420', '#fff4c8', '#ff8c48');
const GLOOM = '#16050f';
const IVORY = '#c07860';

/** A length of the box's edge, along x: lacquer and lozenges between two gilt beads. */
function edge(length: number): void {
  const d = box(-4, -38, length, 36);
  stroke(d, INK, 5);
  fill(d, linear(0, -38, 0, 0, CRIMSON.base, '#7c0c2c', CRIMSON.shade));
  inside(d, () => {
    for (const i of range(Math.ceil(length / 44) + 1)) {
      solid(
        diamond(i * 44, -20, 22, 12),
        i % 2 ? { ...SATIN, base: IVORY, shade: '#6c2c40' } : SATIN,
        3,
        { ink: 2.4, rim: 0.8 },
      );
    }
  });
  turned(box(-4, -43, length, 7), GILT, -43, -36);
  turned(box(-4, -7, length, 5), GILT, -7, -2);
}

export function lintel(): void {
  layer(() => {
    edge(320);
    // His head shades the middle of it.
    atop(() => wash(linear(60, 0, 250, 0, alpha(GLOOM, 0.8), alpha(GLOOM, 0.25), alpha(GLOOM, 0))));
  });
  const bracket =
    'M262 -47H336Q347 -47 347 -36V38Q330 40 328 22Q312 26 303 14V-3H286Q274 -12 278 -28Q260 -30 262 -47Z';
  moulded(bracket, GILT, 7, () => {
    stroke(bracket, GILT.shade, 7);
    stroke(bracket, GILT.rim, 4);
    wash(
      linear(262, -50, 340, 44, alpha(GILT.rim, 0.55), alpha(GILT.base, 0), alpha(GILT.shade, 0.5)),
    );
  });
  solid(pentacle(318, -18, 19), CRIMSON, 3, { ink: 3 });
  for (const [x, y] of [
    [280, -38],
    [338, 20],
  ])
    rivet(x, y, GILT, 3);
}

export function post(): void {
  layer(() => {
    at(0, -210, Math.PI / 2, 1, () => edge(428));
    atop(() =>
      wash(linear(0, -210, 0, 220, alpha(GLOOM, 0.15), alpha(GLOOM, 0.45), alpha(GLOOM, 0.9))),
    );
  });
}

export function crankArm(): void {
  rod(`M0 0V${CRANK_THROW}`, GILT, 13);
}

export function crankHandle(): void {
  rod('M0 0H30', GILT, 11);
  turned(
    'M22 -9C44 -9 48 -21 66 -21C90 -21 90 21 66 21C48 21 44 9 22 9Z',
    { ...SATIN, base: '#2c98a0' },
    -21,
    21,
  );
  turned(slab(16, -12, 26, 12), GILT, -12, 12);
  fill(oval(66, -11, 8, 3), alpha('#ffffff', 0.85));
}
