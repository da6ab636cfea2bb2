// A nave whose arches close in on one light. It is drawn about x = 0.
import { heap } from '../kit/bones';
import { pipe } from '../kit/organ';
import { at, both, fill, glow, haze, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, fogged, INK, MINT, mix, OLD_BONE, type Tone } from '../kit/palette';
import { along, box, cubic, oval, poly, random, range, TAU, tube } from '../kit/paths';

export interface Light {
  /** From the heart of the light to the deepest shadow. */
  readonly glass: string;
  readonly body: string;
  readonly air: string;
  readonly fog: string;
  readonly dark: string;
}

export const LIGHTS = {
  blood: { glass: '#ffe2c0', body: '#ff6a3c', air: '#f2464e', fog: '#620f3c', dark: '#0d0622' },
  peace: { glass: '#e4fff0', body: '#5ff0c0', air: '#4fe0c0', fog: '#11707c', dark: '#06122a' },
} satisfies Record<string, Light>;

export const WINDOW_Y = 232;
const REACH = 860;
const VERTEBRA = 'M-9 -11Q0 -7 9 -11V9L6 11L2 27L-4 11L-9 9Z';

/** Old bone, so much of the way into a colour of the air. */
export function boneAgainst(light: Light, colour: string, amount: number): Tone {
  const bone = { ...OLD_BONE, base: mix(light.air, light.fog, 0.5), shade: light.dark };
  return { ...fogged(bone, colour, amount), rim: mix(light.air, colour, amount * 0.6) };
}

function pipes(light: Light, side: number): void {
  for (const i of range(17).reverse()) {
    const colour = mix(mix(light.air, light.fog, 0.5 + i * 0.1), light.dark, (i - 4) * 0.04);
    const top = 330 - Math.abs(((i + 1) % 12) - 1) * 30 + (i % 2) * 16;
    pipe(236 + i * 35, top, 14, boneAgainst(light, colour, 0.8), { mouth: 110, facing: -side });
  }
}

/** Half of an arch that is a backbone, and the wall outside it. */
function arch(light: Light, x: number, size: number, shadow: number): void {
  const rib = [x, 300, x, 60 - x * 0.2, x * 0.6, -x * 0.32, 0, 20 - x * 0.52];
  const colour = mix(light.fog, light.dark, shadow);
  const tone = boneAgainst(light, colour, 0.8);
  fill(`M${x} 600V300${cubic(rib).replace('M', 'L')}V-400H${REACH}V600Z`, alpha(colour, 0.42));
  solid(box(x - 9 * size, 300, 18 * size, 300), tone, 9 * size, { light: [1, 0] });
  solid(
    tube(rib, () => 8 * size),
    tone,
    6 * size,
  );
  for (const i of range(26)) {
    const [px, py, heading] = along(rib, i / 26);
    at(px, py, heading, size, () => solid(VERTEBRA, tone, 6, { ink: 2, rim: 1.2 }));
  }
}

export function nave(light: Light, floorY: number): void {
  const { air, fog, dark } = light;
  const far = mix(fog, dark, 0.5);
  wash(radial(0, WINDOW_Y, REACH, air, mix(air, fog, 0.3), mix(air, fog, 0.85), fog, far));
  both((side) => {
    pipes(light, side);
    arch(light, 420, 1.05, 0.2);
    arch(light, 660, 1.6, 0.62);
  });
  both(() => haze(400, floorY - 30, 560, air, 0.62, 0.3));
  const crest = (x: number) => floorY - 8 - (x / 100) ** 2 * 1.5 + Math.cos(x / 50) * 7;
  const toneAt = (row: number) => boneAgainst(light, mix(fog, dark, 0.1 + row * 0.09), 0.72);
  heap(-REACH, REACH, crest, floorY + 12, 14, toneAt, 6);
}

export function flagstones({ air, fog, dark }: Light, top: number): void {
  fill(box(-REACH, top, REACH * 2, 400), linear(0, top, 0, 730, mix(fog, dark, 0.35), dark));
  glow(0, top + 50, 760, mix(air, fog, 0.55), 0.5, 0.2);
  const roll = random(7);
  const corner = (column: number, row: number) => {
    const depth = 12 * row + 5 * row * row;
    return [column * (62 + depth * 0.42), top + depth];
  };
  for (const row of range(7))
    for (const i of range(28)) {
      const [left, right] = [i - 14, i - 13];
      const slab = poly([
        corner(left, row),
        corner(right, row),
        corner(right, row + 1),
        corner(left, row + 1),
      ]);
      fill(slab, (i + row) % 2 ? alpha(INK, roll(0.2, 0.34)) : alpha(air, roll(0.02, 0.08)));
      stroke(slab, alpha(INK, 0.34), 1.4);
    }
}

/** So bright that its leading is half lost, and a figure stands out against it. */
export function greatWindow(light: Light): void {
  const { glass, body, air, fog } = light;
  const lead = mix(body, fog, 0.62);
  at(0, WINDOW_Y, 0, 1, () => {
    solid(oval(0, 0, 250), boneAgainst(light, fog, 0.55), 8, { ink: 3 });
    fill(oval(0, 0, 234), mix(fog, light.dark, 0.3));
    for (const i of range(16)) {
      at(0, 0, (i * TAU) / 16, 1, () => {
        const petal = 'M-7 -50L-33 -178Q-32 -212 0 -230Q32 -212 33 -178L7 -50Z';
        fill(petal, linear(0, -60, 0, -230, glass, mix(glass, body, 0.4), body));
        stroke('M0 -50V-164M-29 -152Q-16 -184 0 -160Q16 -184 29 -152', lead, 2.2);
        fill(oval(0, -196, 13), glass);
        stroke(oval(0, -196, 13), lead, 2.2);
      });
      at(0, 0, ((i + 0.5) * TAU) / 16, 1, () => fill(oval(0, -219, 9), MINT));
    }
    stroke(oval(0, 0, 235), glass, 2.5);
    haze(0, 0, 290, glass, 1);
    haze(0, -10, 190, '#ffffff', 1);
    glow(0, 0, 520, air, 0.22);
  });
}
