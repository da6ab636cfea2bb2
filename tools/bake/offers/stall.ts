/** What the Pedlar's stall has in any act. The counter's edge is at the origin. */
import { dust, rays } from '../kit/ossuary';
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, FLAME, fogged, INK, mix, type Tone } from '../kit/palette';
import { box, random, range } from '../kit/paths';
import { GILT, VELVET, WOOD } from '../relics/materials';
import { bead, etch, part, scroll, studs } from '../relics/parts';

export const AMBER = '#ff9a3c';
const CURIO_KINDS = 6;

export interface Stall {
  /** What is seen past it. */
  outside(): void;
  readonly opening: string;
  /** The colours of its back wall, from the lamplight out to the corners. */
  readonly wall: readonly [lit: string, dim: string, gloom: string];
  /** Stands on a shelf. Both numbers are under six. */
  curio(kind: number, tint: number): void;
  frame(): void;
  /** The colour of the cloth on its counter. */
  readonly cloth: string;
  /** One of the panels of the counter's front, about its middle. */
  panel(index: number): void;
}

function shelves({ curio, wall: [, , gloom] }: Stall): void {
  const roll = random(14);
  const pick = () => Math.floor(roll(0, CURIO_KINDS));
  for (const y of [-350, -274, -198, -122, -46]) {
    for (let x = -520; x < 520; x += roll(32, 44))
      at(x, y, 0, roll(0.85, 1.15), () => curio(pick(), pick()));
    solid(box(-560, y, 1120, 9), fogged(WOOD, gloom, 0.4), 3);
    fill(box(-560, y + 9, 1120, 22), linear(0, y + 9, 0, y + 31, alpha(INK, 0.5), alpha(INK, 0)));
  }
}

export function stall(look: Stall): void {
  const [lit, dim, gloom] = look.wall;
  look.outside();
  inside(look.opening, () => {
    wash(radial(0, -250, 560, lit, dim, gloom));
    shelves(look);
    const veils = [
      alpha(mix(lit, dim, 0.6), 0.92),
      alpha(dim, 0.62),
      alpha(gloom, 0.2),
      alpha(gloom, 0.3),
    ];
    wash(radial(0, -240, 520, ...veils));
    glow(0, -290, 300, AMBER, 0.75);
    rays(0, -290, 460, AMBER, 0.2);
  });
  look.frame();
  dust(50, FLAME, [-520, -460, 520, -60]);
  wash(linear(0, -190, 0, 0, alpha('#12081f', 0), alpha('#12081f', 0.8)));
}

/** Its top is at the origin. */
export function counter({ cloth, panel }: Stall): void {
  wash(linear(0, 20, 0, 260, '#3a1630', '#0c0818'));
  for (const i of range(17)) at((i - 8) * 80, 120, 0, 1, () => panel(i));
  solid(box(-660, 0, 1320, 30), WOOD, 6, {
    detail: () => etch('M-640 8H-300M-220 12H200M260 7H640M-500 17H-80M120 19H520', 1.2, 0.35),
  });
  glow(0, 6, 520, AMBER, 0.4, 0.05);
  part(box(-660, 26, 1320, 9), GILT, 3, () => studs('M-640 30.5H640', GILT.shade, 3, 16));
  const velvet: Tone = {
    ...VELVET,
    base: '#1a0c2c',
    shade: '#12081f',
    rim: '#5a1a48',
    under: '#12081f',
  };
  part('M-430 35H430V236H-430Z', velvet, 8, () => {
    haze(0, 40, 440, cloth, 0.5, 0.3);
    both(() => {
      stroke('M421 35V236', GILT.base, 2);
      for (const i of range(6)) scroll(408, 46 + i * 30, 1.57, 1.3, alpha(GILT.base, 0.6));
    });
  });
  both(() => bead(424, 40, 7, GILT));
  wash(linear(0, 150, 0, 250, alpha(INK, 0), alpha(INK, 0.9)));
}
