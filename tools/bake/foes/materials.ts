// Metal and glass, as the rigs and what the foes hold are made of them.
import {
  at,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, EMBER, FLAME, INK, mix, type Tone, tone } from '../kit/palette';
import { box, oval, random, range } from '../kit/paths';
import { edgeLight } from '../stage/shading';

export const WHITE_HEAT = '#fff6e0';
export const COPPER = tone('#c8703c', '#50202c', '#ffe0b0', '#ff9050');
export const IRON = tone('#545c84', '#16162c', '#c8dcf0', '#a85c38');
export const WOOD = tone('#8c5434', '#381c24', '#e8b880', '#c8682c');
const GLASS_EDGE = '#d8fff0';

/** A rounded box, by its corners. */
export function slab(left: number, top: number, right: number, bottom: number, r = 3): string {
  return (
    `M${left + r} ${top}H${right - r}q${r} 0 ${r} ${r}V${bottom - r}q0 ${r} ${-r} ${r}` +
    `H${left + r}q${-r} 0 ${-r} ${-r}V${top + r}q0 ${-r} ${r} ${-r}Z`
  );
}

const lustre = ({ base, shade, rim, under }: Tone) => {
  const dusk = mix(base, shade, 0.55);
  return [dusk, base, rim, base, base, dusk, shade, shade, mix(shade, under, 0.8)];
};

/** Something turned on a lathe, which lies on its side between two heights. */
export function turned(d: string, metal: Tone, top: number, bottom: number, detail?: () => void) {
  stroke(d, INK, 4.4);
  fill(d, linear(0, top, 0, bottom, ...lustre(metal)));
  if (detail) inside(d, detail);
}

/** The same, stood on end and `r` about x = 0. */
export function upright(d: string, metal: Tone, r: number, detail?: () => void): void {
  stroke(d, INK, 4.4);
  fill(d, linear(-r, 0, r, 0, ...lustre(metal)));
  if (detail) inside(d, detail);
}

/** A hoop round something that lies along y = 0, and one round something that stands on x = 0. */
export const hoop = (x: number, width: number, r: number, metal: Tone) =>
  turned(slab(x, -r, x + width, r, Math.min(4, width / 2)), metal, -r, r);
export const band = (y: number, height: number, r: number, metal: Tone) =>
  upright(slab(-r, y, r, y + height, Math.min(4, height / 2)), metal, r);

export const rivet = (x: number, y: number, metal: Tone, r = 2.6) =>
  solid(oval(x, y, r), { ...metal, base: metal.rim }, 1, { ink: 2, rim: 0.4 });

export const ablaze = (x: number, y: number, r: number) =>
  radial(x, y, r, WHITE_HEAT, '#ffc850', '#ff7a20', '#d02c24', '#701034');

/** An opening, which has fire behind it or nothing. */
export function firebox(d: string, x: number, y: number, r: number, isLit: boolean): void {
  stroke(d, INK, 4);
  fill(d, isLit ? ablaze(x, y, r) : radial(x, y, r, '#481424', '#140a1c', INK));
}

export interface Contents {
  /** The middle of the vessel's belly, its reach, and the height of what is in it. */
  readonly belly: readonly [x: number, y: number, r: number];
  readonly level: number;
  /** The colour of what is in it. It is ablaze unless told. */
  readonly brew?: string;
  readonly within?: () => void;
}

export function glassware(d: string, { belly: [x, y, r], level, brew, within }: Contents): void {
  const roll = random(r);
  const surface = `M${x - 200} ${level}${'q10 -4 20 0t20 0'.repeat(10)}`;
  const froth = brew ? mix(brew, '#ffffff', 0.5) : WHITE_HEAT;
  stroke(d, INK, 8);
  fill(d, radial(x, level, r * 1.5, mix(brew ?? EMBER, '#201038', 0.55), '#1c1c3c', '#18404c'));
  inside(d, () => {
    const cold = (colour: string) =>
      radial(x, y + r * 0.4, r * 1.2, mix(colour, '#ffffff', 0.3), colour, mix(colour, INK, 0.7));
    fill(`${surface}v300h-400Z`, brew ? cold(brew) : ablaze(x, y + r * 0.3, r * 1.45));
    within?.();
    lit(brew ?? EMBER, 6, () => stroke(surface, froth, 2.4));
    for (const _ of range(brew ? 6 : Math.round(r / 3))) {
      const bubble = oval(x + roll(-r, r) * 0.8, roll(level - 12, y + r * 0.8), roll(1.5, r / 10));
      fill(bubble, alpha(froth, 0.25));
      stroke(bubble, alpha(froth, 0.9), 1.2);
    }
    edgeLight(d, alpha('#28082c', 0.6), -r / 7, -r / 9, 4);
    haze(x - r * 0.4, y - r * 0.5, r * 0.6, GLASS_EDGE, 0.3);
  });
  stroke(d, alpha(GLASS_EDGE, 0.85), 2.2);
  inside(d, () =>
    at(x, y, 0, r / 50, () => {
      fill('M-41 -8Q-38 -34 -12 -41L-10 -35Q-30 -28 -35 -7Z', alpha('#ffffff', 0.9));
      fill(oval(-2, -39, 3, 2.4), '#ffffff');
      stroke('M41 10Q37 30 20 38', alpha(FLAME, 0.7), 2.4);
    }),
  );
  if (!brew) glow(x, y + r * 0.2, r * 1.1, EMBER, 0.2);
}

export function stripes(colour: string, from: number, to: number, width: number): void {
  for (let x = from; x < to; x += width * 2) fill(box(x, -300, width, 600), colour);
}

/** Rounds off whatever is painted on a shape that lies between two heights. */
export function shadeOver(top: number, bottom: number): void {
  const shades = [alpha(INK, 0.3), alpha('#ffffff', 0.25), alpha(INK, 0.1), alpha(INK, 0.62)];
  wash(linear(0, top, 0, bottom, ...shades, alpha('#802818', 0.7)));
}
