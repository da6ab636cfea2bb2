// The parts of the carousel that stand behind its horses: its roof, its far side and its deck.
import { CANOPY, canopyAt } from '../../../renderer/modes/run/descent/minder/layout';
import { at, fill, glow, haze, inside, linear, stroke, wash } from '../kit/paint';
import { alpha, INK, mix } from '../kit/palette';
import { along, box, cubic, oval, poly, range } from '../kit/paths';
import { GILT, LIME, softly } from './materials';
import type { Hour } from './sky';

const GORES = 14;
const DECK_Y = 176;

/** From under her ruff to the top of the board. */
function gore(share: number) {
  const [x, y] = canopyAt(share);
  return [share * 70, -400, share * 230, -316, x * 0.72, y - 70, x, y - CANOPY.height + 4];
}

function roof({ light, deep }: Hour): void {
  for (const i of range(GORES)) {
    const [near, far] = [gore(i / GORES), gore((i + 1) / GORES)];
    const edge = (curve: number[]) => range(21).map((t) => along(curve, t / 20).slice(0, 2));
    const cloth = mix(i % 2 ? '#f0c8b0' : '#c01838', light, 0.15);
    fill(
      poly([...edge(near), ...edge(far).reverse()]),
      linear(140, -330, 470, -170, mix(cloth, deep, 0.85), mix(cloth, deep, 0.3), cloth),
    );
    stroke(cubic(far), alpha(INK, 0.7), 1.4);
  }
  stroke(cubic(gore(1)), INK, 4);
}

/** The underside of the roof, with lamps along its ribs. */
function ceiling({ deep, fog }: Hour): void {
  const under = 'M0 -230H560L616 -170Q600 -96 0 -70Z';
  fill(under, linear(0, -200, 0, -80, deep, mix(deep, fog, 0.7)));
  for (const i of range(12)) {
    const [x, y] = along([616, -170, 604, -118, 480, -96, 300, -84], i / 11);
    fill(oval(x, y - 8, 8 + i, 12), mix(deep, fog, i % 2 ? 0.5 : 0.9));
    glow(x, y - 6, 15, '#ff9850', 0.6);
    fill(oval(x, y - 6, 2.2), '#ffd8a0');
  }
}

function deck({ deep, fog }: Hour): void {
  const boards = oval(0, DECK_Y, 660, 70);
  fill(oval(0, DECK_Y + 26, 660, 70) + box(-660, DECK_Y, 1320, 26), deep);
  fill(boards, linear(0, DECK_Y - 60, 0, DECK_Y + 50, fog, deep));
  inside(boards, () => {
    for (const i of range(7))
      stroke(oval(0, DECK_Y, 360 + i * 46, 36 + i * 5), alpha(deep, 0.6), 2);
    glow(330, DECK_Y - 16, 190, LIME, 0.3, 0.2);
    haze(500, DECK_Y, 190, deep, 0.9, 0.16);
  });
  stroke(boards, alpha(GILT.shade, 0.6), 2.4);
}

/** Its right half. */
export function pavilion(hour: Hour): void {
  // Lamplit mist, for the horses to stand against.
  glow(520, -30, 260, hour.sky[3], 0.8, 0.6);
  glow(520, -10, 200, hour.light, 0.5, 0.6);
  softly(1.2, () => {
    for (const [x, width] of [
      [372, 5],
      [452, 5],
      [566, 6],
      [606, 8],
    ])
      at(x, 0, 0, 1, () => fill(box(0, -150, width, 310), mix(hour.deep, hour.fog, 0.6)));
  });
  ceiling(hour);
  deck(hour);
  roof(hour);
  inside(box(0, -210, 318, 480), () => wash(hour.deep));
}
