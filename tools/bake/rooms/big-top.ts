// A great wheel of lamps stands behind the foe, between the striped flaps of a tent.
import { at, both, fill, glow, inside, linear, lit, radial, stroke, wash } from '../kit/paint';
import { alpha, FLAME, mix } from '../kit/palette';
import { along, arc, cubic, oval, polar, range, TAU } from '../kit/paths';
import type { Mood } from '../stage/mood';

const WHEEL = { y: -300, r: 310, spokes: 28 };
const FLAP = 'M250 -620Q330 -330 560 -190Q500 0 520 260H900V-620Z';
const SWAGS = [
  [250, -480, 360, -380, 540, -370, 720, -450],
  [320, -200, 440, -130, 600, -150, 760, -260],
];
const CRIMSON = '#a01c48';

function wheel({ light, glass, fog }: Mood): void {
  const { y, r, spokes } = WHEEL;
  glow(0, y, 760, glass, 0.7, 0.7);
  fill(oval(0, y, r), radial(0, y, r, '#ffffff', light, light, glass));
  for (const i of range(spokes)) {
    const from = (i * TAU) / spokes;
    fill(`${arc(0, y, r, from, from + TAU / spokes / 2)}L0 ${y}Z`, alpha(glass, 0.5));
  }
  for (const reach of [r, r * 0.74]) {
    stroke(oval(0, y, reach), fog, reach / 20);
    for (const i of range(spokes * 2))
      lit(light, 8, () =>
        fill(oval(...polar(0, y, reach, (i * TAU) / spokes / 2), reach / 70), '#ffffff'),
      );
  }
}

function tent({ glass, fog, deep }: Mood): void {
  fill(FLAP, mix(fog, '#c0b0c0', 0.2));
  inside(FLAP, () => {
    for (const i of range(8)) {
      const [x, tie] = [270 + i * 84, 570 + i * 44];
      const stripe = `M${x} -620Q${x + 70} -340 ${tie} -190Q${tie - 50} 0 ${tie - 30} 260`;
      stroke(stripe, mix(CRIMSON, fog, 0.45), 30);
      at(16, 0, 0, 1, () => stroke(stripe, alpha(deep, 0.5), 8));
    }
    wash(linear(300, -400, 760, -200, alpha(glass, 0.25), alpha(deep, 0.35), alpha(deep, 0.7)));
  });
  stroke(FLAP, deep, 4);
  for (const swag of SWAGS) {
    stroke(cubic(swag), deep, 2.4);
    for (const i of range(11))
      at(...along(swag, i / 11), 1, () => {
        if (i % 2) fill('M-15 0H15L0 34Z', mix(i % 4 === 1 ? glass : CRIMSON, fog, 0.35));
        else lit(FLAME, 12, () => fill(oval(0, 5, 3.6), FLAME));
      });
  }
}

export function bigTop(mood: Mood): void {
  wheel(mood);
  both(() => tent(mood));
}
