// The nursery: a great window on the sunset, curtains and bunting, a cuckoo clock, and a cot's bars.
import { slab, stripes } from '../foes/materials';
import { at, both, fill, glow, inside, solid, stroke, wash } from '../kit/paint';
import { alpha, fogged, INK, mix } from '../kit/palette';
import { along, box, type Curve, cubic, oval, range, star } from '../kit/paths';
import { rod } from '../rigs/fittings';
import { CHALK, CHERRY, CUSTARD, FROM_ABOVE, PAINTS, TEAL } from '../rigs/toys';
import type { Mood } from '../stage/mood';
import type { Scenery } from './chamber';
import { clockFace, rooftops, sunset } from './sunset';
import { TARMAC } from './tarmac';

const WINDOW = 'M-350 -150V-400C-350 -660 350 -660 350 -400V-150Z';
const BUNTING: readonly Curve[] = [
  [90, -560, 200, -400, 380, -390, 470, -480],
  [470, -480, 560, -420, 740, -420, 860, -500],
];

function wallpaper({ light, fog, deep }: Mood): void {
  wash(mix(fog, deep, 0.15));
  at(0, -220, 0, [1, 1.5], () => stripes(alpha(deep, 0.3), -900, 900, 36));
  for (const column of range(25))
    for (const row of range(13)) {
      const [x, y] = [column * 72 - 846, row * 64 - 600 + (column % 2) * 32];
      const duck = `M${x - 10} ${y - 2}q6 4 10 0a5 5 0 1 1 7 -4l5 2l-5 2q4 12 -7 12q-9 0 -10 -12Z`;
      fill(row % 2 ? star(x, y, 7) : duck, alpha(light, 0.26));
    }
}

function greatWindow(mood: Mood): void {
  const frame = fogged(CHALK, mood.fog, 0.62);
  inside(WINDOW, () => {
    at(0, -70, 0, 0.86, () => sunset(mood));
    rooftops(-330, 0.5, mix(mood.fog, mood.glass, 0.45), mood);
    rod(
      'M-120 -640V0M120 -640V0M-240 -640V0M240 -640V0M0 -640V0M-360 -412H360M-360 -520H360',
      fogged(frame, mood.deep, 0.4),
      6,
    );
  });
  rod(WINDOW, frame, 20);
}

function curtain({ glass, deep }: Mood): void {
  const folds = () => {
    for (const i of range(6)) {
      const fold = `M${250 + i * 38} -620Q${290 + i * 30} -400 ${404 + i * 9} -250`;
      stroke(fold, alpha(deep, 0.45), 13);
      at(-11, 0, 0, 1, () => stroke(fold, alpha(glass, 0.35), 3));
    }
  };
  solid(
    'M210 -620Q250 -380 396 -250L380 180H470L456 -250Q486 -420 476 -620Z',
    { ...fogged(TEAL, deep, 0.5), rim: glass },
    5,
    { detail: folds, light: [1, 0], rim: 3 },
  );
}

function bunting({ fog, deep }: Mood): void {
  for (const curve of BUNTING) {
    stroke(cubic(curve), deep, 2.4);
    for (const i of range(9))
      at(...along(curve, (i + 0.5) / 9), 1, () =>
        solid('M-16 0H16L0 38Z', fogged([CHERRY, CHALK, CUSTARD][i % 3], fog, 0.3), 4, {
          ink: 2.6,
        }),
      );
  }
}

function cot({ glass, fog, deep }: Mood): void {
  const wood = { ...fogged(fogged(CHALK, fog, 0.7), deep, 0.45), rim: glass };
  for (const i of range(17)) rod(`M${350 + i * 32} -100V180`, wood, 9);
  rod('M330 -104H900', wood, 14);
  for (const i of range(9))
    solid(oval(446 + i * 17, -76, 8), fogged(PAINTS[i % PAINTS.length], deep, 0.5), 2);
}

/** The pendulum hangs from its foot. Its cuckoo has come out, and has been left there. */
function cuckooClock(mood: Mood): void {
  const { light, deep } = mood;
  glow(-572, -300, 210, mood.glass, 0.3);
  for (const [x, y] of [
    [-612, -236],
    [-530, -270],
  ]) {
    stroke(`M${x} -320V${y}`, deep, 3.4, [2, 5]);
    solid(oval(x, y + 16, 8, 20), fogged(CUSTARD, deep, 0.45), 3);
  }
  at(-572, -312, 0, 1, () => {
    solid('M-52 0V-96L0 -136L52 -96V0L26 8L0 0L-26 8Z', fogged(TEAL, deep, 0.25), 6, { ink: 4 });
    both(() =>
      at(0, -146, 0.68, 1, () => solid(slab(-4, -2, 86, 13), CHERRY, 4, { ...FROM_ABOVE, ink: 4 })),
    );
    fill(box(-11, -118, 22, 24), INK);
    stroke('M0 -106l10 -7l3 13l10 -8l3 14l10 -7l3 14', light, 2);
    at(46, -84, 0.9, 1, () => {
      solid('M-12 2Q-6 -12 6 -8L18 -5L9 0Q6 12 -12 2Z', CUSTARD, 2, { ink: 3 });
      stroke('M2 -6l4 4m0 -4l-4 4', INK, 1.4);
    });
    clockFace(0, -48, 35, CUSTARD, mood);
  });
}

export const NURSERY: Scenery = {
  ground: TARMAC,
  backdrop(mood) {
    wallpaper(mood);
    greatWindow(mood);
    both(() => {
      curtain(mood);
      bunting(mood);
      cot(mood);
    });
  },
  lamp: cuckooClock,
};
