// Moth's lantern, about its flame, and the lens in the arena's wall that it shines through.
import { GRIP_REACH } from '../../../renderer/modes/run/descent/moth/parts';
import { braid, spike } from '../foes/cloth';
import { band, upright } from '../foes/materials';
import { AMBER } from '../foes/natives/moth-fur';
import { at, both, fill, inside, radial, solid, stroke } from '../kit/paint';
import { alpha, fogged, INK, mix } from '../kit/palette';
import { mirrored, oval, range, tube } from '../kit/paths';
import { FLOSS, flameOf } from '../rigs/fire';

const [EDGE, BODY, CORE, HEART] = FLOSS;
const OLD_GOLD = fogged(AMBER, AMBER.shade, 0.3);
const GLASS = mirrored('M0 -44L46 -44L50 -30L34 46L0 46');

function lantern(): void {
  stroke(GLASS, INK, 7);
  fill(GLASS, radial(0, 12, 66, BODY, BODY, EDGE, mix(EDGE, INK, 0.6)));
  inside(GLASS, () => {
    at(0, 16, 0, 0.46, () => flameOf([BODY, CORE, HEART, HEART]));
    both(() => fill('M27 -44H52L36 46H19Z', alpha(EDGE, 0.45)));
    fill('M-40 -34L-33 -34L-24 30L-27 30Z', alpha(HEART, 0.6));
  });
  both(() => {
    braid('M26 -44L19 46M46 -44L50 -30L34 46', 2.6);
    braid('M25 -20Q22 -36 0 -43', 1.6);
    spike([40, -50, 54, -48, 62, -54, 62, -68], 5, AMBER);
  });
  upright(mirrored('M0 50L32 50Q28 66 8 72L0 72'), OLD_GOLD, 30);
  upright(mirrored('M0 -82L11 -80Q18 -60 50 -52L0 -52'), OLD_GOLD, 44, () => {
    for (const i of range(5)) fill(oval(i * 11 - 22, -60, 2.4, 3.4), CORE);
  });
  band(-54, 10, 52, AMBER);
  band(43, 9, 39, AMBER);
}

export function hungLantern(): void {
  const top = -GRIP_REACH;
  both(() => {
    const bail = tube([30, -62, 60, -76, 76, top, 38, top], () => 4);
    solid(bail, AMBER, 3, { ink: 4.4 });
  });
  lantern();
  upright(mirrored('M0 70L12 76Q4 84 0 102'), AMBER, 12);
}

/** The fire that licks to the left from a lens, where its moths gather. */
export function tongue(): void {
  const d = mirrored('M0 -58Q4 -38 11 -32L21 -44Q20 -26 24 -20L36 -26Q30 -4 18 0L0 0');
  at(0, 0, -Math.PI / 2, 1, () => {
    stroke(d, INK, 3.4);
    for (const [i, colour] of [BODY, mix(BODY, CORE, 0.6), AMBER.rim].entries())
      at(0, 0, 0, 1 - i * 0.31, () => fill(d, colour));
  });
}

export function lens(): void {
  for (const side of [-1, 1])
    spike([0, side * 24, 0, side * 34, 0, side * 44, 0, side * 54], 9, AMBER);
  fill(oval(0, 0, 11, 32), radial(-2, 0, 32, CORE, BODY, EDGE));
  braid(oval(0, 0, 11, 32), 3.6);
}
