import { PALETTE } from '../../../engine/graphics/palette';
import { hoodie, OUTFITS } from './bodies';
import { body, type Design, floating, SWINGS, trailing } from './design';
import { EXTRAS } from './extras';
import { childFace, EXPRESSIONS, type Face, skullFace } from './faces';
import { boneRearArm, childLeadArm } from './limbs';
import { diamond, oval, ribbon } from './paths';
import { INK, type Part } from './pen';
import { knife, PROPS, shard, turned } from './props';

const SEAM = 'M6 -60L0 -22L11 -4L3 14L9 60';
const BEHIND_SEAM = `${SEAM}V140H-140V-140H6Z`;

/** One part up to a crack down the middle, and another beyond it. */
const halved =
  (bone: Part, flesh: Part): Part =>
  (pen) => {
    flesh(pen);
    pen.inside(BEHIND_SEAM, bone);
  };

const [skull, child] = [skullFace('level'), childFace('sad', 'flat')];
const face = Object.fromEntries(
  EXPRESSIONS.map((each) => [each, halved(skull[each], child[each])]),
) as Face;

export const UNBROKEN_DESIGN: Design = {
  face,
  swing: SWINGS.chop,
  aura(pen) {
    pen.faded(0.25, () => pen.flat(oval(0, 0, 74), pen.tones.dyed.base));
    pen.faded(0.75, () => {
      pen.neon(oval(0, 0, 80), 1.4, PALETTE.cyan);
      pen.neon(diamond(0, 0, 100), 1.4, PALETTE.magenta);
    });
  },
  wear: {
    under: (pen) => pen.solid(ribbon([20, -30, 62, -30, 38, 30, 62, 66], 14, 17, 0), 'bone', 8),
    over(pen) {
      pen.solid('M4 -44C34 -48 50 -22 42 12L32 -10L22 -4L16 -20L2 -14Z', 'bone', 7);
      pen.inside(oval(1, 0, 38, 36), () => {
        pen.line(SEAM, INK, 5);
        pen.neon(SEAM, 2.4, PALETTE.gold);
      });
      pen.lit('M-1 -92L-19 -72L-1 -54Z', PALETTE.cyan);
      pen.lit('M3 -85L21 -66L3 -47Z', PALETTE.magenta);
      pen.flat(diamond(1, -70, 6), '#ffffff');
    },
  },
  layers: [
    trailing(EXTRAS.boneWing, [-26, 20]),
    floating(shard(74, -34, 1.5, 28), shard(94, -6, 1.2, 62), shard(92, 26, 0.8, 100)),
    childLeadArm([56, 44], turned(30, knife(56))),
    body(OUTFITS.gown, (pen) => pen.inside(BEHIND_SEAM, hoodie(30, 'ragged'))),
    boneRearArm([-56, 46], turned(-30, PROPS.club, -1)),
  ],
};
