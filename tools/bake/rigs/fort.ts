// A toy fort: a drum feeds a keep, which rolls marbles to a pop-gun, a tin crocodile and an engine.
import { band, hoop, rivet, shadeOver, slab, turned, upright } from '../foes/materials';
import { at, atop, both, fill, glow, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, type Tone, tone } from '../kit/palette';
import { box, line, oval, range, star, TAU, tube } from '../kit/paths';
import { aperture, SHERBET } from './fire';
import { brim, flames, lip, port, post, rod } from './fittings';
import type { Rig } from './rig';
import {
  block,
  CHALK,
  CHERRY,
  CUSTARD,
  candyStripes,
  chips,
  FROM_ABOVE,
  marbleRun,
  NAVY,
  PAINTS,
  TEAL,
  toyWheel,
  windingKey,
} from './toys';

const CORK = tone('#d09858', '#6c3828', '#ffe0b0', '#e07c40');

/** Its cork is in until it fires, and then hangs by the string. */
function popGun(isLit: boolean): void {
  port(CUSTARD);
  block(80, 41, 23, TEAL, 'A');
  at(92, -28, 0.2, 0.95, windingKey);
  turned('M18 -25L94 -32C128 -32 128 28 94 28L18 25Z', CHALK, -32, 28, () => {
    candyStripes(CHERRY.base, 12);
    chips(3, [24, -24, 110, 24]);
    shadeOver(-32, 30);
  });
  hoop(84, 10, 34, NAVY);
  at(12, 0, 0, 1, () => lip(33, CUSTARD, SHERBET, isLit));
  const cork = () =>
    turned('M-7 -21Q-11 0 -7 21L15 24Q20 0 15 -24Z', CORK, -24, 24, () =>
      chips(8, [-6, -20, 14, 20]),
    );
  stroke(isLit ? 'M48 24Q36 30 32 44' : 'M48 24Q26 66 8 22', CHALK.base, 2.2);
  if (isLit) at(30, 50, 1.3, 0.62, cork);
  else at(5, 0, 0, 1, cork);
}

function crocodile(isLit: boolean): void {
  const gape = isLit ? 0.1 : -0.1;
  port(CHERRY);
  aperture(
    SHERBET,
    `M14 ${isLit ? -40 : -24}L92 -8V12L16 ${isLit ? 38 : 24}Q30 0 14 -24Z`,
    [40, 0, 62],
    isLit,
  );
  const jaw = (side: number, d: string, detail: () => void) =>
    at(90, 0, side * -gape, 1, () => {
      for (const i of range(5))
        at(-78 + i * 14, side * (30 - i * 4.6), 0, [1, -side], () =>
          solid('M-6 -3L0 15L7 -1Z', CHALK, 2, { ink: 2.6, rim: 0 }),
        );
      solid(d, TEAL, 7, { ...FROM_ABOVE, ink: 4.4, detail });
    });
  jaw(1, 'M-86 31L0 2L28 0Q32 44 -6 48L-76 46Q-90 44 -86 31Z', () => {
    stroke('M-84 44L-6 45Q16 42 22 26', CUSTARD.base, 11);
    for (const i of range(7)) stroke(`M${i * 12 - 70} 39v10`, CUSTARD.shade, 1.6);
  });
  jaw(
    -1,
    'M-88 -31Q-94 -52 -76 -52Q-66 -52 -62 -44L-28 -40Q-22 -62 0 -58Q10 -56 12 -46Q32 -34 30 6L0 -2Z',
    () => {
      for (const i of range(9))
        stroke(
          `M${(i % 5) * 13 - 40} ${i < 5 ? -30 + i * 2 : -34 + i * 2.4}q4 6 9 0`,
          TEAL.shade,
          1.8,
        );
      fill(oval(-78, -44, 4, 3), INK);
      aperture(SHERBET, 'M-22 -40L4 -52Q8 -32 -10 -32Q-18 -33 -22 -40Z', [-8, -40, 26], true);
      fill(oval(-8, -40, 2.4, 7), INK);
    },
  );
  toyWheel(98, 4, 15, CHERRY);
}

function locomotive(isLit: boolean): void {
  port(CUSTARD);
  at(36, 0, 0, 1, () => {
    upright('M-8 -22L-9 -40L-17 -54H17L9 -40L8 -22Z', NAVY, 17);
    band(-61, 9, 19, CUSTARD);
  });
  at(66, -26, 0, 1, () => upright(oval(0, 0, 11, 14), CUSTARD, 11));
  turned(slab(10, -28, 90, 28, 5), TEAL, -28, 28, () => chips(5, [20, -22, 80, 22]));
  for (const x of [30, 54]) hoop(x, 6, 30, CUSTARD);
  solid(slab(80, -44, 122, 32, 4), CHERRY, 6, { ...FROM_ABOVE, ink: 4.4 });
  turned(slab(74, -53, 128, -42, 5), NAVY, -53, -42);
  aperture(SHERBET, slab(90, -33, 112, -9, 6), [101, -20, 30], isLit);
  solid('M2 54L20 28H124V40H30V54Z', NAVY, 3, FROM_ABOVE);
  lip(34, CHERRY, SHERBET, isLit);
  for (const x of [42, 68]) toyWheel(x, 47, 13, CHERRY);
  toyWheel(103, 38, 22, CUSTARD);
  rod('M42 51L68 51L108 46', CHALK, 3.4);
}

