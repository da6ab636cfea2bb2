// The Organist at his console, about the bridge of his nose, and the door that leads to him.
import { PLAYING_HAND } from '../../../renderer/modes/run/descent/organist/hand-poses';
import { candle, skull } from '../kit/bones';
import { pipe } from '../kit/organ';
import { roseWindow } from '../kit/ossuary';
import {
  at,
  atop,
  both,
  erased,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import {
  alpha,
  BONE,
  BRASS,
  DEEP,
  dyed,
  EMBER,
  FLAME,
  fogged,
  INK,
  LINING,
  OLD_BONE,
  STONE,
} from '../kit/palette';
import { box, lancet, mirrored, oval, range } from '../kit/paths';
import { cuff, torso } from '../stage/coat';
import { hand } from '../stage/hand';

const KEYS = 14;
const KEY_WIDTH = 21;
const SWAG_WIDTH = 48;
const CASE = dyed('#4a2038');

export function keyboard(): void {
  solid(box(-312, 138, 624, 78), CASE, 6);
  both(() => {
    for (const i of range(KEYS)) {
      solid(
        `M${i * (KEY_WIDTH - 1)} 148h${KEY_WIDTH - 1}L${(i + 1) * KEY_WIDTH} 200h${-KEY_WIDTH}Z`,
        BONE,
        3,
        { ink: 2.4, rim: 1 },
      );
    }
    for (const i of range(KEYS))
      if (i % 7 !== 0 && i % 7 !== 3) fill(box(i * 20.3 - 6, 147, 12, 30), '#160c28');
    solid('M292 216V140Q326 126 330 170Q344 214 292 216Z', BRASS, 7);
    stroke('M312 192q-12 -4 -6 -16q12 -8 14 8', BRASS.shade, 3);
  });
  stroke('M-292 209H292', BRASS.base, 3);
}

export function shoulders(): void {
  at(0, 100, 0, 1, () => both(torso));
}

/** About the wrist. */
export function cuffedHand(pose = PLAYING_HAND, cuffAngle = 1.9): void {
  at(0, 0, cuffAngle, 0.85, cuff);
  hand(pose);
}

export function loft(): void {
  inside(oval(0, -50, 282), () => roseWindow(0, -50, 270));
  erased(() => fill(box(-350, 200, 700, 100), INK));
  both((side) => {
    for (const i of range(5).reverse()) {
      const old = fogged(OLD_BONE, '#0a1c32', 0.55);
      const top = -30 - i * 52;
      pipe(216 + i * 24, top, 12, old, {
        mouth: 84,
        sounding: i % 2 === 0,
        facing: -side,
        length: 200 - top,
      });
    }
  });
  haze(0, 40, 260, INK, 0.5);
  shoulders();
  keyboard();
}

/** Its threshold is the origin. It is drawn at the map's scale. */
export function organDoor(): void {
  // The case narrows to the door like a corbel, which leaves open air for the last stairs.
  const front = mirrored('M0 -242L142 -242L142 -200Q84 -180 78 -90L78 160L0 160');
  fill(front, '#0a0e24');
  both((side) => {
    inside(front, () => {
      for (const i of range(8).reverse()) {
        const old = fogged({ ...OLD_BONE, rim: '#ffb36b' }, '#141a3a', 0.34 + i * 0.03);
        pipe(9 + i * 18, -230, 7.8, old, {
          mouth: 84 - i * 8,
          sounding: i % 2 === 1,
          facing: -side,
        });
      }
    });
  });
  stroke(front, INK, 9);
  stroke(front, fogged(BRASS, DEEP, 0.35).base, 4);
  both(() => {
    for (const i of range(3)) {
      const [x, drop] = [i * SWAG_WIDTH, 40 - i * 5];
      solid(`M${x} -242h${SWAG_WIDTH}q-2 ${drop - 2} -24 ${drop}q-22 -2 -24 ${-drop}Z`, LINING, 8, {
        ink: 2.6,
      });
      stroke(
        `M${x + 5} -236q3 ${drop - 12} 19 ${drop - 11}q16 -1 19 ${11 - drop}`,
        BRASS.base,
        1.4,
      );
    }
  });
  atop(() => wash(linear(0, -80, 0, 90, alpha(DEEP, 0), DEEP)));
  erased(() => wash(linear(0, 20, 0, 120, alpha(INK, 0), INK)));
  for (const w of [62, 51]) solid(lancet(0, -8, w, w * 2.4), { ...STONE, under: EMBER }, 6);
  fill(lancet(0, -8, 40, 104), linear(0, -112, 0, -8, '#6d1140', EMBER, FLAME));
  stroke('M-26 -90V-58M-13 -104V-48M0 -112V-44M13 -104V-48M26 -90V-58M-39 -68H39', INK, 3.4);
  skull(0, -140, 16, BONE, 0, EMBER);
  for (const [w, y] of [
    [100, 22],
    [88, 10],
    [76, 0],
  ]) {
    solid(`M${-w} ${y}v10a${w} 24 0 0 0 ${w * 2} 0v-10Z`, fogged(STONE, INK, 0.3), 8);
    solid(oval(0, y, w, 24), { ...STONE, base: '#4a4468', rim: FLAME }, 3);
  }
  lit(EMBER, 6, () => stroke(oval(0, 0, 62, 17), EMBER, 2));
  both(() => {
    candle(72, -10, 30, 4);
    candle(86, 6, 20, 4);
  });
  glow(0, -20, 150, EMBER, 0.5);
}
