// A lighthouse's lamp hangs in the void, with lesser lamps far off in the fog.
import { WING_ROOT } from '../../../renderer/modes/run/descent/moth/parts';
import { hindwing } from '../foes/natives/moth-wings';
import { rays } from '../kit/ossuary';
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  layer,
  linear,
  radial,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, INK, mix } from '../kit/palette';
import { box, line, mirrored, oval, polar, random, range, TAU } from '../kit/paths';
import { FLOSS } from '../rigs/fire';
import { fadeEdges, type Mood } from '../stage/mood';
import { edgeLight } from '../stage/shading';
import { shadeFloor } from './footing';
import { starryVoid } from './void';

const [EDGE, BODY] = FLOSS;
const LAMP = { y: -362, r: 310 };
const RIBS = 16;
const MOON = { x: 20, y: -350, r: 270 };
/** In radians: the hindwings are rolled as the forewings are. */
const WING_ROLL = -0.05;

export function lens({ light, glass, fog }: Mood): void {
  const disc = oval(0, LAMP.y, LAMP.r);
  const iron = mix(fog, glass, 0.3);
  glow(0, LAMP.y, 900, glass, 0.9, 0.8);
  fill(disc, radial(0, LAMP.y, LAMP.r, '#ffffff', '#ffffff', '#fff8e0', light));
  inside(disc, () => {
    for (const i of range(9))
      stroke(oval(0, LAMP.y, LAMP.r - 18 - i * 16), alpha(glass, 0.55 - i * 0.05), 6 - i * 0.5);
    for (const i of range(RIBS))
      stroke(
        line([150, LAMP.r].map((r) => polar(0, LAMP.y, r, ((i + 0.5) * TAU) / RIBS))),
        alpha(iron, 0.6),
        3,
      );
  });
  stroke(disc, iron, 14);
  stroke(disc, light, 5, [0.1, 19]);
  glow(0, LAMP.y, 420, light, 0.45);
}

export const farLamps = (mood: Mood) =>
  using({ filter: 'blur(2px)' }, () => layer(() => hangLamps(mood)));

function hangLamps({ light, glass, deep }: Mood): void {
  const roll = random(8);
  for (const _ of range(46)) {
    const [x, y, size] = [roll(-860, 860), roll(-600, 620), roll(0.4, 1.2)];
    stroke(`M${x} -700V${y}`, alpha(deep, 0.35), size * 1.6);
    at(x, y, 0, size, () => {
      glow(0, 12, 60, glass, 0.6);
      fill(oval(0, 12, 10), alpha(light, 0.8));
      fill(mirrored('M0 -8L3 -2L10 4L0 4'), deep);
    });
  }
}

/** It is kept dimmer than the face in front of it. */
function moon({ light, glass, fog }: Mood): void {
  const { x, y, r } = MOON;
  const disc = oval(x, y, r);
  const roll = random(5);
  glow(x, y, 620, glass, 0.7);
  fill(disc, radial(x, y, r, fog, mix(fog, glass, 0.7), glass, mix(glass, light, 0.5)));
  inside(disc, () => {
    for (const i of range(60)) {
      const angle = i * 2.4;
      const [far, size] = [Math.sqrt((i + 6) / 66), 5 + roll() ** 2 * 22];
      const crater = oval(0, 0, size * Math.sqrt(1.15 - far * far), size);
      at(...polar(x, y, r * far, angle), angle, 1, () => {
        fill(crater, alpha(fog, 0.28));
        edgeLight(crater, alpha(fog, 0.5), -3, 0);
        edgeLight(crater, alpha(light, 0.7), 1.6, 0);
      });
    }
  });
  stroke(disc, light, 3);
}

/** Moth's own room, which its spread wings all but fill. */
export function mothsRoom(mood: Mood): void {
  const { light, glass, fog, deep } = mood;
  wash(radial(0, -300, 1000, fog, mix(fog, deep, 0.4), mix(fog, deep, 0.8), deep));
  starryVoid(mood);
  farLamps(mood);
  using({ filter: 'blur(3px)' }, () => layer(() => rays(MOON.x, MOON.y, 900, light, 0.16, 22)));
  moon(mood);
  both(() => {
    glow(560, 90, 280, glass, 0.9);
    glow(570, -310, 240, glass, 0.7);
  });
  at(0, WING_ROOT.y, WING_ROLL, 1, () => at(0, -WING_ROOT.y, 0, 1, () => both(hindwing)));
  both(() => {
    // Its pale hands need a shadow to show against.
    haze(360, 0, 230, deep, 1, 1.4);
    haze(372, 0, 170, EDGE, 0.8);
    glow(372, 0, 190, BODY, 0.7);
    rays(372, 0, 300, BODY, 0.3, 14);
    haze(400, -130, 120, deep, 0.8);
  });
  at(0, -260, 0, [1, 0.75], () =>
    wash(radial(0, 0, 860, ...[0, 0, 0, 0.05, 0.6].map((each) => alpha(deep, each)))),
  );
  shadeFloor();
  wash(linear(0, 260, 0, 680, alpha(INK, 0), alpha(INK, 0.3)));
  fill(box(-312, -210, 624, 478), INK);
  both(fadeEdges);
}
