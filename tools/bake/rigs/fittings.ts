// Pieces that several rigs share.
import { ARENA_HALF_HEIGHT } from '../../../renderer/modes/run/descent/stage/atlas';
import { PORT_X } from '../../../renderer/modes/run/descent/stage/rig';
import { ablaze, band, firebox, hoop, rivet, slab, turned, upright } from '../foes/materials';
import { at, atop, fill, glow, inside, layer, linear, lit, stroke, wash } from '../kit/paint';
import { alpha, BRASS, EMBER, FLAME, INK, type Tone } from '../kit/palette';
import { along, box, type Curve, cubic, mirrored, oval, range } from '../kit/paths';
import { aperture, EMBERS, type Fire, flameOf } from './fire';

const POST = box(2, -ARENA_HALF_HEIGHT - 8, 24, ARENA_HALF_HEIGHT * 2 + 20);

/** A post falls into the dark toward its foot, where the HUD is. */
export function post(material: Tone, detail: () => void): void {
  at(14, 0, 0, 1, () => upright(box(-12, -ARENA_HALF_HEIGHT - 8, 24, 440), material, 12));
  inside(POST, detail);
  atop(() => wash(linear(0, -220, 0, 214, alpha(INK, 0.4), alpha(INK, 0.55), alpha(INK, 0.85))));
}

export function studs(metal: Tone): void {
  for (const i of range(18)) rivet(14, i * 24 - 200, metal);
}

/** Where a conduit joins a muzzle. */
export function port(metal: Tone): void {
  turned(slab(100, -8, PORT_X, 8), metal, -8, 8);
  turned(slab(PORT_X - 12, -15, PORT_X + 14, 15, 7), metal, -15, 15);
  rivet(PORT_X + 1, 0, metal, 4);
}

/** A flared mouth, `r` at its lip and `length` long. */
export function bell(r: number, length: number, metal: Tone, isLit: boolean, detail?: () => void) {
  const [neck, bend, lip] = [r * 0.4, length * 0.35, r * 0.2 + 3];
  const d = `M${lip} ${-r}Q${bend} ${-neck} ${length} ${-neck}V${neck}Q${bend} ${neck} ${lip} ${r}Z`;
  turned(d, metal, -r, r, detail);
  turned(oval(lip, 0, lip, r + 2), metal, -r, r);
  firebox(oval(lip - 2, 0, r * 0.16, r - 4), lip, 0, r * 1.5, isLit);
}

/** The lip of a round mouth, `r` across, as it is seen from a little in front. */
export function lip(r: number, rim: Tone, fire: Fire, isLit: boolean): void {
  const depth = r * 0.26 + 2;
  turned(oval(depth - 2, 0, depth, r), rim, -r, r);
  aperture(fire, oval(depth - 4, 0, depth * 0.62, r - 7), [depth - 4, 0, r * 1.3], isLit);
}

/** A round pipe or a cord, with a highlight along it. */
export function rod(d: string, { base, shade, rim }: Tone, width: number): void {
  stroke(d, INK, width + 4.4);
  stroke(d, shade, width);
  at(-width * 0.08, -width * 0.11, 0, 1, () => stroke(d, base, width * 0.7));
  at(-width * 0.2, -width * 0.26, 0, 1, () => stroke(d, alpha(rim, 0.7), width * 0.13));
}

export function ferrules(curve: Curve, r: number, metal: Tone, where = [0.04, 0.55]): void {
  for (const t of where) at(...along(curve, t), 1, () => hoop(-4, 8, r, metal));
}

/** A hopper's rim, and the glow within it. */
export function brim(r: number, metal: Tone, fire?: Fire): void {
  upright(oval(0, 0, r, 12), metal, r);
  stroke(oval(0, -1, r - 7, 7), INK, 3);
  if (fire) aperture(fire, oval(0, -1, r - 7, 7), [0, 0, r * 1.1], true);
  else fill(oval(0, -1, r - 7, 7), ablaze(0, 0, r * 1.1));
}

export function flames(fire = EMBERS): void {
  inside('M-62 -90H62V-2Q0 14 -62 -2Z', () => at(0, -2, 0, [0.92, 0.5], () => flameOf(fire)));
}

export function nozzle(metal: Tone, isLit: boolean): void {
  upright('M-7 -12H7L5 -5L9 1H-9L-5 -5Z', metal, 9);
  band(-15, 5, 10, metal);
  if (isLit) glow(0, -6, 15, EMBER, 0.9);
}

/** A pipe whose fire shows through a row of slots. */
export function flue(curve: Curve, isLit: boolean, casing: Tone, slots: readonly number[]): void {
  const d = cubic(curve);
  stroke(d, INK, 23);
  stroke(d, casing.shade, 18);
  at(-1.5, -2, 0, 1, () => stroke(d, casing.base, 13));
  at(-4, -5, 0, 1, () => stroke(d, alpha(casing.rim, 0.6), 2));
  stroke(d, INK, 10, slots);
  if (isLit) {
    lit(EMBER, 8, () => stroke(d, EMBER, 7.5, slots));
    stroke(d, FLAME, 3.5, slots);
  }
  ferrules(curve, 13, BRASS);
}

/** A lintel with a groove for the fire to run in. */
export function beam(material: Tone, detail?: () => void): void {
  turned(box(-6, -38, 336, 35), material, -38, 0, detail);
  stroke('M-6 -20H320', INK, 11);
  at(0, -20, 0, 1, () => hoop(306, 28, 22, BRASS));
}

/** What an engine stands on. It falls into the dark toward the HUD. */
export function plinth(material: Tone, trim: Tone, detail: () => void): void {
  layer(() => {
    upright('M-52 52H52L74 92V200H-74V92Z', material, 80, detail);
    band(84, 11, 80, trim);
    band(176, 12, 84, trim);
    atop(() => wash(linear(0, 50, 0, 200, alpha(INK, 0.3), alpha(INK, 0.45), alpha(INK, 0.8))));
  });
}

/** A hopper of beaten metal. */
export function bowl(metal: Tone, trim: Tone, detail: () => void): void {
  upright(mirrored('M0 0L56 0Q50 38 13 46L10 78L0 78'), metal, 56, detail);
  band(44, 9, 19, trim);
  brim(60, trim);
}
