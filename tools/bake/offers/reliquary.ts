/** A small shrine with a plate for a name. Its foot is at the origin. */
import { bone } from '../kit/bones';
import { at, both, fill, haze, inside, linear, lit, radial, solid, stroke } from '../kit/paint';
import { BONE, fogged, INK, mix } from '../kit/palette';
import { along, box, lancet, mirrored, oval, range, TAU } from '../kit/paths';
import { GILT } from '../relics/materials';
import { deathsHead, part } from '../relics/parts';
import { type Glazing, LEADING, pane } from './glass';

const WINDOW = lancet(0, -44, 70, 188);
const GABLE = [77, -128, 77, -186, 44, -214, 0, -240];
const ROSE_Y = -120;

function glazed({ colour, deep }: Glazing): void {
  at(0, ROSE_Y, 0, 1, () => {
    for (const i of range(20)) {
      const tint = mix(colour, deep, i % 2 ? 0.3 : 0.7);
      at(0, 0, (i * TAU) / 20, 1, () => pane('M0 0L-21 -132H21Z', tint, 1.8));
    }
    stroke(oval(0, 0, 84), LEADING, 1.8);
    fill(oval(0, 0, 66), radial(0, 0, 66, mix(deep, LEADING, 0.3), mix(deep, LEADING, 0.8)));
    stroke(oval(0, 0, 66), LEADING, 5);
    stroke(oval(0, 0, 66), mix(colour, '#ffffff', 0.4), 1.6);
  });
}

export function reliquary(glazing: Glazing): void {
  const { colour, deep } = glazing;
  const bones = { ...fogged(BONE, deep, 0.22), ink: INK, rim: '#fff6ea', under: colour };
  haze(0, -2, 90, INK, 0.9, 0.08);
  both(() => {
    for (const i of range(9)) {
      const [x, y, heading] = along(GABLE, (i + 0.6) / 10);
      at(x, y, heading, 1, () => solid('M-6 -2L-4 5L3 14L4 5L6 -2Z', bones, 2, { ink: 2.6 }));
    }
  });
  solid(lancet(0, -44, 78, 198), bones, 3);
  inside(WINDOW, () => glazed(glazing));
  lit(colour, 6, () => stroke(WINDOW, INK, 2.6));
  both(() => bone([76, -50], [76, -126], 6.5, bones, { ink: 2.8 }));
  deathsHead(0, -238, 14, colour, bones);
  part(box(-84, -9, 168, 8), GILT, 2);
  const plate = mirrored('M0 -48L82 -48L86 -44L86 -12L82 -8L0 -8');
  part(plate, { ...GILT, base: '#c98a3c' }, 2);
  fill(box(-82, -44.5, 164, 33), linear(0, -44, 0, -12, mix(deep, LEADING, 0.6), LEADING));
}