/** Its windows scowl, and its portcullis is its teeth. */
function keep(isLit: boolean): void {
  upright('M-58 -62H58L66 76H-66Z', CHALK, 70, () => {
    for (const row of range(8)) {
      const y = row * 18 - 56;
      stroke(`M-70 ${y}H70`, alpha(CHALK.shade, 0.7), 1.4);
      for (const i of range(5))
        stroke(`M${i * 30 - 67 + (row % 2) * 15} ${y}v18`, alpha(CHALK.shade, 0.7), 1.4);
    }
  });
  upright(`M-72 -104${'h24v16h16v-16'.repeat(3)}h24V-64L58 -50H-58L-72 -64Z`, CHERRY, 72, () => {
    for (const i of range(5)) fill(star(i * 28 - 56, -73, 8), CUSTARD.base);
    chips(2, [-66, -100, 66, -56], 9);
  });
  both(() => {
    aperture(SHERBET, 'M9 -12L48 -36Q54 2 28 2Q13 2 9 -12Z', [29, -10, 40], isLit);
    rod('M7 -17L51 -42', NAVY, 6);
  });
  const gate = 'M-38 76V48Q-38 16 0 16Q38 16 38 48V76Z';
  stroke(gate, TEAL.base, 14);
  aperture(SHERBET, gate, [0, 56, 62], isLit);
  for (const i of range(5))
    solid(`M${i * 14 - 33} ${18 + Math.abs(i - 2) ** 2 * 3}h10v22l-5 10l-5 -10Z`, NAVY, 2, {
      ink: 2.4,
    });
}

function blockPile(): void {
  layer(() => {
    block(-34, 104, 33, CHERRY, 'H', -0.03);
    block(36, 104, 33, NAVY, 'O', 0.04);
    block(-36, 170, 33, CUSTARD, 'M');
    block(32, 170, 33, TEAL, 'E');
    atop(() => wash(linear(0, 70, 0, 200, alpha(INK, 0.25), alpha(INK, 0.4), alpha(INK, 0.8))));
  });
}

function drum(): void {
  upright(slab(-13, 40, 13, 80), TEAL, 13);
  upright('M-54 0H54V46Q0 62 -54 46Z', CHALK, 54, () =>
    stroke(
      line(range(9).map((i) => [Math.sin((i - 4) * 0.39) * 54, i % 2 ? 48 : 10])),
      CHERRY.base,
      4,
    ),
  );
  rod('M-54 45Q0 61 54 45', NAVY, 9);
  brim(59, NAVY, SHERBET);
}

function battlements(): void {
  for (const i of range(6)) {
    const paint = PAINTS[i % PAINTS.length];
    solid(slab(i * 60 - 14, -50, i * 60 + 14, -28), paint, 4, FROM_ABOVE);
    const detail = () => chips(i, [i * 60 - 28, -32, i * 60 + 28, -6], 4);
    solid(slab(i * 60 - 30, -35, i * 60 + 30, -4), PAINTS[(i + 1) % PAINTS.length], 5, {
      ...FROM_ABOVE,
      detail,
    });
  }
  stroke('M-6 -20H320', INK, 10);
  block(317, -24, 21, CHERRY, 'X');
}

function crayon(isLit: boolean): void {
  upright(
    'M-9 -13H9V-7L3 3H-3L-9 -7Z',
    isLit ? tone(SHERBET[1], SHERBET[0], SHERBET[3], SHERBET[2]) : CUSTARD,
    9,
  );
  band(-15, 6, 10, CHALK);
  if (isLit) glow(0, -6, 15, SHERBET[1], 0.9);
}

function pinwheel(): void {
  for (const [i, paint] of [TEAL, CUSTARD, NAVY, CHALK].entries())
    at(0, 0, (i * TAU) / 4, 1, () => {
      solid('M0 0L0 -68Q40 -50 36 -4Z', paint, 8, { ink: 7 });
      fill('M0 0Q24 -24 0 -68Z', paint.shade);
    });
  rivet(0, 0, CHERRY, 9);
}

const streamer = (paper: Tone) =>
  solid(
    tube([-18, 4, -6, -26, 4, 26, 18, -5], (t) => 1.2 + Math.abs(Math.cos(t * TAU)) * 2.4),
    paper,
    1,
    { ink: 2, rim: 0.5 },
  );

export const FORT: Rig = {
  fire: SHERBET,
  ornaments: { flake: () => streamer(CHALK), otherFlake: () => streamer(CUSTARD), wheel: pinwheel },
  muzzles: [popGun, crocodile, locomotive],
  conduit: (curve, isLit) => marbleRun(curve, isLit, CORK, 13),
  hopper: drum,
  kindling: () => flames(SHERBET),
  engine: keep,
  stand: blockPile,
  lintel: battlements,
  post: () =>
    post(CHALK, () => {
      for (const i of range(15))
        solid(box(2, i * 30 - 218, 24, 30), PAINTS[i % PAINTS.length], 4, FROM_ABOVE);
    }),
  spout: crayon,
};
