import { bone } from '../kit/bones';
import { at, both, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, fogged, INK, type Tone, tone } from '../kit/palette';
import { mirrored } from '../kit/paths';
import type { Picture } from '../kit/picture';
import { crack, pits } from './modelling';

const SLATE = tone('#1c2c48', '#0c1428', '#5f8fa8', '#27465a');
const IVORY = tone('#f6e8c8', '#c09a78', '#ffffff', '#ffb36b');

function tablet(stone: Tone, bones: Tone): Picture {
  const slab = mirrored('M0 -44L176 -44L186 -36L186 36L176 44L0 44');
  const detail = () => {
    wash(
      linear(0, -44, 0, 44, alpha(stone.rim, 0.16), alpha(stone.shade, 0), alpha(stone.shade, 0.5)),
    );
    pits(70, [-186, -44, 186, 44], stone.shade);
    crack(160, -44, 1.9, 14, 1.2);
    crack(-160, 44, -1.2, 12, 1.2);
  };
  const draw = () => {
    at(0, 3, 0, 1, () => stroke(slab, alpha(INK, 0.6), 5));
    solid(slab, stone, 3, { detail });
    both(() => bone([187, -42], [187, 42], 8, bones, { ink: 2.6 }));
  };
  return { box: [-200, -50, 400, 100], draw };
}

export const TABLETS = {
  tablet: tablet(SLATE, fogged(BONE, SLATE.base, 0.5)),
  'tablet-lit': tablet(IVORY, BONE),
};
