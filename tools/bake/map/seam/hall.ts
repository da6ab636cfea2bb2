// The four skies, hung one behind another like curtains, and drawn back from the Seamstress's light.
import { dust, rays, vignette } from '../../kit/ossuary';
import { at, fill, glow, haze, linear, lit, radial, stroke, wash } from '../../kit/paint';
import { alpha, fogged, mix, tone } from '../../kit/palette';
import { along, cubic, range } from '../../kit/paths';
import { drape } from './drapery';
import { crossStitches, LILAC, THREAD, VIOLET_FOG, VOID } from './notions';

const LIGHT = [1124, 250] as const;
/** From the furthest to the nearest. */
const SKIES = ['#5436b4', '#38248c', '#241762', '#160e42'];
const SKY_GAP = 232;

const clothOf = (base: string) => ({
  ...tone(base, mix(base, VOID, 0.36), mix(base, LILAC, 0.2), base),
  ink: mix(base, VOID, 0.6),
});

function curtain(base: string, depth: number): void {
  const x = 930 - depth * SKY_GAP;
  const edge = [x + 190, -30, x + 30, 60, x - 110, 250, x - 70, 740];
  const tucked = [x - 170, -30, x - 250, 100, x - 330, 300, x - 330, 740];
  lit(alpha(LILAC, 0.75 - depth * 0.17), 44, () => stroke(cubic(edge), base, 14));
  drape(edge, tucked, 6, clothOf(base));
  stroke(cubic(edge), mix(base, LILAC, 0.7 - depth * 0.14), 2.4);
  // Only its head is sewn, since the landings need a plain ground.
  const head = range(4).flatMap((i) => along(edge, 0.1 + i * 0.11).slice(0, 2));
  crossStitches(head, 4, 19, 4.4, fogged(THREAD, base, 0.1 + depth * 0.2));
}

/** Her train, which is all the ground that there is. */
function train(): void {
  for (const [i, base] of ['#3c2890', '#261866', '#150d40'].entries()) {
    const y = 520 + i * 62;
    const crest = [1300, y - 60, 860, y + 130, 480, y - 110, -30, y + 20];
    drape(crest, [1300, y + 30, 800, y + 210, 420, y + 10, -30, y + 150], 3, clothOf(base));
    stroke(cubic(crest), alpha(LILAC, 0.3 - i * 0.07), 1.6);
    haze(760, y + 30, 620, '#6a48e0', 0.3, 0.16);
  }
}

export function hall(): void {
  wash(radial(...LIGHT, 520, '#fff0d8', '#d8b4f8', '#8a62f0', '#5436b4', VIOLET_FOG));
  for (const [depth, base] of SKIES.entries()) curtain(base, depth);
  haze(600, 400, 700, '#241762', 0.85, 0.45);
  train();
  rays(...LIGHT, 1150, LILAC, 0.17, 34);
  glow(...LIGHT, 420, '#ffb860', 0.3);
  wash(linear(0, 0, 1000, 0, alpha(VOID, 0.5), alpha(VOID, 0.3), alpha(VOID, 0)));
  dust(70, THREAD.rim, [300, 60, 1280, 620]);
  wash(linear(0, 0, 0, 150, alpha(VOID, 0.85), alpha(VOID, 0)));
  vignette(0.6);
}

/** The shoulder of a pincushion, which the player looks out from. */
export function cushion(): void {
  const crest = 'M0 566C160 556 330 600 420 670Q520 700 620 722';
  fill(`${crest}H0Z`, '#0b0720');
  at(0, 9, 0, 1, () => stroke(crest, alpha(THREAD.shade, 0.3), 2, [12, 10]));
  stroke(crest, alpha(LILAC, 0.25), 1.4);
}
